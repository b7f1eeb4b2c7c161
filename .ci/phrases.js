// Finds the app's own words, which each file in templates/app/languages must translate.
// `node .ci/phrases.js` prints them as such a file would have them in English.

import { readdirSync, readFileSync } from "node:fs";
import process from "node:process";

export const APP = new URL("../templates/app/", import.meta.url);

const LITERAL = String.raw`"((?:[^"\\]|\\.)*)"`;
const TEXT = new RegExp(String.raw`\bt\(\s*${LITERAL}`, "g");
const COUNT = new RegExp(String.raw`\bcount\([^"]*${LITERAL},\s*${LITERAL}`, "g");

/** @returns {Map<string, string | {one: string, other: string}>} By their English text. */
export function englishPhrases() {
  const files = readdirSync(APP, { recursive: true, encoding: "utf8" }).sort();
  const phrases = new Map();
  for (const file of files.filter((name) => name.endsWith(".js") && !/(vendor|words)\.js$/.test(name))) {
    const source = readFileSync(new URL(file, APP), "utf8");
    for (const [, text] of source.matchAll(TEXT)) phrases.set(text, text);
    for (const [, one, other] of source.matchAll(COUNT)) phrases.set(other, { one, other });
  }
  return phrases;
}

if (process.argv[1] === import.meta.filename) {
  console.log(JSON.stringify(Object.fromEntries(englishPhrases()), null, 2));
}
