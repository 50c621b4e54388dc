// A game between people with no clock: the countdown to a claim, the claim, and the warning of one.

import { button, h } from "../../app/dom.js";
import { loadModule } from "../../app/downloads.js";
import { duration, minutesAndSeconds, nameOf, words } from "../../app/words.js";
import { isThreeOrFour } from "../../model/state.js";
import { who } from "../../table/panels/phrases.js";

/** @import {State} from "../../model/state.js" */

/** @type {typeof import("../../session/claim-clock.js")} An import could not be tried again: see `loadModule`. */
const { ClaimClock, peopleAtTurn } = await loadModule("session/claim-clock.js");

export const Timer = ClaimClock;

/** @type {import("./types.js").TimeModule["attach"]} */
export function attach(_table, session) {
  return { timing: () => timingOf(session.snapshot()) };
}

/**
 * @param {{state: State, time: ReturnType<InstanceType<typeof ClaimClock>["snapshot"]>}} snapshot
 * @returns {import("./types.js").Timing}
 */
function timingOf({ state, time: { secondsAllowed, secondsToClaim, isWarned } }) {
  const text = isThreeOrFour(state) ? takeoverWords(state) : winWords(state);
  const [warning, isOpen] = [isWarned && text.hurry, secondsToClaim === 0];
  return {
    warning,
    notice: warning && h("p.warning", { role: "alert", "data-key": "warning" }, warning),
    prompt: secondsToClaim ? text.countdown(minutesAndSeconds(secondsToClaim)) : isOpen && text.overdue,
    offline: secondsAllowed !== null && text.offline(duration(secondsAllowed)),
    news: { claim: isOpen ? text.claim : "" },
    action: isOpen && button("claim", text.claim, { class: "primary" }),
  };
}

/** @typedef {import("../../words/types.js").Around} Around */
/** @typedef {{claim: string, hurry: string, overdue?: string, countdown: Around, offline: Around}} Wording */

/** Between two, a claim wins the game. @param {State} state @returns {Wording} */
function winWords(state) {
  const [{ claims }, other] = [words, who(state, 1 - (state.me ?? 0))];
  return {
    claim: claims.claim,
    hurry: claims.hurry(other),
    countdown: (time) => claims.countdown(other, time),
    offline: (time) => claims.offline(other, time),
  };
}

/** Among more, it gives the computer the seat of each person who is awaited. @param {State} state @returns {Wording} */
function takeoverWords(state) {
  const { takeover } = words;
  const names = peopleAtTurn(state).late.map((seat) => nameOf(state, seat));
  return {
    ...takeover,
    overdue: takeover.overdue(names),
    countdown: (time) => takeover.countdown(names, time),
  };
}
