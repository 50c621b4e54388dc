// What follows an answer: whether it was the best, why, and how others chose.

import { h } from "../../app/dom.js";
import { inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { percent } from "../../coach/figures.js";
import {
  comparison,
  everyOption,
  explorerLink,
  isSameMove,
  optionFor,
  reasons,
  verdictHeading,
} from "../../coach/puzzle-verdict.js";

/** @import {Position, Puzzle} from "../../coach/puzzle-types.js" */
/** @import {Attempt} from "./types.js" */

const CHOICES_SHOWN = 4; // besides the best and mine

/** @param {Position} position @param {Attempt} attempt @returns {Pick<Puzzle, "chosen" | "best" | "verdict">} */
export function verdictOn(position, attempt) {
  const { daily, puzzle } = words;
  const { options, cards, is_best } = attempt;
  const mine = optionFor(options, cards) ?? options[0];
  const best = is_best ? mine : options[0];
  const rows = [
    { label: puzzle.mine, option: mine, isBest: is_best },
    ...(is_best ? [] : [{ label: puzzle.best, option: best, isBest: true }]),
  ];
  const verdict = [
    is_best ? verdictHeading("right", daily.right) : verdictHeading("wrong", daily.wrong),
    comparison(rows),
    ...reasons(position, options, best, is_best ? undefined : mine),
    others(attempt),
    everyOption(options, cards),
    h("div.puzzle-links", {}, explorerLink(position)),
  ];
  return { chosen: cards, best: best.cards, verdict };
}

/** @param {Attempt} attempt */
function others({ others, best, cards: mine }) {
  const { daily, puzzle } = words;
  const playersIn = (/** @type {typeof others} */ choices) =>
    choices.reduce((total, { players }) => total + players, 0);
  const total = playersIn(others);
  if (!total) return h("p.note", {}, daily.nobodyElse);
  const isBest = (/** @type {string[]} */ cards) => best.some((each) => isSameMove(each, cards));
  const shown = others.filter(
    ({ cards }, rank) => rank < CHOICES_SHOWN || isBest(cards) || isSameMove(cards, mine),
  );
  /** @type {(name: import("../../app/dom.js").Child, players: number, cards?: string[]) => HTMLElement} */
  const row = (name, players, cards = []) =>
    h(
      "li",
      { "data-best": isBest(cards) },
      name,
      h(
        "span.share-bar",
        { style: `--share:${players / total}` },
        isBest(cards) && h("span.best-star", { role: "img", "aria-label": puzzle.best }),
        isSameMove(cards, mine) && daily.likeMe,
      ),
      h("span", {}, percent(players / total, { minimumFractionDigits: 0, maximumFractionDigits: 0 })),
    );
  const rest = total - playersIn(shown);
  return h(
    "div.daily-others",
    {},
    h("h3", {}, daily.others(total)),
    h(
      "ul",
      {},
      shown.map(({ cards, players }) => row(inkedCards(cards), players, cards)),
      rest > 0 && row(h("span", {}, daily.rest), rest),
    ),
  );
}
