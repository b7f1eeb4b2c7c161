// A modal dialog, which is open for as long as it is rendered.

import { html, useId, useLayoutEffect, useRef } from "../vendor.js";
import { t } from "./words.js";

/** @type {HTMLElement | undefined} It gets the focus back, even where one dialog has led to another. */
let opener;

/**
 * @param {object} props
 * @param {string} props.title
 * @param {() => void} props.onClose
 * @param {string} [props.closeLabel]
 * @param {string} [props.kind] A class for its look.
 * @param {unknown} props.children
 */
export function Dialog({ title, onClose, closeLabel = t("Close"), kind = "", children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const titleID = useId();

  useLayoutEffect(() => {
    const element = dialog.current;
    const focused = document.activeElement;
    if (focused instanceof HTMLElement && !focused.closest("dialog")) opener = focused;
    element?.showModal();
    return () => {
      element?.close();
      if (!document.querySelector("dialog[open]")) opener?.focus({ preventScroll: true });
    };
  }, []);

  return html`
    <dialog class="dialog ${kind}" ref=${dialog} aria-labelledby=${titleID} onCancel=${onClose}>
      <div class="dialog-head">
        <h2 id=${titleID} aria-live="polite">${title}</h2>
        <button type="button" class="quiet" onClick=${onClose}>${closeLabel}</button>
      </div>
      ${children}
    </dialog>`;
}
