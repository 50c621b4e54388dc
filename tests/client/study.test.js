import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { explorerAddress, momentAddress } from "../../client/coach/addresses.js";
import { readAddress } from "../../client/screens/explorer/question.js";
import { askedIn, stopAt } from "../../client/screens/review/moments.js";
import { standInBrowser } from "./browser.js";

standInBrowser();

const { words } = await import("../../client/app/words.js");
const { hintText, whyBest, whyWorse } = await import("../../client/coach/explanation.js");
const { paragraphsOn } = await import("../../client/coach/puzzle-reasons.js");
const { keepAddress } = await import("../../client/coach/address-bar.js");

async function speak(lang) {
  for (const part of ["common", "advice", "puzzle"])
    Object.assign(words, (await import(`../../client/words/${lang}/${part}.js`)).default);
}

const plain = (text) => text.replaceAll("\ufe0e", "").replaceAll("\u00a0", " ");
const SOURCE = readFileSync(new URL("../../server/fifteentwo/coach/options.py", import.meta.url), "utf8");
const KINDS = [...SOURCE.matchAll(/^ {4}"(\w+)", {2}#/gm)].map(([, kind]) => kind);
const FIFTEEN = ["fifteen", 2, 1];

test("every kind of fact that the server sends is a sentence in every language", async () => {
  assert.ok(KINDS.length > 30);
  for (const lang of ["fr", "ro", "en"]) {
    await speak(lang);
    assert.deepEqual(Object.keys(words.advice.facts).sort(), KINDS.toSorted());
    for (const kind of KINDS) {
      const cards = { cards: ["5H"], rival: ["KD"], next: ["4C"], ranks: "TJ" };
      const scores = { scores: [FIFTEEN, ["run", 3, 2]], replies: [["5", [["pair", 6, 1]]]] };
      const option = { cards: ["5H"], facts: [{ kind, points: 2, number: 3, ...cards, ...scores }] };
      for (const said of [whyWorse(option, option, true)[0], whyBest([option], false)[1]])
        assert.match(said, /^(?!.*undefined)[^a-z].+\.$/, `${lang} ${kind}`);
    }
  }
});

test("a hint says what is kept, with no decimals", async () => {
  await speak("en");
  const cards = ["6C", "7D"];
  const keeps = {
    kind: "keeps",
    points: 10,
    scores: [
      ["fifteen", 2, 4],
      ["pair", 2, 1],
    ],
  };
  const facts = [keeps, { kind: "feeds", cards, trait: "run" }, { kind: "from_a_newer_server" }];
  assert.equal(
    plain(hintText([{ cards, facts }], { me: 0, dealer: 0 })),
    "Throw 6♣ 7♦. You keep four fifteens and a pair: 10 points already. 6 and 7 work together in your crib.",
  );
});

test("another player's error names the replies, and does not say you", async () => {
  await speak("en");
  const replies = [["TJQK", [FIFTEEN]]];
  const risk = {
    kind: "replies",
    cards: ["5C"],
    rival: ["4D"],
    replies,
    number: 14,
    other: 3,
    trait: "more",
  };
  const chosen = { cards: ["5C"], facts: [{ kind: "standing", points: 9, other: 4 }, risk] };
  assert.deepEqual(whyWorse(chosen, {}, false, undefined, { isMe: false, name: "Bo" }).map(plain), [
    "Bo needs 9 against 4, and counts first.",
    "5♣ lets the opponent score with any 10, J, Q or K (2 for fifteen): 14 unseen cards, against 3 after 4♦.",
  ]);
});

test("the explorer reads its own address, and names the parts of another that make no sense", () => {
  const question = { cards: ["5H", "5S", "TC"], isDealer: false, scores: [60, 0], target: 61 };
  const query = explorerAddress(question).split("?")[1];
  for (const pasted of [query, `${query}).`])
    assert.deepEqual(readAddress(pasted), { question, text: null, ignored: [] });
  const bad = readAddress("cards=5H,5H&crib=ours&target=61&score=61,0");
  assert.deepEqual([bad.question.cards, bad.text, bad.ignored], [[], "5H,5H", ["crib=ours", "score=61,0"]]);
  assert.equal(new Set(readAddress("").question.cards).size, 6);
});

test("each stop of a review has an address, and nonsense leads to the first or the last", () => {
  const [stops, events] = [[5, 6, 9, 20], [{ type: "seated", seat: 1 }]];
  const opened = (query) => stopAt(stops, askedIn(query, events).seq);
  for (const [at, count] of stops.entries())
    assert.equal(opened(momentAddress("t", count + 1).split("?")[1]), at);
  assert.deepEqual(
    ["", "seq=-3", "seq=NaN", "seq=10.", `seq=${"9".repeat(400)}`].map(opened),
    [0, 0, 0, 2, 3],
  );
  assert.deepEqual(askedIn("seat=7&view=1", events), { seq: 0, seat: null, view: 1 });
});

test("a key held down changes the address less often than Safari allows, and ends at the last", (context) => {
  context.mock.timers.enable({ apis: ["setTimeout"] });
  let now = 0;
  const written = [];
  context.mock.method(performance, "now", () => now);
  context.mock.method(history, "replaceState", (_state, _title, address) => written.push(address));
  Object.assign(location, { pathname: "/review/t", hash: "" });
  const pass = (ms) => {
    now += ms;
    context.mock.timers.tick(ms);
  };
  for (let seq = 1; seq <= 1000; seq++) {
    keepAddress(`/review/t?seq=${seq}`);
    pass(30);
  }
  pass(1000);
  keepAddress("/discard?cards=");
  assert.ok(written.length < 100);
  assert.equal(written.at(-1), "/review/t?seq=1000");
});

test("a verdict says why the obvious move is wrong, even to someone who did not make it", async () => {
  await speak("en");
  const replies = { kind: "replies", cards: ["5S"], number: 3, replies: [["4", [["run", 5, 1]]]] };
  const best = { cards: ["7H"], points: 3, facts: [{ kind: "scores", scores: [["run", 3, 1]] }] };
  const [dull, obvious] = [
    { cards: ["8H"], points: 0, facts: best.facts },
    { cards: ["5S"], points: 4, facts: [replies] },
  ];
  const said = (options, worse) => paragraphsOn({ is_dealer: true }, options, best, worse).map(plain);
  assert.deepEqual(said([best, dull, obvious]), [
    "Lay 7♥. It scores 3 for a run at once.",
    "5♠ scores more at once, but not by enough. 5♠ lets the opponent score with any 4 (5 for a run): 3 unseen cards.",
  ]);
  assert.equal(said([best, dull]).length, 1);
  assert.equal(said([best, dull, obvious], dull).length, 1);
});
