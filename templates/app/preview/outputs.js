// Names a book's outputs for what they are.

import { printed } from "../core/catalog.js";
import { fileName } from "../core/download.js";
import { t } from "../core/words.js";
import { nameOfChoice } from "../form/choices.js";

/** @typedef {import("../core/calls.js").Output} Output */

/**
 * @param {Output} output
 * @param {string} design
 */
function purposeOf({ only, name }, design) {
  if (only.join() === "answers") return design === "sheet" ? t("Key") : printed("answers") ?? "";
  if (only.length === 1 && only[0] !== "puzzles") return nameOfChoice("only", only[0]);
  if (!/\.pdf$/i.test(name)) return fileName(name);
  return { sheet: t("Sheets"), panel: t("Panels"), bound: t("Inside"), activity: t("Inside") }[design] ?? t("Pages");
}

/**
 * @param {Output[]} outputs
 * @param {string} design
 * @returns {string[]} A name for each. One whose purpose an earlier one has goes by its file's name.
 */
export function namesOf(outputs, design) {
  const purposes = outputs.map((output) => purposeOf(output, design));
  return purposes.map((purpose, at) => (purposes.indexOf(purpose) === at ? purpose : fileName(outputs[at].name)));
}

const POINTS_PER_INCH = 72;

/**
 * @param {Output} output
 * @returns {string} Its size. A cover's is the file's own, in inches, as printers ask for that.
 */
export function sizeOf({ only, size, files: [file] }) {
  const inches = (/** @type {number} */ points) => Number((points / POINTS_PER_INCH).toFixed(3));
  return nameOfChoice("page", only.includes("cover") ? `${inches(file.width)}x${inches(file.height)}in` : size);
}
