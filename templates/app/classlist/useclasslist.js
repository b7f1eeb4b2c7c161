// Reads a book's class list, as a build would.

import { call } from "../core/calls.js";
import { useEffect, useState } from "../vendor.js";

/** @typedef {import("../core/calls.js").ClassList} ClassList */

/**
 * @param {import("../book/settings.js").Settings} settings
 * @returns {ClassList | null} Null if the book has none, or until it has been read.
 */
export function useClassList(settings) {
  const [list, setList] = useState(/** @type {ClassList | null} */ (null));
  const hasRoster = settings.text("editions.roster") !== "";
  useEffect(() => {
    if (!hasRoster) return setList(null);
    const stopper = new AbortController();
    // The plan tells of a list that cannot be read.
    call("roster", { book: settings.book.path }, { signal: stopper.signal }).then(setList, () => {});
    return () => stopper.abort();
  }, [hasRoster, settings.book.plan.value?.stamp]);
  return hasRoster ? list : null;
}
