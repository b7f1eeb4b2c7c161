// The things that are done to a book as a whole, and seldom.

import { runBuild } from "../build/runner.js";
import { call } from "../core/calls.js";
import { isInBrowser } from "../core/catalog.js";
import { Dialog } from "../core/dialog.js";
import { download, stem } from "../core/download.js";
import { HOME } from "../core/routes.js";
import { t } from "../core/words.js";
import { html, useState } from "../vendor.js";

/** @typedef {import("../book/openbook.js").OpenBook} OpenBook */
/** @typedef {{id: string, name: string, about: string, isOffered: boolean, run: () => Promise<unknown>}} Entry */

/** @param {OpenBook} book */
async function saveZip(book) {
  await book.settled();
  download(await call("pack", { book: book.path }), `${stem(book.path)}.zip`);
}

/** @param {OpenBook} book */
async function remove(book) {
  if (!confirm(t("Delete this book and its puzzles for good?"))) return;
  await book.settled();
  await call("remove", { book: book.path });
  location.hash = HOME;
}

/**
 * @param {OpenBook} book
 * @returns {Entry[]}
 */
const entries = (book) => [
  {
    id: "fresh", name: t("Make all new puzzles"), isOffered: true, run: () => runBuild(book, { fresh: true }),
    about: t("For next week’s sheets, or another edition. No puzzle comes again."),
  },
  {
    id: "undo", name: t("Bring back the earlier puzzles"), run: () => runBuild(book, { undo: true }),
    about: t("Takes back the last change of puzzles."), isOffered: book.plan.value?.outline?.canUndo ?? false,
  },
  {
    id: "pack", name: t("Save this book as a zip"), isOffered: true, run: () => saveZip(book),
    about: t("Its settings, puzzles and pictures, as a backup or for another computer."),
  },
  {
    id: "remove", name: t("Delete this book"), isOffered: isInBrowser(), run: () => remove(book),
    about: t("Files that you have downloaded stay."),
  },
];

/** @param {{book: OpenBook}} props */
export function Menu({ book }) {
  const [isOpen, setOpen] = useState(false);

  /** @param {Entry} entry */
  function choose(entry) {
    setOpen(false);
    entry.run().catch((error) => {
      book.notice.value = error.message;
    });
  }

  return html`
    <button type="button" id="menu" aria-haspopup="dialog" onClick=${() => setOpen(true)}>${t("This book")}…</button>
    ${isOpen && html`
      <${Dialog} title=${t("This book")} kind="menu" onClose=${() => setOpen(false)}>
        ${entries(book).filter((entry) => entry.isOffered).map((entry) => html`
          <button type="button" id="menu-${entry.id}" onClick=${() => choose(entry)}>
            ${entry.name}<span class="hint">${entry.about}</span>
          </button>`)}
      <//>`}`;
}
