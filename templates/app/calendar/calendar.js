// The dates of a paper or a term, month by month, and what can be done with each.

import { runBuild } from "../build/runner.js";
import { dateName, datesOfMonth, weekdayName, weekdayOf, WEEKDAYS } from "../core/dates.js";
import { Dialog } from "../core/dialog.js";
import { t } from "../core/words.js";
import { setInList } from "../form/chosen.js";
import { html, useEffect, useRef, useState } from "../vendor.js";

/** @typedef {import("../core/calls.js").Day} Day */
/** @typedef {import("../book/settings.js").Settings} Settings */

/** Each state's name and sign. The sign tells them apart without colour. */
const states = () => ({
  planned: { name: t("Not made yet"), sign: "○" },
  made: { name: t("Made"), sign: "●" },
  published: { name: t("Published"), sign: "✓" },
});

/** @param {Day} day */
function stateOf({ isBuilt, isPublished }) {
  if (isPublished) return "published";
  return isBuilt ? "made" : "planned";
}

/** @param {{first: string, days: Map<string, Day>, onChoose: (day: Day) => void}} props */
function Month({ first, days, onChoose }) {
  /** @param {string} date */
  function cell(date) {
    const day = days.get(date);
    const style = { gridColumn: String(weekdayOf(date) + 1) };
    const number = Number(date.slice(-2));
    if (!day) return html`<span class="day" style=${style} aria-hidden="true">${number}</span>`;
    const { name, sign } = states()[stateOf(day)];
    return html`
      <button type="button" class="day ${stateOf(day)} ${day.isInBuild ? "in-build" : ""}" data-date=${date}
        style=${style} aria-label="${dateName(date)}: ${name}" onClick=${() => onChoose(day)}>
        ${number}<small>${sign} ${day.number > 0 && day.number}</small>
      </button>`;
  }

  return html`
    <section class="month">
      <h2>${dateName(first, { month: "long", year: "numeric" })}</h2>
      <div class="days">
        ${WEEKDAYS.map((day) => html`<span class="hint" aria-hidden="true">${weekdayName(day, "short")}</span>`)}
        ${datesOfMonth(first).map(cell)}
      </div>
    </section>`;
}

/** @param {{settings: Settings, day: Day, isPaper: boolean, onShow: (day: Day) => void, onClose: () => void}} props */
function DayDialog({ settings, day, isPaper, onShow, onClose }) {
  const { book } = settings;
  const entries = [
    { id: "show", name: t("Show its pages"), isOffered: day.path !== "", run: () => onShow(day) },
    {
      id: "again", name: t("Make its files again"), isOffered: day.isBuilt,
      run: () => runBuild(book, { date: day.date }),
    },
    {
      id: "replace", name: t("Replace its puzzles"), isOffered: isPaper && day.isInBuild && !day.isPublished,
      run: () => runBuild(book, { replaceDate: day.date }),
    },
    {
      id: "skip", name: t("Leave this date out"), isOffered: day.isInBuild && !day.isPublished,
      run: () => setInList({ settings, path: ["editions", "skip"] }, day.date, true),
    },
  ];

  /** @param {() => void} run */
  function choose(run) {
    onClose();
    run();
  }

  return html`
    <${Dialog} title=${dateName(day.date)} kind="menu" onClose=${onClose}>
      ${day.isPublished && html`<p>${t("It is published, so its puzzles stay as they are.")}</p>`}
      ${entries.filter((entry) => entry.isOffered).map(({ id, name, run }) => html`
        <button type="button" id="day-${id}" onClick=${() => choose(run)}>${name}</button>`)}
    <//>`;
}

/**
 * It is offered only once every date is made, since a date that is passed over could never be published.
 * @param {{settings: Settings, days: Day[]}} props
 */
function NextMonth({ settings, days }) {
  const inBuild = days.filter((day) => day.isInBuild);
  const isDaily = ["", "day"].includes(settings.choice("editions.every"));
  if (!isDaily || inBuild.length === 0 || !inBuild.every((day) => day.isBuilt)) return null;
  const to = settings.text("editions.to");
  const last = inBuild[inBuild.length - 1].date;
  const dates = [...datesOfMonth(last), ...datesOfMonth(last, 1)].filter((date) => date > last && date > to);
  if (dates.length === 0) return null;
  const until = datesOfMonth(dates[0]).at(-1);
  const goOn = () => settings.setTogether(() => {
    settings.set("editions.from", dates[0]);
    settings.set("editions.to", until);
  });
  return html`
    <span class="hint" id="next-month-hint">${t("The dates so far then count as published.")}</span>
    <button type="button" id="next-month" aria-describedby="next-month-hint" onClick=${goOn}>
      ${t("Go on with {month}", { month: dateName(dates[0], { month: "long" }) })}
    </button>`;
}

/** @param {{settings: Settings, outline: import("../core/calls.js").Outline, onShow: (day: Day) => void}} props */
export function Calendar({ settings, outline, onShow }) {
  const [chosen, setChosen] = useState(/** @type {Day | null} */ (null));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  const days = new Map(outline.days.map((day) => [day.date, day]));
  const months = [...new Set(outline.days.map((day) => `${day.date.slice(0, 7)}-01`))].sort();
  const isPaper = outline.design === "panel";
  useEffect(() => {
    list.current?.querySelector(".in-build")?.closest(".month")?.scrollIntoView({ block: "nearest" });
  }, [outline.days.find((day) => day.isInBuild)?.date]);

  return html`
    <div class="months" ref=${list}>
      ${months.map((first) => html`<${Month} key=${first} first=${first} days=${days} onChoose=${setChosen} />`)}
    </div>
    <div class="toolbar">
      <p>${Object.values(states()).map(({ name, sign }) => html`<span>${sign} ${name}</span>`)}</p>
      ${isPaper && html`<${NextMonth} settings=${settings} days=${outline.days} />`}
    </div>
    ${chosen && html`
      <${DayDialog} settings=${settings} day=${chosen} isPaper=${isPaper} onShow=${onShow}
        onClose=${() => setChosen(null)} />`}`;
}
