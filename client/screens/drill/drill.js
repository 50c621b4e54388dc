// Counting practice: the server deals a hand, the player counts it, and the server marks it.

import { explain, request, showError } from "../../app/api.js";
import { chosenPace } from "../../app/browser.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { save, saved } from "../../app/storage.js";
import { spoken, spokenList, words } from "../../app/words.js";
import { drawPage } from "../../coach/page.js";
import { pointsIn, withNamed } from "../../model/cards.js";
import { Stage } from "../../table/canvas/stage.js";
import { keepFocus, pressKey, setTotal, totalField } from "../../table/controls.js";
import { namingControls, totalForm } from "../../table/panels/naming.js";
import { scored } from "../../table/panels/phrases.js";
import { felt, spritesOf } from "./felt.js";
import { comingBack, ladder, pegHoles } from "./ladder.js";
import { headline, markedLists, spokenVerdict } from "./marks.js";
import { afterHand, nextTask, progressFrom } from "./progress.js";
import { verdictOf } from "./verdict.js";

/** @import {Item} from "../../model/events.js" */
/** @import {Hand, Round, Task, Verdict} from "./types.js" */

await loadStyles("drill");

const progress = () => progressFrom(saved.drill);

/** @type {import("../../app/navigation.js").Opener} */
export async function openDrill(root) {
  const closing = new AbortController();
  const { signal } = closing;
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (root.querySelector(selector));
  /** @type {Round} */
  let round = { number: 0, task: nextTask(progress(), undefined, Math.random), lit: [], picks: [] };
  /** @type {Stage | undefined} */
  let stage;

  function render() {
    if (signal.aborted) return;
    const room = stage?.surface ?? { width: 0, height: 0 };
    const sprites = () => spritesOf(room, round);
    const draw = () => drawPage(root, words.drill.title, page(round, felt(sprites(), isOpen(round))));
    draw();
    if (!stage) {
      stage = new Stage(/** @type {HTMLCanvasElement} */ (find("canvas")));
      return render();
    }
    const isResized = stage.surface.fit();
    if (isResized) draw(); // The buttons lie over the cards.
    const cards = sprites();
    stage.show(cards, isResized ? 0 : chosenPace(), { ...cards[4], face: null });
  }

  /** After the player's own move, the focus goes on to the next thing to do. @param {Partial<Round>} changes */
  function change(changes) {
    Object.assign(round, changes);
    render();
    if (signal.aborted || document.querySelector("dialog[open]")) return;
    const onward = root.querySelector("div.prompt button");
    if (onward instanceof HTMLElement) onward.focus({ preventScroll: true });
    else keepFocus(find(".drill-hand"), find(".hand"));
  }

  /** @param {Task} task @param {number} [number] */
  async function deal(task, number = round.number + 1) {
    const mine = { number, task, lit: [], picks: [] };
    round = mine;
    render();
    const changes = await request("counting/hand", { level: task.level, kind: task.kind }).then(
      (hand) => ({ hand, news: () => dealt(hand, task) }),
      (failure) => ({ failure, news: () => explain(failure) }),
    );
    if (round !== mine) return;
    if (number) return change(changes);
    Object.assign(round, changes); // The first hand leaves the focus on the heading.
    render();
  }

  async function check() {
    const [mine, counted] = [round, Number(totalField(root)?.value)];
    if (!isOpen(mine)) return;
    const { hand, picks, task } = Object.assign(mine, { isSent: true });
    render();
    const named = picks.map(({ kind, cards }) => ({ kind, cards }));
    const marks = await request("counting/marks", { hand, named }).catch(showError);
    if (round !== mine || signal.aborted) return;
    if (!marks) return change({ isSent: false });
    const verdict = verdictOf(marks, picks, counted, task.kind);
    const before = progress();
    const after = afterHand(before, task, verdict);
    const newLevel = after.level === before.level ? undefined : after.level;
    const lit = [...verdict.wrong, ...verdict.missed][0]?.cards ?? [];
    save({ drill: { ...saved.drill, ...after } });
    change({ verdict, newLevel, lit, news: () => `${spokenVerdict(verdict)} ${sequel(mine)}` });
  }

  /** @param {Item[]} picks @param {string[]} lit */
  function addUp(picks, lit) {
    const total = pointsIn(picks);
    const said = () => [scored(picks.slice(-1)), words.labelled(words.counting.total, total)];
    setTotal(root, total);
    change({ picks, lit, news: () => said().filter(Boolean).join(". ") });
  }

  /** @param {Event} event */
  function pointAt({ type, target }) {
    if (!(target instanceof Element)) return;
    const card = type === "click" && isOpen(round) && target.getAttribute("data-card");
    const cards = target.closest("[data-cards]")?.getAttribute("data-cards")?.split(" ");
    const { lit } = round;
    if (card) round.lit = lit.includes(card) ? lit.filter((each) => each !== card) : [...lit, card];
    else if (cards) round.lit = cards;
    if (round.lit !== lit) render();
  }

  onAction(root, {
    name: (kind) => addUp(withNamed(round.picks, kind, round.lit), []),
    unname: (index) => addUp(round.picks.toSpliced(Number(index), 1), round.lit),
    step: (by) => setTotal(root, Number(totalField(root)?.value) + Number(by)),
    continue: () => deal(nextTask(progress(), round.task, Math.random)),
    retry: () => deal(round.task),
    level(value) {
      const level = Number(value);
      if (level === progress().level && level === round.task.level) return;
      if (level !== progress().level) save({ drill: { ...saved.drill, level, run: 0 } });
      deal(nextTask({ ...progress(), owed: {} }, undefined, Math.random));
      find(".hand").focus({ preventScroll: true });
      scrollTo(0, 0);
    },
  });
  for (const type of ["click", "pointerover", "focusin"]) root.addEventListener(type, pointAt);
  root.addEventListener("submit", check);
  document.addEventListener(
    "keydown",
    (event) => {
      const isElsewhere = document.querySelector("dialog[open]");
      if (!(isElsewhere || event.ctrlKey || event.metaKey || event.altKey))
        pressKey(event, root, find(".hand"));
    },
    { signal },
  );
  addEventListener("resize", render, { signal });
  deal(round.task, 0);
  return { render, close: () => closing.abort() };
}

/** Whether the hand is there to be counted. @param {Round} round */
function isOpen({ hand, isSent }) {
  return Boolean(hand) && !isSent;
}

/** @param {Round} round @param {HTMLElement} cards */
function page(round, cards) {
  const { task, hand, verdict, news } = round;
  const [{ drill }, now] = [words, progress()];
  const mark = verdict && (verdict.isRight ? "right" : "wrong");
  const standing = h(
    "p.standing-at",
    {},
    h("span", {}, h("b", {}, drill.level(now.level)), " ", drill.levels[now.level - 1]),
    pegHoles(now.run),
  );
  const question = h(
    "header",
    {},
    h("h2", {}, verdict ? headline(verdict) : hand ? ask(hand) : "…"),
    h("p", {}, verdict ? sequel(round) : task.isBack && drill.isBack),
  );
  const table = h(
    "section.counting.drill-hand",
    { "data-mark": mark, "data-crib": hand?.is_crib },
    standing,
    question,
    cards,
    ...(verdict ? afterwards(verdict, round.lit) : controls(round)),
  );
  return [
    h("div.drill", {}, table, h("div.stack", {}, ladder(now), comingBack(now))),
    h("p.unseen", { role: "status" }, news?.()),
  ];
}

/** @param {Round} round */
function controls(round) {
  const { number, failure, lit: lifted, picks } = round;
  if (failure)
    return [
      h("div.undealt", { "data-key": "failure" }, h("p", {}, explain(failure))),
      onward("retry", words.retry),
    ];
  return [
    h(
      "div.naming",
      { "data-key": "naming" },
      namingControls({ size: 5, lifted, picks, isOpen: isOpen(round) }),
    ),
    totalForm(number, words.drill.check),
  ];
}

/** @param {Verdict} verdict @param {string[]} lit */
function afterwards(verdict, lit) {
  const lists = h("div.marks", { "data-key": "marks" }, markedLists(verdict, lit));
  return [lists, onward("continue", words.drill.next)];
}

/** @param {string} action @param {string} label */
function onward(action, label) {
  return h("div.prompt", { "data-key": action }, button(action, label, { class: "primary" }));
}

/** @param {Hand} hand */
function ask({ is_crib }) {
  return words.counting.ask((is_crib ? words.cribOf : words.handOf)({ isMe: true, name: words.you }));
}

/** @param {Hand} hand @param {Task} task */
function dealt(hand, { isBack }) {
  const cards = [words.say.holding(spokenList(hand.cards)), words.say.starter(spoken(hand.starter))];
  return [ask(hand), ...cards, isBack ? words.drill.isBack : ""].join(" ");
}

/** What the verdict means for the hands to come. A kind is named only now, when it gives nothing away.
 * @param {Round} round */
function sequel({ task, verdict, newLevel }) {
  const { drill } = words;
  if (newLevel) return (newLevel > task.level ? drill.up : drill.down)(newLevel);
  const [first] = verdict?.toPractise ?? [];
  if (first) return drill.willReturn(drill.kinds[first]);
  return task.isBack && verdict?.isRight ? drill.mended(drill.kinds[task.kind]) : "";
}
