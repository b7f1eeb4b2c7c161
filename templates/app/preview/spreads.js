// An output's pages as a list that scrolls. Only the rows in view are drawn, so a long book is as quick as a short one.

import { fileName } from "../core/download.js";
import { count, t } from "../core/words.js";
import { html, useLayoutEffect, useMemo, useRef, useState } from "../vendor.js";
import { FrontCover, inPixels, PageView } from "./page.js";
import { fitted, rowsOf } from "./rows.js";

/** @typedef {import("./rows.js").Slot} Slot */

const MARGIN = 20; // pixels, around a row
const CAPTION = 22;
const NEXT_ROW = 12; // So much of its paper shows, as a sign that there is more.
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3];

/** @param {{current: HTMLElement | null}} element */
function useSize(element) {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = /** @type {HTMLElement} */ (element.current);
    // The outer height does not change when zooming brings a scroll bar.
    const observer = new ResizeObserver(() => setSize({ width: box.clientWidth, height: box.offsetHeight }));
    observer.observe(box);
    return () => observer.disconnect();
  }, []);
  return size;
}

/**
 * @param {object} props
 * @param {number} props.index Of the first page in view, from 0.
 * @param {number} props.pages
 * @param {(index: number) => void} props.onGo
 * @param {number} props.zoom Its place in ZOOMS.
 * @param {(zoom: number) => void} props.onZoom
 * @param {unknown} props.children
 */
function Toolbar({ index, pages, onGo, zoom, onZoom, children }) {
  /** @param {import("../form/frame.js").InputEvent} event */
  const onChange = (event) => onGo(Math.min(pages, Math.max(1, Number(event.currentTarget.value))) - 1);
  return html`
    <div class="toolbar">
      <p id="summary"><strong>${count(pages, "{n} page", "{n} pages")}</strong> ${children}</p>
      <label hidden=${pages < 3}>
        ${t("Page")}
        <input type="number" id="go-to-page" min="1" max=${pages} value=${index + 1} onChange=${onChange} />
      </label>
      <button type="button" class="icon" aria-label=${t("Smaller")} title=${t("Smaller")} disabled=${zoom === 0}
        onClick=${() => onZoom(zoom - 1)}>−</button>
      <button type="button" class="icon" aria-label=${t("Larger")} title=${t("Larger")}
        disabled=${zoom === ZOOMS.length - 1} onClick=${() => onZoom(zoom + 1)}>+</button>
    </div>`;
}

/**
 * @param {object} props
 * @param {import("../book/settings.js").Settings} props.settings
 * @param {string} props.id Of the outline.
 * @param {import("../core/calls.js").OutputFile[]} props.files
 * @param {import("../core/calls.js").OutputFile} [props.cover]
 * @param {number} props.start The page to show first, counted through all the files from 0.
 * @param {(grid: import("../core/calls.js").Grid) => void} props.onGrid
 * @param {unknown} props.children They follow the number of pages.
 */
export function Spreads({ settings, id, files, cover, start, onGrid, children }) {
  const desk = useRef(/** @type {HTMLElement | null} */ (null));
  const size = useSize(desk);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const [view, setView] = useState({ first: 0, last: 0, index: start });

  const room = {
    width: Math.max(1, size.width - 2 * MARGIN),
    height: Math.max(1, size.height - 2 * MARGIN - CAPTION - NEXT_ROW),
  };
  const faces = files[0].hasFacingPages;
  const factor = ZOOMS[zoom];
  // Pages that do not face each other keep the whole width when they shrink, so that more fit in a row.
  const zoomed = { width: room.width * (faces ? factor : Math.max(1, factor)), height: room.height * factor };
  const fit = fitted(files, zoomed, MARGIN, factor);
  const rows = useMemo(() => rowsOf(files, fit.across), [files, fit.across]);
  const rowHeight = Math.ceil(fit.height) + CAPTION + MARGIN;
  const pages = files.reduce((sum, file) => sum + file.pages, 0);

  /** @param {number} [index] The page that the user has asked for, which may be any of its row. */
  function look(index = view.index) {
    const top = desk.current?.scrollTop ?? 0;
    const first = Math.floor(top / rowHeight);
    const last = Math.floor((top + size.height - MARGIN - NEXT_ROW - 1) / rowHeight);
    const inView = rows[Math.round(top / rowHeight)]?.flatMap((slot) => (slot ? [slot.index] : [])) ?? [0];
    const next = { first, last, index: inView.includes(index) ? index : inView[0] };
    if (next.first !== view.first || next.last !== view.last || next.index !== view.index) setView(next);
  }

  /** @param {number} index */
  function go(index) {
    const row = rows.findIndex((slots) => slots.some((slot) => slot?.index === index));
    desk.current?.scrollTo({ top: (row < 0 ? rows.length - 1 : row) * rowHeight });
    look(index);
  }

  // The same page stays in view when the rows change their height.
  useLayoutEffect(() => {
    if (size.width > 0) go(view.index);
  }, [rowHeight, fit.across, size.height, size.width > 0]);

  /** @param {Slot} slot */
  function captionOf({ file, page }) {
    const name = files.length > 1 ? fileName(file.path) : "";
    return [name, file.pages > 1 && t("Page {number}", { number: page + 1 })].filter(Boolean).join(" · ");
  }

  /**
   * @param {Slot | null} slot
   * @param {number} row
   */
  function pageOf(slot, row) {
    const pageSize = { width: files[0].width * fit.scale, height: files[0].height * fit.scale };
    if (slot && row > view.last) return html`<div class="next-paper" style=${inPixels(pageSize)}></div>`;
    if (slot) {
      return html`
        <${PageView} key=${slot.index} settings=${settings} id=${id} file=${slot.file} page=${slot.page}
          caption=${captionOf(slot)} scale=${fit.scale} onGrid=${onGrid} />`;
    }
    if (row === 0 && cover) {
      return html`<${FrontCover} settings=${settings} id=${id} cover=${cover} size=${pageSize} />`;
    }
    return html`<div style=${inPixels(pageSize)}></div>`;
  }

  const shown = size.width > 0 ? rows.slice(view.first, view.last + 2) : [];
  const above = view.first * rowHeight + MARGIN;
  return html`
    <div class="desk" ref=${desk} tabindex="0" role="group" aria-label=${t("Pages")} onScroll=${() => look()}>
      <div class="rows" style=${inPixels({ height: rows.length * rowHeight + MARGIN, paddingTop: above })}
        dir=${files[0].isRightToLeft ? "rtl" : "ltr"}>
        ${shown.map((slots, at) => html`
          <div class="row ${faces && fit.across === 2 ? "spread" : ""}" key=${view.first + at}
            style=${inPixels({ height: rowHeight })}>
            ${slots.map((slot) => pageOf(slot, view.first + at))}
          </div>`)}
      </div>
    </div>
    <${Toolbar} index=${view.index} pages=${pages} onGo=${go} zoom=${zoom} onZoom=${setZoom}>${children}<//>`;
}
