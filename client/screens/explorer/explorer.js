// The discard explorer: any six cards, and all fifteen ways to split them.

import { explain, request, showError } from "../../app/api.js";
import { chosenPace } from "../../app/browser.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { inkedCards } from "../../app/widgets.js";
import { printed, words } from "../../app/words.js";
import { CARD_RATIO } from "../../art/card.js";
import { keepAddress, shareAddress } from "../../coach/address-bar.js";
import { explorerAddress } from "../../coach/addresses.js";
import { whyBest, whyWorse } from "../../coach/explanation.js";
import { drawPage, optionsTable } from "../../coach/page.js";
import { byRank } from "../../model/cards.js";
import { LIFT, spread } from "../../table/canvas/layout.js";
import { Stage } from "../../table/canvas/stage.js";
import { deck, handButtons, LONGEST_TEXT, situation, typedCards } from "./controls.js";
import { DEALT, isScore, randomHand, readAddress } from "./question.js";

/** @import {Option} from "../../model/events.js" */
/** @import {Question} from "./question.js" */

const DECIDED = 0.01;

await loadStyles("explorer");

/** @type {import("../../app/navigation.js").Opener} */
export async function openExplorer(root) {
  const address = readAddress(location.search);
  const { question } = address;
  let { ignored } = address;
  /** @type {Option[]} */
  let options = [];
  let asked = 0;
  let hasFailed = false;
  /** The throw whose reasons are shown. */
  let opened = "";
  /** @type {(() => string) | null} What is wrong with the typed cards, in the language of the moment. */
  let typingProblem = null;
  /** @type {Stage | undefined} */
  let stage;
  const field = () => /** @type {HTMLInputElement} */ (root.querySelector("[name=cards]"));

  function render() {
    const { explorer } = words;
    const problem = problemWith(question);
    const waiting = hasFailed
      ? button("retry", words.retry)
      : h("p.note", {}, problem ? explorer.toCome : explorer.thinking);
    const advice = options.length > 0 && whyBest(options, question.isDealer).join(" ");
    const choosing = h(
      "section.panel",
      {},
      h("p.problem", { role: "alert" }, ignored.length > 0 && explorer.ignored(ignored.join(", "))),
      h("canvas.six", { "aria-hidden": "true" }),
      h("p.advice", { id: "problem", "aria-live": "polite" }, advice || problem),
      typedCards(typingProblem?.() ?? ""),
      deck(question.cards),
      handButtons(!problem),
      situation(question),
    );
    const answer = h(
      "section.panel.throws",
      {},
      options.length ? ranking(options, question, opened) : waiting,
    );
    drawPage(root, explorer.title, h("div.columns.explorer", {}, choosing, answer));
    stage ??= new Stage(/** @type {HTMLCanvasElement} */ (root.querySelector("canvas")));
    drawHand(stage, question.cards, options[0]?.cards ?? []);
  }

  /** @param {Partial<Question>} changes */
  function change(changes) {
    Object.assign(question, changes);
    ignored = [];
    if (changes.cards) {
      typingProblem = null;
      field().value = "";
    }
    ask();
  }

  async function ask() {
    const mine = ++asked;
    [options, hasFailed, opened] = [[], false, ""];
    const { cards, isDealer, scores, target } = question;
    // A bad address is left as it is, to be seen and mended.
    if (!ignored.length && scores.every((score) => isScore(score, target)))
      keepAddress(explorerAddress(question));
    render();
    const body = { cards, dealer: isDealer, scores, target };
    const answer = !problemWith(question) && (await request("discard", body).catch(showError));
    if (answer === false || mine !== asked) return;
    [options, hasFailed] = [answer?.options ?? [], !answer];
    render();
  }

  /** The server reads them, as it does for the commands. */
  async function readTyped() {
    const [text, before] = [field().value, question.cards];
    const answer = await request("discard/cards", { text }).catch((error) => ({ error }));
    if (!root.isConnected || text !== field().value || before !== question.cards) return;
    if (answer.cards) {
      [question.cards, typingProblem] = [answer.cards, null];
      if (text !== address.text) ignored = [];
      return ask();
    }
    const word = () => (answer.problem === "twice" ? printed(answer.word) : answer.word);
    const { typing } = words.explorer;
    const known = Object.hasOwn(typing, answer.problem) ? answer.problem : "unreadable";
    typingProblem = () => (answer.error ? explain(answer.error) : words.explorer.typing[known](word()));
    render();
  }

  onAction(root, {
    pick: (card) => {
      const { cards } = question;
      change({
        cards: cards.includes(card) ? cards.filter((each) => each !== card) : [...cards, card].slice(-DEALT),
      });
    },
    "deal-again": () => change({ cards: randomHand() }),
    clear: () => change({ cards: [] }),
    retry: ask,
    "share-hand": () => shareAddress(explorerAddress(question)),
    why: (cards) => {
      opened = cards === opened ? "" : cards;
      render();
    },
  });
  root.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.name === "role") change({ isDealer: target.value === "dealer" });
    else if (target.name === "target") change({ target: Number(target.value) });
    else if (target.type === "number")
      change({ scores: question.scores.with(Number(target.name), target.valueAsNumber) });
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    readTyped();
  });
  addEventListener("resize", render);
  if (address.text === null) ask();
  else {
    render();
    field().value = address.text.slice(0, LONGEST_TEXT);
    readTyped();
  }
  return {
    render,
    close() {
      asked++;
      removeEventListener("resize", render);
    },
  };
}

/** Why there are no figures for a question, if there can be none. @param {Question} question */
function problemWith({ cards, scores, target }) {
  if (!scores.every((score) => isScore(score, target))) return words.explorer.badScore(target - 1);
  return cards.length < DEALT && words.explorer.pickMore(DEALT - cards.length);
}

/** Each throw opens to show its reasons. @param {Option[]} options @param {Question} question @param {string} opened */
function ranking(options, { isDealer, target }, opened) {
  const { explorer } = words;
  const [best] = options;
  const rows = options.map((option, index) => {
    const value = `${option.cards}`;
    const attributes = { type: "button", "data-action": "why", value, "data-best": index === 0 };
    const state = { "aria-expanded": String(value === opened) };
    const name = h(
      "button.option",
      { ...attributes, ...state },
      h("i", {}, index + 1),
      inkedCards(option.cards),
    );
    const reasons =
      value === opened && (index ? whyWorse(option, best, isDealer) : whyBest(options, isDealer));
    return { option, name, note: reasons ? reasons.join(" ") : undefined };
  });
  return [
    Math.min(best.chance, 1 - best.chance) < DECIDED && h("p", {}, explorer.decided),
    optionsTable(rows, explorer.throw, h("small", {}, explorer.openOne)),
    h("p.note", {}, explorer.key(target)),
  ];
}

/** @param {Stage} stage @param {string[]} cards @param {string[]} best the two to throw, which are lifted */
function drawHand(stage, cards, best) {
  const resized = stage.surface.fit();
  const { width, height } = stage.surface;
  const card = height / (CARD_RATIO * (1.12 + LIFT));
  const centre = { x: width / 2, y: height - card * CARD_RATIO * 0.57, width: card };
  const spots = spread(centre, cards.length, 4, width - 4);
  const sprites = cards.toSorted(byRank).map((face, index) => {
    const isLit = best.includes(face);
    return { id: face, face, ...spots[index], y: centre.y - (isLit ? card * CARD_RATIO * LIFT : 0), isLit };
  });
  stage.show(sprites, resized ? 0 : chosenPace(), centre);
}
