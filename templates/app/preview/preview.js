// The side of the editor that shows the book: each output's pages, the climb, and the calendar.

import { Calendar } from "../calendar/calendar.js";
import { Tabs } from "../core/tabs.js";
import { count, t } from "../core/words.js";
import { html, useState } from "../vendor.js";
import { namesOf, sizeOf } from "./outputs.js";
import { Climb } from "./page.js";
import { PuzzleDialog } from "./puzzledialog.js";
import { Spreads } from "./spreads.js";

/** @typedef {import("../core/calls.js").Outline} Outline */

/**
 * @param {Outline} outline
 * @returns {{id: string, name: string}[]} An output's tab has its place as its id.
 */
function tabsOf({ outputs, design, days, puzzles }) {
  const names = namesOf(outputs, design);
  const hasPages = (/** @type {number} */ at) => outputs[at].files.some((file) => file.pages > 0);
  return [
    ...[...outputs.keys()].filter(hasPages).map((at) => ({ id: String(at), name: names[at] })),
    ...days.length > 0 ? [{ id: "calendar", name: t("Calendar") }] : [],
    ...puzzles > 0 ? [{ id: "climb", name: t("Difficulty") }] : [],
  ];
}

/**
 * @param {Outline} outline
 * @param {import("../core/calls.js").Day} day
 * @returns {{tab: string, start: number}} Where its first page is.
 */
function viewOf({ outputs }, day) {
  const at = outputs.findIndex((output) => output.files.some((file) => file.path === day.path));
  const { files } = outputs[at];
  const before = files.slice(0, files.findIndex((file) => file.path === day.path));
  return { tab: String(at), start: before.reduce((sum, file) => sum + file.pages, day.page) };
}

/** @param {{settings: import("../book/settings.js").Settings}} props */
export function Preview({ settings }) {
  const { book } = settings;
  const plan = book.plan.value;
  const outline = plan?.outline;
  const [view, setView] = useState({ tab: "", start: 0 });
  const [grid, setGrid] = useState(/** @type {import("../core/calls.js").Grid | null} */ (null));
  const tabs = outline ? tabsOf(outline) : [];
  if (!outline || tabs.length === 0) {
    return html`
      <section class="preview empty" aria-label=${t("Preview")}>
        ${plan && html`<p>${t("The pages appear here once the settings are mended.")}</p>`}
      </section>`;
  }

  const tab = (tabs.find(({ id }) => id === view.tab) ?? tabs[0]).id;
  const output = outline.outputs[Number(tab)];
  const cover = outline.outputs.find(({ only }) => only.includes("cover"))?.files[0];
  const onShow = (/** @type {import("../core/calls.js").Day} */ day) => setView(viewOf(outline, day));
  return html`
    <section class="preview ${plan.isValid ? "" : "outdated"}" aria-label=${t("Preview")}
      aria-busy=${book.isBusy.value}>
      <${Tabs} id="preview" label=${t("Preview")} tabs=${tabs} chosen=${tab}
        onChoose=${(/** @type {string} */ id) => setView({ tab: id, start: 0 })}>
        ${!plan.isValid && html`<p class="outdated-note">${t("These pages are from before the last change.")}</p>`}
        ${tab === "climb" && html`<${Climb} settings=${settings} id=${outline.id} />`}
        ${tab === "calendar" && html`<${Calendar} settings=${settings} outline=${outline} onShow=${onShow} />`}
        ${output && html`
          <${Spreads} key=${tab} settings=${settings} id=${outline.id} files=${output.files} cover=${cover}
            start=${view.start} onGrid=${setGrid}>
            <span>${count(outline.puzzles, "{n} puzzle", "{n} puzzles")}</span>
            <bdi>${sizeOf(output)}</bdi>
          <//>`}
      <//>
      ${grid && html`<${PuzzleDialog} book=${book} id=${outline.id} grid=${grid} onClose=${() => setGrid(null)} />`}
    </section>`;
}
