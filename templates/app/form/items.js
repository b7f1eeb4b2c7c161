// What the lists of sets, parts and files share: a frame for each item, with buttons that move and remove it.

import { catalog } from "../core/catalog.js";
import { t } from "../core/words.js";
import { ProblemsAt } from "../problems/problems.js";
import { html } from "../vendor.js";

/** @typedef {import("./frame.js").FieldProps} FieldProps */

/**
 * @param {string} item Such as "puzzles.*".
 * @param {string[]} first Those to list first, in this order.
 * @returns {string[]} The names of all its keys.
 */
export function namesIn(item, first) {
  const inside = catalog().fields.filter((field) => field.key.startsWith(`${item}.`));
  return [...new Set([...first, ...inside.map((field) => field.key.slice(item.length + 1))])];
}

/**
 * An item is rendered by its place, so after a change the focus must be sent to where the user now is.
 * @param {string} key Of an item or a list.
 * @param {string} selector Of a control in it.
 */
export function focusSoon(key, selector) {
  requestAnimationFrame(() => {
    const around = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
    const control = around?.querySelector(`${selector}:enabled`) ?? around?.querySelector("button:enabled");
    /** @type {HTMLElement | null | undefined} */ (control)?.focus();
  });
}

/**
 * @param {object} props
 * @param {FieldProps["settings"]} props.settings
 * @param {string} props.list Its key.
 * @param {unknown[]} props.items All of them.
 * @param {number} props.at
 * @param {string} props.name What to call this one.
 * @param {unknown} [props.children]
 */
export function Item({ settings, list, items, at, name, children }) {
  const others = items.filter((_, place) => place !== at);

  /** @param {number} step */
  function move(step) {
    settings.set(list, [...others.slice(0, at + step), items[at], ...others.slice(at + step)]);
    focusSoon(`${list}.${at + step}`, step < 0 ? ".earlier" : ".later");
  }

  function remove() {
    settings.set(list, others);
    focusSoon(list, ".add");
  }

  return html`
    <div class="item" role="group" aria-label=${name} data-key="${list}.${at}">
      <div class="item-head">
        <strong>${name}</strong>
        <span hidden=${items.length === 1}>
          <button type="button" class="icon earlier" aria-label=${t("Move up")} title=${t("Move up")}
            disabled=${at === 0} onClick=${() => move(-1)}>↑</button>
          <button type="button" class="icon later" aria-label=${t("Move down")} title=${t("Move down")}
            disabled=${at === items.length - 1} onClick=${() => move(1)}>↓</button>
          <button type="button" class="icon remove" aria-label=${t("Remove {name}", { name })} title=${t("Remove")}
            onClick=${remove}>×</button>
        </span>
      </div>
      <${ProblemsAt} settings=${settings} specKey="${list}.${at}" />
      ${children}
    </div>`;
}
