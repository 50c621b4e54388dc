// The three ways to play, each with what its one click will start, and the offer of the guided game.

import { button, h } from "../../app/dom.js";
import { saved } from "../../app/storage.js";
import { icon, iconButton } from "../../app/widgets.js";
import { duration, isolated, rulesInBrief, shortName, words } from "../../app/words.js";

const DAY = 86_400;
export const CLOCKS = [30, 60, DAY, 3 * DAY, 7 * DAY];

const ICONS = {
  "play-computer": "M3 5h18v11H3zM12 16v4M8 20h8",
  seek: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3q-8 9 0 18q8-9 0-18",
  invite: "M3 6h18v13H3zM3 7l9 7 9-7",
};

export function chosenLevel() {
  return Object.hasOwn(words.levels, saved.level) ? saved.level : "classic";
}

export function chosenClock() {
  return CLOCKS.find((clock) => `${clock}` === saved.clock);
}

/** @returns {import("../../model/events.js").Rules} */
export function chosenRules() {
  return {
    target: Number(saved.target) || undefined,
    counting: saved.counting || undefined,
    best_of: Number(saved.bestOf) || undefined,
  };
}

export function waysToPlay() {
  const { homePage, house, levels } = words;
  const [clock, name] = [chosenClock(), isolated(shortName(saved.name))];
  const shared = [rulesInBrief(chosenRules()), saved.isPublic && homePage.listed];
  return [
    way("play-computer", [words.labelled(homePage.level, levels[chosenLevel()].name), ...shared]),
    way("seek", [homePage.rated]),
    way("invite", [
      name ? homePage.from(name) : homePage.byLink,
      clock ? house.perTurn(duration(clock)) : homePage.noClock,
      ...shared,
    ]),
  ];
}

/** @param {keyof typeof ICONS} action @param {(string | false)[]} terms */
function way(action, terms) {
  const { ways, optionsOf } = words.homePage;
  // The dot stays with the term before it, so that no line begins with one.
  const brief = terms
    .filter(Boolean)
    .flatMap((term, index, all) => [
      index > 0 && " ",
      h("span", {}, term, index + 1 < all.length && "\u00a0·"),
    ]);
  const text = h("span", {}, h("strong", {}, ways[action]), " ", h("small", {}, brief));
  const attributes = { value: action, "aria-label": optionsOf(ways[action]), title: optionsOf(ways[action]) };
  const kind = { class: action === "play-computer" && "primary" };
  return h(
    "div.way",
    {},
    button(action, [icon(action, ICONS[action]), text], kind),
    action !== "seek" && button("options", icon("options", "M6 9.5l6 6 6-6"), { ...kind, ...attributes }),
  );
}

export function lessonOffer() {
  const [{ step, isOver }, { begin, resume }] = [saved.lesson, words.homePage.lesson];
  const [question, invitation] = step ? resume : begin;
  const link = h("a", { href: "/learn" }, question, " ", h("u", {}, invitation));
  return (
    !isOver &&
    h(
      "p.lesson-offer",
      {},
      link,
      iconButton("no-lesson", words.homePage.lesson.dismiss, "M7 7l10 10M17 7 7 17"),
    )
  );
}
