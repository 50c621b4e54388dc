// What is said of a hand once it has been counted.

import { h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { spokenList, words } from "../../app/words.js";
import { byRank, pointsIn } from "../../model/cards.js";
import { itemName } from "../../table/panels/phrases.js";

/** @import {Child} from "../../app/dom.js" */
/** @import {Item} from "../../model/events.js" */
/** @import {Verdict} from "./types.js" */

/** @param {Verdict} verdict */
export function headline({ isRight, points, counted }) {
  const { drill } = words;
  if (isRight) return points ? drill.right(points) : drill.rightNothing;
  return counted === points ? drill.onlyTotal(points) : drill.wrong(points, counted);
}

/** What went wrong comes first. @param {Verdict} verdict @param {string[]} lit */
export function markedLists({ found, missed, unnamed, wrong, nearMisses, points }, lit) {
  const { groups, meanings } = words.drill;
  const faults = wrong.map((pick) => reasonLine(pick.cards, reasonFor(pick.fault), lit));
  const near = nearMisses.map((miss) => reasonLine(miss.cards, reasonFor(miss), lit));
  return [
    group("wrong", groups.wrong, faults),
    group("missed", groups.missed, itemLines(missed, lit, meanings)),
    group("unnamed", found.length ? groups.unnamed : groups.all, itemLines(unnamed, lit, meanings)),
    group("found", groups.found, itemLines(found, lit)),
    !points && h("p.nineteen", {}, words.drill.nineteen),
    group("near", groups.near, near),
  ];
}

/** For a screen reader, which can then walk the lists. @param {Verdict} verdict */
export function spokenVerdict(verdict) {
  const missed = verdict.missed.map((item) => `${itemName(item)}, ${spokenList(item.cards)}`).join("; ");
  return [
    headline(verdict),
    ...verdict.wrong.map(({ fault }) => reasonFor(fault)),
    missed && `${words.labelled(words.drill.groups.missed, missed)}.`,
  ].join(" ");
}

/** @param {string} mark @param {string} title @param {Child[]} lines */
function group(mark, title, lines) {
  return lines.length > 0 && h("section", { "data-key": mark }, h("h3", {}, title), ...lines);
}

/** One for each kind, as in the show.
 * @param {Item[]} items @param {string[]} lit @param {Record<string, string>} [meanings] to set under some kinds */
function itemLines(items, lit, meanings = {}) {
  return [...new Set(items.map(({ kind }) => kind))].flatMap((kind) => {
    const alike = items.filter((item) => item.kind === kind);
    const chips = alike.map(({ cards }) => chip(cards, lit));
    const line = h(
      "div.marked",
      {},
      h("span", {}, words.kinds[kind]),
      h("div", {}, chips),
      h("b", {}, pointsIn(alike)),
    );
    return meanings[kind] ? [line, h("p.meaning", {}, meanings[kind])] : line;
  });
}

/** @param {string[]} cards @param {string} reason @param {string[]} lit */
function reasonLine(cards, reason, lit) {
  return h("div.reasoned", {}, chip(cards, lit), h("p", {}, reason));
}

/** It lights its cards when it is pointed at, pressed or reached by a key. @param {string[]} cards @param {string[]} lit */
function chip(cards, lit) {
  const isLit = cards.length === lit.length && cards.every((card) => lit.includes(card));
  const attributes = { type: "button", "data-cards": cards.join(" "), "data-lit": isLit };
  return h("button.chip", attributes, inkedCards(cards.toSorted(byRank)));
}

/** @param {{reason: string, values?: number[], total?: number}} fault */
function reasonFor({ reason, values = [], total }) {
  const { nearMiss, drill } = words;
  /** @type {Record<string, string>} */
  const reasons = {
    ...drill.reasons,
    not_fifteen: drill.notFifteen(`${values.join(" + ")} = ${total}`),
    crib_flush: nearMiss.cribFlush,
    starter_flush: nearMiss.starterFlush,
    ace_is_low: nearMiss.aceIsLow,
  };
  return reasons[reason];
}
