// /tv, which shows whichever public game the server chooses.

import { reopen } from "../../app/navigation.js";
import { chooseGame, stayTuned } from "./channel.js";
import { LiveTable } from "./live-table.js";
import { waitForServer } from "./open.js";

/** @type {import("../../app/navigation.js").Opener} */
export async function openTv(root) {
  let table;
  try {
    ({ table } = await chooseGame());
  } catch (error) {
    return waitForServer(root, error, chooseGame);
  }
  const screen = new LiveTable(root, { table, isTv: true, follow: reopen, ended: reopen });
  const stop = stayTuned(table, screen, reopen);
  return {
    table,
    state: screen.state,
    render: () => screen.render(),
    close() {
      stop();
      screen.close();
    },
  };
}
