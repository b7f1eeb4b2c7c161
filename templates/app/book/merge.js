// Joins two changes of one text.

/**
 * @param {string[]} base
 * @param {string[]} changed
 * @returns {{start: number, end: number, lines: string[]}} The one run of base's lines that holds every change.
 */
function changeOf(base, changed) {
  const most = Math.min(base.length, changed.length);
  let start = 0;
  while (start < most && base[start] === changed[start]) start++;
  let tail = 0;
  while (start + tail < most && base.at(-1 - tail) === changed.at(-1 - tail)) tail++;
  return { start, end: base.length - tail, lines: changed.slice(start, changed.length - tail) };
}

/**
 * @param {string} base What both were made from.
 * @param {string} ours
 * @param {string} theirs
 * @returns {string | null} Null if the changes touch the same lines, or if one lies between two of the other.
 */
export function merged(base, ours, theirs) {
  if (theirs === base || theirs === ours) return ours;
  if (ours === base) return theirs;
  const lines = base.split("\n");
  const [first, second] = [ours, theirs]
    .map((text) => changeOf(lines, text.split("\n")))
    .sort((a, b) => a.start - b.start);
  if (first.end > second.start || first.start === second.start) return null;
  const between = lines.slice(first.end, second.start);
  return [lines.slice(0, first.start), first.lines, between, second.lines, lines.slice(second.end)].flat().join("\n");
}
