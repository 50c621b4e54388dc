// The table as one viewer knows it: its events, folded. It holds no rules, and knows nothing of the page.

import { byRank } from "./cards.js";

/** @import {GameEvent, GameWon, HandShown, Item, Replaced, Rules, Source, Turn} from "./events.js" */

/**
 * A card on the table, whose face may be unknown. Its id lasts from the deal to the show, so that it can be seen to move.
 * @typedef {{id: string, owner: number, face: string | null}} TableCard
 */
/** @typedef {{seat: number, items: Item[]}} Call What a seat has just scored. With no items, it said go. */
/** @typedef {{dealer: number, pegged: Record<Source, number>[]}} Row A deal, by the seat that earned the points. */
/** @typedef {ReturnType<typeof newState>} State */

export const CLOCKS_TO_ARRIVE = 5; // at a club night's table

/** @param {number | null} me my seat, or null for a spectator */
export function newState(me) {
  return {
    me, // null from the moment that the computer takes my place
    formerSeat: /** @type {number | null} */ (null),
    viewpoint: 0, // the seat that a spectator looks from
    seats: [0, 1],
    sides: [0, 1], // Each is also the first seat on that side.
    thrown: 2, // to the crib, by each seat
    seq: 0,
    at: 0,
    commitment: "",
    rules: /** @type {Rules} */ ({}),
    rated: /** @type {boolean | null} */ (null), // null unless the table is from the pool
    tournament: /** @type {string | null} */ (null),
    target: 121,
    wins: [0, 0], // in the match, with this game once it is won
    isHinted: false,
    standIns: [0, 0], // how many of each seat's moves another level made for it
    timeOuts: [0, 0],
    absent: /** @type {number[]} */ ([]), // those who did not come, or left, before the deal
    players: ["human", "human"],
    names: /** @type {(string | null)[]} */ ([null, null]),
    gone: /** @type {number[]} */ ([]), // those who have been forgotten
    departures: /** @type {Replaced[]} */ ([]),
    turn: /** @type {(Turn & {seq: number}) | null} */ (null),
    awaited: /** @type {number[]} */ ([]),
    dealer: 0,
    cuts: /** @type {string[]} */ ([]),
    scores: [0, 0],
    backPegs: [-1, -1], // The two starting holes are 0 and -1.
    rows: /** @type {Row[]} */ ([]),
    result: /** @type {GameWon | null} */ (null),
    closed: /** @type {string | null} */ (null),
    takesRematch: false,
    rematchOffers: /** @type {number[]} */ ([]),
    matchLeftBy: /** @type {number | null} */ (null),
    nextTable: /** @type {string | null} */ (null),
    ...newDeal([[], []]),
  };
}

/** @param {TableCard[][]} hands */
function newDeal(hands) {
  return {
    hands, // what the show will count, by seat, whether laid or not
    crib: /** @type {TableCard[]} */ ([]),
    starter: /** @type {string | null} */ (null),
    laid: /** @type {TableCard[]} */ ([]),
    spent: 0, // how many of `laid` belong to earlier counts
    count: 0,
    calls: /** @type {Call[]} */ ([]),
    goes: /** @type {number[]} */ ([]), // the seats that have said go in this count
    shown: /** @type {HandShown[]} */ ([]),
    isCounting: false, // the next hand is laid out for its owner to count
    counts: /** @type {number[]} */ ([]), // what its owner counted for each hand of the show
    muggins: /** @type {number[]} */ ([]), // the holes that the other seat pegged for each
  };
}

/**
 * Changes the state by one event. One that it has seen, or does not know, changes nothing.
 * @param {State} state
 * @param {GameEvent} event
 */
export function apply(state, event) {
  if (event.seq <= state.seq) return;
  state.seq = event.seq;
  state.at = event.at;
  if (
    ["shuffled", "discarded", "card_played", "counted", "continued"].includes(event.type) &&
    "seat" in event
  ) {
    state.awaited = state.awaited.filter((seat) => seat !== event.seat);
  }
  if ("stand_in" in event) state.standIns[event.seat] += 1;
  applyToTable(state, event);
  applyToCards(state, event);
}

/** @param {State} state @param {GameEvent} event */
function applyToTable(state, event) {
  switch (event.type) {
    case "table_opened":
      setUp(state, event);
      break;
    case "hinted":
      state.isHinted = true;
      break;
    case "timed_out":
      state.timeOuts[event.seat] += 1;
      break;
    case "seated":
      state.names[event.seat] = event.name;
      state.players[event.seat] = event.player ?? state.players[event.seat];
      break;
    case "replaced":
      state.players[event.seat] = event.player;
      state.departures.push(event);
      if (event.seat === state.me) [state.me, state.formerSeat] = [null, event.seat];
      break;
    case "turn":
      state.turn = event;
      state.awaited = event.seats;
      break;
    case "game_started":
      state.dealer = event.dealer;
      state.cuts = event.cuts;
      break;
    case "dealt":
      state.dealer = event.dealer;
      state.rows.push({
        dealer: event.dealer,
        pegged: state.seats.map(() => ({ play: 0, hand: 0, crib: 0, heels: 0, muggins: 0 })),
      });
      break;
    case "pegs_moved":
      for (const seat of sideOf(state, event.seat))
        [state.backPegs[seat], state.scores[seat]] = [event.from, event.to];
      if (event.source !== "three_for_last")
        state.rows[state.rows.length - 1].pegged[event.seat][event.source] += event.to - event.from;
      break;
    case "game_won":
      [state.awaited, state.takesRematch] = [
        [],
        !state.gone.length && !state.departures.length && !state.tournament,
      ];
      // An older program can still resign or claim before the first deal.
      if (state.rows.length) state.result = event;
      else [state.closed, state.absent] = ["cancelled", [1 - event.seat]];
      if (state.rows.length || event.reason === "resigned")
        for (const seat of sideOf(state, event.seat)) state.wins[seat] += 1;
      break;
    case "table_closed":
      state.absent = "seat" in event ? [event.seat] : state.awaited;
      [state.closed, state.awaited] = [event.reason, []];
      break;
    case "rematch_offered":
      state.rematchOffers.push(event.seat);
      break;
    case "withdrew":
      if (isMatchOn(state)) state.matchLeftBy = event.seat;
      state.rematchOffers = state.rematchOffers.filter((seat) => seat !== event.seat);
      break;
    case "rematch_started":
      state.nextTable = event.table;
  }
}

/** @param {State} state @param {GameEvent & {type: "table_opened"}} opened */
function setUp(state, { commitment, players, rules, rated, tournament, wins }) {
  const seats = [...players.keys()];
  const bySeat = (/** @type {number | null} */ value) => seats.map(() => value);
  Object.assign(state, newDeal(seats.map(() => [])), {
    commitment,
    rules,
    rated: rated ?? null,
    tournament: tournament ?? null,
    seats,
    players: [...players],
    sides: rules.variant === "partners" ? [0, 1] : seats,
    thrown: seats.length > 2 ? 1 : 2,
    target: rules.variant === "five_card" ? 61 : (rules.target ?? 121),
    wins: [...(wins ?? bySeat(0))],
    standIns: bySeat(0),
    timeOuts: bySeat(0),
    names: bySeat(null),
    scores: bySeat(0),
    backPegs: bySeat(-1),
  });
}

/** @param {State} state @param {GameEvent} event */
function applyToCards(state, event) {
  switch (event.type) {
    case "dealt": {
      const seen = (/** @type {number} */ seat) =>
        event.hands?.[seat] ?? (seat === state.me ? event.cards : null);
      const size = state.rules.variant ? 5 : 6;
      Object.assign(state, newDeal(state.seats.map((seat) => tableCards(seat, seen(seat), size))));
      if (state.seats.length === 3)
        state.crib = [{ id: "to-crib", owner: event.dealer, face: event.to_crib?.[0] ?? null }];
      break;
    }
    case "discarded": {
      const hand = state.hands[event.seat];
      // Unseen cards leave from the middle of the hand.
      const thrown = event.cards?.map((face) => reveal(hand, face)) ?? hand.slice(2, 2 + state.thrown);
      state.hands[event.seat] = hand.filter((card) => !thrown.includes(card));
      state.crib.push(...thrown);
      break;
    }
    case "starter_cut":
      state.starter = event.card;
      break;
    case "card_played":
      state.laid.push(reveal(state.hands[event.seat], event.card));
      state.count = event.count;
      state.calls = [];
      break;
    case "go":
      state.calls.push({ seat: event.seat, items: [] });
      state.goes.push(event.seat);
      break;
    case "pegs_moved":
      if (!state.shown.length) state.calls.push(event);
      if (event.source === "muggins") state.muggins[state.shown.length - 1] = event.to - event.from;
      break;
    case "count_reset":
      Object.assign(state, { spent: state.laid.length, count: 0, calls: [], goes: [] });
      break;
    case "counted":
      state.counts[state.shown.length] = event.points;
      break;
    case "hand_laid":
    case "hand_shown":
      for (const face of event.cards) reveal(event.crib ? state.crib : state.hands[event.seat], face);
      state.isCounting = event.type === "hand_laid";
      if (event.type === "hand_shown") state.shown.push(event);
  }
}

/** Also in the events, which the state may not have reached.
 * @param {State} state @param {GameEvent[]} events @param {Pick<State, "names" | "gone">} news */
export function rename(state, events, { names, gone }) {
  for (const event of events) if (event.type === "seated") event.name = names[event.seat] ?? event.name;
  state.names = state.names.map((name, seat) => (name === null ? null : (names[seat] ?? name)));
  state.gone = gone;
  state.takesRematch &&= !gone.length;
}

/** @param {number} owner @param {string[] | null | undefined} cards @param {number} size @returns {TableCard[]} */
function tableCards(owner, cards, size) {
  const faces = cards ? [...cards].sort(byRank) : Array(size).fill(null);
  return faces.map((face, index) => ({ id: `${owner}-${index}`, owner, face }));
}

/** Finds the card, or else turns up one that was unknown. @param {TableCard[]} cards @param {string} face */
function reveal(cards, face) {
  const card = cards.find((each) => each.face === face) ?? cards.find((each) => !each.face) ?? cards[0];
  card.face = face;
  return card;
}

/** The cards that a seat has not yet laid. @param {State} state @param {number} seat */
export function held(state, seat) {
  return (state.hands[seat] ?? []).filter((card) => !state.laid.includes(card));
}

/** The seats that share a score with this one, itself included.
 * @param {Pick<State, "seats" | "sides">} state @param {number} seat */
export function sideOf({ seats, sides }, seat) {
  return seats.filter((each) => (each - seat) % sides.length === 0);
}

/** Every seat in the order of play, from the one after this. @param {Pick<State, "seats">} state @param {number} seat */
export function roundAfter({ seats }, seat) {
  return [...seats.slice(seat + 1), ...seats.slice(0, seat + 1)];
}

/** The hands of the show, in the order that they are counted. @param {State} state */
export function handsToShow(state) {
  const { dealer, hands, crib } = state;
  return [
    ...roundAfter(state, dealer).map((seat) => ({ seat, crib: false, cards: hands[seat] })),
    { seat: dealer, crib: true, cards: crib },
  ];
}

/** The scores of a standard game, as they stood when the present deal began. @param {State} state */
export function scoresAtDeal({ seats, scores, rows }) {
  const pegged = rows[rows.length - 1].pegged;
  return seats.map((seat) =>
    Object.values(pegged[seat]).reduce((left, points) => left - points, scores[seat]),
  );
}

/** @param {State} state */
export function isShow({ shown, isCounting }) {
  return shown.length > 0 || isCounting;
}

/** The hand that I am to count, in order, and then the starter. @param {State} state @returns {TableCard[]} */
export function myCount(state) {
  if (myAction(state) !== "count") return [];
  const row = state.shown.length;
  const cards = handsToShow(state)[row].cards.toSorted((a, b) => byRank(a.face ?? "", b.face ?? ""));
  return [...cards, { id: `starter-${row}`, owner: state.dealer, face: state.starter }];
}

/** The action that the table awaits from me, if any. @param {State} state */
export function myAction({ me, turn, awaited }) {
  return me !== null && awaited.includes(me) ? turn?.action : undefined;
}

/** The seat at the bottom of the screen. @param {State} state */
export function nearSeat({ me, formerSeat, viewpoint }) {
  return me ?? formerSeat ?? viewpoint;
}

/** Whether three or four sit round it. @param {Pick<State, "seats">} state */
export function isThreeOrFour({ seats }) {
  return seats.length > 2;
}

/** Whether it seats more than one person. @param {{players: string[]}} table */
export function isBetweenPeople({ players }) {
  return players.filter((player) => player === "human").length > 1;
}

/** Whether turns may take hours or days. @param {import("./events.js").Rules} rules */
export function isSlow({ clock = 0 }) {
  return clock >= 3600;
}

/** Whether the table has been heard of, and still waits for its first deal. @param {State} state */
export function isUndealt({ seq, turn, names, awaited, closed }) {
  return seq > 0 && !closed && (names.includes(null) || (turn?.action === "shuffle" && awaited.length > 0));
}

/** Whether more games are to come in this match. @param {State} state */
export function isMatchOn({ rules, wins, matchLeftBy, departures }) {
  return matchLeftBy === null && !departures.length && 2 * Math.max(...wins) < (rules.best_of ?? 0);
}
