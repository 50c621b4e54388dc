// What a table of three or four adds: its seats while any is free, and the news that someone has left.

import { button, h, onAction, toast } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { icon, showDialog } from "../../app/widgets.js";
import { loadWords, nameOf, words } from "../../app/words.js";
import { isBetweenPeople, isUndealt } from "../../model/state.js";
import { variants } from "../../table/variants.js";
import { confirm } from "./dialogs.js";

/** @import {State} from "../../model/state.js" */
/** @import {Session} from "../../session/session.js" */
/** @import {Data} from "./slots.js" */
/** @import {Added} from "./types.js" */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("./people.js"), typeof import("./group-sheet.js"), typeof import("../../model/seating.js"),
 *   typeof import("../../model/time-outs.js"), ...unknown[]]} */
const [people, { seatingSheet }, { awaitedAtShuffle, freeSeats, seatedPeople }, { unreadDepartures }] =
  await Promise.all([
    loadModule("screens/live/people.js"),
    loadModule("screens/live/group-sheet.js"),
    loadModule("model/seating.js"),
    loadModule("model/time-outs.js"),
    loadWords(["seating"]),
    loadStyles("group"),
  ]);

const LEVELS = ["easy", "classic"];

/** @type {import("./types.js").Attach} */
export function attach(parts) {
  const { session, view } = parts;
  const { state } = session.snapshot();
  const withPeople = people.attach(parts);
  let closedAtSeq = 0;
  /** @type {number | null} the seat that I am giving to the computer */
  let offered = null;

  onAction(view.frame, {
    "seat-computer": (seat) => {
      offered = Number(seat);
      askForLevel(session, offered).addEventListener("close", ({ target }) => {
        if (target instanceof HTMLDialogElement && !target.returnValue) offered = null;
      });
    },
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

  function tellIfOutrun() {
    if (offered === null || state.names[offered] === null) return;
    if (state.players[offered] === "human") toast(words.seating.satFirst(nameOf(state, offered)));
    offered = null;
  }

  return (data) => {
    const added = withPeople(data);
    tellIfOutrun();
    if (isUndealt(state)) return { ...added, ...beforeDeal(data, session.snapshot().presence.away) };
    return {
      ...added,
      notice: departureNotice(state, data.events, closedAtSeq) || added.notice,
      next: (usual) => [withOffers(state, usual)],
    };
  };
}

/** @param {Data} data @param {number[]} away at a slow table too, whose `data` has nobody away @returns {Added} */
function beforeDeal(data, away) {
  const [{ state, waiting }, { seating }] = [data, words];
  if (!isBetweenPeople(state)) return { prompt: words.prompts.shuffling };
  const isShared = seatedPeople(state).length > 1 && !state.wins.some(Boolean);
  const free = freeSeats(state).length;
  const wayOut = isShared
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

/** It closes if the seat is taken meanwhile. @param {Session} session @param {number} seat */
function askForLevel(session, seat) {
  const dialog = showDialog(() => {
    const [{ state, isReconnecting }, { computer }] = [session.snapshot(), words.seating];
    if (!isUndealt(state) || state.names[seat] !== null) return false;
    const levels = LEVELS.map((value) => {
      const { name, about } = words.levels[value];
      return button("level", [h("strong", {}, name), " ", h("small", {}, about)], {
        value,
        disabled: isReconnecting,
      });
    });
    const about = freeSeats(state).length > 1 ? computer.about : computer.aboutLast;
    return [
      computer.title,
      h("p", { role: "status" }, isReconnecting ? words.errors.offline : about),
      h("div.levels", {}, levels),
    ];
  });
  onAction(dialog, {
    level: (level) => {
      session.seatComputer(seat, level);
      dialog.close(level);
    },
  });
  return dialog;
}

/** Once someone has offered another game, one who has not is told who is awaited.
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
      : [...others.map((departure) => variants.departureText(state, departure)), leaving.playOn].join(" ");
  const close = { class: "quiet round", "aria-label": words.close, title: words.close };
  return [
    h("p.departure", { "data-key": "departure" }, text),
    button("close-departure", icon("close"), close),
  ];
}
