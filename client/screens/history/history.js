// My record: the games that this browser's player key has finished.

import { request, showError } from "../../app/api.js";
import { button, h, onAction, toast } from "../../app/dom.js";
import { navigate } from "../../app/navigation.js";
import { saved } from "../../app/storage.js";
import { nameOf, rulesInBrief, words } from "../../app/words.js";
import { drawPage, lineChart } from "../../coach/page.js";
import { figure, percent } from "../../coach/reasons.js";
import { inkedCards } from "../../table/panels/phrases.js";
import { keyPanel, useKey } from "./key.js";

/**
 * @typedef {import("../../app/api.js").Listing & {
 *   seat: number, at: number, won: boolean, skunk: number, hinted: boolean, played_out: boolean, given_up: number | null
 * }} Game
 */
/**
 * @typedef {object} History
 * @property {number} total
 * @property {Game[]} games
 * @property {Record<string, {games: number, wins: number, skunks: number, skunked: number}>} opponents
 * @property {Record<"hand" | "crib" | "play", number | null>} means
 * @property {{points: number, cards: string[]} | null} best_hand
 * @property {number[]} given_up oldest first
 */

const GAMES_TO_REVIEW = 10; // the newest, without being asked

/** @type {import("../../main.js").Opener} */
export async function openHistory(root) {
  /** @type {History | undefined} */
  let history;
  let isClosed = false;
  let hasFailed = false;

  function render() {
    if (isClosed) return;
    const { record } = words;
    const lists = history?.total
      ? [gameList(history), keyPanel()]
      : [
          hasFailed && !history
            ? button("retry", words.retry)
            : h("p.panel", {}, history ? record.empty : words.connecting),
        ];
    const figures = history?.total ? [means(history), opponents(history), trend(history)] : [keyPanel()];
    const columns = history?.total ? [figures, lists] : [lists, figures];
    drawPage(
      root,
      record.title,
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
    const page = await request("my/history", { player: saved.player, skip });
    const older = history?.games ?? [];
    history = { ...page, games: older.toSpliced(skip, page.games.length, ...page.games) };
    render();
  }

  /** The chance given up comes from a game's review, so the newest games are reviewed, one at a time. */
  async function reviewNewest() {
    const waiting = history?.games
      .slice(0, GAMES_TO_REVIEW)
      .filter((game) => game.played_out && game.given_up === null);
    for (const { table } of waiting ?? []) {
      if (isClosed) return;
      await request(`tables/${table}/review`);
      await load(0);
    }
  }

  function start() {
    hasFailed = false;
    render();
    load(0)
      .then(reviewNewest)
      .catch((error) => {
        showError(error);
        hasFailed = true;
        render();
      });
  }

  onAction(root, {
    retry: start,
    older: () => load(history?.games.length ?? 0).catch(showError),
    download: () => download().catch(showError),
  });
  root.addEventListener("submit", () =>
    useKey(root) ? navigate("/record", { replace: true }) : toast(words.record.sameKey),
  );
  start();
  return {
    render,
    close() {
      isClosed = true;
    },
  };
}

/** @param {History} history */
function means({ means, best_hand: best }) {
  const { record } = words;
  const tiles = /** @type {const} */ (["hand", "crib", "play"]).map((part) => {
    const mean = means[part];
    return h("div", {}, h("strong", {}, mean === null ? "–" : figure(mean)), record.means[part]);
  });
  const bestHand =
    best && h("p.best", {}, words.labelled(record.bestHand, best.points), inkedCards(best.cards));
  return h("section.panel", {}, h("div.tiles", {}, tiles), bestHand);
}

/** @param {History} history */
function opponents(history) {
  const { record } = words;
  const rows = Object.entries(history.opponents).map(([opponent, { games, wins, skunks, skunked }]) => {
    const name = h("th", { scope: "row" }, words.levels[opponent]?.name ?? record.people);
    return h(
      "tr",
      {},
      name,
      [games, wins, skunks, skunked].map((count) => h("td", {}, count)),
    );
  });
  const head = h(
    "tr",
    {},
    record.columns.map((text) => h("th", { scope: "col" }, text)),
  );
  return h("section.panel", {}, h("table.figures", {}, h("thead", {}, head), h("tbody", {}, rows)));
}

/** @param {History} history */
function trend({ given_up: losses }) {
  const { record } = words;
  const top = Math.ceil(Math.max(0.1, ...losses) * 10) / 10;
  const points = losses.map((loss, index) => ({ x: (index + 0.5) / losses.length, y: loss / top }));
  const ticks = [top, 0].map((at, index) =>
    h("span.tick", { style: `--at:${index}` }, percent(at, { minimumFractionDigits: 0 })),
  );
  const dots = points.map(({ x, y }) => h("span.dot", { style: `left:${x * 100}%;bottom:${y * 100}%` }));
  const label = `${record.givenUp}: ${losses
    .slice(-10)
    .map((loss) => percent(loss))
    .join(", ")}`;
  const chart =
    points.length > 0 && h("div.chart", {}, lineChart(points, 0, label), ticks, points.length < 40 && dots);
  return h("section.panel", {}, h("h2", {}, record.givenUp), chart, h("p.note", {}, record.givenUpAbout));
}

/** @param {History} history */
function gameList({ games, total }) {
  const { record } = words;
  const rows = games.map((game) => {
    const { seat, scores, won, given_up: loss } = game;
    const date = new Date(game.at).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
    const notes = [
      date,
      words.result.skunks[game.skunk],
      rulesInBrief(game.rules),
      game.hinted && record.hinted,
      loss !== null && percent(-loss),
    ];
    const about = h(
      "div",
      {},
      h("bdi", {}, words.front.against(nameOf(game, 1 - seat))),
      h("small", {}, notes.filter(Boolean).join(" · ")),
    );
    const outcome = h(won ? "span" : "em", {}, won ? record.won : record.lost);
    return h(
      "li",
      {},
      h(
        "a",
        { href: `/review/${game.table}?seat=${seat}` },
        about,
        h("b", {}, `${scores[seat]}–${scores[1 - seat]}`),
        outcome,
      ),
    );
  });
  const actions = h(
    "div.pair",
    {},
    games.length < total && button("older", record.older),
    button("download", record.download),
  );
  return h("section.list.games", {}, h("h2", {}, record.games(total)), h("ul", {}, rows), actions);
}

async function download() {
  const response = await fetch("/api/my/records", {
    method: "POST",
    body: JSON.stringify({ player: saved.player }),
  });
  if (!response.ok) throw new Error((await response.json()).error);
  const href = URL.createObjectURL(await response.blob());
  h("a", { href, download: "fifteentwo-games.jsonl" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
