// A player's profile: their rating, their accuracy and their rated games.

import { request, showError } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadStyles } from "../../app/downloads.js";
import { bannedNotice, handleMark, profileAddress, ratingText } from "../../app/handles.js";
import { saved } from "../../app/storage.js";
import { icon } from "../../app/widgets.js";
import { dateOf, nameOf, words } from "../../app/words.js";
import { percent } from "../../coach/figures.js";
import { drawPage, drawPageUnder } from "../../coach/page.js";
import { showBlock, showReport } from "../../safety/dialogs.js";
import { accuracyPanel } from "./accuracy.js";
import { gameList, tallyPanel } from "./games.js";
import { count, keepPlace, leaderboardLink, notLoaded, playSomeone, takeLostFocus } from "./pieces.js";
import { followChart, ratingChart } from "./rating-chart.js";
import { showRename } from "./rename.js";

/** @import {Profile} from "./types.js" */

await loadStyles("profile");

// While the coach has games to go through. Each wait is twice the last, so a tab left open falls quiet.
const FIRST_WAIT_MS = 4000;
const BARRED = "M12 3a9 9 0 1 0 .01 0M5.7 5.7l12.6 12.6";
const LONGEST_ASKED = 60; // A handle's accents may have come apart from their letters.

/** @type {import("../../app/navigation.js").Opener} */
export async function openProfile(root, id) {
  let handle = [...decoded(id)].slice(0, LONGEST_ASKED).join("");
  /** @type {Profile | undefined} */
  let profile;
  /** @type {unknown} */
  let failure;
  /** @type {number | undefined} The point of the chart that is being read. */
  let point;
  let playedSince = 0; // Games that have ended since the first page came, and pushed the others back.
  let isLoadingMore = false;
  let isClosed = false;
  let timer = 0;
  const place = keepPlace(root);

  function render() {
    if (isClosed) return;
    if (isUnknown()) return drawPage(root, words.profile.unknown.title, unknown(handle));
    const title = nameOf({ players: ["human"], names: [handle] }, 0);
    drawPageUnder(root, title, heading(handle), profile ? content(profile, point) : notLoaded(failure));
  }

  function isUnknown() {
    return failure instanceof Error && failure.message === "not_found";
  }

  /** @param {number} skip @returns {Promise<Profile>} */
  async function fetchPage(skip) {
    /** @type {Profile} */
    const page = await request(`players/${encodeURIComponent(handle)}/page`, { player: saved.player, skip });
    return { ...page, isUnderReview: page.recent.some((game) => game.awaits_review) };
  }

  async function load() {
    failure = null;
    render();
    try {
      profile = await fetchPage(0);
      showHandle(profile.handle);
      awaitReviews(FIRST_WAIT_MS);
      if (place) returnTo(place);
    } catch (error) {
      failure = error;
      render();
    }
  }

  /** @param {{top: number, rows: number}} place */
  async function returnTo({ top, rows }) {
    while (!isClosed && profile?.more && profile.recent.length < rows) if (!(await loadMore())) break;
    if (!isClosed) scrollTo(0, top);
  }

  /** The address has the handle as its owner wrote it. @param {string} current */
  function showHandle(current) {
    if (isClosed || !profile) return;
    handle = profile.handle = current;
    if (location.pathname.startsWith("/player/"))
      history.replaceState(history.state, "", profileAddress(handle) + location.search);
    render();
  }

  /** @param {number} wait */
  function awaitReviews(wait) {
    if (isClosed || !profile?.isUnderReview) return;
    timer = setTimeout(async () => {
      const page = await fetchPage(0).catch(() => null);
      if (page && profile) {
        Object.assign(profile, { accuracy: page.accuracy, isUnderReview: page.isUnderReview });
        render();
      }
      awaitReviews(wait * 2);
    }, wait);
  }

  /** Says whether the games came. */
  async function loadMore() {
    if (!profile || isLoadingMore) return false;
    isLoadingMore = true;
    const shown = profile.recent.length;
    try {
      const page = await fetchPage(shown + playedSince);
      const repeated = page.games - profile.games - playedSince;
      playedSince += repeated;
      profile.recent.push(...page.recent.slice(repeated));
      profile.more = page.more;
      showHandle(page.handle);
      root.querySelectorAll("li")[shown]?.focus();
      return true;
    } catch (error) {
      if (error instanceof Error && error.message === "not_found") [profile, failure] = [undefined, error];
      else showError(error);
      render();
      takeLostFocus(root);
      return false;
    } finally {
      isLoadingMore = false;
    }
  }

  function retry() {
    if (!failure || isUnknown()) return;
    load();
    takeLostFocus(root);
  }

  /** @param {boolean} isBlocked */
  function showBlocked(isBlocked) {
    if (profile) profile.is_blocked = isBlocked;
    render();
  }

  onAction(root, {
    retry,
    more: loadMore,
    rename: () => showRename(handle, showHandle),
    block: () => showBlock(handle, Boolean(profile?.is_blocked), showBlocked),
    report: () => showReport({ handle }),
  });
  followChart(root, (index) => {
    if (index === point) return;
    point = index;
    render();
  });
  addEventListener("online", retry);
  load();
  return {
    render,
    close() {
      isClosed = true;
      clearTimeout(timer);
      removeEventListener("online", retry);
    },
  };
}

/** @param {string} id */
function decoded(id) {
  try {
    return decodeURIComponent(id);
  } catch {
    return id; // It was cut short within a letter.
  }
}

/** @param {string} handle */
function unknown(handle) {
  const { about, asked } = words.profile.unknown;
  return h(
    "div.panel.absent",
    {},
    h("p.asked", {}, asked, " ", h("bdi", { translate: "no" }, handle)),
    h("p", {}, about),
    h("div.ways", {}, playSomeone(), leaderboardLink()),
  );
}

/** @param {string} handle */
function heading(handle) {
  return h("h1.player-name", { tabindex: -1, style: `--letters:${[...handle].length}` }, handleMark(handle));
}

/** @param {Profile} profile @param {number} [point] */
function content(profile, point) {
  const { is_me: isMe, is_blocked: isBlocked, is_banned: isBanned } = profile;
  const { block, unblock, report, rename, since, mine, blocked } = words.profile;
  const badge = isMe ? mine : isBlocked && blocked;
  const ways = isMe
    ? [playSomeone(), button("rename", rename.title)]
    : [
        button("block", [icon("", BARRED), isBlocked ? unblock : block], { class: "quiet" }),
        button("report", [icon("resign"), report], { class: "quiet" }),
      ];
  return [
    h(
      "p.player-facts",
      {},
      badge && h("b", { "data-blocked": isBlocked }, badge),
      h("span", {}, since(dateOf(profile.since, { month: "long", year: "numeric" }))),
    ),
    isBanned ? bannedNotice() : h("div.ways.player-ways", {}, ways),
    h(
      "div.columns.profile",
      {},
      h("div.stack", {}, ratingPanel(profile, point), profile.games > 0 && accuracyPanel(profile)),
      h("div.stack", {}, tallyPanel(profile), gameList(profile), leaderboardLink()),
    ),
  ];
}

/** @param {Profile} profile @param {number} [point] */
function ratingPanel(profile, point) {
  const { games, wins, rank, provisional } = profile;
  const { tiles } = words.profile;
  const share = games > 0 && percent(wins / games, { minimumFractionDigits: 0, maximumFractionDigits: 0 });
  const tile = (/** @type {string} */ value, /** @type {string} */ label) =>
    h("div", {}, h("strong", {}, value), " ", label);
  return h(
    "section.panel",
    {},
    h(
      "div.headline",
      {},
      h("h2", {}, provisional ? words.profile.provisional : words.profile.rating),
      h("strong", {}, ratingText(profile)),
      rank && h("a.button", { href: "/leaderboard" }, words.profile.rank(rank)),
    ),
    provisional && h("p.note", {}, words.profile.provisionalAbout),
    profile.ratings.length > 0 && ratingChart(profile, point),
    games > 0 &&
      h(
        "div.tiles",
        {},
        tile(count(games), tiles.games(games)),
        tile(count(wins), tiles.wins(wins)),
        share && tile(share, tiles.share),
      ),
  );
}
