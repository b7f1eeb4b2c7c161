// The field for a list of weekdays and dates.

import { nameOfDay, weekdayName, WEEKDAYS } from "../core/dates.js";
import { t } from "../core/words.js";
import { html, useRef } from "../vendor.js";
import { setInList, spelledAs } from "./chosen.js";
import { GroupFrame } from "./frame.js";

/** @param {{onAdd: (date: string) => void}} props A date counts only once it is added, as it is typed in parts. */
export function DateAdder({ onAdd }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));

  function add() {
    if (!input.current?.value) return input.current?.focus();
    onAdd(input.current.value);
    input.current.value = "";
  }

  return html`
    <div class="actions">
      <input type="date" ref=${input} aria-label=${t("A date to add")} />
      <button type="button" onClick=${add}>${t("Add this date")}</button>
    </div>`;
}

/** @param {import("./frame.js").FieldProps} props */
export function DaysField(props) {
  const days = props.settings.list(props.path).map((day) => spelledAs(String(day), WEEKDAYS));
  const others = days.filter((day) => !WEEKDAYS.includes(day));
  return html`
    <${GroupFrame} ...${props}>
      <div class="weekdays">
        ${WEEKDAYS.map((day) => html`
          <label>
            <input type="checkbox" value=${day} checked=${days.includes(day)}
              onChange=${() => setInList(props, day, !days.includes(day))} />
            ${weekdayName(day, "short")}
          </label>`)}
      </div>
      <div class="actions" hidden=${others.length === 0}>
        ${others.map((day) => html`
          <button type="button" class="chip" aria-label=${t("Remove {name}", { name: nameOfDay(day) })}
            onClick=${() => setInList(props, day, false)}>${nameOfDay(day)} ×</button>`)}
      </div>
      <${DateAdder} onAdd=${(/** @type {string} */ date) => setInList(props, date, true)} />
    <//>`;
}
