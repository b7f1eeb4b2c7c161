// Takes a class list, as a file or pasted, and says how it was read.

import { pathBeside } from "../book/paths.js";
import { call } from "../core/calls.js";
import { Dialog } from "../core/dialog.js";
import { count, t } from "../core/words.js";
import { GroupFrame } from "../form/frame.js";
import { DropZone } from "../uploads/dropzone.js";
import { html, useEffect, useState } from "../vendor.js";
import { ClassTable } from "./classtable.js";
import { useClassList } from "./useclasslist.js";

/** @typedef {import("../book/settings.js").Settings} Settings */

const NAMES_SHOWN = 3;

/** @param {string} file */
const isPasted = (file) => /^class(-\d+)?\.txt$/.test(file);

/**
 * What was said about another list's columns would misread this one.
 * @param {Settings} settings
 * @param {string | undefined} name Undefined removes the list.
 */
function takeList(settings, name) {
  settings.setTogether(() => {
    settings.set("editions.roster", name);
    settings.set("editions.name_column", undefined);
    settings.set("editions.encoding", undefined);
    if (name === undefined) settings.set("editions.groups", undefined);
  });
}

/** @param {{settings: Settings, onTaken: (name: string) => void, onClose: () => void}} props */
function PasteDialog({ settings, onTaken, onClose }) {
  const [text, setText] = useState("");
  const [failure, setFailure] = useState("");

  // A list that was pasted comes back, so that a name can be added or mended.
  useEffect(() => {
    const file = settings.text("editions.roster");
    if (!isPasted(file)) return;
    call("read", { book: pathBeside(settings.book.path, file) })
      .then((stored) => setText(stored.text), (error) => setFailure(error.message));
  }, []);

  async function take() {
    try {
      const stored = await call("upload", { book: settings.book.path, name: "class.txt" }, { body: new Blob([text]) });
      onTaken(stored.name);
    } catch (error) {
      setFailure(/** @type {Error} */ (error).message);
    }
  }

  return html`
    <${Dialog} title=${t("Paste the names")} closeLabel=${t("Cancel")} onClose=${onClose}>
      <label for="pasted">${t("Copy the cells in your spreadsheet and paste them here, or type a name on each line.")}
      </label>
      <textarea id="pasted" rows="12" dir="auto" wrap="off" spellcheck=${false} autofocus value=${text}
        onInput=${(/** @type {import("../form/frame.js").InputEvent} */ event) => setText(event.currentTarget.value)} />
      <div role="alert">${failure && html`<p class="problem error">${failure}</p>`}</div>
      <div class="actions">
        <button type="button" id="use-pasted" class="primary" disabled=${text.trim() === ""} onClick=${take}>
          ${t("Use these names")}
        </button>
      </div>
    <//>`;
}

/** @param {import("../form/frame.js").FieldProps} props */
export function ClassList({ settings, path }) {
  const [dialog, setDialog] = useState(/** @type {"" | "paste" | "table"} */ (""));
  const file = settings.text(path);
  const list = useClassList(settings);
  const names = list?.pupils.map((pupil) => pupil.name) ?? [];
  const isBuilt = settings.book.plan.value?.outline?.new === 0;
  const close = () => setDialog("");

  /** @param {string} name */
  function onTaken(name) {
    if (dialog === "paste" && isPasted(file)) settings.set(path, name);
    else takeList(settings, name);
    setDialog("table");
  }

  const actions = html`
    <button type="button" id="paste-class" onClick=${() => setDialog("paste")}>
      ${isPasted(file) ? t("Edit the names") : t("Paste the names")}
    </button>
    ${file && html`
      <button type="button" class="quiet" onClick=${() => takeList(settings, undefined)}>${t("Remove")}</button>`}`;

  return html`
    <${GroupFrame} settings=${settings} path=${path}>
      <${DropZone} book=${settings.book} label=${file ? t("Replace") : t("Choose a file")} actions=${actions}
        onUpload=${onTaken}>
        ${file
          ? html`<bdi class="file-name">${file}</bdi>`
          : html`<span class="hint">${t("Drop your school’s Excel or CSV file here, to put a name on each sheet.")}
            </span>`}
      <//>
      ${list && html`
        <p class="class-summary">
          <strong>${count(names.length, "{n} pupil", "{n} pupils")}</strong>
          <bdi>${names.slice(0, NAMES_SHOWN).join(", ")}${names.length > NAMES_SHOWN && "…"}</bdi>
        </p>
        <button type="button" id="check-class" class="add" onClick=${() => setDialog("table")}>
          ${isBuilt ? t("Check the list, or reprint a sheet") : t("Check the list")}
        </button>`}
      ${dialog === "paste" && html`<${PasteDialog} settings=${settings} onTaken=${onTaken} onClose=${close} />`}
      ${dialog === "table" && html`<${ClassTable} settings=${settings} list=${list} onClose=${close} />`}
    <//>`;
}
