// A table's socket. It notices silence, reconnects, and resumes after the last event heard.

/** @import {Frame, GameEvent, Move} from "../model/events.js" */

/** @typedef {"bad_token" | "no_table" | "restored"} Ending "restored": the server's log is not the one heard */
/**
 * @typedef {object} Listener
 * @property {(frame: Frame) => void} heard gets each event once, in order
 * @property {() => void} lost it will try again
 * @property {(ending: Ending) => void} ended it will not
 */
/**
 * @typedef {object} Platform
 * @property {(path: string) => WebSocket} openSocket
 * @property {EventTarget} network fires "online" and "offline"
 * @property {import("../model/pacer.js").Clock} clock
 * @property {() => number} random
 */

const QUIET_MS = 10_000; // before a ping, which has half as long to be answered
const LONGEST_RETRY_MS = 5000;
/** @type {Record<number, Ending>} By close code. */
const ENDINGS = { 4401: "bad_token", 4404: "no_table", 4409: "restored" };

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {GameEvent | null} */
  #lastEvent = null;
  /** @type {Frame | null} kept back until the log is known to be the same one */
  #heldWelcome = null;
  #isWelcomed = false;
  #failures = 0;
  #cancelTimer = () => {};
  #closing = new AbortController();
  /** @type {Listener | undefined} */
  #listener;
  #table;
  #token;
  #platform;

  /** @param {string} table @param {string | undefined} token none for a spectator @param {Platform} platform */
  constructor(table, token, platform) {
    this.#table = table;
    this.#token = token;
    this.#platform = platform;
  }

  /** @param {Listener} listener */
  open(listener) {
    const [{ network }, { signal }] = [this.#platform, this.#closing];
    this.#listener = listener;
    network.addEventListener("online", () => this.#socket || this.#connect(), { signal });
    network.addEventListener("offline", () => this.#ping(), { signal });
    this.#connect();
  }

  /** Before the welcome a message is dropped, since it may be meant for another game. @param {Move} message */
  send(message) {
    if (this.#isWelcomed) this.#write(message);
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  /** It asks for the last event again. If that has changed, the database was restored from a backup. */
  #connect() {
    const [token, after] = [this.#token, (this.#lastEvent?.seq ?? 1) - 1];
    const socket = this.#platform.openSocket(`/ws/${this.#table}/${token ? "play" : `watch?after=${after}`}`);
    this.#socket = socket;
    this.#schedule(() => this.#retry(), QUIET_MS);
    socket.onopen = () => token && this.#write({ type: "hello", token, after });
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => (ENDINGS[code] ? this.#end(ENDINGS[code]) : this.#retry());
  }

  /** @param {Frame} frame */
  #hear(frame) {
    if (frame.type !== "welcome") this.#failures = 0;
    this.#schedule(() => this.#ping(), QUIET_MS);
    if (frame.type === "events") this.#hearEvents(frame.events);
    else if (frame.type !== "welcome") this.#listener?.heard(frame);
    else if (!this.#lastEvent) this.#passOn(frame);
    else if (frame.seq < this.#lastEvent.seq) this.#end("restored");
    else this.#heldWelcome = frame;
  }

  /** @param {GameEvent[]} all */
  #hearEvents(all) {
    const last = this.#lastEvent;
    if (this.#heldWelcome) {
      if (all[0].at !== last?.at || all[0].type !== last.type) return this.#end("restored");
      this.#passOn(this.#heldWelcome);
    }
    const events = all.filter(({ seq }) => seq > (last?.seq ?? 0));
    this.#lastEvent = events.at(-1) ?? last;
    if (events.length) this.#listener?.heard({ type: "events", events });
  }

  /** @param {Frame} welcome */
  #passOn(welcome) {
    [this.#heldWelcome, this.#isWelcomed] = [null, true];
    this.#listener?.heard(welcome);
  }

  /** @param {object} message */
  #write(message) {
    const socket = this.#socket;
    if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  /** A page cannot see the protocol's own pings, and a dead network closes nothing. */
  #ping() {
    if (!this.#socket) return;
    this.#write({ type: "ping" });
    this.#schedule(() => this.#retry(), QUIET_MS / 2);
  }

  #retry() {
    this.#drop();
    // The jitter keeps a restarted server from meeting everyone at once.
    const jitter = 0.5 + this.#platform.random() / 2;
    this.#schedule(() => this.#connect(), Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.#failures++) * jitter);
    this.#listener?.lost();
  }

  /** @param {Ending} ending */
  #end(ending) {
    this.close();
    this.#listener?.ended(ending);
  }

  #drop() {
    this.#cancelTimer();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    [this.#socket, this.#heldWelcome, this.#isWelcomed] = [null, null, false];
  }

  /** @param {() => void} next @param {number} ms */
  #schedule(next, ms) {
    this.#cancelTimer();
    this.#cancelTimer = this.#platform.clock.after(ms, next);
  }
}
