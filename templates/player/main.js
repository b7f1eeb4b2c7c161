// Wires the page's controls to the open game.

import { book, element, say } from "./book.js";
import { ownPuzzle } from "./own.js";
import { PREFIX, exportGames, importGames, keep, recall, restore, saveOf } from "./saves.js";
import { Session, tell } from "./session.js";
import { make } from "./view.js";

/** @typedef {import("./book.js").Puzzle} Puzzle */

const chooser = element("number", HTMLSelectElement);
const difficulty = element("difficulty", HTMLSelectElement);
const clashes = element("clashes", HTMLInputElement);
const dialog = element("own-dialog", HTMLDialogElement);
const fileInput = element("file", HTMLInputElement);
const pencil = element("pencil", HTMLElement);
const lastOpened = `last:${book.puzzles[0].key}`;

/**
 * @param {string} name A puzzle's number or key, or the 81 cells of one.
 * @returns {Puzzle | undefined}
 */
function puzzleNamed(name) {
  const known = book.puzzles.find(({ number, key, givens }) => name === `${number}` || name === key || name === givens);
  const own = known ?? ownPuzzle(name.replace(/^9:(.*):classic$/, "$1"));
  return typeof own === "string" ? undefined : own;
}

/**
 * @param {Puzzle} puzzle
 * @returns {boolean}
 */
function isSolved({ key, solution }) {
  const save = saveOf(key);
  return save?.grid === solution && !save.shown;
}

function listPuzzles() {
  const groups = book.sections.map(({ title }) => make("optgroup", { label: title }));
  for (const puzzle of book.puzzles) {
    const name = say("play.number", { number: puzzle.number }) + (isSolved(puzzle) ? ` · ${say("play.done")}` : "");
    groups[puzzle.section].append(new Option(name, `${puzzle.number}`));
  }
  chooser.replaceChildren(...groups.slice(1));
}

/**
 * @param {Puzzle} puzzle
 * @returns {Session}
 */
function begin(puzzle) {
  listPuzzles();
  chooser.value = `${puzzle.number}`;
  if (puzzle.level) difficulty.value = `${puzzle.level}`;
  element("storage", HTMLElement).hidden = keep(lastOpened, puzzle.key);
  try {
    history.replaceState(null, "", `#${puzzle.number || puzzle.givens}`);
  } catch {
    // A sandboxed frame has no address of its own.
  }
  return new Session(puzzle);
}

for (const level of [...new Set(book.puzzles.map((puzzle) => puzzle.level))].sort()) {
  difficulty.append(new Option(book.levels[level], `${level}`));
}
clashes.checked = recall("clashes") !== "false";
const link = location.hash.slice(1);
const linked = puzzleNamed(link);
let session = begin(linked ?? puzzleNamed(recall(lastOpened) ?? "") ?? book.puzzles[0]);
if (link && !linked) tell(say("play.unknown"));

/** @param {Puzzle | undefined} puzzle */
function switchTo(puzzle) {
  if (!puzzle) return;
  session.pause();
  session = begin(puzzle);
  element("sheet", HTMLElement).scrollIntoView({ block: "nearest" });
}

/** @returns {Puzzle | undefined} The next of the chosen level, an unsolved one if there is any. */
function nextOfLevel() {
  const after = book.puzzles.indexOf(session.game.puzzle) + 1;
  const ofLevel = [...book.puzzles.slice(after), ...book.puzzles.slice(0, after)].filter(
    ({ level }) => `${level}` === difficulty.value,
  );
  return ofLevel.find((puzzle) => !isSolved(puzzle)) ?? ofLevel[0];
}

/** @param {number} digit */
function enter(digit) {
  session.play((game) => game.enter(session.selected, digit, pencil.ariaPressed === "true"));
}

/** @param {boolean} solve */
function takeOwn(solve) {
  const puzzle = ownPuzzle(element("own-text", HTMLTextAreaElement).value);
  element("own-message", HTMLElement).textContent = typeof puzzle === "string" ? puzzle : "";
  if (typeof puzzle === "string") return;
  dialog.close();
  switchTo(puzzle);
  if (solve) session.play((game) => game.showAnswer());
  session.select(session.selected);
}

function saveToFile() {
  session.save();
  const text = exportGames(book.puzzles.map(({ key }) => key), session.game.puzzle.key);
  const address = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: address, download: "sudoku-games.json" }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

async function loadFromFile() {
  const text = (await fileInput.files?.[0]?.text().catch(() => "")) ?? "";
  fileInput.value = "";
  session.pause();
  const current = importGames(text);
  if (current === null) return tell(say("play.damaged"));
  session.play(restore);
  const puzzle = puzzleNamed(current);
  if (puzzle?.key !== session.game.puzzle.key) switchTo(puzzle);
  tell(say("play.loaded"));
}

/** @type {Record<string, () => void>} */
const actions = {
  pencil: () => (pencil.ariaPressed = `${pencil.ariaPressed !== "true"}`),
  erase: () => enter(0),
  undo: () => session.play((game) => game.undo()),
  redo: () => session.play((game) => game.redo()),
  hint: () => session.hint(),
  check: () => session.check(),
  answer: () => session.play((game) => game.showAnswer()),
  reset: () => session.play((game) => (game.moveTo(game.start()), (game.seconds = 0)), say("play.cleared")),
  new: () => switchTo(nextOfLevel()),
  save: saveToFile,
  load: () => fileInput.click(),
  own: () => dialog.showModal(),
  "own-play": () => takeOwn(false),
  "own-solve": () => takeOwn(true),
  "own-close": () => dialog.close(),
};

document.addEventListener("click", ({ target, detail }) => {
  const control = target instanceof Element && target.closest("button, [data-cell]");
  if (!(control instanceof HTMLElement)) return;
  const { cell, digit } = control.dataset;
  if (cell) session.select(Number(cell));
  else if (digit) enter(Number(digit));
  else actions[control.id]();
  // After a pointer's click the keys go back to the grid, or the space bar would press the button again.
  if (detail > 0 && !dialog.open) session.view.cells[session.selected].focus({ preventScroll: true });
});

/** The last key that was typed, which the next may turn into a number of two figures. */
let typed = { text: "", cell: -1, at: 0, depth: 0 };

/**
 * @param {string} key
 * @returns {boolean} Whether it stands for a digit.
 */
function type(key) {
  const { game, selected } = session;
  const digitOf = (/** @type {string} */ text) => game.section.labels.indexOf(text.toUpperCase()) + 1;
  const joined = typed.cell === selected && performance.now() - typed.at < 1000 ? digitOf(typed.text + key) : 0;
  if (joined && game.past.length > typed.depth) game.undo();
  const digit = joined || digitOf(key);
  typed = { text: key, cell: joined ? -1 : selected, at: performance.now(), depth: game.past.length };
  if (digit || key === "0") enter(digit);
  return digit > 0 || key === "0";
}

/** @type {Partial<Record<string, () => void>>} */
const keyActions = {
  ArrowLeft: () => session.move(-1, 0),
  ArrowRight: () => session.move(1, 0),
  ArrowUp: () => session.move(0, -1),
  ArrowDown: () => session.move(0, 1),
  Backspace: actions.erase,
  Delete: actions.erase,
  " ": actions.pencil,
  "Control+z": actions.undo,
  "Control+Z": actions.redo,
  "Control+y": actions.redo,
};

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  const ownsKey =
    target instanceof HTMLSelectElement ||
    (key === " " && target instanceof Element && target.matches("button, input"));
  if (dialog.open || ownsKey || event.altKey) return;
  const withControl = event.ctrlKey || event.metaKey;
  const action = keyActions[withControl ? `Control+${event.shiftKey ? key.toUpperCase() : key.toLowerCase()}` : key];
  action?.();
  if (action || (!withControl && key.length === 1 && type(key))) event.preventDefault();
});

chooser.addEventListener("change", () => switchTo(puzzleNamed(chooser.value)));
fileInput.addEventListener("change", loadFromFile);
clashes.addEventListener("change", () => {
  keep("clashes", `${clashes.checked}`);
  session.show();
});
window.addEventListener("hashchange", () => switchTo(puzzleNamed(location.hash.slice(1))));
// Another tab has played on, and this one must not save over it.
window.addEventListener("storage", ({ key }) => {
  if (key !== PREFIX + session.game.puzzle.key || !saveOf(session.game.puzzle.key)) return;
  restore(session.game);
  session.show();
});
window.addEventListener("pagehide", () => session.pause());
document.addEventListener("visibilitychange", () => (document.hidden ? session.pause() : session.tick()));
setInterval(() => session.tick(), 500);
