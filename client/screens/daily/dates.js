// Days as they are written in an address, "2026-12-31", which sort as text.

import { dateOf } from "../../app/words.js";

const DAY_MS = 86_400_000;
const DAYS_A_PAGE = 35;

/** The date where the player is. @param {Date} now */
export function localDay(now) {
  return dayAt(now.getFullYear(), now.getMonth(), now.getDate());
}

/** A local day is not always 24 hours long. @param {Date} now */
export function msToMidnight(now) {
  return new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime() - now.getTime();
}

/** @param {string} text */
export function isDay(text) {
  return /^\d{4}-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;
}

/** @param {string} day @param {number} days */
export function addDays(day, days) {
  const [year, month, date] = day.split("-").map(Number);
  return dayAt(year, month - 1, date + days);
}

/** Whole weeks from Monday to Sunday. Page 0 ends with today's week, and each later page is further back.
 * @param {string} today @param {number} page */
export function calendarPage(today, page) {
  const toSunday = (7 - new Date(today).getUTCDay()) % 7;
  const first = addDays(today, toSunday + 1 - (page + 1) * DAYS_A_PAGE);
  return Array.from({ length: DAYS_A_PAGE }, (_, index) => addDays(first, index));
}

/** The page of the calendar that holds a day. @param {string} today @param {string} day */
export function pageOf(today, day) {
  const last = calendarPage(today, 0)[DAYS_A_PAGE - 1];
  return Math.max(0, Math.floor((Date.parse(last) - Date.parse(day)) / DAY_MS / DAYS_A_PAGE));
}

/** In the page's language. @param {string} day @param {Intl.DateTimeFormatOptions} options */
export function dayInWords(day, options = { dateStyle: "long" }) {
  return dateOf(day, { ...options, timeZone: "UTC" });
}

/** "Dec 2025 – Jan 2026". @param {string} first @param {string} last */
export function monthsInWords(first, last) {
  const format = new Intl.DateTimeFormat(document.documentElement.lang, {
    month: "short",
    year: "numeric",
    timeZone: "UTC",
  });
  return format.formatRange(new Date(first), new Date(last));
}

/** A date past the end of its month runs on into the next. @param {number} year @param {number} month @param {number} date */
function dayAt(year, month, date) {
  return new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);
}
