// Starts the page, and opens the screen that the address names.

import { onAction, toast } from "./app/dom.js";
import { NAVIGATED, navigate } from "./app/navigation.js";
import { isFromNewerVersion, onSaved, saved } from "./app/storage.js";
import { closeDialog, refreshDialog } from "./app/widgets.js";
import { loadWords, words } from "./app/words.js";
import { showHelp } from "./screens/help.js";
import { showSettings } from "./screens/settings.js";

/** @typedef {{render(): void, close(): void}} Screen */
/** @typedef {(root: HTMLElement, id: string) => Promise<Screen>} Opener */

/** @type {Record<string, () => Promise<Opener>>} By the first part of the path. Each loads when wanted. */
const SCREENS = {
  "": async () => (await import("./screens/home/home.js")).openHome,
  t: async () => (await import("./screens/live/open.js")).openSeat,
  watch: async () => (await import("./screens/live/open.js")).openWatch,
  review: async () => (await import("./screens/review/replay.js")).openReplay,
  discard: async () => (await import("./screens/explorer.js")).openExplorer,
  record: async () => (await import("./screens/history/history.js")).openHistory,
  tv: async () => (await import("./screens/live/open.js")).openTv,
};

const RETRY_MS = 2000;

/** @type {Screen | null} */
let screen = null;
let visits = 0;
let lastAction = "";

async function route() {
  const visit = ++visits;
  const [, kind, id = ""] = location.pathname.split("/");
  const open = await (SCREENS[kind] ?? SCREENS[""])().catch(() => reloadIfReachable(visit));
  if (!open || visit !== visits) return;
  closeDialog();
  screen?.close();
  screen = null;
  const root = Object.assign(document.createElement("div"), { id: "screen" });
  document.getElementById("screen")?.replaceWith(root);
  document.title = "Fifteen Two";
  const opened = await open(root, id);
  if (visit !== visits) return opened.close();
  screen = opened;
  // No page was loaded, so a screen reader must be taken to the new heading.
  const heading =
    visit > 1 && kind !== "t" && document.activeElement === document.body && root.querySelector("h1");
  if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** Many browsers remember that an import failed until the page is loaded again. @param {number} visit */
async function reloadIfReachable(visit) {
  const isFreshPage = visit === 1; // Reloading one could loop for ever.
  const answer = isFreshPage ? null : await fetch("/", { method: "HEAD" }).catch(() => null);
  if (answer?.ok && visit === visits) location.reload();
  else toast(words.errors.offline);
}

/** @param {MouseEvent} click */
function followLinkInPage(click) {
  const link = click.target instanceof Element ? click.target.closest("a[href^='/']:not([download])") : null;
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  navigate(link.getAttribute("href") ?? "/");
}

/** A click beside a dialog is a click on the dialog itself, and closes it. @param {EventTarget | null} target */
function actionOf(target) {
  if (target instanceof HTMLDialogElement) return "close";
  return (target instanceof Element && target.closest("[data-action]")?.getAttribute("data-action")) || "";
}

/** A press may put another button under the finger, which the rest of a double click must not press.
 * @param {MouseEvent} click */
function ignoreStrayClick(click) {
  const action = actionOf(click.target);
  if (click.detail > 1 && action && action !== lastAction) click.stopPropagation();
  else lastAction = action;
}

async function applySettings() {
  document.body.classList.toggle("four-colours", saved.fourColours);
  await loadWords(saved.lang);
}

// Nothing can be shown without words.
while (!words) await applySettings().catch(() => new Promise((again) => setTimeout(again, RETRY_MS)));
if (isFromNewerVersion()) toast(words.newerStorage);
onSaved(async () => {
  await applySettings().catch(() => toast(words.errors.offline));
  screen?.render();
  refreshDialog();
});
onAction(document.body, { help: showHelp, settings: showSettings });
document.addEventListener("click", ignoreStrayClick, { capture: true });
document.addEventListener("click", followLinkInPage);
addEventListener("popstate", route);
addEventListener(NAVIGATED, route);
route();
