// The club nights that this tab follows.

import { NightFeed } from "../session/night.js";
import { platform } from "./browser.js";
import { saved } from "./storage.js";

/** Calls `changed` at each change, until the signal.
 * @param {string} id @param {AbortSignal} signal @param {() => void} changed */
export function followNight(id, signal, changed) {
  const feed = new NightFeed(id, saved.player, platform, changed);
  signal.addEventListener("abort", () => feed.close());
  return feed;
}
