import assert from "node:assert/strict";
import { test } from "node:test";
import { gamesAwaited, hasGamesToCome, latestResults, nextGame } from "../../client/model/night.js";
import { Bell } from "../../client/session/bell.js";
import { NightFeed } from "../../client/session/night.js";
import { Nights } from "../../client/session/nights.js";
import { FakeServer, STANDARD, upTo, viewOf, visit } from "./support.js";

const WON = { spreads: [10, -10] };
const pairing = (round, entrants, more) => ({ round, entrants, table: null, spreads: null, ...more });
const playing = (...pairings) => ({ status: "playing", entrants: [], pairings });

/** 1 waits for 3, who waits for 5, who is still playing 6. */
const CHAIN = playing(
  pairing(1, [1, 2], WON),
  pairing(1, [3, 4], WON),
  pairing(1, [6, 5], { table: "slow" }),
  pairing(2, [1, 4], WON),
  pairing(2, [5, 3]),
  pairing(2, [2, 6]),
  pairing(3, [1, 3]),
);

test("a wait is traced to the game in play that holds it up", () => {
  const chain = (night, entrant) =>
    gamesAwaited(night, entrant).map((link) => [link.entrant, link.pairing.round]);
  assert.deepEqual(chain(CHAIN, 1), [
    [3, 2],
    [5, 1],
  ]);
  assert.deepEqual(chain(CHAIN, 2), [[6, 1]]);
  assert.deepEqual(chain(CHAIN, 5), []);
  for (const opponent of [2, null]) assert.deepEqual(chain(playing(pairing(1, [1, opponent])), 1), []);
});

test("the last result is the one before my next game, though a later one is decided", () => {
  const night = playing(pairing(1, [1, 2], WON), pairing(2, [1, 3]), pairing(3, [1, 4], WON));
  assert.deepEqual(
    [1, 3, 4].map((entrant) => latestResults(night, entrant).map(({ round }) => round)),
    [[1], [], [3]],
  );
  assert.deepEqual(
    [1, 4, null].map((entrant) => hasGamesToCome(night, entrant)),
    [true, false, false],
  );
});

test("a game that I played stays among my latest results when the next is forfeited to me", () => {
  const played = (round) => pairing(round, [1, round + 1], { table: `t${round}`, ...WON });
  const night = playing(played(1), played(2), pairing(3, [1, 4], WON), pairing(4, [1, 5]));
  assert.deepEqual(latestResults(night, 1), night.pairings.slice(1, 3));
});

test("only an entrant who is awaited at an open table is called", () => {
  const stages = (games) => [6, 5, 1, 4, null].map((entrant) => nextGame(CHAIN, { games }, entrant)?.stage);
  const others = ["waiting", undefined, undefined];
  assert.deepEqual(stages([{ table: "slow", awaited: [0, 1] }]), ["called", "called", ...others]);
  assert.deepEqual(stages([{ table: "slow", awaited: [1] }]), ["seated", "called", ...others]);
  assert.deepEqual(stages([{ table: "slow" }]), ["playing", "playing", ...others]);
  for (const games of [[], [{ table: "slow", awaited: [] }]])
    assert.deepEqual(stages(games), ["open", "open", ...others]);
});

test("to have missed a game makes the next a last chance, even after one that opened no table", () => {
  const missed = pairing(1, [1, 2], { table: "a", spreads: [-10, 10], ending: "missed" });
  const isLast = (entrant, ...between) =>
    nextGame(playing(missed, ...between, pairing(3, [1, 2])), { games: [] }, entrant).isLastChance;
  assert.deepEqual([isLast(1), isLast(2)], [true, false]);
  assert.equal(isLast(1, pairing(2, [1, 3], { ...WON, ending: "withdrawn" })), true);
  assert.equal(isLast(1, pairing(2, [3, 1], { ...WON, table: "b", ending: "played" })), false);
});

/** Each step is a stage, with "short" or "there" if time is short or I am at the table. */
function rings(...steps) {
  const bell = new Bell();
  return steps.filter((step) => {
    const situation = { isAtTable: step.includes("there"), isShort: step.includes("short") };
    return bell.follow({ stage: step.split(" ")[0], pairing: { table: "t" } }, situation).ringsNow;
  });
}

test("the bell rings once for a table, once more when time is short, and never at the table", () => {
  assert.deepEqual(rings("open", "called", "called", "called short", "called short"), [
    "called",
    "called short",
  ]);
  assert.deepEqual(rings("called there", "seated there", "playing there", "playing"), []);
});

test("the bell rings at the deal for someone who came and went, and not after a reload in mid-game", () => {
  assert.deepEqual(rings("seated there", "seated", "playing", "open", "playing"), ["playing"]);
  assert.deepEqual(rings("playing"), []);
});

/** A tab that has one night on its screen. */
function tab(entrant) {
  const server = new FakeServer();
  const open = (id, changed) => new NightFeed(id, "key", server.platform(), changed);
  const nights = new Nights(open, server.clock, () => {});
  const tell = (night) => {
    server.send({ type: "tournament", ...night });
    server.send({ type: "live", now: 5000, entrant, is_organiser: false, here: [], games: [] });
  };
  const screen = new AbortController();
  const feed = nights.follow("night", screen.signal, () => {});
  server.accept();
  tell(CHAIN);
  const openSockets = () => server.sockets.filter((socket) => socket.readyState === socket.OPEN).length;
  return { server, nights, feed, screen, tell, openSockets };
}

test("an entrant's socket outlasts the screen, and closes with their last game", async () => {
  const { server, nights, feed, screen, tell, openSockets } = tab(1);
  screen.abort();
  await server.wait(60);
  assert.deepEqual([nights.attended(), openSockets(), feed.now()], [[feed], 1, 65_000]);
  tell(playing(pairing(1, [1, 2], WON)));
  assert.deepEqual([nights.attended(), openSockets()], [[], 0]);
});

test("a tab notes once that I have been put out, and not that I have played my last game", () => {
  const { nights, feed, tell } = tab(1);
  const over = playing(pairing(1, [1, 2], WON));
  const out = { ...over, entrants: [{ entrant: 1, withdrawn: true, reason: "absent" }] };
  tell(out);
  assert.equal(nights.putOutOf, feed);
  nights.putOutOf = undefined;
  tell(out);
  assert.equal(nights.putOutOf, undefined);

  const other = tab(1);
  other.tell(over);
  assert.equal(other.nights.putOutOf, undefined);
});

test("changes replace a field, a whole list or some of its rows, and leave the last state as it was", () => {
  const { server, feed } = tab(1);
  const [before, decided, game] = [feed.night, pairing(1, [1, 2], WON), { table: "a", scores: [0, 0] }];
  const tell = (state, live) => server.send({ type: "changes", now: 9000, state, live });
  tell({ name: "", pairings: { 1: decided } }, { here: [2], games: [game] });
  tell({}, { games: { 0: { ...game, scores: [2, 0] } }, entrant: null });
  assert.deepEqual(feed.night, { ...before, name: "", pairings: CHAIN.pairings.with(1, decided) });
  assert.deepEqual(before.pairings, CHAIN.pairings);
  assert.deepEqual(feed.live, { here: [2], games: [{ table: "a", scores: [2, 0] }] });
  assert.deepEqual([feed.you, feed.now()], [{ entrant: null, is_organiser: false }, 9000]);
});

test("a spectator's socket is handed to the next screen, and closes soon after the last", async () => {
  const { server, nights, feed, screen, tell, openSockets } = tab(null);
  const next = new AbortController();
  screen.abort();
  await server.wait(1);
  tell(CHAIN);
  assert.equal(
    nights.follow("night", next.signal, () => {}),
    feed,
  );
  await server.wait(60);
  assert.deepEqual([nights.attended(), openSockets()], [[], 1]);
  next.abort();
  await server.wait(5);
  assert.deepEqual([server.sockets.length, openSockets()], [1, 0]);
});

test("a night is still attended while offline, and no longer once it is deleted or the key changes", async () => {
  const { server, nights, feed, screen } = tab(1);
  screen.abort();
  await server.cutOff();
  assert.deepEqual(nights.attended(), [feed]);
  server.hangUp(4404);
  assert.deepEqual(nights.attended(), []);

  const other = tab(1);
  other.nights.closeAll();
  assert.deepEqual([other.nights.attended(), other.openSockets()], [[], 0]);
});

/** A recorded game as a night's, with two minutes for each turn and so ten to come. */
function atNight(players = ["human", "human"]) {
  const [opening, ...rest] = viewOf(STANDARD, 0).map((event) => ({
    ...event,
    at: 0,
    ...(event.type === "turn" && { due: event.action === "shuffle" ? 600_000 : 120_000 }),
  }));
  return [{ ...opening, players, rules: { clock: 120 }, tournament: "night" }, ...rest];
}

test("a page in view shuffles though the opponent is away, and the clock shows all the time to come", () => {
  const log = upTo("shuffle", atNight());
  const { server, drawn } = visit([...log, { type: "shuffled", seat: 1, at: -60_000, seq: log.length + 1 }], {
    now: 0,
  });
  assert.deepEqual([server.moves.map(({ type }) => type), drawn().time.seconds], [["shuffle"], 600]);
  assert.equal(visit(upTo("discard", atNight())).drawn().time.allowed, 120);
});

test("a hidden page does not shuffle, even against the computer, and is warned with a minute left", async () => {
  for (const opponent of ["human", "classic"]) {
    const log = upTo("shuffle", atNight(["human", opponent]));
    const { session, server, news } = visit(log.slice(0, 1));
    const warnings = () => news.filter(([name]) => name === "warned").length;
    server.isInView = false;
    server.sendEvents(log.slice(1));
    session.refresh();
    await server.wait(539);
    assert.equal(warnings(), 0);
    await server.wait(1);
    assert.deepEqual([warnings(), server.moves.filter(({ type }) => type === "shuffle")], [1, []]);
  }
});

test("a night's game takes no rematch", () => {
  const { state } = visit(atNight()).drawn();
  assert.deepEqual([Boolean(state.result), state.takesRematch], [true, false]);
});
