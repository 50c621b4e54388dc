// Learn from my mistakes: fetches a finished game and its review, and finds the errors that can be tried again.

import { recoverSeat, request } from "../../app/api.js";
import { h, onAction } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { drawPage } from "../../coach/page.js";
import { errorsOf, fetchReview, progressBar } from "../../coach/review.js";
import { noErrorsPage, problemPage, whosePage } from "./pages.js";
import { stateBefore } from "./positions.js";
import { Practice } from "./practice.js";

/** @import {Progress, Review} from "../../coach/review.js" */
/** @import {GameEvent} from "../../model/events.js" */

/** @type {import("../../app/navigation.js").Opener} */
export async function openMistakes(root, table) {
  const asked = ["0", "1"].indexOf(new URLSearchParams(location.search).get("seat") ?? "");
  const closing = new AbortController();
  /** @type {() => import("../../app/dom.js").Child} */
  let page;
  /** @type {Practice | undefined} */
  let practice;

  function render() {
    if (closing.signal.aborted) return;
    if (practice) practice.render();
    else drawPage(root, words.mistakes.title, h("div.stack.puzzle-page", {}, page()));
  }

  /** @param {typeof page} next */
  function show(next) {
    page = next;
    render();
  }

  /** @param {Progress} progress */
  function showProgress(progress) {
    show(() => h("section.panel.puzzle-message", {}, progressBar(progress)));
  }

  async function load() {
    showProgress({ done: 0, total: 0 });
    try {
      const events = await fetchStandardGame(table);
      const [review] = await Promise.all([
        fetchReview(table, closing.signal, showProgress),
        asked < 0 && !saved.seats[table] && recoverSeat(table).catch(() => {}),
      ]);
      // During a deploy an older server may answer, with a review that lacks the options.
      if (!review?.decisions.every(({ options }) => options))
        throw new Error(navigator.onLine ? "unavailable" : "offline");
      if (!closing.signal.aborted) begin(events, review);
    } catch (error) {
      show(() => problemPage(error instanceof Error ? error.message : "", table));
    }
  }

  /** @param {GameEvent[]} events @param {Review} review */
  function begin(events, review) {
    const seat = asked < 0 ? saved.seats[table]?.seat : asked;
    const errors = [0, 1].map((each) => errorsOf(review, each, events));
    const counts = errors.map(({ length }) => length);
    if (seat === undefined) return show(() => whosePage(table, stateBefore(events, 0, Infinity), counts));
    if (!counts[seat]) return show(() => noErrorsPage(table, review, seat));
    practice = new Practice(root, { table, events, review }, errors[seat]);
    render();
  }

  onAction(root, { retry: load });
  load();
  return {
    render,
    close() {
      closing.abort();
      practice?.close();
    },
  };
}

/** It fails with the server's code, or with "variant" or "undealt". @param {string} table */
async function fetchStandardGame(table) {
  /** @type {{events: GameEvent[]}} */
  const { events } = await request(`tables/${table}/record`);
  if (events[0].type === "table_opened" && events[0].rules.variant) throw new Error("variant");
  if (!events.some(({ type }) => type === "dealt")) throw new Error("undealt");
  return events;
}
