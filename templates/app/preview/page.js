// One page of the preview, with a button over each puzzle.

import { t } from "../core/words.js";
import { ProblemList } from "../problems/problems.js";
import { html } from "../vendor.js";
import { usePage } from "./usepage.js";

/** @typedef {import("../core/calls.js").Grid} Grid */
/** @typedef {import("../book/settings.js").Settings} Settings */

/**
 * @param {object} props
 * @param {Settings} props.settings
 * @param {string} props.id Of the outline.
 * @param {import("../core/calls.js").OutputFile} props.file
 * @param {number} props.page From 0.
 * @param {string} props.caption
 * @param {number} props.scale Pixels for a point.
 * @param {(grid: Grid) => void} props.onGrid
 */
export function PageView({ settings, id, file, page, caption, scale, onGrid }) {
  const drawn = usePage(settings.book, id, file.path, page);
  const isDone = drawn?.id === id && !drawn.isDraft;

  /** @param {Grid} grid */
  function button(grid) {
    const { x, y, width, height } = grid;
    const place = { left: x * scale, top: y * scale, width: width * scale, height: height * scale };
    const name = t("Puzzle {number}: play or replace it", { number: grid.number });
    return html`
      <button type="button" class="grid" style=${inPixels(place)} aria-label=${name} title=${name}
        onClick=${() => onGrid(grid)}></button>`;
  }

  return html`
    <figure class="page" data-page=${page + 1} aria-busy=${!isDone}>
      <div class="paper" style=${inPixels({ width: file.width * scale, height: file.height * scale })}>
        ${drawn?.address && html`<img src=${drawn.address} alt="" />`}
        ${drawn?.grids.map(button)}
        ${drawn?.isDraft && html`<span class="making">${t("Making the puzzles…")}</span>`}
        <${ProblemList} settings=${settings} problems=${drawn?.problems ?? []} />
      </div>
      <figcaption><bdi>${caption}</bdi></figcaption>
    </figure>`;
}

/**
 * It fills the empty side before a book's first page.
 * @param {object} props
 * @param {Settings} props.settings
 * @param {string} props.id Of the outline.
 * @param {import("../core/calls.js").OutputFile} props.cover
 * @param {{width: number, height: number}} props.size Of a page, in pixels.
 */
export function FrontCover({ settings, id, cover, size }) {
  const drawn = usePage(settings.book, id, cover.path, 0);
  return html`
    <figure class="page front" aria-busy=${drawn?.id !== id || drawn.isDraft}>
      <div class="paper" style=${inPixels(size)}>${drawn?.address && html`<img src=${drawn.address} alt="" />`}</div>
      <figcaption>${t("Cover")}</figcaption>
    </figure>`;
}

/**
 * @param {Record<string, number>} lengths
 * @returns {Record<string, string>} A style.
 */
export function inPixels(lengths) {
  return Object.fromEntries(Object.entries(lengths).map(([name, length]) => [name, `${length}px`]));
}

/** @param {{settings: Settings, id: string}} props */
export function Climb({ settings, id }) {
  const drawn = usePage(settings.book, id, "", 0);
  return html`
    <div class="climb" tabindex="0" aria-busy=${drawn?.id !== id}>
      <p>${t("How hard each puzzle is to solve, from the first to the last.")}</p>
      ${drawn?.id !== id && html`<progress aria-label=${t("Making the puzzles…")}></progress>`}
      ${drawn?.address && html`<img src=${drawn.address} alt=${t("A chart of each puzzle’s effort")} />`}
      <${ProblemList} settings=${settings} problems=${drawn?.problems ?? []} />
    </div>`;
}
