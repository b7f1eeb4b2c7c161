// Reads a spec's YAML as the core does: every value is text, a key may be typed in any way, and a short form counts
// as the long form that it stands for.

import { isAlias, isMap, isScalar, isSeq, parseDocument } from "../vendor.js";

/** @typedef {string | Value[] | Keys} Value */
/** @typedef {{[name: string]: Value}} Keys */
/** @typedef {import("yaml").Document.Parsed} Document */

/** The maps for which a single value may stand, with the key that it then is. */
const SHORT_FORMS = new Map([
  ["page", "size"],
  ["per_page", "puzzles"],
  ["series", "name"],
  ["output.*", "file"],
  ["editions.groups.*", "difficulty"],
]);

/** The lists for which a single item may stand. */
const LISTS = [
  "puzzles", "exclude", "parts", "output", "output.*.only", "editions.skip", "editions.name_column", "puzzles.*.days",
  "puzzles.*.symbols.words", "puzzles.*.symbols.cells",
  "editions.groups.*.symbols.words", "editions.groups.*.symbols.cells",
];

/** The maps whose keys are kept as they are written. */
const OWN_NAMES = /^(editions\.groups|puzzles\.\*\.difficulty|words(\..*)?)$/;

/** Aliases can make a small file stand for more values than there is memory for. */
const MOST_VALUES = 100_000;

/** What an alias reads as while an edit has taken its anchor away. No value equals it. */
export const BROKEN = "\0";

/**
 * @param {string[]} path
 * @returns {string} Its key, with * for each place in a list and each group's name.
 */
export function pattern(path) {
  const isGroup = (/** @type {number} */ at) => at === 2 && path[0] === "editions" && path[1] === "groups";
  return path.map((name, at) => (isGroup(at) || /^\d+$/.test(name) ? "*" : name)).join(".");
}

/** @param {string[]} path */
export const shortKey = (path) => SHORT_FORMS.get(pattern(path));

/** @param {string[]} path */
export const isListAt = (path) => LISTS.includes(pattern(path));

/**
 * Folds the ways to type a name: "Per Page", "per-page" and "per_page".
 * @param {string} name
 * @param {string} [joiner]
 */
export function plainName(name, joiner = "_") {
  return name.toLowerCase().split(/[ _-]+/).filter(Boolean).join(joiner);
}

/**
 * @param {unknown} value
 * @returns {value is Keys}
 */
export function isKeys(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/**
 * @param {Keys} keys
 * @param {string} name
 * @returns {string | undefined} The name as the map has it.
 */
export function findName(keys, name) {
  return Object.keys(keys).find((known) => plainName(known) === plainName(name));
}

/**
 * @param {Value | undefined} value
 * @param {string} name A key, or a place in a list.
 * @returns {Value | undefined}
 */
export function child(value, name) {
  if (Array.isArray(value)) {
    return value[Number(name)];
  }
  if (!isKeys(value)) {
    return undefined;
  }
  const found = findName(value, name);
  return found === undefined ? undefined : value[found];
}

/**
 * @param {Value | undefined} a
 * @param {Value | undefined} b
 * @returns {boolean}
 */
export function same(a, b) {
  if (typeof a !== "object" || typeof b !== "object") {
    return a === b;
  }
  const names = Object.keys(a);
  return Array.isArray(a) === Array.isArray(b) && names.length === Object.keys(b).length
    && names.every((name) => same(child(a, name), child(b, name)));
}

/**
 * @param {unknown} value It may hold numbers, booleans and undefined.
 * @param {string[]} path Where it stands.
 * @returns {Value}
 */
export function longForm(value, path) {
  if (Array.isArray(value)) {
    return value.map((item, at) => longForm(item, [...path, String(at)]));
  }
  if (isListAt(path)) {
    return value === "" ? [] : longForm([value], path);
  }
  if (!isKeys(value)) {
    const short = shortKey(path);
    return short ? { [short]: String(value) } : String(value);
  }
  const keepsNames = OWN_NAMES.test(pattern(path));
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return Object.fromEntries(given.map(([written, inner]) => {
    const name = keepsNames ? written : plainName(written);
    return [name, longForm(inner, [...path, name])];
  }));
}

/** @param {unknown} key */
export const isMerge = (key) => isScalar(key) && key.type === "PLAIN" && key.value === "<<";

/** @param {unknown} key */
export const nameOf = (key) => (isScalar(key) ? String(key.value ?? "") : "");

/**
 * @param {Document} doc
 * @param {unknown} start One of its nodes.
 * @returns {Value} As it is written, with aliases and merges filled in.
 */
export function written(doc, start) {
  let values = 0;

  /**
   * @param {unknown} node
   * @returns {Value}
   */
  function read(node) {
    values += 1;
    if (values > MOST_VALUES) {
      throw new RangeError("too many values");
    }
    if (isAlias(node)) {
      const target = node.resolve(doc);
      return target ? read(target) : BROKEN;
    }
    if (isSeq(node)) {
      return node.items.map(read);
    }
    if (isMap(node)) {
      return readMap(node);
    }
    const isNull = isScalar(node) && node.type === "PLAIN" && /^(~|null|Null|NULL)$/.test(nameOf(node));
    return isNull ? "" : nameOf(node);
  }

  /** @param {import("yaml").YAMLMap} map */
  function readMap(map) {
    /** @type {[string, Value][]} */
    const own = map.items.filter((pair) => !isMerge(pair.key)).map((pair) => [nameOf(pair.key), read(pair.value)]);
    const sources = map.items.filter((pair) => isMerge(pair.key)).flatMap((pair) => read(pair.value));
    const merged = sources.flatMap((source) => Object.entries(isKeys(source) ? source : { "<<": BROKEN }));
    const all = [...own, ...merged];
    const names = all.map(([name]) => plainName(name));
    return Object.fromEntries(all.filter((_, at) => names.indexOf(names[at]) === at));
  }

  return read(start);
}

/**
 * @param {string} text
 * @returns {{doc: Document, values: Keys} | null} Null if it is no YAML, or no map.
 */
export function parse(text) {
  const doc = parseDocument(text, { schema: "failsafe", uniqueKeys: false });
  if (doc.errors.length > 0) {
    return null;
  }
  try {
    const values = longForm(written(doc, doc.contents) || {}, []);
    return isKeys(values) ? { doc, values } : null;
  } catch (error) {
    if (error instanceof RangeError) {
      return null;
    }
    throw error;
  }
}
