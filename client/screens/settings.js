import { button, h } from "../app/dom.js";
import { loadModule } from "../app/downloads.js";
import { LANGUAGES } from "../app/storage.js";
import { isOutdated } from "../app/updates.js";
import { choices, refreshDialog, showDialog, toggle } from "../app/widgets.js";
import { words } from "../app/words.js";

export async function showSettings() {
  /** @type {typeof import("../push/notifications.js") | undefined} */
  let push;
  let whyNot = () => "";
  showDialog(() => [
    words.settings.title,
    /^\/(t|watch|tv)\b/.test(location.pathname) && button("share-table", words.shareTable),
    choices("lang", words.settings.language, Object.entries(LANGUAGES)),
    choices("speed", words.settings.speed, Object.entries(words.settings.speeds)),
    toggle("sound", words.settings.sound),
    toggle("reactions", words.settings.reactions),
    toggle("fourColours", words.settings.fourColours),
    toggle("largeIndices", words.settings.largeIndices),
    toggle("shortcuts", words.settings.shortcuts),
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
