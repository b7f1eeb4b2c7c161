// The fields for a set's level and size.

import { isKeys } from "../book/specvalues.js";
import { nameOfDay, WEEKDAYS } from "../core/dates.js";
import { t } from "../core/words.js";
import { html } from "../vendor.js";
import { nameOfChoice } from "./choices.js";
import { ChoiceField, Options, spelledAs } from "./chosen.js";
import { DateAdder } from "./days.js";
import { fieldAt, GroupFrame, tied } from "./frame.js";
import { LEVELS, levelsOf, offerAt, offersOf } from "./kinds.js";
import { labelOf } from "./labels.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */
/** @typedef {import("./frame.js").InputEvent} InputEvent */

/** The option that gives each weekday a level. No value of a spec equals it. */
const BY_DAY = "\n";

/** @param {FieldProps} props */
function comesFromPupil({ settings, path }) {
  return path[0] === "puzzles" && settings.text("editions.roster") !== "";
}

/** @param {FieldProps} props */
export function LevelField(props) {
  const { settings, path } = props;
  const levels = levelsOf(offerAt(settings, path.slice(0, -1)));
  const isByDay = isKeys(settings.value(path));
  const [from, to = ""] = settings.text(path).split(/\s+to\s+/i).map((level) => spelledAs(level, LEVELS));
  const harder = levels.filter((level) => LEVELS.indexOf(level) > LEVELS.indexOf(from));
  const canBeByDay = isByDay || (path[0] === "puzzles" && settings.text("editions.from") !== "");

  /**
   * @param {string} first
   * @param {string} last
   */
  function choose(first, last) {
    if (first === BY_DAY) {
      return settings.set(path, Object.fromEntries(WEEKDAYS.map((day) => [day, from || levels[0]])));
    }
    const climbs = first !== "" && LEVELS.indexOf(last) > LEVELS.indexOf(first);
    settings.set(path, climbs ? `${first} to ${last}` : first || undefined);
  }

  return html`
    <${GroupFrame} ...${props}>
      <div class="pair">
        <select ...${tied(props)} aria-label=${labelOf(path)} value=${isByDay ? BY_DAY : from}
          onChange=${(/** @type {InputEvent} */ event) => choose(event.currentTarget.value, to)}>
          <option value="">${comesFromPupil(props) ? t("Each pupil’s own") : t("Automatic")}</option>
          <${Options} path=${path} choices=${levels} value=${from} />
          ${canBeByDay && html`<option value=${BY_DAY}>${t("By day of the week")}</option>`}
        </select>
        <select aria-label=${t("Last level")} value=${to} hidden=${!LEVELS.includes(from)}
          onChange=${(/** @type {InputEvent} */ event) => choose(from, event.currentTarget.value)}>
          <option value="">${t("throughout")}</option>
          ${[...new Set([...harder, to])].filter(Boolean).map((level) => html`
            <option value=${level}>${t("rising to {level}", { level: nameOfChoice(path, level) })}</option>`)}
        </select>
      </div>
      ${isByDay && html`<${LevelsByDay} ...${props} levels=${levels} />`}
    <//>`;
}

/** @param {FieldProps & {levels: string[]}} props */
function LevelsByDay({ settings, path, levels }) {
  const written = Object.keys(settings.value(path) ?? {});
  const others = written.filter((day) => !WEEKDAYS.includes(spelledAs(day, WEEKDAYS)));

  /** @param {string} day */
  function row(day) {
    const level = spelledAs(settings.text([...path, day]), LEVELS);
    /** @param {InputEvent} event */
    const onChange = (event) => settings.set([...path, day], event.currentTarget.value || undefined);
    return html`
      <label key=${day}>
        ${nameOfDay(day)}
        <select data-day=${day} value=${level} onChange=${onChange}>
          <option value="">${t("None")}</option>
          <${Options} path=${path} choices=${levels} value=${level} />
        </select>
      </label>`;
  }

  return html`
    <div class="levels-by-day">${[...WEEKDAYS, ...others].map(row)}</div>
    <details>
      <summary>${t("A level for one date")}</summary>
      <${DateAdder} onAdd=${(/** @type {string} */ date) => settings.set([...path, date], levels[0])} />
    </details>`;
}

/** @param {FieldProps} props */
export function SizeField(props) {
  const offers = offersOf(props.settings.text([...props.path.slice(0, -1), "variant"]));
  const sizes = offers.length > 0 ? offers.map((offer) => String(offer.size)) : fieldAt(props.path)?.choices;
  const usual = String(offers.find((offer) => offer.isUsualSize)?.size ?? 9);
  const unset = comesFromPupil(props)
    ? t("Each pupil’s own")
    : t("Default: {value}", { value: nameOfChoice(props.path, usual) });
  return html`<${ChoiceField} ...${props} choices=${sizes} unset=${unset} />`;
}
