// The list of the files that a build writes.

import { nameInSpec } from "../book/paths.js";
import { stem } from "../core/download.js";
import { t } from "../core/words.js";
import { html } from "../vendor.js";
import { Fields } from "./field.js";
import { GroupFrame } from "./frame.js";
import { Item, namesIn } from "./items.js";
import { hintOf, labelOf } from "./labels.js";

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

/** Each sheet that is folded, and the page that is half of it. */
const HALVES = [["a4", "a5"], ["letter", "half-letter"], ["a3", "a4"]];

/**
 * A tick that folds the first file, and halves its pages to suit.
 * @param {import("./frame.js").FieldProps} props
 */
export function FoldField({ settings, path }) {
  const fold = settings.choice("output.0.fold");
  const size = settings.choice("page.size");

  function toggle() {
    const [sheet, half] = HALVES.find((pair) => (fold ? pair[0] === fold : pair.includes(size))) ?? [];
    settings.setTogether(() => {
      settings.set("output", outputsOf(settings));
      settings.set("output.0.fold", fold ? undefined : sheet ?? "a4");
      if (size === (fold ? half : sheet)) settings.set("page.size", fold ? sheet : half);
    });
  }

  return html`
    <div class="field">
      <label class="tick">
        <input type="checkbox" id="fold" aria-describedby="fold-hint" checked=${fold !== ""} onChange=${toggle} />
        ${labelOf(path)}
      </label>
      <p class="hint" id="fold-hint">${hintOf(path)}</p>
    </div>`;
}

/** @param {import("./frame.js").FieldProps} props */
export function Outputs({ settings, path }) {
  const outputs = settings.list(path);
  const folded = namesIn("output.*", ["file", "only", "fold"]).slice(1);
  const additions = [
    { label: t("Add a web page to play on"), ending: ".html" },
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
        ${additions.map(({ label, ending }) => html`
          <button type="button" class="add" onClick=${() => addOutput(settings, ending)}>${label}</button>`)}
      </div>
    <//>`;
}
