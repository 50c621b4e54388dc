// The page must catch a server that cheats, in each way that one could, and accuse no honest one.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { DECK } from "../../client/model/cards.js";
import { checkDeals } from "../../client/model/fairness.js";
import { noteStore, STANDARD, upTo, viewOf, visit } from "./support.js";

const LOG = viewOf(STANDARD, 0);
const BEFORE_SHUFFLE = upTo("shuffle");
const first = (type, log = STANDARD) => log.find((event) => event.type === type);
const MY_NONCE = first("shuffled").nonce;

async function verdictOf({ session, notes }) {
  return (await checkDeals(session.snapshot().events, 0, notes.kept, crypto.subtle)).outcome;
}

/** A page that sends this nonce, and then hears the rest of the log as it happens. */
function playThrough(log, nonce = MY_NONCE) {
  const page = visit(log.slice(0, BEFORE_SHUFFLE.length), { notes: noteStore({}, nonce) });
  page.server.sendEvents(log.slice(BEFORE_SHUFFLE.length));
  return page;
}

/** The game as it would have gone with an undealt card in this one's place, in the first deal. */
function swapping(card) {
  const dealt = [...first("dealt").hands.flat(), first("starter_cut").card];
  const other = DECK.find((each) => !dealt.includes(each));
  const [from, to] = [first("dealt").seq, upTo("continue").length];
  const swap = (event) => JSON.parse(JSON.stringify(event).replaceAll(`"${card}"`, `"${other}"`));
  return LOG.map((event) => (event.seq >= from && event.seq <= to ? swap(event) : event));
}

function changing(type, fields) {
  return LOG.map((event) => (event === first(type, LOG) ? { ...event, ...fields } : event));
}

test("an honest game is fair for the player, and consistent for a spectator", async () => {
  assert.equal(await verdictOf(playThrough(LOG)), "fair");
  const verdict = await checkDeals(viewOf(STANDARD, null), null, undefined, crypto.subtle);
  assert.deepEqual(verdict, { outcome: "consistent", deals: LOG.findLast(({ deal }) => deal).deal });
});

test("on plain http the commitment and the nonce are given, to be checked elsewhere", async () => {
  const { outcome, noted } = await checkDeals(LOG, 0, playThrough(LOG).notes.kept, undefined);
  assert.deepEqual([outcome, noted], ["unchecked", `${LOG[0].commitment.slice(0, 20)}…, ${MY_NONCE}…`]);
});

describe("a cheat is caught that changes", () => {
  const byComputer = (type) => STANDARD.find((event) => event.type === type && event.seat === 1);
  const logs = {
    "my card": swapping(first("dealt").hands[0][0]),
    "a card that it lays": swapping(byComputer("card_played").card),
    "a card that it throws": swapping(byComputer("discarded").cards[0]),
    "the starter": swapping(first("starter_cut").card),
    "the cut for deal": changing("game_started", { cuts: first("game_started").cuts.toReversed() }),
    "the secret": changing("game_won", { secret: "0".repeat(64) }),
  };
  for (const [what, log] of Object.entries(logs)) {
    test(what, async () => assert.equal(await verdictOf(playThrough(log)), "unfair"));
  }

  test("my nonce", async () => {
    assert.equal(await verdictOf(playThrough(LOG, "ignored")), "unfair");
  });

  test("the commitment, after the page first saw it", async () => {
    const lie = changing("table_opened", { commitment: "0".repeat(64) });
    const { notes } = visit(lie.slice(0, BEFORE_SHUFFLE.length), { notes: noteStore({}, MY_NONCE) });
    assert.equal(await verdictOf(visit(LOG, { notes })), "unfair");
  });
});

describe("another device's shuffle is only consistent, for a page", () => {
  test("that is told that its own came second", async () => {
    const page = playThrough(LOG, "second");
    page.server.send({ type: "error", error: "stale_turn", turn: BEFORE_SHUFFLE.length });
    assert.equal(await verdictOf(page), "consistent");
  });

  test("that takes over in mid-game", async () => {
    const page = visit(upTo("play"), { notes: noteStore({ nonce: "unsent" }) });
    page.server.sendEvents(LOG.slice(upTo("play").length));
    assert.equal(await verdictOf(page), "consistent");
  });

  test("whose own was lost, and which was then closed", async () => {
    const { notes, server } = visit(BEFORE_SHUFFLE);
    assert.equal(server.moves[0].type, "shuffle");
    assert.equal(await verdictOf(visit(LOG, { notes })), "consistent");
  });

  test("that was cut off at its own, and missed the game", async () => {
    const page = visit(BEFORE_SHUFFLE);
    await page.server.cutOff();
    page.server.welcome(LOG);
    assert.equal(await verdictOf(page), "consistent");
  });

  test("whose own was undone by a restored backup", async () => {
    const undone = changing("shuffled", { nonce: "undone" }).map((event) => ({ ...event, at: 0 }));
    const { server, notes } = playThrough(upTo("discard", undone), "undone");
    await server.cutOff();
    server.welcome(LOG);
    assert.equal(await verdictOf(visit(LOG, { notes })), "consistent");
  });
});
