import assert from "node:assert/strict";
import { test } from "node:test";
import { Ratings } from "../../client/session/ratings.js";
import { Seek } from "../../client/session/seek.js";
import { FakeClock, FakeServer, STANDARD, upTo, viewOf, visit } from "./support.js";

const ME = { handle: "MerryPeg", rating: 1500, deviation: 120, games: 0, provisional: true };
const PAIRING = { table: "abc", seat: 1, token: "secret" };

/** `shown()` is the snapshot at the last change. */
function seeking(fields = {}) {
  const server = new FakeServer();
  let shown;
  const seek = new Seek("key", server.platform(), () => {
    shown = seek.snapshot();
  });
  const begin = () => {
    server.accept();
    server.send({ type: "seeking", ...ME, paused_until: null, now: 5000, seeking: 1, playing: 0, ...fields });
  };
  begin();
  return { server, seek, begin, shown: () => shown };
}

/** The recorded game, as if the pool had made its table. */
function poolLog() {
  const log = viewOf(STANDARD, 0);
  Object.assign(log[0], { players: ["human", "human"], rules: { clock: 30 }, rated: true });
  return log.map((event) => (event.type === "turn" ? { ...event, due: event.at + 30_000 } : event));
}

test("a seek counts the others, and is quiet at once if there are none, or else after four seconds", async () => {
  const alone = seeking();
  assert.deepEqual(alone.server.socket.sent, [{ type: "seek", player: "key" }]);
  assert.deepEqual([alone.shown().me, alone.shown().others, alone.shown().isQuiet], [ME, 0, true]);
  alone.server.send({ type: "counts", seeking: 3, playing: 8 });
  assert.deepEqual([alone.shown().others, alone.shown().playing, alone.shown().isQuiet], [2, 8, true]);

  const { server, shown } = seeking({ seeking: 2 });
  await server.wait(3);
  assert.equal(shown().isQuiet, false);
  await server.wait(1);
  assert.equal(shown().isQuiet, true);
});

test("a pause counts down by the server's time", async () => {
  const { server, shown } = seeking({ paused_until: 7500, seeking: 5 });
  const seen = [shown().pausedFor];
  for (let second = 0; second < 3; second++) {
    await server.wait(1);
    seen.push(shown().pausedFor);
  }
  assert.deepEqual(seen, [3, 2, 1, 0]);
});

test("a lost seek says so and comes back, and a refused one waits longer", async () => {
  const { server, begin, shown } = seeking();
  await server.cutOff();
  assert.equal(shown().status, "lost");
  for (const [code, status] of Object.entries({ 1013: "full", 4429: "rate_limited" })) {
    begin();
    assert.equal(shown().status, "seeking");
    const { socket } = server;
    server.hangUp(Number(code));
    await server.clock.advance(9999);
    assert.deepEqual([shown().status, server.socket === socket], [status, true]);
    await server.clock.advance(1);
    assert.notEqual(server.socket, socket);
  }
});

test("a seek that is paired, ended or closed never seeks again", async () => {
  const [paired, ended, closed] = [seeking(), seeking(), seeking()];
  paired.server.send({ type: "paired", ...PAIRING });
  ended.server.send({ type: "seek_ended", reason: "forgotten" });
  closed.server.hangUp(1013);
  closed.seek.close();
  assert.deepEqual([paired.shown().pairing, ended.shown().status], [PAIRING, "forgotten"]);
  for (const { server } of [paired, ended, closed]) {
    await server.clock.advance(60_000);
    assert.deepEqual(
      server.sockets.map(({ readyState }) => readyState),
      [3],
    );
  }
});

test("ratings are asked for until a rated game has changed them, and again for a new name", async () => {
  const change = { before: 1500, after: 1520 };
  const answers = [[ME, ME], null, [ME, ME], [{ ...ME, change }, null], [null, null]];
  const clock = new FakeClock();
  const ask = async () => ({ players: answers.shift() ?? assert.fail("offline") });
  const ratings = new Ratings(ask, clock, () => {});
  const state = { names: ["a", "b"], gone: [], rated: true, result: null };
  const follow = async (changes) => {
    ratings.follow(Object.assign(state, changes));
    ratings.follow(state);
    await clock.advance(60_000);
    return answers.length;
  };
  assert.equal(await follow({}), 4);
  assert.equal(await follow({ result: {} }), 1);
  assert.deepEqual(ratings.players[0].change, change);
  assert.equal(await follow({ names: ["", "b"] }), 0);
  assert.deepEqual(ratings.players, [null, null]);
});

test("a table from the pool is shuffled when it is in view, though the other player has left", () => {
  const log = upTo("shuffle", poolLog());
  log.at(-1).seats = [0];
  const shuffles = (rated) => {
    const { server, session } = visit(log.with(0, { ...log[0], rated }).slice(0, -1), {
      sees_everyone: true,
    });
    server.send({ type: "presence", connected: [true, false], watching: 0 });
    server.isInView = false;
    server.clock.jump(20_000);
    server.sendEvents(log.slice(-1));
    const sent = () => server.moves.filter(({ type }) => type === "shuffle").length;
    const whileHidden = sent();
    server.isInView = true;
    session.refresh();
    return [whileHidden, sent()];
  };
  assert.deepEqual([true, false, undefined].map(shuffles), [
    [0, 1],
    [0, 1],
    [0, 0],
  ]);
});

test("an erased name stays erased though its event is yet to be played, and takes away the rematch", () => {
  let isOpen = false;
  const { server, session, news, drawn } = visit(poolLog(), { gate: () => (isOpen ? undefined : "wait") });
  server.send({ type: "names", names: ["Ada", ""], gone: [1] });
  assert.deepEqual([session.snapshot().state.names, news.at(-1)], [[null, null], ["renamed"]]);
  isOpen = true;
  session.refresh();
  const { names, result, takesRematch } = drawn().state;
  assert.deepEqual([names, Boolean(result), takesRematch], [["Ada", ""], true, false]);
});

test("a refused rematch has a reason of its own, and is not offered again until there is news", () => {
  const log = poolLog();
  const { server, session, news, drawn } = visit(log);
  session.sendUntilAnswered("rematch");
  assert.equal(drawn().isRematchRefused, false);
  server.send({ type: "error", error: "illegal_move" });
  assert.deepEqual(news.at(-1), ["refused", "no_rematch"]);
  assert.equal(drawn().isRematchRefused, true);
  server.sendEvents([{ type: "rematch_offered", seat: 1, seq: log.length + 1, at: log.at(-1).at }]);
  assert.equal(drawn().isRematchRefused, false);
});
