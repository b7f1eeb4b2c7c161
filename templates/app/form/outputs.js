// The list of the files that a build writes.

import { nameInSpec } from "../book/paths.js";
import { stem } from "../core/download.js";
import { t } from "../core/words.js";
import { html } from "../vendor.js";
import { Fields } from "./field.js";
import { GroupFrame } from "./frame.js";
import { Item, namesIn } from "./items.js";

/** @typedef {import("../book/settings.js").Settings} Settings */

/**
 * A spec that names no output gets the usual ones, which must be written out before another can be added.
 * @param {Settings} settings
 * @returns {unknown[]}
 */
function outputsOf(settings) {
  const usual = settings.book.plan.value?.outline?.outputs ?? [];
  const written = settings.list("output");
  return written.length > 0 ? written : usual.map(({ name, only }) => ({
    file: nameInSpec(settings.book.path, name),
    only: only.length > 0 ? only : undefined,
  }));
}

/**
 * @param {Settings} settings
 * @param {string} ending Such as "-cover.pdf"; it follows the book's name.
 * @param {object} [keys]
 */
export function addOutput(settings, ending, keys = {}) {
  settings.set("output", [...outputsOf(settings), { file: stem(settings.book.path) + ending, ...keys }]);
}

/** @param {import("./frame.js").FieldProps} props */
export function Outputs({ settings, path }) {
  const outputs = settings.list(path);
  const folded = namesIn("output.*", ["file", "only", "fold"]).slice(1);
  const additions = [
    { label: t("Add a booklet to fold"), ending: "-folded.pdf", keys: { fold: "a4" } },
    { label: t("Add a page to play on"), ending: ".html" },
    { label: t("Add another file"), ending: `-${outputsOf(settings).length + 1}.pdf` },
  ];
  return html`
    <${GroupFrame} settings=${settings} path=${path} hidesLabel>
      ${outputs.length === 0 && html`<p class="hint">${t("The usual files are made.")}</p>`}
      ${outputs.map((_, at) => html`
        <${Item} settings=${settings} list="output" items=${outputs} at=${at}
          name=${t("File {number}", { number: at + 1 })}>
          <${Fields} settings=${settings} path=${[...path, String(at)]} names=${["file"]} />
          <details>
            <summary>${t("More about this file")}</summary>
            <${Fields} settings=${settings} path=${[...path, String(at)]} names=${folded} />
          </details>
        <//>`)}
      <div class="actions">
        ${additions.map(({ label, ending, keys }) => html`
          <button type="button" class="add" onClick=${() => addOutput(settings, ending, keys)}>${label}</button>`)}
      </div>
    <//>`;
}
