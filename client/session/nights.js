// The club nights that a tab follows. Each has one feed, which lasts while a screen shows it or I have games to come.

import { reasonOut } from "../model/night.js";

/** @import {NightFeed} from "./night.js" */

/** @typedef {{feed: NightFeed, screens: Set<() => void>, hadGames?: boolean}} Followed */

const LINGER_MS = 5000; // The next screen may want the same night.

export class Nights {
  /** @type {NightFeed | undefined} A night that I was put out of while this tab followed it. Whoever tells me clears it. */
  putOutOf;
  /** @type {Map<string, Followed>} */
  #followed = new Map();
  #openFeed;
  #clock;
  #changed;

  /**
   * @param {(id: string, changed: () => void) => NightFeed} openFeed
   * @param {import("../model/pacer.js").Clock} clock
   * @param {() => void} changed told of a change to any night
   */
  constructor(openFeed, clock, changed) {
    this.#openFeed = openFeed;
    this.#clock = clock;
    this.#changed = changed;
  }

  /** Those in which I have games to come, or may have. */
  attended() {
    return [...this.#followed.values()].map(({ feed }) => feed).filter((feed) => feed.mayCallMe);
  }

  /** Follows a night for as long as I have games to come in it. @param {string} id */
  attend(id) {
    const known = this.#followed.get(id);
    if (known) return known;
    const feed = this.#openFeed(id, () => this.#hear(followed));
    /** @type {Followed} */
    const followed = { feed, screens: new Set() };
    this.#followed.set(id, followed);
    return followed;
  }

  /** Follows a night until the signal, at least. @param {string} id @param {AbortSignal} signal @param {() => void} changed */
  follow(id, signal, changed) {
    const followed = this.attend(id);
    const tell = () => signal.aborted || changed();
    followed.screens.add(tell);
    signal.addEventListener("abort", () =>
      this.#clock.after(LINGER_MS, () => {
        followed.screens.delete(tell);
        this.#closeIfUnwanted(followed);
      }),
    );
    return followed.feed;
  }

  closeAll() {
    for (const { feed } of this.#followed.values()) feed.close();
    this.#followed.clear();
    this.putOutOf = undefined;
    this.#changed();
  }

  /** @param {Followed} followed */
  #hear(followed) {
    const { feed } = followed;
    const { night, you } = feed;
    if (night && you) {
      if (followed.hadGames && reasonOut(night, you.entrant)) this.putOutOf = feed;
      followed.hadGames = feed.mayCallMe;
    }
    this.#closeIfUnwanted(followed);
    for (const changed of [...followed.screens]) changed();
    this.#changed();
  }

  /** @param {Followed} followed */
  #closeIfUnwanted(followed) {
    const { feed, screens } = followed;
    if (screens.size || feed.mayCallMe || this.#followed.get(feed.id) !== followed) return;
    feed.close();
    this.#followed.delete(feed.id);
  }
}
