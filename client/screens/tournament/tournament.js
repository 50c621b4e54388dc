// /tournament/ID: a club night, for its organiser, its entrants and anyone who watches.

import { h, patch } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { setTitle } from "../../app/navigation.js";
import { nightName } from "../../app/night-words.js";
import { followNight } from "../../app/nights.js";
import { refreshDialog, topBar } from "../../app/widgets.js";
import { dateOf, rulesInBrief, words } from "../../app/words.js";
import { entryPart } from "./entry.js";
import { focusIfLost, keepingFocus } from "./focus.js";
import { hallPart } from "./hall.js";

/** @import {Night} from "../../model/night.js" */

await loadStyles("night");

/** @type {import("../../app/navigation.js").Opener} */
export async function openTournament(root, id) {
  const closing = new AbortController();
  const screen = { id, root, signal: closing.signal, render };
  const [entry, hall] = [entryPart(screen), hallPart(screen)];
  const feed = followNight(id, closing.signal, render);
  let wasWaiting = false;

  function render() {
    if (closing.signal.aborted) return;
    const { night, you, live, status } = feed;
    const isShown = night && you && status !== "gone";
    const subject = isShown ? nightName(night) : status === "gone" ? words.nightPage.gone.title : "";
    setTitle({ subject });
    const facts = isShown && { id, night, you, live, isOffline: status !== "live", now: () => feed.now() };
    const main = facts ? nightShown(facts) : noNight(status);
    keepingFocus(root, () => {
      patch(root, h("div.night-page", {}, h("header.bar", {}, topBar()), main));
      refreshDialog();
    });
    const isWaiting = Boolean(isShown) && night?.status === "waiting";
    if (wasWaiting && !isWaiting) {
      scrollTo(0, 0); // An entrant's call is at the top.
      focusIfLost(root, "h1");
    }
    wasWaiting = isWaiting;
  }

  /** @param {import("./types.js").Facts} facts */
  function nightShown(facts) {
    const { night, isOffline } = facts;
    return h(
      "main.night",
      { "data-status": night.status },
      heading(night),
      h(
        "div.night-notice",
        { role: "status" },
        isOffline && h("p.after-a-moment", {}, words.nightPage.offline),
      ),
      night.status === "waiting" ? entry(facts) : hall(facts),
    );
  }

  render();
  return { render, close: () => closing.abort() };
}

/** A night may be set up weeks ahead, so it has no date until it starts. @param {Night} night */
function heading(night) {
  const date = night.started_at && dateOf(night.started_at, { dateStyle: "long" });
  const settings = [words.night.games(night.games), rulesInBrief(night.rules)].join(" · ");
  return h(
    "header.night-heading",
    { "data-key": "heading" },
    h("p.kind", {}, date || words.night.title),
    h("h1", { tabindex: -1 }, h("bdi", {}, nightName(night))),
    h("p.settings", {}, settings),
    night.previous && h("a", { href: `/tournament/${night.previous}` }, words.nightPage.earlier),
  );
}

/** @param {import("../../session/night.js").NightFeed["status"]} status */
function noNight(status) {
  const { gone } = words.nightPage;
  const reason = status === "blocked" ? words.blocked : status === "lost" && words.nightPage.unreachable;
  const sheet =
    status === "gone"
      ? h(
          "div.sheet",
          { "data-key": "gone" },
          h("h1", { tabindex: -1 }, gone.title),
          h("p", { role: "alert" }, gone.about),
          h("a.button.primary", { href: "/" }, words.home),
          h("a.button", { href: "/club" }, gone.another),
        )
      : h(
          "div.sheet.after-a-moment",
          {},
          h("h1", { tabindex: -1 }, words.connecting),
          reason && h("p", { role: "alert" }, reason),
        );
  return h("main.waiting-for-server", {}, sheet);
}
