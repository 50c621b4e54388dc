// A table's socket, which mends itself: it notices silence, reconnects, and resumes after the last event.

/** @import {Frame, Move} from "../model/events.js" */

const QUIET_MS = 10_000; // before a ping, and again before giving up on its answer
const LONGEST_RETRY_MS = 5000;
const FINAL_CODES = [4401, 4404, 4409];

/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} heard
 * @property {() => void} lost it will try again
 * @property {(code: number) => void} refused it will not
 */

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #after = 0;
  #failures = 0;
  #timer = 0;
  #ended = new AbortController();
  #table;
  #token;
  #listener;

  /** @param {string} table @param {string | undefined} token none for a spectator @param {Listener} listener */
  constructor(table, token, listener) {
    this.#table = table;
    this.#token = token;
    this.#listener = listener;
    addEventListener("online", () => this.#socket || this.#open(), this.#ended);
    addEventListener("offline", () => this.#ping(), this.#ended);
    this.#open();
  }

  /** A message that cannot go now is dropped: the session sends it again after the next welcome. @param {Move} message */
  send(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  close() {
    this.#ended.abort();
    this.#drop();
  }

  #open() {
    const path = this.#token ? "play" : `watch?after=${this.#after}`;
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/ws/${this.#table}/${path}`);
    this.#socket = socket;
    this.#schedule(() => this.#retry(), QUIET_MS);
    socket.onopen = () => {
      if (this.#token) socket.send(JSON.stringify({ type: "hello", token: this.#token, after: this.#after }));
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (!FINAL_CODES.includes(code)) return this.#retry();
      this.close();
      this.#listener.refused(code);
    };
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type === "events") this.#after = Math.max(this.#after, frame.events.at(-1)?.seq ?? 0);
    if (frame.type !== "welcome") this.#failures = 0;
    this.#schedule(() => this.#ping(), QUIET_MS);
    this.#listener.heard(frame);
  }

  /** A page cannot see the protocol's own pings, and a dead network closes nothing. */
  #ping() {
    if (!this.#socket) return;
    this.send({ type: "ping" });
    this.#schedule(() => this.#retry(), QUIET_MS / 2);
  }

  #retry() {
    this.#drop();
    // The jitter keeps a restarted server from meeting everyone at once.
    const wait = Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.#failures++) * (0.5 + Math.random() / 2);
    this.#schedule(() => this.#open(), wait);
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {() => void} next @param {number} ms */
  #schedule(next, ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(next, ms);
  }
}
