// The link that brings a friend to the table: to copy, to share, or to scan.

import { request } from "../../app/api.js";
import { button, h, toast } from "../../app/dom.js";
import { words } from "../../app/words.js";

/** @typedef {Awaited<ReturnType<typeof fetchInvitation>>} Invitation */

const QUIET_ZONE = 3; // blank modules around a QR code

/** The server knows an address that others can reach, which this page's own may not be. @param {string} table */
export async function fetchInvitation(table) {
  /** @type {{url: string, reach?: string, qr?: string[]}} */
  const { url, reach, qr } = await request(
    `tables/${table}/invitation?origin=${encodeURIComponent(location.origin)}`,
  ).catch(() => ({ url: `${location.origin}/t/${table}` }));
  const isLocal = reach === "this_machine";
  return {
    share: () => navigator.share({ title: "Fifteen Two", text: words.invite.message, url }).catch(() => {}),
    copy: () => copy(url),
    panel: (/** @type {string} */ rules) =>
      h(
        "section.sheet.invitation",
        { "data-key": "invitation", tabindex: 0, "aria-label": words.invite.title },
        qr && !isLocal && qrCode(qr),
        h(
          "div",
          {},
          h("h2", {}, words.invite.title),
          rules && h("p.house-rules", {}, rules),
          h("p", {}, words.invite.reach[reach ?? "as_given"]),
          isLocal && h("code", {}, "--host 0.0.0.0"),
          h("input", {
            type: "text",
            readonly: true,
            value: url,
            "aria-label": words.invite.link,
            id: "invitation",
          }),
          h(
            "div.actions",
            {},
            button("copy", words.invite.copy, { class: "primary" }),
            "share" in navigator && button("share", words.invite.share),
          ),
        ),
      ),
  };
}

/** @param {string[]} rows of 0s and 1s */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  return h(
    "svg.qr",
    { viewBox, role: "img", "aria-label": words.invite.qr },
    h("path", { d: squares.join("") }),
  );
}

/** The clipboard is missing on plain http, as on a home network. `execCommand` still works there. @param {string} url */
async function copy(url) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    /** @type {HTMLInputElement} */ (document.getElementById("invitation")).select();
    if (!document.execCommand("copy")) return toast(words.invite.copyByHand);
  }
  toast(words.invite.copied);
}
