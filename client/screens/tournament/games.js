// A club night's games: those in play, how many have finished, and afterwards each round's results.

import { button, h } from "../../app/dom.js";
import { entrantName } from "../../app/night-words.js";
import { icon } from "../../app/widgets.js";
import { withoutMarks, words } from "../../app/words.js";
import { gamesInPlay, progressOf, reviewAddress } from "../../model/scorecard.js";

/** @import {Child} from "../../app/dom.js" */
/** @import {Night, Pairing} from "../../model/night.js" */
/** @import {Facts} from "./types.js" */

const UNFOLDED = 12;
const ARROWS = { back: "M15 5l-7 7 7 7", on: "M9 5l7 7-7 7" };

/** @param {Night} night */
export function progress(night) {
  const { finished, total, rounds } = progressOf(night);
  const [first, last] = rounds;
  const stage =
    first === last ? words.night.roundOf(first, night.games) : words.hall.rounds(first, last, night.games);
  return h(
    "p.night-progress",
    { style: `--share:${total && finished / total}` },
    first ? [h("strong", {}, stage), " "] : null,
    h("span", {}, words.hall.progress(finished, total)),
  );
}

/** Mine comes first. @param {Facts} facts @param {import("./folds.js").Folds} folds */
export function gamesPanel(facts, folds) {
  const isMine = (/** @type {Pairing} */ pairing) => Number(isIn(pairing, facts.you.entrant));
  const games = gamesInPlay(facts.night).toSorted((a, b) => isMine(b) - isMine(a));
  const { inPlay, choose, none } = words.nightGames;
  return h(
    "section.panel.night-games",
    { "data-key": "games" },
    h("header", {}, h("h2", {}, inPlay), h("p.aside", {}, games.length ? choose : none)),
    gamesList(facts, folds.isOpen("games") ? games : games.slice(0, UNFOLDED)),
    games.length > UNFOLDED && folds.button("games", words.hall.showAll(games.length)),
  );
}

/** @param {Facts} facts @param {Pairing[]} games that are in play */
export function gamesList({ night, you, live }, games) {
  const rows = games.map((pairing) => {
    const { table, round } = pairing;
    const { scores, awaited } = live.games.find((game) => game.table === table) ?? {};
    const isMine = isIn(pairing, you.entrant);
    const sides = [0, 1].map((seat) => {
      const score = awaited ? undefined : scores?.[seat];
      return side(night, pairing, seat, score, awaited?.includes(seat) && words.nightGames.awaited);
    });
    const way = isMine ? words.nightGames.play : words.night.watch;
    return h(
      "li",
      { "data-key": table, "aria-current": isMine && "true" },
      h(
        "a.game",
        { href: `/${isMine ? "t" : "watch"}/${table}` },
        sides,
        h("span.way-in", {}, h("small", {}, words.night.round(round)), " ", h("span", {}, way)),
      ),
    );
  });
  return h("ul.game-list", {}, rows);
}

/** @param {Facts} facts @param {number} round */
export function resultsPanel({ night, you }, round) {
  const { all, chooseReview, earlier, later } = words.nightGames;
  // A button that became `disabled` would lose the focus.
  const step = (/** @type {number} */ to, /** @type {string} */ label, /** @type {string} */ arrow) =>
    button("round", icon("arrow", arrow), {
      class: "round",
      value: Math.min(Math.max(to, 1), night.games),
      "data-key": arrow,
      "aria-label": label,
      "aria-disabled": (to < 1 || to > night.games) && "true",
    });
  const games = night.pairings.filter((pairing) => pairing.round === round);
  const rows = games.map((pairing) => result(night, pairing, you.entrant));
  return h(
    "section.panel.night-games",
    { "data-key": "results" },
    h("header", {}, h("h2", {}, all), games.some(reviewAddress) && h("p.aside", {}, chooseReview)),
    night.games > 1 &&
      h(
        "div.round-stepper",
        {},
        step(round - 1, earlier, ARROWS.back),
        h("p", { role: "status" }, words.night.roundOf(round, night.games)),
        step(round + 1, later, ARROWS.on),
      ),
    h("ul.game-list", {}, rows),
  );
}

/** @param {Night} night @param {Pairing} pairing @param {number | null} me */
function result(night, pairing, me) {
  const { scores, spreads, ending } = pairing;
  const href = reviewAddress(pairing);
  const sides = [0, 1].map((seat) => {
    const hasForfeited = ending !== "played" && Number(spreads?.[seat]) < 0;
    return side(night, pairing, seat, scores?.[seat], hasForfeited && words.nightGames.forfeited);
  });
  return h(
    "li",
    { "aria-current": isIn(pairing, me) && "true" },
    h(
      href ? "a.game" : "div.game",
      { href },
      sides,
      h("span.way-in", {}, href && h("span", {}, words.nightGames.review)),
    ),
  );
}

/** @param {Night} night @param {Pairing} pairing @param {number} seat @param {number | undefined} score @param {Child} remark */
function side(night, { entrants, spreads }, seat, score, remark) {
  const share = spreads ? 0 : Math.min(1, (score ?? 0) / (night.rules.target ?? 121));
  return h(
    "span.player",
    { style: `--share:${share.toFixed(2)}`, class: Number(spreads?.[seat]) < 0 && "beaten" },
    // In its own direction, so that a name written from the right is cut at its end.
    h("bdi.name", {}, withoutMarks(entrantName(night, entrants[seat]))),
    " ",
    remark && h("small", {}, remark, " "),
    score !== undefined && h("strong", {}, score, " "),
  );
}

/** Null is the computer in a pairing, and a spectator here. @param {Pairing} pairing @param {number | null} me */
function isIn({ entrants }, me) {
  return me !== null && entrants.includes(me);
}
