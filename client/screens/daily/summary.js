// How the day went: the marks, the streak, a line to share, and when the next five come.

import { button, h, toast } from "../../app/dom.js";
import { copyText } from "../../app/sharing.js";
import { duration, words } from "../../app/words.js";
import { markIcon } from "../../coach/puzzle-verdict.js";
import { addDays, msToMidnight } from "./dates.js";
import { isFinished, nextOpen } from "./day-set.js";

/** @import {Day} from "./types.js" */

const LINE_ID = "daily-line";

/** A button for each position, with its mark. @param {Day} day @param {number} at the one that is open */
export function steps({ attempts }, at) {
  const { daily } = words;
  const buttons = attempts.map((attempt, number) => {
    const mark = attempt ? (attempt.is_best ? "right" : "wrong") : "open";
    const attributes = {
      type: "button",
      "data-action": "open",
      value: number,
      "aria-label": words.labelled(daily.position(number + 1), daily.marks[mark]),
      "aria-current": number === at && "step",
    };
    return h("button", attributes, markIcon(mark, number + 1));
  });
  return h("div.puzzle-steps", { role: "group", "aria-label": daily.positions }, buttons);
}

/** It names no card. @param {Day} day */
function lineToShare({ day, attempts }) {
  const marks = attempts.map((attempt) => (attempt?.is_best ? "✓" : "✗")).join("");
  const score = `${attempts.filter((attempt) => attempt?.is_best).length}/${attempts.length}`;
  return `Fifteen Two · ${words.daily.title} · ${day}\n${marks} ${score}\n${location.origin}/daily?day=${day}`;
}

/** @param {Day} day */
export async function copyLine(day) {
  const select = () => getSelection()?.selectAllChildren(document.getElementById(LINE_ID) ?? document.body);
  toast((await copyText(lineToShare(day), select)) ? words.daily.copied : words.daily.copyByHand);
}

/** @param {Day} day */
export function shareLine(day) {
  // Newer API: the button is there only if this is.
  navigator.share({ text: lineToShare(day) }).catch(() => {});
}

/** @param {Day} day @param {string} today */
export function summary(day, today) {
  const { daily } = words;
  const { attempts, streak } = day;
  const answered = attempts.filter((attempt) => attempt !== null);
  const isOver = answered.length === attempts.length;
  const right = answered.filter(({ is_best }) => is_best).length;
  const [figure, caption] = isOver ? [right, daily.bestMoves] : [answered.length, daily.answered];
  /** @type {(days: number, name: string) => HTMLElement} */
  const tile = (days, name) => h("p", {}, h("strong", {}, days), " ", name);
  const resume = button("open", answered.length ? daily.resume : daily.begin, {
    class: "primary",
    value: nextOpen(day, -1),
  });
  return [
    h(
      "section.panel.daily-result",
      {},
      h("h2.puzzle-total", {}, h("strong", {}, `${figure} / ${attempts.length}`), " ", caption),
      steps(day, -1),
      isOver ? h("p.note", {}, daily.lookAgain) : resume,
      h(
        "div.tiles",
        {},
        tile(streak.current, daily.streak(streak.current)),
        tile(streak.best, daily.longest),
      ),
      whatNext(day, today, isOver),
    ),
    isOver && sharing(day),
  ];
}

/** @param {Day} day */
function sharing(day) {
  const { daily } = words;
  return h(
    "section.panel",
    {},
    h("h2", {}, daily.share),
    h("p.daily-line", { id: LINE_ID }, lineToShare(day)),
    h(
      "div.puzzle-links",
      {},
      button("copy-line", daily.copy),
      "share" in navigator && button("share-line", daily.send),
    ),
    h("p.note", {}, daily.noSpoiler),
  );
}

/** @param {Day} day @param {string} today @param {boolean} isOver */
function whatNext(day, today, isOver) {
  const { daily } = words;
  if (!isFinished(day, today)) {
    const link = h("a.button", { href: "/daily", class: isOver && "primary" }, daily.toToday);
    return day.day !== today && h("div.daily-next", {}, h("p", {}, daily.todayAwaits), link);
  }
  const wait = duration(Math.ceil(msToMidnight(new Date()) / 60_000) * 60);
  const yesterday = addDays(today, -1);
  return h(
    "div.daily-next",
    {},
    h("p", {}, daily.nextIn(wait)),
    h(
      "div.puzzle-links",
      {},
      h("a.button", { href: "/", class: isOver && "primary" }, daily.playGame),
      day.day === today &&
        !isFinished(day, yesterday) &&
        h("a.button", { href: `/daily?day=${yesterday}` }, daily.toYesterday),
    ),
  );
}
