// The ways to put a question to the explorer: typing, the deck, the crib, the scores and the game's length.

import { button, h } from "../../app/dom.js";
import { icon, radios } from "../../app/widgets.js";
import { printed, spoken, words } from "../../app/words.js";
import { LINK_ICON } from "../../coach/address-bar.js";
import { DECK } from "../../model/cards.js";
import { isScore, TARGETS } from "./question.js";

/** @import {Question} from "./question.js" */

export const LONGEST_TEXT = 200;

/** @param {string} problem with what was typed, or the empty text */
export function typedCards(problem) {
  const { explorer } = words;
  const input = h("input", {
    type: "text",
    name: "cards",
    maxlength: LONGEST_TEXT,
    placeholder: explorer.example,
    autocomplete: "off",
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "go",
    "aria-invalid": Boolean(problem) && "true",
    "aria-describedby": "typing-problem",
  });
  const read = h("button.button", { type: "submit" }, explorer.read);
  return [
    h("form.typed", {}, h("label.field", {}, explorer.type, input), read),
    h("p.problem", { id: "typing-problem", role: "alert" }, problem),
  ];
}

/** @param {string[]} chosen */
export function deck(chosen) {
  const cards = DECK.map((value) => {
    const attributes = { type: "button", "data-action": "pick", value, "data-suit": value[1] };
    const face = h("span", { "aria-hidden": "true" }, printed(value).replace(/(?=[♣♦♥♠])/, "\n"));
    return h(
      "button",
      { ...attributes, "aria-pressed": String(chosen.includes(value)) },
      face,
      h("span.unseen", {}, spoken(value)),
    );
  });
  return h("div.deck", { role: "group", "aria-label": words.explorer.cards }, cards);
}

/** @param {boolean} mayShare */
export function handButtons(mayShare) {
  const { dealAgain, clear, share } = words.explorer;
  const sharing = button("share-hand", icon("link", LINK_ICON), {
    class: "link",
    "aria-label": share,
    title: share,
    disabled: !mayShare,
  });
  return h("div.pair", {}, button("deal-again", dealAgain), button("clear", clear), sharing);
}

/** @param {Question} question */
export function situation({ isDealer, scores, target }) {
  const { explorer } = words;
  const fields = explorer.scores.map((label, name) => {
    const score = scores[name];
    const attributes = { type: "number", inputmode: "numeric", name, min: 0, max: target - 1 };
    const state = isScore(score, target)
      ? { value: score }
      : { "aria-invalid": "true", "aria-describedby": "problem" };
    return h("label.field", {}, label, h("input", { ...attributes, ...state }));
  });
  const targets = TARGETS.map((each) => [`${each}`, `${each}`]);
  return h(
    "div.stack",
    {},
    radios(explorer.whoseCrib, Object.entries(explorer.roles), isDealer ? "dealer" : "pone", {
      name: "role",
    }),
    h("div.pair", {}, fields, radios(explorer.target, targets, `${target}`, { name: "target" })),
  );
}
