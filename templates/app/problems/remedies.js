// Turns a problem's remedy into buttons. The core words its remedies for the command, whose flags the app lacks.

import { pathOf } from "../book/specdoc.js";
import { runBuild } from "../build/runner.js";
import { catalog } from "../core/catalog.js";
import { datesOfMonth, isDate, nameOfDay, WEEKDAYS } from "../core/dates.js";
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

/** A clause that only a terminal can follow. */
const FOR_TERMINAL = /(^| )--[a-z]|`sudokubook /;

/** A clause that spells out YAML, such as "write count: 3". */
const FOR_YAML = /\b[a-z_]+: [^ ]/;

/** A key that no one would take for a word, such as page_count. */
const KEY = /\b[a-z]+(?:[._][a-z]+)+\b(?!["”])/g;

/**
 * @param {Problem} problem
 * @param {boolean} [isForForm] Keys then go by their labels, and a button takes the place of the YAML to write.
 * @returns {string} Its message and its remedy.
 */
export function textOf(problem, isForForm = true) {
  const hasButton = isForForm && problem.fixes.length > 0;
  const isOfUse = (/** @type {string} */ clause) => !FOR_TERMINAL.test(clause) && !(hasButton && FOR_YAML.test(clause));
  const text = [problem.message, ...problem.remedy.split("; ").filter(Boolean).filter(isOfUse)].join("; ");
  // A first word with a dot or a bar in it is a file's name or a key, whose letters must stay.
  const sentence = text.replace(/^[a-z](?=[a-z']* )/, (letter) => letter.toUpperCase());
  return isForForm ? sentence.replace(KEY, inWordsOfForm) : sentence;
}

/** @param {string} name A key, or its last part, or something that only looks like one. */
function inWordsOfForm(name) {
  const field = catalog().fields.find(({ key }) => key === name || key.endsWith(`.${name}`));
  return field && labelOf(field.key) !== field.key ? `“${labelOf(field.key)}”` : name;
}

/**
 * @param {Fix} fix
 * @returns {string}
 */
function labelOfFix({ key, value, from }) {
  const name = pathOf(key).at(-1) ?? "";
  if (from) return t("Change it to {value}", { value: name });
  if (WEEKDAYS.includes(name)) {
    return t("Set “{field}” to {value}", { field: nameOfDay(name), value: nameOfChoice("difficulty", value) });
  }
  if (value === "") return t("Clear “{field}”", { field: labelOf(key) });
  const shown = isDate(value) ? nameOfDay(value) : nameOfChoice(key, value);
  return t("Set “{field}” to {value}", { field: labelOf(key), value: shown });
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
 * @returns {Fix[]} Those that an edit of the spec can make.
 */
function fixesFor(settings, problem) {
  const first = settings.text("editions.from");
  // Someone who moves on to new dates changes the first one first.
  if (problem.key === "editions.to" && isDate(first) && settings.text("editions.to") < first) {
    return [{ key: problem.key, value: datesOfMonth(first).at(-1) ?? first, from: "" }];
  }
  // A key that stands in a template or a theme can be overridden, but neither renamed nor removed.
  const isInSpec = problem.file === "" || problem.file === settings.book.path;
  return problem.fixes.filter((fix) => isInSpec || (fix.from === "" && (fix.value !== "" || fix.key !== problem.key)));
}

/**
 * @param {Settings} settings
 * @param {Problem} problem
 * @returns {Action[]}
 */
export function actionsFor(settings, problem) {
  const builds = flags().filter(({ flag }) => problem.remedy.includes(flag));
  return [
    ...fixesFor(settings, problem).map((fix) => ({ label: labelOfFix(fix), run: () => apply(settings, fix) })),
    ...builds.map(({ label, choices }) => ({ label, run: () => runBuild(settings.book, choices) })),
  ];
}
