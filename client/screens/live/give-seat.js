// The host of a variant gives a free seat to the computer. A `seat-computer` button, whose value is the seat, starts it.

import { button, h, onAction, toast } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { showDialog } from "../../app/widgets.js";
import { loadWords, nameOf, words } from "../../app/words.js";
import { isUndealt } from "../../model/state.js";

/** @type {[typeof import("../../model/seating.js"), ...unknown[]]} An import could not be tried again: see `loadModule`. */
const [{ freeSeats }] = await Promise.all([
  loadModule("model/seating.js"),
  loadWords(["seating", "options"]),
  loadStyles("give-seat"),
]);

const LEVELS = ["easy", "classic"];

/**
 * @param {Parameters<import("./types.js").Attach>[0]} table
 * @returns {() => void} to be called before each drawing: it tells the host if a person took the seat first
 */
export function listenToHost({ session, view }) {
  const { state } = session.snapshot();
  /** @type {number | null} */
  let seatBeingGiven = null;

  onAction(view.frame, {
    "seat-computer": (seat) => {
      seatBeingGiven = Number(seat);
      const dialog = askForLevel(session, seatBeingGiven);
      dialog.addEventListener("close", () => {
        if (!dialog.returnValue) seatBeingGiven = null;
      });
    },
  });

  return () => {
    if (seatBeingGiven === null || state.names[seatBeingGiven] === null) return;
    if (state.players[seatBeingGiven] === "human")
      toast(words.seating.satFirst(nameOf(state, seatBeingGiven)));
    seatBeingGiven = null;
  };
}

/** It closes if the seat is taken meanwhile.
 * @param {import("../../session/session.js").Session} session @param {number} seat */
function askForLevel(session, seat) {
  const dialog = showDialog(() => {
    const [{ state, isReconnecting }, { computer }] = [session.snapshot(), words.seating];
    if (!isUndealt(state) || state.names[seat] !== null) return false;
    const levels = LEVELS.map((value) => {
      const [{ name }, about] = [words.levels[value], words.options.levels[value]];
      return button("level", [h("strong", {}, name), " ", h("small", {}, about)], {
        value,
        disabled: isReconnecting,
      });
    });
    const about = freeSeats(state).length > 1 ? computer.about : computer.aboutLast;
    return [
      computer.title,
      h("p", { role: "status" }, isReconnecting ? words.errors.offline : about),
      h("div.levels", {}, levels),
    ];
  });
  onAction(dialog, {
    level: (level) => {
      session.seatComputer(seat, level);
      dialog.close(level);
    },
  });
  return dialog;
}
