// The dialog of settings.

import { h } from "../app/dom.js";
import { loadModule } from "../app/downloads.js";
import { LANGUAGES } from "../app/storage.js";
import { isOutdated } from "../app/updates.js";
import { choices, refreshDialog, showDialog, toggle } from "../app/widgets.js";
import { loadWords, words } from "../app/words.js";

await loadWords(["menu"]);

export async function show() {
  /** @type {typeof import("../push/notifications.js") | undefined} */
  let push;
  let whyNot = () => "";
  showDialog(() => [
    words.settings.title,
    choices("lang", words.preferences.language, Object.entries(LANGUAGES)),
    choices("speed", words.preferences.speed, Object.entries(words.preferences.speeds)),
    toggle("sound", words.preferences.sound),
    toggle("reactions", words.settings.reactions),
    toggle("fourColours", words.preferences.fourColours),
    toggle("largeIndices", words.preferences.largeIndices),
    toggle("shortcuts", words.preferences.shortcuts),
    push?.setting() ?? h("p", { style: "min-height:5rem" }, whyNot()),
  ]);
  try {
    push = await loadModule("push/notifications.js");
    push?.checkAfresh();
  } catch {
    const isOld = await isOutdated();
    whyNot = () =>
      words.labelled(words.settings.notifications, isOld ? words.update.about : words.errors.offline);
  }
  refreshDialog();
}
