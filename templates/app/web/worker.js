// Runs the core, which is cmd/internal/app/wasm, for one tab. core/web.js is at the other end of its messages.
// cmd/internal/website puts the core and Go's wasm_exec.js beside this file.

import { change, list, lock, read } from "./database.js";

/**
 * @typedef {{kind: "start", number: number, name: string, args: string, body: Uint8Array}
 *   | {kind: "cancel", number: number}} Order
 * @typedef {{kind: "ready" | "stopped"}
 *   | {kind: "reply", number: number, result: unknown}
 *   | {kind: "fail", number: number, message: string}
 *   | {kind: "fetched", address: string}} Report
 */

/**
 * @typedef {object} Core
 * @property {(number: number, name: string, args: string, body: Uint8Array) => void} start
 * @property {(number: number) => void} cancel
 */

/** @param {Report} message */
function report(message) {
  postMessage(message);
}

/**
 * @param {string} path From the folder of the site.
 * @returns {Promise<Response>}
 */
async function fetchFile(path) {
  const response = await fetch(addressOf(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

/**
 * @param {string} path
 * @returns {string} Hosts unpack or relabel a file that ends in .gz, so the site has it as .bin.
 */
function addressOf(path) {
  return new URL(`../${path.replace(/\.gz$/, ".bin")}`, import.meta.url).href;
}

/** @returns {Promise<void>} It settles after the messages that are waiting. A timer would add 4 ms to each pause. */
function pause() {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

/** What the core calls, apart from ready. */
const host = {
  list,
  read,
  change,
  lock,
  pause,

  /** @param {string} path */
  async fetchFont(path) {
    const response = await fetchFile(path);
    const file = new Uint8Array(await response.arrayBuffer());
    report({ kind: "fetched", address: addressOf(path) });
    return file;
  },

  /**
   * @param {number} number
   * @param {boolean} isJSON
   * @param {Uint8Array<ArrayBuffer>} data
   */
  reply(number, isJSON, data) {
    report({ kind: "reply", number, result: isJSON ? JSON.parse(new TextDecoder().decode(data)) : new Blob([data]) });
  },

  /**
   * @param {number} number
   * @param {string} message
   */
  fail(number, message) {
    report({ kind: "fail", number, message });
  },
};

/** @returns {Promise<Core>} */
async function startCore() {
  const [packed] = await Promise.all([fetchFile("web/core.wasm.gz"), import(addressOf("web/wasm_exec.js"))]);
  const unpacked = packed.body?.pipeThrough(new DecompressionStream("gzip"));
  const wasm = new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  const go = new (Reflect.get(globalThis, "Go"))();
  const { instance } = await WebAssembly.instantiateStreaming(wasm, go.importObject);
  return new Promise((resolve) => {
    /** @type {(start: Core["start"], cancel: Core["cancel"]) => void} */
    const ready = (start, cancel) => resolve({ start, cancel });
    Object.assign(globalThis, { sudokubookHost: { ...host, ready } });
    go.run(instance).then(() => report({ kind: "stopped" })); // It ends only by a panic.
  });
}

// Whatever is thrown through the core leaves it in no state to go on. The browser shows the reason on its console.
addEventListener("unhandledrejection", () => report({ kind: "stopped" }));

const core = startCore();
core.then(() => report({ kind: "ready" }));

addEventListener("message", async (/** @type {MessageEvent<Order>} */ { data: order }) => {
  const { start, cancel } = await core;
  if (order.kind === "start") start(order.number, order.name, order.args, order.body);
  else cancel(order.number);
});
