import assert from "node:assert/strict";
import { test } from "node:test";
import { comparePicks, withNamed } from "../../client/model/cards.js";
import { layOutShow } from "../../client/table/canvas/show-scene.js";

/** Items from text such as "pair KC KD". */
function named(...texts) {
  return texts.reduce((picks, text) => {
    const [kind, ...cards] = text.split(" ");
    return withNamed(picks, kind, cards);
  }, []);
}

test("what was not named is missed, and what is in no item is wrong", () => {
  const items = named("fifteen 2S 3H KC", "fifteen 2S 3H KD", "pair KC KD");
  assert.deepEqual(comparePicks(items, named("pair KD KC", "fifteen 2S KC")), {
    unnamed: [2, 2, 0],
    wrong: named("fifteen 2S KC"),
  });
});

test("part of a run or a flush earns its part, once", () => {
  const items = named("run 3H 4H 5H 6H", "flush 3H 4H 5H 6H 9H");
  assert.deepEqual(comparePicks(items, named("run 3H 4H 5H", "flush 3H 4H 5H 6H")), {
    unnamed: [1, 1],
    wrong: [],
  });
  assert.deepEqual(
    comparePicks(items, named("run 3H 4H 5H", "run 3H 4H 5H 6H")).wrong,
    named("run 3H 4H 5H"),
  );
  assert.deepEqual(comparePicks(items, named("run 3H 4H 6H")).unnamed, [4, 5]);
});

test("the starter lies clear of its hand, inside its box, with every index in view", () => {
  for (const rows of [1, 3])
    for (let width = 90; width < 1200; width += 37)
      for (const height of [50, 90, 200, 400]) {
        const [spots] = layOutShow(Array(rows).fill({ x: 0, y: 0, width, height }));
        const [first, second, , fourth, starter] = spots.map(({ x }) => x / spots[0].width);
        assert.ok(starter - fourth > 1.19 && second - first > 0.28, `${rows} of ${width}×${height}`);
        assert.ok(first > 0.499 && starter + 0.499 < width / spots[0].width);
      }
});
