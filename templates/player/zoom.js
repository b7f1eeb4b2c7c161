// Sizes the grid's window so that the keypad stays on the screen, and zooms and pans the grid within it.

import { element } from "./dom.js";

// These are in CSS pixels.
const READABLE_MARK = 9;
const SMALLEST_MARK = 7;
const SMALLEST_TO_TAP = 24;
const WIDEST_PHONE = 480;
const LARGEST_CELL = 80;
const LEAST_WINDOW = 200;
const FRAME_ROOM = 4;

/** In cells. A 9x9 with numbers all around it is less, and is always shown whole at first. */
const WIDE_FIGURE = 11;

export const ZOOM_STEP = 1.4;

export class Zoom {
  constructor() {
    this.window = element("scroller", HTMLElement);
    this.width = 9;
    this.markShare = 1;
    /** The side of a cell, and what it is when the whole grid is seen. */
    this.side = 0;
    this.whole = 0;
    /** The reader has zoomed, and so decides from then on. */
    this.isChosen = false;
    /** The side to return to after a hint has zoomed out, or 0. */
    this.sideBeforeHint = 0;
    /** The distance between two fingers when it was last measured. */
    this.pinch = 0;

    addEventListener("resize", () => this.measure());
    document.fonts.ready.then(() => this.measure());
    this.window.addEventListener("wheel", (event) => this.followWheel(event), { passive: false });
    for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) {
      this.window.addEventListener(type, (event) => this.followFingers(event), { passive: false });
    }
  }

  /**
   * Starts with the whole grid, unless on a phone its cells would be too small to tap.
   * @param {number} width The side of the drawing, in cells.
   * @param {number} markShare The size of a pencil mark, as a share of its cell.
   */
  start(width, markShare) {
    this.width = width;
    this.markShare = markShare;
    this.side = 0;
    this.whole = 0;
    this.isChosen = false;
    this.sideBeforeHint = 0;
    this.measure();
    const isPhone = this.window.clientWidth <= WIDEST_PHONE;
    if (isPhone && width >= WIDE_FIGURE && this.whole < SMALLEST_TO_TAP) this.makeMarksReadable();
    this.window.scrollTo(0, 0);
  }

  measure() {
    const frame = this.window.getBoundingClientRect();
    const keypad = element("keypad", HTMLElement).getBoundingClientRect();
    const last = keypad.top >= frame.bottom ? keypad : element("message", HTMLElement).getBoundingClientRect();
    const around = frame.top + scrollY + last.bottom - frame.bottom + 2 * FRAME_ROOM;
    // Unlike innerHeight, this does not change as a phone's address bar slides away.
    const room = document.documentElement.clientHeight - around;
    const height = Math.floor(Math.min(frame.width, Math.max(room, LEAST_WINDOW)));
    this.window.style.height = `${height}px`;

    const wasWhole = this.side <= this.whole;
    this.whole = (height - FRAME_ROOM) / this.width;
    element("zoom", HTMLElement).classList.toggle("unneeded", this.whole * this.markShare >= READABLE_MARK);
    this.setSide(wasWhole ? this.whole : this.side);
  }

  /** @param {number} side */
  setSide(side) {
    const largest = Math.max(LARGEST_CELL, this.whole);
    this.side = Math.min(Math.max(side, this.whole), largest);
    element("board", HTMLElement).style.setProperty("--side", `${this.side}px`);
    this.window.classList.toggle("zoomed", this.side > this.whole);
    element("zoom-out", HTMLElement).setAttribute("aria-disabled", `${this.side === this.whole}`);
    element("zoom-in", HTMLElement).setAttribute("aria-disabled", `${this.side === largest}`);
  }

  /** @param {Element[]} cells It zooms out until these fit the window. */
  makeRoomFor(cells) {
    const places = cells.map((cell) => cell.getBoundingClientRect());
    const width = Math.max(...places.map(({ right }) => right)) - Math.min(...places.map(({ left }) => left));
    const height = Math.max(...places.map(({ bottom }) => bottom)) - Math.min(...places.map(({ top }) => top));
    const { clientWidth, clientHeight } = this.window;
    const factor = Math.min(clientWidth / (width + this.side), clientHeight / (height + this.side));
    if (factor >= 1 || this.side <= this.whole) return;
    this.sideBeforeHint ||= this.side;
    this.setSide(this.side * factor);
  }

  /** Undoes makeRoomFor. */
  resume() {
    if (this.sideBeforeHint > 0) this.setSide(this.sideBeforeHint);
    this.sideBeforeHint = 0;
  }

  makeMarksReadable() {
    if (!this.isChosen && this.side * this.markShare < SMALLEST_MARK) this.setSide(READABLE_MARK / this.markShare);
  }

  /**
   * @param {number} factor
   * @param {{clientX: number, clientY: number}} [fixed] The point that stays in its place; else the middle does.
   */
  zoomBy(factor, fixed) {
    const board = element("board", HTMLElement);
    const frame = this.window.getBoundingClientRect();
    const x = fixed?.clientX ?? frame.left + frame.width / 2;
    const y = fixed?.clientY ?? frame.top + frame.height / 2;
    const before = board.getBoundingClientRect();
    this.isChosen = true;
    this.sideBeforeHint = 0;
    this.setSide(this.side * factor);
    const after = board.getBoundingClientRect();
    const grown = after.width / before.width;
    this.window.scrollBy(after.left + (x - before.left) * grown - x, after.top + (y - before.top) * grown - y);
  }

  /** @param {WheelEvent} event A pinch on a touchpad comes as a wheel with the Control key. */
  followWheel(event) {
    if (!event.ctrlKey || element("zoom", HTMLElement).classList.contains("unneeded")) return;
    event.preventDefault();
    this.zoomBy(Math.min(Math.max(Math.exp(-event.deltaY / 100), 1 / ZOOM_STEP), ZOOM_STEP), event);
  }

  /** @param {TouchEvent} event */
  followFingers(event) {
    const [first, second] = event.touches;
    const distance = second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : 0;
    if (distance > 0 && event.cancelable) event.preventDefault();
    if (distance > 0 && this.pinch > 0) {
      const middle = { clientX: (first.clientX + second.clientX) / 2, clientY: (first.clientY + second.clientY) / 2 };
      this.zoomBy(distance / this.pinch, middle);
    }
    this.pinch = distance;
  }

  /**
   * Pans just far enough to show cells. Where they do not all fit, the first is shown.
   * @param {Element[]} cells
   */
  reveal(cells) {
    for (const cell of [...cells].reverse()) {
      const frame = this.window.getBoundingClientRect();
      const { left, top, right, bottom } = cell.getBoundingClientRect();
      const margin = this.side / 2;
      const across = Math.min(left - margin - frame.left, 0) + Math.max(right + margin - frame.right, 0);
      const down = Math.min(top - margin - frame.top, 0) + Math.max(bottom + margin - frame.bottom, 0);
      this.window.scrollBy(across, down);
    }
  }
}
