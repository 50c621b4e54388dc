// A finished game on the same table, with every card face up. It stops at each decision and miscount.

import { recoverSeat, request, showError } from "../../app/api.js";
import { chosenPace, clock } from "../../app/browser.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { saved } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { spokenList, words } from "../../app/words.js";
import { Pacer } from "../../model/pacer.js";
import { apply, newState } from "../../model/state.js";
import { madeByClock } from "../../model/time-outs.js";
import { NO_HANDLING } from "../../table/canvas/scene.js";
import { loadEndings } from "../../table/endings.js";
import { Narrator } from "../../table/narrator.js";
import { plate } from "../../table/panels/plates.js";
import { promptOf } from "../../table/panels/prompt.js";
import { outcomeText } from "../../table/panels/result.js";
import { scoreTable } from "../../table/panels/scores.js";
import { loadVariants } from "../../table/variants.js";
import { TableView } from "../../table/view.js";
import { analysis } from "./analysis.js";
import { describeReplay } from "./description.js";
import { luckPanel } from "./luck.js";
import { handleAt, Players } from "./players.js";
import { awaitRematch } from "./rematch.js";
import { clockCaption, verdictOn } from "./verdicts.js";

/** @import {GameEvent} from "../../model/events.js" */

const STOP_MS = 1100;
/** @type {Record<string, string>} Strokes of an icon, by action. */
const CONTROLS = {
  "previous-deal": "M6 5v14M18 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4l13 8-13 8z",
  forward: "M9 5l7 7-7 7",
  "next-deal": "M18 5v14M6 5l9 7-9 7z",
};
const PAUSE = "M8 5v14M16 5v14";
/** @type {Record<string, string>} */
const KEYS = {
  ArrowLeft: "back",
  ArrowRight: "forward",
  PageUp: "previous-deal",
  PageDown: "next-deal",
  " ": "play",
  s: "describe",
};

await loadStyles("replay");
await loadEndings();

/** @type {import("../../app/navigation.js").Opener} */
export async function openReplay(root, table) {
  const address = location.href;
  try {
    const { events } = await request(`tables/${table}/record`);
    if (events[0].rules.variant) await loadVariants();
    if (events.at(-1).type === "rematch_offered") await recoverSeat(table); // The offer may be mine.
    if (events.some((/** @type {GameEvent} */ { type }) => type === "dealt"))
      return new Replay(root, table, events);
  } catch (error) {
    showError(error);
  }
  if (location.href === address) navigate(`/t/${table}`, { replace: true });
  return { render() {}, close() {} };
}

/** Each stop is a number of events: those before a decision or a new deal, those that show a miscount or the
 * clock's count, or all. @param {GameEvent[]} events */
function stopsIn(events) {
  const stops = events.flatMap((event, index) => {
    const before = events[index - 1];
    if (event.type === "hand_shown" && before.type === "counted")
      return before.points < event.points || madeByClock(events, before.seq) ? event.seq : [];
    const isDecision = ["discarded", "card_played"].includes(event.type);
    return isDecision || (event.type === "dealt" && event.deal > 1) ? event.seq - 1 : [];
  });
  return [...stops, events.length];
}

class Replay {
  /** @type {import("./verdicts.js").Review | null} */
  #review = null;
  /** @type {{done: number, total: number} | null} null if the review has failed */
  #progress = { done: 0, total: 0 };
  /** @type {import("./luck.js").Span} */
  #span = "game";
  #isPlaying = false;
  #isClosed = false;
  #narrator = new Narrator();
  #at = 0;
  #events;
  #stops;
  #table;
  #view;
  #rematch;
  #players;
  /** @type {import("../../model/pacer.js").Playback} */
  #playback;
  /** @type {Pacer | null} */
  #pacer = null;

  /** @param {HTMLElement} root @param {string} table @param {GameEvent[]} events */
  constructor(root, table, events) {
    this.#table = table;
    this.#events = events.slice(0, events.findIndex(({ type }) => type === "game_won") + 1);
    this.#stops = stopsIn(this.#events);
    const asked = ["0", "1"].indexOf(new URLSearchParams(location.search).get("seat") ?? "");
    this.me = asked < 0 ? (saved.seats[table]?.seat ?? null) : asked;
    this.#playback = this.#playbackAt(this.#stops[0]);
    this.#players = new Players(root, table, () => this.render());
    this.#view = new TableView(root, (pace) => this.#draw(pace));
    this.#view.frame.classList.add("replay");
    this.#view.main.append(this.#narrator.element);
    this.#listen(root);
    this.#draw(0);
    /** @type {HTMLElement | null} */ (root.querySelector("[data-action=play]"))?.focus({
      preventScroll: true,
    });
    this.#fetchReview();
    if (this.#playback.state.rated !== null) this.#players.load();
    this.#rematch = awaitRematch(table, events);
  }

  get state() {
    return this.#playback.state;
  }

  render() {
    this.#draw(chosenPace());
  }

  close() {
    this.#isClosed = true;
    this.#pacer?.stop();
    this.#view.close();
    this.#rematch?.close();
  }

  async #fetchReview() {
    this.#progress = { done: 0, total: 0 };
    while (this.#progress && !this.#review && !this.#isClosed) {
      const answer = await request(`tables/${this.#table}/review?progress`).catch(showError);
      // During a deploy an older server may answer, with a review that lacks the accounts.
      if (answer?.accounts) this.#review = answer;
      else this.#progress = answer && "done" in answer ? answer : null;
      this.render();
    }
  }

  /** @param {number} count how many events have happened */
  #playbackAt(count) {
    const state = newState(this.me ?? null);
    for (const event of this.#events.slice(0, count)) apply(state, event);
    const changed = (/** @type {number} */ pace) => this.#draw(pace);
    return { state, moment: {}, pace: chosenPace, changed, happened() {} };
  }

  /** Goes to a stop. The next one is animated, and any other is cut to. @param {number} stop */
  async #goTo(stop) {
    const [from, to] = [this.#stops[this.#at], Math.max(0, Math.min(stop, this.#stops.length - 1))];
    const isNext = to === this.#at + 1;
    this.#pacer?.stop();
    this.#at = to;
    this.#playback = this.#playbackAt(isNext ? from : this.#stops[to]);
    const pacer = new Pacer(this.#playback, clock);
    this.#pacer = pacer;
    if (isNext) await pacer.play(this.#events.slice(from, this.#stops[to]));
    if (pacer !== this.#pacer || this.#isClosed) return;
    this.#isPlaying &&= to < this.#stops.length - 1;
    this.render();
    const isMove = this.#move() || this.#clockMove();
    this.#narrator.say(isMove ? this.#caption(spokenList) : describeReplay(this.#playback.state));
    if (!this.#isPlaying) return;
    await new Promise((waited) => setTimeout(waited, STOP_MS * Math.max(chosenPace(), 0.3)));
    if (this.#isPlaying && pacer === this.#pacer && !this.#isClosed) this.#goTo(to + 1);
  }

  /** Pauses, and goes to the first stop at or after an event. @param {number} seq */
  #jumpTo(seq) {
    this.#isPlaying = false;
    this.#goTo(this.#stops.findIndex((count) => count >= Math.min(seq - 1, this.#events.length)));
  }

  /** @param {number} by deals */
  #jumpDeals(by) {
    const deals = this.#events.filter(({ type }) => type === "dealt");
    const deal = deals[Math.max(0, deals.findLastIndex(({ seq }) => seq <= this.#stops[this.#at]) + by)];
    this.#jumpTo(deal ? deal.seq + 1 : this.#events.length + 1);
  }

  /** @param {HTMLElement} root */
  #listen(root) {
    const step = (/** @type {number} */ by) => () => {
      this.#isPlaying = false;
      this.#goTo(this.#at + by);
    };
    /** @type {Record<string, (value: string) => unknown>} */
    const actions = {
      back: step(-1),
      forward: step(1),
      "previous-deal": () => this.#jumpDeals(-1),
      "next-deal": () => this.#jumpDeals(1),
      play: () => {
        this.#isPlaying = !this.#isPlaying;
        if (this.#isPlaying) this.#goTo((this.#at + 1) % this.#stops.length);
        this.render();
      },
      jump: (seq) => {
        this.#jumpTo(Number(seq));
        scrollTo({ top: 0 });
      },
      describe: () => this.#narrator.say(describeReplay(this.#playback.state)),
      retry: () => this.#fetchReview(),
    };
    onAction(root, actions);
    this.#view.onKey((event) => {
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const movesChoice = event.key.startsWith("Arrow") && event.target instanceof HTMLInputElement;
      if (!KEYS[event.key] || pressesButton || movesChoice) return;
      event.preventDefault();
      actions[KEYS[event.key]]("");
    });
    this.#view.side.addEventListener("change", ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      this.#span = target.value === "deal" ? "deal" : "game";
      this.render();
    });
    this.#view.side.addEventListener("click", ({ target, clientX }) => {
      const chart =
        target instanceof Element && !target.closest("[data-action]") && target.closest("[data-seekable]");
      if (!chart) return;
      const { left, width } = chart.getBoundingClientRect();
      this.#jumpTo(Math.round(((clientX - left) / width) * this.#events.length));
    });
  }

  /** The move that the table has stopped at, if it has. */
  #move() {
    const { seq } = this.#playback.state;
    if (!this.#review || seq !== this.#stops[this.#at]) return undefined;
    const { decisions, miscounts } = this.#review;
    return decisions.find((each) => each.seq === seq + 1) ?? miscounts.find((each) => each.seq === seq);
  }

  /** The same, if the clock made it. A card is about to be laid or thrown, and a count has just been made. */
  #clockMove() {
    const { seq } = this.#playback.state;
    if (seq !== this.#stops[this.#at]) return undefined;
    return madeByClock(this.#events, this.#events[seq - 1].type === "hand_shown" ? seq - 1 : seq + 1);
  }

  /** @param {(cards: string[]) => string} [name] */
  #caption(name) {
    const { state, moment } = this.#playback;
    const [move, made] = [this.#move(), this.#clockMove()];
    const byClock = made && clockCaption(made, state, name);
    if (state.result) return outcomeText(state);
    if (move) return verdictOn(move, state, name, byClock);
    if (byClock) return byClock;
    return moment.called ? promptOf(state, moment) : `${words.scores.deal} ${state.rows.length}`;
  }

  /** @param {number} pace */
  #draw(pace) {
    if (this.#isClosed) return;
    const { state, moment } = this.#playback;
    const move = this.#move();
    const decision = move && "values" in move ? move : undefined;
    const controls = Object.entries(CONTROLS).map(([action, strokes]) => {
      const pauses = action === "play" && this.#isPlaying;
      return iconButton(action, words.review.controls[pauses ? "pause" : action], pauses ? PAUSE : strokes);
    });
    const slots = {
      tools: [],
      plates: state.seats.map((seat) => plate(state, seat, { name: handleAt(state, seat) })),
      footer: h(
        "div.playback",
        {},
        h("p", {}, this.#caption()),
        h("div", {}, controls, button("describe", words.describe, { class: "on-focus" })),
      ),
      side: [
        ...this.#reviewPanel(),
        this.#players.panel(state),
        scoreTable(state),
        h("p.note", {}, words.review.keys),
      ],
      handling: {
        ...NO_HANDLING,
        allFaceUp: true,
        lifted: decision?.chosen ?? [],
        suggested: decision?.best ?? [],
      },
    };
    this.#view.draw(state, moment, slots, pace);
  }

  #reviewPanel() {
    const [{ state }, result] = [this.#playback, this.#events[this.#events.length - 1]];
    if (this.#review && result.type === "game_won") {
      const moves = analysis(this.#review, state, this.#events, this.#move());
      return [...moves, luckPanel(this.#review, state, result, this.#span)];
    }
    if (!this.#progress) return [button("retry", words.retry)];
    const { done, total } = this.#progress;
    return [
      h(
        "label.field",
        {},
        words.review.working,
        h("progress", { value: total > 0 && done, max: total || 1 }),
      ),
    ];
  }
}
