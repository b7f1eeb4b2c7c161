// The form beside the pages.

import { valueAt, withValue } from "../book/specdoc.js";
import { t } from "../core/words.js";
import { html } from "../vendor.js";

/** @param {{book: import("../book/openbook.js").OpenBook}} props */
export function Form({ book }) {
  /** @param {{currentTarget: HTMLInputElement}} event */
  function onInput(event) {
    const title = event.currentTarget.value;
    book.edit((text) => withValue(text, "title", title || undefined));
  }
  return html`
    <label for="field-title">${t("Title")}</label>
    <input id="field-title" value=${valueAt(book.text.value, "title") ?? ""} onInput=${onInput} />`;
}

/**
 * @param {string} key
 * @returns {boolean} Whether the key has a field.
 */
export function revealField(key) {
  const field = document.getElementById(`field-${key}`);
  field?.focus();
  return field !== null;
}
