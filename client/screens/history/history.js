// The player's history, shown as "My record": the games that this browser's player key has finished,
// its handle and its blocks, and the way to be forgotten.

import { request, showError } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { isKeyAtRisk, saved } from "../../app/storage.js";
import { inkedCards } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { figure } from "../../coach/figures.js";
import { drawPage, figuresTable, lineChart } from "../../coach/page.js";
import { BlockList } from "./blocks.js";
import { downloadGames } from "./download.js";
import { confirmForgetMe, forgottenNotice } from "./forget.js";
import { gameList } from "./games.js";
import { profilePanel } from "./profile.js";

/**
 * @typedef {object} Figures
 * @property {Record<"hand" | "crib" | "play", number | null>} means
 * @property {{points: number, cards: string[]} | null} best_hand
 */
/**
 * @typedef {object} History
 * @property {number} total
 * @property {import("./games.js").Game[]} games
 * @property {Record<string, {games: number, wins: number, skunks: number, skunked: number}>} opponents
 * @property {Figures["means"]} means of standard games only, as are `opponents` and `best_hand`
 * @property {Figures["best_hand"]} best_hand
 * @property {Record<string, Figures & {games: number, wins: number}>} [variants] those that were played
 * @property {number[]} [points_lost] to errors in a deal, for each reviewed game, oldest first
 * @property {string[]} [outdated_reviews] tables
 */

const GAMES_TO_REVIEW = 10; // the newest, without being asked
const MOST_REVIEWS = 20; // with older ones to be done again; the server allows 30 in a row

await loadStyles("history");

/** @type {import("../../app/navigation.js").Opener} */
export async function openHistory(root) {
  /** @type {History | undefined} */
  let history;
  let isClosed = false;
  let hasFailed = false;
  /** @type {() => HTMLElement | false} */
  let keyNotice = () => false;
  /** @type {import("./profile.js").OwnProfile | undefined} */
  let own;
  const blocks = new BlockList(root, render);

  function render() {
    if (isClosed) return;
    const retry = hasFailed && button("retry", words.retry);
    const empty = history
      ? h("p.panel", {}, words.history.empty)
      : !hasFailed && h("p.panel", {}, words.connecting);
    const rest = [keyNotice(), blocks.panel(), dataPanel()];
    const columns = history?.total
      ? [
          [retry, profilePanel(own), ...standardPanels(history), ...variantPanels(history)],
          [gameList(history), ...rest],
        ]
      : [[retry, profilePanel(own), forgottenNotice() || empty], rest];
    drawPage(
      root,
      words.history.title,
      h(
        "div.columns",
        {},
        columns.map((column) => h("div.stack", {}, column)),
      ),
    );
  }

  /** @param {number} skip */
  async function load(skip) {
    /** @type {History} */
    const page = await request("my/history", { player: saved.player, skip, understands: ["variant"] });
    const older = history?.games ?? [];
    history = { ...page, games: older.toSpliced(skip, page.games.length, ...page.games) };
    render();
  }

  /** The points given up come from a game's review, so the newest games are reviewed, one at a time. */
  async function reviewNewest() {
    const newest = (history?.games ?? [])
      .slice(0, GAMES_TO_REVIEW)
      .flatMap((game) =>
        game.played_out && game.points_lost === null && !game.rules.variant ? game.table : [],
      );
    const waiting = new Set([...newest, ...(history?.outdated_reviews ?? [])]);
    for (const table of [...waiting].slice(0, MOST_REVIEWS)) {
      if (isClosed) return;
      await request(`tables/${table}/review`);
      await load(0);
    }
  }

  async function loadProfile() {
    own = await request("my/profile/peek", { player: saved.player });
    render();
  }

  async function loadKeyNotice() {
    keyNotice = await (await loadModule("app/key-notice.js")).keyNotice();
    render();
  }

  function start() {
    hasFailed = false;
    render();
    Promise.all([load(0).then(reviewNewest), loadProfile(), blocks.load()]).catch((error) => {
      if (isClosed) return;
      showError(error);
      hasFailed = true;
      render();
    });
  }

  onAction(root, {
    retry: start,
    older: () => load(history?.games.length ?? 0).catch(showError),
    download: () => downloadGames().catch(showError),
    "forget-me": () => confirmForgetMe(() => history?.total !== 0),
  });
  start();
  if (isKeyAtRisk()) loadKeyNotice().catch(() => {});
  return {
    render,
    close() {
      isClosed = true;
    },
  };
}

function dataPanel() {
  const { key, data } = words.history;
  return h(
    "section.panel.my-data",
    { "data-key": "data" },
    h("h2", {}, data.title),
    h("p.note", {}, data.about),
    h("div.pair", {}, h("a.button", { href: "/key" }, key), h("a.button", { href: "/about" }, data.link)),
    button("forget-me", words.forgetting.yes),
  );
}

/** None for someone who has played only variants. @param {History} history */
function standardPanels(history) {
  if (!Object.keys(history.opponents).length) return [];
  const title = Object.keys(history.variants ?? {}).length > 0 && h("h2", {}, words.house.standard);
  return [h("section.panel", {}, title, means(history)), opponents(history), trend(history)];
}

/** Hands of other sizes and more players at the pile would bend the standard game's means. @param {History} history */
function variantPanels({ variants = {} }) {
  const played = Object.keys(words.house.variants).filter((variant) => variant in variants);
  return played.map((variant) =>
    h(
      "section.panel.variant",
      { "data-key": variant },
      h(
        "h2",
        {},
        words.house.variants[variant],
        " ",
        h("small", {}, words.history.wonOf(variants[variant].wins, variants[variant].games)),
      ),
      means(variants[variant]),
    ),
  );
}

/** @param {Figures} figures */
function means({ means, best_hand: best }) {
  const tiles = /** @type {const} */ (["hand", "crib", "play"]).map((part) => {
    const mean = means[part];
    return h("div", {}, h("strong", {}, mean === null ? "–" : figure(mean)), words.history.means[part]);
  });
  const bestHand =
    best && h("p.best", {}, words.labelled(words.history.bestHand, best.points), inkedCards(best.cards));
  return [h("div.tiles", {}, tiles), bestHand];
}

/** @param {History} history */
function opponents(history) {
  const rows = Object.entries(history.opponents).map(([opponent, { games, wins, skunks, skunked }]) => {
    return [words.levels[opponent]?.name ?? words.history.people, games, wins, skunks, skunked];
  });
  return h("section.panel", {}, figuresTable(words.history.columns, rows));
}

/** @param {History} history */
function trend({ points_lost: losses = [] }) {
  const top = Math.ceil(Math.max(1, ...losses));
  const points = losses.map((loss, index) => ({ x: (index + 0.5) / losses.length, y: loss / top }));
  const ticks = [top, 0].map((at, index) => h("span.tick", { style: `--at:${index}` }, at));
  const dots = points.map(({ x, y }) => h("span.dot", { style: `left:${x * 100}%;bottom:${y * 100}%` }));
  const label = `${words.history.givenUp}: ${losses
    .slice(-10)
    .map((loss) => figure(loss))
    .join(", ")}`;
  const chart =
    points.length > 0 && h("div.chart", {}, lineChart(points, 0, label), ticks, points.length < 40 && dots);
  return h(
    "section.panel",
    {},
    h("h2", {}, words.history.givenUp),
    chart,
    h("p.note", {}, words.history.givenUpAbout),
  );
}
