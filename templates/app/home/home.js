// The first screen.

import { call } from "../core/calls.js";
import { addressOf } from "../core/routes.js";
import { html } from "../vendor.js";

/** @param {string} starter */
async function start(starter) {
  location.hash = addressOf((await call("create", { starter })).book);
}

export function Home() {
  return ["booklet", "paperback", "large-print", "kids", "newspaper", "worksheets"].map((name) => html`
    <button data-starter=${name} onClick=${() => start(name)}>${name}</button>`);
}
