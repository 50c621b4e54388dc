// The ways to come to a given table: /t/ID and /watch/ID.

import { explain, joinTable, recoverSeat, showError, takeSeatAtRematch } from "../../app/api.js";
import { h, onAction, patch, toast } from "../../app/dom.js";
import { navigate, reopen } from "../../app/navigation.js";
import { saved } from "../../app/storage.js";
import { topBar } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { LiveTable } from "./live-table.js";

const PASSING_ERRORS = ["offline", "unavailable", "rate_limited"];
const RETRY_MS = 3000;

/** Tables that have just refused the token that is saved for them, as after a backup from before I joined. */
const refusedAt = new Set();
/** Rematches that began before my withdrawal reached the server. */
const unwanted = new Set();

/** Plays if the seat is mine, offers a free one, or else watches. @type {import("../../app/navigation.js").Opener} */
export async function openSeat(root, table) {
  const hasToken = !refusedAt.delete(table) && Boolean(saved.seats[table]);
  const lookForSeat = () =>
    recoverSeat(table).catch((error) => {
      if (PASSING_ERRORS.includes(error.message)) throw error;
    });
  let found;
  try {
    if (!hasToken) found = await lookForSeat();
  } catch (error) {
    return waitForServer(root, error, lookForSeat); // Opening it as a spectator could hide that the seat is mine.
  }
  const seat = hasToken || found?.token ? saved.seats[table] : undefined;
  const join = (/** @type {string} */ chosen) =>
    joinTable(table, chosen ? Number(chosen) : undefined)
      .catch(showError)
      .then(reopen);
  onAction(root, { join, sit: join });
  return new LiveTable(root, {
    table,
    seat,
    mayJoin: true,
    refusedToken: seat ? undefined : saved.seats[table]?.token,
    offer: found?.offer,
    isUnwanted: unwanted.delete(table),
    follow: (next, isUnwanted) => {
      if (isUnwanted) unwanted.add(next);
      if (seat) takeSeatAtRematch(table, next);
      navigate(`/t/${next}`);
    },
    ended: (ending) => {
      if (ending === "bad_token") refusedAt.add(table);
      moveOn(ending);
    },
  });
}

/** @type {import("../../app/navigation.js").Opener} */
export async function openWatch(root, table) {
  if (!saved.seats[table]) recoverSeat(table).catch(() => {}); // If my key holds a seat, the page then offers it.
  return new LiveTable(root, { table, follow: (next) => navigate(`/watch/${next}`), ended: moveOn });
}

/**
 * Says what is wrong until `ask` succeeds, and then opens the address again.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {() => Promise<unknown>} ask
 */
export function waitForServer(root, error, ask) {
  let isOpen = true;
  function askLater() {
    setTimeout(() => isOpen && ask().then(() => isOpen && reopen(), askLater), RETRY_MS);
  }
  function render() {
    const notice = h(
      "div.sheet",
      { role: "alert" },
      h("h1", {}, words.connecting),
      h("p", {}, explain(error)),
    );
    patch(root, h("header.bar", {}, topBar()), h("main.waiting-for-server", {}, notice));
  }
  askLater();
  render();
  return {
    render,
    close() {
      isOpen = false;
    },
  };
}

/** @param {import("../../session/connection.js").Ending} ending */
function moveOn(ending) {
  if (ending === "restored") toast(words.restored);
  if (ending !== "no_table") return reopen();
  toast(words.errors.not_found);
  navigate("/", { replace: true });
}
