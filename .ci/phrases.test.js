// Tests that the app speaks each of its languages in full.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

import { LANGUAGES } from "../templates/app/core/words.js";
import { APP, englishPhrases } from "./phrases.js";

const english = englishPhrases();

/** A plural form may spell its number out, as Arabic does for two. */
const placeholdersOf = (text) => [...new Set(text.match(/\{\w+\}/g))].filter((name) => name !== "{n}").sort();

test("the app has the languages that books have", () => {
  const printed = readdirSync(new URL("../languages/", APP)).map((name) => name.replace(".yaml", ""));
  assert.deepEqual(Object.keys(LANGUAGES), printed);
  assert.deepEqual(english.get("{n} pages"), { one: "{n} page", other: "{n} pages" });
});

for (const code of Object.keys(LANGUAGES).filter((code) => code !== "en")) {
  test(`${code} has every phrase, with its placeholders, and no other`, () => {
    const phrases = JSON.parse(readFileSync(new URL(`languages/${code}.json`, APP), "utf8"));
    assert.deepEqual([...english.keys()].filter((key) => !(key in phrases)), [], "missing");
    assert.deepEqual(Object.keys(phrases).filter((key) => !english.has(key)), [], "unused");
    for (const [key, phrase] of Object.entries(phrases)) {
      const forms = typeof phrase === "string" ? { other: phrase } : phrase;
      assert.ok(forms.other, key);
      assert.equal(forms.other.includes("{n}"), key.includes("{n}"), key);
      for (const text of Object.values(forms)) assert.deepEqual(placeholdersOf(text), placeholdersOf(key), key);
    }
  });
}
