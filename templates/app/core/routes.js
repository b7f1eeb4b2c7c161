// The hash of the page's address says which book is open, so a reload or a second tab shows the same one.

import { signal } from "../vendor.js";

export const HOME = "#/";

/** The path of the open book; empty on the first screen. */
export const openPath = signal(pathInAddress());

addEventListener("hashchange", () => {
  openPath.value = pathInAddress();
});

/** @returns {string} */
function pathInAddress() {
  return new URLSearchParams(location.hash.slice(1)).get("book") ?? "";
}

/**
 * @param {string} book
 * @returns {string}
 */
export function addressOf(book) {
  return `#book=${encodeURIComponent(book).replaceAll("%2F", "/")}`;
}
