// My handle and rating, with the way to my public profile.

import { h } from "../../app/dom.js";
import { bannedNotice, handleMark, profileAddress, ratingMark } from "../../app/handles.js";
import { words } from "../../app/words.js";

/** @typedef {{profile: import("../../app/handles.js").Player | null, is_banned: boolean}} OwnProfile */

/** @param {OwnProfile | undefined} own */
export function profilePanel(own) {
  if (!own?.profile) return null;
  const { profile, is_banned: isBanned } = own;
  const { ratedGames, myProfile } = words.history;
  return h(
    "section.panel.standing",
    { "data-key": "profile" },
    h("p", {}, handleMark(profile.handle), h("small", {}, ratedGames(profile.games))),
    ratingMark(profile),
    isBanned && bannedNotice(),
    h(
      "a.button",
      { href: profileAddress(profile.handle) },
      isBanned ? words.handles.hiddenProfile : myProfile,
    ),
  );
}
