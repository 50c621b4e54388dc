// The three ways to come to a table: /t/ID, /watch/ID and /tv.

import { explain, joinTable, recoverSeat, request, showError } from "../../app/api.js";
import { h, onAction, patch, toast } from "../../app/dom.js";
import { navigate } from "../../app/navigation.js";
import { saved, saveSeat } from "../../app/storage.js";
import { topBar } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { Session } from "./live-table.js";

const [BAD_TOKEN, NO_SUCH_TABLE] = [4401, 4404];
const PASSING_ERRORS = ["offline", "unavailable", "rate_limited"];
const RETRY_MS = 3000;
const TV_CHECK_MS = 2000;
const TV_RESULT_MS = 10_000;
const TV_STALLED_MS = 65_000; // a little longer than the server calls a game lively

/** Plays if the seat is mine, offers a free one, or else watches. @type {import("../../main.js").Opener} */
export async function openSeat(root, table) {
  const lookForSeat = () =>
    recoverSeat(table).catch((error) => {
      if (PASSING_ERRORS.includes(error.message)) throw error;
    });
  try {
    await lookForSeat();
  } catch (error) {
    return waitForServer(root, error, lookForSeat); // Opening it as a spectator could hide that the seat is mine.
  }
  const seat = saved.seats[table];
  onAction(root, { join: () => joinTable(table).catch(showError).then(reopen) });
  return new Session(root, {
    table,
    seat,
    mayJoin: true,
    follow: (next) => {
      if (seat) saveSeat(next, { seat: seat.seat, token: seat.token });
      navigate(`/t/${next}`);
    },
    refused: (code) => (code === BAD_TOKEN ? navigate(`/watch/${table}`, { replace: true }) : refused(code)),
  });
}

/** @type {import("../../main.js").Opener} */
export async function openWatch(root, table) {
  return new Session(root, { table, follow: (next) => navigate(`/watch/${next}`), refused });
}

/** Moves on when the game has ended, or has stood still for long. @type {import("../../main.js").Opener} */
export async function openTv(root) {
  const chooseGame = () => request("tv", {});
  let table;
  try {
    ({ table } = await chooseGame());
  } catch (error) {
    return waitForServer(root, error, chooseGame);
  }
  const session = new Session(root, { table, isTv: true, follow: reopen, refused: reopen });
  let [seq, stillMs] = [0, 0];
  const timer = setInterval(() => {
    [seq, stillMs] = [session.state.seq, session.state.seq === seq ? stillMs + TV_CHECK_MS : 0];
    if (stillMs >= (session.state.result ? TV_RESULT_MS : TV_STALLED_MS)) reopen();
  }, TV_CHECK_MS);
  return {
    render: () => session.render(),
    close() {
      clearInterval(timer);
      session.close();
    },
  };
}

/**
 * Says what is wrong until `ask` succeeds, and then opens the address again.
 * @param {HTMLElement} root
 * @param {unknown} error
 * @param {() => Promise<unknown>} ask
 */
function waitForServer(root, error, ask) {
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

/** @param {number} code */
function refused(code) {
  if (code !== NO_SUCH_TABLE) return reopen(); // The page is ahead of the server, as after a restored backup.
  toast(words.errors.not_found);
  navigate("/", { replace: true });
}

function reopen() {
  navigate(location.pathname, { replace: true });
}
