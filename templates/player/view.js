// Shows a game's grid and its keypad.

import { book, element, say } from "./book.js";

/**
 * @typedef {import("./game.js").Game} Game
 *
 * @typedef {object} Highlights
 * @property {number} selected
 * @property {Set<number>} clashes
 * @property {number[]} wrong
 * @property {number[]} look
 */

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children Strings stay text.
 * @returns {HTMLElement | SVGElement}
 */
export function make(tag, attributes, ...children) {
  const made =
    tag === "svg" || tag === "path"
      ? document.createElementNS("http://www.w3.org/2000/svg", tag)
      : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * @param {Game} game
 * @param {number} digit
 * @returns {string} What a screen reader calls it.
 */
function nameOf({ section }, digit) {
  return section.shapes ? say("play.shapes").split(" ")[digit - 1] : section.labels[digit - 1];
}

/**
 * @param {Game} game
 * @param {number} digit
 * @returns {Node | string}
 */
export function symbolOf(game, digit) {
  if (!game.section.shapes) return game.section.labels[digit - 1];
  const { path, hollow } = book.shapes[digit - 1];
  const attributes = {
    viewBox: "-1 -1 2 2",
    class: hollow ? "shape hollow" : "shape",
    role: "img",
    "aria-label": nameOf(game, digit),
  };
  return make("svg", attributes, make("path", { d: path }));
}

/**
 * @param {number} count
 * @returns {number[]} 0 up to one less.
 */
export function range(count) {
  return [...Array(count).keys()];
}

export class View {
  /** @param {Game} game */
  constructor(game) {
    this.game = game;
    const { width, size, thin, thick } = game.board;
    this.digits = range(size).map((i) => i + 1);
    this.tinted = new Set(
      game.board.houses.filter(({ kind }) => kind === "diagonal" || kind === "window").flatMap(({ cells }) => cells),
    );
    this.cells = game.givens.map((given, cell) =>
      given < 0
        ? make("div", { "aria-hidden": "true" })
        : make("div", { role: "gridcell", "data-cell": `${cell}`, "aria-colindex": `${(cell % width) + 1}` }),
    );
    /** What each cell last showed, so that only changes reach the page. */
    this.shown = this.cells.map(() => "");
    this.keys = this.digits.map((digit) => make("button", { "data-digit": `${digit}` }, symbolOf(game, digit)));

    const rows = range(width).map((row) =>
      make("div", { role: "row" }, ...this.cells.slice(row * width, (row + 1) * width)),
    );
    element("grid", HTMLElement).replaceChildren(...rows);
    element("pad", HTMLElement).replaceChildren(...this.keys);
    const lines = element("lines", SVGSVGElement);
    lines.setAttribute("viewBox", `0 0 ${width} ${width}`);
    lines.replaceChildren(
      make("path", { d: thin }),
      make("path", { d: thick, class: "thick" }),
      make("path", { d: game.puzzle.outlines, class: "cage" }),
    );
    const narrow = game.puzzle.cages || game.section.labels.some((label) => label.length > 1);
    const sizes = {
      width,
      share: narrow ? 0.52 : 0.62,
      marks: Math.ceil(Math.sqrt(size)),
      keys: Math.ceil(size / Math.ceil(size / 9)),
    };
    for (const [name, value] of Object.entries(sizes)) document.body.style.setProperty(`--${name}`, `${value}`);
  }

  /** @param {Highlights} highlights */
  update({ selected, clashes, wrong, look }) {
    const { game } = this;
    const { digits, marks } = game.position;
    for (const [cell, node] of this.cells.entries()) {
      if (game.givens[cell] < 0) continue;
      const classes = {
        cell: true,
        given: game.givens[cell] > 0,
        tinted: this.tinted.has(cell),
        caged: Boolean(game.puzzle.cages),
        alike: digits[cell] > 0 && digits[cell] === digits[selected] && cell !== selected,
        clash: clashes.has(cell),
        wrong: wrong.includes(cell),
        look: look.includes(cell),
      };
      node.setAttribute("class", Object.entries(classes).flatMap(([name, on]) => (on ? [name] : [])).join(" "));
      node.setAttribute("aria-selected", `${cell === selected}`);
      node.setAttribute("aria-invalid", `${classes.wrong || classes.clash}`);
      node.setAttribute("aria-readonly", `${classes.given}`);
      node.tabIndex = cell === selected ? 0 : -1;
      const content = `${digits[cell]} ${marks[cell]} ${classes.clash}`;
      if (this.shown[cell] !== content) this.fill(cell, classes.clash);
      this.shown[cell] = content;
    }
    for (const [i, key] of this.keys.entries()) {
      const count = (/** @type {number[]} */ grid) => grid.filter((digit) => digit === i + 1).length;
      key.classList.toggle("spent", count(digits) >= count(game.solution));
    }
  }

  /**
   * @param {number} cell
   * @param {boolean} clashes
   */
  fill(cell, clashes) {
    const { game } = this;
    const digit = game.position.digits[cell];
    const marked = this.digits.filter((mark) => game.position.marks[cell] & (1 << (mark - 1)));
    const cage = game.puzzle.cages?.find(({ cells }) => cells.includes(cell));
    const region = game.board.houses.findIndex(({ kind, cells }) => kind === "region" && cells.includes(cell));
    const slots = () => this.digits.map((mark) => make("span", {}, marked.includes(mark) ? symbolOf(game, mark) : ""));
    this.cells[cell].replaceChildren(
      cage && Math.min(...cage.cells) === cell ? make("span", { class: "sum" }, `${cage.sum}`) : "",
      digit > 0 ? make("span", { class: "value" }, symbolOf(game, digit)) : "",
      digit === 0 && marked.length > 0 ? make("span", { class: "marks" }, ...slots()) : "",
    );
    const spoken = [
      game.cellName(cell, "play.cell"),
      digit > 0 ? nameOf(game, digit) : say("play.empty"),
      game.givens[cell] > 0 && say("play.given"),
      digit === 0 &&
        marked.length > 0 &&
        say("play.marks", { list: marked.map((mark) => nameOf(game, mark)).join(" ") }),
      clashes && say("play.clash"),
      this.tinted.has(cell) && say("play.shaded"),
      region >= 0 && say("play.region", { number: region + 1 }),
      cage && say("play.cage", { count: cage.cells.length, sum: cage.sum }),
    ];
    this.cells[cell].setAttribute("aria-label", spoken.filter(Boolean).join(", "));
  }
}
