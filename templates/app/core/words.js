// Puts the app's own words into the user's language. The English text is the key, and each other language has a
// file in ../languages. Call t and count with plain string literals, so that a test can find what to translate.

import { signal } from "../vendor.js";

/** @typedef {Record<string, string | Record<string, string>>} Phrases A count has a text for each plural form. */

/** The languages of the app, each in its own name. */
export const LANGUAGES = {
  ar: "العربية", de: "Deutsch", en: "English", es: "Español", fr: "Français",
  it: "Italiano", ja: "日本語", nl: "Nederlands", pt: "Português", zh: "中文",
};

const current = signal({ code: "en", phrases: /** @type {Phrases} */ ({}) });

/** @returns {string} The code of the language in use. */
export function language() {
  return current.value.code;
}

/** @param {string} code One of LANGUAGES. */
export async function useLanguage(code) {
  const response = code === "en" ? null : await fetch(`languages/${code}.json`);
  current.value = { code, phrases: response?.ok ? await response.json() : {} };
  document.documentElement.lang = code;
  document.documentElement.dir = code === "ar" ? "rtl" : "ltr";
}

/**
 * @param {string} text
 * @param {Record<string, string | number>} values
 */
function filled(text, values) {
  return text.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/**
 * @param {string} english With placeholders such as {name}.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function t(english, values = {}) {
  const phrase = current.value.phrases[english];
  return filled(typeof phrase === "string" ? phrase : english, values);
}

/**
 * @param {number} number It fills {n}.
 * @param {string} one Such as "{n} page".
 * @param {string} other Such as "{n} pages", which is also the key.
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function count(number, one, other, values = {}) {
  const { code, phrases } = current.value;
  const phrase = phrases[other] ?? { one, other };
  const form = new Intl.PluralRules(code).select(number);
  const text = typeof phrase === "string" ? phrase : phrase[form] ?? phrase.other;
  return filled(text, { ...values, n: number.toLocaleString(code) });
}
