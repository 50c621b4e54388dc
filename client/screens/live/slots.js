// What stands around the cards at a live table: its tools, plates, prompt, buttons and result.

import { button, h } from "../../app/dom.js";
import { icon, iconButton, nameField } from "../../app/widgets.js";
import { rulesInBrief, words } from "../../app/words.js";
import { myAction, SEATS } from "../../model/state.js";
import { rematchWords, who } from "../../table/panels/phrases.js";
import { promptOf } from "../../table/panels/prompt.js";
import { resultPanel } from "../../table/panels/result.js";
import { plate } from "../../table/panels/scores.js";

/** @import {Session} from "./live-table.js" */

const PRIMARY = { class: "primary" };

/** @param {Session} session @returns {import("../../table/view.js").Slots} */
export function slotsOf(session) {
  const { state, presence, choice } = session;
  const isOver = state.result || state.closed;
  return {
    tools: tools(session),
    plates: [
      ...SEATS.map((seat) => plate(state, seat, presence.about(state, seat))),
      !isOver && chanceBar(session),
    ],
    cover: !isOver && cover(session),
    footer: [
      isOver ? result(session) : prompt(session),
      button("describe", words.describe, { class: "on-focus" }),
    ],
    counting: myAction(state) === "count" ? session.counting.panel() : undefined,
    picks: session.counting.picksIn(state),
    handling: choice.handling,
    choosable: choice.choosable,
  };
}

/** What changes with no event, by topic, for a screen reader to hear. @param {Session} session */
export function newsOf({ state, presence, claimClock, extras: { fairness } }) {
  const away = SEATS.filter((seat) => presence.about(state, seat).isAway);
  return {
    presence: away.map((seat) => words.labelled(who(state, seat).name, words.away)).join(", "),
    claim: claimClock.secondsToClaim() === 0 ? words.claim : "",
    fairness: fairness ? verdictText(fairness) : "",
  };
}

/** @param {import("../../model/fairness.js").Verdict} verdict */
function verdictText({ outcome, deals, noted }) {
  return words.fairness[outcome](deals, noted);
}

/** @param {Session} session */
function tools({ state, presence, isReconnecting }) {
  const isPlaying = state.me !== null && !state.names.includes(null);
  const audience = {
    role: "img",
    "aria-label": words.watching(presence.watching),
    title: words.watching(presence.watching),
  };
  return [
    h("span.offline", { role: "status" }, isReconnecting && words.reconnecting),
    presence.watching > Number(state.me === null) && // A spectator is told only of others.
      h("span.watching", { ...audience, "data-key": "watching" }, icon("watching"), presence.watching),
    isPlaying && state.players.every((player) => player === "human") && iconButton("reactions", words.react),
    iconButton("scores", words.scores.title),
    isPlaying && !state.result && !state.closed && iconButton("resign", words.resign.title),
  ];
}

/** @param {Session} session */
function chanceBar({ state, extras: { chances } }) {
  if (!chances) return null;
  const [first, second] = chances.map((chance) => `${Math.round(chance * 100)}%`);
  const label = `${words.review.chance}: ${who(state, 0).name} ${first}, ${who(state, 1).name} ${second}`;
  const bar = h("span", { style: `--chance:${first}` });
  return h("div.chances", { role: "img", "aria-label": label, title: label }, first, bar, second);
}

/** Until both seats are taken: the invitation, for the one who sits and for the one who comes. @param {Session} session */
function cover({ state, options, extras: { invitation } }) {
  if (!state.seq || !state.names.includes(null)) return null;
  if (state.me !== null) return invitation?.panel(rulesInBrief(state.rules)) ?? h("div");
  const host = who(state, state.names[0] === null ? 1 : 0);
  if (!options.mayJoin) return null;
  return h(
    "form.sheet.join",
    { method: "dialog" },
    h("h2", {}, words.invite.invites(host)),
    h("p.house-rules", {}, rulesInBrief(state.rules) || words.house.standard),
    nameField(),
    button("join", words.invite.join, { ...PRIMARY, type: "submit" }),
    h("a", { href: `/watch/${options.table}` }, words.invite.justWatch),
  );
}

/** @param {Session} session */
function prompt({ state, moment, choice, claimClock, isReconnecting, counting, extras: { reasons } }) {
  if (choice.action === "count") return counting.footer();
  const seconds = claimClock.secondsToClaim();
  const isSent = choice.move && !state.names.includes(null) && state.rows.length > 0;
  let text = isSent ? "" : promptOf(state, moment);
  if (!state.seq) text = words.connecting;
  else if (isReconnecting) text = words.prompts.offline;
  else if (choice.action && choice.hint?.length && reasons) text = reasons.hintText(choice.hint, state);
  else if (seconds) text = words.prompts.claimIn(who(state, state.awaited[0]), clockFace(seconds));
  const mayHint =
    ["discard", "play"].includes(choice.action ?? "") && state.players.some((player) => player !== "human");
  const actions = [
    mayHint &&
      !choice.hint?.length &&
      button("hint", words.hint.button, { class: "quiet", "aria-busy": choice.hint && "true" }),
    choice.action === "discard" &&
      choice.lifted.length === 2 &&
      button("discard", words.sendTo(who(state, state.dealer)), PRIMARY),
    choice.action === "continue" && button("continue", words.nextDeal, PRIMARY),
    seconds === 0 && button("claim", words.claim, PRIMARY),
    state.me !== null && state.seq > 0 && state.names.includes(null) && button("cancel", words.invite.cancel),
  ];
  return h(
    "div.prompt",
    { "data-mine": Boolean(choice.action), "data-hint": Boolean(choice.action && choice.hint?.length) },
    h("p", {}, text),
    h("div.actions", {}, actions),
  );
}

/** @param {Session} session */
function result({ state, options, extras: { fairness } }) {
  const { table } = options;
  const record = h(
    "a",
    { href: `/api/tables/${table}/record`, download: `fifteentwo-${table}.json` },
    words.result.download,
  );
  const review = state.rows.length > 0 && h("a", { href: `/review/${table}` }, words.review.open);
  const verdict =
    fairness && h("span.fairness", { "data-fairness": fairness.outcome }, verdictText(fairness));
  return resultPanel(state, afterwards(state, options), state.result && [verdict, review, record]);
}

/** @param {Session["state"]} state @param {Session["options"]} options */
function afterwards(state, { isTv }) {
  const { me, rematchOffers } = state;
  const { offer, offered, accept, follow } = rematchWords(state);
  if (isTv) return h("p", {}, words.result.nextOnTv);
  if (state.nextTable) return button("follow", follow, PRIMARY);
  if (me === null || state.closed) return h("a.button", { href: "/" }, words.home);
  if (rematchOffers.includes(me)) return h("p", {}, offered);
  return button("rematch", rematchOffers.length ? accept : offer, PRIMARY);
}

/** @param {number} seconds */
function clockFace(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
