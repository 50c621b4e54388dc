import assert from "node:assert/strict";
import { test } from "node:test";
import { planFrom, requestFor } from "../../client/model/plan.js";

const CLOCKS = [30, 86_400];
const EVERYTHING = { target: "61", counting: "muggins", bestOf: "3", clock: "30", isPublic: true };

/** As it is sent. */
function request(stored) {
  return JSON.parse(JSON.stringify(requestFor(planFrom(stored, CLOCKS))));
}

test("storage with no plan, or one that makes no sense, asks for three people and the usual rules", () => {
  const nonsense = { variant: "toString", others: ["expert", 7], target: 61, clock: "5", isPublic: "yes" };
  for (const stored of [{}, nonsense, { others: "classic" }])
    assert.deepEqual(request(stored), {
      players: ["human", "human", "human"],
      public: false,
      rules: { variant: "three_handed" },
    });
});

test("each game leaves out the seats and the rules that it cannot have", () => {
  const others = ["human", "easy", "classic"];
  for (const [variant, seats, rules] of [
    ["partners", 4, { target: 61, best_of: 3 }],
    ["three_handed", 3, { target: 61 }],
    ["five_card", 2, { best_of: 3 }],
  ])
    assert.deepEqual(request({ ...EVERYTHING, variant, others }), {
      players: ["human", ...others].slice(0, seats),
      public: true,
      rules: { variant, counting: "muggins", clock: 30, ...rules },
    });
});

test("there is no clock against computers alone, whoever was to sit in a seat that this game lacks", () => {
  const stored = { ...EVERYTHING, others: ["easy", "classic", "human"] };
  assert.equal(request({ ...stored, variant: "three_handed" }).rules.clock, undefined);
  assert.equal(request({ ...stored, variant: "partners" }).rules.clock, 30);
});
