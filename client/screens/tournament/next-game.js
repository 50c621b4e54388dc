// What an entrant is to do next, and what came of their last game.

import { h } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { latestResults, nextGame, reasonOut, standingOf } from "../../model/night.js";
import { reviewAddress } from "../../model/scorecard.js";
import { callOptions, drawCallHere } from "../../push/call.js";
import {
  earnings,
  endingText,
  fixture,
  headline,
  holdUp,
  stakes,
  tableButton,
} from "../../push/call-panels.js";

/** @import {Call} from "../../push/call-panels.js" */
/** @import {Facts} from "./types.js" */

/** @type {import("./types.js").Part} */
export function nextGamePart({ id, signal }) {
  drawCallHere(id, signal);
  return (facts) => {
    const { night, live, you } = facts;
    if (you.entrant === null) return null;
    const [next, reason] = [nextGame(night, live, you.entrant), reasonOut(night, you.entrant)];
    const call = next && { id, night, next, now: facts.now() };
    const content = reason ? withdrawal(reason) : call ? game(facts, call) : allPlayed(facts);
    return h(
      "section.panel.next-game",
      { "data-key": "next-game", "data-stage": next?.stage ?? "over" },
      h("div.next-up", {}, content),
      !reason && latestResults(night, you.entrant).map((pairing) => result(facts, pairing)),
      next?.stage === "waiting" && callOptions(),
    );
  };
}

/** @param {Facts} facts @param {Call} call */
function game({ night, live, you }, call) {
  const { stage, pairing } = call.next;
  const title = h("h2", {}, headline(call));
  if (stage !== "waiting") return [title, h("p.fixture", {}, fixture(call)), tableButton(call), stakes(call)];
  const { text, table, sides } = holdUp(night, live, you.entrant);
  const score = sides?.map(({ name, score }) => [h("span", {}, name), " ", h("b", {}, score), " "]);
  return [
    title,
    h("p", {}, `${words.night.roundOf(pairing.round, night.games)}. ${text}`),
    call.next.isLastChance && h("p", {}, words.evening.missAgain),
    table &&
      score &&
      h(
        "a.awaited-game",
        { href: `/watch/${table}` },
        h("span", {}, ...score),
        h("span.button", {}, words.night.watch),
      ),
  ];
}

/** @param {"left" | "removed" | "absent"} reason */
function withdrawal(reason) {
  const { out, reasons, forfeited } = words.evening;
  return [h("h2", {}, out), h("p", {}, `${reasons[reason]} ${forfeited}`)];
}

/** @param {Facts} facts */
function allPlayed({ night, you }) {
  const { evening } = words;
  const place = evening.place(standingOf(night, you.entrant)?.rank ?? 1, night.standings.length);
  if (night.status === "finished") return h("h2", {}, evening.finished(place));
  return [h("h2", {}, evening.noMore), h("p", {}, `${evening.soFar(place)} ${evening.podiumLater}`)];
}

/** @param {Facts} facts @param {import("../../model/night.js").Pairing} pairing */
function result({ night, you }, pairing) {
  const { evening } = words;
  const seat = pairing.entrants.indexOf(you.entrant);
  const review = reviewAddress(pairing);
  return h(
    "div.last-result",
    {},
    h(
      "p",
      {},
      h("small", {}, pairing.table ? evening.lastGame : words.night.round(pairing.round)),
      ` ${endingText(night, pairing, you.entrant)} `,
      h("b", {}, `${earnings(pairing, seat)}.`),
    ),
    review && h("a", { href: `${review}?seat=${seat}` }, evening.review),
  );
}
