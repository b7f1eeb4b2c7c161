// Sends calls to the core in a worker, where the app is served as static files.

import { t } from "./words.js";

/** @typedef {import("../web/worker.js").Order} Order */
/** @typedef {import("../web/worker.js").Report} Report */

// The core has the same limit, but a far larger file would not fit into its memory to be refused there.
const MOST_MEGABYTES = 200;

/** @type {Map<number, {resolve: (result: unknown) => void, reject: (error: unknown) => void}>} By their numbers. */
const unanswered = new Map();
let lastNumber = 0;

/** @type {Worker | null} After a failure there is none, until the next call starts another. */
let worker = null;

/** @type {import("./calls.js").Send} */
export async function send(name, args, { body, signal }) {
  if (body && body.size > MOST_MEGABYTES * 1_000_000) {
    throw new Error(t("That is more than the {n} MB that the app takes at once.", { n: MOST_MEGABYTES }));
  }
  const bytes = new Uint8Array(body ? await body.arrayBuffer() : new ArrayBuffer(0));
  signal?.throwIfAborted();
  worker ??= startWorker();
  lastNumber += 1;
  const number = lastNumber;
  const cancel = () => {
    tell({ kind: "cancel", number });
    unanswered.get(number)?.reject(signal?.reason);
  };
  signal?.addEventListener("abort", cancel);
  try {
    return await new Promise((resolve, reject) => {
      unanswered.set(number, { resolve, reject });
      tell({ kind: "start", number, name, args: JSON.stringify(args), body: bytes }, [bytes.buffer]);
    });
  } finally {
    unanswered.delete(number);
    signal?.removeEventListener("abort", cancel);
    if (["create", "unpack", "build"].includes(name)) askToKeepBooks();
  }
}

/**
 * @param {Order} order
 * @param {Transferable[]} [moved]
 */
function tell(order, moved = []) {
  worker?.postMessage(order, moved);
}

/** @returns {Worker} */
function startWorker() {
  const started = new Worker(new URL("../web/worker.js", import.meta.url), { type: "module" });
  let isReady = false;

  const giveUp = () => {
    started.terminate();
    if (worker !== started) return;
    worker = null;
    const message = isReady
      ? t("sudokubook has stopped unexpectedly. What was saved is safe. Reload the page to go on.")
      : t("sudokubook could not be loaded. Check the connection and reload the page, or try a newer browser.");
    for (const { reject } of unanswered.values()) reject(new Error(message));
  };

  started.addEventListener("error", giveUp);
  started.addEventListener("message", (/** @type {MessageEvent<Report>} */ { data: report }) => {
    switch (report.kind) {
      case "ready":
        isReady = true;
        return prepareForOffline();
      case "reply":
        return unanswered.get(report.number)?.resolve(report.result);
      case "fail":
        return unanswered.get(report.number)?.reject(new Error(report.message));
      case "fetched":
        return keepForOffline(report.address);
      case "stopped":
        return giveUp();
    }
  });
  return started;
}

/** This waits for the core, so that the first pages do not share the connection with all the other files. */
function prepareForOffline() {
  // Without https, or in some private windows, there are no service workers. The app then needs the network.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

/** @param {string} address Of a font, which may have been fetched before there was a service worker to see it. */
function keepForOffline(address) {
  navigator.serviceWorker?.ready.then((registration) => registration.active?.postMessage(address));
}

let hasAskedToKeep = false;

/** A browser may else clear its storage when room is short. Some ask the user, so this waits for a book to keep. */
function askToKeepBooks() {
  if (hasAskedToKeep) return;
  hasAskedToKeep = true;
  navigator.storage?.persist?.().catch(() => {});
}
