// Starts the page, and opens the screen that the address names.

import { onAction, toast } from "./app/dom.js";
import { keepTrying, loadModule } from "./app/downloads.js";
import { hasPlayedPerson } from "./app/my-tables.js";
import { NAVIGATED, navigate, setTitle } from "./app/navigation.js";
import { isFromNewerVersion, KEY_CHANGED, keepInNewEntry, onSaved, saved } from "./app/storage.js";
import { explainFailedDownload, isServerUp, isTimeToReload } from "./app/updates.js";
import { closeDialog, refreshDialog } from "./app/widgets.js";
import { loadWords, showChosenLanguage, words } from "./app/words.js";

/** @import {Opener, Screen} from "./app/navigation.js" */

/** @type {Record<string, {parts: import("./words/types.js").Part[], load(): Promise<Opener>}>} By the path's first word. */
const SCREENS = {
  "": { parts: ["home"], load: async () => (await import("./screens/home/home.js")).openHome },
  t: { parts: ["table"], load: async () => (await import("./screens/live/open.js")).openSeat },
  watch: { parts: ["table"], load: async () => (await import("./screens/live/open.js")).openWatch },
  tv: { parts: ["table"], load: async () => (await import("./screens/live/tv.js")).openTv },
  review: {
    parts: ["table", "coach", "advice", "review", "handles"],
    load: async () => (await import("./screens/review/replay.js")).openReplay,
  },
  discard: {
    parts: ["coach", "advice", "explorer"],
    load: async () => (await import("./screens/explorer/explorer.js")).openExplorer,
  },
  learn: {
    parts: ["table", "lesson"],
    load: async () => (await import("./screens/live/lesson/lesson.js")).openLesson,
  },
  counting: {
    parts: ["table", "endings", "coach", "drill"],
    load: async () => (await import("./screens/drill/drill.js")).openDrill,
  },
  daily: {
    parts: ["table", "coach", "advice", "puzzle", "daily"],
    load: async () => (await import("./screens/daily/daily.js")).openDaily,
  },
  mistakes: {
    parts: ["table", "coach", "advice", "puzzle", "mistakes"],
    load: async () => (await import("./screens/mistakes/mistakes.js")).openMistakes,
  },
  record: {
    parts: ["coach", "history", "handles", "safety"],
    load: async () => (await import("./screens/history/history.js")).openHistory,
  },
  seek: { parts: ["table", "seek"], load: async () => (await import("./screens/seek/seek.js")).openSeek },
  player: {
    parts: ["coach", "handles", "safety", "players"],
    load: async () => (await import("./screens/players/profile.js")).openProfile,
  },
  leaderboard: {
    parts: ["coach", "handles", "players"],
    load: async () => (await import("./screens/players/leaderboard.js")).openLeaderboard,
  },
  key: {
    parts: ["coach", "key", "handles"],
    load: async () => (await import("./screens/key/key.js")).openKey,
  },
  club: { parts: ["rules", "club"], load: async () => (await import("./screens/club.js")).openClub },
  tournament: {
    parts: ["coach", "night", "entry", "hall"],
    load: async () => (await import("./screens/tournament/tournament.js")).openTournament,
  },
  about: { parts: ["coach", "about"], load: async () => (await import("./screens/about.js")).openAbout },
  missing: { parts: ["missing"], load: async () => (await import("./screens/missing.js")).openMissing },
};
const SCREENS_WITH_ID = ["t", "watch", "review", "mistakes", "player", "tournament"];

const SPARES_AFTER_MS = 15_000; // once the first deal is out of the way

/** @type {Screen | null} */
let screen = null;
let visits = 0;
let shownVisit = 0; // It stays behind if a screen could not be downloaded.
let lastAction = "";
let lastLanguage = saved.lang;

function screenInAddress() {
  const [, kind = "missing", id] =
    location.pathname.match(/^\/(\w*)(\/[a-z0-9]+|(?<=player)\/[^/]+)?$/) ?? [];
  const isKnown = Object.hasOwn(SCREENS, kind) && SCREENS_WITH_ID.includes(kind) === Boolean(id);
  return SCREENS[isKnown ? kind : "missing"];
}

/** @param {(typeof SCREENS)[string]} wanted */
async function download({ parts, load }) {
  const [open] = await Promise.all([load(), loadWords(parts)]);
  return open;
}

async function route() {
  keepInNewEntry();
  const visit = ++visits;
  const [, kind, id = ""] = location.pathname.split("/");
  const downloading = download(screenInAddress()).catch(() => null);
  const mustReload = visit > 1 && (await isTimeToReload(downloading));
  const open = mustReload ? null : await downloading;
  // Many browsers remember that an import failed until the page is loaded again.
  const willReload = mustReload || (!open && (await isServerUp()));
  if (visit !== visits) return;
  if (willReload) return location.reload();
  if (!open) return toast(words.errors.offline);
  closeDialog();
  screen?.close();
  screen = null;
  const root = Object.assign(document.createElement("div"), { id: "screen" });
  document.getElementById("screen")?.replaceWith(root);
  setTitle({ subject: "" });
  if (hasPlayedPerson()) loadModule("app/turns.js").catch(() => {});
  const opened = await open(root, id);
  if (visit !== visits) return opened.close();
  [screen, shownVisit] = [opened, visit];
  // No page was loaded, so a screen reader must be taken to the new heading.
  const heading =
    visit > 1 && kind !== "t" && document.activeElement === document.body && root.querySelector("h1");
  if (heading) Object.assign(heading, { tabIndex: -1 }).focus({ preventScroll: true });
  scrollTo(0, 0);
  // Fetched now, so that Play, or a night's start, is answered at once. If that fails, the click tries again.
  if (["", "seek", "tournament"].includes(kind)) download(SCREENS.t).catch(() => {});
}

/** The screen closes at once, so that it stores no seat of the former key under the new one. */
function openWithNewKey() {
  screen?.close();
  screen = null;
  route();
}

/** @param {MouseEvent} click */
function followLinkInPage(click) {
  const link = click.target instanceof Element ? click.target.closest("a[href^='/']:not([download])") : null;
  if (!link || click.ctrlKey || click.metaKey || click.shiftKey) return;
  click.preventDefault();
  const isHere = link.matches("[aria-current=page]") && !location.search && shownVisit === visits;
  if (!isHere) navigate(link.getAttribute("href") ?? "/");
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
  if (click.detail > 1 && action && action !== lastAction) {
    click.stopPropagation();
    click.preventDefault();
  } else lastAction = action;
}

function downloadHelp() {
  return Promise.all([loadModule("screens/help.js"), loadWords(["help"])]);
}

async function openHelp() {
  try {
    const [{ showHelp }] = await downloadHelp();
    showHelp(screen?.state?.rules);
  } catch {
    explainFailedDownload();
  }
}

/** It is not shown over a later screen. @param {string} name of a module in `screens/` */
function openDialog(name) {
  const visit = visits;
  loadModule(`screens/${name}.js`).then(
    ({ show }) => visit === visits && show(screen),
    explainFailedDownload,
  );
}

/** All that a game may yet want, so that it is there offline and after a deploy. */
function downloadSpares() {
  Promise.allSettled([
    downloadHelp(),
    loadModule("screens/menu.js"),
    loadModule("screens/settings.js"),
    loadModule("coach/explanation.js"),
    loadWords(["advice"]),
    loadModule("model/fairness.js"),
    loadModule("screens/live/outcome.js"),
    loadModule("table/endings.js").then(({ loadEndings }) => loadEndings()),
  ]);
}

function followPush() {
  if (saved.push.isOn || saved.push.held) loadModule("push/notifications.js").catch(() => {});
}

/** A tab that attends a club night is called to its table after a reload too. */
function followNights() {
  try {
    if (sessionStorage.getItem("fifteentwo-nights")) loadModule("push/call.js").catch(() => {});
  } catch {}
}

function applyColours() {
  document.body.classList.toggle("four-colours", saved.fourColours);
}

applyColours();
// If these fail, start.js says so. A page that reloaded itself here could loop for ever.
const first = screenInAddress();
const firstWords = () => loadWords(["common", ...first.parts]);
let retries = 1;
await Promise.all([first.load(), keepTrying(firstWords, () => !retries--)]);
if (isFromNewerVersion()) toast(words.newerStorage);
followNights();
followPush();
onSaved(followPush);
onSaved(async () => {
  applyColours();
  const isNewChoice = saved.lang !== lastLanguage;
  lastLanguage = saved.lang;
  await showChosenLanguage().catch(isNewChoice ? explainFailedDownload : () => {});
  screen?.render();
  refreshDialog();
});
onAction(document.body, {
  help: openHelp,
  menu: () => openDialog("menu"),
  settings: () => openDialog("settings"),
  "set-up": () => openDialog("home/setup"),
  "share-table": () => screen && openDialog("share"),
});
document.addEventListener("click", ignoreStrayClick, { capture: true });
document.addEventListener("click", followLinkInPage);
addEventListener("popstate", route);
addEventListener(NAVIGATED, route);
addEventListener(KEY_CHANGED, openWithNewKey);
setTimeout(downloadSpares, SPARES_AFTER_MS);
route();
