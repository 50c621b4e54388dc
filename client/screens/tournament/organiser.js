// What only the organiser sees before the start: Start, the small print, and the questions.

import { button, h } from "../../app/dom.js";
import { entrantName } from "../../app/night-words.js";
import { isForTabOnly } from "../../app/storage.js";
import { dateOf, duration, words } from "../../app/words.js";
import { CLOCKS_TO_ARRIVE } from "../../model/state.js";

/** @import {Facts} from "./types.js" */

const MOST_NAMED = 5;

/** @param {Facts} facts @param {boolean} isStarting */
export function startPanel({ night }, isStarting) {
  const { start } = words.entry;
  const isTooFew = night.entrants.length < 2;
  return h(
    "section.panel.starting",
    { "data-key": "start" },
    h("h2", {}, start.title),
    h("p", { id: "start-about" }, isTooFew ? words.entry.problems.too_few : start.about),
    button("entry-start", start.press, {
      class: "primary large",
      disabled: isTooFew,
      "aria-busy": isStarting && "true",
      "aria-describedby": "start-about",
    }),
    h("p", {}, start.runsItself),
  );
}

/** @param {Facts} facts */
export function organiserNotes({ night }) {
  const { notes, cancel } = words.entry;
  const date = night.expires_at && dateOf(night.expires_at, { dateStyle: "long" });
  return h(
    "section.organiser-notes",
    { "data-key": "notes" },
    isForTabOnly() ? h("p.problem", {}, notes.forTabOnly) : h("p", {}, notes.key),
    date && h("p", {}, notes.expires(date)),
    h(
      "div.buttons",
      {},
      h("a.button.quiet", { href: "/key" }, notes.showKey),
      button("entry-cancel", cancel.yes, { class: "quiet" }),
    ),
  );
}

/** @param {Facts} facts */
export function startQuestion(facts) {
  const { start } = words.entry;
  const { entrants, games } = facts.night;
  const isOdd = entrants.length % 2 === 1;
  const opponents = isOdd ? entrants.length : entrants.length - 1;
  const lines = [
    start.closes,
    facts.you.entrant === null && start.notPlaying,
    absences(facts),
    isOdd && start.odd,
    games > opponents && start.repeats,
  ];
  const warning = lines.flatMap((line) => line || []);
  const question = start.question(entrants.length);
  return entrants.length > 1 && { question, warning, yes: start.press, no: start.notYet, isDanger: false };
}

/** @param {Facts} facts */
function absences({ night, live }) {
  const { start } = words.entry;
  const away = night.entrants.filter(({ entrant }) => !live.here.includes(entrant));
  if (!away.length) return "";
  const names = away.map(({ entrant }) => entrantName(night, entrant));
  if (names.length > MOST_NAMED)
    names.splice(MOST_NAMED - 1, names.length, start.others(away.length - MOST_NAMED + 1));
  const list = new Intl.ListFormat(document.documentElement.lang).format(names);
  return start.away(list, duration(CLOCKS_TO_ARRIVE * (night.rules.clock ?? 0)));
}

/** @param {Facts["night"]} night @param {number} entrant */
export function removeQuestion(night, entrant) {
  const { question, ...rest } = words.entry.remove;
  const isEntered = night.entrants.some((each) => each.entrant === entrant);
  return isEntered && { ...rest, question: question(entrantName(night, entrant)) };
}

export function cancelQuestion() {
  return words.entry.cancel;
}
