// Who sits where at a table of three or four, as a state or a listing tells it.

import { isSlow } from "./state.js";

/** @typedef {{players: string[], names: (string | null)[], rules: import("./events.js").Rules}} Table */

/** @param {Table} table */
export function freeSeats({ names }) {
  return [...names.keys()].filter((seat) => names[seat] === null);
}

/** The seats in which a person sits. The first is the host's. @param {Table} table */
export function seatedPeople({ players, names }) {
  return [...players.keys()].filter((seat) => players[seat] === "human" && names[seat] !== null);
}

/** @param {Table} table @param {number} seat */
export function partnerOf({ rules }, seat) {
  return rules.variant === "partners" ? (seat + 2) % 4 : null;
}

/** In the order of play. @param {Table} table @param {number} seat */
export function opponentsOf(table, seat) {
  const { length } = table.players;
  const others = Array.from({ length: length - 1 }, (_, step) => (seat + step + 1) % length);
  return others.filter((other) => other !== partnerOf(table, seat));
}

/**
 * Those for whom the first deal waits. Except at a slow table, a page that is there holds back its own
 * shuffle while anyone is away, so its player is not the one to name.
 * @param {import("./state.js").State} state @param {number[]} away
 */
export function awaitedAtShuffle({ rules, awaited, players, me }, away) {
  if (away.length && !isSlow(rules)) return away;
  return awaited.filter((seat) => seat !== me && players[seat] === "human");
}
