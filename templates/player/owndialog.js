// The dialog in which readers enter a puzzle. Its grid and its text show the same one, and either can be changed.

import { cellName, digitsOf, withPlainDigits } from "./book.js";
import { element, range } from "./dom.js";
import { ownClashes, ownPuzzle } from "./own.js";
import { readOwnText } from "./owntext.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/** @type {Partial<Record<string, number>>} */
const OWN_STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -9, ArrowDown: 9 };

export class OwnDialog {
  constructor() {
    this.dialog = element("own-dialog", HTMLDialogElement);
    this.text = element("own-text", HTMLTextAreaElement);
    this.message = element("own-message", HTMLElement);
    this.inputs = range(81).map((cell) => this.newInput(cell));
    element("own-grid", HTMLElement).replaceChildren(...this.inputs);
    this.text.addEventListener("input", () => this.followText());
  }

  /**
   * @param {number} cell
   * @returns {HTMLInputElement}
   */
  newInput(cell) {
    const input = Object.assign(document.createElement("input"), { inputMode: "numeric", autocomplete: "off" });
    input.setAttribute("aria-label", cellName(cell, 9, "play.cell"));
    input.tabIndex = cell === 0 ? 0 : -1;
    input.addEventListener("focus", () => input.select());
    input.addEventListener("input", (event) => this.typeInto(cell, /** @type {InputEvent} */ (event)));
    input.addEventListener("paste", (event) => {
      const pasted = event.clipboardData?.getData("text") ?? "";
      if (pasted.length <= 1) return;
      event.preventDefault();
      this.text.value = pasted;
      this.followText();
    });
    input.addEventListener("keydown", (event) => {
      const step = event.key === "Backspace" && input.value === "" ? -1 : OWN_STEPS[event.key];
      if (!step) return;
      event.preventDefault();
      this.inputs[cell + step]?.focus();
    });
    return input;
  }

  /**
   * Any key but a digit leaves a blank. Either moves on, so that a puzzle can be typed row by row.
   * @param {number} cell
   * @param {InputEvent} event
   */
  typeInto(cell, event) {
    const input = this.inputs[cell];
    const typed = withPlainDigits(event.data ?? input.value).slice(-1);
    input.value = /[1-9]/.test(typed) ? typed : "";
    const givens = this.inputs.map(({ value }) => value || ".").join("");
    this.text.value = givens.replace(/.{9}(?!$)/g, "$&\n");
    this.message.textContent = "";
    this.markClashes(givens);
    if (typed !== "") this.inputs[cell + 1]?.focus();
  }

  followText() {
    const { draft, problem } = readOwnText(this.text.value);
    this.message.textContent = this.text.value.trim() === "" ? "" : problem;
    for (const [cell, input] of this.inputs.entries()) input.value = draft[cell].replace(".", "");
    this.markClashes(draft);
  }

  /** @param {string} givens */
  markClashes(givens) {
    const clashes = ownClashes(digitsOf(givens)).flat();
    for (const [cell, input] of this.inputs.entries()) input.setAttribute("aria-invalid", `${clashes.includes(cell)}`);
  }

  /** @returns {Puzzle | null} The puzzle, after which the dialog is closed and cleared; or null, and it says why. */
  take() {
    this.followText();
    const { givens, problem } = readOwnText(this.text.value);
    const puzzle = problem || ownPuzzle(givens);
    if (typeof puzzle === "string") {
      this.message.textContent = puzzle;
      return null;
    }
    this.text.value = "";
    this.followText();
    this.dialog.close();
    return puzzle;
  }
}
