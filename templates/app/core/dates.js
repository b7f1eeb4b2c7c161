// Counts and names dates. A date is text such as 2027-01-04, and has no time zone.

import { language } from "./words.js";

/** As a spec writes them, from Monday. */
export const WEEKDAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

/** @param {string} text */
export function isDate(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));
}

/**
 * @param {string} date
 * @param {number} monthsLater
 * @returns {string[]} Each date of its month, or of a later one.
 */
export function datesOfMonth(date, monthsLater = 0) {
  const [year, month] = date.split("-").map(Number);
  const dayOf = (/** @type {number} */ day) => new Date(Date.UTC(year, month - 1 + monthsLater, day));
  const days = new Date(Date.UTC(year, month + monthsLater, 0)).getUTCDate();
  return Array.from({ length: days }, (_, i) => dayOf(i + 1).toISOString().slice(0, 10));
}

/**
 * @param {string} date
 * @returns {number} Its place in WEEKDAYS.
 */
export function weekdayOf(date) {
  return (new Date(date).getUTCDay() + 6) % 7;
}

/**
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [form]
 * @returns {string} In the app's language.
 */
export function dateName(date, form = { dateStyle: "full" }) {
  const locale = navigator.languages.find((tag) => tag.split("-")[0] === language()) ?? language();
  return new Date(date).toLocaleDateString(locale, { ...form, timeZone: "UTC" });
}

/**
 * @param {string} weekday One of WEEKDAYS.
 * @param {"long" | "short" | "narrow"} length
 */
export function weekdayName(weekday, length) {
  // The year 2024 began on a Monday.
  return dateName(`2024-01-0${WEEKDAYS.indexOf(weekday) + 1}`, { weekday: length });
}

/** @param {string} day A weekday, a date, or anything else that a spec may have, such as "mon-fri". */
export function nameOfDay(day) {
  if (WEEKDAYS.includes(day)) return weekdayName(day, "long");
  return isDate(day) ? dateName(day, { dateStyle: "medium" }) : day;
}
