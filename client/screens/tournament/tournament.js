// /tournament/ID: a club night, for its organiser, its entrants and anyone who watches.

import { h, patch } from "../../app/dom.js";
import { followNight } from "../../app/nights.js";
import { topBar } from "../../app/widgets.js";
import { entryPart } from "./entry.js";
import { hallPart } from "./hall.js";

/** @type {import("../../app/navigation.js").Opener} */
export async function openTournament(root, id) {
  const closing = new AbortController();
  const screen = { id, root, signal: closing.signal, render };
  const [entry, hall] = [entryPart(screen), hallPart(screen)];
  const feed = followNight(id, closing.signal, render);

  function render() {
    const { night, you, live, status } = feed;
    const facts = night &&
      you && { id, night, you, live, isOffline: status !== "live", now: () => feed.now() };
    const content = facts && (facts.night.status === "waiting" ? entry(facts) : hall(facts));
    patch(root, h("header.bar", {}, topBar()), h("main.night", {}, content));
  }

  render();
  return { render, close: () => closing.abort() };
}
