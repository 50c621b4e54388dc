import { button, h, onAction } from "../../app/dom.js";
import { showDialog, toggle } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { scoreTable } from "../../table/panels/scores.js";

/** @param {import("../../model/state.js").State} state */
export function showScores(state) {
  showDialog(() => [words.scores.title, scoreTable(state)]);
}

/** @param {import("../../model/state.js").State} state @param {() => void} resign */
export function confirmResign(state, resign) {
  const dialog = showDialog(
    () =>
      !state.result && [
        words.resign.question,
        h("p", {}, words.resign.warning),
        h(
          "div.actions",
          {},
          button("keep-playing", words.resign.keepPlaying, { "data-closes": true, autofocus: true }),
          button("confirm-resign", words.resign.title, { "data-closes": true, class: "danger" }),
        ),
      ],
  );
  onAction(dialog, { "confirm-resign": resign });
}

/** @param {(reaction: string) => void} react */
export function showReactions(react) {
  const dialog = showDialog(() => {
    const buttons = Object.entries(words.reactions).map(([value, text]) =>
      button("react", text, { value, "data-closes": true }),
    );
    return [words.react, h("div.reactions", {}, buttons), toggle("reactions", words.settings.reactions)];
  });
  onAction(dialog, { react });
}
