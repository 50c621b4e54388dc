// Carrying the player key to another device.

import { button, h } from "../../app/dom.js";
import { save, saved } from "../../app/storage.js";
import { words } from "../../app/words.js";

export function keyPanel() {
  const { history } = words;
  const field = { type: "text", name: "key", required: true, autocomplete: "off", spellcheck: "false" };
  const former = saved.formerPlayers.length > 0 && [
    h("p.note", {}, history.formerKeys),
    ...saved.formerPlayers.map((key) => h("code", {}, key)),
  ];
  return h(
    "form.panel.key",
    { method: "dialog" },
    h("h2", {}, history.key),
    h("p.note", {}, history.keyAbout),
    h("code", { "data-key": "mine" }, saved.player),
    h(
      "label.field",
      {},
      history.otherKey,
      h("input", { ...field, pattern: "\\s*[A-Za-z0-9]{16,64}\\s*", title: history.keyShape }),
    ),
    button("use-key", history.useKey, { type: "submit" }),
    former,
  );
}

/** The key that it replaces is kept in view, so that no games are lost with it.
 * @param {HTMLElement} root @returns {boolean} whether the key is a different one */
export function useKey(root) {
  const player = /** @type {HTMLInputElement} */ (root.querySelector("[name=key]")).value.trim();
  if (player === saved.player) return false;
  save({ player, formerPlayers: [saved.player, ...saved.formerPlayers].filter((key) => key !== player) });
  return true;
}
