// A field whose value is a file beside the book: a logo, art, a font, a text or puzzles.

import { pathBeside } from "../book/paths.js";
import { call } from "../core/calls.js";
import { t } from "../core/words.js";
import { html, useEffect, useState } from "../vendor.js";
import { DropZone } from "./dropzone.js";

/** @typedef {import("../book/openbook.js").OpenBook} OpenBook */

/** @type {Record<string, string>} */
const PICTURE_TYPES = { png: "image/png", jpg: "image/jpeg", jpeg: "image/jpeg", svg: "image/svg+xml" };

/** @param {{path: string}} props Any other file than a picture shows nothing. */
function Thumbnail({ path }) {
  const [address, setAddress] = useState("");
  useEffect(() => {
    const type = PICTURE_TYPES[path.toLowerCase().split(".").pop() ?? ""];
    if (!type) return undefined;
    // The plan tells of a file that cannot be read.
    const made = call("file", { file: path }).then((data) => URL.createObjectURL(new Blob([data], { type })), () => "");
    made.then(setAddress);
    return () => made.then(URL.revokeObjectURL);
  }, [path]);
  return address && html`<img class="thumbnail" src=${address} alt="" onError=${() => setAddress("")} />`;
}

/**
 * @param {object} props
 * @param {OpenBook} props.book
 * @param {string} [props.id] Of its button.
 * @param {string} [props.value] The file's name, as the spec has it.
 * @param {string} [props.accept] Such as ".png,.jpg".
 * @param {(name: string | undefined) => void} props.onChange It gets undefined when the file is removed.
 */
export function FileField({ book, id, value, accept, onChange }) {
  /** @param {Event} event */
  function remove(event) {
    const button = /** @type {HTMLElement} */ (event.currentTarget);
    button.parentElement?.querySelector("button")?.focus();
    onChange(undefined);
  }

  const actions = value && html`<button type="button" class="quiet" onClick=${remove}>${t("Remove")}</button>`;
  return html`
    <${DropZone} book=${book} id=${id} accept=${accept} onUpload=${onChange} actions=${actions}
      label=${value ? t("Replace") : t("Choose a file")}>
      ${value && html`<${Thumbnail} key=${value} path=${pathBeside(book.path, value)} />`}
      ${value ? html`<bdi class="file-name">${value}</bdi>` : html`<span class="hint">${t("Drop a file here")}</span>`}
    <//>`;
}
