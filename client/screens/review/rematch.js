// A player who has offered a rematch may read the review while waiting, and must not miss the new game.

import { platform } from "../../app/browser.js";
import { navigate, reopen } from "../../app/navigation.js";
import { saved, saveSeat } from "../../app/storage.js";
import { Connection } from "../../session/connection.js";

/** @import {GameEvent} from "../../model/events.js" */

const JUST_NOW_MS = 60_000;

/**
 * Goes to the rematch that I offered, when it starts or if it has just started without me.
 * @param {string} table
 * @param {GameEvent[]} record
 * @returns {Connection | null} to be closed on leaving the review
 */
export function awaitRematch(table, record) {
  const { seat, token } = saved.seats[table] ?? {};
  const hasOffered = record.some((event) => event.type === "rematch_offered" && event.seat === seat);
  if (!hasOffered || record.some(isOldRematch)) return null;
  const connection = new Connection(table, token, platform);
  connection.open({
    heard(frame) {
      const started =
        frame.type === "events" && frame.events.find((event) => event.type === "rematch_started");
      if (!started) return;
      saveSeat(started.table, { seat, token });
      navigate(`/t/${started.table}`);
    },
    lost() {},
    ended(ending) {
      if (ending !== "restored") return;
      saveSeat(table, { sawShuffle: false }); // The backup may be from before the shuffle.
      reopen(); // The game under review may not have ended now, or not in that way.
    },
  });
  return connection;
}

/** @param {GameEvent} event */
function isOldRematch(event) {
  return (
    event.type === "rematch_started" && (event.table in saved.seats || Date.now() - event.at > JUST_NOW_MS)
  );
}
