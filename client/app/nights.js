// The club nights that this tab follows. One that I have entered outlasts a change of screen and a reload.

import { platform } from "./browser.js";
import { loadModule } from "./downloads.js";
import { KEY_CHANGED, saved } from "./storage.js";

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../session/night.js"), typeof import("../session/nights.js")]} */
const [{ NightFeed }, { Nights }] = await Promise.all([
  loadModule("session/night.js"),
  loadModule("session/nights.js"),
]);

export const NIGHTS_CHANGED = "nightschanged";
const NOTE = "fifteentwo-nights"; // main.js looks for it too.

export const nights = new Nights(
  (id, changed) => new NightFeed(id, saved.player, platform, changed),
  platform.clock,
  () => {
    writeNote();
    dispatchEvent(new Event(NIGHTS_CHANGED));
  },
);

/** Calls `changed` at each change, until the signal. The feed may be live already.
 * @param {string} id @param {AbortSignal} signal @param {() => void} changed */
export function followNight(id, signal, changed) {
  return nights.follow(id, signal, changed);
}

function readNote() {
  try {
    return sessionStorage.getItem(NOTE)?.split(" ") ?? [];
  } catch {
    return [];
  }
}

function writeNote() {
  const ids = nights.attended().map(({ id }) => id);
  try {
    if (ids.length) sessionStorage.setItem(NOTE, ids.join(" "));
    else sessionStorage.removeItem(NOTE);
  } catch {
    // After a reload, only the night's own screens and the home page then follow it.
  }
}

for (const id of readNote()) nights.attend(id);
addEventListener(KEY_CHANGED, () => nights.closeAll());
