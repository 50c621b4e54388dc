// The players whom I have blocked.

import { request } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { handleMark, profileAddress } from "../../app/handles.js";
import { saved } from "../../app/storage.js";
import { words } from "../../app/words.js";
import { showBlock } from "../../safety/dialogs.js";

export class BlockList {
  /** @type {{blocked: string[], limit: number} | null} */
  #blocks = null;
  /** Once it is shown, the list stays, so that the focus has somewhere to go after the last Unblock. */
  #hasHadBlocks = false;
  #root;
  #changed;

  /** @param {HTMLElement} root @param {() => void} changed */
  constructor(root, changed) {
    this.#root = root;
    this.#changed = changed;
    onAction(root, { unblock: (handle) => this.#unblock(handle) });
  }

  panel() {
    if (!this.#blocks || !this.#hasHadBlocks) return null;
    const [{ blocked, limit }, { blocks }] = [this.#blocks, words.history];
    const { yes } = words.safety.unblock;
    const rows = blocked.map((handle) =>
      h(
        "li",
        { "data-key": handle },
        h("a", { href: profileAddress(handle) }, handleMark(handle)),
        button("unblock", yes, { value: handle, "aria-label": words.labelled(yes, handle) }),
      ),
    );
    return h(
      "section.panel.blocks",
      { "data-key": "blocks" },
      h("h2", { tabindex: -1 }, blocks.title),
      h("p.note", {}, rows.length ? blocks.about(limit) : blocks.none),
      rows.length > 0 && h("ul", {}, rows),
    );
  }

  async load() {
    this.#show(await request("my/blocks", { player: saved.player }));
  }

  /** @param {{blocked: string[], limit: number}} blocks */
  #show(blocks) {
    this.#blocks = blocks;
    this.#hasHadBlocks ||= blocks.blocked.length > 0;
    this.#changed();
  }

  /** @param {string} handle */
  #unblock(handle) {
    const dialog = showBlock(handle, true, () => {
      const { blocked = [], limit = 0 } = this.#blocks ?? {};
      this.#show({ blocked: blocked.filter((other) => other !== handle), limit });
    });
    dialog.addEventListener("close", () => {
      const heading = /** @type {HTMLElement | null} */ (this.#root.querySelector(".blocks h2"));
      // One who is still listed may have changed their handle.
      if (this.#blocks?.blocked.includes(handle)) this.load().catch(() => {});
      else heading?.focus();
    });
  }
}
