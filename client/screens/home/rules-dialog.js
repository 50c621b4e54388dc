// The dialog in which house rules are chosen.

import { button, h } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { choices, showDialog } from "../../app/widgets.js";
import { loadWords, words } from "../../app/words.js";

await loadWords(["rules"]);

export function show() {
  showDialog(() => [
    words.homePage.houseRules,
    ruleFields(choices, words.houseRules.countingAbout[saved.counting]),
    button("done", words.houseRules.done, { class: "primary", "data-closes": true }),
  ]);
}

/**
 * @param {(rule: "target" | "counting" | "bestOf", legend: string, labels: string[][]) => HTMLElement | false} field
 * @param {string} aboutCounting
 */
export function ruleFields(field, aboutCounting) {
  const { house, houseRules } = words;
  return [
    field("target", houseRules.length, [
      ["", house.to(121)],
      ["61", house.to(61)],
    ]),
    field("counting", houseRules.counting, Object.entries(house.countings)),
    h("p", { "aria-live": "polite" }, aboutCounting),
    field("bestOf", houseRules.match, [
      ["", houseRules.oneGame],
      ...[3, 5, 7].map((games) => [`${games}`, house.bestOf(games)]),
    ]),
  ];
}
