// The footer of a table that has ended: its result, and the way on. It is downloaded with the show.

import { button, h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { isMatchOn } from "../../model/state.js";
import { endings } from "../../table/endings.js";
import { rematchWords } from "../../table/panels/phrases.js";

/** @import {Verdict} from "../../model/fairness.js" */
/** @import {Data} from "./slots.js" */

const PRIMARY = { class: "primary" };

/** @param {Data} data */
export function resultFooter(data) {
  const { state, table, verdict, added } = data;
  const record = { href: `/api/tables/${table}/record`, download: `fifteentwo-${table}.json` };
  const smallPrint = [
    verdict && h("span.fairness", { "data-fairness": verdict.outcome }, verdictText(verdict)),
    data.slow?.action,
    h("a", { href: `/review/${table}` }, endings.replayLabel(state)),
    h("a", record, words.result.download),
    ...(added.smallPrint || []),
  ];
  const next = whatNext(data);
  return endings.resultPanel(state, added.next?.(next) ?? next, state.result && smallPrint);
}

/** @param {Data} data */
function whatNext({ state, isTv, timing, isRematchRefused }) {
  const { me, rematchOffers } = state;
  const { offer, accept, follow } = rematchWords(state);
  if (isTv) return h("p", {}, words.result.nextOnTv);
  if (state.nextTable) return button("follow", follow, PRIMARY);
  if (me === null || !state.takesRematch || isRematchRefused)
    return timing.wayOn || h("a.button", { href: "/" }, words.home);
  const wayOut = isMatchOn(state)
    ? button("leave", words.leave.title)
    : button("withdraw", words.rematch.withdraw);
  if (rematchOffers.includes(me)) return h("div.offered", {}, h("p", {}, endings.offeredText(state)), wayOut);
  return button("rematch", rematchOffers.length ? accept : offer, PRIMARY);
}

/** @param {Verdict} verdict */
export function verdictText({ outcome, deals, noted }) {
  return words.fairness[outcome](deals, noted);
}
