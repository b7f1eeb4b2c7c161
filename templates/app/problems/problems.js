// Shows what is wrong with a book, at a field or as a list, with a button for the remedy where there is one.

import { fileName } from "../core/download.js";
import { t } from "../core/words.js";
import { html, useRef } from "../vendor.js";
import { placeOf, usePlace } from "./places.js";
import { actionsFor, textOf } from "./remedies.js";

/** @typedef {import("../core/calls.js").Problem} Problem */
/** @typedef {import("../book/settings.js").Settings} Settings */

/**
 * @param {Settings} settings
 * @param {string} specKey
 * @returns {Problem[]}
 */
export function problemsAt(settings, specKey) {
  return settings.faults.value.filter((problem) => placeOf(problem.key) === specKey.toLowerCase());
}

/**
 * The element is there even without problems, so that a field can be described by its id.
 * @param {{settings: Settings, specKey: string, id?: string}} props
 */
export function ProblemsAt({ settings, specKey, id }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  usePlace(specKey, element);
  return html`
    <div id=${id} ref=${element} class="problems-at">
      <${ProblemList} settings=${settings} problems=${problemsAt(settings, specKey)} />
    </div>`;
}

/**
 * @param {object} props
 * @param {Settings} props.settings
 * @param {Problem[]} props.problems
 * @param {(problem: Problem) => void} [props.onGoTo] Gives each problem of the spec a button with its line.
 * @param {() => void} [props.onAction] Called before a remedy is carried out.
 */
export function ProblemList({ settings, problems, onGoTo, onAction }) {
  if (problems.length === 0) return null;

  /**
   * @param {Event} event
   * @param {() => void} run
   */
  function act(event, run) {
    // The button goes with its problem, so the focus moves to the field.
    const field = /** @type {HTMLElement} */ (event.currentTarget).closest(".problems-at")?.parentElement;
    /** @type {HTMLElement | null | undefined} */ (field?.querySelector("input, select, textarea, button"))?.focus();
    onAction?.();
    run();
  }

  /** @param {Problem} problem */
  function item(problem) {
    const isInSpec = problem.file === settings.book.path;
    const place = problem.line > 0 && !isInSpec
      && t("{file}, line {line}:", { file: fileName(problem.file), line: problem.line });
    return html`
      <li class="problem ${problem.severity}">
        <p>${place} <bdi lang="en">${textOf(problem, !onGoTo)}</bdi></p>
        <div class="actions">
          ${actionsFor(settings, problem).map(({ label, run }) => html`
            <button type="button" class="remedy" onClick=${(/** @type {Event} */ event) => act(event, run)}>
              ${label}
            </button>`)}
          ${onGoTo && isInSpec && problem.line > 0 && html`
            <button type="button" onClick=${() => onGoTo(problem)}>
              ${t("Go to line {line}", { line: problem.line })}
            </button>`}
        </div>
      </li>`;
  }

  return html`<ul class="problems">${problems.map(item)}</ul>`;
}
