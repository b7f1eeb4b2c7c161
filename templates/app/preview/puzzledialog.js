// What a click on a puzzle opens: the choice to play it or to replace it, and then the player.

import { runBuild } from "../build/runner.js";
import { call } from "../core/calls.js";
import { Dialog } from "../core/dialog.js";
import { t } from "../core/words.js";
import { html, useRef, useState } from "../vendor.js";

/** @param {{page: string, title: string, onClose: () => void}} props The page is the player's HTML. */
function Player({ page, title, onClose }) {
  const isSent = useRef(false); // The frame loads a second time, when it has taken the player in.

  /** @param {{currentTarget: HTMLIFrameElement}} event */
  function onLoad({ currentTarget: frame }) {
    if (!isSent.current) {
      isSent.current = true;
      frame.contentWindow?.postMessage(page, location.origin);
      return;
    }
    frame.focus();
    // Keys that are pressed in a frame do not reach the dialog around it.
    frame.contentWindow?.addEventListener("keydown", (event) => {
      if (event.key === "Escape" && !frame.contentDocument?.querySelector("dialog[open]")) onClose();
    });
  }

  return html`<iframe src="play.html" title=${title} onLoad=${onLoad}></iframe>`;
}

/**
 * @param {object} props
 * @param {import("../book/openbook.js").OpenBook} props.book
 * @param {string} props.id Of the outline.
 * @param {import("../core/calls.js").Grid} props.grid
 * @param {() => void} props.onClose
 */
export function PuzzleDialog({ book, id, grid: { number, canReplace }, onClose }) {
  const [page, setPage] = useState("");
  const [failure, setFailure] = useState("");
  const title = t("Puzzle {number}", { number });

  function play() {
    call("player", { book: book.path, id, number })
      .then((file) => file.text())
      .then(setPage, (error) => setFailure(error.message));
  }

  function replace() {
    onClose();
    runBuild(book, { replace: [number] });
  }

  return html`
    <${Dialog} title=${title} kind=${page ? "player" : "menu"} onClose=${onClose}>
      ${page ? html`<${Player} page=${page} title=${title} onClose=${onClose} />` : html`
        <button type="button" id="play" onClick=${play}>
          ${t("Play it")}<span class="hint">${t("Solve it here, with hints if you want them.")}</span>
        </button>
        <button type="button" id="replace" disabled=${!canReplace} onClick=${replace}>
          ${t("Replace it")}
          <span class="hint">
            ${canReplace
              ? t("A new puzzle of the same level takes its place. All others stay.")
              : t("This one stays, as it is published or comes from your own file.")}
          </span>
        </button>
        <div role="alert">${failure && html`<p class="problem error">${failure}</p>`}</div>`}
    <//>`;
}
