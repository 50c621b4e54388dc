// The dialog that gives the ways to show a table to others: a link, a frame, and a streaming program's source.

import { fetchInvitation } from "../app/api.js";
import { button, h, onAction } from "../app/dom.js";
import { loadModule, loadStyles } from "../app/downloads.js";
import { refreshDialog, showDialog } from "../app/widgets.js";
import { loadWords, words } from "../app/words.js";

/** @typedef {"link" | "frame" | "stream"} Way */

/** @type {Way[]} */
const WAYS = ["link", "frame", "stream"];

/** @type {[typeof import("../app/sharing.js"), ...unknown[]]} An import could not be tried again: see `loadModule`. */
const [{ copyText }] = await Promise.all([
  loadModule("app/sharing.js"),
  loadWords(["embed"]),
  loadStyles("share"),
]);

/** @param {import("../app/navigation.js").Screen} screen a table, or /tv */
export async function show({ state, table }) {
  const { pathname } = location;
  const [, kind, id] = pathname.split("/");
  const { url, reach = "as_given" } = await fetchInvitation(table ?? id);
  if (location.pathname !== pathname) return;
  const isTv = kind === "tv";
  const texts = () => textsFor(new URL(url).origin, isTv ? "tv" : id);
  /** @type {Partial<Record<Way, boolean>>} Of the last that was pressed, whether it reached the clipboard. */
  let copied = {};

  const dialog = showDialog(() => {
    const { sharing } = words;
    const hasFreeSeat = !isTv && state?.seq && !state.closed && state.names.includes(null);
    const cautions = [hasFreeSeat && sharing.freeSeat, sharing.reach[reach]].filter(Boolean);
    return [
      isTv ? sharing.tvTitle : words.shareTable,
      h("p", {}, isTv ? sharing.aboutTv : sharing.about),
      cautions.map((text) => h("p.share-caution", {}, text)),
      WAYS.map((way) => wayToShare(way, texts()[way], copied[way])),
    ];
  });
  onAction(dialog, {
    async "copy-way"(value) {
      const way = /** @type {Way} */ (value);
      const field = /** @type {HTMLInputElement} */ (document.getElementById(`share-${way}`));
      copied = { [way]: await copyText(texts()[way], () => field.select()) };
      refreshDialog();
    },
  });
}

/** @param {string} origin @param {string} id a table's, or "tv" @returns {Record<Way, string>} */
function textsFor(origin, id) {
  const stream = `${origin}/embed/${id}?lang=${document.documentElement.lang}`;
  const size = 'width="640" height="480" style="max-width:100%;border:0"';
  return {
    link: id === "tv" ? `${origin}/tv` : `${origin}/watch/${id}`,
    frame: `<iframe src="${stream}" title="${words.sharing.frameTitle}" ${size}></iframe>`,
    stream,
  };
}

/** @param {Way} way @param {string} value @param {boolean} [isCopied] */
function wayToShare(way, value, isCopied) {
  const { sharing } = words;
  const [[name, how], id] = [sharing.ways[way], `share-${way}`];
  const outcome = isCopied ? sharing.copied : isCopied === false && sharing.copyByHand;
  return h(
    "div.share-way",
    { "data-key": way },
    h("label", { for: id }, name),
    h("span", { role: "status" }, outcome),
    h("input", { type: "text", readonly: true, id, value, dir: "ltr" }),
    button("copy-way", sharing.copy, {
      value: way,
      class: way === "link" && "primary",
      "aria-label": words.labelled(sharing.copy, name),
    }),
    h("p", {}, how),
  );
}
