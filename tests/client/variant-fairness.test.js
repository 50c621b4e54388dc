// The check of the deals in each variant, on a deal that is made here from the published rule.

import assert from "node:assert/strict";
import { createHash, createHmac } from "node:crypto";
import { describe, test } from "node:test";
import { DECK, RANKS } from "../../client/model/cards.js";
import { checkDeals } from "../../client/model/fairness.js";

const SECRET = "secret";
const NOTES = { commitment: createHash("sha256").update(SECRET).digest("hex"), sawShuffle: true };
const GAMES = {
  three_handed: { seats: 3, kept: 4, toCrib: 1 },
  partners: { seats: 4, kept: 4, toCrib: 0 },
  five_card: { seats: 2, kept: 3, toCrib: 0 },
};

function deckOf(nonces, number) {
  const place = (card) =>
    createHmac("sha256", SECRET)
      .update([...nonces, number, card].join("|"))
      .digest();
  return DECK.toSorted((a, b) => Buffer.compare(place(a), place(b)));
}

/** The round of the cut that begins at this card, and the seat that alone is lowest in it, or -1. */
function roundAt(deck, first, seats) {
  const cuts = deck.slice(first, first + seats);
  const ranks = cuts.map(([rank]) => RANKS.indexOf(rank));
  const lowest = Math.min(...ranks);
  return { cuts, dealer: ranks.indexOf(lowest) === ranks.lastIndexOf(lowest) ? ranks.indexOf(lowest) : -1 };
}

/** Seat 0's view of one deal, in which each seat lays one card and then shows its hand. */
function logOf(variant, nonces = ["mine", "b", "c", "d"].slice(0, GAMES[variant].seats)) {
  const { seats, kept, toCrib } = GAMES[variant];
  const [cutDeck, deck] = [deckOf(nonces, 0), deckOf(nonces, 1)];
  let first = 0;
  while (roundAt(cutDeck, first, seats).dealer < 0) first += seats;
  const hands = nonces.map(() => deck.splice(0, 5));
  const crib = [...hands.flatMap((hand) => hand.slice(kept)), ...deck.splice(0, toCrib)];
  return [
    { type: "table_opened", ...NOTES, players: nonces.map(() => "human"), rules: { variant } },
    ...nonces.map((nonce, seat) => ({ type: "shuffled", seat, nonce })),
    { type: "game_started", ...roundAt(cutDeck, first, seats) },
    { type: "dealt", cards: hands[0] },
    { type: "starter_cut", card: deck[0] },
    ...hands.map(([card], seat) => ({ type: "card_played", seat, card })),
    ...hands.map((hand, seat) => ({ type: "hand_shown", seat, crib: false, cards: hand.slice(0, kept) })),
    { type: "hand_shown", seat: 0, crib: true, cards: crib },
    { type: "game_won", secret: SECRET },
  ];
}

async function verdictOf(log) {
  return (await checkDeals(log, 0, { ...NOTES, nonce: log[1].nonce }, crypto.subtle)).outcome;
}

const last = (log, type, isWanted = () => true) =>
  log.findLast((each) => each.type === type && isWanted(each));
const unseenIn = (log) => DECK.find((card) => !JSON.stringify(log).includes(`"${card}"`));
const lastHand = (log) => last(log, "hand_shown", ({ crib }) => !crib);

/** Each changes a log in one way. The crib's last card is the one dealt to it, where there is one. */
const FORGERIES = {
  "a card of the cut": (log) => last(log, "game_started").cuts.splice(-1, 1, unseenIn(log)),
  "the first dealer": (log) =>
    Object.assign(last(log, "game_started"), { dealer: +!last(log, "game_started").dealer }),
  "my fifth card": (log) => last(log, "dealt").cards.splice(4, 1, unseenIn(log)),
  "the starter": (log) => Object.assign(last(log, "starter_cut"), { card: unseenIn(log) }),
  "the last seat's laid card": (log) => Object.assign(last(log, "card_played"), { card: unseenIn(log) }),
  "a card that was kept and never laid": (log) => lastHand(log).cards.splice(-1, 1, unseenIn(log)),
  "a hand that drops the card that it laid": (log) => lastHand(log).cards.shift(),
  "the crib's last card": (log) => last(log, "hand_shown").cards.splice(-1, 1, unseenIn(log)),
  "a crib with a card from a hand": (log) =>
    last(log, "hand_shown").cards.splice(0, 1, lastHand(log).cards[1]),
};

for (const variant of Object.keys(GAMES)) {
  describe(variant, () => {
    test("an honest game is fair", async () => assert.equal(await verdictOf(logOf(variant)), "fair"));

    for (const [what, forge] of Object.entries(FORGERIES)) {
      test(`${what} is caught`, async () => {
        const log = structuredClone(logOf(variant));
        forge(log);
        assert.equal(await verdictOf(log), "unfair");
      });
    }
  });
}

test("a tie for the lowest is cut again, and a tie above it is not", async () => {
  const firstRound = (nonces) => roundAt(deckOf(nonces, 0), 0, 4);
  const tries = Array.from({ length: 200 }, (_, number) => [`mine${number}`, "b", "c", "d"]);
  const hasTie = (nonces) => new Set(firstRound(nonces).cuts.map(([rank]) => rank)).size < 4;
  for (const isCutAgain of [true, false]) {
    const nonces = tries.find((each) => hasTie(each) && firstRound(each).dealer < 0 === isCutAgain);
    assert.equal(await verdictOf(logOf("partners", nonces)), "fair");
  }
});

test("a seat that was given to the computer has an empty nonce, whatever the log says", async () => {
  const given = (nonce) =>
    logOf("three_handed", ["mine", "b", nonce]).toSpliced(2, 0, { type: "seated", seat: 2, player: "easy" });
  assert.equal(await verdictOf(given("")), "fair");
  assert.equal(await verdictOf(given("picked by the server")), "unfair");
});

test("the nonce of one who is replaced stands, and they need see no more hands", async () => {
  const replacing = (seat) => {
    const log = logOf("partners");
    if (seat === 0) delete last(log, "dealt").cards;
    return log.toSpliced(log.indexOf(last(log, "dealt")), 0, { type: "replaced", seat, player: "classic" });
  };
  assert.equal(await verdictOf(replacing(2)), "fair");
  assert.equal(await verdictOf(replacing(0)), "fair");
});
