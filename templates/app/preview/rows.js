// Puts an output's pages into rows, as they lie when it is open.

/** @typedef {import("../core/calls.js").OutputFile} OutputFile */

/**
 * @typedef {object} Slot A page's place in the preview.
 * @property {OutputFile} file
 * @property {number} page In its file, from 0.
 * @property {number} index In its output, from 0.
 */

/**
 * @param {OutputFile[]} files
 * @param {number} across How many pages a row has, unless they face each other.
 * @returns {(Slot | null)[][]} Null is the empty side before a first page, or after a last.
 */
export function rowsOf(files, across) {
  /** @type {(Slot | null)[]} */
  const slots = [];
  let index = 0;
  for (const file of files) {
    const faces = file.hasFacingPages && across === 2;
    if (faces) slots.push(null);
    for (let page = 0; page < file.pages; page++) slots.push({ file, page, index: index++ });
    if (faces && slots.length % 2 === 1) slots.push(null);
  }
  const rows = Math.ceil(slots.length / across);
  return Array.from({ length: rows }, (_, row) => slots.slice(row * across, (row + 1) * across));
}

/**
 * @param {OutputFile[]} files
 * @param {{width: number, height: number}} room In pixels, for one row.
 * @param {number} gap Between pages that do not face each other.
 * @param {number} zoom A small page grows by no more than this, whatever the room.
 * @returns {{across: number, scale: number, height: number}} The pixels for a point, and the height in pixels.
 */
export function fitted(files, room, gap, zoom) {
  const width = files.reduce((most, file) => Math.max(most, file.width), 1);
  const height = files.reduce((most, file) => Math.max(most, file.height), 1);
  const pages = files.reduce((sum, file) => sum + file.pages, 0);
  const faces = files[0].hasFacingPages;
  // A spread is worth smaller pages, but not ones that cannot be read.
  const narrowest = 190;
  const largestScale = 1.5 * zoom;
  const tallest = Math.min(room.height / height, largestScale);
  const fitting = Math.round((room.width + gap) / (width * tallest + gap));
  const across = faces ? (room.width >= 2 * narrowest ? 2 : 1) : Math.max(1, Math.min(fitting, pages));
  const scale = Math.min(tallest, (room.width - (faces ? 0 : gap * (across - 1))) / (across * width));
  return { across, scale, height: height * scale };
}
