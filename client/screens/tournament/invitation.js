// A club night's link and its QR code: on the page, on the whole screen, and on paper.

import { request } from "../../app/api.js";
import { button, h, onAction, toast } from "../../app/dom.js";
import { nightName } from "../../app/night-words.js";
import { copyText, qrCode } from "../../app/sharing.js";
import { showDialog } from "../../app/widgets.js";
import { words } from "../../app/words.js";

/** @import {Invitation} from "../../app/api.js" */
/** @import {Facts} from "./types.js" */

/** @type {import("./types.js").Part} */
export function invitationPart({ id, root, render }) {
  /** @type {Invitation} The server knows an address that others can reach, which this page's own may not be. */
  let invitation = { url: `${location.origin}/tournament/${id}` };
  let isAsking = false;
  /** @type {Facts} As last drawn. */
  let facts;

  async function fetchInvitation() {
    isAsking = true;
    const path = `tournaments/${id}/invitation?origin=${encodeURIComponent(location.origin)}`;
    const answer = await request(path).catch(() => null);
    isAsking = false;
    if (!answer) return;
    invitation = answer;
    render();
  }

  function showPoster() {
    const dialog = showDialog(() => Boolean(root.querySelector(".entry")) && poster(facts, invitation));
    dialog.classList.add("poster");
  }

  onAction(root, {
    "entry-copy": copyLink,
    // Newer API: the button is there only if this is.
    "entry-share": (url) => navigator.share({ title: nightName(facts.night), url }).catch(() => {}),
    "entry-enlarge": showPoster,
    "entry-print": () => print(),
  });

  return (next) => {
    // After a failure it is asked for again with the next state, which a reconnection also brings.
    if (!invitation.reach && !isAsking && next.night !== facts?.night) fetchInvitation();
    facts = next;
    return panel(facts, invitation);
  };
}

/** @param {Facts} facts @param {Invitation} invitation */
function panel({ you }, { url, reach = "as_given", qr }) {
  const { link } = words.entry;
  const isLocal = reach === "this_machine";
  const code = !isLocal && qr && qrCode(qr, link.qr);
  return h(
    "section.panel.night-link",
    { "data-key": "link" },
    h("h2", {}, you.is_organiser ? link.organiserTitle : link.title),
    h("p", { "data-reach": reach }, link.reach[reach], isLocal && [" ", h("code", {}, "--host 0.0.0.0")]),
    !isLocal && h("div.code", { "data-key": "code" }, code),
    h("input", { type: "text", readonly: true, value: url, "aria-label": link.field, id: "night-link" }),
    h(
      "div.buttons",
      {},
      button("entry-copy", link.copy, { class: you.is_organiser && "primary", value: url }),
      "share" in navigator && button("entry-share", link.share, { value: url }),
    ),
    code &&
      h(
        "div.buttons",
        { "data-key": "showing" },
        button("entry-enlarge", link.enlarge),
        button("entry-print", link.print),
      ),
    h("div.on-paper", { "data-key": "paper" }, h("p", {}, link.scan), address(url)),
  );
}

/** @param {Facts} facts @param {Invitation} invitation @returns {[string, ...import("../../app/dom.js").Child[]]} */
function poster({ night }, { url, qr = [] }) {
  const { link, list } = words.entry;
  const count = h("p.count", {}, list.title(night.entrants.length));
  return [nightName(night), qrCode(qr, link.qr), h("div", {}, h("p", {}, link.scan), address(url), count)];
}

/** It may be typed from, so it breaks only after a slash. @param {string} url */
function address(url) {
  return h(
    "p.address",
    {},
    url.split(/(?<=\w\/)/).map((part) => [part, h("wbr")]),
  );
}

/** @param {string} url */
async function copyLink(url) {
  const { copied, copyByHand } = words.entry.link;
  const field = /** @type {HTMLInputElement} */ (document.getElementById("night-link"));
  toast((await copyText(url, () => field.select())) ? copied : copyByHand);
}
