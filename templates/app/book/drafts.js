// Keeps in the browser what has been typed but not yet saved, so that it outlasts a reload or a stopped server.

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {string} base The stored text that it was made from.
 * @property {string | null} sent A text on its way to the store, which may or may not have arrived.
 */

export class Drafts {
  #prefix;
  #key;

  /**
   * @param {string} folder Of the books, as servers of several folders may have had the same address.
   * @param {string} path
   */
  constructor(folder, path) {
    this.#prefix = `sudokubook draft ${JSON.stringify([folder, path])} `;
    this.#key = this.#prefix + Math.random(); // Each tab has its own.
  }

  /** @param {Draft | null} draft Null once all is saved. */
  keep(draft) {
    try {
      if (draft) localStorage.setItem(this.#key, JSON.stringify(draft));
      else localStorage.removeItem(this.#key);
    } catch {
      // The storage is full or turned off. The book still warns before a page with unsaved text is left.
    }
  }

  /** @returns {{draft: Draft, forget: () => void}[]} Those that other pages have left. */
  left() {
    try {
      return Object.keys(localStorage)
        .filter((key) => key.startsWith(this.#prefix) && key !== this.#key)
        .map((key) => ({ draft: JSON.parse(localStorage[key]), forget: () => localStorage.removeItem(key) }));
    } catch {
      return [];
    }
  }
}
