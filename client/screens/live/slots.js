// What stands around the cards at a live table: its tools, plates, prompt, buttons and result.

import { button, h } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { icon, iconButton } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { isBetweenPeople, isMatchOn, isUndealt, myAction } from "../../model/state.js";
import { NO_HANDLING } from "../../table/canvas/scene.js";
import { who } from "../../table/panels/phrases.js";
import { plate } from "../../table/panels/plates.js";
import { promptOf } from "../../table/panels/prompt.js";

/** @import {Snapshot} from "../../session/session.js" */
/** @import {Added, Fetched, Options, Slow, Timing} from "./types.js" */
/**
 * @typedef {Snapshot & Options & Fetched & {
 *   timing: Timing, added: Added, slow?: Slow, hint?: string, stoodInFor: number | null
 * }} Data
 */

const PRIMARY = { class: "primary" };

/** @param {Data} data @returns {import("../../table/view.js").Slots} */
export function slotsOf(data) {
  const { state, choice, picks, chances } = data;
  const isOver = state.result || state.closed;
  return {
    tools: tools(data),
    plates: [...plates(data), !isOver && chances && data.odds?.chanceBar(state, chances), data.timing.banner],
    cover: !isOver && cover(data),
    footer: [
      data.slow?.footer ?? (isOver ? data.outcome?.resultFooter(data) : prompt(data)),
      !data.slow?.footer && data.others?.nextButton(),
      button("describe", words.describe, { class: "on-focus" }),
    ],
    notice: noticeOf(data),
    counting: myAction(state) === "count" ? data.counting?.countingPanel(data) : undefined,
    picks,
    handling: handling(data),
    choosable: choice.choosable,
  };
}

/** What changes with no event, by topic, for a screen reader to hear. @param {Data} data */
export function newsOf({ state, presence, timing, added, verdict, outcome }) {
  return {
    presence: presence.away.map((seat) => words.labelled(who(state, seat).name, words.away)).join(", "),
    ...timing.news,
    ...added.news,
    fairness: (verdict && outcome?.verdictText(verdict)) || "",
  };
}

/** @param {Data} data */
function handling({ choice: { move, lifted, dropped, drag, turn, hint: options }, hint }) {
  if (move) return { ...NO_HANDLING, sent: move.cards ?? (move.card ? [move.card] : []) };
  const suggested = hint && Array.isArray(options) ? options[0].cards : [];
  return { ...NO_HANDLING, lifted, dropped, suggested, drag, playable: turn?.playable ?? null };
}

/** @param {Data} data */
function tools({ state, presence: { watching }, isReconnecting, added }) {
  const isPlaying = state.me !== null && !state.names.includes(null);
  const audience = { role: "img", "aria-label": words.watching(watching), title: words.watching(watching) };
  return [
    h("span.offline", { role: "status" }, isReconnecting && words.reconnecting),
    watching > Number(state.me === null) && // A spectator is told only of others.
      h("span.watching", { ...audience, "data-key": "watching" }, icon("watching"), watching),
    added.tool,
    isPlaying && isBetweenPeople(state) && iconButton("reactions", words.react),
    state.rows.length > 0 && iconButton("share-table", words.shareTable),
    iconButton("scores", words.scores.title),
    isPlaying && state.rows.length > 0 && !state.result && iconButton("resign", words.resign.title),
    isPlaying &&
      state.takesRematch &&
      isMatchOn(state) &&
      !state.nextTable &&
      iconButton("leave", words.leave.title),
  ];
}

/** The strip under the top bar. @param {Data} data */
function noticeOf({ state, timing, added, stoodInFor, push }) {
  const standIn = stoodInFor !== null && h("p", {}, words.standIn.notice(who(state, stoodInFor)));
  return timing.notice || (!added.call && standIn) || added.notice || push?.offer(state);
}

/** @param {Data} data */
function plates({ state, presence: { away, reactions }, timing, added }) {
  return state.seats.map((seat) => {
    const says = saved.reactions ? words.reactions[reactions[seat]] : undefined;
    return plate(state, seat, {
      isAway: away.includes(seat),
      says,
      clock: timing.clocks?.[seat],
      ...added.plates?.[seat],
    });
  });
}

/** @param {Data} data */
function cover(data) {
  const { state: heard, mayJoin, offer, waiting, isReconnecting, isBlocked } = data;
  if (isBlocked) return h("p.sheet", { role: "alert" }, words.blocked);
  // A full server refuses a spectator's socket, but has room for one who joins.
  if (!heard.seq) return isReconnecting && offer && waiting?.waitingCover({ ...heard, ...offer }, data);
  if (data.added.cover) return data.added.cover;
  if (!mayJoin || !isBetweenPeople(heard) || !isUndealt(heard)) return null;
  return waiting ? waiting.waitingCover(heard, data) : h("div");
}

/** @param {Data} data */
function prompt(data) {
  const { state, choice, timing, hint } = data;
  if (choice.action === "count" && data.counting) return data.counting.totalForm(choice.turn?.seq);
  const mayHint =
    ["discard", "play"].includes(choice.action ?? "") &&
    !state.rules.variant &&
    !isBetweenPeople(state) &&
    !state.tournament;
  const mayCancel = state.me !== null && isBetweenPeople(state) && isUndealt(state) && !state.tournament;
  /** @type {[string, string]} */
  const wayOut = state.wins.some(Boolean) ? ["leave", words.leave.title] : ["cancel", words.cancel];
  const lateness = !state.names.includes(null) && "after-a-moment"; // The deal is usually on its way.
  const actions = [
    mayHint && !hint && button("hint", words.askHint, { class: "quiet", "aria-busy": choice.hint && "true" }),
    choice.action === "discard" &&
      choice.lifted.length === state.thrown &&
      button("discard", words.sendTo(who(state, state.dealer)), PRIMARY),
    choice.action === "continue" && button("continue", words.nextDeal, PRIMARY),
    timing.action,
    data.slow?.action,
    mayCancel && (data.added.wayOut ?? button(...wayOut, { class: lateness })),
  ];
  return h(
    "div.prompt",
    { "data-mine": Boolean(choice.action) && !mayCancel, "data-hint": Boolean(hint) },
    h("p", {}, promptText(data), data.slow?.note && h("small", {}, data.slow.note)),
    h("div.actions", {}, actions),
  );
}

/** @param {Data} data */
function promptText(data) {
  const { state, moment, choice, presence, isReconnecting, timing, hint } = data;
  if (isReconnecting) return offlineText(data);
  if (!state.seq) return words.connecting;
  if (data.added.prompt) return data.added.prompt;
  if (isUndealt(state) && !state.names.includes(null)) {
    const [absent] = [...presence.away, ...(state.awaited.length === 1 ? state.awaited : [])];
    if (absent !== undefined && absent !== state.me) return words.prompts.waitingFor(who(state, absent));
  }
  if (hint) return hint;
  if (timing.prompt) return timing.prompt;
  return choice.move && state.rows.length ? "" : promptOf(state, moment);
}

/** @param {Data} data */
function offlineText({ state, timing, isBlocked }) {
  const { prompts } = words;
  if (isBlocked) return "";
  if (state.me === null) return prompts.offlineWatching;
  return timing.offline || (isBetweenPeople(state) ? prompts.offlineWaiting : prompts.offline);
}
