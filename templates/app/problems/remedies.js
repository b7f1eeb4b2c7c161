// Turns a problem's remedy into buttons. The core words its remedies for the command, whose flags the app lacks.

import { pathOf } from "../book/specdoc.js";
import { runBuild } from "../build/runner.js";
import { t } from "../core/words.js";
import { nameOfChoice } from "../form/choices.js";
import { labelOf } from "../form/labels.js";

/** @typedef {import("../book/settings.js").Settings} Settings */
/** @typedef {import("../core/calls.js").Fix} Fix */
/** @typedef {import("../core/calls.js").Problem} Problem */
/** @typedef {{label: string, run: () => void}} Action */

/** The flags for which the app has a button. */
const flags = () => [
  { flag: "--undo", label: t("Bring back the earlier puzzles"), choices: { undo: true } },
  { flag: "--reopen", label: t("Change published dates too"), choices: { reopen: true } },
  { flag: "build with --fresh", label: t("Make all new puzzles"), choices: { fresh: true } },
];

/**
 * @param {Problem} problem
 * @returns {string} Its message and its remedy, less the clauses that only a terminal can follow.
 */
export function textOf(problem) {
  const clauses = problem.remedy.split("; ").filter((clause) => clause && !/(^| )--[a-z]|`sudokubook /.test(clause));
  const text = [problem.message, ...clauses].join("; ");
  // A first word with a dot or a bar in it is a file's name or a key, whose letters must stay.
  return text.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
}

/**
 * @param {Fix} fix
 * @returns {string}
 */
function labelOfFix({ key, value, from }) {
  if (from) return t("Change it to {value}", { value: pathOf(key).at(-1) ?? "" });
  if (value === "") return t("Clear “{field}”", { field: labelOf(key) });
  return t("Set “{field}” to {value}", { field: labelOf(key), value: nameOfChoice(key, value) });
}

/**
 * @param {Settings} settings
 * @param {Fix} fix
 */
function apply(settings, { key, value, from }) {
  const [list] = key.split(".*.");
  const keys = list === key ? [key] : settings.list(list).map((_, at) => key.replace("*", String(at)));
  settings.setTogether(() => {
    for (const each of keys) settings.set(each, from ? settings.value(from) : value || undefined);
    if (from) settings.set(from, undefined);
  });
}

/**
 * @param {Settings} settings
 * @param {Problem} problem
 * @returns {Action[]}
 */
export function actionsFor(settings, problem) {
  // A key that stands in a template or a theme cannot be mended in the spec.
  const fixes = problem.file === "" || problem.file === settings.book.path ? problem.fixes : problem.fixes.filter(
    (fix) => fix.from === "" && (fix.value !== "" || fix.key !== problem.key));
  const builds = flags().filter(({ flag }) => problem.remedy.includes(flag));
  return [
    ...fixes.map((fix) => ({ label: labelOfFix(fix), run: () => apply(settings, fix) })),
    ...builds.map(({ label, choices }) => ({ label, run: () => runBuild(settings.book, choices) })),
  ];
}
