// A table of four: its first deal, a claim, and what happens when someone leaves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { awaitedAtShuffle, opponentsOf } from "../../client/model/seating.js";
import { unreadDepartures, unreadLapses } from "../../client/model/time-outs.js";
import { CatchUp } from "../../client/session/catch-up.js";
import { visit } from "./support.js";

const PLAYERS = ["human", "human", "classic", "human"];
const PEOPLE = [0, 1, 3];
const LATER = { now: 60_000, sees_everyone: true };

const turn = (action, seats) => ({ type: "turn", action, seats });
const shuffled = (seat, at) => ({ type: "shuffled", seat, at });
const discarded = (seat, at) => ({ type: "discarded", seat, at });
const replaced = (seat, at) => ({ type: "replaced", seat, player: "classic", reason: "resigned", at });
const awayAre = (...away) => ({
  type: "presence",
  connected: PLAYERS.map((_, seat) => !away.includes(seat)),
  watching: 0,
});

/** All are seated and asked to shuffle, and then come these events. */
function seated(later = [], rules = {}) {
  return [
    { type: "table_opened", players: PLAYERS, rules: { variant: "partners", ...rules } },
    ...PLAYERS.map((_, seat) => ({ type: "seated", seat, name: "" })),
    turn("shuffle", [0, 1, 2, 3]),
    shuffled(2),
    ...later,
  ].map((event, index) => ({ ...event, seq: index + 1, at: event.at ?? 0 }));
}

/** The people are asked to discard. */
function dealt(later = [], rules = {}) {
  const deal = { type: "dealt", dealer: 3, cards: ["AC", "2C", "3C", "4C", "5C"] };
  const start = [...PEOPLE.map((seat) => shuffled(seat)), { type: "game_started", dealer: 3, cuts: [] }];
  return seated([...start, deal, turn("discard", PEOPLE), ...later], rules);
}

test("one who has just shuffled does not vouch for another who has gone", () => {
  for (const rules of [{}, { clock: 30 }]) {
    const { server } = visit(seated([shuffled(1), shuffled(3, 59_000)], rules), LATER);
    server.send(awayAre(1, 3));
    assert.deepEqual(server.moves, []);
    server.send(awayAre(3));
    assert.equal(server.moves[0].type, "shuffle");
  }
});

test("the shuffle's wait names those who are away, and otherwise those who have not answered", () => {
  const { state } = visit(seated([shuffled(0)]), LATER).drawn();
  assert.deepEqual(awaitedAtShuffle(state, [3]), [3]);
  assert.deepEqual(awaitedAtShuffle(state, []), [1, 3]);
  assert.deepEqual(awaitedAtShuffle({ ...state, rules: { clock: 86_400 } }, [3]), [1, 3]);
});

test("opponents are given in the order of play, without a partner", () => {
  assert.deepEqual(opponentsOf({ players: PLAYERS, rules: { variant: "partners" } }, 2), [3, 1]);
  assert.deepEqual(opponentsOf({ players: PLAYERS.slice(1), rules: { variant: "three_handed" } }, 1), [2, 0]);
});

test("a claim counts down against several, as soon as one of them has gone", () => {
  const { server, drawn } = visit(dealt([discarded(0)]));
  assert.equal(drawn().time.secondsToClaim, null);
  server.send(awayAre(3));
  assert.equal(drawn().time.secondsToClaim, 180);
});

test("I am warned of a claim only if some person is waiting", async () => {
  for (const [later, isWarned] of [
    [[], false],
    [[discarded(1)], true],
    [[discarded(1), replaced(1)], false],
  ]) {
    const { server, drawn } = visit(dealt(later));
    await server.wait(121);
    assert.equal(drawn().time.isWarned, isWarned);
  }
});

test("once I am replaced, my resignation is not sent again and a late refusal is not shown", async () => {
  const log = dealt([replaced(0), discarded(0)]);
  const { session, server, news, drawn } = visit(log.slice(0, -2));
  session.sendUntilAnswered("resign");
  server.sendEvents(log.slice(-2));
  server.send({ type: "error", error: "not_seated", turn: log.length - 2 });
  await server.cutOff();
  server.welcome(log);
  assert.deepEqual(server.moves, []);
  assert.ok(!news.some(([name]) => name === "refused"));
  assert.equal(drawn().choice.action, undefined);
});

test("at a slow table, one who was replaced while away comes straight to the present", async () => {
  const log = dealt([discarded(1), replaced(0)], { clock: 86_400 });
  let catchUp;
  const gate = (...all) => (catchUp ? catchUp.gate(...all) : "wait");
  const { session, server, drawn } = visit(log, { pace: 1, gate });
  const bookmark = { read: () => undefined, write() {} };
  catchUp = new CatchUp(session, { clock: server.clock, pace: () => 1, isInView: () => true, bookmark });
  session.refresh();
  await server.clock.advance(0);
  assert.equal(drawn().state.formerSeat, 0);
});

test("a time-out in any seat is news, with mine first", () => {
  const events = dealt([0, 1, 3].flatMap((seat) => [{ type: "timed_out", seat }, discarded(seat)]));
  const lapses = unreadLapses(events, { me: 3, closedAtSeq: 0 });
  assert.deepEqual(
    lapses.map(({ seat }) => seat),
    [3, 0, 1],
  );
});

test("that someone left is news until it is closed, or I move after time to read it", () => {
  const unread = (later, closedAtSeq = 0) =>
    unreadDepartures(dealt([replaced(1), ...later]), { me: 0, closedAtSeq }).length;
  assert.equal(unread([discarded(0, 9000), discarded(3, 20_000)]), 1);
  assert.equal(unread([discarded(0, 10_000)]), 0);
  assert.equal(unread([], dealt().length + 1), 0);
});
