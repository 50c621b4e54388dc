// The table on the page: two canvases, with real elements over them. A live game and a replay both use it.

import { h, patch } from "../app/dom.js";
import { topBar } from "../app/widgets.js";
import { words } from "../app/words.js";
import { isShow, isThreeOrFour, nearSeat } from "../model/state.js";
import { layOut } from "./canvas/layout.js";
import { Pegboard } from "./canvas/pegboard.js";
import { NO_HANDLING, sceneOf } from "./canvas/scene.js";
import { Stage } from "./canvas/stage.js";
import { endings } from "./endings.js";
import { cardButtons, feltLabels } from "./panels/felt.js";
import { scoreTable } from "./panels/scores.js";
import { variants } from "./variants.js";

/** @import {Moment} from "../model/beats.js" */
/** @import {State} from "../model/state.js" */

/** @typedef {import("./types.js").Slots} Slots */

export class TableView {
  /** @type {import("./canvas/scene.js").Handling["lit"]} */
  #lit = null;
  #parts = {
    bar: h("header.bar"),
    plates: h("div.plates"),
    board: /** @type {HTMLCanvasElement} */ (h("canvas.board", { "aria-hidden": "true" })),
    cards: /** @type {HTMLCanvasElement} */ (h("canvas.cards", { "aria-hidden": "true" })),
    labels: h("div.labels"),
    show: h("div.show"),
    hand: h("div.hand", { role: "group", tabindex: -1 }),
    cover: h("div.cover"),
    footer: h("div.footer"),
    notice: h("section.notice"),
    side: h("aside.side", { tabindex: 0 }),
    heading: h("h1.unseen"),
  };
  #stage = new Stage(this.#parts.cards);
  #pegboard = new Pegboard(this.#parts.board);
  /** @type {Parameters<TableView["draw"]> | null} */
  #drawn = null;
  // Only what lies on the felt is moved. To draw the rest could resize the felt again, which is an error.
  #resizes = new ResizeObserver(() => this.#placeCards(0));
  #closing = new AbortController();

  /** @param {HTMLElement} root @param {(pace: number) => void} redraw asks the owner for the first `draw` */
  constructor(root, redraw) {
    const { bar, heading, plates, board, cards, labels, show, hand, cover, footer, side, notice } =
      this.#parts;
    this.hand = hand;
    this.felt = h("div.felt", {}, cards, labels, hand, show, cover);
    this.main = h("main", {}, heading, h("div.scoreboard", {}, plates, board), this.felt, footer);
    this.side = side;
    this.frame = h("div.table", {}, bar, notice, this.main, side);
    root.replaceChildren(this.frame);
    this.#resizes.observe(this.felt);
    queueMicrotask(() => this.#drawn || redraw(0));
    for (const type of ["pointerover", "focusin"])
      this.main.addEventListener(type, ({ target }) => this.#lightItem(target));
  }

  /** @param {State} state @param {Moment} moment @param {Slots} slots @param {number} pace */
  draw(state, moment, slots, pace) {
    const parts = this.#parts;
    const isShowing = isShow(state) && moment.pack !== "gathering";
    this.frame.classList.toggle("round-table", isThreeOrFour(state));
    this.frame.dataset.sides = String(state.sides.length);
    patch(parts.bar, topBar(...slots.tools));
    patch(parts.heading, words.table);
    patch(parts.plates, ...slots.plates);
    patch(parts.footer, slots.footer);
    patch(parts.notice, slots.notice);
    patch(parts.cover, slots.cover);
    patch(parts.side, slots.side ?? scoreTable(state));
    patch(parts.show, isShowing && (slots.counting ?? endings.showRows(state, moment, slots.picks)));
    parts.notice.setAttribute("aria-label", words.notice);
    parts.hand.setAttribute("aria-label", words.yourCards);
    parts.side.setAttribute("aria-label", slots.sideTitle ?? words.scores.title);
    this.#drawn = [state, moment, slots, pace];
    this.#placeCards(pace);
  }

  /** Hears keys wherever the focus is, unless it is in a dialog or a field for text.
   * @param {(event: KeyboardEvent) => void} listener */
  onKey(listener) {
    const hear = (/** @type {KeyboardEvent} */ event) => {
      const isElsewhere = document.querySelector("dialog[open], [type=text]:read-write:focus");
      if (!(isElsewhere || event.ctrlKey || event.metaKey || event.altKey)) listener(event);
    };
    document.addEventListener("keydown", hear, { signal: this.#closing.signal });
  }

  close() {
    this.#resizes.disconnect();
    this.#closing.abort();
  }

  /** The cards go where the page has left room for them. @param {number} pace */
  #placeCards(pace) {
    if (!this.#drawn) return;
    const [state, moment, slots] = this.#drawn;
    const parts = this.#parts;
    const isGathering = moment.pack === "gathering";
    const isShowing = isShow(state) && !isGathering;
    const handling = { ...(slots.handling ?? NO_HANDLING), lit: this.#lit };
    const round = isThreeOrFour(state) ? variants : null;
    if (isShowing) endings.fitShow(parts.show);
    const plates = round?.fitFrame(this.frame, this.felt, state, pace);
    const { surface } = this.#stage;
    surface.fit();
    const layout = plates
      ? variants.layOutRound(surface, plates, state, handling)
      : layOut(surface.width, surface.height, nearSeat(state));
    const boxes = this.#slotBoxes();
    const sceneNow = () =>
      isShowing
        ? endings.showScene(state, moment, handling, boxes)
        : sceneOf(state, moment, handling, layout);
    const sprites = slots.cover ? [] : sceneNow();
    this.#stage.show(sprites, pace, layout.pack);
    this.#pegboard.show(state, pace);

    const isPlay = !isShowing && !isGathering && state.rows.length > 0;
    patch(
      parts.labels,
      isPlay && feltLabels(state, handling, layout),
      isPlay && round?.pileMarks(state, sprites),
      boxes.length === 1 && endings.starterLabel(sprites[sprites.length - 1], boxes[0]),
    );
    patch(parts.hand, !isGathering && cardButtons(state, handling, slots.choosable ?? [], sprites));
  }

  /** The room for each hand of the show, from the top left of the cards' canvas. */
  #slotBoxes() {
    const canvas = this.#parts.cards.getBoundingClientRect();
    return [...this.main.querySelectorAll(".slot")].map((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return { x: x - canvas.x, y: y - canvas.y, width, height };
    });
  }

  /** @param {EventTarget | null} target */
  #lightItem(target) {
    const item = target instanceof Element ? target.closest("[data-cards]") : null;
    const lit = item instanceof HTMLElement && {
      row: Number(item.dataset.row),
      cards: item.dataset.cards?.split(" ") ?? [],
    };
    if (!lit && !this.#lit) return;
    this.#lit = lit || null;
    this.#placeCards(0.6);
  }
}
