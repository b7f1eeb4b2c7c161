// Tests how the app reads and edits a spec's text. Run it with `node --test .ci/*.test.js`.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import test from "node:test";

import { parse } from "yaml";

import { isReadable, valueAt, withValue } from "../templates/app/book/specdoc.js";

/** Each has a name, a text, a key, its new value, and the text that must result. */
const EDITS = [
  ["a comment stays", "# Mine\ntitle:   Old   # why\n\nseed: 1\n", "title", "New",
    "# Mine\ntitle:   New   # why\n\nseed: 1\n"],
  ["quotes stay", "title: 'Old'\n", "title", "Jo's", "title: 'Jo''s'\n"],
  ["a key's spelling stays", "Per Page: {Puzzles: 2}\n", "per_page.puzzles", 4, "Per Page: {Puzzles: 4}\n"],
  ["line ends stay", "title: A\r\n# end\r\n", "author", "B", "title: A\r\nauthor: B\r\n# end\r\n"],
  ["a byte order mark stays", "\ufefftitle: A\n", "author", "B", "\ufefftitle: A\nauthor: B\n"],
  ["no last line end", "title: A", "author", "B", "title: A\nauthor: B"],
  ["an empty file", "# Nothing yet", "title", "A", "# Nothing yet\ntitle: A\n"],
  ["a key without a value", "title: # what?\nseed: 1\n", "title", "A", "title: A # what?\nseed: 1\n"],
  ["a short form stays short", "page: a4\n", "page.size", "a5", "page: a5\n"],
  ["a short form grows", "page: a4 # ours\n", "page.margin", "9mm", "page: {size: a4, margin: 9mm} # ours\n"],
  ["a series grows", "series: Hot, Cold\n", "series.volume", 2, 'series: {name: "Hot, Cold", volume: 2}\n'],
  ["a group grows", "editions: {groups: {Red: easy}}\n", "editions.groups.red.size", 4,
    "editions: {groups: {Red: {difficulty: easy, size: 4}}}\n"],
  ["copies give way", "editions: 28\n", "editions.roster", "a.csv", "editions: {roster: a.csv}\n"],
  ["copies have no roster", "editions: 28\n", "editions.roster", undefined, "editions: 28\n"],
  ["an output grows", "output: a.pdf\n", "output.1", { file: "c.pdf", only: ["cover"] },
    "output:\n  - a.pdf\n  - {file: c.pdf, only: [cover]}\n"],
  ["a lone set", "puzzles: {count: 2}\n", "puzzles.0.count", 3, "puzzles: {count: 3}\n"],
  ["a lone set gets a dash", "puzzles:\n  count: 2 # few\n  size: 4\n", "puzzles.1", { count: 1 },
    "puzzles:\n  - count: 2 # few\n    size: 4\n  - {count: 1}\n"],
  ["a set's first key goes", "puzzles:\n- count: 2\n  size: 4\n", "puzzles.0.count", undefined,
    "puzzles:\n- size: 4\n"],
  ["an emptied set stays", "puzzles:\n- count: 2\n", "puzzles.0.count", undefined, "puzzles:\n- {}\n"],
  ["an emptied map goes", "style:\n  lines: {thin: 1pt}\nseed: 1\n", "style.lines.thin", undefined, "seed: 1\n"],
  ["sets move with their comments", "puzzles:\n  # One\n  - {count:  1} # a\n\n  # Two\n  - count: 2\nseed: 1\n",
    "puzzles", [{ count: 2 }, { count: 1 }],
    "puzzles:\n  # Two\n  - count: 2\n\n  # One\n  - {count:  1} # a\nseed: 1\n"],
  ["a part goes", "parts: [ title, 'rules', puzzles ]\n", "parts.0", undefined, "parts: [ 'rules', puzzles ]\n"],
  ["paragraphs", "cover:\n  blurb: |\n    A\n\nseed: 1\n", "cover.blurb", "B\n\nC",
    "cover:\n  blurb: |-\n    B\n\n    C\n\nseed: 1\n"],
  ["a phrase", "seed: 1\n", ["words", "level.easy"], "Mild", "seed: 1\nwords: {level.easy: Mild}\n"],
  ["an alias keeps its value", "title: &t A\nauthor: *t\n", "title", "B", "title: &t B\nauthor: A\n"],
  ["an anchor goes", "puzzles:\n- &a {size: 4}\n- {<<: *a, count: 2}\n", "puzzles.0", undefined,
    "puzzles:\n- {count: 2, size: 4}\n"],
  ["a merge is overridden", "puzzles:\n- &a {size: 4}\n- {<<: *a}\n", "puzzles.1.size", 6,
    "puzzles:\n- &a {size: 4}\n- {<<: *a, size: 6}\n"],
  ["a merged key goes", "puzzles:\n- &a {size: 4, count: 1}\n- {<<: *a}\n", "puzzles.1.size", undefined,
    "puzzles:\n- &a {size: 4, count: 1}\n- {count: 1}\n"],
  ["broken YAML stays", "title: [A\n", "title", "B", "title: [A\n"],
];

for (const [name, text, key, value, wanted] of EDITS) {
  test(name, () => assert.equal(withValue(text, key, value), wanted));
}

test("values are text, in their long forms", () => {
  const text = "Seed: 18446744073709551615\nper-page: 4\noutput: a.pdf\nsubtitle: ~\neditions: {skip: sun}\n";
  assert.deepEqual(valueAt(text, ""), {
    seed: "18446744073709551615",
    per_page: { puzzles: "4" },
    output: [{ file: "a.pdf" }],
    subtitle: "",
    editions: { skip: ["sun"] },
  });
});

test("what is no spec cannot be read", () => {
  for (const text of ["title: [A", "- a", "words", "a: &a [*a]"]) {
    assert.equal(isReadable(text), false, text);
  }
});

const TYPED = ["Sudoku #1", "null", "~", "a: b", "#ff0000", `"it's"`, "a, b?", "{date}", "- x", "*a", " a ", "a\\n",
  "a\nb", "a\n\n", " a\nb", "a\u2028b", "数独", "", "---", "a:"];

test("what is typed stays text", () => {
  for (const typed of TYPED) {
    for (const text of ["style:\n  font: x\n", "style: {font: x}\n", "style: {font: 'x'}\n", "seed: 1\n"]) {
      assert.equal(parse(withValue(text, "style.font", typed)).style.font, typed);
    }
  }
});

/** Lists the path of every value inside another. */
function paths(value, path = []) {
  const entries = typeof value === "object" ? Object.entries(value) : [];
  return entries.flatMap(([name, inner]) => [[...path, name], ...paths(inner, [...path, name])]);
}

test("each value of each example can be changed on its own line, or removed", () => {
  const folder = new URL("../examples/", import.meta.url);
  for (const name of readdirSync(folder).filter((file) => file.endsWith(".yaml"))) {
    const text = readFileSync(new URL(name, folder), "utf8");
    for (const path of paths(valueAt(text, ""))) {
      const where = `${name}: ${path}`;
      const old = valueAt(text, path);
      assert.notEqual(withValue(text, path, undefined), text, where);
      if (typeof old === "string" && !old.includes("\n")) {
        const changed = withValue(text, path, "new");
        const lines = text.split("\n");
        assert.equal(valueAt(changed, path), "new", where);
        assert.equal(changed.split("\n").filter((line, at) => line !== lines[at]).length, 1, where);
      }
    }
  }
});
