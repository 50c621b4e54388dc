// What the player sees of notifications: the offer at a table, the setting, and why they cannot be had.

import { button, h } from "../app/dom.js";
import { icon, showDialog } from "../app/widgets.js";
import { words } from "../app/words.js";
import { isThreeOrFour } from "../model/state.js";

/**
 * @typedef {object} Status
 * @property {boolean} isOn
 * @property {boolean} isTurningOn
 * @property {string} obstacle what no press here can mend: a key of `words.push.problems`, or the empty text
 * @property {string} problem what went wrong at the last try
 */

const BELL = "M6 16.5V11a6 6 0 0 1 12 0v5.5l1.5 2h-15zM10.3 21.3a2.2 2.2 0 0 0 3.4 0M12 3v2";
const BELL_CROSSED = `${BELL}M3.5 3.5l17 17`;

/** @param {"joining" | "slow"} occasion @param {import("../model/state.js").State} state */
export function questionAt(occasion, state) {
  const { asks, asksOfMore } = words.push.offer;
  const topic = occasion === "slow" && state.names.includes(null) ? "both" : occasion;
  return (isThreeOrFour(state) ? asksOfMore : asks)[topic];
}

/** @param {import("./offer.js").Occasion} occasion @param {string} question @param {Status} status */
export function offerStrip(occasion, question, { obstacle, isTurningOn }) {
  const { offer } = words.push;
  const isHopeless = obstacle && obstacle !== "homeScreen";
  const press = obstacle
    ? button("push-why", isHopeless ? offer.why : offer.how)
    : button("push-on", offer.accept, { "aria-busy": isTurningOn && "true" });
  const dismiss = {
    class: "quiet round",
    value: occasion,
    "aria-label": offer.decline,
    title: offer.decline,
  };
  return h(
    "div.push-offer",
    { "data-key": "push-offer" },
    icon("bell", isHopeless ? BELL_CROSSED : BELL),
    h("p", {}, isHopeless ? offer.cannot : question),
    press,
    button("push-decline", icon("close"), dismiss),
  );
}

/** @param {Status} status */
export function setting({ isOn, isTurningOn, obstacle, problem }) {
  const box = h("input", {
    type: "checkbox",
    id: "push",
    "aria-describedby": "push-about",
    checked: isOn || isTurningOn,
    disabled: Boolean(obstacle),
  });
  const reason = obstacle || problem;
  const text = reason ? whyNot(reason) : isTurningOn ? words.push.turningOn : words.push.about;
  return h(
    "div.push-setting",
    {},
    h("label.toggle", {}, box, words.settings.notifications),
    h("p", { id: "push-about", role: "status", class: reason && "reason" }, text),
    reason === "homeScreen" && button("push-why", words.push.offer.how),
  );
}

/** @param {() => string} getReason the empty text closes the dialog */
export function showWhyNot(getReason) {
  showDialog(() => {
    const reason = getReason();
    if (!reason) return false;
    const next = reason === "homeScreen" ? homeScreenSteps() : button("close", words.close);
    return [words.settings.notifications, h("p", {}, whyNot(reason)), next];
  });
}

function homeScreenSteps() {
  const steps = words.push.homeScreenSteps.map((step) => h("li", {}, step));
  return [h("ol.steps", {}, steps), h("a.button.primary", { href: "/key" }, words.push.showKey)];
}

/** @param {string} reason */
function whyNot(reason) {
  return words.push.problems[reason] ?? words.errors[reason] ?? words.errors.unavailable;
}
