// The home page: one click to a game, and the tables that are open.

import { myTables, openTable, request, showError } from "../../app/api.js";
import { button, h, onAction, patch } from "../../app/dom.js";
import { navigate } from "../../app/navigation.js";
import { SPEEDS, saved } from "../../app/storage.js";
import { choices, nameField, toggle, topBar } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { makeHero } from "./hero.js";
import { myGames, publicTables } from "./lists.js";
import { chosenRules, rulesButton, showRules } from "./rules.js";

/** @import {Listing} from "../../app/api.js" */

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
  const drawHero = makeHero(board, cards);
  const tables = { mine: /** @type {Listing[]} */ ([]), open: /** @type {Listing[]} */ ([]) };
  let isOpening = false;

  function render() {
    const others = tables.open.filter(({ table }) => !tables.mine.some((mine) => mine.table === table));
    patch(bar, topBar());
    patch(title, h("h1", {}, "Fifteen Two"), h("p", {}, words.homePage.tagline));
    patch(start, againstComputer(), myGames(tables.mine), withFriend(), rulesButton(), publicTables(others));
    patch(lists, otherScreens());
    drawHero(2 * (SPEEDS[saved.speed] ?? 1));
  }

  async function refresh() {
    if (document.hidden) return;
    try {
      [tables.mine, { tables: tables.open }] = await Promise.all([myTables(), request("tables")]);
      render();
    } catch {
      // The lists stay as they were until the next try.
    }
  }

  /** @param {string} opponent */
  async function startGame(opponent) {
    if (isOpening) return;
    isOpening = true;
    await openTable({ players: ["human", opponent], public: saved.isPublic, rules: chosenRules() }).then(
      (table) => navigate(`/t/${table}`),
      showError,
    );
    isOpening = false;
  }

  onAction(root, {
    "play-computer": () => startGame(level()),
    rules: showRules,
    invite: () => startGame("human"),
  });
  render();
  refresh();
  const timer = setInterval(refresh, REFRESH_MS);
  const resizes = new ResizeObserver(() => drawHero(0));
  resizes.observe(cards);
  return {
    render,
    close() {
      clearInterval(timer);
      resizes.disconnect();
    },
  };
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

function withFriend() {
  return h(
    "section.panel",
    { "data-key": "friend" },
    button("invite", words.homePage.invite, { class: "large" }),
    nameField(),
    toggle("isPublic", words.homePage.isPublic),
  );
}

function otherScreens() {
  const { tv, discard, history } = words.homePage.links;
  const links = Object.entries({ "/tv": tv, "/discard": discard, "/record": history }).map(
    ([href, [name, about]]) => h("a", { href }, h("strong", {}, name), h("span", {}, about)),
  );
  return h("nav.other-screens", {}, links);
}
