// Reads and changes single keys of a spec's text. What a change does not concern stays byte for byte as it was.

import { Splicer } from "./specsplice.js";
import { child, findName, isKeys, isListAt, longForm, parse, same } from "./specvalues.js";

/** @typedef {import("./specvalues.js").Value} Value */

/** @typedef {string | string[]} Key Such as "puzzles.2.count", or its names one by one if any holds a dot. */

/** A step changes one key or one list, so no edit that can succeed comes near this. */
const MOST_STEPS = 500;

let last = { text: "", parsed: parse("") };

/** @param {string} text */
function parsed(text) {
  if (text !== last.text) {
    last = { text, parsed: parse(text) };
  }
  return last.parsed;
}

/** @param {Key} key */
export function pathOf(key) {
  return typeof key === "string" ? key.split(".").filter(Boolean) : key;
}

/**
 * @param {string} text
 * @returns {boolean} Whether it can be parsed. If not, it has no values, and no edit changes it.
 */
export function isReadable(text) {
  return parsed(text) !== null;
}

/**
 * @param {string} text
 * @param {Key} key The empty key gives the whole spec.
 * @returns {Value | undefined} In its long form. A number of copies has none, so `editions` may be a string.
 */
export function valueAt(text, key) {
  return structuredClone(pathOf(key).reduce(child, /** @type {Value | undefined} */ (parsed(text)?.values)));
}

/**
 * @param {Value | undefined} outer
 * @param {string[]} path From the top of the spec.
 * @param {number} depth At which outer stands on the path.
 * @param {Value | undefined} value
 * @returns {Value | undefined} A copy of outer with the value in it, or undefined if that leaves it empty.
 */
function replaced(outer, path, depth, value) {
  if (depth === path.length) {
    return value;
  }
  const name = path[depth];
  const inner = replaced(child(outer, name), path, depth + 1, value);
  if (isListAt(path.slice(0, depth)) || (Array.isArray(outer) && /^\d+$/.test(name))) {
    const items = Array.isArray(outer) ? [...outer] : [];
    const isItemItself = depth === path.length - 1;
    // A set without keys is still a set.
    const emptied = isItemItself || path[0] !== "puzzles" || depth > 1 ? [] : [{}];
    items.splice(Number(name), 1, ...(inner === undefined ? emptied : [inner]));
    return items.length > 0 ? items : undefined;
  }
  const keys = new Map(Object.entries(isKeys(outer) ? outer : {}));
  const known = (isKeys(outer) ? findName(outer, name) : undefined) ?? name;
  if (inner === undefined) {
    keys.delete(known);
  } else {
    keys.set(known, inner);
  }
  return keys.size > 0 ? Object.fromEntries(keys) : undefined;
}

/**
 * Only the key changes: where an alias shared its value, the alias gives way to the value that it had.
 * @param {string} text
 * @param {Key} key
 * @param {unknown} value Text, a number, a boolean, or arrays and objects of them. Undefined removes the key.
 * @returns {string} The new text; or the old one, if it cannot be parsed or the change cannot be made.
 */
export function withValue(text, key, value) {
  if (text.startsWith("\ufeff")) {
    return `\ufeff${withValue(text.slice(1), key, value)}`;
  }
  const path = pathOf(key);
  const long = value === undefined ? undefined : longForm(value, path);
  if (!isReadable(text) || same(valueAt(text, path), long)) {
    return text;
  }
  const wanted = longForm(replaced(parsed(text)?.values, path, 0, long) ?? {}, []);
  let changed = text;
  for (let step = 0; step < MOST_STEPS; step++) {
    const now = parsed(changed);
    if (!now || !isKeys(wanted)) {
      break;
    }
    if (same(now.values, wanted)) {
      return changed;
    }
    changed = new Splicer(changed, now.doc).towards(wanted);
  }
  return text;
}
