// The order of the form, and which keys stand unfolded for each family of pages.

import { catalog } from "../core/catalog.js";
import { t } from "../core/words.js";

/**
 * @typedef {object} Section
 * @property {string} id
 * @property {string} title
 * @property {string[]} usual Its keys that stand unfolded. Without any, the whole section is folded.
 * @property {string[]} folded
 * @property {Section[]} [inner] Sections that this family of pages seldom needs.
 */

const BOOKS = ["booklet", "bound", "activity"];
const COVERED = ["bound", "activity"];
const ALL = [...BOOKS, "panel", "sheet"];

/** @type {Record<string, string[]>} The families of pages for which a section goes under "Everything else". */
const SELDOM = { class: [...COVERED, "panel"], dates: BOOKS, cover: ["panel", "sheet"] };

/** @returns {{id: string, title: string, keys: Record<string, string[]>}[]} Each key with where it is usual. */
const table = () => [
  { id: "titles", title: t("Title"), keys: {
    "title": ALL, "subtitle": BOOKS, "author": COVERED, "credit": ["panel"], "language": [],
    "series.name": [], "series.volume": [], "year": [], "isbn": [],
  } },
  { id: "class", title: t("Pupils and copies"), keys: {
    "editions.roster": ["sheet"], "editions": ["sheet"], "editions.groups": ["sheet"],
    "editions.name_column": [], "editions.encoding": [],
  } },
  { id: "dates", title: t("Dates"), keys: {
    "editions.from": ["panel"], "editions.to": ["panel"], "editions.skip": ["panel"],
    "editions.every": [], "editions.first_number": [],
  } },
  { id: "puzzles", title: t("Puzzles"), keys: { puzzles: ALL } },
  { id: "look", title: t("Look"), keys: {
    "theme": ALL, "style.accent": BOOKS, "style.logo": ["panel", "sheet"], "style.colour_pictures": [],
    "style.font": [], "style.heading_font": [], "style.min_type": [], "style.level_mark": [],
    "style.lines.thin": [], "style.lines.thick": [], "style.shade_givens": [], "style.show_level": [],
    "style.upside_down": [],
  } },
  { id: "pages", title: t("Pages"), keys: {
    "printer": BOOKS, "page.size": [...BOOKS, "sheet"], "per_page.puzzles": [...BOOKS, "sheet"],
    "fold": ["booklet"], "page.duplex": ["sheet"], "page.width": ["panel"], "page.height": ["panel"],
    "per_page.answers": [], "page_count": [], "page.margin": [], "page.gutter": [], "openers": [],
    "start_on": [],
  } },
  { id: "cover", title: t("Cover"), keys: {
    "cover": COVERED, "cover.blurb": COVERED, "cover.background": COVERED, "cover.wrap": [], "cover.image": [],
    "cover.paper": [], "cover.spine": [],
  } },
  { id: "parts", title: t("Parts, in order"), keys: { parts: [] } },
  { id: "words", title: t("Your own wording"), keys: { words: [] } },
  { id: "output", title: t("Files to make"), keys: { output: [] } },
];

/**
 * @param {string} design
 * @returns {Section[]} The unfolded ones first. The last has every key that the table lacks.
 */
export function sectionsFor(design) {
  const sections = table().map(({ id, title, keys }) => ({
    id,
    title,
    usual: Object.keys(keys).filter((key) => keys[key].includes(design)),
    folded: Object.keys(keys).filter((key) => !keys[key].includes(design)),
  }));
  const placed = sections.flatMap(({ usual, folded }) => [...usual, ...folded]);
  const rest = catalog().fields
    .filter(({ key, kind }) => kind !== "map" && !key.includes("*") && !placed.includes(key))
    .map(({ key }) => key);
  const inner = sections.filter(({ id }) => SELDOM[id]?.includes(design));
  return [
    ...sections.filter(({ usual }) => usual.length > 0),
    ...sections.filter((section) => section.usual.length === 0 && !inner.includes(section)),
    { id: "rest", title: t("Everything else"), usual: [], folded: rest, inner },
  ];
}
