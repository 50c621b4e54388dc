import { h } from "../app/dom.js";
import { loadStyles } from "../app/downloads.js";
import { showDialog } from "../app/widgets.js";
import { words } from "../app/words.js";

await tryForStyles();

/** Help can be read without its style sheet, so it still opens if the network went before that came. */
function tryForStyles() {
  return loadStyles("help").catch(() => {});
}

/** @param {import("../model/events.js").Rules} [rules] those of the table on screen */
export function showHelp({ variant } = {}) {
  tryForStyles();
  showDialog(() => {
    const { goal, steps, scoring, clocks, keys, variants } = words.help;
    return [
      words.howToPlay,
      variant && thisGame(variant),
      variant && h("h3", {}, variants.standard),
      h("p", {}, goal),
      h(
        "ol.steps",
        {},
        steps.map(([name, text]) => h("li", {}, h("strong", {}, name), " ", text)),
      ),
      ...scoring.map(facts),
      ...otherGames(variant),
      h("h3", {}, clocks.title),
      ...clocks.paragraphs.map((text) => h("p", {}, text)),
      facts(keys),
    ];
  });
}

/** @param {string} variant */
function thisGame(variant) {
  const { here, games, round, otherwise } = words.help.variants;
  return h(
    "section.this-game",
    {},
    h("h3", {}, here(words.house.variants[variant])),
    list([...games[variant], ...(isForThreeOrFour(variant) ? round.points : [])]),
    h("p", {}, otherwise),
  );
}

/** @param {string} [played] */
function otherGames(played) {
  const { title, games, round } = words.help.variants;
  /** @param {string} name @param {string[]} points */
  const section = (name, points) => h("section.other-game", {}, h("h4", {}, name), list(points));
  const game = (/** @type {string} */ variant) =>
    variant !== played && section(words.house.variants[variant], games[variant]);
  return [
    h("h3", {}, title),
    game("three_handed"),
    game("partners"),
    !isForThreeOrFour(played) && section(round.title, round.points), // Otherwise it is in `thisGame`.
    game("five_card"),
  ];
}

/** @param {string} [variant] */
function isForThreeOrFour(variant) {
  return variant === "three_handed" || variant === "partners";
}

/** @param {string[]} points */
function list(points) {
  return h(
    "ul",
    {},
    points.map((text) => h("li", {}, text)),
  );
}

/** @param {{caption: string, rows: string[][]}} table */
function facts({ caption, rows }) {
  const body = rows.map(([first, second]) =>
    h("tr", {}, h("th", { scope: "row" }, first), h("td", {}, second)),
  );
  return h("table.facts", {}, h("caption", {}, caption), h("tbody", {}, body));
}
