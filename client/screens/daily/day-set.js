// One day's five positions and my answers, kept in step with the server. It knows nothing of the page.

/** @import {Day} from "./types.js" */

/**
 * @typedef {object} Setting
 * @property {(path: string, body: object) => Promise<Day>} ask the server, as this player
 * @property {() => string} localDay
 * @property {() => void} changed
 */

export class DaySet {
  /** @type {Day | null} */
  day = null;
  /** The server's code, if the day could not be had. */
  problem = "";
  /** @type {{number: number, cards: string[]} | null} */
  sending = null;
  /** What became of my last answer, if it was not taken: the server's code, or "answered".
   * @type {{number: number, reason: string} | null} */
  refusal = null;
  #requests = 0;
  #askedOn = "";
  #wasToday = false;
  #wanted;
  #setting;

  /** @param {string | undefined} wanted a day, or else today @param {Setting} setting */
  constructor(wanted, setting) {
    this.#wanted = wanted;
    this.#setting = setting;
  }

  /** The server's today, unless midnight has passed here since it answered. */
  get today() {
    const local = this.#setting.localDay();
    return this.day && local === this.#askedOn ? this.day.today : local;
  }

  /** Whether it was opened as today's five, and another day has come since. */
  get isOvertaken() {
    return Boolean(this.day && this.#wasToday && this.day.day < this.today);
  }

  /** Fetches the day, or brings it up to date. The set in hand stays in hand after midnight. */
  async load() {
    if (this.sending) return;
    const request = ++this.#requests;
    this.problem = "";
    this.#setting.changed();
    const answer = await this.#ask("daily", {});
    if (request !== this.#requests) return;
    if (typeof answer !== "string") this.#take(answer);
    else if (!this.day) this.problem = answer;
    this.#setting.changed();
  }

  /** @param {number} number @param {string[]} cards */
  async answer(number, cards) {
    if (this.sending || !this.day || this.day.attempts[number]) return;
    this.#requests++; // A day that is on its way would lack this answer.
    [this.sending, this.refusal] = [{ number, cards }, null];
    this.#setting.changed();
    const answer = await this.#ask("daily/attempts", { number, cards });
    this.sending = null;
    if (typeof answer === "string") this.refusal = { number, reason: answer };
    else {
      this.#take(answer);
      const isTaken = answer.day.attempts[number]?.cards.every((card) => cards.includes(card));
      if (!isTaken) this.refusal = { number, reason: "answered" };
    }
    this.#setting.changed();
  }

  /** @param {string} path @param {object} body @returns {Promise<{day: Day, askedOn: string} | string>} or why not */
  async #ask(path, body) {
    const today = this.#setting.localDay();
    try {
      const day = await this.#setting.ask(path, { today, day: this.day?.day ?? this.#wanted, ...body });
      return { day, askedOn: today };
    } catch (error) {
      return error instanceof Error ? error.message : "unavailable";
    }
  }

  /** @param {{day: Day, askedOn: string}} answer */
  #take({ day, askedOn }) {
    this.#wasToday ||= day.day === day.today;
    [this.day, this.#askedOn] = [day, askedOn];
    // An answer that seemed to be lost may have arrived after all.
    if (this.refusal?.reason !== "answered" && day.attempts[this.refusal?.number ?? -1]) this.refusal = null;
  }
}

/** The first position after this one that has no answer, going round. Past the last if all have one.
 * @param {Day} day @param {number} after */
export function nextOpen({ attempts }, after) {
  const open = [...attempts.keys()].filter((number) => !attempts[number]);
  return open.find((number) => number > after) ?? open[0] ?? attempts.length;
}

/** The latest date whose five I have answered, or the empty text. @param {Day} day */
export function lastFinished(day) {
  const finished = Object.keys(day.days).filter((date) => isFinished(day, date));
  return finished.sort().at(-1) ?? "";
}

/** Whether I have answered all five of a date. @param {Day} day @param {string} date */
export function isFinished({ days }, date) {
  return days[date]?.every((mark) => mark !== null) ?? false;
}
