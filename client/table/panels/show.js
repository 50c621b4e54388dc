// The show: a row for each of the three hands, with room for its cards and a list of what they score.

import { h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { printed, spokenList, words } from "../../app/words.js";
import { byRank, comparePicks, pointsIn } from "../../model/cards.js";
import { handsToShow, roundAfter } from "../../model/state.js";
import { handName, itemName, pegMark, who } from "./phrases.js";

/** @import {Moment} from "../../model/beats.js" */
/** @import {HandShown, Item} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */

/** @param {State} state @param {Moment} moment @param {Item[][]} [picks] those that I named, by row */
export function showRows(state, moment, picks = []) {
  return handsToShow(state).map((hand, row) => {
    const shown = state.shown[row];
    const isNewest = row === state.shown.length - 1;
    const called = shown?.items.slice(0, isNewest ? moment.called : undefined) ?? [];
    const cards = shown && `${spokenList(shown.cards)}; ${words.starter} ${spokenList([state.starter])}`;
    const title = h(
      "h2",
      {},
      pegMark(hand.seat),
      h("span", {}, handName(state, hand)),
      shown && h("strong", {}, pointsIn(called)),
    );
    const isCalled = shown && called.length === shown.items.length;
    const details = shown
      ? [
          ...itemLines(shown, called, row, missedIn(state, row, picks[row])),
          note(remarks(state, row, picks[row]).join(" "), !isCalled),
        ]
      : [state.result && note(words.notCounted)];
    return h(
      "section.shown",
      { "data-waiting": !shown, "data-calling": isNewest && moment.called !== undefined },
      h("div.slot", { role: shown && "img", "aria-label": cards }),
      h("div.items", {}, title, details),
    );
  });
}

/** One line for each kind. Items not yet called hold their place unseen, so that nothing jumps.
 * @param {HandShown} shown @param {Item[]} called @param {number} row @param {Map<Item, number>} missed */
function itemLines(shown, called, row, missed) {
  return [...new Set(shown.items.map(({ kind }) => kind))].map((kind) => {
    const items = shown.items.filter((item) => item.kind === kind);
    const soFar = items.filter((item) => called.includes(item));
    const chips = items.map((item) => {
      const attributes = {
        "data-row": row,
        "data-cards": item.cards.join(" "),
        "data-uncalled": !called.includes(item),
      };
      const title = words.itemFor(itemName(item), item.points);
      return h("span.chip", { ...attributes, title, tabindex: -1 }, markedCards(item, missed.get(item)));
    });
    const name = h("span", {}, itemName(items[0]));
    return h("div.line", { "data-uncalled": !soFar.length }, name, chips, h("b", {}, pointsIn(soFar)));
  });
}

/** @param {Item} item @param {number} [missed] how many of its points */
export function markedCards({ cards, points }, missed) {
  const { missedMark } = words.counting;
  const mark = missed && h("em", {}, missed < points ? `${missedMark} ${missed}` : missedMark);
  return [mark || null, inkedCards(cards.toSorted(byRank))];
}

/**
 * The points missed in each item. A total may be typed over what was named, and unless the two agree,
 * nobody can tell which items it left out.
 * @param {State} state @param {number} row @param {Item[]} [picks] @returns {Map<Item, number>}
 */
export function missedIn(state, row, picks = []) {
  const { items, points } = state.shown[row];
  const { unnamed } = comparePicks(items, picks);
  const agrees = picks.length && unnamed.reduce((left, each) => left - each, points) === state.counts[row];
  return new Map(agrees ? items.flatMap((item, at) => (unnamed[at] ? [[item, unnamed[at]]] : [])) : []);
}

/** @param {State} state @param {number} row @param {Item[]} [picks] @returns {string[]} */
export function remarks(state, row, picks = []) {
  const [shown, counted] = [state.shown[row], state.counts[row]];
  const { counting } = words;
  const miss = nearMiss(shown, state.starter ?? "");
  const { wrong } = comparePicks(shown.items, picks);
  const short = shown.points - counted;
  return [
    !shown.items.length && words.noPoints,
    short === 0 && counting.right,
    short > 0 && counting.short(counted, short),
    mugginsCall(state, row),
    short < 0 && counting.over(counted, -short),
    wrong.length > 0 &&
      counting.wrong(wrong.map((pick) => `${itemName(pick)} ${pick.cards.map(printed).join("")}`).join(", ")),
    miss && words.nearMiss[miss],
  ].filter((text) => typeof text === "string");
}

/** Only what has been pegged: either player may reach the game hole first. @param {State} state @param {number} row */
export function mugginsCall(state, row) {
  const [{ seat, points }, holes] = [state.shown[row], state.muggins[row]];
  if (!holes) return false;
  const say = holes < points - state.counts[row] ? words.counting.mugginsOut : words.counting.muggins;
  return say(who(state, roundAfter(state, seat)[0]), holes);
}

/** Something that looks as if it should score, and does not. @param {HandShown} shown @param {string} starter */
function nearMiss({ cards, crib, items }, starter) {
  const five = [...cards, starter];
  const lacks = (/** @type {string} */ kind) => !items.some((item) => item.kind === kind);
  const fourOfASuit = five.some(([, suit]) => five.filter((card) => card[1] === suit).length === 4);
  if (fourOfASuit && lacks("flush")) return crib ? "cribFlush" : "starterFlush";
  const holds = (/** @type {string} */ ranks) =>
    [...ranks].every((rank) => five.some((card) => card[0] === rank));
  if (holds("QKA") && lacks("run")) return "aceIsLow";
  return null;
}

/** As it is said aloud: "Fifteen two, fifteen four, and a pair is six". @param {Item[]} items @param {number} called */
export function callOf(items, called) {
  const phrases = items.slice(0, called).map((item, index) => {
    return words.call(
      item.kind,
      pointsIn(items.slice(0, index + 1)),
      index > 0 && index === items.length - 1,
    );
  });
  return (phrases.length > 4 ? "… " : "") + phrases.slice(-4).join(", ");
}

/** @param {string} text */
function note(text, isUncalled = false) {
  return text ? h("p.aside", { "data-uncalled": isUncalled }, text) : null;
}
