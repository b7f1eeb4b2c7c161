// Shows a game's grid and its keypad.

import { cellName, say } from "./book.js";
import { typeOf } from "./constraints.js";
import { element, make, range } from "./dom.js";
import { Drawing } from "./drawing.js";
import { cageLabel, spokenMark } from "./facts.js";
import { isTypedByNumber, spokenSymbol, symbolOf } from "./symbols.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} Overlay What a hint or a check draws on the grid.
 * @property {number[]} [wrong]
 * @property {number[]} [look] Where to look.
 * @property {number[]} [pattern] The cells that a step rests on.
 * @property {import("./constraints.js").Constraint | null} [cited] The mark that a step rests on.
 * @property {Map<number, number[]>} [candidates] By cell; they are shown in place of the reader's marks.
 * @property {Map<number, number[]>} [struck] By cell, the candidates that are ruled out.
 */

/**
 * @param {number} size
 * @param {string[]} [letters] Of a hidden word, which the keys and pencil marks must not spell.
 * @returns {number[]}
 */
function digitsInOrder(size, letters) {
  const digits = range(size).map((i) => i + 1);
  if (!letters) return digits;
  digits.sort((a, b) => letters[a - 1].localeCompare(letters[b - 1]));
  return digits.every((digit, i) => digit === i + 1) ? digits.reverse() : digits;
}

export class View {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const { width, size, houses } = game.board;
    this.digits = digitsInOrder(size, game.puzzle.letters);
    this.tinted = new Set(
      houses.filter(({ kind }) => kind === "diagonal" || kind === "window").flatMap(({ cells }) => cells),
    );
    this.cells = game.givens.map((given, cell) =>
      given < 0
        ? make("div", { "aria-hidden": "true" })
        : make("div", { role: "gridcell", "data-cell": `${cell}`, "aria-colindex": `${(cell % width) + 1}` }),
    );
    /** What each cell last showed, so that only changes reach the page. */
    this.shown = this.cells.map(() => "");
    // The key of a shape, a picture or a text also shows the figure that types it.
    this.keys = this.digits.map((digit) => {
      const figure = isTypedByNumber(game.section) ? make("kbd", {}, `${digit}`) : "";
      return make("button", { "data-digit": `${digit}` }, symbolOf(game.section, digit), figure);
    });
    this.drawing = new Drawing(game);
    /** For each cell, the cages and marks that it is in. */
    this.drawnAt = game.givens.map((_, cell) => game.drawn.filter(({ cells }) => cells.includes(cell)));
    this.cages = game.drawn.filter((mark) => typeOf(mark).sign !== undefined);
    /** Some marks lie in the cells or on their sides, so pencil marks keep further in. */
    this.isMarked = game.drawn.some((mark) => !this.cages.includes(mark) && !typeOf(mark).isOutside);
    /** How many pencil marks stand side by side, and the share of a cell that each takes. */
    this.marksAcross = Math.ceil(Math.sqrt(size));
    this.markShare = this.roomForMarks() / this.marksAcross;
    this.mount();
  }

  /** @returns {number} The share of a cell's height that its pencil marks may take. */
  roomForMarks() {
    if (this.cages.length > 0) return 0.6;
    return this.isMarked ? 0.72 : 0.8;
  }

  mount() {
    const { board, section } = this.game;
    const { width, size } = board;
    const rows = range(width).map((row) =>
      make("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    element("grid", HTMLElement).replaceChildren(...rows);
    element("pad", HTMLElement).replaceChildren(...this.keys);
    const lines = element("lines", SVGSVGElement);
    lines.setAttribute("viewBox", `0 0 ${width} ${width}`);
    lines.replaceChildren(...this.drawing.nodes);
    const narrow = this.cages.length > 0 || section.labels.some((label) => label.length > 1);
    const sizes = {
      width,
      span: this.drawing.span,
      margin: this.drawing.margin,
      share: narrow ? 0.52 : 0.62,
      marks: this.marksAcross,
      "mark-share": this.markShare,
      keys: Math.ceil(size / Math.ceil(size / 9)),
    };
    for (const [name, value] of Object.entries(sizes)) document.body.style.setProperty(`--${name}`, `${value}`);
    document.body.classList.toggle("many-keys", size > 9);
    element("board", HTMLElement).classList.toggle("marked", this.isMarked);
  }

  /**
   * @param {number} selected
   * @param {import("./clashes.js").Clashes} clashes
   * @param {Overlay} overlay
   */
  update(selected, clashes, overlay) {
    const { game } = this;
    const { digits, marks } = game.progress;
    this.drawing.highlight(clashes.constraints, overlay.cited);
    for (const [cell, node] of this.cells.entries()) {
      if (game.givens[cell] < 0) continue;
      const classes = {
        cell: true,
        given: game.givens[cell] > 0,
        tinted: this.tinted.has(cell),
        prize: Boolean(game.puzzle.prize?.includes(cell)),
        word: Boolean(game.puzzle.word?.includes(cell)),
        caged: this.cages.length > 0,
        alike: digits[cell] > 0 && digits[cell] === digits[selected] && cell !== selected && !overlay.look,
        clash: clashes.cells.includes(cell),
        wrong: Boolean(overlay.wrong?.includes(cell)),
        look: Boolean(overlay.look?.includes(cell)),
        pattern: Boolean(overlay.pattern?.includes(cell)),
      };
      const className = Object.entries(classes).flatMap(([name, on]) => (on ? [name] : [])).join(" ");
      const struck = overlay.struck?.get(cell) ?? [];
      const marked = overlay.candidates?.get(cell) ?? this.digits.filter((mark) => marks[cell] & (1 << (mark - 1)));
      const content = JSON.stringify([className, cell === selected, digits[cell], marked, struck]);
      if (this.shown[cell] === content) continue;
      this.shown[cell] = content;
      node.setAttribute("class", className);
      node.setAttribute("aria-selected", `${cell === selected}`);
      node.setAttribute("aria-invalid", `${classes.wrong || classes.clash}`);
      node.setAttribute("aria-readonly", `${classes.given}`);
      node.setAttribute("aria-label", this.describe(cell, marked, struck, classes.clash));
      node.tabIndex = cell === selected ? 0 : -1;
      this.fill(cell, marked, struck);
    }
    const ofEachDigit = game.givens.filter((given) => given >= 0).length / game.board.size;
    for (const [i, key] of this.keys.entries()) {
      key.classList.toggle("spent", digits.filter((digit) => digit === this.digits[i]).length >= ofEachDigit);
    }
  }

  /**
   * @param {number} cell
   * @param {number[]} marked
   * @param {number[]} struck
   */
  fill(cell, marked, struck) {
    const { progress, section } = this.game;
    const digit = progress.digits[cell];
    const labels = this.cages.filter(({ cells }) => Math.min(...cells) === cell).map(cageLabel);
    const slot = (/** @type {number} */ mark) =>
      struck.includes(mark)
        ? make("span", { class: "struck" }, symbolOf(section, mark))
        : make("span", {}, marked.includes(mark) ? symbolOf(section, mark) : "");
    const hasMarks = digit === 0 && marked.length + struck.length > 0;
    this.cells[cell].replaceChildren(
      labels.length > 0 ? make("span", { class: "sum" }, labels.join(" ")) : "",
      digit > 0 ? make("span", { class: "value" }, symbolOf(section, digit)) : "",
      hasMarks ? make("span", { class: "marks" }, ...this.digits.map(slot)) : "",
    );
  }

  /**
   * @param {number} cell
   * @param {number[]} marked
   * @param {number[]} struck
   * @param {boolean} clashes
   * @returns {string} What a screen reader says of it.
   */
  describe(cell, marked, struck, clashes) {
    const { board, givens, progress, section } = this.game;
    const digit = progress.digits[cell];
    const region = board.houses.find(({ kind, cells }) => kind === "region" && cells.includes(cell));
    const listed = (/** @type {string} */ phrase, /** @type {number[]} */ marks) => {
      const list = marks.map((mark) => spokenSymbol(section, mark)).join(" ");
      return digit === 0 && list !== "" && say(phrase, { list });
    };
    const spoken = [
      cellName(cell, board.width, "play.cell"),
      digit > 0 ? spokenSymbol(section, digit) : say("play.empty"),
      givens[cell] > 0 && say("play.given"),
      listed("play.marks", marked),
      listed("play.struck", struck),
      clashes && say("play.clash"),
      this.tinted.has(cell) && say("play.shaded"),
      Boolean(this.game.puzzle.word?.includes(cell)) && say("play.word"),
      region && say("play.region", { number: region.number }),
      ...this.drawnAt[cell].map((mark) => spokenMark(mark, board)),
    ];
    return spoken.filter(Boolean).join(", ");
  }
}
