// What a table of three or four adds: its seats while any is free, and the news that someone has left.

import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { icon } from "../../app/widgets.js";
import { loadWords, nameOf, words } from "../../app/words.js";
import { isBetweenPeople, isUndealt } from "../../model/state.js";
import { variants } from "../../table/variants.js";
import { confirm } from "./dialogs.js";

/** @import {State} from "../../model/state.js" */
/** @import {Data} from "./slots.js" */
/** @import {Added} from "./types.js" */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("./people.js"), typeof import("./group-sheet.js"), typeof import("./give-seat.js"),
 *   typeof import("../../model/seating.js"), typeof import("../../model/time-outs.js"), ...unknown[]]} */
const [
  people,
  { seatingSheet },
  { listenToHost },
  { awaitedAtShuffle, freeSeats, seatedPeople },
  { unreadDepartures },
] = await Promise.all([
  loadModule("screens/live/people.js"),
  loadModule("screens/live/group-sheet.js"),
  loadModule("screens/live/give-seat.js"),
  loadModule("model/seating.js"),
  loadModule("model/time-outs.js"),
  loadWords(["seating"]),
  loadStyles("group"),
]);

/** @type {import("./types.js").Attach} */
export function attach(parts) {
  const { session, view } = parts;
  const { state } = session.snapshot();
  const [withPeople, tellIfSeatTaken] = [people.attach(parts), listenToHost(parts)];
  let closedAtSeq = 0;

  onAction(view.frame, {
    "close-table": () =>
      confirm(
        "cancel",
        () => isUndealt(state) && words.seating.closing,
        () => session.sendUntilAnswered("cancel"),
      ),
    "close-departure": () => {
      closedAtSeq = state.seq;
      session.refresh();
    },
  });

  return (data) => {
    const added = withPeople(data);
    tellIfSeatTaken();
    if (isUndealt(state)) return { ...added, ...beforeDeal(data, session.snapshot().presence.away) };
    return {
      ...added,
      notice: departureNotice(state, data.events, closedAtSeq) || added.notice,
      next: (usual) => [withOffers(state, usual)],
    };
  };
}

/** @param {Data} data @param {number[]} away from the session, since a slow table empties the list in `data`
 * @returns {Added} */
function beforeDeal(data, away) {
  const [{ state, waiting }, { seating }] = [data, words];
  if (!isBetweenPeople(state)) return { prompt: words.prompts.shuffling };
  // The usual Cancel does not ask first. In a match the usual button is Leave the match, which does.
  const mustAsk = seatedPeople(state).length > 1 && !state.wins.some(Boolean);
  const free = freeSeats(state).length;
  const wayOut = mustAsk
    ? button("close-table", words.cancel, { class: !free && "after-a-moment" })
    : undefined;
  if (free) {
    const prompt = seating.waitingForMore(free);
    return { prompt, news: { seats: prompt }, cover: seatingSheet(data, away), wayOut };
  }
  const names = awaitedAtShuffle(state, away).map((seat) => nameOf(state, seat));
  if (!names.length) return { prompt: words.prompts.shuffling, cover: h("div"), wayOut };
  const absence = state.me !== null && waiting?.absenceSheet(state, data, seating.startsWhen(names));
  const news = { seats: away.length ? seating.startsWhen(names) : "" };
  return { prompt: seating.waitingFor(names), news, cover: absence || h("div"), wayOut };
}

/** Puts who has yet to accept a rematch above my button that accepts it.
 * @param {State} state @param {HTMLElement} usual */
function withOffers(state, usual) {
  const { me, rematchOffers } = state;
  if (usual.dataset.action !== "rematch" || !rematchOffers.length) return usual;
  const others = seatedPeople(state).filter((seat) => seat !== me && !rematchOffers.includes(seat));
  const text = words.seating.waitingForMe(others.map((seat) => nameOf(state, seat)));
  return h("div.offered", { "data-key": "offered" }, h("p", {}, text), usual);
}

/** My own leaving stays until I close it. The result tells of all who left.
 * @param {State} state @param {Data["events"]} events @param {number} closedAtSeq */
function departureNotice(state, events, closedAtSeq) {
  const [{ leaving }, { me, formerSeat, seq, result }] = [words, state];
  const shown = events.slice(0, seq);
  const mine = shown
    .slice(closedAtSeq)
    .find((event) => event.type === "replaced" && event.seat === formerSeat);
  const others = unreadDepartures(shown, { me, closedAtSeq });
  if (result || !(mine || others.length)) return false;
  const text =
    mine?.type === "replaced"
      ? `${leaving.mine[mine.reason]} ${leaving.watching}`
      : `${variants.departuresText(state, others)} ${leaving.playOn}`;
  const close = { class: "quiet round", "aria-label": words.close, title: words.close };
  return [
    h("p.departure", { "data-key": "departure" }, text),
    button("close-departure", icon("close"), close),
  ];
}
