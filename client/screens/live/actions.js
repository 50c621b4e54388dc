// What each card, key and button at a live table does.

import { onAction } from "../../app/dom.js";
import { words } from "../../app/words.js";
import { pointsIn } from "../../model/cards.js";
import { isBetweenPeople, isMatchOn, isThreeOrFour, isUndealt } from "../../model/state.js";
import { listenToCards, pressKey, setTotal, totalField } from "../../table/controls.js";
import { awaitsEndings } from "../../table/endings.js";
import { describeTable } from "../../table/narrator.js";
import { scored } from "../../table/panels/phrases.js";
import { confirm, showReactions, showScores } from "./dialogs.js";

/**
 * @param {import("../../session/session.js").Session} session
 * @param {import("../../table/view.js").TableView} view
 * @param {import("../../table/narrator.js").Narrator} narrator
 * @param {(table: string) => void} follow
 */
export function listenToPlayer(session, view, narrator, follow) {
  const { frame, main, hand, felt } = view;
  const { state } = session.snapshot();

  view.onKey((event) => pressKey(event, main, hand));
  listenToCards(hand, session);

  const skipShow = () => state.shown.length && session.skip();
  felt.addEventListener("click", skipShow);
  view.onKey(({ key }) => ["Escape", "Enter", " "].includes(key) && skipShow());

  const total = () => Number(totalField(main)?.value);
  /** @param {import("../../model/events.js").Item[]} picks */
  function addUp(picks) {
    setTotal(main, pointsIn(picks));
    narrator.say(`${scored(picks.slice(-1))}. ${words.labelled(words.counting.total, pointsIn(picks))}`);
  }
  // The browser has by now checked that the field holds a whole number in range.
  main.addEventListener("submit", () => session.answer({ type: "count", points: total() }));

  onAction(frame, {
    discard: () => session.discard(),
    continue: () => session.answer({ type: "continue" }),
    name: (kind) => addUp(session.nameLifted(kind)),
    unname: (index) => addUp(session.unname(Number(index))),
    step: (by) => setTotal(main, total() + Number(by)),
    hint: () => session.askForHint(),
    claim: () => session.claim(),
    cancel: () => session.sendUntilAnswered("cancel"),
    resign: () =>
      confirm(
        "resign",
        () => !state.result && state.me !== null && { ...words.resign, warning: resignWarning(state) },
        () => session.sendUntilAnswered("resign"),
      ),
    leave: () =>
      confirm(
        "leave",
        () => (state.takesRematch ? isMatchOn(state) : isUndealt(state)) && words.leave,
        () => session.sendUntilAnswered(state.takesRematch ? "withdraw" : "cancel"),
      ),
    withdraw: () => session.sendUntilAnswered("withdraw"),
    rematch: () => session.sendUntilAnswered("rematch"),
    follow: () => follow(state.nextTable ?? ""),
    reactions: () => showReactions((reaction) => session.react(reaction)),
    scores: () => showScores(state),
    describe: () => awaitsEndings(state) || narrator.say(describeTable(state)),
  });
}

/** @param {import("../../model/state.js").State} state */
function resignWarning(state) {
  if (isThreeOrFour(state)) return isBetweenPeople(state) ? words.leaving.warning : words.leaving.lastWarning;
  if (state.tournament) return words.resign.forfeit;
  return state.rated ? words.resign.rated : words.resign.warning;
}
