// Calls an entrant to their table at a club night, on whatever screen they are. It never takes them there.

import { clock } from "../app/browser.js";
import { h, onAction, patch } from "../app/dom.js";
import { loadModule } from "../app/downloads.js";
import { NAVIGATED, setTitle } from "../app/navigation.js";
import { onSaved, save } from "../app/storage.js";
import { closeDialog } from "../app/widgets.js";
import { showChosenLanguage } from "../app/words.js";
import { chime, prepareSound } from "../table/effects.js";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../app/nights.js"), typeof import("../model/night.js"), typeof import("../session/bell.js"),
 *   typeof import("./call-panels.js")]} */
const [{ NIGHTS_CHANGED, nights }, { nextGame }, { Bell }, panels] = await Promise.all([
  loadModule("app/nights.js"),
  loadModule("model/night.js"),
  loadModule("session/bell.js"),
  loadModule("push/call-panels.js"),
]);

const MOST_ATTENDED = 3; // of those that the home page lists, since each takes a socket
const LAST_CALL_S = 60;
const SOUND_STARTS_MS = 150;

const bell = new Bell();
const bar = h("div.call-bar");
const announcement = h("div.unseen", { role: "alert" });
/** The screen that draws a night's call itself. @type {{id: string, isReady: () => boolean} | undefined} */
let callScreen;
/** @type {typeof import("./notifications.js") | null | undefined} Null while it is on its way. */
let notifications;
let cancelTimer = () => {};
/** @type {Promise<{release(): unknown} | undefined> | undefined} */
let wakeLock;

/** @param {string} id */
export function attend(id) {
  nights.attend(id);
}

/** @param {{tournament: string, status: string, entrant: number | null, round: number | null}[]} listed my nights */
export function attendListed(listed) {
  const playing = listed.filter(({ status, round }) => status === "playing" && round);
  const waiting = listed.filter(({ status, entrant }) => status === "waiting" && entrant !== null);
  for (const { tournament } of [...playing, ...waiting].slice(0, MOST_ATTENDED)) attend(tournament);
}

/**
 * For a screen that draws the call itself, in place of the bar. It is not sounded until `isReady`.
 * @param {string} id @param {AbortSignal} signal
 * @returns {() => void} to be called when `isReady` has changed
 */
export function drawCallHere(id, signal, isReady = () => true) {
  const screen = { id, isReady };
  callScreen = screen;
  signal.addEventListener("abort", () => {
    if (callScreen === screen) callScreen = undefined;
    update();
  });
  update();
  return update;
}

/** How I will be called, with the ways to make sure of it. */
export function callOptions() {
  if (notifications === undefined) loadNotifications();
  return panels.optionsPanel(notifications?.offerAtNight());
}

async function loadNotifications() {
  notifications = null;
  notifications = await loadModule("push/notifications.js").catch(() => null);
  redrawScreen();
}

/** @returns {import("./call-panels.js").Call[]} */
function openGames() {
  return nights.attended().flatMap((feed) => {
    const { id, night, live, you } = feed;
    const next = night && you && nextGame(night, live, you.entrant);
    if (!night || !next?.pairing.table || (callScreen?.id === id && !callScreen.isReady())) return [];
    return { id, night, next, now: feed.now() };
  });
}

/** @param {import("./call-panels.js").Call} call */
function msToLastCall({ night, next, now }) {
  const lastCallMs = 1000 * Math.min(LAST_CALL_S, night.rules.clock ?? 0);
  return (next.game?.due ?? Infinity) - lastCallMs - now;
}

function update() {
  const calls = openGames().flatMap((call) => {
    const isAtTable = location.pathname === `/t/${call.next.pairing.table}`;
    const rung = bell.follow(call.next, { isAtTable, isShort: msToLastCall(call) <= 0 });
    return isAtTable || call.next.stage === "open" ? [] : { ...call, ...rung };
  });
  const [ringing, unanswered] = [calls.find((call) => call.ringsNow), calls.find((call) => call.hasRung)];
  if (ringing) ring(ringing);
  if (!unanswered) announcement.replaceChildren();
  setTitle({ call: unanswered && document.hidden ? `● ${panels.headline(unanswered)}` : "" });
  const elsewhere = calls.find(({ id }) => id !== callScreen?.id);
  if (nights.putOutOf?.id === callScreen?.id) nights.putOutOf = undefined; // That screen says so.
  patch(bar, elsewhere ? panels.callBar(elsewhere) : panels.outBar(nights.putOutOf));
  panels.tickDeadlines();
  keepScreenOn(!document.hidden && nights.attended().some(({ night }) => night?.status === "playing"));
  setTimer(calls.find(({ next }) => next.stage === "called"));
}

/** A phone that has locked itself would make no sound. @param {boolean} isWanted */
function keepScreenOn(isWanted) {
  // Newer API: it is called only if it is there.
  if (isWanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => undefined);
  else {
    wakeLock?.then((lock) => lock?.release());
    wakeLock = undefined;
  }
}

/** A hidden page does not tick, since a browser may put off a chain of timers for a minute.
 * @param {import("./call-panels.js").Call} [call] */
function setTimer(call) {
  cancelTimer();
  if (!call?.next.game?.due) return;
  const ms = document.hidden ? msToLastCall(call) : (call.next.game.due - call.now) % 1000 || 1000;
  if (ms > 0) cancelTimer = clock.after(ms, update);
}

/** @param {import("./call-panels.js").Call} call */
function ring(call) {
  closeDialog(); // It would cover the call.
  document.querySelector('#screen [data-action="to-my-table"]')?.scrollIntoView({ block: "nearest" });
  announcement.replaceChildren(h("p", {}, panels.spokenCall(call)));
  sound();
}

function sound() {
  prepareSound();
  clock.after(SOUND_STARTS_MS, () => chime([523, 659, 784, 523, 659, 784], 0.22, 0.8));
}

/** Every screen is drawn again after a save. */
function redrawScreen() {
  save({});
}

document.body.prepend(bar);
document.body.append(announcement);
onAction(document.body, {
  "try-call": () => {
    save({ sound: true });
    sound();
  },
});
onAction(bar, {
  close: () => {
    nights.putOutOf = undefined;
    update();
  },
});
// A browser lets sound start only at a touch or a key press, and the call comes with neither.
for (const type of ["click", "keydown"])
  addEventListener(type, () => nights.attended().length && prepareSound());
if (navigator.userActivation?.hasBeenActive === false)
  addEventListener("click", redrawScreen, { once: true });
for (const type of [NIGHTS_CHANGED, NAVIGATED, "popstate"]) addEventListener(type, update);
document.addEventListener("visibilitychange", update);
onSaved(() => showChosenLanguage().then(update, update));
update();
