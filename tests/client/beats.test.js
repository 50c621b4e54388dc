import assert from "node:assert/strict";
import { test } from "node:test";
import { beatsOf } from "../../client/model/beats.js";
import { newState } from "../../client/model/state.js";
import { STANDARD } from "./support.js";

/** For each event: its type, and how long the table stands still before it and after it. */
function pausesOf(events) {
  const state = newState(null);
  return events.map((event) => {
    const pauses = { type: event.type, before: 0, after: 0 };
    for (const ms of beatsOf(event, state, {}, () => {}))
      pauses[state.seq < event.seq ? "before" : "after"] += ms;
    return pauses;
  });
}

test("a finished count stays long enough to read", () => {
  const cleared = [];
  let inView = null;
  for (const { type, before, after } of pausesOf(STANDARD)) {
    if (type === "card_played") inView = after;
    else if (inView !== null && ["count_reset", "hand_shown"].includes(type)) {
      cleared.push(inView + before);
      inView = null;
    } else if (inView !== null) inView += before + after;
  }
  assert.ok(cleared.length > 10);
  assert.ok(Math.min(...cleared) >= 900);
});

test("a deal is quick", () => {
  const deals = pausesOf(STANDARD).filter(({ type }) => type === "dealt");
  assert.ok(deals.length > 0 && deals.every(({ before, after }) => before + after < 900));
});
