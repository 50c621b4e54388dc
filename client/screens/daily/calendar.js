// The days that can be played, five weeks at a time, with my marks.

import { h } from "../../app/dom.js";
import { iconButton } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { calendarPage, dayInWords, monthsInWords } from "./dates.js";

/** @import {Day} from "./types.js" */

const EARLIER = "M15 5l-7 7 7 7";
const LATER = "M9 5l7 7-7 7";

/** @param {Day} set @param {string} today @param {number} page */
export function calendar(set, today, page) {
  const { daily } = words;
  const days = calendarPage(today, page);
  const earlier = iconButton("earlier", daily.earlier, EARLIER);
  const later = iconButton("later", daily.later, LATER);
  earlier.toggleAttribute("disabled", days[0] <= set.first_day);
  later.toggleAttribute("disabled", page === 0);
  const weekdays = days
    .slice(0, 7)
    .map((day) => h("small", { "aria-hidden": "true" }, dayInWords(day, { weekday: "narrow" })));
  const cells = days.map((day) =>
    day >= set.first_day && day <= today
      ? dayLink(set, today, day)
      : h("span", { "aria-hidden": "true" }, Number(day.slice(8))),
  );
  const name = monthsInWords(days[0], days[days.length - 1]);
  return h(
    "section.panel.daily-calendar",
    {},
    h("h2", {}, daily.otherDays),
    h("div.weeks", {}, earlier, h("h3", { "aria-live": "polite" }, name), later),
    h("div.dates", {}, weekdays, cells),
    h("p.note", {}, daily.streakRule),
    h("p.note.key", {}, daily.keptWith, " ", h("a", { href: "/key" }, daily.key)),
  );
}

/** @param {Day} set @param {string} today @param {string} day */
function dayLink(set, today, day) {
  const { daily } = words;
  const marks = set.days[day] ?? [];
  const [right, answered] = [marks.filter(Boolean).length, marks.filter((mark) => mark !== null).length];
  const isFinished = answered > 0 && answered === marks.length;
  const result = isFinished
    ? daily.score(right, marks.length)
    : answered > 0 && daily.begun(answered, marks.length);
  const month = day.endsWith("-01") && dayInWords(day, { month: "short" });
  const below = answered > 0 ? (isFinished ? `${right}/${marks.length}` : "…") : month;
  return h(
    "a",
    {
      href: day === today ? "/daily" : `/daily?day=${day}`,
      "aria-current": day === set.day && "page",
      "data-today": day === today,
      "data-state": isFinished ? "finished" : answered > 0 && "begun",
    },
    h("span", { "aria-hidden": "true" }, Number(day.slice(8))),
    below && h("small", { "aria-hidden": "true" }, below),
    h("span.unseen", {}, [dayInWords(day), result].filter(Boolean).join(", ")),
  );
}
