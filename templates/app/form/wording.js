// The field in which any printed phrase is put into the user's own words.

import { isKeys } from "../book/specvalues.js";
import { call } from "../core/calls.js";
import { t } from "../core/words.js";
import { ProblemsAt } from "../problems/problems.js";
import { html, useEffect, useState } from "../vendor.js";
import { GroupFrame } from "./frame.js";
import { focusSoon } from "./items.js";

/** @typedef {import("./frame.js").InputEvent} InputEvent */

const MOST_FOUND = 8;

/**
 * A spec may write `level.easy` as one key, or as a key inside another.
 * @param {import("../book/specvalues.js").Value | undefined} value
 * @param {string[]} path
 * @returns {string[][]} The path of each phrase.
 */
function pathsIn(value, path) {
  if (!isKeys(value)) return path.length > 1 ? [path] : [];
  return Object.entries(value).flatMap(([name, inner]) => pathsIn(inner, [...path, name]));
}

/** @param {import("./frame.js").FieldProps} props */
export function Wording({ settings, path }) {
  const language = settings.choice("language");
  const [phrases, setPhrases] = useState(/** @type {Record<string, string>} */ ({}));
  const [sought, setSought] = useState("");
  useEffect(() => {
    call("phrases", { language }).then(setPhrases, () => {}); // The editor tells if the core has gone.
  }, [language]);

  const found = Object.entries(phrases)
    .filter(([, text]) => sought !== "" && text.toLowerCase().includes(sought.toLowerCase()))
    .sort(([, a], [, b]) => a.length - b.length)
    .slice(0, MOST_FOUND);

  /** @param {string} key */
  function add(key) {
    settings.set([...path, key], settings.text([...path, key]) || phrases[key]);
    setSought("");
    focusSoon(`words.${key}`, "input");
  }

  /** @param {string[]} phrase */
  function row(phrase) {
    const key = phrase.slice(1).join(".");
    const name = phrases[key] ?? key;
    return html`
      <div class="field" key=${key} data-key="words.${key}">
        <div class="phrase">
          <label>
            <bdi class="hint">${name}</bdi>
            <input dir="auto" value=${settings.text(phrase)}
              onInput=${(/** @type {InputEvent} */ event) => settings.set(phrase, event.currentTarget.value)} />
          </label>
          <button type="button" class="icon" aria-label=${t("Remove {name}", { name })}
            onClick=${() => settings.set(phrase, undefined)}>×</button>
        </div>
        <${ProblemsAt} settings=${settings} specKey="words.${key}" />
      </div>`;
  }

  return html`
    <${GroupFrame} settings=${settings} path=${path} hidesLabel>
      ${pathsIn(settings.value(path), path).map(row)}
      <label class="field">
        ${t("Type a word that the pages print, to change it")}
        <input type="search" value=${sought}
          onInput=${(/** @type {InputEvent} */ event) => setSought(event.currentTarget.value)} />
      </label>
      <div class="found" aria-live="polite">
        ${found.map(([key, text]) => html`
          <button type="button" class="quiet" dir="auto" onClick=${() => add(key)}>${text}</button>`)}
      </div>
    <//>`;
}
