// The six kinds of book that can be started, and how each is fitted to the user's language, paper and date.

import { valueAt, withValue } from "../book/specdoc.js";
import { catalog } from "../core/catalog.js";
import { datesOfMonth } from "../core/dates.js";
import { language, t } from "../core/words.js";

/**
 * @typedef {object} Starter
 * @property {string} id Its folder in ../starters.
 * @property {string} name
 * @property {string} about
 * @property {string} title Of the new book.
 * @property {number} output The one whose first page is its picture. A second output is a cover.
 */

/** @returns {Starter[]} */
export const starters = () => [
  {
    id: "booklet", name: t("Booklet"), title: t("Weekend Sudoku"), output: 0,
    about: t("Thirty puzzles and their answers, to print at home."),
  },
  {
    id: "paperback", name: t("Paperback"), title: t("Winter Sudoku"), output: 1,
    about: t("The inside and the cover, ready for Amazon KDP, IngramSpark or Lulu."),
  },
  {
    id: "large-print", name: t("Large print"), title: t("Large Print Sudoku"), output: 1,
    about: t("A paperback with one puzzle to a page, and no small type."),
  },
  {
    id: "kids", name: t("Children’s book"), title: t("My First Sudoku"), output: 1,
    about: t("From pictures to digits, with stars to colour and a certificate."),
  },
  {
    id: "newspaper", name: t("Newspaper"), title: t("Daily Sudoku"), output: 0,
    about: t("A panel for each issue, with the solution of the one before."),
  },
  {
    id: "worksheets", name: t("Worksheets"), title: t("Sudoku"), output: 0,
    about: t("A different sheet for each pupil, and a key for you."),
  },
];

/**
 * @param {Starter} starter
 * @returns {import("../core/samples.js").SampleArgs} Its picture.
 */
export function sampleOf(starter) {
  const args = { starter: starter.id, text: specOf(starter), output: starter.output };
  // A paper's first panel has no solution to show.
  return starter.id === "newspaper" ? { ...args, text: withValue(args.text, "output", "month.pdf"), page: 1 } : args;
}

/** The countries whose printers hold Letter paper, and not A4. */
const LETTER_COUNTRIES = ["US", "CA", "MX", "PH", "CL", "CO"];

/**
 * @param {Starter} starter
 * @returns {string} Its spec.
 */
export function specOf(starter) {
  const spec = catalog().starters[starter.id];
  const country = new Intl.Locale(navigator.language).region ?? "";
  const nextMonth = datesOfMonth(catalog().today, 1);
  const hasDates = valueAt(spec, "editions.from") !== undefined;
  const isPrintedAtHome = ["booklet", "worksheets"].includes(starter.id);
  const english = hasDates && country === "US" ? "en-US" : undefined;
  const changes = {
    "title": starter.title,
    "language": language() === "en" ? english : language(),
    "page.size": isPrintedAtHome && LETTER_COUNTRIES.includes(country) ? "letter" : undefined,
    "editions.from": hasDates ? nextMonth[0] : undefined,
    "editions.to": hasDates ? nextMonth.at(-1) : undefined,
  };
  return Object.entries(changes).reduce((text, [key, value]) => (value ? withValue(text, key, value) : text), spec);
}
