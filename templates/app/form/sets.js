// The list of a book's sets of puzzles.

import { t } from "../core/words.js";
import { html } from "../vendor.js";
import { Fields } from "./field.js";
import { GroupFrame } from "./frame.js";
import { focusSoon, Item, namesIn } from "./items.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */

/** A new set is as large as the one before it, up to this. */
const MOST_ADDED = 10;

/** A key that is missing here comes last. */
const ORDER = [
  "size", "symbols", "title", "per_page", "symmetry", "clues", "effort", "requires", "file", "symbols.cells",
  "symbols.words", "days", "prize", "solution_after",
];

/** @type {Record<string, string[]>} The keys that stand unfolded, by the family of pages. */
const USUAL = {
  booklet: ["count", "variant", "difficulty"],
  bound: ["count", "variant", "difficulty"],
  activity: ["count", "variant", "size", "symbols", "difficulty"],
  sheet: ["count", "variant", "size", "symbols", "difficulty"],
  panel: ["count", "variant", "difficulty"],
};

/** @param {FieldProps & {design: string}} props */
export function Sets({ settings, path, design }) {
  const sets = settings.list(path);
  const usual = USUAL[design];
  const folded = namesIn("puzzles.*", ORDER).filter((name) => !usual.includes(name));

  function add() {
    const count = Math.min(Number(settings.text(`puzzles.${sets.length - 1}.count`)) || 1, MOST_ADDED);
    settings.set(path, [...sets, { count, difficulty: "easy" }]);
    focusSoon(`puzzles.${sets.length}`, "input");
  }

  /** @param {number} at */
  function item(at) {
    const set = [...path, String(at)];
    const name = settings.text([...set, "title"]) || t("Set {number}", { number: at + 1 });
    return html`
      <${Item} settings=${settings} list="puzzles" items=${sets} at=${at} name=${name}>
        <${Fields} settings=${settings} path=${set} names=${usual} />
        <details>
          <summary>${t("More about this set")}</summary>
          <${Fields} settings=${settings} path=${set} names=${folded} />
        </details>
      <//>`;
  }

  return html`
    <${GroupFrame} settings=${settings} path=${path} hidesLabel>
      ${sets.map((_, at) => item(at))}
      <button type="button" class="add" onClick=${add}>${t("Add a set of puzzles")}</button>
    <//>`;
}
