// Runs one build at a time. builddialog.js shows how it goes.

import { call } from "../core/calls.js";
import { signal } from "../vendor.js";

/** @typedef {import("../book/openbook.js").OpenBook} OpenBook */
/** @typedef {import("../core/calls.js").BuildChoices} BuildChoices */
/** @typedef {import("../core/calls.js").Built} Built */

/**
 * @typedef {object} Job
 * @property {OpenBook} book
 * @property {BuildChoices} choices
 * @property {AbortController} stopper
 * @property {Built | null} built Null while it runs.
 */

/** The build that runs, or whose result is shown. */
export const job = signal(/** @type {Job | null} */ (null));

/**
 * @param {unknown} error
 * @returns {import("../core/calls.js").Problem}
 */
function problemOf(error) {
  const message = error instanceof Error ? error.message : String(error);
  return { severity: "error", key: "", file: "", line: 0, column: 0, message, remedy: "", fixes: [] };
}

/**
 * @param {OpenBook} book
 * @param {BuildChoices} [choices]
 * @returns {Promise<Built | null>} Null if it was cancelled, or if another build runs.
 */
export async function runBuild(book, choices = {}) {
  if (job.value && !job.value.built) return null;
  const stopper = new AbortController();
  job.value = { book, choices, stopper, built: null };
  const built = await build(book, choices, stopper.signal);
  book.refresh();
  if (stopper.signal.aborted) return null;
  job.value = { book, choices, stopper, built };
  return built;
}

/**
 * @param {OpenBook} book
 * @param {BuildChoices} choices
 * @param {AbortSignal} signal
 * @returns {Promise<Built>}
 */
async function build(book, choices, signal) {
  try {
    await book.settled();
    signal.throwIfAborted();
    // What is stored is then not what the user sees.
    if (book.failure.value) throw new Error(book.failure.value);
    return await call("build", { book: book.path, ...choices }, { signal });
  } catch (error) {
    return { isBuilt: false, problems: [problemOf(error)], outputs: [] };
  }
}

/** Cancels the build, or puts its result away. */
export function closeJob() {
  job.value?.stopper.abort();
  job.value = null;
}
