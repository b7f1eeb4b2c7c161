// A book's keys as a form needs them: what the spec says, and what its template says where the spec is silent.

import { call } from "../core/calls.js";
import { catalog } from "../core/catalog.js";
import { computed, signal } from "../vendor.js";
import { pathBeside } from "./paths.js";
import { isReadable, pathOf, valueAt, withValue } from "./specdoc.js";
import { child, isListAt, parse, pattern, plainName } from "./specvalues.js";

/** @typedef {import("./specdoc.js").Key} Key */
/** @typedef {import("./specvalues.js").Value} Value */

/** The core refuses a longer chain, and one that includes itself. */
const MOST_TEMPLATES = 16;

/** What the core takes for these keys where neither a spec nor its template gives one. */
const DEFAULTS = new Map(Object.entries({
  "theme": "classic",
  "language": "en",
  "printer": "home",
  "page.size": "a4",
  "cover.paper": "white",
  "puzzles.*.count": "1",
  "puzzles.*.solution_after": "1",
  "output.*.background": "white",
  "output.*.dpi": "300",
}));

/** @param {string} text */
const valuesOf = (text) => parse(text)?.values ?? {};

/**
 * A form has hundreds of fields, and a key press must redraw only those that it changes.
 * @template T
 * @param {() => T} compute
 * @returns {{value: T}} A signal that tells of a change only if the new value has other contents.
 */
function byContents(compute) {
  const json = computed(() => JSON.stringify([compute()].filter((value) => value !== undefined)));
  return computed(() => JSON.parse(json.value)[0]);
}

export class Settings {
  /** @type {Map<string, {value: Value | undefined}>} The spec's own value for each key that has been asked for. */
  #values = new Map();

  /** @type {Map<string, import("@preact/signals").Signal<Value>>} Each template's keys, by its name or path. */
  #templates = new Map();

  /** @param {import("./openbook.js").OpenBook} book */
  constructor(book) {
    this.book = book;
    this.isReadable = computed(() => isReadable(book.text.value));

    /** The form leaves out notes, which tell what the pages and the class list show anyway. */
    this.faults = byContents(() => book.plan.value?.problems.filter((problem) => problem.severity !== "note") ?? []);
  }

  /**
   * A list is inherited whole, so an item of the template's list counts as the spec's own.
   * @param {Key} key
   * @returns {Value | undefined}
   */
  value(key) {
    const path = pathOf(key);
    const isInherited = isListAt(path.slice(0, 1)) && this.#own(path.slice(0, 1)) === undefined;
    return isInherited ? this.#inTemplates(path) : this.#own(path);
  }

  /**
   * @param {Key} key
   * @returns {string} Empty if its value is a list or a map, or if it has none.
   */
  text(key) {
    const value = this.value(key);
    return typeof value === "string" ? value : "";
  }

  /**
   * @param {Key} key
   * @returns {Value[]}
   */
  list(key) {
    const value = this.value(key);
    return Array.isArray(value) ? value : [];
  }

  /**
   * @param {Key} key
   * @returns {string} What holds if the spec leaves the key out; empty if only the core can tell.
   */
  inherited(key) {
    const path = pathOf(key);
    const value = isListAt(path.slice(0, 1)) ? undefined : this.#inTemplates(path);
    return typeof value === "string" && path[0] !== "template" ? value : DEFAULTS.get(pattern(path)) ?? "";
  }

  /**
   * @param {Key} key
   * @returns {string} The choice that holds, spelled as the catalog spells it.
   */
  choice(key) {
    return plainName(this.text(key) || this.inherited(key), "-");
  }

  /**
   * @param {Key} key
   * @param {unknown} value Undefined removes the key.
   */
  set(key, value) {
    const path = pathOf(key);
    const list = path.length > 1 && isListAt(path.slice(0, 1)) ? this.value(path[0]) : undefined;
    this.book.edit((text) => {
      const mustCopy = list !== undefined && valueAt(text, path[0]) === undefined;
      return withValue(mustCopy ? withValue(text, path[0], list) : text, path, value);
    });
  }

  /** @param {() => void} changes They are undone as one step. */
  setTogether(changes) {
    this.book.asOneStep(changes);
  }

  /**
   * @param {string[]} path
   * @returns {Value | undefined}
   */
  #own(path) {
    const key = JSON.stringify(path);
    const watched = this.#values.get(key) ?? byContents(() => valueAt(this.book.text.value, path));
    this.#values.set(key, watched);
    return watched.value;
  }

  /**
   * @param {string[]} path
   * @returns {Value | undefined}
   */
  #inTemplates(path) {
    let name = this.#own(["template"]) ?? "booklet";
    let place = this.book.path;
    for (let depth = 0; depth < MOST_TEMPLATES && typeof name === "string" && name !== ""; depth++) {
      const isBuiltIn = Object.hasOwn(catalog().templates, plainName(name, "-"));
      place = isBuiltIn ? plainName(name, "-") : pathBeside(place, name);
      const keys = this.#template(place);
      const value = path.reduce(child, /** @type {Value | undefined} */ (keys));
      const endsHere = isListAt(path.slice(0, 1)) && child(keys, path[0]) !== undefined;
      if (value !== undefined || endsHere) return value;
      name = child(keys, "template") ?? (isBuiltIn ? "" : "booklet");
    }
    return undefined;
  }

  /**
   * @param {string} place A built-in template's name, or a path.
   * @returns {Value} No keys, until a file has been read.
   */
  #template(place) {
    const known = this.#templates.get(place);
    if (known) return known.value;
    const builtIn = new Map(Object.entries(catalog().templates)).get(place);
    const keys = signal(/** @type {Value} */ (valuesOf(builtIn ?? "")));
    this.#templates.set(place, keys);
    if (builtIn === undefined) {
      call("read", { book: place }).then((file) => {
        keys.value = valuesOf(file.text);
      }, () => {}); // The plan tells of a template that cannot be read.
    }
    return keys.value;
  }
}
