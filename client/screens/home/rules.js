// Choosing house rules for the tables that I open, and a clock for those with a friend.

import { button, h } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { radios } from "../../app/widgets.js";
import { duration, rulesInBrief, words } from "../../app/words.js";
import { isSlow } from "../../model/state.js";

const DAY = 86_400;
export const CLOCKS = [30, 60, DAY, 3 * DAY, 7 * DAY];

export function chosenClock() {
  return CLOCKS.find((clock) => `${clock}` === saved.clock);
}

/** @param {number | undefined} clock @param {import("../../app/dom.js").Attributes} field */
export function clockChoice(clock, field) {
  const { pace } = words;
  const labels = [
    tile("", pace.noClock),
    ...CLOCKS.map((each) => tile(`${each}`, duration(each).split(/\s/))),
  ];
  const about = isSlow({ clock }) ? pace.slow : clock ? pace.live : pace.untimed;
  return h(
    "div.pace",
    {},
    radios(pace.question, labels, `${clock ?? ""}`, field),
    h("p", { "aria-live": "polite" }, about),
  );
}

/** @param {string} value @param {string[]} label @returns {[string, import("../../app/dom.js").Child]} */
function tile(value, [first, ...rest]) {
  return [value, [h("b", {}, first), " ", rest.join(" ")]];
}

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
  return button("rules", [h("span", {}, words.homePage.houseRules), h("strong", {}, chosen)], {
    class: "rules",
  });
}
