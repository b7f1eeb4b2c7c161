// Says how to print each file that a build has made.

import { t } from "../core/words.js";
import { nameOfChoice } from "../form/choices.js";
import { isTrue } from "../form/chosen.js";

/** @typedef {import("../core/calls.js").Output} Output */

/**
 * @param {import("../book/settings.js").Settings} settings
 * @param {Output} output
 * @param {number} at Its place among the spec's outputs; -1 for a file that was made just this once.
 * @returns {string} Empty if there is nothing to say.
 */
export function howToPrint(settings, output, at) {
  const ownKey = (/** @type {string} */ name) => (at < 0 ? "" : settings.choice(`output.${at}.${name}`));
  const printer = ownKey("printer") || settings.choice("printer");
  const isSheet = settings.choice("design") === "sheet";
  const duplex = settings.choice("page.duplex");
  const isForOneSide = duplex ? !isTrue(duplex) : !output.advice.includes("blank pages");
  const isForShop = ["kdp", "ingram", "lulu"].includes(printer);
  const values = {
    shop: nameOfChoice("printer", printer),
    size: nameOfChoice("page", output.size),
    sheet: nameOfChoice("fold", ownKey("fold")),
    paper: nameOfChoice("paper", settings.choice("cover.paper")),
  };
  /** @type {[boolean, string][]} The first that holds is said. */
  const cases = [
    [/\.html$/i.test(output.name), t("Open it in any browser to play. It needs no network.")],
    [!/\.pdf$/i.test(output.name) || output.only.includes("climb"), ""],
    [
      ownKey("fold") !== "",
      t("Print on {sheet} paper at 100%, on both sides, flipping on the short edge. Then fold and staple.", values),
    ],
    [
      isForShop && output.only.includes("cover"),
      t("Upload it to {shop} as a finished cover, for black ink. Paper: {paper}.", values),
    ],
    [output.only.includes("cover"), t("Print it at 100%, and trim it to {size}.", values)],
    [printer === "lulu", t("Upload it to {shop} as the interior, with the size {size}.", values)],
    [isForShop, t("Upload it to {shop} as the interior, with the size {size} and no bleed.", values)],
    [printer === "press", t("Send it to the press as it is. It is placed at 100%.")],
    [printer === "screen", ""],
    [isSheet && output.only.includes("answers"), t("The answers for every sheet. Keep them for yourself.")],
    [isSheet && isForOneSide, t("Print at 100% on one side only, so that each pupil has a sheet.")],
    [isSheet, t("Print at 100% on both sides. Blank pages start each pupil on new paper.")],
    [true, t("Print at 100%, on one side or on both. For both, flip on the long edge.")],
  ];
  return cases.find(([holds]) => holds)?.[1] ?? "";
}
