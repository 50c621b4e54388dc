// What stands around the cards in the lesson: the coach's words, the progress, and the hand to count.

import { button, h } from "../../../app/dom.js";
import { iconButton, inkedCards } from "../../../app/widgets.js";
import { spokenList, words } from "../../../app/words.js";
import { byRank, pointsIn } from "../../../model/cards.js";
import { handsToShow, myAction } from "../../../model/state.js";
import { NO_HANDLING } from "../../../table/canvas/scene.js";
import { handName, itemName, who } from "../../../table/panels/phrases.js";
import { plate } from "../../../table/panels/plates.js";
import { promptOf } from "../../../table/panels/prompt.js";
import { CHAPTERS, factsOf, STEPS } from "./steps.js";
import { welcome } from "./welcome.js";

/** @import {Course} from "./course.js" */

const MARKED_CARDS = /{(.+?)}/g;
const BACK_ARROW = "M4 4v5h5M4.6 9A8 8 0 1 1 4 13";
const PRIMARY = { class: "primary" };

/** @param {Course} course @returns {import("../../../table/view.js").Slots} */
export function slotsOf(course) {
  const [{ state }, { lesson }] = [course.session.snapshot(), words];
  return {
    tools: [
      course.index > 0 && iconButton("restart", lesson.restart.title, BACK_ARROW),
      !state.result && button("skip", lesson.skip.label, { class: "quiet skip" }),
    ],
    plates: state.seats.map((seat) => plate(state, seat)),
    cover: course.step.chapter === CHAPTERS[0] && welcome(),
    footer: [coach(course), button("describe", words.describe, { class: "on-focus" })],
    side: outline(course),
    sideTitle: lesson.title,
    counting: myAction(state) === "count" ? findings(course) : undefined,
    handling: handling(course),
    choosable: course.choosable,
  };
}

/** What the coach says, for a screen reader. @param {Course} course */
export function spokenText(course) {
  return textOf(course).replace(MARKED_CARDS, (_, cards) => spokenList(cards.split(" ")));
}

/** @param {Course} course */
function textOf({ step, correction }) {
  const { steps, wrong } = words.lesson;
  return correction?.(wrong) ?? steps[step.name](factsOf(step, words.levels.easy.name));
}

/** @param {Course} course */
function handling({ session, step, isReady, misses }) {
  const { move, lifted, dropped, drag, turn } = session.snapshot().choice;
  if (move) return { ...NO_HANDLING, sent: move.cards ?? (move.card ? [move.card] : []) };
  const suggested = isReady && step.asks !== "go" && (step.shows || misses) ? step.cards : [];
  // The cards stay dim while a step is only read, since a tap would do nothing.
  const playable = (step.asks && turn?.playable) || null;
  return { ...NO_HANDLING, lifted, dropped, drag, suggested, playable };
}

/** @param {Course} course */
function coach(course) {
  const { index, step, isReady, correction, misses } = course;
  const { state, moment } = course.session.snapshot();
  const parts = textOf(course).split(MARKED_CARDS);
  const text = parts.map((part, at) => (at % 2 ? inkedCards(part.split(" ")) : part));
  return h(
    "section.tutor",
    {
      "aria-label": words.lesson.title,
      "data-step": isReady && step.name,
      "data-corrects": Boolean(correction),
    },
    progress(index),
    isReady
      ? h("p.says", { tabindex: -1, "data-key": `${index} ${misses}` }, text)
      : h("p.meanwhile", {}, state.result || myAction(state) ? "" : promptOf(state, moment)),
    h("p.chapter", { "data-key": "chapter" }, words.lesson.chapters[step.chapter]),
    isReady && action(course),
  );
}

/** A bar for each chapter. @param {number} index */
function progress(index) {
  const bars = CHAPTERS.map((chapter) => {
    const size = STEPS.filter((step) => step.chapter === chapter).length;
    const done = STEPS.filter((step, at) => step.chapter === chapter && at <= index).length;
    return h("span", { style: `--size:${size};--done:${done / size}` });
  });
  const label = words.lesson.stepOf(index + 1, STEPS.length);
  return h("div.chapter-bars", { role: "img", "aria-label": label }, bars);
}

/** The step's button, or else what to do with the cards. @param {Course} course */
function action({ session, step, found }) {
  const [{ state, choice }, { buttons, choose }] = [session.snapshot(), words.lesson];
  if (step.asks === "discard" && choice.lifted.length === state.thrown)
    return button("discard", words.sendTo(who(state, state.dealer)), PRIMARY);
  if (step.asks === "discard" || step.asks === "play" || step.asks === "find")
    return h("p.cue", { "data-key": "cue" }, choose(step.cards.length));
  if (step.button === "game") return button("play-easy", buttons.game(words.levels.easy.name), PRIMARY);
  if (step.button === "peg") return button("continue", buttons.peg(pointsIn(found)), PRIMARY);
  if (step.button === "nextDeal") return button("continue", words.nextDeal, PRIMARY);
  return button("continue", buttons[step.button ?? "next"], PRIMARY);
}

/** The chapters, beside the table on a wide screen. @param {Course} course */
function outline({ step, index }) {
  const at = index === STEPS.length - 1 ? CHAPTERS.length : CHAPTERS.indexOf(step.chapter);
  const lines = CHAPTERS.map((chapter, each) =>
    h(
      "li",
      { "data-done": each < at, "aria-current": each === at && "step" },
      h("strong", {}, words.lesson.chapters[chapter]),
      each < at && h("span", {}, words.lesson.recaps[chapter]),
    ),
  );
  return [h("h2", {}, words.lesson.title), h("ol.outline", {}, lines)];
}

/** The hand to count, over a place for each of its combinations. @param {Course} course */
function findings({ session, step, found }) {
  const { state } = session.snapshot();
  const places = step.items.map((_, at) => {
    const item = found[at];
    if (!item) return h("li.unfound", { "data-key": "unfound", "aria-hidden": "true" }, "?");
    const cards = inkedCards(item.cards.toSorted(byRank));
    return h(
      "li",
      {},
      h("span", {}, words.lesson.shortKinds[item.kind] ?? itemName(item)),
      cards,
      h("b", {}, item.points),
    );
  });
  const name = handName(state, handsToShow(state)[state.shown.length]);
  return h(
    "section.findings",
    {},
    h("h2", {}, name, " ", h("strong", {}, pointsIn(found))),
    h("div.slot"),
    h("ul", {}, places),
  );
}
