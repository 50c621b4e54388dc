// What is said of a variant's game, or a club night's: its result, and the sentences for a screen reader.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { apply, newState } from "../../client/model/state.js";
import { standInBrowser } from "./browser.js";

standInBrowser();

const load = (path) => import(`../../client/${path}.js`);
const [{ words }, { endings }, { variants }, { describeTable, sentenceFor }, { who }] = await Promise.all(
  ["app/words", "table/endings", "table/variants", "table/narrator", "table/panels/phrases"].map(load),
);
for (const part of ["common", "table", "endings", "variants", "sides"])
  Object.assign(words, (await load(`words/en/${part}`)).default);
for (const path of ["panels/show", "panels/result", "ending-sentences"])
  Object.assign(endings, await load(`table/${path}`));
for (const path of ["names", "outcome", "narration", "prompts"])
  Object.assign(variants, await load(`table/variants/${path}`));

const SEATS = { five_card: 2, three_handed: 3, partners: 4 };
const DEALT = { type: "dealt", dealer: 0, cards: ["AC", "2C", "3C", "4C", "5C"] };
const left = (seat, reason = "resigned") => ({ type: "replaced", seat, player: "classic", reason });
const won = (seat, scores, reason = "reached_121") => ({ type: "game_won", seat, scores, reason, skunk: 0 });
const pegged = (seat, source, to) => {
  return { type: "pegs_moved", seat, source, from: 0, to, items: [{ kind: source, points: to, cards: [] }] };
};

/** A table of Ada, Bo, Cy and Di as `me` sees it, and the last thing that was said there. */
function tableOf(variant, me, events, rules = {}) {
  const names = ["Ada", "Bo", "Cy", "Di"].slice(0, SEATS[variant]);
  const log = [
    { type: "table_opened", players: names.map(() => "human"), rules: { variant, ...rules } },
    ...names.map((name, seat) => ({ type: "seated", seat, name })),
    ...events,
  ];
  const state = newState(me);
  for (const [index, event] of log.entries()) apply(state, { ...event, seq: index + 1 });
  return { state, said: sentenceFor(log.at(-1), state) };
}

test("a computer keeps its name when another of its level takes a seat", () => {
  const namesAfter = (...events) => {
    const { state } = tableOf("partners", 0, [
      { type: "seated", seat: 3, player: "classic" },
      DEALT,
      ...events,
    ]);
    return state.seats.map((seat) => who(state, seat).name);
  };
  assert.deepEqual(namesAfter(), ["You", "Bo", "Cy", "Classic"]);
  assert.deepEqual(namesAfter(left(2)), ["You", "Bo", "Classic 3", "Classic"]);
  assert.deepEqual(namesAfter(left(2), left(1)), ["You", "Classic 2", "Classic 3", "Classic"]);
});

describe("the result", () => {
  /** Less the sentence on the show, which these games never reach. */
  const resultOf = (variant, me, events, rules) =>
    tableOf(variant, me, [DEALT, ...events], rules).said.replace(` ${words.result.neverCounted.all}`, "");

  test("marks each loser by their own score", () => {
    const marked = (...scores) => resultOf("three_handed", null, [won(1, scores)]);
    assert.equal(marked(80, 121, 95), "Bo wins. Bo: 121. Cy: 95. Ada: 80, skunked.");
    assert.equal(marked(91, 121, 90), "Bo wins. Bo: 121. Ada: 91. Cy: 90, skunked.");
    assert.equal(marked(61, 121, 60), "Bo wins. Bo: 121. Ada: 61, skunked. Cy: 60, double skunked.");
  });

  test("has no double skunk in a game to 61", () => {
    const said = resultOf("three_handed", null, [won(0, [61, 31, 0], "reached_61")], { target: 61 });
    assert.equal(said, "Ada wins. Ada: 61. Bo: 31. Cy: 0, skunked.");
  });

  test("is my win when my partner pegs out, in the match too", () => {
    assert.equal(
      resultOf("partners", 2, [won(0, [121, 99, 121, 99])], { best_of: 3 }),
      "You and Ada win! You and Ada: 121. Bo and Di: 99. You and Ada lead the match 1–0.",
    );
  });

  test("is the loss of one who left, though their seat wins", () => {
    const events = [left(2), won(2, [121, 99, 121, 99])];
    const scores = "Ada and Classic: 121. Bo and Di: 99.";
    assert.equal(
      resultOf("partners", 2, events),
      `Ada and Classic win. ${scores} You resigned. Classic took over. It counts as your loss.`,
    );
    assert.match(resultOf("partners", 1, events), /Cy resigned\. Classic took over\. .*no rematch/);
    assert.match(resultOf("partners", 1, events, { best_of: 3 }), /took over\. The match ends here\.$/);
  });

  test("names the last person to leave, and skunks nobody for it", () => {
    const said = resultOf("three_handed", null, [
      left(0),
      left(2, "abandoned"),
      won(2, [4, 20, 9], "resigned"),
    ]);
    assert.match(said, /^Classic 3 wins\. Classic 3: 9\. Bo: 20\. Classic: 4\. Ada resigned\./);
    assert.match(said, /Cy ran out of time\. The computer took over\. Bo resigned\. No other person/);
  });

  test("says which hands were never counted", () => {
    const after = (hands) => {
      const shown = [1, 2, 3, 0].map((seat) => ({ type: "hand_shown", seat, cards: [], items: [] }));
      return resultOf("partners", 0, [...shown.slice(0, hands), won(1, [99, 121, 99, 121])]);
    };
    assert.match(after(1), /The last three hands and the crib were/);
    assert.match(after(3), /The dealer’s hand and the crib were/);
    assert.match(after(4), /\. The crib was/);
  });

  test("names those who missed a slow table's shuffle", () => {
    const events = [
      { type: "turn", action: "shuffle", seats: [1, 3] },
      { type: "table_closed", reason: "aborted" },
    ];
    const { said } = tableOf("partners", 0, events, { clock: 86_400 });
    assert.equal(said, "This table is closed. Bo and Di did not come in time.");
  });

  test("names those whom my offer of a rematch awaits", () => {
    const offers = [0, 2].map((seat) => ({ type: "rematch_offered", seat }));
    const { state } = tableOf("partners", 0, [DEALT, won(0, [121, 99, 121, 99]), ...offers]);
    assert.equal(endings.offeredText(state), "Waiting for Bo and Di…");
  });
});

describe("a screen reader hears", () => {
  test("my partner, and whose each card of the cut is", () => {
    const start = { type: "game_started", dealer: 1, cuts: ["KS", "2H", "9C", "9D"] };
    assert.equal(
      tableOf("partners", 3, [start]).said,
      "Your partner is Bo. The cut. Ada: king of spades, Bo: two of hearts, Cy: nine of clubs, " +
        "You: nine of diamonds. Bo cuts lowest and deals first.",
    );
  });

  test("of a computer that sits down or takes over", () => {
    const seated = { type: "seated", seat: 2, name: "easy", player: "easy" };
    assert.equal(tableOf("partners", 0, [seated]).said, "The computer takes seat 3, as Easy.");
    assert.equal(tableOf("partners", 0, [DEALT, left(1)]).said, "Bo resigned. Classic took over.");
  });

  test("a side's score, and three for last", () => {
    assert.match(tableOf("partners", 0, [DEALT, pegged(3, "heels", 2)]).said, /for 2\. Bo and Di: 2\.$/);
    assert.equal(tableOf("five_card", 0, [pegged(1, "three_for_last", 3)]).said, "Three for last. Bo: 3.");
  });

  test("every seat's cards left, and who laid each card of the pile", () => {
    const { state } = tableOf("three_handed", 0, [
      DEALT,
      ...[0, 1, 2].map((seat) => ({ type: "discarded", seat, ...(seat === 0 && { cards: ["5C"] }) })),
      { type: "card_played", seat: 2, card: "KH", count: 10 },
      { type: "card_played", seat: 0, card: "4C", count: 14 },
    ]);
    const said = describeTable(state);
    assert.match(said, /Cards left\. You: 3, Bo: 4, Cy: 3\./);
    assert.match(said, /On the pile: king of hearts from Cy, four of clubs from you\. Count 14\./);
  });
});

test("a game forfeited at a club night has a winner, even before the deal, and no other such game does", () => {
  function outcome(tournament, ...events) {
    const state = newState(0);
    const log = [
      { type: "table_opened", players: ["human", "human"], rules: {}, tournament },
      ...["Ada", "Bo"].map((name, seat) => ({ type: "seated", seat, name })),
      { type: "turn", action: "shuffle", seats: [0, 1] },
      ...events,
    ];
    for (const [index, event] of log.entries()) apply(state, { ...event, seq: index + 1 });
    return endings.outcomeText(state);
  }
  const [came, aborted] = [
    { type: "shuffled", seat: 0 },
    { type: "table_closed", reason: "aborted" },
  ];
  const resigned = won(0, [0, 0], "resigned");
  assert.equal(outcome("night", came, aborted), "You win! Bo did not come in time.");
  assert.equal(outcome("night", aborted), "This table is closed. Neither player came in time.");
  assert.equal(outcome("night", resigned), "You win! Bo forfeited the game.");
  assert.equal(
    outcome("night", came, { type: "table_closed", reason: "cancelled", seat: 0 }),
    "Bo wins. You forfeited the game.",
  );
  assert.match(outcome("night", DEALT, resigned), /^You win! Bo forfeited the game\./);
  assert.match(outcome(undefined, DEALT, resigned), /^You win! Bo resigned\./);
  for (const ending of [aborted, resigned])
    assert.match(outcome(undefined, came, ending), /^This table is closed/);
});
