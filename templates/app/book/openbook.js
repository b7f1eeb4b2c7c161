// A book that is being edited: its text, which is saved as it is typed, and the plan of what has been saved.

import { call } from "../core/calls.js";
import { signal } from "../vendor.js";

/** @typedef {(text: string) => string} Edit */

export class OpenBook {
  /** The spec as the user sees it. */
  text = signal("");

  plan = signal(/** @type {import("../core/calls.js").Plan | null} */ (null));

  /** Whether an edit is still to be saved or planned. */
  isBusy = signal(true);

  /** Why the book cannot be read or saved; empty if it can. */
  failure = signal("");

  isRead = signal(true);

  #version = "";
  #work = Promise.resolve();

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.#then(async () => {
      const stored = await call("read", { book: path });
      this.text.value = stored.text;
      this.#version = stored.version;
    });
  }

  /** @param {Edit} change */
  edit(change) {
    this.text.value = change(this.text.value);
    this.#then(async () => {
      const stored = await call("save", { book: this.path, text: this.text.value, base: this.#version });
      this.#version = stored.version;
    });
  }

  /** @param {string} text */
  type(text) {
    this.edit(() => text);
  }

  /** Plans the book again, as after a build. */
  refresh() {
    this.#then(async () => {});
  }

  /** @returns {Promise<void>} It resolves once every edit is saved and planned. */
  settled() {
    return this.#work;
  }

  /** Stops looking for changes from outside. */
  close() {}

  /** @param {() => Promise<void>} step */
  #then(step) {
    this.isBusy.value = true;
    this.#work = this.#work.then(step).then(async () => {
      this.plan.value = await call("plan", { book: this.path });
      this.failure.value = "";
    }).catch((error) => {
      this.failure.value = error.message;
    }).finally(() => {
      this.isBusy.value = false;
    });
  }
}
