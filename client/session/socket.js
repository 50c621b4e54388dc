// A websocket that stays open: it notices silence, and reconnects.

/** @typedef {import("./socket-types.js").Platform} Platform */
/** @typedef {import("./socket-types.js").Owner} Owner */

const QUIET_MS = 10_000; // before a ping, which has half as long to be answered
const LONGEST_RETRY_MS = 5000;

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #hasOpened = false;
  #failuresWithServerUp = 0; // in a row, before any socket has opened
  #cancelTimer = () => {};
  #closing = new AbortController();
  #platform;
  #owner;

  /** @param {Platform} platform @param {Owner} owner */
  constructor(platform, owner) {
    const [{ network }, { signal }] = [platform, this.#closing];
    this.#platform = platform;
    this.#owner = owner;
    network.addEventListener("online", () => this.#socket || this.#connect(), { signal });
    network.addEventListener("offline", () => this.#ping(), { signal });
    this.#connect();
  }

  /** It is dropped unless the socket is open. @param {object} message */
  send(message) {
    const socket = this.#socket;
    if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(message));
  }

  close() {
    this.#closing.abort();
    this.#drop();
  }

  #connect() {
    const { path, hello } = this.#owner.address();
    const socket = this.#platform.openSocket(path);
    this.#socket = socket;
    this.#schedule(() => this.#retry(), QUIET_MS);
    socket.onopen = () => {
      this.#hasOpened = true;
      if (hello) this.send(hello);
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }) => this.#retry(code);
  }

  /** @param {{type: string}} frame */
  #hear(frame) {
    if (frame.type !== "welcome") this.#failures = 0;
    this.#schedule(() => this.#ping(), QUIET_MS);
    this.#owner.heard(frame);
  }

  /** A page cannot see the protocol's own pings, and a dead network closes nothing. */
  #ping() {
    if (!this.#socket) return;
    this.send({ type: "ping" });
    this.#schedule(() => this.#retry(), QUIET_MS / 2);
  }

  /** @param {number} [code] */
  async #retry(code) {
    this.#drop();
    // The jitter keeps a restarted server from meeting everyone at once.
    const jitter = 0.5 + this.#platform.random() / 2;
    this.#schedule(() => this.#connect(), Math.min(LONGEST_RETRY_MS, 400 * 2 ** this.#failures++) * jitter);
    this.#owner.lost(!this.#hasOpened && this.#failuresWithServerUp > 1, code);
    // A page is not told why a handshake failed. If plain requests work, something is stopping websockets.
    if (this.#hasOpened) return;
    this.#failuresWithServerUp = (await this.#platform.isServerUp()) ? this.#failuresWithServerUp + 1 : 0;
  }

  #drop() {
    this.#cancelTimer();
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  /** @param {() => void} next @param {number} ms */
  #schedule(next, ms) {
    this.#cancelTimer();
    this.#cancelTimer = this.#platform.clock.after(ms, next);
  }
}
