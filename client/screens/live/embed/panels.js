// What stands around an embed's cards. Its only control is a link, which opens the site in a new tab.

import { h } from "../../../app/dom.js";
import { addressOf } from "../../../app/downloads.js";
import { rulesInBrief, words } from "../../../app/words.js";
import { isUndealt } from "../../../model/state.js";
import { endings } from "../../../table/endings.js";
import { chanceBar } from "../../../table/panels/chances.js";
import { who } from "../../../table/panels/phrases.js";
import { plate } from "../../../table/panels/plates.js";
import { promptOf } from "../../../table/panels/prompt.js";

/**
 * @typedef {import("../../../session/session.js").Snapshot & import("./embedded-table.js").Options
 *   & {clocks?: HTMLElement[], chances?: number[]}} Data
 */

/** @param {Data} data */
export function barOf({ state, table, isTv }) {
  return [
    linkToSite(isTv ? "/tv" : `/watch/${table}`, words.embed.open),
    h("p.terms", {}, rulesInBrief(state.rules)),
  ];
}

/** @param {Data} data @returns {import("../../../table/view.js").Slots} */
export function slotsOf(data) {
  const { state, presence, clocks, chances, isTv } = data;
  const isOver = state.result || state.closed;
  const plates = state.seats.map((seat) =>
    plate(state, seat, {
      isAway: !isOver && presence.away.includes(seat),
      says: words.reactions[presence.reactions[seat]],
      clock: clocks?.[seat],
    }),
  );
  const ending = state.result && (isTv ? words.result.nextOnTv : words.embed.over);
  return {
    tools: [],
    plates: [...plates, !isOver && chances && chanceBar(state, chances)],
    cover: !isOver && cover(data),
    footer: isOver ? endings.resultPanel(state, null, ending) : h("div.prompt", {}, h("p", {}, prompt(data))),
  };
}

/** A whole frame with no table in it. @param {string[]} text */
export function announcement(text) {
  return h("main.announcement", {}, sheet("h1", text), linkToSite("/", words.embed.visit));
}

/** @param {Data} data */
function cover({ state, isBlocked, isReconnecting }) {
  if (isBlocked) return sheet("h2", [words.connecting, words.blocked]);
  if (!state.seq) return isReconnecting && sheet("h2", [words.connecting, words.embed.unreachable]);
  return state.names.includes(null) && sheet("h2", words.embed.waiting);
}

/** @param {Data} data */
function prompt(data) {
  const { state, moment, presence, isReconnecting } = data;
  if (!state.seq) return !cover(data) && words.connecting;
  if (isReconnecting) return h("span.offline", {}, words.reconnecting);
  if (cover(data)) return false;
  const [absent] = [...presence.away, ...(state.awaited.length === 1 ? state.awaited : [])];
  const awaitsPlayer = isUndealt(state) && absent !== undefined;
  return awaitsPlayer ? words.prompts.waitingFor(who(state, absent)) : promptOf(state, moment);
}

/** @param {string} heading its tag @param {string[]} text */
function sheet(heading, [title, detail]) {
  return h("div.sheet", {}, h(heading, {}, title), h("p", {}, detail));
}

/** @param {string} href @param {string} label */
function linkToSite(href, label) {
  const mark = h("img", { src: addressOf("icons/icon.svg"), alt: "", width: 30, height: 30 });
  const attributes = { href, target: "_blank", rel: "noopener", "aria-label": label, title: label };
  return h("a.brand", attributes, mark, h("span", {}, "Fifteen Two"));
}
