// The fields into which something is typed: a text, a number, a date, a colour or a list of lines.

import { pattern, same } from "../book/specvalues.js";
import { isDate } from "../core/dates.js";
import { t } from "../core/words.js";
import { DropZone } from "../uploads/dropzone.js";
import { html, useState } from "../vendor.js";
import { fieldAt, Frame, tied } from "./frame.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */
/** @typedef {import("./frame.js").InputEvent} InputEvent */

/** Without these keys their item would leave its list, and the field would vanish in the middle of typing. */
const KEPT_WHEN_EMPTY = ["parts.*.notes", "output.*.file"];

/** @param {FieldProps & {isShort?: boolean, attributes?: object}} props */
export function TextField({ settings, path, isShort, attributes }) {
  /** @param {InputEvent} event */
  function onInput({ currentTarget: { value } }) {
    settings.set(path, value === "" && !KEPT_WHEN_EMPTY.includes(pattern(path)) ? undefined : value);
  }
  return html`
    <${Frame} settings=${settings} path=${path} isShort=${isShort}>
      <input ...${tied({ settings, path })} dir=${settings.text(path) ? "auto" : undefined} autocomplete="off"
        ...${attributes} value=${settings.text(path)} placeholder=${settings.inherited(path)} onInput=${onInput} />
    <//>`;
}

/** @param {FieldProps} props */
export function ShortField(props) {
  return html`<${TextField} ...${props} isShort attributes=${{ spellcheck: false, autocapitalize: "off" }} />`;
}

/**
 * A browser's number field shows nothing of any other text, so that is shown as text.
 * @param {FieldProps} props
 */
export function NumberField(props) {
  const { least, most } = fieldAt(props.path) ?? {};
  const isNumber = /^-?\d*\.?\d*$/.test(props.settings.text(props.path));
  const attributes = isNumber ? { type: "number", min: least, max: most, inputmode: "numeric" } : { type: "text" };
  return html`<${TextField} ...${props} isShort attributes=${attributes} />`;
}

/** @param {FieldProps} props */
export function DateField(props) {
  const text = props.settings.text(props.path);
  return html`<${TextField} ...${props} isShort attributes=${{ type: !text || isDate(text) ? "date" : "text" }} />`;
}

/** @param {FieldProps} props */
export function LongField({ settings, path }) {
  return html`
    <${Frame} settings=${settings} path=${path}>
      <textarea ...${tied({ settings, path })} dir="auto" rows="4" value=${settings.text(path)}
        onInput=${(/** @type {InputEvent} */ event) => settings.set(path, event.currentTarget.value || undefined)} />
    <//>`;
}

/** @param {string} text */
function linesOf(text) {
  return text.split("\n").map((line) => line.trim()).filter(Boolean);
}

/** @param {FieldProps} props With `accept`, a file can be dropped in to add its name. */
export function LinesField({ settings, path, accept }) {
  const lines = settings.list(path).map(String);
  // The spec keeps no empty line, so what was typed is shown for as long as it means the same.
  const [typed, setTyped] = useState("");

  /** @param {InputEvent} event */
  function onInput({ currentTarget: { value } }) {
    setTyped(value);
    settings.set(path, linesOf(value).length > 0 ? linesOf(value) : undefined);
  }

  return html`
    <${Frame} settings=${settings} path=${path}>
      <textarea ...${tied({ settings, path })} dir="auto" rows=${Math.min(9, Math.max(2, lines.length + 1))}
        spellcheck=${false} value=${same(linesOf(typed), lines) ? typed : lines.join("\n")} onInput=${onInput} />
      ${accept !== undefined && html`
        <${DropZone} book=${settings.book} accept=${accept} label=${t("Add a file")}
          onUpload=${(/** @type {string} */ name) => settings.set(path, [...settings.list(path), name])}>
          <span class="hint">${t("Drop a file here")}</span>
        <//>`}
    <//>`;
}

const canvas = document.createElement("canvas").getContext("2d");

/**
 * A spec may name a colour, but a browser's colour field takes only #rrggbb.
 * @param {string} colour
 */
function asHex(colour) {
  if (!canvas) return colour;
  canvas.fillStyle = "#808080";
  canvas.fillStyle = colour;
  return canvas.fillStyle;
}

/** @param {FieldProps} props */
export function ColourField({ settings, path }) {
  const own = settings.text(path);
  return html`
    <${Frame} settings=${settings} path=${path}>
      <div class="actions">
        <input type="color" ...${tied({ settings, path })} value=${asHex(own || settings.inherited(path))}
          onInput=${(/** @type {InputEvent} */ event) => settings.set(path, event.currentTarget.value)} />
        <button type="button" class="quiet" disabled=${!own} onClick=${() => settings.set(path, undefined)}>
          ${own ? t("Use the theme’s colour") : t("The theme’s colour is used")}
        </button>
      </div>
    <//>`;
}
