// The keys that this browser has had. Each is set aside with its seats, so that no other key uses them.

import { save, saved } from "../../app/storage.js";

export const FORMER_KEYS_KEPT = 20;
const FORMER_SEATS_KEPT = 10; // for each key. An older seat can be had again with the key.

/** @param {string} player @param {boolean} isInUse the present key, as far as the server said */
export function hasRoomFor(player, isInUse) {
  const others = saved.formerPlayers.filter((key) => key !== player);
  return others.length < FORMER_KEYS_KEPT || !isWorthKeeping(isInUse);
}

/** @param {string} player @param {string} name its player's, if any @param {boolean} isInUse as above */
export function adopt(player, name, isInUse) {
  save({}); // Takes in what another tab has stored.
  if (player === saved.player) return;
  const { [player]: seats = {}, ...formerSeats } = saved.formerSeats;
  const formerPlayers = saved.formerPlayers.filter((key) => key !== player);
  if (isWorthKeeping(isInUse)) {
    formerPlayers.unshift(saved.player);
    formerSeats[saved.player] = Object.fromEntries(Object.entries(saved.seats).slice(-FORMER_SEATS_KEPT));
  }
  save({ player, seats, formerPlayers, formerSeats, name: name || saved.name, daily: "", remindOfKey: true });
}

/** @param {string} player a former key */
export function forget(player) {
  const { [player]: _, ...formerSeats } = saved.formerSeats;
  save({ formerPlayers: saved.formerPlayers.filter((key) => key !== player), formerSeats });
}

/** @param {boolean} isInUse */
function isWorthKeeping(isInUse) {
  return isInUse || Object.keys(saved.seats).length > 0;
}
