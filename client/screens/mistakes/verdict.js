// What is said after another try at an error. The best move stays hidden until it is found or asked for.

import { button, h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { momentAddress } from "../../coach/addresses.js";
import { costOf } from "../../coach/grades.js";
import {
  comparison,
  everyOption,
  explorerLink,
  optionFor,
  reasons,
  verdictHeading,
} from "../../coach/puzzle-verdict.js";
import { isSolved, judge, withMove } from "./attempts.js";

/** @import {Mark, Position, Puzzle} from "../../coach/puzzle-types.js" */
/** @import {Decision} from "../../coach/review.js" */
/** @import {Verdict, Work} from "./attempts.js" */

/** @type {Record<Verdict, Mark>} */
const MARKS = { best: "right", good: "right", better: "near", same: "wrong", no_better: "wrong" };

/**
 * @param {{table: string, decision: Decision, position: Position, isLast: boolean}} error @param {Work} work
 * @returns {Pick<Puzzle, "chosen" | "best" | "verdict" | "actions">}
 */
export function response({ table, decision, position, isLast }, { cards, isShown }) {
  const { mistakes, puzzle } = words;
  const showAnswer = button("show-answer", mistakes.showAnswer, { class: "quiet" });
  const { options = [] } = decision;
  const mine = cards && optionFor(options, cards);
  if (!mine && !isShown) return { actions: showAnswer };

  const verdict = mine && judge(decision, mine);
  const isRevealed = isShown || isSolved(verdict);
  const inGame = decision.values.chosen;
  const best = mine && verdict === "best" ? mine : options[0];
  const rows = [
    mine && { label: puzzle.mine, option: mine, isBest: mine === best },
    isRevealed && mine !== best && { label: puzzle.best, option: best, isBest: true },
    verdict !== "same" && { label: mistakes.inGame, option: inGame },
  ].filter((row) => typeof row === "object");
  const heading =
    verdict && !isShown
      ? verdictHeading(MARKS[verdict], mistakes.verdicts[verdict])
      : verdictHeading("shown", mistakes.answer);
  const moment = h(
    "a.button.quiet",
    { href: momentAddress(table, decision.seq, decision.seat) },
    mistakes.moment,
  );
  const tryAgain = (/** @type {string} */ style) => button("try-again", words.retry, { class: style });
  if (!isRevealed) {
    const cost = mine && h("p", {}, costOf(withMove(decision, mine)));
    return {
      chosen: cards,
      verdict: [heading, comparison(rows), cost, h("div.puzzle-links", {}, moment)],
      actions: [showAnswer, tryAgain("primary")],
    };
  }
  return {
    chosen: cards,
    best: best.cards,
    verdict: [
      heading,
      comparison(rows),
      ...reasons(position, options, best, mine && !isSolved(verdict) ? mine : inGame),
      everyOption(options, cards),
      h("div.puzzle-links", {}, moment, explorerLink(position)),
    ],
    actions: [
      tryAgain("quiet"),
      button("continue", isLast ? puzzle.finish : puzzle.next, { class: "primary" }),
    ],
  };
}
