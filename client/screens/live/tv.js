// /tv, which shows whichever public game the server chooses.

import { request, understands } from "../../app/api.js";
import { reopen } from "../../app/navigation.js";
import { LiveTable } from "./live-table.js";
import { waitForServer } from "./open.js";

const CHECK_MS = 2000;
const RESULT_MS = 10_000;
const STALLED_MS = 65_000; // a little longer than the server calls a game lively

/** Moves on from a game that has ended or stopped, and to one that has more people in it.
 * @type {import("../../app/navigation.js").Opener} */
export async function openTv(root) {
  const chooseGame = () => request("tv", { understands });
  let table;
  try {
    ({ table } = await chooseGame());
  } catch (error) {
    return waitForServer(root, error, chooseGame);
  }
  const screen = new LiveTable(root, { table, isTv: true, follow: reopen, ended: reopen });
  let [seq, stillMs, checks, isOpen] = [0, 0, 0, true];
  const timer = setInterval(async () => {
    const { state, isAnyoneAway } = screen;
    [seq, stillMs] = [state.seq, state.seq === seq ? stillMs + CHECK_MS : 0];
    if (stillMs >= (state.result || isAnyoneAway ? RESULT_MS : STALLED_MS)) return reopen();
    const people = state.players.filter((player) => player === "human").length;
    if (state.result || people === state.players.length || ++checks % 2) return;
    const chosen = await chooseGame().catch(() => null);
    if (isOpen && chosen?.people > people && chosen.table !== table) reopen();
  }, CHECK_MS);
  return {
    state: screen.state,
    render: () => screen.render(),
    close() {
      isOpen = false;
      clearInterval(timer);
      screen.close();
    },
  };
}
