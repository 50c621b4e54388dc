// One decision, shown as it would look at the table. It takes my answer, and leaves the verdict to its screen.

import { chosenPace } from "../app/browser.js";
import { button, h, onAction, patch } from "../app/dom.js";
import { loadStyles } from "../app/downloads.js";
import { setTitle } from "../app/navigation.js";
import { saved } from "../app/storage.js";
import { topBar } from "../app/widgets.js";
import { spoken, words } from "../app/words.js";
import { CARD_RATIO } from "../art/card.js";
import { byRank } from "../model/cards.js";
import { Pegboard } from "../table/canvas/pegboard.js";
import { Stage } from "../table/canvas/stage.js";
import { listenToCards, pressKey } from "../table/controls.js";
import { box } from "../table/panels/felt.js";
import { cardsInWords, feltLabels, plates, question, standing } from "./puzzle-labels.js";
import { layOutPosition, positionScene } from "./puzzle-scene.js";

/** @import {Puzzle} from "./puzzle-types.js" */

await loadStyles("puzzle");

export class PuzzleView {
  #parts = {
    bar: h("header.bar"),
    head: h("div.puzzle-head"),
    plates: h("div.plates"),
    board: /** @type {HTMLCanvasElement} */ (h("canvas.board", { "aria-hidden": "true" })),
    cards: /** @type {HTMLCanvasElement} */ (h("canvas.cards", { "aria-hidden": "true" })),
    labels: h("div.labels", { "aria-hidden": "true" }),
    hand: h("div.hand", { role: "group" }),
    description: h("p.unseen", { "aria-live": "polite" }),
    brief: h("div.puzzle-brief", { "aria-hidden": "true" }),
    keys: h("p.note.puzzle-keys"),
    verdict: h("div.puzzle-verdict"),
    notice: h("div.notice", { role: "alert" }),
    prompt: h("div.prompt"),
  };
  #stage = new Stage(this.#parts.cards);
  #pegboard = new Pegboard(this.#parts.board);
  #resizes = new ResizeObserver(() => this.#placeCards(0));
  #closing = new AbortController();
  /** @type {Puzzle | null} */
  #puzzle = null;
  /** @type {string[]} */
  #lifted = [];
  /** @type {import("./puzzle-scene.js").Handling["drag"]} */
  #drag = null;
  #root;
  #frame;
  #answer;

  /** @param {HTMLElement} root @param {(cards: string[]) => void} answer */
  constructor(root, answer) {
    const parts = this.#parts;
    const felt = h("div.felt", {}, parts.cards, parts.labels, parts.hand);
    const scoreboard = h("div.scoreboard", {}, parts.plates, parts.board);
    const footer = h("div.footer", {}, parts.notice, parts.prompt);
    const main = [
      parts.head,
      scoreboard,
      parts.description,
      parts.brief,
      felt,
      parts.verdict,
      footer,
      parts.keys,
    ];
    this.#root = root;
    this.#frame = h("div.table.puzzle", {}, parts.bar, h("main", {}, main));
    this.#answer = answer;
    this.#resizes.observe(felt);
    this.#listen();
  }

  /** @param {Puzzle} puzzle */
  show(puzzle) {
    const before = this.#puzzle;
    const isNew = puzzle.key !== before?.key;
    this.#puzzle = puzzle;
    if (isNew) [this.#lifted, this.#drag] = [[], null];
    if (!before) this.#root.replaceChildren(this.#frame);
    this.#draw(isNew ? 0 : chosenPace());
  }

  /** After the player has acted: to the verdict, which is then read out, or to the first card that can be chosen. */
  moveFocus() {
    scrollTo(0, 0);
    this.#parts.verdict.scrollTop = 0;
    const next = this.#frame.querySelector(".puzzle-verdict h2, [data-card]:enabled");
    if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  }

  /** Leaves the root empty, for another page of the same screen. */
  hide() {
    this.#puzzle = null;
    this.#frame.remove();
  }

  close() {
    this.#resizes.disconnect();
    this.#closing.abort();
  }

  #listen() {
    const { hand } = this.#parts;
    listenToCards(hand, {
      // The rest of a double click on Next must not lay a card of the next position.
      tap: (card, isRepeat) => (isRepeat && this.#puzzle?.position.starter) || this.#choose(card),
      drop: (card, isUpwards) => isUpwards !== this.#lifted.includes(card) && this.#choose(card),
      drag: (drag) => {
        this.#drag = drag;
        this.#placeCards(chosenPace());
      },
    });
    onAction(this.#frame, { discard: () => this.#isOpen && this.#answer(this.#lifted.toSorted(byRank)) });
    const hear = (/** @type {KeyboardEvent} */ event) => {
      const isElsewhere = !this.#puzzle || document.querySelector("dialog[open]");
      if (!(isElsewhere || event.ctrlKey || event.metaKey || event.altKey))
        pressKey(event, this.#frame, hand);
    };
    document.addEventListener("keydown", hear, { signal: this.#closing.signal });
  }

  get #isOpen() {
    return Boolean(this.#puzzle && !this.#puzzle.chosen && !this.#puzzle.verdict);
  }

  /** @param {string} card */
  #choose(card) {
    if (!this.#isOpen) return;
    if (this.#puzzle?.position.starter) return this.#answer([card]);
    const others = this.#lifted.filter((each) => each !== card);
    this.#lifted = others.length < this.#lifted.length ? others : [...others, card].slice(-2);
    this.#draw(chosenPace());
  }

  /** @param {number} pace */
  #draw(pace) {
    if (!this.#puzzle) return;
    const { position, title, subtitle, steps, tools, seat = 0, opponent, verdict, notice } = this.#puzzle;
    const parts = this.#parts;
    setTitle({ subject: title });
    this.#frame.dataset.decision = position.starter ? "play" : "discard";
    this.#frame.toggleAttribute("data-judged", Boolean(verdict));
    patch(parts.bar, topBar(tools));
    patch(parts.head, h("div", {}, h("h1", { tabindex: -1 }, title), h("p", {}, subtitle)), steps);
    patch(parts.plates, plates(position, seat, opponent ?? words.puzzle.opponent));
    const facts = standing(position);
    patch(parts.description, [...facts, cardsInWords(position), question(position)].join(" "));
    patch(parts.brief, h("h2", {}, words.puzzle.standing), ...facts.map((fact) => h("p", {}, fact)));
    patch(parts.keys, saved.shortcuts && words.puzzle.shortcuts);
    patch(parts.verdict, verdict);
    patch(parts.notice, notice && h("p", {}, notice));
    patch(parts.prompt, ...this.#prompt(this.#puzzle));
    parts.hand.setAttribute("aria-label", words.yourCards);
    this.#placeCards(pace);
  }

  /** @param {Puzzle} puzzle */
  #prompt({ position, note, verdict, actions }) {
    const { puzzle } = words;
    const send =
      this.#isOpen &&
      this.#lifted.length === 2 &&
      button("discard", puzzle.send[position.is_dealer ? "mine" : "theirs"], { class: "primary" });
    const text = this.#isOpen ? [question(position), note && h("small", {}, note)] : puzzle.checking;
    return [!verdict && h("p", {}, text), h("div.actions", {}, actions, send)];
  }

  /** @param {number} pace */
  #placeCards(pace) {
    if (!this.#puzzle) return;
    const { position, chosen, verdict, best = [], seat = 0 } = this.#puzzle;
    const { surface } = this.#stage;
    const isResized = surface.fit();
    const layout = layOutPosition(position, surface);
    const lifted = chosen ?? (verdict ? [] : this.#lifted);
    const sprites = positionScene(position, { lifted, best, drag: this.#drag }, layout);
    this.#stage.show(sprites, isResized ? 0 : pace, layout.middle);
    const { target } = position;
    const scores = seat ? position.scores.toReversed() : position.scores;
    // A position does not say where the back pegs are, so they stand under the front ones.
    this.#pegboard.show({ scores, target, backPegs: scores.map((score) => score || -1) }, 0);
    patch(this.#parts.labels, feltLabels(position, seat, layout, sprites));
    const buttons = sprites.slice(-position.hand.length).map(({ id, x, y, width, isDim }) =>
      h("button", {
        type: "button",
        "data-card": id,
        "aria-label": spoken(id),
        "aria-pressed": !position.starter && String(lifted.includes(id)),
        disabled: isDim || !this.#isOpen,
        style: box(x - width / 2, y - (width * CARD_RATIO) / 2, width, width * CARD_RATIO),
      }),
    );
    patch(this.#parts.hand, buttons);
  }
}
