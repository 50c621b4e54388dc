// What each card, key and button at a live table does.

import { onAction } from "../../app/dom.js";
import { describeTable } from "../../table/narrator.js";
import { listenToCards, listenToKeys } from "./controls.js";
import { confirmResign, showReactions, showScores } from "./dialogs.js";

/** @param {import("./live-table.js").Session} session */
export function listenToPlayer(session) {
  const { frame, main, hand, felt } = session.view;
  const { state, extras } = session;

  listenToKeys(main, hand);
  listenToCards(hand, {
    tap(card, isRepeat) {
      if (session.choice.action !== "play") session.choice.toggle(card);
      else if (!isRepeat) session.answer({ type: "play", card });
      session.render();
    },
    drag(drag) {
      session.choice.drag = drag;
      session.render();
    },
    drop(card, isUpwards) {
      if (session.choice.action === "discard") session.choice.drop(card, isUpwards);
      else if (isUpwards) session.answer({ type: "play", card });
      session.render();
    },
  });

  const skipShow = () => state.shown.length && session.pacer.skip();
  felt.addEventListener("click", skipShow);
  main.addEventListener("keydown", ({ key }) => ["Escape", "Enter", " "].includes(key) && skipShow());

  onAction(frame, {
    discard: () => session.answer({ type: "discard", cards: session.choice.lifted }),
    continue: () => session.answer({ type: "continue" }),
    hint: () => session.askForHint(),
    claim: () => session.connection.send({ type: "claim" }),
    // Not sent again after a reconnect: a friend may have joined, and it would then lose the game.
    cancel: () => session.connection.send({ type: "resign" }),
    resign: () => confirmResign(state, () => session.sendUntilAnswered("resign")),
    rematch: () => session.sendUntilAnswered("rematch"),
    follow: () => session.options.follow(state.nextTable ?? ""),
    reactions: () => showReactions((reaction) => session.connection.send({ type: "react", reaction })),
    scores: () => showScores(state),
    describe: () => session.narrator.say(describeTable(state)),
    copy: () => extras.invitation?.copy(),
    share: () => extras.invitation?.share(),
  });
}
