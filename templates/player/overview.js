// The dialog that shows all puzzles by section, and how far each has come.

import { book, say, withPlainDigits } from "./book.js";
import { element, make } from "./dom.js";
import { ownKeys, ownPuzzleWithKey } from "./own.js";
import { stateOf } from "./saves.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/** The phrase for each state of a puzzle. */
const STATE_PHRASES = { new: "play.new.state", begun: "play.begun", solved: "play.done", answered: "play.answered" };

export class Overview {
  /** @param {(puzzle: Puzzle) => void} choose */
  constructor(choose) {
    this.dialog = element("overview", HTMLDialogElement);
    this.number = element("number", HTMLInputElement);
    this.message = element("overview-message", HTMLElement);
    this.choose = choose;
    /** The puzzle that is open. */
    this.current = book.puzzles[0];

    const legend = Object.entries(STATE_PHRASES).map(([state, phrase]) =>
      make("span", {}, make("i", { class: state }), say(phrase)),
    );
    element("legend", HTMLElement).replaceChildren(...legend);
    this.number.addEventListener("input", () => {
      this.refresh();
      this.message.textContent = this.dialog.querySelector(".numbers") ? "" : say("play.no.number");
    });
    this.dialog.addEventListener("keydown", ({ key }) => {
      if (/^\p{Nd}$/u.test(key)) this.number.focus();
    });
    element("go", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      this.goToNumber();
    });
  }

  /**
   * @param {Puzzle} current
   * @param {string} [message]
   */
  open(current, message = "") {
    this.current = current;
    this.number.value = "";
    if (!this.dialog.open) this.dialog.showModal();
    this.refresh();
    this.message.textContent = message;
    this.dialog.querySelector("[aria-current=true]")?.scrollIntoView({ block: "center" });
  }

  /** @returns {string} The digits that the reader has typed. */
  typedNumber() {
    return withPlainDigits(this.number.value).replace(/\D/g, "").replace(/^0+/, "");
  }

  /** Where each edition has a puzzle with the number, the one in the open edition is meant. */
  goToNumber() {
    const editionOf = (/** @type {Puzzle} */ puzzle) => book.sections[puzzle.section].edition;
    const numbered = book.puzzles.filter((puzzle) => `${puzzle.number}` === this.typedNumber());
    const meant = numbered.find((puzzle) => editionOf(puzzle) === editionOf(this.current)) ?? numbered[0];
    if (meant) this.pick(meant);
    else this.message.textContent = say("play.no.number");
  }

  /** @param {Puzzle} puzzle */
  pick(puzzle) {
    this.dialog.close();
    this.choose(puzzle);
  }

  /** Reads the games afresh, and shows the puzzles whose numbers start with what was typed. */
  refresh() {
    if (!this.dialog.open) return;
    const typed = this.typedNumber();
    const lists = book.sections.map(() => make("div", { class: "numbers" }));
    for (const puzzle of book.puzzles.filter(({ number }) => `${number}`.startsWith(typed))) {
      lists[puzzle.section].append(this.button(puzzle, puzzle.number, say("play.number", { number: puzzle.number })));
    }
    const own = typed ? [] : ownKeys().flatMap((key) => ownPuzzleWithKey(key) ?? []);
    for (const [i, puzzle] of own.filter(({ number }) => number === 0).entries()) {
      lists[0].append(this.button(puzzle, i + 1, `${say("play.own.name")} ${i + 1}`));
    }
    const sections = book.sections.flatMap(({ edition, title }, i) => {
      const heading = make("h3", {}, [edition, title].filter(Boolean).join(" · "));
      return lists[i].hasChildNodes() ? [make("section", {}, heading, lists[i])] : [];
    });
    element("sections", HTMLElement).replaceChildren(...sections);
  }

  /**
   * @param {Puzzle} puzzle
   * @param {number} label
   * @param {string} name What a screen reader calls it.
   * @returns {Element}
   */
  button(puzzle, label, name) {
    const state = stateOf(puzzle);
    const attributes = {
      class: state,
      "aria-label": `${name}, ${say(STATE_PHRASES[state])}`,
      "aria-current": `${puzzle.key === this.current.key}`,
    };
    const button = make("button", attributes, `${label}`);
    button.addEventListener("click", () => this.pick(puzzle));
    return button;
  }
}
