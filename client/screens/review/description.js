// A replayed table, for a screen reader.

import { spokenList, words } from "../../app/words.js";
import { held, isShow } from "../../model/state.js";
import { describeTable } from "../../table/narrator.js";
import { who } from "../../table/panels/phrases.js";

/** As at a live table, and with every other seat's cards. @param {import("../../model/state.js").State} state */
export function describeReplay(state) {
  const others = isShow(state) ? [] : state.seats.filter((seat) => seat !== state.me);
  const hands = others.flatMap((seat) => {
    const cards = spokenList(held(state, seat).map(({ face }) => face));
    return cards ? `${words.labelled(words.handOf(who(state, seat)), cards)}.` : [];
  });
  return describeTable(state, hands.join(" "));
}
