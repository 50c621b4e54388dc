import assert from "node:assert/strict";
import { test } from "node:test";
import { podiumOf, progressOf, reviewAddress, scorecardOf } from "../../client/model/scorecard.js";

function decided(round, entrants, spreads, ending, more = {}) {
  const game_points = spreads.map((spread) => (spread > 30 ? 3 : spread > 0 ? 2 : 0));
  return { round, entrants, table: `t${round}`, spreads, game_points, ending, ...more };
}

const pairings = [
  decided(1, [1, 0], [-35, 35], "played", { scores: [86, 121] }),
  decided(2, [0, null], [-10, 10], "resigned", { scores: [50, 44] }),
  decided(3, [0, 2], [-10, -10], "missed"),
  { round: 4, entrants: [1, 0], table: "t4", spreads: null },
  { round: 5, entrants: [0, null], table: null, spreads: null },
  decided(6, [2, 0], [-10, 10], "withdrawn", { table: null }),
];

/** Each row is a rank, its wins, and whether they withdrew. */
function podium(...rows) {
  const entrants = rows.map(([, , withdrawn], entrant) => ({ entrant, withdrawn }));
  const standings = rows.map(([rank, wins], entrant) => ({ entrant, rank, wins }));
  return podiumOf({ entrants, standings }).map((step) => step.map(({ entrant }) => entrant));
}

test("a scorecard is told from the entrant's side, in either seat", () => {
  const { lines, ...totals } = scorecardOf({ pairings }, 0);
  assert.deepEqual(
    lines.map(({ opponent, outcome, points, spread, scores }) => [opponent, outcome, points, spread, scores]),
    [
      [1, "played", 3, 35, [121, 86]],
      [null, "lost", 0, -10, [50, 44]],
      [2, "neither", 0, -10, undefined],
      [1, "inPlay", undefined, undefined, undefined],
      [null, "toCome", undefined, undefined, undefined],
      [2, "won", 2, 10, undefined],
    ],
  );
  assert.deepEqual(totals, { points: 5, plus: 45, minus: 20 });
});

test("only a game that was dealt, and is still kept, has a review", () => {
  assert.deepEqual(pairings.map(reviewAddress).filter(Boolean), ["/review/t1", "/review/t2"]);
  assert.equal(reviewAddress({ ...pairings[0], pruned: true }), undefined);
});

test("progress spans the rounds in play, and leaves out games that were called off", () => {
  const behind = { round: 2, entrants: [3, 4], table: "late", spreads: null };
  assert.deepEqual(progressOf({ pairings: [...pairings, behind] }), {
    finished: 3,
    total: 6,
    rounds: [2, 4],
  });
  const begun = decided(1, [0, 1], [-10, 10], "withdrawn");
  assert.deepEqual(progressOf({ pairings: [begun] }), { finished: 1, total: 1, rounds: [] });
});

test("those who are level share a step of the podium", () => {
  assert.deepEqual(podium([1, 2], [1, 2], [3, 1], [3, 1], [5, 0]), [
    [0, 1],
    [2, 3],
  ]);
  assert.deepEqual(podium([1, 1], [2, 0]), [[0], [1]]);
});

test("nobody who withdrew is on the podium, and there is none without a win", () => {
  assert.deepEqual(podium([1, 1], [2, 3, true]), [[0]]);
  assert.deepEqual(podium([1, 0], [1, 0]), []);
  assert.deepEqual(podium([1, 2, true], [2, 0, true]), []);
});
