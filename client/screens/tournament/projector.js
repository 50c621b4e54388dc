// A club night on a hall's big screen. It never scrolls: a large field is shown a page at a time.

import { button, h, onAction } from "../../app/dom.js";
import { nightName } from "../../app/night-words.js";
import { iconButton } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { currentPairing } from "../../model/night.js";
import { gamesInPlay } from "../../model/scorecard.js";
import { hasCoachFigures } from "./coach-figures.js";
import { gamesList, progress } from "./games.js";
import { bestHandsPanel, podiumPanel } from "./podium.js";
import { halves, standingsTable, standingsTitle } from "./standings.js";

const FRAGMENT = "#big-screen"; // so that a reload, or Back from a game, returns to it
const IN_ONE_TABLE = 14;
const ON_A_PAGE = { standings: 28, games: 14, hands: 3 };
const PAGE_MS = 12_000;

const roomy = matchMedia("(min-width: 800px)");

/** Its address may be passed on to a phone. */
export function isProjected() {
  return roomy.matches && location.hash === FRAGMENT;
}

/** @type {import("./types.js").Part} */
export function projectorPart({ root, signal, render }) {
  let [turns, timer] = [0, 0];
  /** @type {Promise<{release(): unknown} | undefined> | undefined} */
  let wakeLock;

  /** Nobody touches a projector's computer all night. A browser drops the lock whenever the page is hidden. */
  function keepAwake() {
    wakeLock?.then((lock) => lock?.release());
    const isWanted = isProjected() && !signal.aborted && !document.hidden;
    // Newer API: it is called only if it is there.
    wakeLock = isWanted ? navigator.wakeLock?.request("screen").catch(() => undefined) : undefined;
  }

  function turnPage() {
    clearTimeout(timer);
    [turns, timer] = [turns + 1, 0];
    render();
  }

  /** @param {boolean} isOn */
  function project(isOn) {
    clearTimeout(timer);
    [turns, timer] = [0, 0];
    history.replaceState(history.state, "", location.pathname + location.search + (isOn ? FRAGMENT : ""));
    // Where the browser refuses, the window is filled all the same.
    if (isOn) document.documentElement.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement) document.exitFullscreen();
    keepAwake();
    render();
    /** @type {HTMLElement | null} */ (
      root.querySelector(isOn ? ".projector h1" : "[data-action=project]")
    )?.focus();
  }

  /** The pages are of one length, so that the last is not left with a single row.
   * @template T @param {T[]} all @param {number} most */
  function pageOf(all, most) {
    const pages = Math.ceil(all.length / most) || 1;
    const [size, index] = [Math.ceil(all.length / pages), turns % pages];
    if (pages > 1) timer ||= setTimeout(turnPage, PAGE_MS);
    const turner =
      pages > 1 && button("turn-page", words.projector.page(index + 1, pages), { class: "quiet" });
    return { rows: all.slice(index * size, (index + 1) * size), size, turner };
  }

  onAction(root, { project: () => project(true), unproject: () => project(false), "turn-page": turnPage });
  addEventListener("keydown", ({ key }) => key === "Escape" && isProjected() && project(false), { signal });
  roomy.addEventListener("change", render, { signal });
  document.addEventListener("visibilitychange", keepAwake, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    keepAwake();
  });
  keepAwake();

  /** @param {import("../../model/night.js").Night} night */
  function standings(night) {
    const { rows, size, turner } = pageOf(night.standings, ON_A_PAGE.standings);
    const isSplit = size > IN_ONE_TABLE;
    const key = hasCoachFigures(night) && h("p.key", {}, words.projector.key);
    return h(
      "section.panel.night-standings",
      { style: `--rows:${isSplit ? Math.ceil(size / 2) : size}`, class: isSplit && "split" },
      h("header", {}, h("h2", {}, standingsTitle(night)), key, turner),
      h("div.halves", {}, ...halves(rows, isSplit).map((half) => standingsTable(night, half))),
    );
  }

  /** @param {import("./types.js").Facts} facts */
  function games(facts) {
    const { rows, turner } = pageOf(gamesInPlay(facts.night), ON_A_PAGE.games);
    // By the field, so that the type does not change size whenever a game ends.
    const most = Math.min(ON_A_PAGE.games, Math.ceil(facts.night.entrants.length / 2));
    return h(
      "section.panel.night-games",
      { style: `--rows:${most}` },
      h("header", {}, h("h2", {}, words.nightGames.inPlay), turner),
      gamesList(facts, rows),
    );
  }

  return (facts) => {
    const { night, you } = facts;
    const isOver = night.status === "finished";
    const myTable = currentPairing(night, you.entrant)?.table;
    const hands = night.best_hands.slice(0, ON_A_PAGE.hands);
    return h(
      "div.projector",
      { "data-key": "projector" },
      h(
        "header",
        {},
        h("h1", { tabindex: -1 }, nightName(night)),
        !isOver && progress(night),
        myTable && h("a.button.primary", { href: `/t/${myTable}` }, words.projector.yourGame),
        iconButton("unproject", words.projector.close, "M6 6l12 12M18 6 6 18"),
      ),
      standings(night),
      isOver ? h("div.prizes", {}, podiumPanel(night), bestHandsPanel(night, hands)) : games(facts),
    );
  };
}
