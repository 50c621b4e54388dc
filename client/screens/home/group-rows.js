// How the home page's lists word a table of three or four. It is downloaded when one is listed.

import { h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { loadWords, nameOf, rulesInBrief, words } from "../../app/words.js";

/** @import {Listing} from "../../app/api.js" */

/** @type {[typeof import("../../model/seating.js"), ...unknown[]]} An import could not be tried again: see `loadModule`. */
const [{ freeSeats, opponentsOf, partnerOf, seatedPeople }] = await Promise.all([
  loadModule("model/seating.js"),
  loadWords(["seating"]),
  loadStyles("group-rows"),
]);

/** @type {import("./rows.js").Wording} Names stand in the order of the scores beside them. */
export const FOR_THREE_OR_FOUR = {
  company(listing) {
    const { seat = 0 } = listing;
    const [partner, opponents] = [
      partnerOf(listing, seat),
      opponentNames(listing, opponentsOf(listing, seat)),
    ];
    if (partner === null) return wide(words.groupRows.against(opponents));
    return wide(words.groupRows.partnered(namesOf(listing, [partner])[0], opponents));
  },
  sides(listing) {
    const names = namesOf(listing, [...listing.players.keys()]);
    if (partnerOf(listing, 0) === null) return wide(names.join(" – "));
    return wide([0, 1].map((seat) => words.groupRows.side([names[seat], names[seat + 2]])).join(" – "));
  },
  seekers: (listing) => words.groupRows.seek(namesOf(listing, seatedPeople(listing))),
  terms: (listing) => `${words.groupRows.free(freeSeats(listing).length)} · ${rulesInBrief(listing.rules)}`,
  waiting: (listing) => words.seating.waitingForMore(freeSeats(listing).length),
  rematchOffer(listing) {
    const offering = seatedPeople(listing).filter((seat) => !listing.awaited?.includes(seat));
    return words.groupRows.offer(namesOf(listing, offering));
  },
  replacement: (reason) => words.leaving.mine[reason],
};

/** A computer goes by its level alone: its seat's number means nothing away from the table.
 * @param {Listing} listing @param {number[]} seats */
function namesOf(listing, seats) {
  return seats.map((seat) => words.levels[listing.players[seat]]?.name ?? nameOf(listing, seat));
}

/** Two computers of one level are named once. @param {Listing} listing @param {number[]} seats */
function opponentNames(listing, seats) {
  const [first, second] = namesOf(listing, seats);
  return first === second ? [`${first}\u00a0×2`] : [first, second];
}

/** @param {string} names */
function wide(names) {
  return h("span.all-names", {}, names);
}
