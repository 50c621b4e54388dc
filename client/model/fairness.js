// Checks, with no help from the server, that the cards this page saw were fixed before the game began.

import { DECK } from "./cards.js";

/** @import {GameEvent} from "./events.js" */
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
 * @param {number | null} me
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

  const shuffles = events.filter((event) => event.type === "shuffled");
  // A computer's nonce must be empty, or the server could have picked one to suit itself.
  const nonces = opening.players.map(
    (player, seat) => (player === "human" && shuffles.find((each) => each.seat === seat)?.nonce) || "",
  );
  const hasMyNonce = me !== null && nonces[me] === sent;
  const commitment = hex(await subtle.digest("SHA-256", bytes(ending.secret)));
  const isHonest =
    commitment === firstSeen &&
    // Another nonce is a cheat only if this browser saw it take the place of its own.
    (hasMyNonce || !noted?.sawShuffle) &&
    (await cardsFollow(events, me, (number) => shuffledDeck(subtle, ending.secret, nonces, number)));
  if (!isHonest) return { outcome: "unfair", deals };
  return { outcome: hasMyNonce ? "fair" : "consistent", deals };
}

/** Whether every card seen came from where its deck put it.
 * @param {GameEvent[]} events @param {number | null} me @param {(number: number) => Promise<string[]>} deckFor */
async function cardsFollow(events, me, deckFor) {
  let [deck, number, laid] = [await deckFor(0), 0, /** @type {string[]} */ ([])];
  const isMidMatch = events[0].type === "table_opened" && events[0].wins?.some(Boolean);
  const dealtTo = (/** @type {number} */ seat) => deck.slice(6 * seat, 6 * seat + 6);
  /** @param {GameEvent} event */
  const follows = (event) => {
    switch (event.type) {
      case "game_started":
        return event.cuts.join() === (isMidMatch ? "" : decidingCuts(deck).join());
      case "dealt":
        return me === null || dealtTo(me).every((card) => event.cards?.includes(card));
      case "starter_cut":
        return event.card === deck[12];
      case "card_played":
        return (
          dealtTo(event.seat).includes(event.card) && !laid.includes(event.card) && laid.push(event.card) > 0
        );
      case "hand_shown": {
        const source = event.crib ? deck.slice(0, 12) : dealtTo(event.seat);
        return source
          .filter((card) => laid.includes(card) !== event.crib)
          .every((card) => event.cards.includes(card));
      }
    }
    return true;
  };
  for (const event of events) {
    if (event.type === "dealt") [deck, laid] = [await deckFor(++number), []];
    if (!follows(event)) return false;
  }
  return true;
}

/** @param {string[]} deck */
function decidingCuts(deck) {
  const first = deck.findIndex((card, index) => index % 2 === 0 && card[0] !== deck[index + 1][0]);
  return deck.slice(first, first + 2);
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
