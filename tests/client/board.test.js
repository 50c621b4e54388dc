import assert from "node:assert/strict";
import { test } from "node:test";
import { holeAt, measureBoard, paintLane } from "../../client/art/board.js";

test("120 is the last hole, and 61 the first of the second lap", () => {
  const hole = (number, target = 121) => holeAt(measureBoard(344, 64, target, 2), 0, number);
  const places = Array.from({ length: 121 }, (_, index) => JSON.stringify(hole(index + 1)));
  assert.equal(new Set(places).size, 61);
  assert.deepEqual([hole(61), hole(120)], [hole(1), hole(60)]);
  assert.deepEqual(hole(61, 61), hole(121));
});

test("a lane on a squeezed canvas has no negative radius, which a browser refuses", () => {
  const radii = [];
  globalThis.Path2D = class {
    moveTo() {}
    lineTo() {}
    ellipse(_x, _y, across, down) {
      radii.push(across, down);
    }
  };
  paintLane({ stroke() {}, beginPath() {}, arc() {}, fill() {} }, measureBoard(20, 56, 121, 2), 0, 40);
  assert.equal(Math.min(...radii), 0);
});
