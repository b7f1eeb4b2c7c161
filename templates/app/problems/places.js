// Finds the field at which a problem stands: the nearest one, of those that the form has at the moment.

import { shortKey } from "../book/specvalues.js";
import { signal, useLayoutEffect } from "../vendor.js";

/** @type {Map<string, {current: HTMLElement | null}>} The element for each key's problems. */
const places = new Map();
const changes = signal(0);

/**
 * @param {string} key Empty for the place of problems that have no field.
 * @param {{current: HTMLElement | null}} element
 */
export function usePlace(key, element) {
  useLayoutEffect(() => {
    places.set(key.toLowerCase(), element);
    changes.value = changes.peek() + 1;
    return () => {
      if (places.get(key.toLowerCase()) === element) places.delete(key.toLowerCase());
      changes.value = changes.peek() + 1;
    };
  }, [key]);
}

/**
 * A component that calls this is rendered again when fields come or go.
 * @param {string} key A problem's.
 * @returns {string} The key of its field, in small letters.
 */
export function placeOf(key) {
  void changes.value;
  const path = key.toLowerCase().split(".");
  const inLongForm = [...path, shortKey(path) ?? ""];
  const candidates = inLongForm.map((_, cut) => inLongForm.slice(0, inLongForm.length - cut).join("."));
  return candidates.find((candidate) => places.has(candidate)) ?? "";
}

/** @param {string} key Its field is unfolded, scrolled to and given the focus. */
export function revealField(key) {
  const field = places.get(placeOf(key))?.current?.parentElement;
  if (!field) return;
  for (let fold = field.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
  /** @type {HTMLElement | null} */
  const control = field.querySelector("input:not([hidden]), select, textarea, button");
  control?.focus({ preventScroll: true });
  places.get(placeOf(key))?.current?.scrollIntoView({ block: "center" });
}
