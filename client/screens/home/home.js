// The home page: one click to a game, and the tables that are open.

import { openTable, showError } from "../../app/api.js";
import { button, h, onAction, patch } from "../../app/dom.js";
import { keepTrying, loadModule } from "../../app/downloads.js";
import { ASKED, fetchMyTables, hasPlayedPerson, keepsTurns, mine } from "../../app/my-tables.js";
import { navigate } from "../../app/navigation.js";
import { isKeyAtRisk, SPEEDS, saved } from "../../app/storage.js";
import { explainFailedDownload, insistOnReload, isOutdated, isServerUp } from "../../app/updates.js";
import { choices, nameField, toggle, topBar } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { loadRows, myGames, publicTables } from "./lists.js";
import { chosenClock, chosenRules, clockChoice, rulesButton } from "./rules.js";

/** @import * as Friends from "./friends.js" */
/** @import * as Nights from "./nights.js" */

const REFRESH_MS = 4000;

/** @type {import("../../app/navigation.js").Opener} */
export async function openHome(root) {
  const [board, cards] = /** @type {HTMLCanvasElement[]} */ ([
    h("canvas", { "aria-hidden": "true" }),
    h("canvas", { role: "img" }),
  ]);
  const [bar, title, start, lists] = [h("header.bar"), h("div.title"), h("div.start"), h("div.lists")];
  root.replaceChildren(
    h("div.home", {}, bar, h("main", {}, title, h("div.hero", {}, board, cards), start, lists)),
  );
  const closing = new AbortController();
  /** @type {((pace: number) => void) | undefined} */
  let drawHero;
  /** @type {typeof Friends | undefined} */
  let friends;
  /** @type {import("./lobby.js").Lobby | undefined} */
  let lobby;
  /** @type {() => import("../../app/dom.js").Child} */
  let keyNotice = () => false;
  /** @type {typeof Nights | undefined} */
  let nights;
  let isOpening = false;
  let hasFriends = false;

  function render() {
    const { unfinished } = mine;
    const others = lobby?.tables.filter(({ table }) => !unfinished.some((own) => own.table === table));
    loadRows([...unfinished, ...mine.ended, ...(others ?? [])], () => closing.signal.aborted || render());
    patch(bar, topBar());
    patch(title, h("h1", {}, "Fifteen Two"), h("p", {}, words.homePage.tagline));
    patch(
      start,
      nights?.underWay(),
      friends?.yourTurn(),
      againstComputer(),
      wayToPlay("seek", words.homePage.seek),
      keyNotice(),
      friends?.endedGames(),
      friends?.rematchOffers(),
      friends?.theirTurn(),
      nights?.atRest(),
      myGames(
        unfinished.filter((each) => !keepsTurns(each)),
        friends?.invitations() ?? [],
        friends?.titleOfTheRest(),
      ),
      withFriend(),
      rulesButton(),
      wayToPlay("set-up", words.homePage.setUp),
      wayToPlay("club", words.homePage.club),
      publicTables(others ?? [], lobby?.status ?? "connecting"),
    );
    patch(lists, otherScreens());
    drawHero?.(2 * (SPEEDS[saved.speed] ?? 1));
  }

  /** Play does not wait for the picture or the lists. */
  async function addTheRest() {
    const [{ makeHero }, { Lobby }] = await Promise.all([import("./hero.js"), import("./lobby.js")]);
    if (closing.signal.aborted) return;
    [drawHero, lobby] = [makeHero(board, cards), new Lobby(render)];
    render();
    refresh();
  }

  function refresh() {
    if (document.hidden) return lobby?.close();
    lobby?.open();
    fetchMyTables();
  }

  async function showMyTables() {
    render();
    if (mine.nights.length && !nights) showNights();
    if (hasFriends || !(hasPlayedPerson() || mine.unfinished.some(keepsTurns))) return;
    hasFriends = true;
    friends = await needed(() => loadModule("screens/home/friends.js"));
    if (!closing.signal.aborted) friends?.countDown(render, closing.signal);
  }

  async function showNights() {
    nights = await needed(() => loadModule("screens/home/nights.js"));
    if (!closing.signal.aborted) render();
  }

  async function showKeyNotice() {
    keyNotice = await (await loadModule("app/key-notice.js")).keyNotice();
    render();
  }

  /** @param {string} opponent @param {number} [clock] */
  async function startGame(opponent, clock) {
    if (isOpening) return;
    isOpening = true;
    const rules = { ...chosenRules(), clock };
    await openTable({ players: ["human", opponent], public: saved.isPublic, rules }).then(
      (table) => navigate(`/t/${table}`),
      showError,
    );
    isOpening = false;
  }

  onAction(root, {
    "play-computer": () => startGame(level()),
    seek: () => location.pathname === "/" && navigate("/seek"),
    club: () => location.pathname === "/" && navigate("/club"),
    rules: () => openDialog(() => loadModule("screens/home/rules-dialog.js")),
    invite: () => startGame("human", chosenClock()),
    close: (kind) => friends?.dismiss(kind),
  });
  showMyTables();
  addEventListener(ASKED, showMyTables, { signal: closing.signal });
  addTheRest().catch(() => {
    explainFailedDownload();
    // A browser remembers a failed import until the page is loaded again.
    const reload = async () => (await isServerUp()) && !closing.signal.aborted && location.reload();
    for (const type of ["online", "focus"]) addEventListener(type, reload, { signal: closing.signal });
  });
  if (isKeyAtRisk()) showKeyNotice().catch(() => {});
  const timer = setInterval(() => (!mine.isFresh || friends?.isLive()) && refresh(), REFRESH_MS);
  document.addEventListener("visibilitychange", refresh, { signal: closing.signal });
  addEventListener("focus", refresh, { signal: closing.signal });
  const resizes = new ResizeObserver(() => drawHero?.(0));
  resizes.observe(cards);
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

/** @template T @param {() => Promise<T>} download */
function needed(download) {
  return keepTrying(download, isOutdated).catch(insistOnReload);
}

function level() {
  return Object.hasOwn(words.levels, saved.level) ? saved.level : "classic";
}

function againstComputer() {
  const names = Object.entries(words.levels).map(([key, { name }]) => [key, name]);
  return h(
    "section.panel",
    { "data-key": "computer" },
    button("play-computer", words.homePage.play, { class: "primary large" }),
    choices("level", words.homePage.level, names),
    h("p.explanation", { "aria-live": "polite" }, words.levels[level()].about),
  );
}

/** @param {string} action @param {string[]} text */
function wayToPlay(action, [name, about]) {
  return button(action, [name, " ", h("small", {}, about)], { class: "large way" });
}

/** @param {() => Promise<{show(): void}>} download */
function openDialog(download) {
  download().then((dialog) => location.pathname === "/" && dialog.show(), explainFailedDownload);
}

function withFriend() {
  return h(
    "section.panel",
    { "data-key": "friend" },
    button("invite", words.homePage.invite, { class: "large" }),
    clockChoice(chosenClock(), { name: "clock", "data-setting": "clock" }),
    nameField(),
    toggle("isPublic", words.homePage.isPublic),
  );
}

function otherScreens() {
  const { tv, leaderboard, discard, history, about } = words.homePage.links;
  const screens = { "/tv": tv, "/leaderboard": leaderboard, "/discard": discard, "/record": history };
  const links = Object.entries(screens).map(([href, [name, detail]]) =>
    h("a", { href }, h("strong", {}, name), h("span", {}, detail)),
  );
  return [h("nav.other-screens", {}, links), h("a.about-link", { href: "/about" }, about)];
}
