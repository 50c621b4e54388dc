// What this browser remembers. Fields that this version does not know are kept as they are.

const KEY = "fifteentwo";
const SEATS_KEPT = 100; // An older seat can be had again with the player key.
const IS_EMBED = /^\/embed\//.test(location.pathname); // It touches no storage.
export const A_FEW_GAMES = 3;
export const KEY_CHANGED = "keychanged";

export const LANGUAGES = { en: "English", fr: "Français", ro: "Română" };
/** How long animations and pauses take, against the normal pace. @type {Record<string, number>} */
export const SPEEDS = { slow: 1.5, normal: 1, fast: 0.55, instant: 0 };

/** @typedef {{seat: number, token: string, awaitsEnd?: boolean, hasTips?: boolean, endedAt?: number, seen?: number[]} & import("../model/fairness.js").Notes} Seat */

const DEFAULTS = {
  version: 1,
  player: randomKey(),
  formerPlayers: /** @type {string[]} */ ([]),
  formerSeats: /** @type {Record<string, Record<string, Seat>>} */ ({}),
  remindOfKey: true,
  hasAskedToLast: false,
  name: "",
  lang: navigator.languages.map((tag) => tag.slice(0, 2)).find((lang) => lang in LANGUAGES) ?? "en",
  speed: "normal",
  sound: true,
  reactions: true,
  fourColours: false,
  largeIndices: false,
  shortcuts: true,
  level: "classic",
  isPublic: false,
  push: /** @type {Record<string, unknown>} */ ({}),
  clock: "", // the seconds for each turn of an invitation
  // House rules, as their fields give them. The empty text is the standard game.
  target: "",
  counting: "",
  bestOf: "",
  plan: /** @type {Record<string, unknown>} */ ({}), // the last variant that was set up
  lesson: /** @type {Record<string, unknown>} */ ({}),
  drill: /** @type {Record<string, unknown>} */ ({}),
  daily: "", // the last day whose five were finished here
  seats: /** @type {Record<string, Seat>} */ ({}),
};

/** What this tab keeps for itself, while `localStorage` will not. */
let inTab = parse(() => sessionStorage.getItem(KEY)) ?? parse(() => history.state[KEY]);
export const saved = { ...DEFAULTS, ...read() };
/** @type {Set<() => void>} */
const listeners = new Set();

/** @param {Partial<typeof DEFAULTS>} changes */
export function save(changes) {
  // Another tab may have saved since this one read.
  const stored = { version: DEFAULTS.version, player: saved.player, ...read(), ...changes };
  const wasInTab = inTab;
  inTab = writeForGood(stored) ? null : stored;
  if (inTab || wasInTab) writeInTab();
  take(stored);
}

/** @param {string} table @param {Partial<Seat>} facts */
export function saveSeat(table, facts) {
  const stored = { ...saved, ...read() };
  if (stored.player !== saved.player) return take(stored); // The seat is the former key's.
  const seats = { ...saved.seats, ...stored.seats };
  seats[table] = { ...seats[table], ...facts };
  // A game over days outlasts newer ones, and its deals cannot be checked in full without its notes.
  const others = Object.keys(seats).filter((id) => id !== table);
  others.sort((a, b) => Number(!seats[b].awaitsEnd) - Number(!seats[a].awaitsEnd));
  for (const id of others.slice(0, 1 - SEATS_KEPT)) delete seats[id];
  save({ seats });
}

/** Whether the key goes when this tab does. Storage that is full may hold it already. */
export function isForTabOnly() {
  return Boolean(inTab) && readForGood()?.player !== saved.player;
}

/** Each entry in the tab's history has a state of its own. */
export function keepInNewEntry() {
  if (inTab) writeInTab();
}

/** Whether `key-notice.js` is worth downloading. */
export function isKeyAtRisk() {
  const games = Object.keys(saved.seats).length + (saved.daily ? A_FEW_GAMES : 0);
  if (!games) return isForTabOnly() || isHomeScreenApp();
  return isForTabOnly() || !saved.hasAskedToLast || (saved.remindOfKey && games >= A_FEW_GAMES);
}

/** Apple's, which share no storage with Safari. */
export function isHomeScreenApp() {
  return Reflect.get(navigator, "standalone") === true;
}

/** @param {string} table @returns {import("../model/fairness.js").NoteStore} */
export function notesFor(table) {
  return { read: () => saved.seats[table], write: (notes) => saveSeat(table, notes), newNonce: randomKey };
}

/** @param {() => void} listener */
export function onSaved(listener) {
  listeners.add(listener);
}

export function randomKey() {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
}

/** As after a deploy was rolled back. Such storage is neither used nor changed. */
export function isFromNewerVersion(stored = readForGood()) {
  return Number(stored?.version) > DEFAULTS.version;
}

/** @param {Partial<typeof DEFAULTS>} stored */
function take(stored) {
  const { player } = saved;
  Object.assign(saved, stored);
  if (saved.player !== player) dispatchEvent(new Event(KEY_CHANGED));
  for (const listener of listeners) listener();
}

/** @returns {Partial<typeof DEFAULTS>} what is stored, less any value of the wrong type */
function read() {
  const defaults = /** @type {Record<string, unknown>} */ (DEFAULTS);
  const stored = readForGood();
  const entries = Object.entries(inTab ?? (isFromNewerVersion(stored) ? null : stored) ?? {});
  return Object.fromEntries(
    entries.filter(([name, value]) => value !== null && typeof value === typeof (defaults[name] ?? value)),
  );
}

function readForGood() {
  return parse(() => localStorage.getItem(KEY));
}

/** @param {object} stored */
function writeForGood(stored) {
  // Storage that is let in again may hold another key, which the tab's must not replace.
  const isAnothers = inTab && (readForGood()?.player ?? inTab.player) !== inTab.player;
  if (isAnothers || isFromNewerVersion()) return false;
  return succeeds(() => localStorage.setItem(KEY, JSON.stringify(stored)));
}

function writeInTab() {
  const text = JSON.stringify(inTab);
  if (!succeeds(() => sessionStorage.setItem(KEY, text)))
    succeeds(() => history.replaceState({ [KEY]: text }, ""));
}

/** @param {() => string | null} getText @returns {Record<string, unknown> | null} */
function parse(getText) {
  try {
    return IS_EMBED ? null : JSON.parse(getText() ?? "null");
  } catch {
    return null;
  }
}

/** @param {() => void} write */
function succeeds(write) {
  if (IS_EMBED) return false;
  try {
    write();
    return true;
  } catch {
    return false;
  }
}

/** `?lang=` and `?speed=` are remembered and then leave the address, which is also the invitation. */
function takeChoicesFromAddress() {
  const address = new URL(location.href);
  for (const [name, choices] of Object.entries({ lang: LANGUAGES, speed: SPEEDS })) {
    const choice = address.searchParams.get(name) ?? "";
    save(Object.hasOwn(choices, choice) ? { [name]: choice } : {});
    address.searchParams.delete(name);
  }
  if (!IS_EMBED) history.replaceState(history.state, "", address);
}

takeChoicesFromAddress();
addEventListener("storage", () => take(read()));
