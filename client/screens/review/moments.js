// The moments at which a replay stops, and the one that its address asks for.

import { madeByClock } from "../../model/time-outs.js";

/** @import {GameEvent} from "../../model/events.js" */

/** Each stop is a number of events: those before a decision or a new deal, those that show a miscount, the
 * clock's count or a departure, or all. @param {GameEvent[]} events */
export function stopsIn(events) {
  const stops = events.flatMap((event, index) => {
    const before = events[index - 1];
    if (event.type === "hand_shown" && before.type === "counted")
      return before.points < event.points || madeByClock(events, before.seq) ? event.seq : [];
    if (event.type === "replaced") return event.seq;
    const isDecision = ["discarded", "card_played"].includes(event.type);
    return isDecision || (event.type === "dealt" && event.deal > 1) ? event.seq - 1 : [];
  });
  return [...new Set([...stops, events.length])];
}

/** The place of the first stop at or after an event. @param {number[]} stops @param {number} seq */
export function stopAt(stops, seq) {
  const at = stops.findIndex((count) => count >= seq - 1);
  return at < 0 ? stops.length - 1 : at;
}

/** Whatever makes no sense is as if it were not there. @param {string} query @param {GameEvent[]} events */
export function askedIn(query, events) {
  const asked = new URLSearchParams(query);
  const seatIn = (/** @type {string} */ name) => {
    const isSeated = events.some((event) => event.type === "seated" && `${event.seat}` === asked.get(name));
    return isSeated ? Number(asked.get(name)) : null;
  };
  // A link that was pasted at the end of a sentence may have gained a full stop.
  const seq = Number(asked.get("seq")?.match(/^\d+/)?.[0] ?? 0);
  return { seq, seat: seatIn("seat"), view: seatIn("view") };
}
