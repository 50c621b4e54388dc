// The strip that tells a spectator of a seat that is free, or may be theirs.

import { h, onAction } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { words } from "../../app/words.js";

/** @import {Data} from "./slots.js" */

/** @param {Parameters<import("./types.js").Attach>[0]} table @returns {(data: Data) => import("../../app/dom.js").Child} */
export function seatNotice({ session, view }) {
  let isClosed = false;
  onAction(view.frame, {
    close: () => {
      isClosed = true;
      session.refresh();
    },
  });
  return (data) => {
    const [text, href, link] = isClosed ? [] : wayToSeat(data);
    return text && [h("p", {}, text, " ", h("a", { href }, link)), iconButton("close", words.close)];
  };
}

/** @param {Data} data @returns {[text?: string, href?: string, link?: string]} */
function wayToSeat({ state, table, mayJoin, refusedToken }) {
  const [{ spectator }, seatAddress] = [words, `/t/${table}`];
  if (state.me !== null || !state.seq || state.closed) return [];
  if (state.departures.some(({ seat }) => seat === saved.seats[table]?.seat)) return []; // There is no way back.
  const token = saved.seats[table]?.token;
  if (token && token !== refusedToken) return [spectator.ownGame, seatAddress, spectator.sit];
  if (state.result) return [];
  if (state.names.includes(null)) return mayJoin ? [] : [spectator.freeSeat, seatAddress, spectator.sit];
  // This is the address that players have, so it may be one of them in another browser.
  const mayBeMine = mayJoin && state.players.includes("human");
  return mayBeMine ? [spectator.watching, `/key?then=${seatAddress}`, spectator.bringSeat] : [];
}
