// The guided first game, with no page. tests/rules/test_lesson.py checks its log against the rules.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { held, myCount } from "../../client/model/state.js";
import { correctCard, judgePick } from "../../client/screens/live/lesson/corrections.js";
import { Course } from "../../client/screens/live/lesson/course.js";
import { factsOf, LOG, STEPS, stateAt } from "../../client/screens/live/lesson/steps.js";
import { FakeClock } from "./support.js";

const LONGEST = { sentence: 80, step: 120, tip: 82 }; // in letters: three lines on a small phone, or two for a tip
const wordsIn = async (lang, part) => (await import(`../../client/words/${lang}/${part}.js`)).default[part];
const ENGLISH = await wordsIn("en", "lesson");

const indexOf = (name) => STEPS.findIndex((step) => step.name === name);
const faces = (cards) => cards.map(({ face }) => face);
const sentencesOf = (text) => text.split(/(?<=[.!?]) /);
const numbersIn = (text) => (text.replace(/{.+?}/g, "").match(/\d+/g) ?? []).map(Number).sort();

function subsets(cards, size) {
  if (!size) return [[]];
  return cards.flatMap((card, at) => subsets(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));
}

/** One for every wrong tap that there is. */
function correctionsAt(step) {
  const state = stateAt(step);
  if (["discard", "play", "go"].includes(step.asks))
    return faces(held(state, 0)).flatMap((card) => correctCard(step, card) ?? []);
  if (step.asks !== "find") return [];
  return subsets(faces(myCount(state)), step.cards.length).flatMap((picked) =>
    [0, 1].flatMap((misses) => judgePick(step, step.found, picked, misses).correction ?? []),
  );
}

function begin(index, pace = 0) {
  const [clock, events, steps, ignore] = [new FakeClock(), [], [], () => {}];
  const course = new Course(
    index,
    { clock, pace: () => pace },
    {
      changed: ignore,
      corrected: ignore,
      found: ignore,
      happened: (event) => events.push(event),
      advanced: (step) => steps.push(step),
    },
  );
  course.session.open();
  const tap = async (text) => {
    for (const card of text.split(" ")) course.tap(card);
    await clock.advance(0);
    return course.correction?.(ENGLISH.wrong);
  };
  return { course, clock, events, steps, tap };
}

function doStep(course) {
  const { asks, cards } = course.step;
  if (["discard", "play", "find"].includes(asks)) for (const card of cards) course.tap(card);
  else course.goOn();
  if (asks === "discard") course.session.discard();
}

for (const lang of ["en", "fr", "ro"]) {
  const [lesson, guide] = [await wordsIn(lang, "lesson"), await wordsIn(lang, "guide")];
  const textOf = (step, words = lesson) => words.steps[step.name](factsOf(step, "Novice"));

  describe(`the lesson in ${lang}`, () => {
    test("each step, and each reason for a wrong tap, is at most two short sentences", () => {
      assert.deepEqual(
        Object.keys(lesson.steps),
        STEPS.map(({ name }) => name),
      );
      const reasons = STEPS.flatMap(correctionsAt).map((correction) => correction(lesson.wrong));
      for (const text of [...STEPS.map((step) => textOf(step)), ...reasons]) {
        const sentences = sentencesOf(text);
        assert.doesNotMatch(text, /undefined|NaN|{}/);
        assert.ok(sentences.length <= 2 && text.length <= LONGEST.step, text);
        assert.ok(
          sentences.every(({ length }) => length <= LONGEST.sentence),
          text,
        );
      }
    });

    test("every number but 15 and 31 comes from the log, and is the one that English quotes", () => {
      const blanks = new Proxy({}, { get: () => "x" });
      for (const step of STEPS) {
        const written = numbersIn(lesson.steps[step.name](blanks));
        assert.deepEqual(
          written.filter((number) => number !== 15 && number !== 31),
          [],
          step.name,
        );
        assert.deepEqual(
          new Set(numbersIn(textOf(step))),
          new Set(numbersIn(textOf(step, ENGLISH))),
          step.name,
        );
      }
    });

    test("each tip of the game that follows is one short sentence", async () => {
      assert.deepEqual(Object.keys(guide.tips), Object.keys((await wordsIn("en", "guide")).tips));
      for (const text of Object.values(guide.tips).map((tip) => tip("Novice")))
        assert.ok(sentencesOf(text).length === 1 && text.length <= LONGEST.tip, text);
    });
  });
}

test("a step is about the score that its name says", () => {
  const kindsAfter = ({ seq }) =>
    LOG.slice(seq)
      .find(({ items }) => items)
      .items.map(({ kind }) => kind);
  const asked = STEPS.filter(({ asks, name }) => (asks === "play" && name !== "lead") || asks === "find");
  assert.deepEqual(
    Object.fromEntries(asked.map((step) => [step.name, step.sought?.kind ?? kindsAfter(step).join()])),
    {
      fifteen: "fifteen",
      thirtyOne: "thirty_one",
      pair: "pair",
      lastCard: "last_card",
      findFifteen: "fifteen",
      findAnother: "fifteen",
      findPair: "pair",
      findRun: "run",
      findInCrib: "fifteen",
      findLast: "pair",
      run: "run",
    },
  );
});

for (const pace of [0, 1.5]) {
  test(`at a pace of ${pace}, the learner plays the whole log, and could resume at any step`, async () => {
    const { course, clock, events, steps } = begin(0, pace);
    for (const [index, step] of STEPS.entries()) {
      await clock.advance(20_000);
      assert.deepEqual([course.step.name, course.isReady], [step.name, true]);
      const resumed = begin(index, pace);
      assert.deepEqual([resumed.course.isReady, resumed.events], [true, []]);
      assert.deepEqual(resumed.course.session.snapshot().state, course.session.snapshot().state);
      assert.deepEqual(resumed.course.found, course.found);
      doStep(course);
    }
    assert.deepEqual(events, LOG.slice(STEPS[0].seq));
    assert.deepEqual(steps, [...STEPS.keys()].slice(1));
  });
}

test("a wrong card is given its own reason, and changes nothing", async () => {
  for (const [name, card, reason] of [
    [
      "myCrib",
      "6C",
      "{6C} is worth keeping: with {5H 7D} it scores, as three in a row. Give {3D 3S} instead.",
    ],
    [
      "myCrib",
      "KS",
      "{KS} is worth keeping: with {5H} it scores, as 5\u00a0+\u00a010 is 15. Give {3D 3S} instead.",
    ],
    ["fifteen", "KS", "{KS} is allowed, but it makes 20 and scores nothing. Try {5H}."],
    ["thirtyOne", "KS", "{KS} would make the count 34, and it may never pass 31. Try {7D}."],
    ["go", "6C", "{6C} would make the count 34, and it may never pass 31. Say “go” instead."],
    ["lead", "8H", "{8H} is allowed, but any 7 would then make 15. Try {4D}."],
    ["lead", "3C", "{3C} is just as safe, but you will want it in a moment. Try {4D}."],
  ]) {
    const { course, events, steps, tap } = begin(indexOf(name));
    course.drop(card, true);
    assert.equal(await tap(card), reason);
    const { lifted, move } = course.session.snapshot().choice;
    assert.deepEqual([lifted, move, events, steps], [[], null, [], []]);
  }
});

test("either fifteen may be found first, none twice, and a second miss is given the answer", async () => {
  const { course, tap } = begin(indexOf("findFifteen"));
  assert.match(await tap("6C 7D"), /add up to 13\. Look for 15/);
  assert.match(await tap("KS KH"), /score too.* Try {5H KS}/);
  assert.equal(await tap("KH 5H"), undefined);
  assert.match(await tap("5H KH"), /already counted/);
  assert.match(await tap("5H 6C"), /add up to 11\. Try {5H KS}/);
  await tap("5H KS");
  assert.equal(course.step.name, "findPair");
});

test("a second press while the table moves passes no step", async () => {
  for (const name of ["join", "myCrib", "fifteen", "findFifteen", "pegHand", "nextDeal"]) {
    const { course, clock } = begin(indexOf(name), 1);
    doStep(course);
    doStep(course);
    await clock.advance(20_000);
    assert.equal(course.index, indexOf(name) + 1, name);
  }
});
