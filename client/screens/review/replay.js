// A finished game on the same table, with every card face up. It stops at each decision and miscount.

import { recoverSeat, request, showError } from "../../app/api.js";
import { chosenPace, clock } from "../../app/browser.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { saved } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { printedList, spokenList, words } from "../../app/words.js";
import { keepAddress, LINK_ICON, shareAddress } from "../../coach/address-bar.js";
import { momentAddress } from "../../coach/addresses.js";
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
import { Coaching } from "./coaching.js";
import { describeReplay } from "./description.js";
import { askedIn, stopAt, stopsIn } from "./moments.js";
import { followMyNight, wayToNight } from "./night.js";
import { handleAt, Players } from "./players.js";
import { awaitRematch } from "./rematch.js";
import { clockCaption } from "./verdicts.js";

/** @import {GameEvent} from "../../model/events.js" */
/** @import {Guide, Setting} from "./types.js" */

const STOP_MS = 1100;
/** @type {Record<string, string>} Strokes of an icon, by action. */
const CONTROLS = {
  "previous-deal": "M6 5v14M18 5l-9 7 9 7z",
  back: "M15 5l-7 7 7 7",
  play: "M7 4l13 8-13 8z",
  forward: "M9 5l7 7-7 7",
  "next-deal": "M18 5v14M6 5l9 7-9 7z",
  "share-moment": LINK_ICON,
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
    const Guide = events[0].rules.variant ? await loadCommentary() : Coaching;
    if (events.at(-1).type === "rematch_offered") await recoverSeat(table); // The offer may be mine.
    if (events.some((/** @type {GameEvent} */ { type }) => type === "dealt"))
      return new Replay(root, table, events, Guide);
  } catch (error) {
    showError(error);
  }
  if (location.href === address) navigate(`/t/${table}`, { replace: true });
  return { render() {}, close() {} };
}

/** @returns {Promise<typeof import("./commentary.js").Commentary>} */
async function loadCommentary() {
  const [{ Commentary }] = await Promise.all([loadModule("screens/review/commentary.js"), loadVariants()]);
  return Commentary;
}

class Replay {
  #isPlaying = false;
  #closing = new AbortController();
  #narrator = new Narrator();
  #at;
  #table;
  #askedSeat;
  #events;
  #stops;
  #view;
  #rematch;
  #players;
  #guide;
  #mySeat;
  #viewpoint;
  /** @type {import("../../model/pacer.js").Playback} */
  #playback;
  /** @type {Pacer | null} */
  #pacer = null;

  /** @param {HTMLElement} root @param {string} table @param {GameEvent[]} events
   * @param {new (setting: Setting) => Guide} Guide */
  constructor(root, table, events, Guide) {
    this.#events = events.slice(0, events.findIndex(({ type }) => type === "game_won") + 1);
    this.#stops = stopsIn(this.#events);
    this.#table = table;
    const asked = askedIn(location.search, events);
    this.#askedSeat = asked.seat;
    this.#mySeat = asked.seat ?? saved.seats[table]?.seat ?? null;
    // Only a variant's replay has a way back to my own seat.
    const isFixed = Guide === Coaching && this.#mySeat !== null;
    this.#viewpoint = isFixed ? this.#mySeat : (asked.view ?? this.#mySeat);
    this.#at = stopAt(this.#stops, asked.seq);
    this.#playback = this.#playbackAt(this.#stops[this.#at]);
    this.#players = new Players(root, table, () => this.render());
    this.#view = new TableView(root, (pace) => this.#draw(pace));
    this.#view.frame.classList.add("replay");
    this.#view.main.append(this.#narrator.element);
    this.#guide = new Guide({
      table,
      events: this.#events,
      mySeat: this.#mySeat,
      side: this.#view.side,
      signal: this.#closing.signal,
      changed: () => this.render(),
      lookFrom: (seat) => {
        this.#viewpoint = seat;
        this.#goTo(this.#at);
      },
    });
    this.#listen(root);
    this.#draw(0);
    /** @type {HTMLElement | null} */ (root.querySelector("[data-action=play]"))?.focus({
      preventScroll: true,
    });
    if (this.#playback.state.rated !== null) this.#players.load();
    this.#rematch = awaitRematch(table, events);
    followMyNight(this.state.tournament);
  }

  get state() {
    return this.#playback.state;
  }

  render() {
    this.#draw(chosenPace());
  }

  close() {
    this.#closing.abort();
    this.#pacer?.stop();
    this.#view.close();
    this.#rematch?.close();
  }

  /** @param {number} count how many events have happened */
  #playbackAt(count) {
    // From another seat I am named like the rest, since "you" would be read as the nearest hand.
    const state = newState(this.#viewpoint === this.#mySeat ? this.#mySeat : null);
    state.viewpoint = this.#viewpoint ?? 0;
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
    const view = this.#viewpoint === this.#mySeat ? null : this.#viewpoint;
    keepAddress(momentAddress(this.#table, this.#stops[to] + 1, this.#askedSeat, view));
    this.#playback = this.#playbackAt(isNext ? from : this.#stops[to]);
    const pacer = new Pacer(this.#playback, clock);
    this.#pacer = pacer;
    if (isNext) await pacer.play(this.#events.slice(from, this.#stops[to]));
    if (pacer !== this.#pacer || this.#closing.signal.aborted) return;
    this.#isPlaying &&= to < this.#stops.length - 1;
    this.render();
    const remark = this.state.result ? undefined : this.#remark(spokenList);
    this.#narrator.say(remark?.text ?? describeReplay(this.state));
    if (!this.#isPlaying) return;
    await new Promise((waited) => setTimeout(waited, STOP_MS * Math.max(chosenPace(), 0.3)));
    if (this.#isPlaying && pacer === this.#pacer && !this.#closing.signal.aborted) this.#goTo(to + 1);
  }

  /** Pauses, and goes to the first stop at or after an event. @param {number} seq */
  #jumpTo(seq) {
    this.#isPlaying = false;
    this.#goTo(stopAt(this.#stops, seq));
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
      // Whoever gets the link sees the table from where I do, but is not called "you".
      "share-moment": () =>
        shareAddress(momentAddress(this.#table, this.#stops[this.#at] + 1, null, this.#viewpoint || null)),
      describe: () => this.#narrator.say(describeReplay(this.state)),
    };
    onAction(root, actions);
    this.#view.onKey((event) => {
      const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
      const movesChoice = event.key.startsWith("Arrow") && event.target instanceof HTMLInputElement;
      if (!KEYS[event.key] || pressesButton || movesChoice) return;
      event.preventDefault();
      actions[KEYS[event.key]]("");
    });
    this.#view.side.addEventListener("click", ({ target, clientX }) => {
      const chart =
        target instanceof Element && !target.closest("[data-action]") && target.closest("[data-seekable]");
      if (!chart) return;
      const { left, width } = chart.getBoundingClientRect();
      this.#jumpTo(Math.round(((clientX - left) / width) * this.#events.length));
    });
  }

  get #isAtStop() {
    return this.state.seq === this.#stops[this.#at];
  }

  /** What there is to say of the move that the table has stopped at. @returns {import("./types.js").Remark | undefined} */
  #remark(name = printedList) {
    const { state } = this;
    if (!this.#isAtStop) return undefined;
    // A card is about to be laid or thrown, and a count has just been made.
    const seq = this.#events[state.seq - 1].type === "hand_shown" ? state.seq - 1 : state.seq + 1;
    const made = madeByClock(this.#events, seq);
    const byClock = made && clockCaption(made, state, name);
    return this.#guide.remarkAt(state, name, byClock) ?? (byClock ? { text: byClock } : undefined);
  }

  #caption() {
    const { state, moment } = this.#playback;
    if (state.result) return outcomeText(state);
    return moment.called ? promptOf(state, moment) : `${words.scores.deal} ${state.rows.length}`;
  }

  /** @param {number} pace */
  #draw(pace) {
    if (this.#closing.signal.aborted) return;
    const { state, moment } = this.#playback;
    const remark = this.#remark();
    const controls = Object.entries(CONTROLS).map(([action, strokes]) => {
      const pauses = action === "play" && this.#isPlaying;
      return iconButton(action, words.review.controls[pauses ? "pause" : action], pauses ? PAUSE : strokes);
    });
    const slots = {
      tools: [state.tournament && wayToNight(state.tournament)],
      plates: state.seats.map((seat) => plate(state, seat, { name: handleAt(state, seat) })),
      footer: h(
        "div.playback",
        {},
        h("p", {}, remark?.text ?? this.#caption()),
        h("div", {}, controls, button("describe", words.describe, { class: "on-focus" })),
      ),
      sideTitle: this.#guide.title,
      side: [
        ...this.#guide.panels(state, this.#isAtStop),
        this.#players.panel(state),
        scoreTable(state),
        h("p.note", {}, words.review.keys),
      ],
      handling: {
        ...NO_HANDLING,
        allFaceUp: true,
        lifted: remark?.lifted ?? [],
        suggested: remark?.best ?? [],
      },
    };
    this.#view.draw(state, moment, slots, pace);
  }
}
