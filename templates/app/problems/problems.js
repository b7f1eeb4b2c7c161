// Shows what is wrong with a book, at a field or as a list, with a button for the remedy where there is one.

import { t } from "../core/words.js";
import { html } from "../vendor.js";

/** @typedef {import("../core/calls.js").Problem} Problem */
/** @typedef {import("../book/openbook.js").OpenBook} OpenBook */

/**
 * @param {OpenBook} book
 * @param {string} specKey
 * @returns {Problem[]} Those of exactly this key.
 */
export function problemsAt(book, specKey) {
  return (book.plan.value?.problems ?? []).filter((problem) => problem.key === specKey);
}

/**
 * The element is there even without problems, so that a field can be described by its id.
 * @param {{book: OpenBook, specKey: string, id?: string}} props
 */
export function ProblemsAt({ book, specKey, id }) {
  return html`
    <div id=${id} class="problems-at" aria-live="polite">
      <${ProblemList} book=${book} problems=${problemsAt(book, specKey)} />
    </div>`;
}

/** @param {{book: OpenBook, problems: Problem[], onGoTo?: (problem: Problem) => void}} props */
export function ProblemList({ problems, onGoTo }) {
  if (problems.length === 0) return null;
  return html`
    <ul class="problems">
      ${problems.map((problem) => html`
        <li class="problem ${problem.severity}">
          ${problem.message} ${problem.remedy}
          ${onGoTo && html`<button type="button" onClick=${() => onGoTo(problem)}>${t("Show me")}</button>`}
        </li>`)}
    </ul>`;
}
