// The browser's storage, with memory in its place where that is refused or full.

export const STORAGE_PREFIX = "sudokubook:";

/** @type {Map<string, string>} */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return unstored.get(key) ?? localStorage.getItem(STORAGE_PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
export function keep(key, text) {
  try {
    localStorage.setItem(STORAGE_PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
}

/** @returns {boolean} Whether all that was kept will outlast the page. */
export function isAllStored() {
  return unstored.size === 0;
}

/**
 * @param {string | null} text
 * @returns {any} Null for what is not JSON.
 */
export function parsedJSON(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}
