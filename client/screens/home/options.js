// The options of a game against the computer or a friend, and the fields that a variant's dialog shares.

import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { saved } from "../../app/storage.js";
import { choices, nameField, radios, showDialog, toggle } from "../../app/widgets.js";
import { duration, loadWords, words } from "../../app/words.js";
import { isSlow } from "../../model/state.js";

/** @type {[typeof import("./ways.js"), ...unknown[]]} An import could not be tried again: see `loadModule`. */
const [{ CLOCKS, chosenClock, chosenLevel }] = await Promise.all([
  loadModule("screens/home/ways.js"),
  loadWords(["home", "rules", "options"]),
  loadStyles("options"),
]);

/** Each choice is saved as it is made. @param {"play-computer" | "invite"} way @param {() => unknown} start */
export function show(way, start) {
  const dialog = showDialog(() => [
    words.homePage.ways[way],
    h(
      "div.choosing",
      {},
      h(
        "div.column",
        {},
        way === "invite"
          ? [clockChoice(chosenClock(), { name: "clock", "data-setting": "clock" }), nameField()]
          : levelChoice(),
        toggle("isPublic", words.options.isPublic),
        button("set-up", words.options.variants),
      ),
      h(
        "div.column",
        {},
        h("h3", {}, words.options.houseRules),
        ruleFields(choices, words.houseRules.countingAbout[saved.counting]),
      ),
    ),
    h(
      "div.starting",
      {},
      button("start", words.options.start[way], { class: "primary large", "data-closes": true }),
    ),
  ]);
  dialog.classList.add("options");
  onAction(dialog, { start });
}

function levelChoice() {
  const names = Object.entries(words.levels).map(([level, { name }]) => [level, name]);
  return [
    radios(words.homePage.level, names, chosenLevel(), { name: "level", "data-setting": "level" }),
    h("p", { "aria-live": "polite" }, words.options.levels[chosenLevel()]),
  ];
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
