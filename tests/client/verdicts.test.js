import assert from "node:assert/strict";
import { test } from "node:test";
import { newState } from "../../client/model/state.js";

const browser = {
  localStorage: { getItem: () => null, setItem() {} },
  navigator: { languages: ["en"] },
  location: { href: "http://localhost/" },
  history: { replaceState() {} },
  document: { documentElement: { lang: "en" } },
  addEventListener() {},
};
for (const [name, value] of Object.entries(browser))
  Object.defineProperty(globalThis, name, { value, configurable: true });

const { words } = await import("../../client/app/words.js");
const { briefCost, byCost, gradeOf } = await import("../../client/coach/grades.js");
const { verdictOn } = await import("../../client/screens/review/verdicts.js");
for (const part of ["common", "table", "coach", "advice", "review"])
  Object.assign(words, (await import(`../../client/words/en/${part}.js`)).default);

const AS_PONE = { ...newState(0), dealer: 1, names: ["Ada", "Bo"] };
const said = (move) => verdictOn(move, AS_PONE, (cards) => cards.join(" "));
const option = (cards, chance, hand, crib, more) => {
  return { cards: cards.split(" "), chance, hand, crib, play: 0, worth: hand - crib, ...more };
};
const thrown = (chosen, best) => ({
  seat: 0,
  chosen: chosen.cards,
  best: best.cards,
  loss: best.chance - chosen.chance,
  points_lost: best.worth - chosen.worth,
  values: { chosen, best },
});

test("a throw in a decided game is graded and described by points", () => {
  for (const chance of [0, 0.004, 0.03]) {
    const facts = [{ kind: "gives", cards: ["5C", "5S"], rival: ["9C", "KD"], trait: "pair", points: 6 }];
    const move = thrown(option("5C 5S", chance * 0.8, 3, 9, { facts }), option("9C KD", chance, 5, 3));
    assert.equal(
      said(move),
      "You throw 5C 5S. The game is all but decided. A blunder, costing 8.0 points. " +
        "Better was 9C KD. 5C 5S are a pair: about 6 points more for the opponent’s crib.",
    );
    assert.equal(briefCost(move), "−8.0 pts");
  }
});

test("in a decided game, a worse throw never gets a milder grade", () => {
  for (const left of [0.025, 0.015, 0.001]) {
    const move = thrown(option("5C 5S", left, 3, 9), option("9C KD", 0.03, 5, 3));
    assert.match(said(move), /A blunder, costing 8\.0 points/);
  }
});

test("a grade agrees with the cost as it is printed, which is never zero", () => {
  const costing = (chance, loss, points) =>
    said(thrown(option("5C 9S", chance - loss, 5, 4), option("5C 9D", chance, 5 + points, 4)));
  assert.match(costing(0.5, 0.0097, 0.4), /An inaccuracy, costing 1\.0%/);
  assert.match(costing(0.01, 0, 0.47), /An inaccuracy, costing 0\.5 points/);
  assert.match(costing(0.01, 0.004, 0.01), /A small slip, costing 0\.4%/);
});

test("a throw that cannot matter is neither blamed nor praised", () => {
  const any = option("5C 5S", 0, 3, 9, { worth: 0 });
  assert.match(said(thrown(any, any)), /will end before any hand is counted/);
});

test("a miscount is graded and captioned like any move, and chance outranks points", () => {
  const fatal = { seat: 0, counted: 2, missed: 7, chance: 1, loss: 1, points_lost: 17 };
  const idle = { seat: 1, counted: 0, missed: 24, chance: 0, loss: 0, points_lost: 24 };
  assert.equal(said(fatal), "You count 2 instead of 9. A blunder, costing 100.0%.");
  assert.equal(said({ ...idle, points_lost: 0 }), "Bo counts 0 instead of 24. It makes no difference.");
  assert.deepEqual([idle, fatal].toSorted(byCost), [fatal, idle]);
  assert.equal(gradeOf(idle)[0], "blunder");
});

test("a slip too small to print is not said to cost 0.0%", () => {
  const move = thrown(option("5C 9S", 0.5, 5, 4), option("5C 9D", 0.5002, 5.01, 4));
  assert.match(said(move), /A small slip, costing under 0\.1%\..+very little between/);
});
