// The reasons in a verdict: why the best move is best, and what is wrong with mine or with the obvious one.

import { printedList, words } from "../app/words.js";
import { whyBest, whyWorse } from "./explanation.js";

/** @import {Option} from "../model/events.js" */

const CLEARLY_MORE = 0.5; // points

/**
 * @param {{is_dealer: boolean}} position @param {Option[]} options best first
 * @param {Option} starred the first, or my move if it is as good @param {Option} [worse]
 * @returns {string[]} one paragraph or two
 */
export function paragraphsOn({ is_dealer }, options, starred, worse) {
  const [best] = options;
  const { asGood, keepsMore, scoresMore } = words.puzzle;
  const forBest = whyBest(options, is_dealer);
  if (starred !== best) forBest.push(asGood(printedList(starred.cards)));
  const tempting = options.filter((option) => inSight(option) >= inSight(best) + CLEARLY_MORE);
  const other = worse ?? tempting.toSorted((a, b) => inSight(b) - inSight(a))[0];
  if (!other || other === starred) return [forBest.join(" ")];
  const against = whyAlsoWorse(other, best, is_dealer).filter((it) => !forBest.includes(it));
  if (inSight(other) >= inSight(best) + CLEARLY_MORE)
    against.unshift((best.cards.length > 1 ? keepsMore : scoresMore)(printedList(other.cards)));
  return [forBest, against].map((sentences) => sentences.join(" ")).filter(Boolean);
}

/** What a throw keeps in hand, or a card scores at once. @param {Option} option */
function inSight({ hand, points }) {
  return hand ?? points ?? 0;
}

/** What `whyWorse` has to add, once `whyBest` has been said.
 * @param {Option} chosen @param {Option} best @param {boolean} isDealer */
function whyAlsoWorse(chosen, best, isDealer) {
  const told = (best.facts ?? []).map((fact) => JSON.stringify(fact));
  const facts = chosen.facts?.filter((fact) => !told.includes(JSON.stringify(fact)));
  return facts?.length === 0 ? [] : whyWorse({ ...chosen, facts }, best, isDealer);
}
