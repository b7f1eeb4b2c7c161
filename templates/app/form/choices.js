// What the form calls each value that can be chosen. Levels, kinds and parts have the names that books print.

import { pathOf } from "../book/specdoc.js";
import { printed } from "../core/catalog.js";
import { LANGUAGES, t } from "../core/words.js";
import { computed } from "../vendor.js";

/** @typedef {Record<string, string | undefined>} Names */

/** @returns {Names} */
const parts = () => ({
  "title": t("Title page"),
  "copyright": t("Copyright page"),
  "belongs-to": printed("belongs"),
  "contents": printed("contents"),
  "rules": printed("rules"),
  "puzzles": t("Puzzles"),
  "hints": printed("hints"),
  "answers": printed("answers"),
  "tracker": printed("tracker"),
  "stars": printed("stars"),
  "certificate": printed("certificate"),
  "notes": t("Ruled pages"),
  "blank": t("A blank page"),
  "text": t("Pages of your own"),
  "picture": t("A page with a picture"),
  "cover": t("Cover"),
  "climb": t("Chart of difficulty"),
  "grid": t("Bare grids"),
  "solution": t("Bare solutions"),
});

/** @returns {Record<string, Names>} By the last name of their key. */
const table = () => ({
  language: LANGUAGES,
  parts: parts(),
  only: parts(),
  theme: {
    classic: t("Classic"), modern: t("Modern"), elegant: t("Elegant"), playful: t("Playful"), newsprint: t("Newsprint"),
  },
  template: {
    "booklet": t("Booklet"), "book": t("Paperback"), "large-print": t("Large print"), "kids": t("Children’s book"),
    "newspaper": t("Newspaper"), "worksheet": t("Worksheets"),
  },
  design: {
    booklet: t("Booklet"), bound: t("Paperback"), activity: t("Children’s book"), panel: t("Newspaper"),
    sheet: t("Worksheets"),
  },
  printer: {
    home: t("I do, at home or at school"), kdp: "Amazon KDP", ingram: "IngramSpark", lulu: "Lulu",
    press: t("A printing press"), screen: t("No one: it is read on a screen"),
  },
  symbols: {
    digits: t("Digits"), letters: printed("variant.letters"), shapes: printed("variant.shapes"), animals: t("Animals"),
    food: t("Food"), household: t("At home"), outdoors: t("Outdoors"), seaside: t("Seaside"), toybox: t("Toys"),
    vehicles: t("Vehicles"), weather: t("Weather"),
  },
  symmetry: {
    rotational: t("The same upside down"), mirror: t("Mirrored"), diagonal: t("Mirrored in a diagonal"),
    fourfold: t("The same from all four sides"), none: t("None"),
  },
  every: { day: t("Every day"), week: t("Every week"), month: t("Every month") },
  openers: { page: t("A page of its own"), heading: t("A heading"), none: t("Its first puzzle") },
  start_on: { right: t("A right-hand page"), either: t("Either side") },
  level_mark: { dots: t("Dots"), stars: t("Stars"), bars: t("Bars"), none: t("None") },
  encoding: { "windows-1252": t("Windows, Western European") },
  paper: { white: t("White"), cream: t("Cream") },
  background: { white: t("White"), none: t("Transparent") },
});

const names = computed(table);

/** @param {string} size Such as "a4", "letter" or "6x9in". */
function nameOfPaper(size) {
  const measured = size.match(/^([\d.]+) ?x ?([\d.]+) ?([a-z]+)$/i);
  if (measured) return `\u2066${measured[1]} × ${measured[2]} ${measured[3]}\u2069`;
  return size.replace(/^./, (letter) => letter.toUpperCase());
}

/** @param {string} level One, or a climb such as "easy to hard". */
function nameOfLevel(level) {
  const [from, to] = level.split(" to ").map((name) => printed(`level.${name}`) ?? name);
  return to ? printed("level.range")?.replace("{from}", from).replace("{to}", to) : from;
}

/** @type {Record<string, (value: string) => string | undefined>} For values that follow a pattern. */
const NAMERS = {
  difficulty: nameOfLevel,
  variant: (variant) => variant.split("+").map((one) => printed(`variant.${one}`) ?? one).join(" + "),
  size: (size) => (/^\d+$/.test(size) ? `${size}×${size}` : nameOfPaper(size)),
  page: nameOfPaper,
  fold: nameOfPaper,
  requires: (technique) => printed(`topic.${technique}`),
};

/**
 * @param {import("../book/specdoc.js").Key} key
 * @param {string} value
 * @returns {string} The value itself, if it has no other name.
 */
export function nameOfChoice(key, value) {
  const last = pathOf(key).filter((name) => !/^\d+$/.test(name)).at(-1) ?? "";
  const known = new Map(Object.entries(names.value[last] ?? {}));
  return known.get(value) ?? (Object.hasOwn(NAMERS, last) ? NAMERS[last](value) : undefined) ?? value;
}
