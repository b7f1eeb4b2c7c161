// What the core offers, whatever the book. It is loaded before the first screen is shown.

import { signal } from "../vendor.js";
import { call } from "./calls.js";
import { LANGUAGES, useLanguage } from "./words.js";

/** @typedef {import("./calls.js").Catalog} Catalog */

const LANGUAGE_ITEM = "sudokubook-language";

const loaded = signal(/** @type {Catalog | null} */ (null));
const phrases = signal(/** @type {Record<string, string>} */ ({}));

export async function loadCatalog() {
  const codes = [localStorage.getItem(LANGUAGE_ITEM) ?? "", ...navigator.languages.map((tag) => tag.split("-")[0])];
  await speak(codes.find((code) => Object.hasOwn(LANGUAGES, code)) ?? "en");
  loaded.value = await call("catalog", {});
}

/** @returns {boolean} */
export function isCatalogLoaded() {
  return loaded.value !== null;
}

/** @returns {Catalog} */
export function catalog() {
  return /** @type {Catalog} */ (loaded.value);
}

/** @returns {boolean} Whether the books are kept in the browser, and not in a folder. */
export function isInBrowser() {
  return catalog().folder === "";
}

/** @param {string} code */
async function speak(code) {
  await useLanguage(code);
  phrases.value = await call("phrases", { language: code });
}

/** @param {string} code One of LANGUAGES. It is remembered for the next visit. */
export function chooseLanguage(code) {
  localStorage.setItem(LANGUAGE_ITEM, code);
  return speak(code);
}

/**
 * @param {string} key Such as "level.easy".
 * @returns {string | undefined} What books print for it, in the app's language.
 */
export function printed(key) {
  return phrases.value[key];
}
