// Which sizes and levels a set can have, from what the core offers.

import { plainName } from "../book/specvalues.js";
import { catalog } from "../core/catalog.js";

/** @typedef {import("../book/settings.js").Settings} Settings */
/** @typedef {import("../core/calls.js").Offer} Offer */

export const LEVELS = ["beginner", "easy", "medium", "hard", "expert", "master", "extreme"];

/** @param {string} variant Such as "Thermo + X". */
function rulesOf(variant) {
  return variant.split("+").map((rule) => plainName(rule, "")).sort().join("+");
}

/**
 * @param {string} variant As a spec has it; empty for classic.
 * @returns {Offer[]} One for each of its sizes; none if only the core knows that spelling.
 */
export function offersOf(variant) {
  return catalog().offers.filter((offer) => rulesOf(offer.variant) === rulesOf(variant || "classic"));
}

/**
 * @param {Settings} settings
 * @param {string[]} set The path of a set or a group.
 * @returns {Offer | undefined}
 */
export function offerAt(settings, set) {
  const size = parseInt(settings.text([...set, "size"]));
  const offers = offersOf(settings.text([...set, "variant"]));
  return offers.find((offer) => (size ? offer.size === size : offer.isUsualSize));
}

/**
 * @param {Offer | undefined} offer
 * @returns {string[]} All of them if the offer is not known.
 */
export function levelsOf(offer) {
  return offer ? LEVELS.slice(LEVELS.indexOf(offer.easiest), LEVELS.indexOf(offer.hardest) + 1) : LEVELS;
}
