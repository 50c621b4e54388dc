import assert from "node:assert/strict";
import { test } from "node:test";
import { holeAt, measureBoard } from "../../client/art/board.js";
import { CARD_RATIO } from "../../client/art/card.js";
import { Pacer } from "../../client/model/pacer.js";
import { apply, newState } from "../../client/model/state.js";
import { layOutPile } from "../../client/table/canvas/layout.js";
import { NO_HANDLING, sceneOf } from "../../client/table/canvas/scene.js";
import { showScene } from "../../client/table/canvas/show-scene.js";
import { layOutRound } from "../../client/table/variants/round-layout.js";

const SEATS = { five_card: 2, three_handed: 3, partners: 4 };
const HAND = ["AC", "2C", "3C", "4C", "5C"];
const FELT = { width: 360, height: 468 };
const box = (x, y, width) => ({ x, y, width, height: 38 });
/** As the style sheet seats them on a phone: near, left, far and right. */
const PLATES = [box(84, 430, 192), box(8, 49, 128), box(84, 7, 192), box(224, 49, 128)];

/** A table that has been dealt, as seat `me` sees it after these further events. */
function dealt(variant, me, ...events) {
  const state = newState(me);
  const opening = [
    { type: "table_opened", players: Array(SEATS[variant]).fill("human"), rules: { variant } },
    { type: "dealt", dealer: 1, cards: HAND },
  ];
  for (const event of [...opening, ...events]) apply(state, { ...event, seq: state.seq + 1 });
  return state;
}

test("no card lies on a plate, whoever deals, face up or down", () => {
  const throws = [0, 1, 2, 3].map((seat) => ({ type: "discarded", seat }));
  const state = dealt("partners", 0, ...throws, { type: "starter_cut", card: "5S" });
  for (const dealer of state.seats)
    for (const allFaceUp of [false, true]) {
      const [table, handling] = [
        { ...state, dealer },
        { ...NO_HANDLING, allFaceUp },
      ];
      for (const { id, x, y, width } of sceneOf(
        table,
        {},
        handling,
        layOutRound(FELT, PLATES, table, handling),
      )) {
        const covers = (plate) =>
          Math.abs(x - plate.x - plate.width / 2) < (width + plate.width) / 2 &&
          Math.abs(y - plate.y - plate.height / 2) < (width * CARD_RATIO + plate.height) / 2;
        assert.ok(
          !PLATES.some(covers) && x > width / 2 && x < FELT.width - width / 2,
          `${id}, dealer ${dealer}`,
        );
      }
    }
});

test("a count of up to thirteen fits a phone, with every index in view", () => {
  for (let size = 1; size <= 16; size++)
    for (let spent = Math.max(0, size - 13); spent < size; spent++) {
      const state = { ...dealt("partners", 0), laid: Array(size), spent };
      const layout = layOutRound(FELT, PLATES, state, NO_HANDLING);
      const { cards, count } = layOutPile(layout, size, spent);
      assert.ok(cards[0].x - cards[0].width / 2 > layout.pack.x + layout.pack.width / 2);
      assert.ok(count.x + count.width / 2 < FELT.width && cards[0].width > 36, `${spent} of ${size}`);
    }
});

test("the deal goes round from pone, and the crib's card comes last", () => {
  const state = dealt("three_handed", 0);
  const layout = layOutRound(FELT, [PLATES[0], box(8, 7, 170), box(182, 7, 170)], state, NO_HANDLING);
  const order = sceneOf(state, { pack: "dealing" }, NO_HANDLING, layout)
    .filter((sprite) => "delay" in sprite)
    .sort((a, b) => a.delay - b.delay)
    .map(({ id }) => id);
  assert.deepEqual([...order.slice(0, 4), order.at(-1)], ["2-0", "0-0", "1-0", "2-1", "to-crib"]);
});

test("a go stands until the count restarts", () => {
  const goes = [
    { type: "go", seat: 1 },
    { type: "card_played", seat: 2, card: "AS", count: 29 },
    { type: "go", seat: 3 },
  ];
  assert.deepEqual(dealt("partners", 0, ...goes).goes, [1, 3]);
  assert.deepEqual(dealt("partners", 0, ...goes, { type: "count_reset" }).goes, []);
});

test("a hand of three that I count is centred, with its starter apart", () => {
  const state = dealt(
    "five_card",
    0,
    { type: "discarded", seat: 0, cards: HAND.slice(3) },
    { type: "starter_cut", card: "5S" },
    { type: "turn", action: "count", seats: [0] },
  );
  const cards = showScene(state, {}, NO_HANDLING, [{ x: 0, y: 0, width: 600, height: 150 }]);
  const [first, second, third, starter] = cards.map(({ x }) => x);
  assert.equal(Math.round(first + starter), 600);
  assert.ok(starter - third > 1.1 * (second - first));
});

test("the replies of three computers are not hurried as a backlog", async () => {
  const paces = new Set();
  const playback = {
    state: dealt("partners", 0),
    moment: {},
    pace: () => 1,
    changed: (pace) => paces.add(pace),
    happened() {},
  };
  const pacer = new Pacer(playback, { after: (_, then) => void then() });
  await pacer.play(Array.from({ length: 40 }, (_, index) => ({ type: "go", seat: 1, seq: index + 3 })));
  assert.deepEqual([...paces], [1]);
});

test("three lanes keep their holes apart, and on the board", () => {
  const board = measureBoard(344, 85, 121, 3);
  const rows = [1, 60].flatMap((hole) => [0, 1, 2].map((side) => holeAt(board, side, hole).y));
  const edges = [0, ...rows.sort((a, b) => a - b), board.height];
  assert.ok(edges.slice(1).every((y, index) => y - edges[index] > 3 * board.radius));
});
