// The dates of a paper or a term.

import { html } from "../vendor.js";

/** @param {{book: import("../book/openbook.js").OpenBook, onShow: (path: string, page: number) => void}} props */
export function Calendar({ book, onShow }) {
  const days = book.plan.value?.outline?.days ?? [];
  return days.map((day) => html`
    <button type="button" onClick=${() => onShow(day.path, day.page)}>${day.date}</button>`);
}
