// What other screens say when the key could be lost. It is downloaded only if `isKeyAtRisk()`.

import { button, h, onAction } from "./dom.js";
import { loadStyles } from "./downloads.js";
import { askToLast, hasGames, keyIcon, summaryOf } from "./keys.js";
import { A_FEW_GAMES, isForTabOnly, isHomeScreenApp, save, saved } from "./storage.js";
import { loadWords, words } from "./words.js";

const styles = loadStyles("key");
onAction(document.body, { "dismiss-key-notice": () => save({ remindOfKey: false }) });

/**
 * Call it when a screen opens, and call what it gives in each `render`.
 * @returns {Promise<() => HTMLElement | false>}
 */
export async function keyNotice() {
  if (Object.keys(saved.seats).length > 0 || saved.daily) askToLast();
  // A warning of blocked storage waits for no answer from the server.
  const counting = isForTabOnly() ? null : summaryOf(saved.player).catch(() => null);
  const [summary] = await Promise.all([counting, loadWords(["key"]), styles]);
  return () => {
    const { blocked, suggestion, app, dismiss } = words.key.notice;
    if (isForTabOnly()) return notice("warning", blocked, "/key");
    if (summary && isHomeScreenApp() && !hasGames(summary)) return notice("app", app, "/key?bring");
    if (!summary || summary.finished + summary.dailies < A_FEW_GAMES || !saved.remindOfKey) return false;
    return notice(
      "suggestion",
      suggestion,
      "/key",
      button("dismiss-key-notice", dismiss, { class: "quiet" }),
    );
  };
}

/** @param {string} kind @param {string[]} texts @param {string} href @param {HTMLElement} [dismissal] */
function notice(kind, [title, text, action], href, dismissal) {
  return h(
    `section.key-notice.${kind}`,
    { "data-key": "key-notice", "aria-label": title },
    keyIcon(),
    h("p", {}, h("strong", {}, title), text),
    h("div.actions", {}, h("a.button", { href }, action), dismissal),
  );
}
