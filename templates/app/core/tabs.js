// A row of tabs and the panel of the chosen one, with the keys that a screen reader's user expects.

import { html } from "../vendor.js";

/**
 * @param {object} props
 * @param {string} props.id Of the panel; each tab's id begins with it.
 * @param {string} props.label
 * @param {{id: string, name: string}[]} props.tabs
 * @param {string} props.chosen
 * @param {(id: string) => void} props.onChoose
 * @param {unknown} props.children
 */
export function Tabs({ id, label, tabs, chosen, onChoose, children }) {
  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const at = tabs.findIndex((tab) => tab.id === chosen);
    const right = document.dir === "rtl" ? -1 : 1;
    const next = { ArrowRight: at + right, ArrowLeft: at - right, Home: 0, End: -1 }[event.key];
    if (next === undefined) return;
    event.preventDefault();
    const tab = tabs[(next + tabs.length) % tabs.length];
    onChoose(tab.id);
    document.getElementById(`${id}-${tab.id}`)?.focus();
  }

  return html`
    <div class="tabs" role="tablist" aria-label=${label} onKeyDown=${onKeyDown}>
      ${tabs.map((tab) => html`
        <button type="button" role="tab" key=${tab.id} id="${id}-${tab.id}" aria-controls=${id}
          aria-selected=${tab.id === chosen} tabindex=${tab.id === chosen ? 0 : -1} onClick=${() => onChoose(tab.id)}>
          ${tab.name}
        </button>`)}
    </div>
    <div class="panel" role="tabpanel" id=${id} aria-labelledby="${id}-${chosen}">${children}</div>`;
}
