// The home page: what awaits me, one click to a game, and the tables that are open.

import { openTable, showError } from "../../app/api.js";
import { h, onAction, patch } from "../../app/dom.js";
import { keepTrying, loadModule } from "../../app/downloads.js";
import { ASKED, fetchMyTables, mine } from "../../app/my-tables.js";
import { navigate } from "../../app/navigation.js";
import { isKeyAtRisk, SPEEDS, save, saved } from "../../app/storage.js";
import { explainFailedDownload, insistOnReload, isOutdated, isServerUp } from "../../app/updates.js";
import { topBar } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { chosenClock, chosenLevel, chosenRules, lessonOffer, waysToPlay } from "./ways.js";

/** @import * as Lists from "./lists.js" */

const REFRESH_MS = 4000;
const REACTION_MS = 500;

/** @type {import("../../app/navigation.js").Opener} */
export async function openHome(root) {
  const [board, cards] = /** @type {HTMLCanvasElement[]} */ ([
    h("canvas", { "aria-hidden": "true" }),
    h("canvas", { role: "img" }),
  ]);
  const [bar, title, hero] = [h("header.bar"), h("div.title"), h("div.hero", {}, board, cards)];
  const [awaiting, ways, rest] = [h("div.awaiting"), h("div.ways"), h("div.rest")];
  const main = h("main", {}, h("div.welcome", {}, title, hero, awaiting), h("div.start", {}, ways, rest));
  const page = h("div.home", {}, bar, main);
  root.replaceChildren(page);
  const closing = new AbortController();
  const { signal } = closing;
  /** @type {((pace: number) => void) | undefined} */
  let drawHero;
  /** @type {import("./lobby.js").Lobby | undefined} */
  let lobby;
  /** @type {Lists.Lists | null | undefined} Null while it is on its way. */
  let lists;
  let isOpening = false;
  let isRegular = false;

  function render() {
    if (signal.aborted) return;
    const [top, tables] = [ways.offsetTop, lobby?.tables ?? []];
    const wasDrawn = ways.hasChildNodes();
    // The game that Play opens must not change the page as it is left.
    if (!isOpening && location.pathname === "/") {
      isRegular = hasPlayed();
      if (isRegular || isKeyAtRisk() || tables.length) loadLists();
    }
    page.classList.toggle("regular", isRegular);
    patch(bar, topBar());
    patch(title, h("h1", {}, "Fifteen Two"), h("p", {}, words.homePage.tagline));
    patch(awaiting, isRegular && lists?.awaiting());
    patch(ways, waysToPlay());
    patch(
      rest,
      !isRegular && lessonOffer(),
      lists?.rest(tables),
      lobby?.isBlocked && h("p.panel", {}, words.blocked),
    );
    // The picture makes room for what awaits me. If that is not enough, a tap already on its way must miss.
    if (wasDrawn && top !== ways.offsetTop) main.animate({ pointerEvents: ["none", "none"] }, REACTION_MS);
    drawHero?.(2 * (SPEEDS[saved.speed] ?? 1));
  }

  /** Play does not wait for the picture or the lists. */
  async function addTheRest() {
    const [{ makeHero }, { Lobby }] = await Promise.all([import("./hero.js"), import("./lobby.js")]);
    if (signal.aborted) return;
    [drawHero, lobby] = [makeHero(board, cards), new Lobby(render)];
    render();
    refresh();
  }

  async function loadLists() {
    if (lists !== undefined) return;
    lists = null;
    const module = await keepTrying(() => loadModule("screens/home/lists.js"), isOutdated).catch(
      insistOnReload,
    );
    lists = module && new module.Lists(render, signal);
    render();
  }

  function refresh() {
    if (document.hidden) return lobby?.close();
    lobby?.open();
    fetchMyTables();
  }

  /** @param {string} way */
  async function startGame(way) {
    if (isOpening) return;
    isOpening = true;
    const [opponent, clock] = way === "invite" ? ["human", chosenClock()] : [chosenLevel()];
    const rules = { ...chosenRules(), clock };
    await openTable({ players: ["human", opponent], public: saved.isPublic, rules }).then(
      (table) => navigate(`/t/${table}`),
      showError,
    );
    isOpening = false;
  }

  onAction(root, {
    "play-computer": () => startGame("play-computer"),
    seek: () => navigate("/seek", { replace: location.pathname === "/seek" }),
    invite: () => startGame("invite"),
    options: (way) =>
      loadModule("screens/home/options.js").then(
        ({ show }) => signal.aborted || show(way, () => startGame(way)),
        explainFailedDownload,
      ),
    "no-lesson": () => {
      save({ lesson: { ...saved.lesson, isOver: true } });
      ways.querySelector("button")?.focus();
    },
    close: (kind) => lists?.dismiss(kind),
  });
  render();
  addEventListener(ASKED, render, { signal });
  addTheRest().catch(() => {
    explainFailedDownload();
    // A browser remembers a failed import until the page is loaded again.
    const reload = async () => (await isServerUp()) && !signal.aborted && location.reload();
    for (const type of ["online", "focus"]) addEventListener(type, reload, { signal });
  });
  const timer = setInterval(() => (!mine.isFresh || lists?.isLive()) && refresh(), REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal });
  addEventListener("focus", refresh, { signal });
  const resizes = new ResizeObserver(() => drawHero?.(0));
  resizes.observe(hero);
  return {
    render,
    close() {
      closing.abort();
      lobby?.close();
      clearInterval(timer);
      resizes.disconnect();
    },
  };
}

function hasPlayed() {
  return Boolean(
    saved.daily || Object.keys(saved.seats).length || mine.unfinished.length || mine.nights.length,
  );
}
