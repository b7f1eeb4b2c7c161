// The form beside the pages.

import { isKeys } from "../book/specvalues.js";
import { ClassList } from "../classlist/classlist.js";
import { Groups } from "../classlist/groups.js";
import { t } from "../core/words.js";
import { ProblemList, ProblemsAt } from "../problems/problems.js";
import { html } from "../vendor.js";
import { Field } from "./field.js";
import { addOutput, FoldField, Outputs } from "./outputs.js";
import { Parts } from "./parts.js";
import { sectionsFor } from "./sections.js";
import { Sets } from "./sets.js";
import { NumberField } from "./typed.js";
import { Wording } from "./wording.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */
/** @typedef {import("../book/settings.js").Settings} Settings */

/**
 * A class list or dates take the place of a number of copies.
 * @param {FieldProps} props
 */
function Copies({ settings, path }) {
  if (!isKeys(settings.value(path))) return html`<${NumberField} settings=${settings} path=${path} />`;
  return html`<div class="field bare"><${ProblemsAt} settings=${settings} specKey="editions" /></div>`;
}

/** @param {FieldProps} props */
function CoverAdder({ settings }) {
  const hasCover = settings.book.plan.value?.outline?.outputs.some((output) => output.only.includes("cover")) ?? true;
  const add = () => addOutput(settings, "-cover.pdf", { only: ["cover"] });
  return html`
    <div class="field bare">
      ${!hasCover && html`<button type="button" class="add" onClick=${add}>${t("Add a cover")}</button>`}
      <${ProblemsAt} settings=${settings} specKey="cover" />
    </div>`;
}

/** The fields that work on several keys. */
const BLOCKS = new Map(Object.entries({
  "puzzles": Sets,
  "parts": Parts,
  "output": Outputs,
  "fold": FoldField,
  "words": Wording,
  "cover": CoverAdder,
  "editions": Copies,
  "editions.roster": ClassList,
  "editions.groups": Groups,
}));

/** @param {{settings: Settings, design: string, section: import("./sections.js").Section}} props */
function Section({ settings, design, section: { id, title, usual, folded, inner = [] } }) {
  const fields = (/** @type {string[]} */ keys) => html`
    <div class="fields">
      ${keys.map((key) => html`
        <${BLOCKS.get(key) ?? Field} key=${key} settings=${settings} path=${key.split(".")} design=${design} />`)}
    </div>`;
  if (usual.length === 0) {
    return html`
      <details class="section" id="section-${id}">
        <summary>${title}</summary>
        ${fields(folded)}
        ${inner.map((section) => html`<${Section} settings=${settings} design=${design} section=${section} />`)}
      </details>`;
  }
  return html`
    <section class="section" id="section-${id}" aria-labelledby="heading-${id}">
      <h2 id="heading-${id}">${title}</h2>
      ${fields(usual)}
      ${folded.length > 0 && html`<details><summary>${t("More")}</summary>${fields(folded)}</details>`}
    </section>`;
}

/** @param {{settings: Settings, onShowYaml: () => void}} props */
export function Form({ settings, onShowYaml }) {
  if (!settings.isReadable.value) {
    return html`
      <div class="section field">
        <p>${t("The form cannot read this book’s text until it is mended.")}</p>
        <${ProblemList} settings=${settings} problems=${settings.faults.value} />
        <button type="button" class="add" onClick=${onShowYaml}>${t("Show the text")}</button>
      </div>`;
  }
  const chosen = settings.choice("design");
  const design = ["bound", "activity", "panel", "sheet"].includes(chosen) ? chosen : "booklet";
  return html`
    <div class="form">
      <div class="unplaced"><${ProblemsAt} settings=${settings} specKey="" /></div>
      ${sectionsFor(design).map((section) => html`
        <${Section} key=${section.id} settings=${settings} design=${design} section=${section} />`)}
    </div>`;
}
