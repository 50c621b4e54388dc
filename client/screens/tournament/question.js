// The dialog that asks before a step that cannot be taken back.

import { button, h, onAction } from "../../app/dom.js";
import { showDialog } from "../../app/widgets.js";

/** @typedef {{question: string, warning: string | string[], yes: string, no: string, isDanger?: boolean}} Question */

/**
 * @param {string} action
 * @param {() => false | Question} wording asked at each drawing of the night; false once it no longer applies
 * @param {() => unknown} goAhead
 */
export function ask(action, wording, goAhead) {
  const dialog = showDialog(() => {
    const text = wording();
    if (!text) return false;
    const { question, warning, yes, no, isDanger = true } = text;
    const buttons = [
      button("go-back", no, { "data-closes": true, autofocus: true }),
      button(`confirm-${action}`, yes, { "data-closes": true, class: isDanger ? "danger" : "primary" }),
    ];
    return [question, [warning].flat().map((line) => h("p", {}, line)), h("div.actions", {}, buttons)];
  });
  dialog.classList.add("night-question");
  onAction(dialog, { [`confirm-${action}`]: goAhead });
}
