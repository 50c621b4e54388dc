// The moves that the clock has made, those who have left, and which of them a viewer has yet to read of.

/** @import {GameEvent} from "./events.js" */
/** @typedef {Extract<GameEvent, {type: "discarded" | "card_played" | "counted"}>} Made */
/** @typedef {{seat: number, moves: Made[], left: number}} Lapse `left` more time-outs lose the game */

export const TIME_OUTS_TO_LOSE = 3;
const READING_MS = 10_000;

/** The event, if it is a move that the clock made. @param {GameEvent[]} events @param {number} seq */
export function madeByClock(events, seq) {
  const event = events[seq - 1];
  return events[seq - 2]?.type === "timed_out" && isMove(event) ? event : undefined;
}

/**
 * A time-out is news until I make a move after there has been time to read it. So the news never goes,
 * and shifts the cards, while I am choosing one. A spectator goes by the moves of the seat that was late.
 * @param {GameEvent[]} events those shown so far
 * @param {{me: number | null, closedAtSeq: number}} viewer
 * @returns {Lapse[]} mine first
 */
export function unreadLapses(events, { me, closedAtSeq }) {
  const made = events.flatMap(({ seq }) => madeByClock(events, seq) ?? []);
  const seats = [...new Set(made.map(({ seat }) => seat))].sort(
    (a, b) => Number(b === me) - Number(a === me) || a - b,
  );
  return seats.flatMap((seat) => {
    const all = made.filter((move) => move.seat === seat);
    const movedAt = lastMovedAt(events, me ?? seat);
    const moves = all.filter(({ seq, at }) => seq > closedAtSeq && movedAt < at + READING_MS);
    return moves.length ? { seat, moves, left: TIME_OUTS_TO_LOSE - all.length } : [];
  });
}

/** Another's leaving is news for as long as a time-out is.
 * @param {GameEvent[]} events those shown so far @param {{me: number | null, closedAtSeq: number}} viewer */
export function unreadDepartures(events, { me, closedAtSeq }) {
  return events
    .flatMap((event) => (event.type === "replaced" ? event : []))
    .filter(({ seq, at, seat }) => seq > closedAtSeq && lastMovedAt(events, me ?? seat) < at + READING_MS);
}

/** When the seat last answered a turn. The server's answers and a slow table's last card do not count.
 * @param {GameEvent[]} events @param {number} seat */
function lastMovedAt(events, seat) {
  let [movedAt, due, isAwaited] = [0, 0, false];
  for (const event of events) {
    if (event.type === "turn") [due, isAwaited] = [event.due ?? 0, event.seats.includes(seat)];
    else if (isAwaited && "seat" in event && event.seat === seat && event.type !== "hinted") {
      if (event.type === "continued" ? event.at < due : isMove(event)) movedAt = event.at;
      isAwaited = false;
    }
  }
  return movedAt;
}

/** @param {GameEvent | undefined} event @returns {event is Made} */
function isMove(event) {
  return ["discarded", "card_played", "counted"].includes(event?.type ?? "");
}
