// Takes a file that is dropped or chosen, and puts it beside the book.

import { call } from "../core/calls.js";
import { t } from "../core/words.js";
import { html, useId, useRef, useState } from "../vendor.js";

/** @typedef {import("../book/openbook.js").OpenBook} OpenBook */

// A browser leaves the page for a file that is dropped beside a zone.
for (const type of /** @type {const} */ (["dragover", "drop"])) {
  window.addEventListener(type, (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    event.dataTransfer.dropEffect = "none";
  });
}

/**
 * A file dialog applies `accept` by itself, but a drop does not.
 * @param {File} file
 * @param {string[]} kinds Extensions such as ".png", or types such as "image/*".
 */
function isAccepted(file, kinds) {
  const name = file.name.toLowerCase();
  const fits = (/** @type {string} */ kind) => name.endsWith(kind) || file.type.startsWith(kind.replace("*", ""));
  return kinds.length === 0 || kinds.some(fits);
}

/**
 * @param {object} props
 * @param {OpenBook} props.book
 * @param {string} [props.id] Of the button that opens the file dialog.
 * @param {string} [props.accept] As an input has it.
 * @param {string} props.label Of that button.
 * @param {(name: string) => void} props.onUpload
 * @param {unknown} [props.children] They stand before the button.
 * @param {unknown} [props.actions] They stand after it.
 */
export function DropZone({ book, id, accept = "", label, onUpload, children, actions }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const actionId = useId(); // A label of the field would hide what the button does.
  const [state, setState] = useState(/** @type {"" | "over" | "busy"} */ (""));
  const [failure, setFailure] = useState("");

  /** @param {File[]} files */
  async function take(files) {
    const kinds = accept.toLowerCase().split(/[, ]+/).filter(Boolean);
    const [file] = files;
    setState("");
    if (!file) return;
    if (files.length > 1) return setFailure(t("Drop one file at a time."));
    if (!isAccepted(file, kinds)) {
      return setFailure(t("{name} cannot be used here. Choose one of: {kinds}", {
        name: file.name, kinds: kinds.join(", "),
      }));
    }
    setFailure("");
    setState("busy");
    try {
      // Reading it first gives a true reason for a folder, or for a file that has gone.
      const body = new Blob([await file.arrayBuffer()]);
      const stored = await call("upload", { book: book.path, name: file.name }, { body });
      onUpload(stored.name);
    } catch (error) {
      setFailure(t("{name} could not be added: {reason}", {
        name: file.name, reason: /** @type {Error} */ (error).message,
      }));
    }
    setState("");
  }

  /** @param {DragEvent} event */
  function onDrag(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") take([...event.dataTransfer.files]);
    else setState("over");
  }

  function onChosen() {
    if (!input.current) return;
    take([...input.current.files ?? []]);
    input.current.value = ""; // The same file may be chosen again, once it is mended.
  }

  return html`
    <div class="dropzone ${state}" aria-busy=${state === "busy"}
      onDragOver=${onDrag} onDrop=${onDrag} onDragLeave=${() => setState("")}>
      ${children}
      <span class="dropzone-actions">
        <button type="button" id=${id} aria-describedby=${actionId} onClick=${() => input.current?.click()}>
          <span id=${actionId}>${label}</span>
        </button>
        ${actions}
      </span>
      <input type="file" hidden ref=${input} accept=${accept} onChange=${onChosen} />
    </div>
    <div role="alert">${failure && html`<p class="problem error">${failure}</p>`}</div>`;
}
