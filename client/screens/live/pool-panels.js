// What a table from the pool shows: handles and ratings, whether it is rated, and what follows the game.

import { button, h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { loadWords, nameOf, rulesInBrief, words } from "../../app/words.js";
import { isUndealt, myAction } from "../../model/state.js";
import { who } from "../../table/panels/phrases.js";

/**
 * @typedef {object} Facts
 * @property {import("../../model/state.js").State} state
 * @property {import("../../session/ratings.js").Ratings["players"]} players
 * @property {string[]} blocked by me
 * @property {import("../../session/session.js").Snapshot["presence"]} presence
 * @property {boolean} isRematchRefused
 * @property {boolean} hasCancelled from this page
 */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../app/handles.js"), typeof import("../../app/seeking.js"), typeof import("./people.js"), unknown]} */
const [handles, { waitingGame }, { otherPeople, peopleButton, personRow, reportButton }] = await Promise.all([
  loadModule("app/handles.js"),
  loadModule("app/seeking.js"),
  loadModule("screens/live/people.js"),
  loadWords(["pool"]),
]);

/** @param {Facts} facts @returns {import("./types.js").Added} */
export function additionsOf(facts) {
  const [{ state, players }, { pool }] = [facts, words];
  const isOver = Boolean(state.result || state.closed);
  return {
    tool: peopleButton(state.rated ? pool.rated : pool.unrated),
    plates: state.seats.map((seat) => ({
      name: seat !== state.me && markedName(state, seat),
      rating: players[seat] && handles.ratingMark(players[seat]),
    })),
    cover: isUndealt(state) && meeting(facts),
    notice: isOver ? wayBack(state) : isStart(state) && !state.rated && h("p", {}, pool.whyUnrated),
    wayOut: button("back-out", words.cancel, { class: "after-a-moment" }),
    call: myAction(state) === "shuffle" && pool.call,
    news: { pool: isOver ? "" : introduction(facts), rating: changes(facts).map(changeText).join(" ") },
    next: isOver ? (rematch) => whatNext(facts, rematch) : undefined,
    smallPrint: state.me !== null && otherPeople(state).map((seat) => opponentLinks(facts, seat)),
  };
}

/** The dialog of the players. A link would lead a player away from a running clock. @param {Facts} facts */
export function peopleOf(facts) {
  const { state, players } = facts;
  const mayLeave = state.me === null || state.result || state.closed;
  const rows = state.seats.map((seat) => {
    const name = (mayLeave && profileLink(facts, seat, markedName(state, seat))) || markedName(state, seat);
    const actions = otherPeople(state).includes(seat) && [blockButton(facts, seat), reportButton(seat)];
    return personRow(seat, [name, players[seat] && handles.ratingMark(players[seat])], actions);
  });
  return [h("p", {}, state.rated ? words.pool.aboutRated : words.pool.whyUnrated), rows];
}

/** An erased name is nobody's handle. @param {Facts["state"]} state @param {number} seat */
function markedName(state, seat) {
  const name = nameOf(state, seat);
  return state.names[seat] ? handles.handleMark(name) : h("bdi", {}, name);
}

/** The table keeps the name that it had, and the link follows a rename.
 * @param {Facts} facts @param {number} seat @param {string | HTMLElement} label */
function profileLink({ state, players }, seat, label) {
  const handle = state.names[seat] && players[seat]?.handle;
  return handle && h("a", { href: handles.profileAddress(handle), title: handle }, label);
}

/** @param {Facts} facts @param {number} seat */
function blockButton({ state, players, blocked }, seat) {
  const handle = state.me !== null && players[seat]?.handle;
  const label = handle && blocked.includes(handle) ? words.pool.unblock : words.pool.block;
  return handle && button("block", label, { value: handle, class: "quiet" });
}

/** @param {Facts} facts @param {number} seat */
function opponentLinks(facts, seat) {
  const profile = profileLink(facts, seat, words.pool.profile);
  return h("div.opponent", {}, profile, blockButton(facts, seat), reportButton(seat));
}

/** @param {Facts["state"]} state */
function isStart({ rows, starter }) {
  return rows.length <= 1 && !starter;
}

/** @param {Facts["state"]} state */
function terms({ rated, rules }) {
  return `${rated ? words.pool.ratedGame : words.pool.unratedGame} · ${rulesInBrief(rules)}`;
}

/** @param {Facts} facts */
function introduction({ state, players }) {
  if (!players.length) return "";
  const others = otherPeople(state).map((seat) => {
    const [name, player] = [nameOf(state, seat), players[seat]];
    return player ? words.labelled(name, words.handles.rating(player.rating)) : name;
  });
  return `${[terms(state), ...others].join(". ")}.`;
}

/** It lies on the felt until both have shuffled. @param {Facts} facts */
function meeting({ state, players }) {
  const seats = state.seats.map((seat) =>
    h("p", {}, markedName(state, seat), players[seat] && handles.ratingMark(players[seat])),
  );
  return h(
    "section.sheet.meeting",
    { tabindex: 0, "aria-label": terms(state) },
    h("h2", {}, terms(state)),
    h("div", {}, seats),
    h("p", {}, words.pool.beforeDeal),
  );
}

/** @param {Facts["state"]} state */
function wayBack(state) {
  const game = state.me !== null && waitingGame();
  const { waits, goBack } = words.pool;
  return game && [h("p", {}, waits), h("a", { href: `/t/${game.table}`, "data-action": "way-back" }, goBack)];
}

/** Mine, or for a spectator both. @param {Facts} facts */
function changes({ state, players }) {
  return state.seats.flatMap((seat) => {
    const player = players[seat];
    if (!state.result || !player?.change || seat !== (state.me ?? seat)) return [];
    return { ...player.change, provisional: player.provisional, who: who(state, seat) };
  });
}

/** @param {ReturnType<typeof changes>[number]} change */
function changeText({ who, before, after }) {
  return words.pool.change(who, before, after);
}

/** @param {ReturnType<typeof changes>[number]} change */
function changeLine(change) {
  const { who, before, after, provisional } = change;
  const sign = after > before ? "+" : after < before ? "−" : "±";
  return h(
    "p.rating-change",
    { role: "img", "aria-label": changeText(change) },
    h("bdi", {}, who.isMe ? words.pool.yourRating : who.name),
    " ",
    h("strong", {}, handles.ratingText({ rating: after, provisional })),
    " ",
    h("b", { "data-sign": sign }, `${sign}${Math.abs(after - before)}`),
  );
}

/** @param {Facts} facts */
function whatCameOfIt(facts) {
  const [{ state, players, hasCancelled }, { pool }] = [facts, words];
  if (!state.result) {
    const isMyFault =
      state.closed === "aborted" ? state.absent.some((seat) => seat === state.me) : hasCancelled;
    return h("p", {}, pool.noChange, isMyFault && ` ${pool.pause}`);
  }
  if (!state.rated) return h("p", {}, pool.whyUnrated);
  const isAwaited = state.seats.some((seat) => seat === (state.me ?? seat) && players[seat] !== null);
  return changes(facts).length ? changes(facts).map(changeLine) : isAwaited && h("p", {}, pool.rating);
}

/** @param {Facts} facts @param {HTMLElement} usual the rematch, or what another table has in its place */
function whatNext(facts, usual) {
  const { state, players, blocked, presence, isRematchRefused } = facts;
  const other = players[state.me ? 0 : 1];
  const isPlayer = state.me !== null && !state.nextTable;
  const mayRematch =
    state.takesRematch && !isRematchRefused && other !== null && !blocked.includes(other?.handle);
  // They may come back, so the rematch stays, but it is no longer the thing to press.
  const hasLeft = isPlayer && mayRematch && presence.isComplete && presence.away.length > 0;
  if (hasLeft) usual.classList.remove("primary");
  const buttons = isPlayer
    ? [
        hasLeft && h("p", {}, words.pool.hasLeft(who(state, presence.away[0]))),
        mayRematch && usual,
        button("new-opponent", words.pool.newOpponent, { class: (hasLeft || !mayRematch) && "primary" }),
      ]
    : usual;
  return [
    h("div.came-of-it", { "data-key": "rating" }, whatCameOfIt(facts)),
    h("div.pool-next", { "data-key": "next" }, buttons),
  ];
}
