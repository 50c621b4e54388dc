// A table from the pool: it keeps the players' ratings, and acts on the buttons that `pool-panels.js` draws.

import { request } from "../../app/api.js";
import { clock } from "../../app/browser.js";
import { onAction } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { ASKED, fetchMyTables } from "../../app/my-tables.js";
import { NAVIGATED, navigate } from "../../app/navigation.js";
import { saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { isUndealt } from "../../model/state.js";
import { confirm } from "./dialogs.js";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../session/ratings.js"), typeof import("./people.js"), typeof import("./pool-panels.js")]} */
const [{ Ratings }, { reporter, seatNotice, showPeople, withSafety }, { additionsOf, peopleOf }] =
  await Promise.all([
    loadModule("session/ratings.js"),
    loadModule("screens/live/people.js"),
    loadModule("screens/live/pool-panels.js"),
  ]);

/** @type {import("./types.js").Attach} */
export function attach(parts) {
  const { table, session, view, signal } = parts;
  const notice = seatNotice(parts);
  const { state } = session.snapshot();
  const redraw = () => session.refresh();
  const ratings = new Ratings(() => request(`tables/${table}/players`), clock, redraw);
  /** @type {string[]} */
  let blocked = [];
  let hasCancelled = false;
  const facts = () => ({
    state,
    players: ratings.players,
    blocked,
    hasCancelled,
    presence: session.snapshot().presence,
    isRematchRefused: session.snapshot().isRematchRefused,
  });

  async function fetchBlocked() {
    blocked = (await request("my/blocks", { player: saved.player }).catch(() => null))?.blocked ?? blocked;
    redraw();
  }

  /** A rematch would begin without me, and its clock would run. */
  function takeBackOffer() {
    const isOffered = state.rematchOffers.some((seat) => seat === state.me) && !state.nextTable;
    if (isOffered && !session.snapshot().isReconnecting) session.sendUntilAnswered("withdraw");
  }

  /** @param {string} handle */
  function block(handle) {
    const changed = (/** @type {boolean} */ isBlocked) => {
      blocked = isBlocked ? [handle] : []; // Only my opponent matters here.
      if (isBlocked) takeBackOffer();
      redraw();
    };
    return withSafety(({ showBlock }) => showBlock(handle, blocked.includes(handle), changed));
  }

  function cancel() {
    hasCancelled = true;
    session.sendUntilAnswered("cancel");
  }

  const aboutPerson = { report: reporter(table, state), block };
  onAction(view.frame, {
    ...aboutPerson,
    people: () => showPeople(() => peopleOf(facts()), aboutPerson),
    "back-out": () => confirm("back-out", () => isUndealt(state) && words.pool.backOut, cancel),
    "new-opponent": () => location.pathname !== "/seek" && navigate("/seek"),
  });
  for (const type of [NAVIGATED, "popstate", "pagehide"]) addEventListener(type, takeBackOffer, { signal });
  addEventListener(ASKED, redraw, { signal });
  signal.addEventListener("abort", () => ratings.stop());
  if (state.me !== null) {
    fetchBlocked();
    fetchMyTables();
  }

  return (data) => {
    if (!state.names.includes(null)) ratings.follow(state);
    const added = additionsOf(facts());
    return { ...added, notice: notice(data) || added.notice };
  };
}
