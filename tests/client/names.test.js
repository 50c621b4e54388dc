import assert from "node:assert/strict";
import { test } from "node:test";
import common from "../../client/words/en/common.js";
import { standInBrowser } from "./browser.js";

standInBrowser();
const { nameOf, words } = await import("../../client/app/words.js");
Object.assign(words, common);

const LONG = "The Tuesday Evening";
const CASES = {
  "ordinary names are kept, less their outer spaces": [
    [" Zoë ", "👩‍👩‍👧"],
    ["Zoë", "👩‍👩‍👧"],
  ],
  "a name that cannot be seen is no name": [
    ["\u200b", "\u3164\u2800 "],
    ["Player 1", "Player 2"],
  ],
  "the same name is told apart": [
    ["Robin ", "Robin "],
    ["Robin 1", "Robin 2"],
  ],
  "and so is one that only looks the same": [
    ["Robin", "ｒobin\u2060"],
    ["Robin 1", "ｒobin\u2060 2"],
  ],
  "or is the same once it is cut short": [
    [`${LONG} Club A`, `${LONG} Club B`],
    [`${LONG}… 1`, `${LONG}… 2`],
  ],
  "nobody passes for the computer or the reader": [
    ["Expert\u200b", "YOU"],
    ["Expert\u200b 1", "YOU 2"],
  ],
  "nor for the other seat's default": [
    ["Player 2", ""],
    ["Player 2 1", "Player 2"],
  ],
  "a right-to-left name turns nothing round but itself": [
    ["ليلى", "\u202eRobin\u200f"],
    ["\u2068ليلى\u2069", "Robin"],
  ],
};
for (const [title, [names, expected]] of Object.entries(CASES)) {
  test(title, () => {
    const shown = [0, 1].map((seat) => nameOf({ players: ["human", "human"], names }, seat));
    assert.deepEqual(shown, expected);
  });
}
