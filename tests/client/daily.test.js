import assert from "node:assert/strict";
import { test } from "node:test";
import { DaySet, isFinished, lastFinished, nextOpen } from "../../client/screens/daily/day-set.js";
import { standInBrowser } from "./browser.js";

standInBrowser({ navigator: { languages: ["fr"] } });
const { calendarPage, dayInWords, isDay, localDay, msToMidnight, pageOf } = await import(
  "../../client/screens/daily/dates.js"
);

const [MONDAY, TUESDAY] = ["2026-12-28", "2026-12-29"];
const HOUR_MS = 3_600_000;

/** A set whose requests wait in `asked` until the test settles them. */
async function opened(wanted) {
  const device = { today: MONDAY, asked: [] };
  const set = new DaySet(wanted, {
    ask: (path, body) => new Promise((resolve, reject) => device.asked.push({ path, body, resolve, reject })),
    localDay: () => device.today,
    changed() {},
  });
  const loading = set.load();
  device.asked.pop().resolve(dayWith([], { day: wanted ?? MONDAY }));
  await loading;
  return { set, device, asked: device.asked };
}

function dayWith(answers, more) {
  const attempts = Array.from({ length: 5 }, (_, at) => (answers[at] ? { cards: answers[at] } : null));
  return { day: MONDAY, today: MONDAY, attempts, ...more };
}

test("the day is the player's own, and lasts until their midnight however long that is", () => {
  process.env.TZ = "Pacific/Auckland";
  assert.equal(localDay(new Date("2026-12-31T11:30Z")), "2027-01-01");
  process.env.TZ = "America/New_York";
  assert.equal(localDay(new Date("2027-01-01T03:00Z")), "2026-12-31");
  assert.equal(msToMidnight(new Date("2026-11-01T04:00Z")), 25 * HOUR_MS);
});

test("beginning today's five does not lose the last day that was finished", () => {
  const [finished, begun] = [Array(5).fill(false), [true, null, null, null, null]];
  const days = { [TUESDAY]: begun, [MONDAY]: finished, "2026-12-01": finished };
  assert.equal(lastFinished({ days }), MONDAY);
  assert.equal(lastFinished({ days: { [TUESDAY]: begun } }), "");
});

test("only a real date is a day", () => {
  assert.ok(isDay("2028-02-29"));
  for (const text of ["", "soon", "2026-02-29", "2026-13-01", "2026-1-1", "0000-00-00", "9999-99-99"])
    assert.ok(!isDay(text), text);
});

test("French writes the first of a month as 1er", () => {
  const days = ["2026-01-01", "2026-01-11", "2026-01-21"].map((day) => dayInWords(day));
  assert.deepEqual(days, ["1er janvier 2026", "11 janvier 2026", "21 janvier 2026"]);
});

test("the calendar's pages are whole weeks, and each day is on the page that is opened for it", () => {
  for (const today of [MONDAY, "2027-01-03"]) {
    assert.deepEqual(
      [calendarPage(today, 0)[0], calendarPage(today, 0).at(-1)],
      ["2026-11-30", "2027-01-03"],
    );
    for (const day of calendarPage(today, 3)) assert.equal(pageOf(today, day), 3);
  }
});

test("the next position is the next one without an answer, and then the summary", () => {
  const done = ["5H"];
  assert.equal(nextOpen(dayWith([null, done, done]), 1), 3);
  assert.equal(nextOpen(dayWith([null, done, done, done, done]), 4), 0);
  assert.equal(nextOpen(dayWith([done, done, done, done, done]), 2), 5);
  const days = { [MONDAY]: [false, false, true, false, false], [TUESDAY]: [true, null, null, null, null] };
  assert.deepEqual(
    [MONDAY, TUESDAY, "2026-12-30"].map((date) => isFinished({ days }, date)),
    [true, false, false],
  );
});

test("a second press sends nothing, and an older look at the day does not undo the answer", async () => {
  const { set, asked } = await opened();
  const done = [set.load(), set.answer(0, ["5H"]), set.answer(0, ["6H"]), set.load()];
  assert.deepEqual(
    asked.map(({ path }) => path),
    ["daily", "daily/attempts"],
  );
  asked[1].resolve(dayWith([["5H"]]));
  await done[1];
  asked[0].resolve(dayWith([]));
  await Promise.all(done);
  assert.deepEqual([set.day.attempts[0].cards, set.refusal], [["5H"], null]);
});

test("when the reply to an answer is lost, that answer stands, and the player is told if they give another", async () => {
  for (const [second, refusal] of [
    ["5H", null],
    ["6H", { number: 0, reason: "answered" }],
  ]) {
    const { set, asked } = await opened();
    const lost = set.answer(0, ["5H"]);
    asked.pop().reject(new Error("offline"));
    await lost;
    assert.deepEqual([set.sending, set.refusal], [null, { number: 0, reason: "offline" }]);
    const again = set.answer(0, [second]);
    asked.pop().resolve(dayWith([["5H"]]));
    await again;
    assert.deepEqual(set.refusal, refusal);
  }
});

test("after midnight the set in hand stays in hand, offline too", async () => {
  const { set, device, asked } = await opened();
  assert.ok(!set.isOvertaken);
  device.today = TUESDAY;
  const loading = set.load();
  asked.pop().reject(new Error("offline"));
  await loading;
  assert.deepEqual([set.day.day, set.today, set.isOvertaken, set.problem], [MONDAY, TUESDAY, true, ""]);
  set.answer(1, ["5H"]);
  assert.deepEqual(asked[0].body, { today: TUESDAY, day: MONDAY, number: 1, cards: ["5H"] });
});

test("an earlier day that was asked for is not overtaken", async () => {
  assert.ok(!(await opened("2026-12-01")).set.isOvertaken);
});
