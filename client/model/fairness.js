// Checks, with no help from the server, that the cards this page saw were fixed before the game began.

import { DECK, RANKS } from "./cards.js";

/** @import {GameEvent} from "./events.js" */
/** @typedef {GameEvent & {type: "table_opened"}} Opening */
/** @typedef {ReturnType<typeof dealFrom>} Deal */
/** @typedef {{outcome: "fair" | "consistent" | "unfair" | "unchecked", deals: number, noted?: string}} Verdict */
/**
 * What a browser notes of a table's shuffle.
 * @typedef {object} Notes
 * @property {string} [commitment] as first seen
 * @property {string} [nonce] this browser's part in the shuffle
 * @property {string} [nextNonce] its part in the rematch's
 * @property {boolean} [sawShuffle] the server answered that nonce, and did not say that another came first
 */
/** @typedef {{read(): Notes | undefined, write(notes: Notes): void, newNonce(): string}} NoteStore */

/**
 * "Fair" needs this page's own nonce in the shuffle. Without it the deals can only be "consistent".
 * @param {GameEvent[]} events of a game that has been won
 * @param {number | null} me my seat, even if the computer has since taken it
 * @param {Notes | undefined} noted
 * @param {SubtleCrypto | undefined} subtle a page on plain http has none
 * @returns {Promise<Verdict>}
 */
export async function checkDeals(events, me, noted, subtle) {
  const deals = events.filter(({ type }) => type === "dealt").length;

  const [opening, ending] = [events[0], events.find((event) => event.type === "game_won")];
  if (opening.type !== "table_opened" || !ending) return { outcome: "unfair", deals };

  const firstSeen = noted?.commitment ?? opening.commitment;
  // The commitment is noted as the nonce is sent. A browser that came after the shuffle has sent none.
  const sent = noted?.commitment && noted.nonce;
  if (!subtle) {
    const starts = [firstSeen.slice(0, 20), sent?.slice(0, 12)].filter(Boolean);
    return { outcome: "unchecked", deals, noted: starts.map((start) => `${start}…`).join(", ") };
  }

  const nonces = opening.players.map((player, seat) => (player === "human" ? nonceOf(events, seat) : ""));
  const hasMyNonce = me !== null && nonces[me] === sent;
  const commitment = hex(await subtle.digest("SHA-256", bytes(ending.secret)));
  const isHonest =
    commitment === firstSeen &&
    // Another nonce is a cheat only if this browser saw it take the place of its own.
    (hasMyNonce || !noted?.sawShuffle) &&
    (await cardsFollow(events, opening, me, (number) => shuffledDeck(subtle, ending.secret, nonces, number)));
  if (!isHonest) return { outcome: "unfair", deals };
  return { outcome: hasMyNonce ? "fair" : "consistent", deals };
}

/** A computer's nonce must be empty, or the server could have picked one to suit itself. That of a person who
 * was replaced later stands. @param {GameEvent[]} events @param {number} seat */
function nonceOf(events, seat) {
  const own = events.filter((event) => "seat" in event && event.seat === seat);
  if (own.some((event) => event.type === "seated" && event.player)) return "";
  return own.find((event) => event.type === "shuffled")?.nonce ?? "";
}

/** Whether every card seen came from where its deck put it.
 * @param {GameEvent[]} events @param {Opening} opening @param {number | null} me
 * @param {(number: number) => Promise<string[]>} deckFor */
async function cardsFollow(events, opening, me, deckFor) {
  const deck = await deckFor(0);
  const cuts = opening.wins?.some(Boolean) ? [] : decidingCuts(deck, opening.players.length);
  let [deal, number] = [dealFrom(deck, opening), 0];
  for (const event of events) {
    if (event.type === "game_started" && !followsCuts(event, cuts)) return false;
    if (event.type === "replaced" && event.seat === me) me = null; // I see no more hands.
    if (event.type === "dealt") deal = dealFrom(await deckFor(++number), opening);
    if (!followsDeal(event, deal, me)) return false;
  }
  return true;
}

/** The first round, of a card for each seat, in which one seat alone is lowest.
 * @param {string[]} deck @param {number} seats */
function decidingCuts(deck, seats) {
  for (let first = 0; first + seats <= deck.length; first += seats) {
    const cuts = deck.slice(first, first + seats);
    if (lowestIn(cuts).length === 1) return cuts;
  }
  return [];
}

/** The seats that cut the lowest rank. @param {string[]} cuts */
function lowestIn(cuts) {
  const ranks = cuts.map(([rank]) => RANKS.indexOf(rank));
  return [...ranks.keys()].filter((seat) => ranks[seat] === Math.min(...ranks));
}

/** Only the first game of a match has a cut. @param {{cuts: string[], dealer: number}} start @param {string[]} cuts */
function followsCuts(start, cuts) {
  return start.cuts.join() === cuts.join() && lowestIn(cuts).every((seat) => seat === start.dealer);
}

/** A hand for each seat, then any card for the crib, then the starter. @param {string[]} deck @param {Opening} opening */
function dealFrom(deck, { players, rules }) {
  const size = rules.variant ? 5 : 6;
  const dealt = deck.slice(0, size * players.length + (rules.variant === "three_handed" ? 1 : 0));
  return {
    hands: players.map((_, seat) => dealt.slice(size * seat, size * (seat + 1))),
    starter: deck[dealt.length],
    unplayed: new Set(dealt), // Once every hand has been shown, these are the crib.
  };
}

/** It also takes the event's cards from `deal.unplayed`. @param {GameEvent} event @param {Deal} deal @param {number | null} me */
function followsDeal(event, { hands, starter, unplayed }, me) {
  switch (event.type) {
    case "dealt":
      return me === null || areSame(hands[me], event.cards ?? []);
    case "starter_cut":
      return event.card === starter;
    case "card_played":
      return hands[event.seat].includes(event.card) && unplayed.delete(event.card);
    case "hand_laid":
    case "hand_shown": {
      if (event.crib) return areSame([...unplayed], event.cards);
      // In five-card, a hand may hold cards that were never laid.
      for (const card of event.cards) unplayed.delete(card);
      const kept = hands[event.seat].filter((card) => !unplayed.has(card));
      return areSame(kept, event.cards);
    }
  }
  return true;
}

/** @param {string[]} some @param {string[]} others */
function areSame(some, others) {
  return some.toSorted().join() === others.toSorted().join();
}

/** @param {SubtleCrypto} subtle @param {string} secret @param {string[]} nonces @param {number} number */
async function shuffledDeck(subtle, secret, nonces, number) {
  const key = await subtle.importKey("raw", bytes(secret), { name: "HMAC", hash: "SHA-256" }, false, [
    "sign",
  ]);
  const marked = await Promise.all(
    DECK.map(
      async (card) => hex(await subtle.sign("HMAC", key, bytes([...nonces, number, card].join("|")))) + card,
    ),
  );
  return marked.sort().map((mark) => mark.slice(-2));
}

/** @param {string} text */
function bytes(text) {
  return new TextEncoder().encode(text);
}

/** @param {ArrayBuffer} buffer */
function hex(buffer) {
  return Array.from(new Uint8Array(buffer), (byte) => byte.toString(16).padStart(2, "0")).join("");
}
