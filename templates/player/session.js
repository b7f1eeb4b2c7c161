// The game that is open: its selection, its clock, its hints and its messages.

import { book, element, say } from "./book.js";
import { Game } from "./game.js";
import { recall, restore, savedPast, store } from "./saves.js";
import { View, make, range, symbolOf } from "./view.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/** @param {(Node | string)[]} parts */
export function tell(...parts) {
  element("message", HTMLElement).replaceChildren(...parts);
}

/**
 * @param {number} seconds
 * @returns {string}
 */
function clock(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

export class Session {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.game = new Game(puzzle);
    this.view = new View(this.game);
    const sound = restore(this.game);
    this.game.past = savedPast(puzzle.key);
    this.selected = Math.max(this.game.position.digits.indexOf(0), 0);
    this.hintStage = 0;
    /** @type {number[]} */
    this.wrong = [];
    /** @type {number[]} */
    this.look = [];
    /** When the clock was last read, or null while it stands still. @type {number | null} */
    this.since = null;

    const { section } = this.game;
    element("name", HTMLElement).textContent = puzzle.number
      ? say("play.number", { number: puzzle.number })
      : say("play.own.name");
    element("level", HTMLElement).textContent = [section.kind, book.levels[puzzle.level]].filter(Boolean).join(" · ");
    const dots = range(puzzle.level ? book.levels.length - 1 : 0).map((i) =>
      make("i", { class: i < puzzle.level ? "reached" : "" }),
    );
    element("meter", HTMLElement).replaceChildren(...dots);
    element("rules", HTMLElement).textContent = section.rules;
    this.announce(sound ? "" : say("play.stored.damaged"));
    this.tick();
    this.show();
  }

  /** Reads the clock, which runs only while the page is seen and the puzzle is open. */
  tick() {
    const now = performance.now();
    // A longer gap means that the device slept.
    if (this.since !== null) this.game.seconds += Math.min(now - this.since, 5000) / 1000;
    this.since = document.hidden || this.game.full() ? null : now;
    element("time", HTMLElement).textContent = clock(this.game.seconds);
  }

  save() {
    element("storage", HTMLElement).hidden = store(this.game);
  }

  /** Saves the time, unless the puzzle has only been looked at. */
  pause() {
    this.tick();
    if (this.game.past.length + this.game.future.length > 0 || recall(this.game.puzzle.key) !== null) this.save();
  }

  show() {
    const { game, selected, wrong, look } = this;
    const clashes = element("clashes", HTMLInputElement).checked ? game.clashes() : new Set();
    this.view.update({ selected, clashes, wrong, look });
    // A disabled button would drop the keyboard's focus.
    element("undo", HTMLElement).ariaDisabled = `${game.past.length === 0}`;
    element("redo", HTMLElement).ariaDisabled = `${game.future.length === 0}`;
  }

  /** @param {string} otherwise What to say unless the grid is complete. */
  announce(otherwise) {
    const { game } = this;
    if (!game.full()) tell(otherwise);
    else tell(game.position.shown ? say("play.shown") : say("play.solved", { time: clock(game.seconds) }));
  }

  /**
   * @param {(game: Game) => void} move
   * @param {string} [message]
   */
  play(move, message = "") {
    move(this.game);
    [this.hintStage, this.wrong, this.look] = [0, [], []];
    this.tick();
    this.announce(message);
    this.save();
    this.show();
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.show();
    this.view.cells[cell].focus();
  }

  /**
   * Moves the selection, over the gaps of a samurai.
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    const { width } = this.game.board;
    const onBoard = (/** @type {number} */ line) => line >= 0 && line < width;
    let [x, y] = [(this.selected % width) + across, Math.floor(this.selected / width) + down];
    while (onBoard(x) && onBoard(y) && this.game.givens[y * width + x] < 0) [x, y] = [x + across, y + down];
    this.select(onBoard(x) && onBoard(y) ? y * width + x : this.selected);
  }

  check() {
    this.wrong = this.game.mistakes();
    this.announce(this.wrong.length > 0 ? say("play.wrong", { count: this.wrong.length }) : say("play.right"));
    this.show();
  }

  /** Each call gives away a little more: where to look, what for, and then one cell. */
  hint() {
    const { game } = this;
    const [mistake] = game.mistakes();
    const hint = game.hint();
    if (mistake !== undefined) {
      [this.wrong, this.selected] = [[mistake], mistake];
      tell(say("play.mistake", { cell: game.cellName(mistake) }));
    } else if (hint) {
      const stages = [
        [hint.where],
        hint.how ? [` · ${hint.how}`] : [],
        [` · ${game.cellName(hint.cell)} = `, symbolOf(game, game.solution[hint.cell])],
      ];
      const told = stages.filter((stage) => stage.length > 0).slice(0, ++this.hintStage);
      this.look = hint.look;
      if (told.includes(stages[2])) this.selected = hint.cell;
      tell(...told.flat());
    }
    this.show();
  }
}
