// A table with a clock: the time on the plates, the warning, and the news of a time-out.

import { fetchInvitation, openTable, showError } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { closeDialog, icon } from "../../app/widgets.js";
import { duration, minutesAndSeconds, printedList, spokenList, words } from "../../app/words.js";
import { isBetweenPeople, isThreeOrFour, myAction } from "../../model/state.js";
import { chime, prepareSound } from "../../table/effects.js";
import { who } from "../../table/panels/phrases.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {State} from "../../model/state.js" */
/** @import {Lapse} from "../../model/time-outs.js" */
/** @typedef {ReturnType<import("../../session/turn-clock.js").TurnClock["snapshot"]>} Time */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../session/turn-clock.js"), typeof import("../../model/time-outs.js"), unknown]} */
const [{ TurnClock }, { TIME_OUTS_TO_LOSE, unreadLapses }] = await Promise.all([
  loadModule("session/turn-clock.js"),
  loadModule("model/time-outs.js"),
  loadStyles("clock"),
]);

export const Timer = TurnClock;

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

/** @type {import("./types.js").TimeModule["attach"]} */
export function attach(table, session, view, narrator) {
  const { state } = session.snapshot();
  let [closedAtSeq, isInviting] = [0, false];
  /** @type {Time["turn"]} the last whose warning came before its time was up */
  let warnedTurn = null;

  onAction(view.frame, {
    "close-time-out": () => {
      closedAtSeq = state.seq;
      session.refresh();
    },
    "invite-again": async () => {
      if (isInviting) return;
      isInviting = true;
      await inviteAgain(table, state);
      isInviting = false;
    },
    describe: () => narrator.say(timeLeftText(session.snapshot().time)),
  });

  return {
    timing() {
      const { events, time } = session.snapshot();
      if (time.seats.includes(state.me)) prepareSound(); // It takes a moment to start.
      if (time.isWarned && time.seconds) warnedTurn = time.turn;
      return {
        ...timingOf(state, time, lapsesToTell(state, events, closedAtSeq)),
        ...(time.isWarned && warningOf(state, events, time, warnedTurn === time.turn)),
      };
    },
    warned: () => chime([880, 880, 880], 0.2, 0.18),
    happened(event) {
      if (event.type !== "timed_out" || event.seat !== state.me) return;
      closeDialog();
      // A card that is being dragged must not be dropped into the next turn.
      view.hand.dispatchEvent(new Event("pointercancel"));
    },
  };
}

/** Opens a table like this one. @param {string} table @param {State} state */
async function inviteAgain(table, { players, rules }) {
  const { public: isPublic } = await fetchInvitation(table);
  await openTable({ players, rules, public: isPublic }).then((next) => navigate(`/t/${next}`), showError);
}

/** @param {State} state @param {Time} time @param {Lapse[]} lapses
 * @returns {import("./types.js").Timing} */
function timingOf(state, time, lapses) {
  const { clocks } = words;
  const mayInvite =
    state.closed === "aborted" && state.me !== null && isBetweenPeople(state) && !state.tournament;
  const nextDeal = myAction(state) === "continue" && time.seats.length > 0 && clocks.nextDeal;
  const lapseNews = lapses.map((lapse) => [
    `time-outs of ${lapse.seat}`,
    lapseText(state, lapse, spokenList),
  ]);
  return {
    clocks: state.seats.map((seat) =>
      time.seats.includes(seat) ? clockFace(time) : h("span.idle-clock", { hidden: true }),
    ),
    notice: lapses.length > 0 && lapseNotice(state, lapses),
    prompt: nextDeal,
    offline: Boolean(time.turn) && clocks.offline,
    news: { ...Object.fromEntries(lapseNews), nextDeal: nextDeal || "" },
    wayOn: mayInvite && button("invite-again", clocks.inviteAgain, { class: "primary" }),
  };
}

/** @param {State} state @param {GameEvent[]} events @param {Time} time
 * @param {boolean} wasWarned a screen reader is interrupted only once in a turn */
function warningOf(state, events, time, wasWarned) {
  const isOverdue = time.seconds === 0 && time.turn?.action !== "shuffle";
  const warning = isOverdue ? words.clocks.overdue : warningText(state, events, time);
  const role = !(isOverdue && wasWarned) && "alert";
  return { warning, banner: h("p.hurry", { role, "data-key": role || "overdue" }, warning) };
}

/** @param {State} state @param {GameEvent[]} events @param {Time} time */
function warningText(state, events, { turn }) {
  const [{ me }, { warnings }] = [state, words.clocks];
  if (turn?.action === "shuffle") return state.tournament ? warnings.forfeit : warnings.come;
  const timeOuts = events.filter((event) => event.type === "timed_out" && event.seat === me);
  return timeOuts.length + 1 < TIME_OUTS_TO_LOSE ? warnings.move : stakesOf(state).lastWarning;
}

/** What a third time-out costs: the game, or a seat at which the others play on. @param {State} state */
function stakesOf(state) {
  const { clocks, takeover } = words;
  if (isThreeOrFour(state) && isBetweenPeople(state)) return takeover;
  return { lastWarning: clocks.warnings.last, toLose: clocks.toLose };
}

/** @param {Time} time */
function timeLeftText({ seats, seconds }) {
  return seats.length > 0 && seconds > 0 && words.labelled(words.clocks.left, duration(seconds));
}

/** Each turn has a new one, so that its bar does not slide back. @param {Time} time */
function clockFace({ turn, seconds, allowed, isInMinutes, isShort }) {
  const attributes = {
    role: "timer",
    "aria-label": words.clocks.left,
    "data-key": turn?.seq,
    "data-short": isShort,
    style: `--left:${(seconds / allowed).toFixed(3)}`,
  };
  return h("span.clock", attributes, isInMinutes ? roughly(seconds) : minutesAndSeconds(seconds));
}

/** "2d 23h", "23 hr" or "59 min". It is rounded down, so that it promises no time that there is not.
 * @param {number} seconds */
function roughly(seconds) {
  const step = seconds < HOUR ? MINUTE : HOUR;
  return duration(seconds - (seconds % step), seconds < DAY ? "short" : "narrow");
}

/** Beside a result, another's time-out would read as the reason for it. The news that someone has left
 * takes the place of any time-out before it.
 * @param {State} state @param {GameEvent[]} events @param {number} closedAtSeq */
function lapsesToTell({ me, formerSeat, seq, result }, events, closedAtSeq) {
  if (result?.reason === "timed_out" || formerSeat !== null) return [];
  const shown = events.slice(0, seq);
  const leftAtSeq = shown.findLast(({ type }) => type === "replaced")?.seq ?? 0;
  const lapses = unreadLapses(shown, { me, closedAtSeq: Math.max(closedAtSeq, leftAtSeq) });
  return lapses.filter(({ seat }) => !result || seat === me);
}

/** @param {State} state @param {Lapse[]} lapses */
function lapseNotice(state, lapses) {
  const others = lapses.filter(({ seat }) => seat !== state.me);
  // The strip has room for two lines, so at a table of three or four the others share one.
  const shared = isThreeOrFour(state) && others.length > 1 ? others : [];
  const lines = lapses
    .filter((lapse) => !shared.includes(lapse))
    .map((lapse) =>
      h("span", { "data-mine": lapse.seat === state.me }, lapseText(state, lapse, printedList), " "),
    );
  if (shared.length)
    lines.push(h("span", {}, words.takeover.timedOut(shared.map(({ seat }) => who(state, seat).name))));
  const close = { class: "quiet round", "aria-label": words.close, title: words.close };
  return [h("p.time-out", { "data-key": "time-out" }, lines), button("close-time-out", icon("close"), close)];
}

/** @param {State} state @param {Lapse} lapse @param {(cards: string[]) => string} name */
function lapseText(state, { seat, moves, left }, name) {
  const [{ clocks }, player] = [words, who(state, seat)];
  const text = player.isMe
    ? clocks.movedForMe(moves.map((move) => deedText(move, name)))
    : clocks.timedOut(player, moves.length);
  return state.result ? text : `${text} ${stakesOf(state).toLose(player, left)}`;
}

/** @param {Lapse["moves"][number]} move @param {(cards: string[]) => string} name */
function deedText(move, name) {
  const { clocks } = words;
  if (move.type === "counted") return clocks.counted(move.points);
  return move.type === "card_played" ? clocks.laid(name([move.card])) : clocks.threw(name(move.cards ?? []));
}
