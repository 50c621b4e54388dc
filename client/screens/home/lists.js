// The lists of tables on the home page: mine, and the public ones.

import { h } from "../../app/dom.js";
import { nameOf, rulesInBrief, words } from "../../app/words.js";

/** @import {Listing} from "../../app/api.js" */

/** @param {Listing[]} tables */
export function myGames(tables) {
  const rows = tables.map((listing) => {
    const [me, other] = listing.seat ? [1, 0] : [0, 1];
    const isWaiting = listing.status === "waiting";
    const title = isWaiting ? words.homePage.waiting : words.homePage.against(nameOf(listing, other));
    const mineFirst = (/** @type {number[]} */ bySeat) => `${bySeat[me]}–${bySeat[other]}`;
    const score = listing.status === "playing" && mineFirst(listing.scores);
    return row(
      listing,
      "t",
      title,
      score,
      words.homePage.resume,
      listing.wins ? mineFirst(listing.wins) : "",
    );
  });
  return (
    rows.length > 0 && h("section.list.mine", {}, h("h2", {}, words.homePage.myGames), h("ul", {}, rows))
  );
}

/** @param {Listing[]} tables */
export function publicTables(tables) {
  const rows = tables.map((listing) => {
    const names = [0, 1].filter((seat) => listing.names[seat] !== null).map((seat) => nameOf(listing, seat));
    if (listing.status === "waiting")
      return row(listing, "t", words.homePage.seeks(names[0]), false, words.homePage.join);
    return row(listing, "watch", names.join(" – "), listing.scores.join("–"), words.homePage.watch);
  });
  const content = rows.length ? h("ul", {}, rows) : h("p", {}, words.homePage.noTables);
  return h("section.list", { "data-key": "public" }, h("h2", {}, words.homePage.publicTables), content);
}

/**
 * @param {Listing} listing @param {string} screen @param {string} title @param {string | false} score @param {string} verb
 * @param {string} [tally] of a match. It stands beside the rules, so that it is not read as points.
 */
function row({ table, rules }, screen, title, score, verb, tally) {
  const smallPrint = [rulesInBrief(rules), tally].filter(Boolean).join(" · ");
  const about = h("div", {}, h("bdi", {}, title), h("small", {}, smallPrint));
  return h(
    "li",
    { "data-key": table },
    h("a", { href: `/${screen}/${table}` }, about, h("b", {}, score), h("span", {}, verb)),
  );
}
