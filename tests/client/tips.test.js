// The tips of the game that follows the lesson, after every event of the recorded games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, held, isShow, myAction, newState } from "../../client/model/state.js";
import { topicOf } from "../../client/screens/live/tips.js";
import ENGLISH from "../../client/words/en/guide.js";
import { MUGGINS, STANDARD, viewOf } from "./support.js";

const isMyPlay = (state) => myAction(state) === "play";
const left = (state) => held(state, state.me).length;
const isToThrow = (state) => left(state) === 6;

/** What must hold for each tip to be true. */
const TRUE_WHEN = {
  deal: (state) => !state.rows.length,
  myCrib: (state) => isToThrow(state) && state.dealer === state.me,
  theirCrib: (state) => isToThrow(state) && state.dealer !== state.me,
  starter: (state) => left(state) === 4 && !state.laid.length,
  heels: (state) => state.starter[0] === "J" && left(state) === 4,
  play: (state) => !isMyPlay(state) && left(state) > 0,
  lead: (state) => isMyPlay(state) && !state.laid.length,
  newCount: (state) => isMyPlay(state) && state.spent > 0 && state.count === 0,
  fifteen: (state) => isMyPlay(state) && state.count + 10 >= 15 && state.count < 15,
  pairOrRun: (state) => isMyPlay(state) && state.count > 0,
  thirtyOne: (state) => isMyPlay(state) && state.count + 10 >= 31,
  dimmed: (state) => isMyPlay(state) && state.turn.playable.length < left(state),
  lastCard: (state) => isMyPlay(state) && left(state) === 1,
  myGo: (state) => state.goes.includes(state.me) && left(state) > 0,
  theirGo: (state) => isMyPlay(state) && state.goes.includes(1 - state.me),
  allLaid: (state) => !left(state) && !isShow(state),
  show: isShow,
  counted: isShow,
  nobs: (state) => state.shown.some(({ items }) => items.some(({ kind }) => kind === "nobs")),
  lastHole: (state) => Math.max(...state.scores) === state.target,
};

/** Each state in which a seat has a tip. */
function* statesOf(record, seat) {
  const state = newState(seat);
  for (const event of viewOf(record, seat)) {
    apply(state, event);
    if (!state.result) yield state;
  }
}

test("every tip is true when it is shown, to the winning point", () => {
  const seen = new Set();
  for (const record of [STANDARD, MUGGINS])
    for (const seat of [0, 1]) {
      let topic;
      for (const state of statesOf(record, seat)) {
        topic = topicOf(state);
        assert.ok(TRUE_WHEN[topic](state), `${topic} at event ${state.seq}`);
        seen.add(topic);
      }
      assert.equal(topic, "lastHole");
    }
  assert.deepEqual([...seen, "flush", "hinted"].sort(), Object.keys(ENGLISH.guide.tips).sort());
});

test("a flush, which those games lack, is explained when it comes", () => {
  for (const state of statesOf(STANDARD, 0)) {
    if (topicOf(state) !== "counted") continue;
    state.shown[0].items.push({ kind: "flush", points: 4, cards: [] });
    return assert.equal(topicOf(state), "flush");
  }
  assert.fail("no show");
});
