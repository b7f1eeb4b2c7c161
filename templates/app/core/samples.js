// Shows real pages of books that are stored nowhere, for the user to choose from.

import { html, useEffect, useRef, useState } from "../vendor.js";
import { call } from "./calls.js";

/** @typedef {import("./calls.js").Calls["sample"][0]} SampleArgs */

/** @type {Map<string, string>} The address of each sample that has been drawn, by its arguments. */
const drawn = new Map();

// Samples are drawn one at a time, so that the pages of the user's own book do not wait behind them.
let queue = Promise.resolve();

/**
 * @param {BlobPart} svg
 * @returns {string} An address for an img, which runs no script.
 */
export function addressOfSVG(svg) {
  return URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/**
 * @param {string} key The arguments, as JSON.
 * @param {() => boolean} isWanted Asked when its turn comes.
 * @returns {Promise<void>}
 */
function draw(key, isWanted) {
  queue = queue.then(async () => {
    if (drawn.has(key) || !isWanted()) return;
    drawn.set(key, addressOfSVG(await call("sample", JSON.parse(key))));
  }).catch(() => {}); // A choice has a name too, so it can be made without its picture.
  return queue;
}

/** @param {{args: SampleArgs, alt: string}} props */
export function Sample({ args, alt }) {
  const key = JSON.stringify(args);
  const image = useRef(/** @type {HTMLImageElement | null} */ (null));
  const [address, setAddress] = useState(drawn.get(key));

  useEffect(() => {
    let isWanted = true;
    const observer = new IntersectionObserver(async (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      await draw(key, () => isWanted);
      if (isWanted) setAddress(drawn.get(key));
    });
    if (drawn.has(key)) setAddress(drawn.get(key));
    else if (image.current) observer.observe(image.current);
    return () => {
      isWanted = false;
      observer.disconnect();
    };
  }, [key]);

  return html`<img class="sample" ref=${image} src=${drawn.get(key) ?? address} alt=${alt} />`;
}
