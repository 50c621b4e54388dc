// What a game's review holds, and how to get it.

import { request, showError } from "../app/api.js";
import { h } from "../app/dom.js";
import { words } from "../app/words.js";
import { madeByClock } from "../model/time-outs.js";
import { gradeOf } from "./grades.js";

/** @import {Option} from "../model/events.js" */

/** @typedef {{seq: number, seat: number, loss: number, points_lost: number}} Judged */
/** @typedef {Judged & {chosen: string[], best: string[], values: Record<"chosen" | "best", Option>, options?: Option[]}} Decision */
/** @typedef {Judged & {counted: number, missed: number, chance: number}} Miscount */
/** @typedef {Decision | Miscount} Move */
/** @typedef {Record<string, number>} Account parts that add up to its `result` */
/** @typedef {Record<"chance" | "points", Account[]>} Accounts by seat */
/**
 * @typedef {object} Review
 * @property {Decision[]} decisions
 * @property {Miscount[]} miscounts
 * @property {{seq: number, accounts: Accounts}[]} deals
 * @property {{seq: number, chance: number}[]} line seat 0's
 * @property {Accounts} accounts
 */

/** @typedef {{done: number, total: number}} Progress */

/**
 * @param {string} table @param {AbortSignal} signal @param {(progress: Progress) => void} onProgress
 * @returns {Promise<Review | null>} null if it was given up, or failed, which the player has then been told
 */
export async function fetchReview(table, signal, onProgress) {
  while (!signal.aborted) {
    const answer = await request(`tables/${table}/review?progress`).catch(showError);
    // During a deploy an older server may answer, with a review that lacks the accounts.
    if (answer?.accounts) return answer;
    if (!answer || !("done" in answer)) break;
    onProgress(answer);
  }
  return null;
}

/** @param {Progress} progress */
export function progressBar({ done, total }) {
  return h(
    "label.field",
    {},
    words.grading.working,
    h("progress", { value: total > 0 && done, max: total || 1 }),
  );
}

/** The errors that a seat could try again, in the order that they were made. The clock's are not its own.
 * @param {Review} review @param {number} seat @param {import("../model/events.js").GameEvent[]} [events] */
export function errorsOf({ decisions }, seat, events = []) {
  return decisions.filter((each) => each.seat === seat && gradeOf(each) && !madeByClock(events, each.seq));
}
