// The game that is open: its caption, its selection, its hints and its messages.

import { book, cellName, say } from "./book.js";
import { element, make, tell } from "./dom.js";
import { hintStages } from "./explain.js";
import { Game } from "./game.js";
import { Keeper } from "./keeper.js";
import { isAllStored } from "./storage.js";
import { View } from "./view.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

/**
 * @param {number} seconds
 * @returns {string}
 */
function clockText(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ part) => String(part).padStart(2, "0");
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(rest)}` : `${minutes}:${padded(rest)}`;
}

/** @param {Game} game */
function showCaption({ puzzle, section, isSecret }) {
  const { number, level } = puzzle;
  element("name", HTMLElement).textContent = number ? say("play.number", { number }) : say("play.own.name");
  const labels = [section.edition, section.kind, book.levels[level]];
  element("level", HTMLElement).textContent = labels.filter(Boolean).join(" · ");
  const steps = (level ? book.scale : []).map((step) => make("i", { class: step <= level ? "reached" : "" }));
  const meter = element("meter", HTMLElement);
  meter.className = book.mark;
  meter.replaceChildren(...steps);
  element("rules", HTMLElement).textContent = section.rules;
  for (const id of ["hint", "check", "answer"]) element(id, HTMLElement).hidden = isSecret;
}

export class Session {
  /**
   * @param {Puzzle} puzzle
   * @param {import("./zoom.js").Zoom} zoom
   */
  constructor(puzzle, zoom) {
    this.game = new Game(puzzle);
    this.keeper = new Keeper(this.game);
    this.view = new View(this.game);
    this.zoom = zoom;
    const { digits } = this.game.progress;
    this.selected = Math.max(digits.indexOf(0), 0);
    /** The stages of a hint that are still to be told, or null if none is under way. */
    this.stages = /** @type {import("./explain.js").HintStage[] | null} */ (null);
    /** @type {import("./view.js").Overlay} */
    this.overlay = {};

    showCaption(this.game);
    this.announce(this.keeper.isDamaged ? say("play.stored.damaged") : "");
    this.keeper.tick();
    this.show();
    zoom.start(this.view.drawing.span, this.view.markShare);
    this.reveal([this.selected]);
  }

  /** Reads the clock, and takes up any moves that were made in another tab. */
  catchUp() {
    this.keeper.tick();
    if (!this.keeper.catchUp()) return;
    this.clearOverlay();
    this.announce("");
  }

  tick() {
    this.keeper.tick();
    if (this.keeper.isDue()) this.save();
    else this.showTime();
  }

  /** Stores the time, and shows the game as it is stored. */
  save() {
    this.catchUp();
    this.keeper.saveTime();
    this.show();
  }

  showTime() {
    element("time", HTMLElement).textContent = clockText(this.game.progress.seconds);
  }

  show() {
    const { game } = this;
    const clashes = element("clashes", HTMLInputElement).checked ? game.clashes() : { cells: [], constraints: [] };
    this.view.update(this.selected, clashes, this.overlay);
    this.showTime();
    // A disabled button would drop the keyboard's focus.
    element("undo", HTMLElement).setAttribute("aria-disabled", `${game.progress.past.length === 0}`);
    element("redo", HTMLElement).setAttribute("aria-disabled", `${game.progress.future.length === 0}`);
    element("storage", HTMLElement).hidden = isAllStored();
  }

  clearOverlay() {
    this.stages = null;
    this.overlay = {};
  }

  /** @param {string} message It is said unless the grid is finished. Without one, a full grid is said to be wrong. */
  announce(message) {
    const { digits, shown, seconds } = this.game.progress;
    if (this.game.isFinished()) tell(shown ? say("play.shown") : say("play.solved", { time: clockText(seconds) }));
    else tell(message || (digits.includes(0) || this.game.isSecret ? "" : say("play.full")));
  }

  /**
   * @param {(game: Game) => string | void} move It returns the key of a phrase if it is refused.
   * @param {string} [message]
   */
  play(move, message = "") {
    this.catchUp();
    const { revision } = this.game.progress;
    const refusal = move(this.game);
    if (this.game.progress.revision !== revision) {
      this.clearOverlay();
      this.zoom.resume();
      this.keeper.write();
      this.announce(message);
    } else if (refusal && this.game.isFinished()) {
      this.announce("");
      element("message", HTMLElement).append(` ${say(refusal)}`);
    } else if (refusal) {
      tell(say(refusal));
    }
    this.show();
  }

  /**
   * Selects the cell that Undo or Redo changes, which in a large grid may be out of sight.
   * @param {"undo" | "redo"} way
   */
  travel(way) {
    this.catchUp();
    const before = this.game.progress.position();
    this.play(({ progress }) => progress[way]());
    const changed = this.game.progress.changeTo(before).cells.map(([cell]) => cell);
    const entries = changed.filter((cell) => before.digits[cell] !== this.game.progress.digits[cell]);
    const [cell, ...others] = entries.length > 0 ? entries : changed;
    if (cell === undefined || others.length > 0) return;
    this.selected = cell;
    this.show();
    this.reveal([cell]);
  }

  /** @param {number[]} cells */
  reveal(cells) {
    this.zoom.reveal(cells.map((cell) => this.view.cells[cell]));
  }

  focus() {
    this.view.cells[this.selected].focus({ preventScroll: true });
  }

  /** @param {number} cell */
  select(cell) {
    this.selected = cell;
    this.show();
    this.focus();
  }

  /**
   * Moves the selection, over the gaps between the grids of a figure.
   * @param {number} across
   * @param {number} down
   */
  move(across, down) {
    const { width } = this.game.board;
    let x = this.selected % width;
    let y = Math.floor(this.selected / width);
    const isOnBoard = () => [x, y].every((line) => line >= 0 && line < width);
    do {
      x += across;
      y += down;
    } while (isOnBoard() && this.game.givens[y * width + x] < 0);
    this.select(isOnBoard() ? y * width + x : this.selected);
    this.reveal([this.selected]);
  }

  check() {
    if (this.game.isSecret) return;
    this.catchUp();
    const wrong = this.game.mistakes();
    this.clearOverlay();
    this.overlay = { wrong };
    this.announce(wrong.length > 0 ? say("play.wrong", { count: wrong.length }) : say("play.right"));
    this.show();
    this.reveal(wrong);
  }

  /** Each call tells the next stage. No hint is true on a grid with a wrong entry, so that comes first. */
  hint() {
    if (this.game.isSecret) return;
    this.catchUp();
    const wrong = this.game.mistakes();
    if (wrong.length > 0) {
      const cell = cellName(wrong[0], this.game.board.width);
      const message = say(wrong.length === 1 ? "play.mistake" : "play.mistakes", { count: wrong.length, cell });
      this.showStage({ message: [message], overlay: { wrong: [wrong[0]] }, reveal: [wrong[0]], select: wrong[0] });
    } else if (!this.game.isFinished()) {
      this.stages ??= hintStages(this.game);
      this.showStage(this.stages[0]);
      if (this.stages.length > 1) this.stages.shift();
    }
  }

  /** @param {import("./explain.js").HintStage} stage */
  showStage({ message, overlay, reveal, select, isOverview }) {
    this.overlay = overlay;
    this.selected = select ?? this.selected;
    tell(...message);
    this.show();
    if (isOverview) this.zoom.makeRoomFor(reveal.map((cell) => this.view.cells[cell]));
    else this.zoom.resume();
    if (!isOverview && overlay.struck?.size) this.zoom.makeMarksReadable();
    this.reveal(reveal);
  }
}
