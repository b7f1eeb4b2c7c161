// What stands around every control: its label, its hint and its problems.

import { pattern } from "../book/specvalues.js";
import { catalog } from "../core/catalog.js";
import { ProblemsAt, problemsAt } from "../problems/problems.js";
import { html } from "../vendor.js";
import { hintOf, labelOf } from "./labels.js";

/**
 * What each kind of field is given.
 * @typedef {object} FieldProps
 * @property {import("../book/settings.js").Settings} settings
 * @property {string[]} path Of its key.
 * @property {string} [accept] The endings of the files that it takes.
 */

/** @typedef {{currentTarget: HTMLInputElement}} InputEvent */

/**
 * @param {string[]} path
 * @returns {import("../core/calls.js").Field | undefined}
 */
export function fieldAt(path) {
  const key = pattern(path);
  return catalog().fields.find((field) => field.key === key);
}

/** @param {string[]} path */
export function idOf(path) {
  return `field-${encodeURIComponent(path.join("-"))}`;
}

/**
 * @param {FieldProps} props
 * @returns {Record<string, unknown>} The attributes that tie a control to its frame.
 */
export function tied({ settings, path }) {
  const id = idOf(path);
  const isWrong = problemsAt(settings, path.join(".")).some((problem) => problem.severity === "error");
  return { id, "aria-describedby": `${id}-hint ${id}-problems`, "aria-invalid": isWrong || undefined };
}

/** @param {FieldProps} props */
export function Remarks({ settings, path }) {
  const id = idOf(path);
  return html`
    <p class="hint" id="${id}-hint" hidden=${!hintOf(path)}>${hintOf(path)}</p>
    <${ProblemsAt} settings=${settings} specKey=${path.join(".")} id="${id}-problems" />`;
}

/**
 * For a single control. A short one shares its row with another.
 * @param {FieldProps & {isShort?: boolean, children: unknown}} props
 */
export function Frame({ settings, path, isShort, children }) {
  return html`
    <div class="field ${isShort ? "short" : ""}" data-key=${path.join(".")}>
      <label id="${idOf(path)}-label" for=${idOf(path)}>${labelOf(path)}</label>
      ${children}
      <${Remarks} settings=${settings} path=${path} />
    </div>`;
}

/**
 * For several controls under one label.
 * @param {FieldProps & {hidesLabel?: boolean, children: unknown}} props
 */
export function GroupFrame({ settings, path, hidesLabel, children }) {
  return html`
    <fieldset class="field" data-key=${path.join(".")} aria-describedby="${idOf(path)}-problems">
      <legend class=${hidesLabel ? "hidden-visually" : ""}>${labelOf(path)}</legend>
      ${children}
      <${Remarks} settings=${settings} path=${path} />
    </fieldset>`;
}
