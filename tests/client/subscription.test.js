import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { Subscription } from "../../client/push/subscription.js";
import { FakeClock } from "./support.js";

const HOUR = 3_600_000;

/** One browser and its server. `openTab` gives a page's `Subscription`. */
function world() {
  const it = {
    clock: new FakeClock(),
    notes: {},
    listener: { player: "ann", language: "en" },
    permission: "default",
    answer: "granted",
    serverKey: "key 1",
    held: new Map(), // by the server
    requests: [],
    refusals: {},
    isOffline: false,
    registration: undefined,
    subscription: null,
    made: 0,
  };

  async function request(path, body) {
    it.requests.push(path);
    if (it.isOffline || it.refusals[path]) throw new Error(it.refusals[path] ?? "offline");
    if (path === "push/key") return { key: it.serverKey };
    if (path === "my/push/off") {
      if (it.held.get(body.endpoint)?.player === body.player) it.held.delete(body.endpoint);
      return {};
    }
    const { player, language, subscription, is_renewal } = body;
    if (is_renewal && !it.held.has(subscription.endpoint)) return { subscribed: false };
    it.held.set(subscription.endpoint, { player, language, key: subscription.key });
    return { subscribed: true };
  }

  it.pushManager = {
    getSubscription: async () => it.subscription,
    async subscribe({ applicationServerKey: key }) {
      assert.ok(it.registration.active);
      const endpoint = `address ${++it.made}`;
      it.subscription ??= {
        endpoint,
        toJSON: () => ({ endpoint, key }),
        // Offline, it never answers.
        unsubscribe: () =>
          new Promise((done) => it.isOffline || done(Object.assign(it, { subscription: null }))),
      };
      return it.subscription;
    },
  };
  const workers = {
    getRegistration: async () => it.registration,
    async register() {
      it.registration ??= {
        pushManager: it.pushManager,
        installing: {
          addEventListener: (_, changed) => changed(Object.assign(it.registration, { active: {} })),
        },
        unregister: async () => Object.assign(it, { registration: undefined, subscription: null }),
      };
      return it.registration;
    },
  };
  const permissions = {
    get permission() {
      return it.permission;
    },
    async requestPermission() {
      it.isAsked = true;
      it.permission = await it.answer;
      return it.permission;
    },
  };
  let queue = Promise.resolve();
  it.openTab = () =>
    new Subscription({
      read: () => it.notes,
      write: (changes) => Object.assign(it.notes, changes),
      listener: () => ({ ...it.listener }),
      request,
      workers,
      permissions,
      inTurn: (work) => {
        queue = queue.then(work);
        return queue;
      },
      clock: it.clock,
      changed() {},
    });
  return it;
}

async function turnedOn() {
  const it = world();
  const tab = it.openTab();
  await tab.turnOn();
  it.requests.length = 0;
  return [it, tab];
}

const heldAs = (number, changes) => [
  [`address ${number}`, { player: "ann", language: "en", key: "key 1", ...changes }],
];

test("nothing is asked, registered or sent before a press, and the press itself asks", async () => {
  const it = world();
  const tab = it.openTab();
  await tab.checkIn();
  assert.deepEqual([it.isAsked, it.registration, it.requests], [undefined, undefined, []]);
  const turning = tab.turnOn();
  assert.deepEqual([it.isAsked, tab.isTurningOn, tab.isOn], [true, true, false]);
  await turning;
  assert.deepEqual([[...it.held], tab.isTurningOn, tab.isOn], [heldAs(1), false, true]);
});

for (const [problem, breakIt] of Object.entries({
  unanswered: (it) => Object.assign(it, { answer: "default" }),
  offline: (it) => Object.assign(it, { isOffline: true }),
  push_service_unknown: (it) => Object.assign(it.refusals, { "my/push": "push_service_unknown" }),
  browser: (it) =>
    Object.assign(it.pushManager, { subscribe: () => Promise.reject(new DOMException("", "AbortError")) }),
})) {
  test(`a press that fails leaves them off, with no worker, and says why: ${problem}`, async () => {
    const it = world();
    const tab = it.openTab();
    breakIt(it);
    await tab.turnOn();
    assert.deepEqual([tab.problem, tab.isOn, it.registration, it.held.size], [problem, false, undefined, 0]);
  });
}

test("a browser that never answers is given up", async () => {
  const it = world();
  it.pushManager.subscribe = () => new Promise(() => {});
  const tab = it.openTab();
  const turning = tab.turnOn();
  await it.clock.advance(30_000);
  await turning;
  assert.deepEqual([tab.problem, tab.isTurningOn], ["browser", false]);
});

test("a second press wins, while the browser asks or while it subscribes", async () => {
  for (const pause of [() => {}, settle]) {
    const it = world();
    const [tab, { subscribe }] = [it.openTab(), it.pushManager];
    const pending = [];
    it.pushManager.subscribe = (options) => {
      const made = subscribe(options);
      return new Promise((done) => pending.push(() => done(made)));
    };
    const on = tab.turnOn();
    const paused = pause();
    if (paused) await paused;
    const off = tab.turnOff();
    await settle();
    assert.equal(pending.length, paused ? 1 : 0);
    pending.pop()?.();
    await Promise.all([on, off]);
    assert.deepEqual([tab.isOn, tab.problem, it.registration, it.held.size], [false, "", undefined, 0]);
  }
});

test("an open page checks in hourly, or a minute after a failure, and keeps its subscription", async () => {
  const [it, tab] = await turnedOn();
  async function requestsAfter(ms) {
    await it.clock.advance(ms);
    await tab.checkInIfDue();
    return it.requests.splice(0).length;
  }
  assert.deepEqual([await requestsAfter(HOUR - 1), await requestsAfter(1)], [0, 2]);
  it.isOffline = true;
  assert.deepEqual([await requestsAfter(HOUR), tab.isOn, tab.problem], [1, true, ""]);
  it.isOffline = false;
  assert.deepEqual([await requestsAfter(59_000), await requestsAfter(1000)], [0, 2]);
  assert.deepEqual([...it.held], heldAs(1));
});

for (const [change, make, result] of [
  ["the server dropped it, as after a 410", (it) => it.held.clear(), {}],
  ["the browser lost it", (it) => Object.assign(it, { subscription: null }), {}],
  ["the worker was removed", (it) => it.registration.unregister(), {}],
  ["the server has a new key", (it) => Object.assign(it, { serverKey: "key 2" }), { key: "key 2" }],
  ["the player has a new key", (it) => Object.assign(it.listener, { player: "bob" }), { player: "bob" }],
]) {
  test(`a new subscription takes the place of the old, once for two tabs, if ${change}`, async () => {
    const [it, tab] = await turnedOn();
    make(it);
    await Promise.all([tab.checkIn(), it.openTab().checkIn()]);
    assert.deepEqual([[...it.held], tab.isOn, tab.problem], [heldAs(2, result), true, ""]);
  });
}

test("one tab tells the server of a new language", async () => {
  const [it, tab] = await turnedOn();
  it.listener.language = "ro";
  await Promise.all([tab.followListener(), it.openTab().followListener()]);
  assert.deepEqual([[...it.held], it.requests], [heldAs(1, { language: "ro" }), ["push/key", "my/push"]]);
});

test("a lost subscription that cannot be replaced is a problem until it can", async () => {
  const [it, tab] = await turnedOn();
  Object.assign(it, { subscription: null, isOffline: true });
  await tab.checkIn();
  assert.equal(tab.problem, "offline");
  it.isOffline = false;
  await tab.checkIn();
  assert.deepEqual([[...it.held], tab.problem], [heldAs(2), ""]);
});

test("they are off while the permission is taken away, and come back with it", async () => {
  const [it, tab] = await turnedOn();
  Object.assign(it, { permission: "denied", subscription: null });
  await tab.checkIn();
  assert.deepEqual([tab.isOn, it.requests], [false, []]);
  it.permission = "granted";
  await tab.checkIn();
  assert.deepEqual([tab.isOn, [...it.held]], [true, heldAs(2)]);
});

test("turned off while offline, the worker goes at once, and the next visit tells the server", async () => {
  const [it, tab] = await turnedOn();
  it.isOffline = true;
  await tab.turnOff();
  assert.deepEqual([tab.isOn, tab.problem, it.registration, it.held.size], [false, "", undefined, 1]);
  it.isOffline = false;
  await it.openTab().checkIn();
  assert.deepEqual([it.held.size, it.notes.held, it.registration], [0, undefined, undefined]);
});
