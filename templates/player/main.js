// Wires the page's controls to the open game.

import { addressedName, addressedPuzzles, lastOpened, puzzleWithKey, setAddress } from "./addresses.js";
import { book, say } from "./book.js";
import { element, tell } from "./dom.js";
import { exportGames, importGames } from "./gamefile.js";
import { Overview } from "./overview.js";
import { addOwnPuzzle } from "./own.js";
import { OwnDialog } from "./owndialog.js";
import { stateOf } from "./saves.js";
import { Session } from "./session.js";
import { STORAGE_PREFIX, keep, recall } from "./storage.js";
import { Typist } from "./typing.js";
import { ZOOM_STEP, Zoom } from "./zoom.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

const levelChooser = element("difficulty", HTMLSelectElement);
const clashSwitch = element("clashes", HTMLInputElement);
const fileInput = element("file", HTMLInputElement);
const pencilButton = element("pencil", HTMLElement);

/** For so many milliseconds after the page has jumped, a tap was meant for what stood there before. */
const DOUBLE_TAP_TIME = 500;
let scrolledAt = -Infinity;

const zoom = new Zoom();
const typist = new Typist();
const ownDialog = new OwnDialog();
const overview = new Overview(switchTo);

for (const level of [...new Set(book.puzzles.map((puzzle) => puzzle.level))].sort()) {
  levelChooser.append(new Option(book.levels[level], `${level}`));
}
// A worksheet may keep its levels from the pupils.
levelChooser.hidden = book.levels.every((name) => name === "");
element("next", HTMLElement).hidden = book.puzzles.length === 1;
clashSwitch.checked = recall("clashes") !== "false";

const firstLink = { name: addressedName(), fits: addressedPuzzles() };
let session = openPuzzle(firstLink.fits.length === 1 ? firstLink.fits[0] : (lastOpened() ?? book.puzzles[0]), false);
if (firstLink.name && firstLink.fits.length !== 1) explainLink(firstLink.fits);

/**
 * @param {Puzzle} puzzle
 * @param {boolean} isStep Back is to return to the one before.
 * @returns {Session}
 */
function openPuzzle(puzzle, isStep) {
  if (puzzle.level) levelChooser.value = `${puzzle.level}`;
  addOwnPuzzle(puzzle);
  setAddress(puzzle, isStep);
  return new Session(puzzle, zoom);
}

/**
 * @param {Puzzle} puzzle
 * @param {boolean} [isStep]
 */
function switchTo(puzzle, isStep = true) {
  session.save();
  if (puzzle.key === session.game.puzzle.key) setAddress(puzzle, false);
  else session = openPuzzle(puzzle, isStep);
  showGrid();
}

/** On a phone, the buttons that change the whole game lie a screen below it. */
function showGrid() {
  if (scrollY > 0) scrolledAt = performance.now();
  scrollTo(0, 0);
  session.focus();
}

/** @param {Puzzle[]} fits What a link fits, which is not exactly one puzzle. */
function explainLink(fits) {
  if (fits.length === 0) tell(say("play.unknown"));
  else overview.open(session.game.puzzle, say("play.ambiguous"));
}

function followAddress() {
  const fits = addressedPuzzles();
  const isNamed = addressedName() !== "";
  overview.dialog.close();
  ownDialog.dialog.close();
  switchTo(fits.length === 1 ? fits[0] : session.game.puzzle, false);
  if (isNamed && fits.length !== 1) explainLink(fits);
}

function openNextUnsolved() {
  const at = book.puzzles.indexOf(session.game.puzzle);
  const others = [...book.puzzles.slice(at + 1), ...book.puzzles.slice(0, Math.max(at, 0))];
  const next = others.find(
    (puzzle) => `${puzzle.level}` === levelChooser.value && ["new", "begun"].includes(stateOf(puzzle)),
  );
  if (next) switchTo(next);
  else report(say("play.none.left"));
}

/** @param {string} message */
function report(message) {
  tell(message);
  showGrid();
}

/** @returns {boolean} */
function isPencilOn() {
  return pencilButton.getAttribute("aria-pressed") === "true";
}

function togglePencil() {
  pencilButton.setAttribute("aria-pressed", `${!isPencilOn()}`);
  if (isPencilOn()) zoom.makeMarksReadable();
  session.reveal([session.selected]);
}

/** @param {number} digit */
function enterDigit(digit) {
  session.play((game) => game.enter(session.selected, digit, isPencilOn()));
  session.reveal([session.selected]);
}

/**
 * @param {string} key
 * @returns {boolean} Whether it was one for the grid.
 */
function typeKey(key) {
  return typist.type(session, key, isPencilOn(), enterDigit);
}

/** @param {number} factor */
function zoomAtSelection(factor) {
  zoom.zoomBy(factor);
  session.reveal([session.selected]);
}

/** @param {boolean} solve */
function takeOwn(solve) {
  const puzzle = ownDialog.take();
  if (!puzzle) return;
  switchTo(puzzle);
  if (solve) session.play((game) => game.showAnswer());
}

function saveToFile() {
  session.save();
  const text = exportGames(session.game.puzzle.key);
  if (text === null) return report(say("play.nothing"));
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: address, download: "sudoku-games.json" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

async function loadFromFile() {
  const text = (await fileInput.files?.[0]?.text().catch(() => "")) ?? "";
  fileInput.value = "";
  session.save();
  const loaded = importGames(text);
  if (!loaded) return report(say("play.damaged"));
  // The open game starts anew from storage, or its clock would run on in the game from the file.
  const puzzle = puzzleWithKey(loaded.current) ?? session.game.puzzle;
  session = openPuzzle(puzzle, puzzle.key !== session.game.puzzle.key);
  report(say("play.loaded", loaded));
}

/** By the id of their button. @type {Record<string, () => void>} */
const buttonActions = {
  pencil: togglePencil,
  erase: () => enterDigit(0),
  undo: () => session.travel("undo"),
  redo: () => session.travel("redo"),
  hint: () => session.hint(),
  check: () => session.check(),
  "zoom-in": () => zoomAtSelection(ZOOM_STEP),
  "zoom-out": () => zoomAtSelection(1 / ZOOM_STEP),
  answer: () => {
    session.play((game) => game.showAnswer());
    showGrid();
  },
  reset: () => {
    session.play((game) => game.startOver(), say("play.cleared"));
    showGrid();
  },
  all: () => overview.open(session.game.puzzle),
  "overview-close": () => overview.dialog.close(),
  new: openNextUnsolved,
  save: saveToFile,
  load: () => fileInput.click(),
  own: () => ownDialog.dialog.showModal(),
  "own-play": () => takeOwn(false),
  "own-solve": () => takeOwn(true),
  "own-close": () => ownDialog.dialog.close(),
};

/** @returns {boolean} */
function isDialogOpen() {
  return document.querySelector("dialog[open]") !== null;
}

document.addEventListener("click", ({ target, detail }) => {
  const isTap = matchMedia("(pointer: coarse)").matches && detail > 0;
  if (isTap && performance.now() - scrolledAt < DOUBLE_TAP_TIME) return;
  const control = target instanceof Element && target.closest("button, [data-cell], #clashes");
  if (!(control instanceof HTMLElement)) return;
  const { cell, digit } = control.dataset;
  if (cell) session.select(Number(cell));
  else if (digit) enterDigit(Number(digit));
  else buttonActions[control.id]?.();
  // After a pointer's click the keys go back to the grid, or the space bar would press the button again.
  if (detail > 0 && !isDialogOpen()) session.focus();
});

/** @type {Partial<Record<string, () => void>>} */
const keyActions = {
  ArrowLeft: () => session.move(-1, 0),
  ArrowRight: () => session.move(1, 0),
  ArrowUp: () => session.move(0, -1),
  ArrowDown: () => session.move(0, 1),
  Backspace: buttonActions.erase,
  Delete: buttonActions.erase,
  " ": togglePencil,
  "Control+z": buttonActions.undo,
  "Control+Z": buttonActions.redo,
  "Control+y": buttonActions.redo,
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const isPress = key === " " && target instanceof Element && target.matches("button, input, select");
  const isChoice = target === levelChooser && key.startsWith("Arrow");
  // Many keyboards need AltGr or Option for a letter such as ß.
  const isComposed = event.getModifierState("AltGraph") || (event.altKey && !/^[\x20-\x7e]+$/.test(key));
  if (isDialogOpen() || isPress || isChoice || (event.altKey && !isComposed)) return;
  const withControl = (event.ctrlKey || event.metaKey) && !isComposed;
  const action = keyActions[withControl ? `Control+${event.shiftKey ? key.toUpperCase() : key.toLowerCase()}` : key];
  action?.();
  if (action || (!withControl && key.length === 1 && typeKey(key))) event.preventDefault();
});

// A level that is picked with a pointer hands the keys back to the grid.
levelChooser.addEventListener("pointerdown", () => {
  levelChooser.addEventListener("change", () => session.focus(), { once: true });
});
element("own-grid", HTMLElement).addEventListener("keydown", (event) => {
  if (event.key !== "Enter") return;
  event.preventDefault();
  takeOwn(false);
});
fileInput.addEventListener("change", loadFromFile);
clashSwitch.addEventListener("change", () => {
  keep("clashes", `${clashSwitch.checked}`);
  session.show();
});
addEventListener("hashchange", followAddress);
addEventListener("storage", ({ key }) => {
  if (key === STORAGE_PREFIX + session.game.puzzle.key) {
    session.catchUp();
    session.show();
  }
  overview.refresh();
});

/** A hidden tab, or a page in the back/forward cache, may have missed what other tabs stored. */
function leaveOrReturn() {
  session.save();
  overview.refresh();
}
addEventListener("pagehide", leaveOrReturn);
addEventListener("pageshow", leaveOrReturn);
document.addEventListener("visibilitychange", leaveOrReturn);
setInterval(() => session.tick(), 500);
