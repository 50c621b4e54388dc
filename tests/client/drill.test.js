import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { withNamed } from "../../client/model/cards.js";
import { afterHand, KINDS, LEVELS, nextTask, progressFrom } from "../../client/screens/drill/progress.js";
import { verdictOf } from "../../client/screens/drill/verdict.js";

const START = progressFrom({});
const RIGHT = { isRight: true, toPractise: [] };
const missing = (...toPractise) => ({ isRight: false, toPractise });

/** Each verdict is for a hand that was chosen as the page would choose it. */
function after(progress, ...verdicts) {
  let task;
  for (const verdict of verdicts) {
    task = nextTask(progress, task, () => 0);
    progress = afterHand(progress, task, verdict);
  }
  return progress;
}

test("three right in a row go up a level, and two wrong go down", () => {
  assert.equal(after(START, RIGHT, RIGHT, missing(), RIGHT, RIGHT).level, 1);
  const second = after(START, RIGHT, RIGHT, RIGHT);
  assert.deepEqual(second, { level: 2, run: 0, owed: {} });
  assert.equal(after(second, missing(), RIGHT, missing()).level, 2);
  assert.deepEqual(after(second, missing(), missing()), START);
});

test("the ladder has two ends, and what is remembered is bounded", () => {
  assert.deepEqual(after(START, ...Array(99).fill(RIGHT)), { level: LEVELS.length, run: 3, owed: {} });
  const lost = after(START, ...Array(99).fill(missing("nobs")));
  assert.deepEqual(lost, { level: 1, run: -1, owed: { nobs: 3 } });
});

test("a missed kind comes back every other hand, until it has twice been counted right", () => {
  let progress = after(START, missing("nobs"));
  const tasks = [];
  while (tasks.length < 5) {
    tasks.push(nextTask(progress, tasks.at(-1), () => 0.99));
    progress = afterHand(progress, tasks.at(-1), RIGHT);
  }
  assert.deepEqual(
    tasks.map(({ kind, isBack }) => isBack && kind),
    ["nobs", false, "nobs", false, false],
  );
});

test("a new hand is of its level, and not of the last one's kind", () => {
  LEVELS.forEach((kinds, index) => {
    for (const kind of kinds)
      for (const chance of [0, 0.5, 0.999]) {
        const task = nextTask({ ...START, level: index + 1 }, { kind }, () => chance);
        assert.ok(kinds.includes(task.kind) && task.kind !== kind);
      }
  });
});

test("a hand from before another tab changed the level does not move it", () => {
  const progress = { level: 4, run: 2, owed: {} };
  assert.deepEqual(afterHand(progress, { level: 1, kind: "pair" }, RIGHT), progress);
});

test("storage may hold anything", () => {
  assert.deepEqual(progressFrom({ level: "3", run: 0.5, owed: null }), START);
  const stored = { level: 99, run: -99, owed: { nobs: 99, run: -1, pair: "2", heels: 1 } };
  assert.deepEqual(progressFrom(stored), { level: LEVELS.length, run: -1, owed: { nobs: 3 } });
});

test("the server and every language know the same kinds and levels", async () => {
  const source = readFileSync(
    new URL("../../server/fifteentwo/practice/counting.py", import.meta.url),
    "utf8",
  );
  const served = source.match(/Kind = Literal\[(.+?)\]/s)[1].match(/(?<=")\w+(?=")/g);
  assert.deepEqual(served.sort(), KINDS.toSorted());
  for (const lang of ["en", "fr", "ro"]) {
    const { drill } = (await import(`../../client/words/${lang}/drill.js`)).default;
    assert.deepEqual(Object.keys(drill.kinds).sort(), served);
    assert.equal(drill.levels.length, LEVELS.length);
  }
});

// The hand is 3H 4H 5C 6S, with the king of diamonds.
const named = (text) => withNamed([], text.split(" ")[0], text.split(" ").slice(1))[0];
const HELD = { "fifteen 5C KD": "fifteen", "fifteen 4H 5C 6S": "long_fifteen", "run 3H 4H 5C 6S": "run" };
const FAULTS = {
  "fifteen 4H KD": { reason: "not_fifteen", practise: "fifteen" },
  "run 3H 4H 5C": { reason: "in_longer_run", practise: "run" },
};
const [SHORT, LONG, RUN] = Object.keys(HELD);

function judged(counted, ...texts) {
  const items = Object.entries(HELD).map(([text, practise]) => ({ ...named(text), practise }));
  const marks = { items, near_misses: [], faults: texts.map((text) => FAULTS[text] ?? null) };
  const { isRight, found, missed, unnamed, wrong, toPractise } = verdictOf(
    marks,
    texts.map(named),
    counted,
    "dealt",
  );
  const points = (list) => list.map((item) => item.points).join("");
  return [isRight, ...[found, missed, unnamed, wrong].map(points), toPractise.join()];
}

test("the true total is right, however little was named", () => {
  for (const texts of [[], [SHORT], ["run 3H 4H 5C"], [SHORT, LONG, RUN]])
    assert.deepEqual(judged(8, ...texts), [true, "224", "", "", "", ""]);
});

test("what was missed or wrongly named is to be practised, even if the two cancel out", () => {
  assert.deepEqual(judged(6, SHORT, RUN), [false, "24", "2", "", "", "long_fifteen"]);
  assert.deepEqual(judged(8, SHORT, RUN, "fifteen 4H KD"), [
    false,
    "24",
    "2",
    "",
    "2",
    "long_fifteen,fifteen",
  ]);
  assert.deepEqual(judged(7, SHORT, LONG, "run 3H 4H 5C"), [false, "22", "1", "", "3", "run"]);
});

test("nothing is called missed unless the total agrees with what was named", () => {
  assert.deepEqual(judged(6), [false, "", "", "224", "", "dealt"]);
  assert.deepEqual(judged(6, SHORT), [false, "2", "", "24", "", "dealt"]);
  assert.deepEqual(judged(9, SHORT, LONG, RUN), [false, "224", "", "", "", ""]);
});
