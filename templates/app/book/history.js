// Remembers a book's edits, so that they can be taken back.

import { computed, signal } from "../vendor.js";

/** @typedef {{from: string, to: string}} Step The text as an edit left it, and the text to go to. */

const MOST_STEPS = 200;
const TYPING_PAUSE = 1500; // milliseconds

/** @param {EventTarget | null} element */
export function isTextField(element) {
  const others = "[type=checkbox], [type=radio], [type=range], [type=color], [type=file], [type=button]";
  return element instanceof Element && element.matches(`textarea, input:not(${others})`);
}

export class History {
  #back = signal(/** @type {Step[]} */ ([]));
  #forward = signal(/** @type {Step[]} */ ([]));
  #last = { field: /** @type {Element | null} */ (null), time: 0 };

  canUndo = computed(() => this.#back.value.length > 0);
  canRedo = computed(() => this.#forward.value.length > 0);

  /**
   * A run of typing in one field is one step.
   * @param {string} before
   * @param {string} after
   */
  record(before, after) {
    const steps = this.#back.peek().slice(-MOST_STEPS);
    const field = document.activeElement;
    const isTyping = isTextField(field) && field === this.#last.field && Date.now() - this.#last.time < TYPING_PAUSE;
    const joined = isTyping && steps.at(-1)?.from === before ? steps.pop() : undefined;
    this.#back.value = [...steps, { from: after, to: joined?.to ?? before }];
    this.#forward.value = [];
    this.#last = { field, time: Date.now() };
  }

  /** @param {() => void} edits All that they record becomes one step. */
  join(edits) {
    const before = this.#back.peek();
    this.#last.field = null;
    edits();
    const added = this.#back.peek().filter((step) => !before.includes(step));
    if (added.length > 1) this.#back.value = [...before, { from: added[added.length - 1].from, to: added[0].to }];
  }

  /**
   * @param {"undo" | "redo"} way
   * @returns {Step | undefined}
   */
  take(way) {
    const [source, other] = way === "undo" ? [this.#back, this.#forward] : [this.#forward, this.#back];
    const step = source.peek().at(-1);
    if (!step) return undefined;
    source.value = source.peek().slice(0, -1);
    other.value = [...other.peek(), { from: step.to, to: step.from }];
    this.#last.field = null;
    return step;
  }

  clear() {
    this.#back.value = [];
    this.#forward.value = [];
  }
}
