// Shows a book's spec as text, which can be edited, with its problems by line.

import { t } from "../core/words.js";
import { ProblemList } from "../problems/problems.js";
import { html, useRef } from "../vendor.js";

/** @typedef {import("../core/calls.js").Problem} Problem */

/**
 * @param {HTMLTextAreaElement} area
 * @param {number} line From 1.
 */
function selectLine(area, line) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1] ?? "").length);
  area.scrollTop = area.scrollHeight * (line - 1) / lines.length - area.clientHeight / 2;
  area.scrollIntoView({ block: "nearest" });
}

/** @param {{settings: import("./settings.js").Settings}} props */
export function YamlEditor({ settings }) {
  const { book } = settings;
  const area = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  const numbers = useRef(/** @type {HTMLElement | null} */ (null));
  const text = book.text.value;
  const problems = book.plan.value?.problems ?? [];
  const faults = settings.faults.value.filter((problem) => problem.file === book.path);
  const markedLines = new Set(faults.map((problem) => problem.line));

  function onInput() {
    // A textarea knows one kind of line end, and a file from Windows keeps its own.
    const typed = area.current?.value ?? "";
    book.type(text.includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed);
  }

  return html`
    <div class="yaml-editor">
      <label for="yaml" class="hint">
        ${t("This text, in a format called YAML, holds all your choices; a change here changes the form too.")}
      </label>
      <div class="yaml-text" dir="ltr">
        <div class="yaml-numbers" aria-hidden="true">
          <div ref=${numbers}>
            ${text.split("\n").map((_, i) => html`<div class=${markedLines.has(i + 1) && "marked"}>${i + 1}</div>`)}
          </div>
        </div>
        <textarea id="yaml" ref=${area} value=${text.replaceAll("\r\n", "\n")} wrap="off" spellcheck=${false}
          autocapitalize="off" autocomplete="off" readOnly=${!book.isRead.value} onInput=${onInput}
          onScroll=${() => numbers.current?.style.setProperty("translate", `0 ${-(area.current?.scrollTop ?? 0)}px`)} />
      </div>
      <div aria-live="polite">
        <${ProblemList} settings=${settings} problems=${problems}
          onGoTo=${(/** @type {Problem} */ problem) => area.current && selectLine(area.current, problem.line)} />
      </div>
    </div>`;
}
