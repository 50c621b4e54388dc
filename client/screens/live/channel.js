// Which game Cribbage TV shows, and when it moves on.

import { request, understands } from "../../app/api.js";

const CHECK_MS = 2000;
const RESULT_MS = 10_000;
const STALLED_MS = 65_000; // a little longer than the server calls a game lively

/** @returns {Promise<{table: string, people: number}>} */
export function chooseGame() {
  return request("tv", { understands });
}

/**
 * Moves on from a game that has ended or stopped, and to one that has more people in it.
 * @param {string} table
 * @param {{state: import("../../model/state.js").State, isAnyoneAway: boolean}} screen that shows it
 * @param {() => void} moveOn
 * @returns {() => void} stops checking
 */
export function stayTuned(table, screen, moveOn) {
  let [seq, stillMs, checks, isOpen] = [0, 0, 0, true];
  const timer = setInterval(async () => {
    const { state, isAnyoneAway } = screen;
    [seq, stillMs] = [state.seq, state.seq === seq ? stillMs + CHECK_MS : 0];
    if (stillMs >= (state.result || isAnyoneAway ? RESULT_MS : STALLED_MS)) return moveOn();
    const people = state.players.filter((player) => player === "human").length;
    if (state.result || people === state.players.length || ++checks % 2) return;
    const chosen = await chooseGame().catch(() => null);
    if (isOpen && chosen && chosen.people > people && chosen.table !== table) moveOn();
  }, CHECK_MS);
  return () => {
    isOpen = false;
    clearInterval(timer);
  };
}
