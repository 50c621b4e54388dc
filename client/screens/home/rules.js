// Choosing house rules for the tables that I open.

import { button, h } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { choices, showDialog } from "../../app/widgets.js";
import { rulesInBrief, words } from "../../app/words.js";

/** @returns {import("../../model/events.js").Rules} */
export function chosenRules() {
  return {
    target: Number(saved.target) || undefined,
    counting: saved.counting || undefined,
    best_of: Number(saved.bestOf) || undefined,
  };
}

export function rulesButton() {
  const chosen = rulesInBrief(chosenRules()) || words.house.standard;
  return button("rules", [h("span", {}, words.houseRules.title), h("strong", {}, chosen)], {
    class: "rules",
  });
}

export function showRules() {
  showDialog(() => {
    const { house, houseRules } = words;
    return [
      houseRules.title,
      choices("target", houseRules.length, [
        ["", house.to(121)],
        ["61", house.to(61)],
      ]),
      choices("counting", houseRules.counting, Object.entries(house.countings)),
      h("p", { "aria-live": "polite" }, houseRules.countingAbout[saved.counting]),
      choices("bestOf", houseRules.match, [
        ["", houseRules.oneGame],
        ...[3, 5, 7].map((games) => [`${games}`, house.bestOf(games)]),
      ]),
      button("done", houseRules.done, { class: "primary", "data-closes": true }),
    ];
  });
}
