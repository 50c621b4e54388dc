// An embed goes from game to game by itself, since nobody is there to press anything. Its address never changes.

import { patch } from "../../../app/dom.js";
import { keepTrying, loadStyles } from "../../../app/downloads.js";
import { isOutdated } from "../../../app/updates.js";
import { words } from "../../../app/words.js";
import { chooseGame, stayTuned } from "../channel.js";
import { EmbeddedTable } from "./embedded-table.js";
import { announcement } from "./panels.js";

const RETRY_MS = 3000;
const UPDATE_EVERY_MS = 10 * 60_000;

await loadStyles("embed");

/** @param {HTMLElement} root @param {string} id a table's, or "tv" */
export function openEmbed(root, id) {
  if (id === "tv") showTv(root);
  else if (id) showTable(root, id);
  else announce(root, words.embed.gone);
  // It may stay open for months. A reload takes up the game where it is, and is made only if the server answers.
  setInterval(async () => (await isOutdated()) && location.reload(), UPDATE_EVERY_MS);
}

/** @param {HTMLElement} root @param {string} table */
function showTable(root, table) {
  const screen = new EmbeddedTable(root, {
    table,
    follow(next) {
      screen.close();
      showTable(root, next);
    },
    ended(ending) {
      screen.close();
      if (ending === "no_table") announce(root, words.embed.gone);
      else showTable(root, table);
    },
  });
}

/** @param {HTMLElement} root */
async function showTv(root) {
  const { table } = await keepTrying(chooseGame, () =>
    announce(root, [words.connecting, words.embed.unreachable]),
  );
  const afterPause = () => moveOn(RETRY_MS); // The server may choose the same table again.
  const screen = new EmbeddedTable(root, { table, isTv: true, follow: afterPause, ended: afterPause });
  const stop = stayTuned(table, screen, () => moveOn(0));

  /** @param {number} afterMs */
  function moveOn(afterMs) {
    stop();
    screen.close();
    setTimeout(() => showTv(root), afterMs);
  }
}

/** In place of a table. @param {HTMLElement} root @param {string[]} text */
function announce(root, text) {
  patch(root, announcement(text));
}
