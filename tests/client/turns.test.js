// The number of games that await me, on a stand-in browser and server.

import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { setImmediate as settle } from "node:timers/promises";
import { standInBrowser } from "./browser.js";

const NOW = 1_767_225_600_000;
const events = new EventTarget();
const server = { tables: [], asked: [], isUp: true };
const page = { badge: "from a notification", ms: 0 };
standInBrowser({
  navigator: { languages: ["en"], setAppBadge: async (badge) => Object.assign(page, { badge }) },
  location: { href: "http://localhost/", pathname: "/" },
  history: { replaceState() {}, pushState: (_, __, pathname) => Object.assign(location, { pathname }) },
  document: new EventTarget(),
  performance: { now: () => page.ms },
  addEventListener: events.addEventListener.bind(events),
  dispatchEvent: events.dispatchEvent.bind(events),
  async fetch(_, { body }) {
    const { tables, asked, isUp } = server;
    asked.push(JSON.parse(body));
    return { ok: isUp, json: async () => ({ tables, now: NOW }) };
  },
});
mock.timers.enable({ apis: ["setInterval"] });

server.isUp = false;
const { myTurns, noteTable, secondsUntil, theirTurns } = await import("../../client/app/turns.js");
const { navigate } = await import("../../client/app/navigation.js");
const { save } = await import("../../client/app/storage.js");
await settle();
const badgeBeforeAnyAnswer = page.badge;

const game = (table, awaited, due, other = "human") => ({
  table,
  players: ["human", other],
  rules: {},
  seat: 0,
  awaited,
  due,
});
const idsOf = (listings) => listings.map(({ table }) => table);
const shown = () => [document.title, page.badge];

async function open(path, tables = server.tables) {
  server.tables = tables;
  navigate(path);
  await settle();
}

async function requestsIn(minutes) {
  server.asked = [];
  for (let second = 0; second < 60 * minutes; second++) {
    mock.timers.tick(1000);
    await settle();
  }
  return server.asked.length;
}

beforeEach(() => {
  server.isUp = true;
  save({ seats: {} });
});

test("a badge is left alone until the server has answered", () => {
  assert.equal(badgeBeforeAnyAnswer, "from a notification");
});

test("my turns come soonest first, and neither the computer nor an invitation counts", async () => {
  await open("/", [
    game("no clock", [0], null),
    game("later", [0, 1], NOW + 9000),
    game("theirs", [1], NOW),
    game("computer", [0], null, "classic"),
    game("invitation", [], null),
    game("sooner", [0], NOW + 5000),
  ]);
  assert.deepEqual([idsOf(myTurns()), idsOf(theirTurns())], [["sooner", "later", "no clock"], ["theirs"]]);
  assert.deepEqual(shown(), ["(3) Fifteen Two", 3]);
});

test("a variant's clock makes a turn against the computer count", async () => {
  await open("/", [
    { ...game("on a clock", [0], NOW + 5000, "easy"), rules: { variant: "five_card", clock: 86_400 } },
    { ...game("no clock", [0], null, "easy"), rules: { variant: "five_card" } },
  ]);
  assert.deepEqual(idsOf(myTurns()), ["on a clock"]);
});

test("the time left follows the server's clock, and stops at none", async () => {
  page.ms = 777;
  await open("/", []);
  page.ms += 2500;
  assert.deepEqual([secondsUntil(NOW + 60_000), secondsUntil(NOW)], [57, 0]);
});

test("the number falls with my move, before the server is asked, and stays down on leaving", async () => {
  await open("/t/a", [game("a", [0], NOW), game("b", [0], NOW)]);
  noteTable("a", true, () => {});
  assert.deepEqual([...shown(), idsOf(myTurns())], ["(2) Fifteen Two", 2, ["b"]]);
  noteTable("a", false, () => {});
  assert.deepEqual(shown(), ["(1) Fifteen Two", 1]);
  server.isUp = false;
  await open("/t/b");
  noteTable("a", true, () => {}); // It has yet to be closed.
  noteTable("b", false, () => {});
  assert.deepEqual(shown(), ["Fifteen Two", 0]);
});

test("it asks every 45 s while another game can change, and otherwise never", async () => {
  await open("/record", [game("a", [1], NOW)]);
  server.tables = [game("a", [0], NOW)];
  assert.deepEqual([await requestsIn(3), ...shown()], [4, "(1) Fifteen Two", 1]);
  await open("/t/a");
  noteTable("a", true, () => {});
  assert.equal(await requestsIn(3), 0);
  await open("/", [game("computer", [0], null, "classic")]);
  assert.equal(await requestsIn(3), 0);
  save({ seats: { a: { endedAt: Date.now() }, newer: {} } }); // A rematch may be offered or taken up.
  assert.deepEqual([await requestsIn(3), server.asked[0].left], [4, ["a"]]);
  save({ seats: { a: { endedAt: Date.now() - 7 * 86_400_000 } } });
  assert.equal(await requestsIn(3), 0);
});

test("of more games than the server takes, it asks after those that are no longer listed", async () => {
  const ids = Array.from({ length: 30 }, (_, index) => `t${index}`);
  save({ seats: Object.fromEntries(ids.map((id) => [id, { awaitsEnd: true }])) });
  const allButTheOldest = ids.slice(1).map((id) => game(id, [1], NOW));
  await open("/", allButTheOldest);
  await open("/");
  const { left } = server.asked.at(-1);
  assert.deepEqual([left.length, left.includes("t0")], [20, true]);
});

test("an answer for the former key is not shown under a new one", async () => {
  server.tables = [game("a", [0], NOW)];
  navigate("/");
  server.tables = [];
  save({ player: "0123456789abcdef".repeat(2) });
  await settle();
  assert.deepEqual(
    [server.asked.at(-1).player, ...shown()],
    ["0123456789abcdef".repeat(2), "Fifteen Two", 0],
  );
});
