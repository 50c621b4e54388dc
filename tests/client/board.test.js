import assert from "node:assert/strict";
import { test } from "node:test";
import { holeAt, measureBoard } from "../../client/art/board.js";

test("120 is the last hole, and 61 the first of the second lap", () => {
  const hole = (number, target = 121) => holeAt(measureBoard(344, 64, target), 0, number);
  const places = Array.from({ length: 121 }, (_, index) => JSON.stringify(hole(index + 1)));
  assert.equal(new Set(places).size, 61);
  assert.deepEqual([hole(61), hole(120)], [hole(1), hole(60)]);
  assert.deepEqual(hole(61, 61), hole(121));
});
