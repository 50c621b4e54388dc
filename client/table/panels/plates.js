// The name plates.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { LAP } from "../../art/board.js";
import { isThreeOrFour, sideOf } from "../../model/state.js";
import { variants } from "../variants.js";
import { pegMark, who } from "./phrases.js";

/** @import {State} from "../../model/state.js" */

/** @typedef {{name?: Node | false, rating?: Node | null}} Handle */

/** @param {State} state @param {number} seat @param {Handle & {isAway?: boolean, says?: string, clock?: Node | false}} [live] */
export function plate(state, seat, { isAway, says, clock, name: handle, rating } = {}) {
  const score = state.scores[seat];
  const notes = [
    isAway && words.away,
    state.rows.length > 0 && state.dealer === seat && words.ownsCrib,
    score > LAP && score < state.target && words.secondLap,
  ];
  const round = isThreeOrFour(state) ? variants.seatPlate(state, seat, notes) : null;
  const name = state.names[seat] === null ? words.freeSeat : who(state, seat).name;
  return h(
    "div.plate",
    {
      "data-awaited": state.awaited.includes(seat),
      "data-away": isAway,
      "data-place": round?.place,
      "data-won": state.result && sideOf(state, seat).includes(state.result.seat),
    },
    pegMark(seat),
    h("span.who", {}, h("bdi.name", {}, handle || (state.seq > 0 && name)), matchPips(state, seat)),
    clock,
    h("span.note", { "data-says": Boolean(says) }, says ?? round?.note ?? noteOf(rating, notes)),
    h("strong.score", { "data-score": seat }, score),
  );
}

/** The lap gives way on a narrow plate, since the score tells it too.
 * @param {Handle["rating"]} rating @param {(string | false | undefined)[]} notes */
function noteOf(rating, [away, dealer, lap]) {
  const first = [away, dealer].filter(Boolean).join(" · ");
  return [h("span", {}, rating, first), lap && h("span", {}, first && " · ", lap)];
}

/** A pip for each game that the seat needs, filled for those it has won. @param {State} state @param {number} seat */
function matchPips({ rules, wins }, seat) {
  if (!rules.best_of) return null;
  const needed = Math.ceil(rules.best_of / 2);
  const pips = Array.from({ length: needed }, (_, game) => h("span", { "data-won": game < wins[seat] }));
  return h("span.pips", { role: "img", "aria-label": words.gamesWon(wins[seat], needed) }, pips);
}
