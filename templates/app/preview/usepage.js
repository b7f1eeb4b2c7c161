// Has the core draw a page, and keeps the last picture on show until the next is there.

import { call } from "../core/calls.js";
import { addressOfSVG } from "../core/samples.js";
import { useEffect, useState } from "../vendor.js";

/** @typedef {import("../core/calls.js").Page} Page */
/** @typedef {Page & {address: string, id: string}} DrawnPage The id is that of its outline. */

// A browser has few connections to a server, and calls that wait for puzzles must not take them all.
let waiting = Promise.resolve();

/**
 * @param {{book: string, id: string, file: string, page: number}} args Without a file, it draws the climb.
 * @param {AbortSignal} signal
 * @param {(page: Page) => void} show It gets a draft first, if the page's puzzles are not made yet.
 */
async function draw(args, signal, show) {
  if (args.file !== "") {
    const page = await call("page", args, { signal });
    show(page);
    if (!page.isDraft) return;
  }
  const turn = waiting.then(async () => {
    signal.throwIfAborted();
    show(await call(args.file === "" ? "climb" : "page", { ...args, wait: true }, { signal }));
  });
  waiting = turn.catch(() => {});
  await turn;
}

/**
 * @param {import("../book/openbook.js").OpenBook} book
 * @param {string} id Of its outline.
 * @param {string} file Empty for the climb.
 * @param {number} page From 0.
 * @returns {DrawnPage | null}
 */
export function usePage(book, id, file, page) {
  const [drawn, setDrawn] = useState(/** @type {DrawnPage | null} */ (null));

  useEffect(() => {
    const stopper = new AbortController();
    const { signal } = stopper;

    /** @param {Page} result */
    function show(result) {
      if (signal.aborted) return;
      if (result.isStale) book.refresh();
      else setDrawn({ ...result, id, address: result.svg && addressOfSVG(result.svg) });
    }

    draw({ book: book.path, id, file, page }, signal, show).catch((error) => {
      if (!signal.aborted) book.failure.value = error.message;
    });
    return () => stopper.abort();
  }, [id, file, page]);

  useEffect(() => () => URL.revokeObjectURL(drawn?.address ?? ""), [drawn]);
  return drawn;
}
