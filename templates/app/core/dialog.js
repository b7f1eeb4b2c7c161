// A modal dialog, which is open for as long as it is rendered.

import { html, useId, useLayoutEffect, useRef } from "../vendor.js";
import { t } from "./words.js";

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

  // Closing it before it is removed gives the focus back to the button that opened it.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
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
