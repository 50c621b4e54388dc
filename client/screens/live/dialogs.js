import { button, h, onAction } from "../../app/dom.js";
import { showDialog, toggle } from "../../app/widgets.js";
import { words } from "../../app/words.js";
import { scoreTable } from "../../table/panels/scores.js";

/** @param {import("../../model/state.js").State} state */
export function showScores(state) {
  showDialog(() => [words.scores.title, scoreTable(state)]);
}

/**
 * @param {string} what
 * @param {() => false | {title: string, question: string, warning: string, keep?: string}} wording false once it is too late
 * @param {() => void} goAhead
 */
export function confirm(what, wording, goAhead) {
  const dialog = showDialog(() => {
    const text = wording();
    return (
      text && [
        text.question,
        h("p", {}, text.warning),
        h(
          "div.actions",
          {},
          button("keep-playing", text.keep ?? words.resign.keepPlaying, {
            "data-closes": true,
            autofocus: true,
          }),
          button(`confirm-${what}`, text.title, { "data-closes": true, class: "danger" }),
        ),
      ]
    );
  });
  onAction(dialog, { [`confirm-${what}`]: goAhead });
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
