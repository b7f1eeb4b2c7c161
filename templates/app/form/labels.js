// What the form calls each key, in plain words. A test checks that no key of the catalog is missing here.

import { pathOf } from "../book/specdoc.js";
import { pattern } from "../book/specvalues.js";
import { t } from "../core/words.js";
import { computed } from "../vendor.js";

/** @typedef {import("../book/specdoc.js").Key} Key */

/** @returns {Record<string, string[]>} Each key's label, and a hint where the label does not say enough. */
const table = () => ({
  "title": [t("Title")],
  "subtitle": [t("Subtitle")],
  "author": [t("Author")],
  "credit": [t("Credit"), t("A small line at the foot, or on the copyright page.")],
  "language": [t("Language of the pages")],
  "series.name": [t("Name of the series")],
  "series.volume": [t("Volume"), t("Each volume gets its own puzzles.")],
  "year": [t("Year of copyright")],
  "isbn": [t("ISBN")],

  "editions": [t("Number of copies"), t("Each copy gets its own puzzles.")],
  "editions.roster": [t("Class list")],
  "editions.name_column": [t("Columns with the names"), t("A header or a letter on each line.")],
  "editions.encoding": [t("How the class list was saved"), t("Only for a text file whose accents come out wrong.")],
  "editions.groups": [t("Groups"), t("A column headed Group in the class list puts the pupils into groups.")],
  "editions.groups.*.difficulty": [t("Level")],
  "editions.groups.*.size": [t("Grid")],
  "editions.groups.*.symbols": [t("Symbols")],
  "editions.groups.*.symbols.cells": [t("Your own symbols"), t("One picture or short text on each line.")],
  "editions.groups.*.symbols.words": [t("Hidden words"), t("One on each line, with a letter for each digit.")],
  "editions.groups.*.shared": [t("The whole group gets the same puzzles")],
  "editions.from": [t("First date")],
  "editions.to": [t("Last date")],
  "editions.every": [t("How often")],
  "editions.skip": [t("Days to leave out")],
  "editions.first_number": [t("Number of the first issue")],

  "puzzles": [t("Puzzles")],
  "puzzles.*.count": [t("How many")],
  "puzzles.*.difficulty": [t("Level")],
  "puzzles.*.variant": [t("Kind")],
  "puzzles.*.size": [t("Grid")],
  "puzzles.*.symbols": [t("Symbols")],
  "puzzles.*.symbols.cells": [t("Your own symbols"), t("One picture or short text on each line.")],
  "puzzles.*.symbols.words": [t("Hidden words"), t("One on each line, with a letter for each digit.")],
  "puzzles.*.title": [t("Name of this set")],
  "puzzles.*.per_page": [t("Puzzles on a page")],
  "puzzles.*.file": [t("Puzzles of your own"), t("They are printed in place of new ones.")],
  "puzzles.*.symmetry": [t("Pattern of the givens")],
  "puzzles.*.clues": [t("Number of givens"), t("A number, or a range such as 28-32.")],
  "puzzles.*.requires": [t("Technique that each must need")],
  "puzzles.*.effort": [t("Effort to solve"), t("A range such as 250-350, as in the chart of difficulty.")],
  "puzzles.*.days": [t("Only on these days")],
  "puzzles.*.prize": [t("Cells to send in for a prize")],
  "puzzles.*.solution_after": [t("Issues until the solution")],

  "theme": [t("Theme")],
  "style.accent": [t("Colour"), t("Of the cover, and of the headings if you print it yourself.")],
  "style.logo": [t("Logo")],
  "style.font": [t("Font for text and digits")],
  "style.heading_font": [t("Font for headings")],
  "style.min_type": [t("Smallest type"), t("16pt makes large print.")],
  "style.level_mark": [t("Mark for the level")],
  "style.lines.thin": [t("Lines between cells"), t("Such as 0.75pt.")],
  "style.lines.thick": [t("Lines around boxes"), t("Such as 2pt.")],
  "style.shade_givens": [t("Tint the givens")],
  "style.colour_pictures": [t("Pictures in colour")],
  "style.show_level": [t("Name the level on each sheet")],
  "style.upside_down": [t("Turn the solution upside down")],

  "printer": [t("Who prints it")],
  "page.size": [t("Page size")],
  "page.width": [t("Width"), t("With a unit, such as 85mm or 6in.")],
  "page.height": [t("Height")],
  "page.margin": [t("Margin"), t("With a unit, such as 15mm or 0.5in.")],
  "page.gutter": [t("Margin at the binding")],
  "page.duplex": [t("I print on both sides")],
  "per_page.puzzles": [t("Puzzles on a page")],
  "per_page.answers": [t("Answers on a page")],
  "page_count": [t("Exact number of pages"), t("As many puzzles are made as fill them.")],
  "openers": [t("A section begins with")],
  "start_on": [t("Sections start on")],

  "cover.blurb": [t("Text on the back")],
  "cover.background": [t("Art for the front"), t("The title is set over it. It needs 300 pixels for each inch.")],
  "cover.wrap": [t("Art around the whole cover")],
  "cover.image": [t("A finished front of your own")],
  "cover.paper": [t("Paper inside"), t("It sets the width of the spine.")],
  "cover.spine": [t("Width of the spine"), t("From your printer’s calculator, such as 6.2mm.")],

  "parts": [t("Parts, in order")],
  "parts.*.text": [t("Pages of your own"), t("A text file, in Markdown.")],
  "parts.*.picture": [t("A page with a picture")],
  "parts.*.notes": [t("Ruled pages")],
  "words": [t("Your own wording")],

  "fold": [t("Fold it into a booklet"), t("Two pages go on each side of a sheet.")],
  "output": [t("Files to make")],
  "output.*.file": [t("File name"), t("Its ending picks the format. {date}, {name} or {page} gives a file for each.")],
  "output.*.only": [t("Only these parts")],
  "output.*.fold": [t("Fold it from sheets of")],
  "output.*.printer": [t("Who prints it")],
  "output.*.width": [t("Width of a bare grid")],
  "output.*.dpi": [t("Dots per inch")],
  "output.*.background": [t("Background")],

  "exclude": [t("Puzzles that must not come again"), t("An earlier book’s .lock.json file, or any puzzles.")],
  "qr": [t("Link for a QR code beside each puzzle"), t("{id}, {number}, {givens} and {date} in it are filled in.")],
  "seed": [t("Random seed"), t("The same number gives the same puzzles.")],
  "template": [t("Template")],
  "design": [t("Kind of layout")],
});

const labels = computed(() => new Map(Object.entries(table())));

/**
 * @param {Key} key
 * @returns {string} The key itself, if it has no label.
 */
export function labelOf(key) {
  return labels.value.get(pattern(pathOf(key)))?.[0] ?? pathOf(key).join(".");
}

/**
 * @param {Key} key
 * @returns {string}
 */
export function hintOf(key) {
  return labels.value.get(pattern(pathOf(key)))?.[1] ?? "";
}
