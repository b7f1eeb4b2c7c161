// Shows a class list as it was read, with its columns to choose from.

import { runBuild } from "../build/runner.js";
import { nameOfDay } from "../core/dates.js";
import { Dialog } from "../core/dialog.js";
import { count, t } from "../core/words.js";
import { nameOfChoice } from "../form/choices.js";
import { ProblemList } from "../problems/problems.js";
import { html, useState } from "../vendor.js";

/** @typedef {import("../book/settings.js").Settings} Settings */
/** @typedef {import("../core/calls.js").ClassList} ClassList */
/** @typedef {ClassList["pupils"][0]} Pupil */

/** @param {{settings: Settings, columns: ClassList["columns"]}} props */
function Columns({ settings, columns }) {
  const used = columns.filter((column) => column.use === "name").map((column) => column.letter);
  const written = settings.list("editions.name_column").map(String);
  // Names are joined in the order in which their columns were ticked.
  const letters = written.length > 0 && written.every((name) => used.includes(name)) ? written : used;

  /** @param {string} letter */
  function toggle(letter) {
    const chosen = letters.includes(letter) ? letters.filter((other) => other !== letter) : [...letters, letter];
    settings.set("editions.name_column", chosen.length > 0 ? chosen : undefined);
  }

  return html`
    <fieldset class="field" id="name-columns">
      <legend>${t("Print the names from these columns")}</legend>
      <div class="ticks">
        ${columns.map(({ letter, header }) => html`
          <label class="tick">
            <input type="checkbox" value=${letter} checked=${letters.includes(letter)}
              onChange=${() => toggle(letter)} />
            <bdi>${header || t("Column {letter}", { letter })}</bdi>
          </label>`)}
      </div>
    </fieldset>`;
}

/** @param {{settings: Settings, pupils: Pupil[], onClose: () => void}} props */
function Pupils({ settings, pupils, onClose }) {
  const outline = settings.book.plan.value?.outline;
  const isBuilt = outline?.new === 0;
  const dates = outline?.days.filter((day) => day.isBuilt).map((day) => day.date) ?? [];
  const [date, setDate] = useState("");
  /** @type {[string, (pupil: Pupil) => string][]} */
  const possible = [
    [t("Group"), (pupil) => pupil.group],
    [t("Level"), (pupil) => nameOfChoice("difficulty", pupil.level)],
    [t("Grid"), (pupil) => (pupil.size ? nameOfChoice("size", String(pupil.size)) : "")],
  ];
  const columns = possible.filter(([, cell]) => pupils.some(cell));

  const onDate = (/** @type {import("../form/frame.js").InputEvent} */ event) => setDate(event.currentTarget.value);

  /** @param {Pupil} pupil */
  function printAgain(pupil) {
    onClose();
    runBuild(settings.book, { pupil: pupil.name, date });
  }

  return html`
    <table id="pupils">
      <thead>
        <tr>
          <th>${t("Row")}</th>
          <th>${t("Name on the sheet")}</th>
          ${columns.map(([heading]) => html`<th>${heading}</th>`)}
          ${isBuilt && html`
            <td>
              <select aria-label=${t("Dates")} hidden=${dates.length === 0} onChange=${onDate}>
                <option value="">${t("All dates")}</option>
                ${dates.map((each) => html`<option value=${each}>${nameOfDay(each)}</option>`)}
              </select>
            </td>`}
        </tr>
      </thead>
      <tbody>
        ${pupils.map((pupil) => html`
          <tr>
            <td class="hint">${pupil.row}</td>
            <th scope="row"><bdi>${pupil.name}</bdi></th>
            ${columns.map(([, cell]) => html`<td><bdi>${cell(pupil)}</bdi></td>`)}
            ${isBuilt && html`
              <td><button type="button" class="quiet" onClick=${() => printAgain(pupil)}>${t("Print again")}</button>
              </td>`}
          </tr>`)}
      </tbody>
    </table>`;
}

/** @param {{settings: Settings, list: ClassList | null, onClose: () => void}} props */
export function ClassTable({ settings, list, onClose }) {
  // Where no header tells which column has the names, the ticks are the whole remedy.
  const mustChoose = list !== null && list.columns.length > 1 && list.columns.every((column) => column.use === "");
  const problems = mustChoose ? [] : settings.faults.value.filter((problem) => problem.key.startsWith("editions"));
  const title = list?.pupils.length ? count(list.pupils.length, "{n} pupil", "{n} pupils") : t("Class list");
  return html`
    <${Dialog} title=${title} closeLabel=${t("Done")} kind="class-table" onClose=${onClose}>
      <${ProblemList} settings=${settings} problems=${problems} />
      ${mustChoose && html`
        <p class="problem note">${t("The list has several columns and no header. Tick those with the names.")}</p>`}
      ${list && html`
        ${list.columns.length > 1 && html`<${Columns} settings=${settings} columns=${list.columns} />`}
        ${list.skipped.length > 0 && html`
          <div>
            <h3>${t("Rows that get no sheet")}</h3>
            <ul class="hint" id="skipped">
              ${list.skipped.map(({ row, text, reason }) => html`
                <li>
                  ${t("Row {row}:", { row })} <bdi>${text}</bdi> <bdi lang="en">(${reason})</bdi>
                </li>`)}
            </ul>
          </div>`}
        ${list.pupils.length > 0 && html`<${Pupils} settings=${settings} pupils=${list.pupils} onClose=${onClose} />`}`}
    <//>`;
}
