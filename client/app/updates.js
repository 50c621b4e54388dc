// A tab left open over a deploy. It reloads between two screens, where nothing is lost, or when the player says.

import { button, h, onAction, toast } from "./dom.js";
import { addressOf } from "./downloads.js";
import { showDialog } from "./widgets.js";
import { words } from "./words.js";

const YOUNG_MS = 60_000; // While two versions run, a page that has just loaded may hear of the other at once.
const ANSWER_WITHIN_MS = 5000;

let wasOutdated = false;
let isInsisting = false;

/** Whether the server has another version, or null if it does not answer. */
export async function isOutdated() {
  try {
    const answer = await fetch("/static/version", { signal: AbortSignal.timeout(ANSWER_WITHIN_MS) });
    if (answer.status >= 500) return null;
    wasOutdated = !addressOf("").endsWith(`/${await answer.text()}/`);
    return wasOutdated;
  } catch {
    return null;
  }
}

export async function isServerUp() {
  return (await isOutdated()) !== null;
}

/** A screen that is at hand does not wait for the answer, which then counts for the next.
 * @param {Promise<unknown>} download of the next screen */
export async function isTimeToReload(download) {
  if (performance.now() < YOUNG_MS || document.querySelector("#toast p")) return false;
  const atHand = download.then(() => false);
  return wasOutdated ? isOutdated() : Promise.race([isOutdated(), atHand]);
}

/** For a download that the player is waiting for. */
export async function explainFailedDownload() {
  if (await isOutdated()) offerToReload();
  else toast(words.errors.offline);
}

/** For a file that a table cannot go on without. A young page waits for a press, so that it cannot loop. */
export function insistOnReload() {
  if (performance.now() >= YOUNG_MS) location.reload();
  else if (!isInsisting) offerToReload().addEventListener("close", () => location.reload());
  isInsisting = true;
}

function offerToReload() {
  const dialog = showDialog(() => {
    const { title, about, reload } = words.update;
    return [title, h("p", {}, about), button("reload", reload, { class: "primary" })];
  });
  onAction(dialog, { reload: () => location.reload() });
  return dialog;
}

document.addEventListener("visibilitychange", () => document.hidden || isOutdated());
