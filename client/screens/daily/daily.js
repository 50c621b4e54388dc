// The daily five: a day's positions one by one, and then its summary and the calendar.

import { request } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { askToLast } from "../../app/keys.js";
import { navigate } from "../../app/navigation.js";
import { save, saved } from "../../app/storage.js";
import { iconButton } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { drawPage, drawPageUnder } from "../../coach/page.js";
import { PuzzleView } from "../../coach/puzzle.js";
import { keepPlace, placeIn, startAtHeading } from "../../coach/puzzle-place.js";
import { calendar } from "./calendar.js";
import { dayInWords, isDay, localDay, msToMidnight, pageOf } from "./dates.js";
import { DaySet, lastFinished, nextOpen } from "./day-set.js";
import { copyLine, shareLine, steps, summary } from "./summary.js";
import { verdictOn } from "./verdict.js";

/** @import {Day} from "./types.js" */

const SUMMARY = 5; // It comes after the last position.
const MINUTE_MS = 60_000;
const CALENDAR = "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4";

await loadStyles("daily");

/** @type {import("../../app/navigation.js").Opener} */
export async function openDaily(root) {
  return new Daily(root, new URLSearchParams(location.search).get("day") ?? undefined);
}

/** It follows the server, since the key may have been changed, or used on another device. @param {Day} day */
function tellHomePage(day) {
  const daily = lastFinished(day);
  if (saved.daily !== daily) save({ daily });
}

class Daily {
  #closing = new AbortController();
  /** @type {number | undefined} */
  #at;
  /** @type {number | undefined} of the calendar */
  #page;
  #timer = 0;
  #root;
  #wanted;
  #set;
  #view;

  /** @param {HTMLElement} root @param {string | undefined} wanted the day in the address */
  constructor(root, wanted) {
    this.#root = root;
    this.#wanted = wanted;
    this.#set = new DaySet(wanted, {
      ask: (path, body) => request(path, { player: saved.player, ...body }),
      localDay: () => localDay(new Date()),
      changed: () => this.#changed(),
    });
    this.#view = new PuzzleView(root, (cards) => this.#answer(cards));
    this.#listen();
    this.#load();
    this.#tick();
  }

  render() {
    if (this.#closing.signal.aborted) return;
    const { day } = this.#set;
    if (day && this.#at !== undefined && this.#at < SUMMARY) return this.#drawPosition(day, this.#at);
    this.#view.hide();
    if (day) this.#drawSummary(day);
    else drawPage(this.#root, words.daily.title, h("div.stack.puzzle-page", {}, this.#waiting()));
  }

  close() {
    this.#closing.abort();
    this.#view.close();
    clearTimeout(this.#timer);
  }

  #listen() {
    const withDay = (/** @type {(day: Day) => unknown} */ act) => () => this.#set.day && act(this.#set.day);
    const turnPage = (/** @type {number} */ by) => () => {
      this.#page = (this.#page ?? 0) + by;
      this.render();
      // The button that was pressed may now be disabled.
      const left = this.#root.querySelectorAll(".weeks :enabled");
      if (left.length === 1 && left[0] instanceof HTMLElement) left[0].focus();
    };
    onAction(this.#root, {
      retry: () => this.#load(),
      open: (number) => this.#goTo(Number(number)),
      continue: withDay((day) => this.#goTo(nextOpen(day, this.#at ?? 0))),
      summary: () => this.#goTo(SUMMARY),
      "copy-line": withDay(copyLine),
      "share-line": withDay(shareLine),
      earlier: turnPage(1),
      later: turnPage(-1),
    });
    const { signal } = this.#closing;
    addEventListener("online", () => this.#load(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#comeBack(), { signal });
  }

  #load() {
    if (this.#wanted === undefined || isDay(this.#wanted)) this.#set.load();
    else this.render();
  }

  /** Another tab may have answered meanwhile. A set that midnight overtook unbegun gives way to the new one. */
  #comeBack() {
    const { isOvertaken, day, sending } = this.#set;
    if (isOvertaken && !sending && !day?.attempts.some(Boolean)) navigate("/daily", { replace: true });
    else this.#load();
  }

  /** On each minute, for the time that is left, and so at midnight too. */
  #tick() {
    const today = localDay(new Date());
    const wait = msToMidnight(new Date()) % MINUTE_MS || MINUTE_MS;
    this.#timer = setTimeout(() => {
      if (localDay(new Date()) === today) this.render();
      else this.#load();
      this.#tick();
    }, wait);
  }

  #changed() {
    const { day } = this.#set;
    if (this.#closing.signal.aborted) return;
    if (day) {
      this.#at ??= /** @type {number | undefined} */ (placeIn(day.day)) ?? nextOpen(day, -1);
      this.#page ??= pageOf(day.today, day.day);
      tellHomePage(day);
      if (day.attempts.every(Boolean)) askToLast();
    }
    this.render();
  }

  /** @param {string[]} cards */
  async #answer(cards) {
    const [at, { day }] = [this.#at ?? 0, this.#set];
    if (day) keepPlace(day.day, at);
    await this.#set.answer(at, cards);
    if (at === this.#at && !this.#closing.signal.aborted) this.#view.moveFocus();
  }

  /** @param {number} at */
  #goTo(at) {
    this.#at = at;
    if (this.#set.day) keepPlace(this.#set.day.day, at);
    this.render();
    if (at === SUMMARY) startAtHeading(this.#root);
    else this.#view.moveFocus();
  }

  /** Until there is a day to show. */
  #waiting() {
    const { daily, errors } = words;
    const { problem, today } = this.#set;
    const panel = (/** @type {string} */ text, /** @type {HTMLElement} */ below) =>
      h("section.panel.puzzle-message", {}, h("p", { role: "status" }, text), below);
    const toToday = h("a.button.primary", { href: "/daily" }, daily.toToday);
    const wanted = this.#wanted ?? today;
    if (!isDay(wanted)) return panel(daily.noSuchDay, toToday);
    if (problem === "not_found")
      return panel((wanted > today ? daily.notYet : daily.tooOld)(dayInWords(wanted)), toToday);
    if (problem)
      return panel(errors[problem] ?? errors.unavailable, button("retry", words.retry, { class: "primary" }));
    return panel(daily.dealing, h("progress", { "aria-label": daily.dealing }));
  }

  /** @param {Day} day @param {number} at */
  #drawPosition(day, at) {
    const { daily, puzzle } = words;
    const { sending, today } = this.#set;
    const [position, attempt] = [day.positions[at], day.attempts[at]];
    const label = nextOpen(day, at) === SUMMARY ? puzzle.finish : puzzle.next;
    const isPractice = day.day < today && !day.attempts.some(Boolean);
    this.#view.show({
      key: `${at}`,
      position,
      title: daily.title,
      subtitle: dayInWords(day.day, { dateStyle: "medium" }),
      steps: steps(day, at),
      tools: iconButton("summary", daily.overview, CALENDAR),
      note: isPractice ? daily.notForStreak : daily.oneTry,
      notice: this.#notice(day, at),
      chosen: sending ? (sending.number === at ? sending.cards : []) : undefined,
      ...(attempt && {
        ...verdictOn(position, attempt),
        actions: button("continue", label, { class: "primary" }),
      }),
    });
  }

  /** @param {Day} day @param {number} at */
  #notice(day, at) {
    const { daily, errors } = words;
    const { refusal, isOvertaken } = this.#set;
    if (refusal?.number === at) {
      if (refusal.reason === "answered") return daily.firstStands;
      if (refusal.reason === "not_found") return [daily.gone, " ", h("a", { href: "/daily" }, daily.toToday)];
      return errors[refusal.reason] ?? errors.unavailable;
    }
    const isUnbegun = !day.attempts.some(Boolean);
    return isOvertaken && isUnbegun && [daily.newDay, " ", h("a", { href: "/daily" }, daily.toToday)];
  }

  /** @param {Day} day */
  #drawSummary(day) {
    const { title } = words.daily;
    const { today } = this.#set;
    const date = dayInWords(day.day, { dateStyle: "full" });
    drawPageUnder(
      this.#root,
      title,
      h("h1.daily-title", { tabindex: -1 }, title, " ", h("small", {}, date)),
      h("div.columns", {}, h("div.stack", {}, summary(day, today)), calendar(day, today, this.#page ?? 0)),
    );
  }
}
