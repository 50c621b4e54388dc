// What an entrant sees of their next game: the call to its table, or whom it is waiting for.

import { clock } from "../app/browser.js";
import { button, h, patch } from "../app/dom.js";
import { loadModule, loadStyles } from "../app/downloads.js";
import { saved } from "../app/storage.js";
import { icon, iconButton } from "../app/widgets.js";
import { duration, loadWords, minutesAndSeconds, words } from "../app/words.js";

/** @import {Live, NextGame, Night, Pairing} from "../model/night.js" */
/** @typedef {{id: string, night: Night, next: NextGame, now: number}} Call */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../model/night.js"), typeof import("../app/night-words.js"), ...unknown[]]} */
const [{ gamesAwaited, opponentIn, reasonOut }, { briefName, entrantName, nightName, signed }] =
  await Promise.all([
    loadModule("model/night.js"),
    loadModule("app/night-words.js"),
    loadWords(["night"]),
    loadStyles("call"),
  ]);

const SPEAKER = "M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12";

/** @param {Call} call */
export function headline({ night, next }) {
  return words.evening.headlines[next.stage](briefName(night, next.opponent));
}

/** For where there is no room for the fixture. @param {Call} call */
export function briefHeadline(call) {
  const { night, next } = call;
  return next.stage === "called" ? words.evening.readyWith(briefName(night, next.opponent)) : headline(call);
}

/** "Round 2 of 9, against Ann". @param {Call} call */
export function fixture({ night, next: { pairing, opponent } }) {
  return words.evening.against(words.night.roundOf(pairing.round, night.games), entrantName(night, opponent));
}

/** @param {Call} call */
export function spokenCall(call) {
  const deadline = call.next.stage === "called" && words.evening[threatOf(call)](duration(secondsLeft(call)));
  return [`${headline(call)}.`, `${fixture(call)}.`, deadline].filter(Boolean).join(" ");
}

/** Which words say what it costs to be late. @param {Call} call */
function threatOf({ next }) {
  return next.isLastChance ? "lastChance" : "deadline";
}

/** @param {Call} call */
function secondsLeft({ next, now }) {
  return Math.max(0, Math.ceil(((next.game?.due ?? 0) - now) / 1000));
}

/** What happens if I stay away. @param {Call} call */
export function stakes(call) {
  const [{ stage, game }, { evening }] = [call.next, words];
  if (stage !== "called") return h("p", {}, evening.stakes[stage]);
  const due = Math.round((game?.due ?? 0) - call.now + clock.now());
  return h(
    "p.deadline",
    { role: "timer", "data-due": due, "data-threat": threatOf(call) },
    evening[threatOf(call)](minutesAndSeconds(secondsLeft(call))),
  );
}

/** So that a large page is not drawn again each second. */
export function tickDeadlines() {
  for (const line of document.querySelectorAll(".deadline[data-due]")) {
    const seconds = Math.max(0, Math.ceil((Number(line.getAttribute("data-due")) - clock.now() - 1) / 1000));
    const threat = /** @type {ReturnType<typeof threatOf>} */ (line.getAttribute("data-threat"));
    patch(line, words.evening[threat](minutesAndSeconds(seconds)));
  }
}

/** @param {Call} call */
export function tableButton({ next: { stage, pairing } }) {
  const { go, backToTable, backToGame } = words.evening;
  const label = stage === "playing" ? backToGame : stage === "seated" ? backToTable : go;
  return h("a.button.primary.large", { href: `/t/${pairing.table}`, "data-action": "to-my-table" }, label);
}

/** It stands above the screen, which makes room for it. @param {Call} call */
export function callBar(call) {
  const { night, next } = call;
  return h(
    "aside",
    { "aria-label": nightName(night), "data-key": next.pairing.table, "data-stage": next.stage },
    h("div", {}, h("strong", {}, briefHeadline(call)), stakes(call)),
    tableButton(call),
  );
}

/** For someone who is put out of a night while on another screen.
 * @param {import("../session/night.js").NightFeed} [feed] */
export function outBar(feed) {
  const reason = feed?.night && feed.you && reasonOut(feed.night, feed.you.entrant);
  if (!feed?.night || !reason) return null;
  const { out, reasons } = words.evening;
  return h(
    "aside",
    { "aria-label": nightName(feed.night), "data-key": "out" },
    h(
      "div",
      { role: "alert" },
      h("a", { href: `/tournament/${feed.id}` }, h("strong", {}, out), h("p", {}, reasons[reason])),
    ),
    iconButton("close", words.close),
  );
}

/** Why my next table has not opened, and the game in play that it waits for.
 * @param {Night} night @param {Live} live @param {number | null} me */
export function holdUp(night, live, me) {
  const [awaited, { evening }] = [gamesAwaited(night, me), words];
  const namesIn = (/** @type {(typeof awaited)[number]} */ { entrant, pairing }) =>
    /** @type {[string, string]} */ ([
      briefName(night, entrant),
      briefName(night, opponentIn(pairing, entrant)),
    ]);
  const last = awaited.at(-1);
  if (!last) return { text: evening.opening };
  const game = live.games.find(({ table }) => table === last.pairing.table);
  const isDealt = game && !game.awaited?.length;
  const sentences = [
    awaited.length > 1 && evening.playsFirst(...namesIn(awaited[0])),
    awaited.length > 2 && evening.othersFirst,
    (game && !isDealt ? evening.yetToBegin : evening.stillPlaying)(...namesIn(last)),
  ];
  const seat = last.pairing.entrants.indexOf(last.entrant);
  const sides = isDealt
    ? namesIn(last).map((name, at) => ({ name, score: game.scores[at ? 1 - seat : seat] }))
    : undefined;
  return { text: sentences.filter(Boolean).join(" "), table: last.pairing.table, sides };
}

/** "2 game points, spread +23". @param {Pairing} pairing that is decided @param {number} seat */
export function earnings({ game_points = [], spreads }, seat) {
  return words.evening.earned(words.night.points(game_points[seat]), signed(spreads?.[seat] ?? 0));
}

/** How a game ended, as `me` would say it. @param {Night} night @param {Pairing} pairing @param {number | null} me */
export function endingText(night, pairing, me) {
  const [{ entrants, spreads, scores = [], ending = "played" }, { evening }] = [pairing, words];
  const loser = spreads?.[0] && spreads[0] < 0 ? 0 : 1;
  if (spreads?.every((spread) => spread < 0))
    return ending === "missed" ? evening.neitherCame : evening.bothOut;
  const isMe = me !== null && entrants[loser] === me;
  if (ending !== "played") {
    const forfeit = evening.forfeits[ending === "withdrawn" ? "cancelled" : ending];
    const name = briefName(night, entrants[loser]);
    return [forfeit({ isMe, name }), outText(night, pairing, me)].filter(Boolean).join(" ");
  }
  const score = `${scores[1 - loser]}\u2060–\u2060${scores[loser]}`;
  return (isMe ? evening.lostTo : evening.beat)(briefName(night, opponentIn(pairing, me)), score);
}

/** That someone else who forfeited this game is now out of the night.
 * @param {Night} night @param {Pairing} pairing @param {number | null} me */
export function outText(night, { entrants, spreads, ending }, me) {
  const loser = entrants.find((entrant, seat) => entrant !== me && (spreads?.[seat] ?? 0) < 0) ?? null;
  return ending !== "played" && reasonOut(night, loser) && words.evening.isOut(briefName(night, loser));
}

/** @param {import("../app/dom.js").Child} offer of notifications */
export function optionsPanel(offer) {
  const isBlocked = navigator.userActivation?.hasBeenActive === false;
  const [text, label] = words.evening.sound[saved.sound ? (isBlocked ? "blocked" : "on") : "off"];
  return h(
    "div.call-options",
    {},
    h("div.call-sound", {}, icon("sound", SPEAKER), h("p", {}, text), button("try-call", label)),
    offer,
  );
}
