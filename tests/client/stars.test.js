import assert from "node:assert/strict";
import { test } from "node:test";
import { LEVELS } from "../../client/coach/scale.js";
import { starsFor } from "../../client/screens/tournament/stars.js";

test("the computer's levels earn one, three and five stars, as the standings say", () => {
  assert.deepEqual(
    LEVELS.map(({ loss }) => starsFor(loss)),
    [1, 3, 5],
  );
});

test("play between two levels earns the star between, and the worst still earns one", () => {
  assert.deepEqual([0.003, 0.0095, 0.5].map(starsFor), [4, 2, 1]);
});
