// Reads a book's class list, as a build would.

import { call } from "../core/calls.js";
import { useEffect, useState } from "../vendor.js";

/** @typedef {import("../core/calls.js").ClassList} ClassList */

/** @type {WeakMap<object, Promise<ClassList>>} By the plan. Several fields show the list, and share one reading. */
const readings = new WeakMap();

/**
 * @param {import("../book/settings.js").Settings} settings
 * @returns {ClassList | null} Null if the book has none, or until it has been read.
 */
export function useClassList(settings) {
  const [list, setList] = useState(/** @type {ClassList | null} */ (null));
  const hasRoster = settings.text("editions.roster") !== "";
  const plan = settings.book.plan.value;
  useEffect(() => {
    if (!hasRoster || !plan) return setList(null);
    const reading = readings.get(plan) ?? call("roster", { book: settings.book.path });
    readings.set(plan, reading);
    let isWanted = true;
    // The plan tells of a list that cannot be read.
    reading.then((read) => isWanted && setList(read), () => {});
    return () => {
      isWanted = false;
    };
  }, [hasRoster, plan]);
  return hasRoster ? list : null;
}
