// The list of a book's parts.

import { isKeys } from "../book/specvalues.js";
import { t } from "../core/words.js";
import { html, useState } from "../vendor.js";
import { nameOfChoice } from "./choices.js";
import { Options, spelledAs } from "./chosen.js";
import { Fields } from "./field.js";
import { fieldAt, GroupFrame } from "./frame.js";
import { Item, namesIn } from "./items.js";

/** @param {import("./frame.js").FieldProps} props */
export function Parts({ settings, path }) {
  const parts = settings.list(path);
  const withValue = namesIn("parts.*", []);
  const choices = [...new Set([...fieldAt(path)?.choices ?? [], ...withValue])];
  const [chosen, setChosen] = useState("notes");

  function add() {
    const part = withValue.includes(chosen) ? { [chosen]: chosen === "notes" ? 1 : "" } : chosen;
    settings.set(path, [...parts, part]);
  }

  return html`
    <${GroupFrame} settings=${settings} path=${path} hidesLabel>
      ${parts.map((part, at) => {
        const names = isKeys(part) ? Object.keys(part) : [];
        const name = nameOfChoice(path, spelledAs(names[0] ?? String(part), choices));
        return html`
          <${Item} settings=${settings} list="parts" items=${parts} at=${at} name=${name}>
            ${names.length > 0 && html`<${Fields} settings=${settings} path=${[...path, String(at)]} names=${names} />`}
          <//>`;
      })}
      <div class="pair">
        <select aria-label=${t("A part to add")} value=${chosen}
          onChange=${(/** @type {import("./frame.js").InputEvent} */ event) => setChosen(event.currentTarget.value)}>
          <${Options} path=${path} choices=${choices} value="" />
        </select>
        <button type="button" class="add" onClick=${add}>${t("Add this part")}</button>
      </div>
    <//>`;
}
