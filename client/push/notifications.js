// Notifications on a closed page: joins the subscription to the page. See docs/notifications.md.
// It is loaded for Settings, at a table between people, and by a page that has them on.

import { request } from "../app/api.js";
import { onAction, toast } from "../app/dom.js";
import { loadModule, loadStyles } from "../app/downloads.js";
import { isForTabOnly, onSaved, save, saved } from "../app/storage.js";
import { loadWords, words } from "../app/words.js";

/** @import {State} from "../model/state.js" */
/** @import {Occasion} from "./offer.js" */
/** @import {Notes} from "./subscription.js" */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("./subscription.js"), typeof import("./offer.js"), typeof import("./panels.js"),
 *   typeof import("./tab.js"), ...unknown[]]} */
const [{ Subscription }, offers, panels, tab] = await Promise.all([
  loadModule("push/subscription.js"),
  loadModule("push/offer.js"),
  loadModule("push/panels.js"),
  loadModule("push/tab.js"),
  loadWords(["push"]),
  loadStyles("push"),
]);

/** Tables that have come to their offer. It then stays, so that the cards do not move with each turn.
 * @type {WeakSet<State>} */
const offeredAt = new WeakSet();
const lack = whatIsLacking();
const subscription = lack ? null : new Subscription(platform());

if (subscription) {
  listenToBox(subscription);
  followChanges(subscription);
  tab.serveWorker(checkIn);
  checkIn();
}
onAction(document.body, {
  "push-on": acceptOffer,
  "push-decline": (occasion) => {
    decline(/** @type {Occasion} */ (occasion));
    if (!obstacle()) toast(words.push.offer.declined);
  },
  "push-why": () => panels.showWhyNot(obstacle),
});

/** What the strip under a table's top bar offers, if anything. @param {State} state */
export function offer(state) {
  const occasion = offers.occasionAt(state);
  if (!occasion || offers.isDeclined(occasion, read().declined)) return null;
  if (isWorking()) return null;
  if (offers.isWaitingForOther(state)) offeredAt.add(state);
  return offeredAt.has(state)
    ? panels.offerStrip(occasion, panels.questionAt(occasion, state), status())
    : null;
}

/** For an entrant who waits for a game. What cannot be had with one press is not mentioned. */
export function offerAtNight() {
  if (isWorking() || obstacle() || offers.isDeclined("night", read().declined)) return null;
  return panels.offerStrip("night", words.push.offer.atNight, status());
}

export function setting() {
  return panels.setting(status());
}

/** For Settings, which shows how things stand now, and not how an earlier try went. */
export function checkAfresh() {
  if (subscription && !subscription.isOn) subscription.problem = "";
  checkIn();
}

/** For a player who has been forgotten. Unlike Settings' box, it declines no later offer. */
export function unsubscribe() {
  tab.clearNotifications().catch(() => {});
  subscription?.turnOff();
}

function isWorking() {
  return subscription?.isOn && !subscription.problem;
}

function checkIn() {
  subscription?.checkIn();
}

/** @returns {import("./subscription.js").Platform} */
function platform() {
  return {
    read,
    write,
    listener: () => ({ player: saved.player, language: saved.lang }),
    request,
    workers: navigator.serviceWorker,
    permissions: Notification,
    inTurn: (work) =>
      navigator.locks.request("push", () => {
        redraw(); // It also takes in what the tab before this one stored.
        return work();
      }),
    clock: {
      now: () => Date.now(), // Unlike the table's clock, it runs on while a phone sleeps.
      after(ms, then) {
        const timer = setTimeout(then, ms);
        return () => clearTimeout(timer);
      },
    },
    changed: redraw,
  };
}

/** @param {import("./subscription.js").Subscription} subscription */
function listenToBox(subscription) {
  document.addEventListener("change", ({ target }) => {
    if (!(target instanceof HTMLInputElement) || target.id !== "push") return;
    if (target.checked) subscription.turnOn();
    else turnOff();
  });
  onSaved(() => {
    // A box that has been pressed no longer follows its attribute.
    const box = document.getElementById("push");
    if (box instanceof HTMLInputElement) box.checked = subscription.isOn || subscription.isTurningOn;
  });
}

/** @param {import("./subscription.js").Subscription} subscription */
function followChanges(subscription) {
  let [{ player, lang }, { permission }] = [saved, Notification];
  onSaved(() => {
    if (player === saved.player && lang === saved.lang) return;
    ({ player, lang } = saved);
    if (subscription.isOn) subscription.followListener();
  });
  function comeBack() {
    if (document.hidden) return;
    if (permission === Notification.permission) subscription.checkInIfDue();
    else checkIn();
    permission = Notification.permission;
  }
  addEventListener("focus", comeBack);
  document.addEventListener("visibilitychange", comeBack);
  addEventListener("online", checkIn);
}

async function acceptOffer() {
  if (!subscription || subscription.isTurningOn) return;
  await subscription.turnOn();
  const reason = () => obstacle() || subscription.problem;
  if (reason()) panels.showWhyNot(reason);
  else if (subscription.isOn) toast(words.push.offer.accepted);
}

function turnOff() {
  unsubscribe();
  decline("slow");
}

/** @param {Occasion} occasion */
function decline(occasion) {
  write({ declined: [...new Set(read().declined).add(occasion)] });
}

/** @returns {import("./panels.js").Status} */
function status() {
  const { isOn = false, isTurningOn = false, problem = "" } = subscription ?? {};
  return { isOn, isTurningOn, problem, obstacle: obstacle() };
}

function obstacle() {
  return lack || (Notification.permission === "denied" ? "denied" : "");
}

/** What this browser lacks for as long as the page is open, or the empty text. */
function whatIsLacking() {
  if (!isSecureContext) return "http";
  if (
    ["serviceWorker", "locks"].every((part) => part in navigator) &&
    window.PushManager &&
    window.Notification
  )
    return isForTabOnly() ? "storage" : "";
  const isSafariOnPhone = Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
  return isSafariOnPhone ? "homeScreen" : "unsupported";
}

/** @returns {Notes} */
function read() {
  return saved.push;
}

/** @param {Notes} changes */
function write(changes) {
  save({ push: { ...saved.push, ...changes } });
}

/** Every screen and dialog is drawn again after a save. */
function redraw() {
  save({});
}
