// The class list of a set of worksheets.

import { t } from "../core/words.js";
import { html } from "../vendor.js";

/** @param {{book: import("../book/openbook.js").OpenBook}} props */
export function ClassList({ book }) {
  return html`<p data-book=${book.path}>${t("Class list")}</p>`;
}
