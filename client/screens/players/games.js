// A player's rated games, and my tally against them.

import { button, h } from "../../app/dom.js";
import { icon } from "../../app/widgets.js";
import { dateOf, words } from "../../app/words.js";
import { figure } from "../../coach/figures.js";
import { count, profileLink } from "./pieces.js";

/** @import {Profile, RatedGame} from "./types.js" */

const CHEVRON = "m9 6 6 6-6 6";

/** @param {Profile} profile */
export function gameList({ recent, more, is_me: isMe, is_banned: isBanned }) {
  const { games } = words.profile;
  const rows = recent.map((game) => gameRow(game, isMe));
  const advisesMe = isMe && !isBanned;
  return h(
    "section.panel.rated-games",
    {},
    h("h2", {}, games.title),
    recent.length ? h("ol", {}, rows) : h("p", {}, advisesMe ? games.noneOfMine : games.none),
    more && button("more", games.more),
    !more && advisesMe && h("p.note", {}, games.onlyRated),
  );
}

/** @param {RatedGame} game @param {boolean} isMine */
function gameRow({ table, seat, at, won, opponent, before, after, scores, reason }, isMine) {
  const { games } = words.profile;
  const date = h("small", {}, [dateOf(at), games.endings[reason ?? ""]].filter(Boolean).join("\u00a0· "));
  const change = figure(after - before, {
    minimumFractionDigits: 0,
    signDisplay: "exceptZero",
  });
  const outcome = [
    h("span.outcome", {}, h("b", {}, won ? games.won : games.lost), " ", h("small", {}, scores?.join("–"))),
    h(
      "span.change",
      {},
      h("span.unseen", {}, ` ${words.profile.rating} `),
      h("b", {}, change),
      " ",
      h("small", {}, after),
    ),
  ];
  const review = [h("span.unseen", {}, ` ${games.review}`), icon("", CHEVRON)];
  // A review calls the seat in its address "You".
  const href = `/review/${table}${isMine ? `?seat=${seat}` : ""}`;
  return h(
    "li",
    { "data-won": won, tabindex: -1 },
    opponent ? profileLink(opponent, date) : h("div.who", {}, h("i", {}, games.gone), date),
    table ? h("a.ending", { href, title: games.review }, outcome, review) : h("div.ending", {}, outcome),
  );
}

/** @param {Profile} profile */
export function tallyPanel({ tally }) {
  if (!tally?.games) return false;
  const { title, mine, theirs } = words.profile.tally;
  const side = (/** @type {number} */ wins, /** @type {string} */ label) =>
    h("p", {}, h("strong", {}, count(wins)), " ", label);
  return h(
    "section.panel.head-to-head",
    {},
    h("h2", {}, title),
    h(
      "div",
      {},
      side(tally.wins, mine),
      h("div.progress", { style: `--share:${tally.wins / tally.games}` }),
      side(tally.games - tally.wins, theirs),
    ),
  );
}
