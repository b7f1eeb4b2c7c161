// Picks the field for a key. A key that the table below lacks gets one by its kind, so a new key is never left out.

import { pattern } from "../book/specvalues.js";
import { html } from "../vendor.js";
import {
  ChoiceField, EncodingField, EveryField, PageSizeField, TickField, TicksField, UploadField, WideChoiceField,
  YesNoField,
} from "./chosen.js";
import { DaysField } from "./days.js";
import { fieldAt } from "./frame.js";
import { LevelField, SizeField } from "./levels.js";
import { KindField, SymbolsField, ThemeField } from "./pictures.js";
import { ColourField, DateField, LinesField, LongField, NumberField, ShortField, TextField } from "./typed.js";

/** @typedef {(props: import("./frame.js").FieldProps) => unknown} FieldComponent */

const PICTURES = ".png,.jpg,.jpeg";
const FONTS = ".ttf,.otf,.ttc,.otc";
const YAML = ".yaml,.yml";
const PUZZLES = ""; // They are known by what they hold, whatever their ending.

/** @type {Record<string, [FieldComponent, string?]>} With the endings of the files that it takes. */
const FIELDS = {
  "language": [ChoiceField, YAML],
  "template": [ChoiceField, YAML],
  "theme": [ThemeField, YAML],
  "printer": [WideChoiceField],
  "isbn": [ShortField],
  "seed": [ShortField],
  "exclude": [LinesField, PUZZLES],
  "editions.from": [DateField],
  "editions.to": [DateField],
  "editions.skip": [DaysField],
  "editions.groups.*.difficulty": [LevelField],
  "editions.groups.*.size": [SizeField],
  "editions.groups.*.symbols": [SymbolsField],
  "editions.groups.*.symbols.cells": [LinesField, PICTURES],
  "editions.groups.*.shared": [TickField],
  "puzzles.*.difficulty": [LevelField],
  "puzzles.*.variant": [KindField],
  "puzzles.*.size": [SizeField],
  "puzzles.*.symbols": [SymbolsField],
  "puzzles.*.symbols.cells": [LinesField, PICTURES],
  "puzzles.*.clues": [ShortField],
  "puzzles.*.effort": [ShortField],
  "puzzles.*.requires": [WideChoiceField],
  "puzzles.*.days": [DaysField],
  "puzzles.*.file": [UploadField, PUZZLES],
  "style.accent": [ColourField],
  "style.logo": [UploadField, PICTURES],
  "style.font": [UploadField, FONTS],
  "style.heading_font": [UploadField, FONTS],
  "style.min_type": [ShortField],
  "style.lines.thin": [ShortField],
  "style.lines.thick": [ShortField],
  "style.colour_pictures": [TickField],
  "style.upside_down": [TickField],
  "page.size": [PageSizeField],
  "page.width": [ShortField],
  "page.height": [ShortField],
  "page.margin": [ShortField],
  "page.gutter": [ShortField],
  "editions.every": [EveryField],
  "editions.encoding": [EncodingField],
  "cover.blurb": [LongField],
  "cover.background": [UploadField, PICTURES],
  "cover.wrap": [UploadField, PICTURES],
  "cover.image": [UploadField, PICTURES],
  "cover.spine": [ShortField],
  "parts.*.text": [UploadField, ".md,.markdown,.txt"],
  "parts.*.picture": [UploadField, PICTURES],
  "output.*.only": [TicksField],
  "output.*.width": [ShortField],
};

/** @type {Record<string, FieldComponent>} */
const BY_KIND = { number: NumberField, boolean: YesNoField, list: LinesField };

/** @param {import("./frame.js").FieldProps} props */
export function Field({ settings, path }) {
  const { kind = "text", choices = [] } = fieldAt(path) ?? {};
  const usual = BY_KIND[kind] ?? (choices.length > 0 ? ChoiceField : TextField);
  const [component, accept] = FIELDS[pattern(path)] ?? [usual];
  return html`<${component} settings=${settings} path=${path} accept=${accept} />`;
}

/** @param {import("./frame.js").FieldProps & {names: string[]}} props The names are those inside the path. */
export function Fields({ settings, path, names }) {
  return html`
    <div class="fields">
      ${names.map((name) => html`<${Field} key=${name} settings=${settings} path=${[...path, ...name.split(".")]} />`)}
    </div>`;
}
