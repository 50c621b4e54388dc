import assert from "node:assert/strict";
import { test } from "node:test";
import { positionAt } from "../../client/screens/mistakes/positions.js";
import { standInBrowser } from "./browser.js";
import { MUGGINS, STANDARD, viewOf } from "./support.js";

standInBrowser();
const { afterAnswer, afterShowing, judge } = await import("../../client/screens/mistakes/attempts.js");
const { haveSaidGo, layOutPosition, positionScene } = await import("../../client/coach/puzzle-scene.js");

const DECISIONS = [STANDARD, MUGGINS].flatMap((record) =>
  record.filter(({ type }) => ["discarded", "card_played"].includes(type)).map((event) => [record, event]),
);

test("a position is the same from the record as from what its seat had been sent by then", () => {
  for (const [record, event] of DECISIONS) {
    const seen = viewOf(record, event.seat).slice(0, event.seq - 1);
    assert.deepEqual(positionAt(record, event), positionAt(seen, event));
  }
});

test("a position holds the move that was made, with the count, the scores and the dealer of that moment", () => {
  const value = ([rank]) => Math.min(10, "A23456789TJQK".indexOf(rank) + 1);
  for (const [record, event] of DECISIONS) {
    const position = positionAt(record, event);
    const last = (wanted) => record.slice(0, event.seq - 1).findLast(wanted);
    const score = (seat) => last((each) => each.type === "pegs_moved" && each.seat === seat)?.to ?? 0;
    assert.deepEqual(position.scores, [score(event.seat), score(1 - event.seat)]);
    assert.equal(position.is_dealer, last(({ type }) => type === "dealt").dealer === event.seat);
    assert.equal(position.target, record[0].rules.target ?? 121);
    if (event.type === "discarded") {
      assert.deepEqual([position.hand.length, position.thrown, position.starter], [6, [], null]);
      continue;
    }
    assert.equal(position.count + value(event.card), event.count);
    assert.equal(
      position.pile.reduce((total, card) => total + value(card), 0),
      position.count,
    );
    const fitting = position.hand.filter((card) => position.count + value(card) <= 31);
    assert.deepEqual(position.playable.toSorted(), fitting.toSorted());
    const go = last(({ type }) => ["go", "count_reset", "dealt"].includes(type));
    if (haveSaidGo(position)) assert.deepEqual([go.type, go.seat], ["go", 1 - event.seat]);
  }
});

test("every card of a position lies on the felt, and each that I have seen is face up", () => {
  const handling = { lifted: [], best: [], drag: null };
  for (const [width, height] of [
    [320, 248],
    [360, 380],
    [290, 300],
    [850, 560],
  ]) {
    for (const [record, event] of DECISIONS) {
      const position = positionAt(record, event);
      const sprites = positionScene(position, handling, layOutPosition(position, { width, height }));
      const { hand, thrown, starter, laid } = position;
      const seen = [...hand, ...thrown, ...(starter ? [starter] : []), ...laid.map(({ card }) => card)];
      assert.deepEqual(sprites.flatMap(({ face }) => face ?? []).sort(), seen.sort());
      for (const { x, y, width: card } of sprites)
        assert.ok(x >= card / 2 && x <= width - card / 2 && y >= card * 0.7 && y <= height - card * 0.7);
    }
  }
});

const option = (card, chance, worth = 0) => ({ cards: [card], chance, worth, play: worth });
const error = (best, chosen) => ({ chosen: chosen.cards, best: best.cards, values: { best, chosen } });

test("another try is set against the best move and the one in the game", () => {
  const decision = error(option("4H", 0.6), option("5H", 0.54));
  const verdicts = [
    [option("4H", 0.6), "best"],
    [option("4S", 0.6), "best"],
    [option("3H", 0.595), "good"],
    [option("9H", 0.57), "better"],
    [option("5H", 0.54), "same"],
    [option("5S", 0.54), "no_better"],
    [option("KH", 0.5), "no_better"],
  ];
  for (const [chosen, verdict] of verdicts) assert.equal(judge(decision, chosen), verdict);
});

test("in a game that is all but decided, another try is judged by points", () => {
  const decision = error(option("4H", 0, 4), option("5H", 0, 1));
  assert.deepEqual(
    [4, 3.8, 2, 0].map((worth) => judge(decision, option("9H", 0, worth))),
    ["best", "good", "better", "no_better"],
  );
});

test("an answer that was shown is never counted as found", () => {
  const [fresh, cards] = [{ tries: 0 }, ["4H"]];
  const missed = afterAnswer(fresh, cards, "better");
  assert.equal(missed.outcome, undefined);
  assert.equal(afterAnswer(fresh, cards, "good").outcome, "first");
  assert.equal(afterAnswer(missed, cards, "best").outcome, "later");
  assert.equal(afterAnswer(afterShowing(missed), cards, "best").outcome, "shown");
  assert.equal(afterShowing(afterAnswer(fresh, cards, "best")).outcome, "first");
});
