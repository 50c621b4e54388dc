// What a table of a club night shows: the round and my place, the wait for my opponent, and what follows the game.

import { button, h } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { minutesAndSeconds, words } from "../../app/words.js";
import { isUndealt, myAction } from "../../model/state.js";
import { who } from "../../table/panels/phrases.js";

/** @import {Night, Standing} from "../../model/night.js" */
/**
 * @typedef {object} Facts
 * @property {string} table
 * @property {import("../../model/state.js").State} state
 * @property {import("../../session/night.js").NightFeed} feed
 */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../model/night.js"), typeof import("../../app/night-words.js"),
 *   typeof import("../../push/call-panels.js"), unknown]} */
const [{ nextGame, reasonOut, standingOf }, { entrantName, nightName, signed }, calls] = await Promise.all([
  loadModule("model/night.js"),
  loadModule("app/night-words.js"),
  loadModule("push/call-panels.js"),
  loadStyles("night-table"),
]);

/** @param {Facts} facts @param {import("./slots.js").Data} data @returns {import("./types.js").Added} */
export function additionsOf(facts, { time }) {
  const { state } = facts;
  const isOver = Boolean(state.result || state.closed);
  const sequel = isOver ? sequelOf(facts) : undefined;
  return {
    notice: strip(facts),
    cover: isUndealt(state) && meeting(facts, time?.seats?.length ? time.seconds : undefined),
    call: myAction(state) === "shuffle" && words.evening.headlines.called(""),
    news: { night: sequel?.news ?? (isUndealt(state) ? absenceOf(state) : "") },
    next: sequel && (() => sequel.panels),
    smallPrint: state.me !== null && [h("a", { href: `/tournament/${facts.feed.id}` }, words.night.title)],
  };
}

/** @param {Facts} facts */
function pairingAt({ table, feed }) {
  return feed.night?.pairings.find((pairing) => pairing.table === table);
}

/** The entrant who sits here. @param {Facts} facts */
function myEntrant(facts) {
  return facts.state.me === null ? null : (pairingAt(facts)?.entrants[facts.state.me] ?? null);
}

/** @param {Facts} facts */
function roundText(facts) {
  const [{ night }, pairing] = [facts.feed, pairingAt(facts)];
  return night && pairing ? words.night.roundOf(pairing.round, night.games) : words.night.title;
}

/** Before my first result, everyone's place is first. @param {Facts} facts */
function placeText(facts) {
  const { night } = facts.feed;
  const standing = night && standingOf(night, myEntrant(facts));
  return night && standing?.played ? words.evening.place(standing.rank, night.standings.length) : "";
}

/** @param {Facts} facts @param {string} label */
function nightLink({ feed }, label, isPrimary = false) {
  const attributes = {
    href: `/tournament/${feed.id}`,
    "data-action": "to-night",
    class: isPrimary && "primary",
  };
  return feed.status === "gone" ? h("a.button", { href: "/" }, words.home) : h("a.button", attributes, label);
}

/** A link would lead a player away from a running clock, so theirs opens a dialog. @param {Facts} facts */
function strip(facts) {
  const [{ state, feed }, { night }] = [facts, facts.feed];
  const isPlayer = state.me !== null;
  const way = isPlayer
    ? button("standings", words.night.standings, { disabled: !night })
    : nightLink(facts, words.night.standings);
  const details = [roundText(facts), isPlayer && placeText(facts)].filter(Boolean).join(" · ");
  return (
    feed.status !== "gone" &&
    h(
      "div.night-strip",
      { "data-key": "night", "data-player": isPlayer },
      h("p", {}, night && h("b", {}, nightName(night)), " ", h("span", {}, details)),
      way,
    )
  );
}

/** @param {Facts} facts @returns {false | [string, ...import("../../app/dom.js").Child[]]} */
export function standingsDialog(facts) {
  const { night } = facts.feed;
  if (!night) return false;
  const [{ standings, gamePoints, spread }, { evening }, me] = [words.night, words, myEntrant(facts)];
  const row = (/** @type {Standing} */ standing) =>
    h(
      "tr",
      { "aria-current": standing.entrant === me && "true" },
      h("td", {}, standing.rank),
      h("th", { scope: "row" }, entrantName(night, standing.entrant)),
      h("td", {}, standing.game_points),
      h("td", {}, signed(standing.spread)),
    );
  const headings = [evening.rank, evening.name, gamePoints, spread].map((text) =>
    h("th", { scope: "col" }, text),
  );
  const isOver = facts.state.result || facts.state.closed;
  return [
    standings,
    !isOver && h("p", {}, evening.clockRuns),
    h(
      "table.standings-in-brief",
      {},
      h("thead", {}, h("tr", {}, headings)),
      h("tbody", {}, night.standings.map(row)),
    ),
    nightLink(facts, evening.nightPage),
  ];
}

/** Who has yet to come, if it is not me. @param {Facts["state"]} state */
function absenceOf(state) {
  const absent = state.awaited.filter((seat) => state.players[seat] === "human");
  if (myAction(state) || !absent.length) return "";
  return absent.length > 1
    ? words.evening.neitherYet
    : words.evening.headlines.seated(who(state, absent[0]).name);
}

/** It lies on the felt until both have come. @param {Facts} facts @param {number} [seconds] that they have to */
function meeting(facts, seconds) {
  const [{ state }, { evening }] = [facts, words];
  const absence = absenceOf(state);
  const timeLeft = seconds !== undefined && [
    h("p", {}, evening.timeToCome),
    h("strong", { role: "timer" }, minutesAndSeconds(seconds)),
    h("p", {}, state.me === null ? evening.lateForfeit : evening.winByForfeit),
  ];
  return h(
    "section.sheet.night-meeting",
    { tabindex: 0, "aria-label": roundText(facts) },
    h("h2", {}, absence || roundText(facts)),
    absence && timeLeft,
  );
}

/** What the game came to, and the way on. @param {Facts} facts */
function sequelOf(facts) {
  const [{ state, feed }, pairing, { evening }] = [facts, pairingAt(facts), words];
  const { night } = feed;
  if (!night || !pairing?.spreads) {
    const text = feed.status !== "gone" && (feed.status === "live" ? evening.addingUp : words.connecting);
    return { news: "", panels: [wayOn([text && h("p", {}, text)], nightLink(facts, words.night.standings))] };
  }
  const seat = state.me ?? pairing.spreads.findIndex((spread) => spread > 0);
  const isPerson = state.players[seat] === "human";
  const earned = isPerson && `${words.labelled(who(state, seat).name, calls.earnings(pairing, seat))}.`;
  const lines = [earned, calls.outText(night, pairing, myEntrant(facts))].filter(Boolean).join(" ");
  const onward = state.me === null ? wayOn([], nightLink(facts, evening.nightPage)) : whatNext(facts, night);
  return { news: lines, panels: [h("p.night-earned", { "data-key": "earned" }, lines), onward] };
}

/** @param {import("../../app/dom.js").Child[]} text @param {HTMLElement} way @param {string} [stage] */
function wayOn(text, way, stage) {
  return h(
    "div.night-next",
    { "data-key": "next", "data-stage": stage },
    text.some(Boolean) && h("div", {}, ...text),
    way,
  );
}

/** @param {Facts} facts @param {Night} night */
function whatNext(facts, night) {
  const [{ feed }, me, { evening }] = [facts, myEntrant(facts), words];
  const say = (/** @type {string} */ title, text = "") => [h("strong", {}, title), text && h("p", {}, text)];
  const [next, reason] = [nextGame(night, feed.live, me), reasonOut(night, me)];
  const toStandings = nightLink(facts, words.night.standings, !next);
  if (reason) return wayOn(say(evening.out, evening.reasons[reason]), toStandings);
  if (night.status === "finished")
    return wayOn(say(evening.finished(placeText(facts))), nightLink(facts, evening.podium, true));
  if (!next) return wayOn(say(evening.noMore, evening.podiumLater), toStandings);
  const call = { id: feed.id, night, next, now: feed.now() };
  if (next.stage !== "waiting")
    return wayOn(
      [h("strong", {}, calls.briefHeadline(call)), calls.stakes(call)],
      calls.tableButton(call),
      next.stage,
    );
  const { text, table, sides } = calls.holdUp(night, feed.live, me);
  const score = sides ? sides.map(({ score }) => score).join("\u2060–\u2060") : "";
  const watch =
    sides && h("a.button", { href: `/watch/${table}`, "data-action": "watch" }, words.night.watch);
  const advice = next.isLastChance ? evening.missAgain : evening.willBeCalled;
  return wayOn(
    [h("strong", {}, calls.headline(call)), h("p", {}, text, " ", h("b", {}, score)), h("p", {}, advice)],
    watch || toStandings,
    next.stage,
  );
}
