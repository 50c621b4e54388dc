// Keeps the browser's push subscription, and the server's copy of it, as the player wants them.

/**
 * @typedef {object} Held What the server was last told.
 * @property {string} endpoint
 * @property {string} player
 * @property {string} language
 * @property {string} serverKey
 */
/** @typedef {{isOn?: boolean, held?: Held, declined?: import("./offer.js").Occasion[]}} Notes */
/**
 * @typedef {object} Platform
 * @property {() => Notes} read every tab has the same notes
 * @property {(changes: Notes) => void} write
 * @property {() => {player: string, language: string}} listener who is to be told, and how
 * @property {(path: string, body?: object) => Promise<any>} request
 * @property {ServiceWorkerContainer} workers
 * @property {Pick<typeof Notification, "permission" | "requestPermission">} permissions
 * @property {(work: () => Promise<void>) => Promise<unknown>} inTurn one at a time, across tabs
 * @property {import("../model/pacer.js").Clock} clock
 * @property {() => void} changed
 */

const WORKER = "/service-worker.js";
const CHECK_IN_MS = 3_600_000;
const RETRY_MS = 60_000;
const SUBSCRIBE_WITHIN_MS = 30_000; // A browser that cannot reach its push service may never answer.
const UNKNOWN_SERVICE = "push_service_unknown";

export class Subscription {
  /** Why the last try left them not working: a key of `words.push.problems` or `words.errors`. */
  problem = "";
  /** @type {symbol | null} the press that is turning them on */
  #press = null;
  #checkInAt = 0;
  #platform;

  /** @param {Platform} platform */
  constructor(platform) {
    this.#platform = platform;
  }

  get isOn() {
    return Boolean(this.#platform.read().isOn) && this.#platform.permissions.permission === "granted";
  }

  get isTurningOn() {
    return this.#press !== null;
  }

  /** It must be called within the press itself, or Safari will not ask the player. */
  async turnOn() {
    const { permissions, inTurn, write, changed } = this.#platform;
    const [press, asking] = [Symbol(), permissions.requestPermission()];
    [this.#press, this.problem] = [press, ""];
    changed();
    const permission = await asking;
    await inTurn(async () => {
      if (this.#press !== press) return;
      const problem = permission === "granted" ? await this.#problemWith(this.#keepOn()) : "unanswered";
      if (this.#press === press) {
        [this.#press, this.problem] = [null, problem];
        write(problem ? { isOn: false } : { isOn: true, declined: [] });
      }
      if (!this.#platform.read().isOn) await this.#problemWith(this.#keepOff());
    });
  }

  /** The browser's part waits for no server and no other tab. The server is told when it can be. */
  async turnOff() {
    [this.#press, this.problem] = [null, ""];
    this.#platform.write({ isOn: false });
    await this.#removeWorker();
    await this.checkIn();
  }

  checkIn() {
    return this.#platform.inTurn(() => this.#settle());
  }

  async checkInIfDue() {
    if (this.#platform.clock.now() >= this.#checkInAt) await this.checkIn();
  }

  /** For a change of key or language. Every tab hears of it, and the first tells the server. */
  followListener() {
    return this.#platform.inTurn(async () => {
      const [{ held }, { player, language }] = [this.#platform.read(), this.#platform.listener()];
      if (held?.player !== player || held.language !== language) await this.#settle();
    });
  }

  async #settle() {
    if (!this.#platform.read().isOn) await this.#problemWith(this.#keepOff());
    else if (this.isOn) this.problem = await this.#problemWith(this.#keepOn());
    this.#platform.changed();
  }

  /** @param {Promise<void>} work @returns {Promise<string>} the empty text if there is none */
  async #problemWith(work) {
    const { clock } = this.#platform;
    this.#checkInAt = clock.now() + CHECK_IN_MS;
    try {
      await work;
      return "";
    } catch (error) {
      this.#checkInAt = clock.now() + RETRY_MS;
      // The server's refusals are plain errors. Any other kind is the browser's.
      return error instanceof Error && error.name === "Error" ? error.message : "browser";
    }
  }

  async #keepOn() {
    const { workers, read, listener } = this.#platform;
    const registration = await workers.getRegistration();
    const [current, { held }] = [await registration?.pushManager.getSubscription(), read()];
    const isIntact = current && current.endpoint === held?.endpoint && held.player === listener().player;
    if (!isIntact || !(await this.#renew(current, held))) await this.#subscribeAfresh();
  }

  /** @param {PushSubscription} subscription @param {Held} held @returns {Promise<boolean>} whether it stands */
  async #renew(subscription, held) {
    try {
      const { key } = await this.#platform.request("push/key");
      return key === held.serverKey && (await this.#send(subscription, key, { is_renewal: true }));
    } catch (error) {
      if (error instanceof Error && error.message === UNKNOWN_SERVICE) throw error;
      this.#checkInAt = this.#platform.clock.now() + RETRY_MS;
      return true; // A server that is away has not dropped it.
    }
  }

  async #subscribeAfresh() {
    const { request, workers, clock } = this.#platform;
    const { key } = await request("push/key");
    await this.#withdraw();
    const registration = await workers.register(WORKER);
    const subscription = await new Promise((subscribed, failed) => {
      const cancel = clock.after(SUBSCRIBE_WITHIN_MS, () => failed(new DOMException("", "TimeoutError")));
      replaceSubscription(registration, key).then(subscribed, failed).finally(cancel);
    });
    await this.#send(subscription, key);
  }

  /** @param {PushSubscription} subscription @param {string} serverKey @returns {Promise<boolean>} if it is held */
  async #send(subscription, serverKey, options = {}) {
    const { request, listener, write } = this.#platform;
    const who = listener();
    const { subscribed } = await request("my/push", {
      ...who,
      subscription: subscription.toJSON(),
      ...options,
    });
    write({ held: subscribed ? { ...who, endpoint: subscription.endpoint, serverKey } : undefined });
    return subscribed;
  }

  async #keepOff() {
    await this.#removeWorker();
    await this.#withdraw();
  }

  /** With no worker, nothing can be shown. To unsubscribe may need the network, so it is not waited for. */
  async #removeWorker() {
    const registration = await this.#platform.workers.getRegistration();
    const subscription = await registration?.pushManager.getSubscription().catch(() => null);
    subscription?.unsubscribe().catch(() => {});
    await registration?.unregister();
  }

  async #withdraw() {
    const { request, read, write } = this.#platform;
    const { held } = read();
    if (!held) return;
    await request("my/push/off", { player: held.player, endpoint: held.endpoint });
    write({ held: undefined });
  }
}

/** A browser would give back the subscription that it has, even a dead one.
 * @param {ServiceWorkerRegistration} registration @param {string} key */
async function replaceSubscription(registration, key) {
  // Not `serviceWorker.ready`, which goes on naming a worker that has been removed.
  while (!registration.active) {
    const starting = registration.installing ?? registration.waiting;
    await new Promise((changed) => starting?.addEventListener("statechange", changed, { once: true }));
  }
  const { pushManager } = registration;
  await (await pushManager.getSubscription())?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
}
