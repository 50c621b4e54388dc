// How to play. It is one file, so that a failed download can be tried again.

import { button, h, onAction } from "../app/dom.js";
import { loadModule, loadStyles } from "../app/downloads.js";
import { inkedCards, refreshDialog, showDialog } from "../app/widgets.js";
import { spoken, spokenList, words } from "../app/words.js";

/** @import {Child} from "../app/dom.js" */
/** @import {Rules} from "../model/events.js" */
/** @import {Stage} from "../table/canvas/stage.js" */

// tests/browser/test_practice.py checks what is pictured against the server's rules. A hand ends with its starter.
const HANDS = /** @type {const} */ ([
  { kind: "fifteen", points: 2, cards: "2C 5H 7S KD 9C", lit: "5H KD" },
  { kind: "pair", points: 2, cards: "2D 8H 8S QC 4H", lit: "8H 8S" },
  { kind: "run", points: 3, cards: "2S 9D TC KH JS", lit: "9D TC JS" },
  { kind: "flush", points: 4, cards: "2H 6H 8H QH 4S", lit: "2H 6H 8H QH" },
  { kind: "nobs", points: 1, cards: "3S 7C 9H JD 4D", lit: "JD" },
]);
const WHOLE_HAND = "7C 8H 8S 9D KH";
const ITS_ITEMS = /** @type {const} */ ([
  { kind: "fifteen", points: 2, lit: "7C 8H" },
  { kind: "fifteen", points: 2, lit: "7C 8S" },
  { kind: "pair", points: 2, lit: "8H 8S" },
  { kind: "run", points: 3, lit: "7C 8H 9D" },
  { kind: "run", points: 3, lit: "7C 8S 9D" },
]);
/** @type {{card: string, count: number, kind?: keyof typeof words.help.calls, points?: number}[][]} I lead both. */
const COUNTS = [
  [
    { card: "7D", count: 7 },
    { card: "8C", count: 15, kind: "fifteen", points: 2 },
    { card: "8H", count: 23, kind: "pair", points: 2 },
    { card: "7S", count: 30, kind: "go", points: 1 },
  ],
  [
    { card: "9S", count: 9 },
    { card: "JH", count: 19 },
    { card: "TD", count: 29, kind: "run", points: 3 },
    { card: "2C", count: 31, kind: "thirty_one", points: 2 },
  ],
];
const LINKS = /** @type {const} */ (["/learn", "/counting"]);

/** @type {typeof Stage | undefined} */
let CardStage;

await tryForPictures();

/** Without them the cards are written out, so help still opens if the network went before they came. */
function tryForPictures() {
  const loading = Promise.all([loadModule("table/canvas/stage.js"), loadStyles("help")]);
  return loading.then(
    ([module]) => {
      CardStage = module.Stage;
    },
    () => {},
  );
}

/** @param {Rules} [rules] those of the table on screen */
export function showHelp(rules) {
  const { variant, target, counting, clock } = rules ?? {};
  /** @type {WeakMap<Element, Stage>} */
  const stages = new WeakMap();
  const paint = () => {
    for (const picture of dialog.querySelectorAll(".pictured")) paintPicture(picture, stages);
  };
  let chosen = 0;

  const dialog = showDialog(() => {
    const { help } = words;
    queueMicrotask(paint); // once the dialog is on the page
    return [
      words.howToPlay,
      variant && thisGame(variant),
      variant !== "five_card" && h("p.help-aim", {}, help.aim(target ?? 121)),
      h("section.help-part", {}, h("h3", {}, help.hands.title), h("p", {}, help.hands.about), hands()),
      wholeHand(chosen),
      h("section.help-part", {}, h("h3", {}, help.deal.title), steps()),
      links(rules),
      h(
        "div.help-folds",
        {},
        fold("house", help.house.title, paragraphs(help.house), Boolean(target || counting)),
        fold("games", help.variants.title, otherGames(variant)),
        fold("clocks", help.clocks.title, paragraphs(help.clocks), Boolean(clock)),
        fold("keys", help.keys.title, keys()),
      ),
    ];
  });

  /** @param {string} index */
  function choose(index) {
    chosen = Number(index);
    refreshDialog();
  }
  onAction(dialog, { "help-item": choose });
  dialog.addEventListener("pointerover", ({ target: pointed }) => {
    const item = pointed instanceof Element && pointed.closest("[data-action=help-item][aria-pressed=false]");
    if (item) choose(item.getAttribute("value") ?? "");
  });
  addEventListener("resize", paint);
  dialog.addEventListener("close", () => removeEventListener("resize", paint));
  if (!CardStage) tryForPictures().then(refreshDialog);
}

function hands() {
  const figures = HANDS.map(({ kind, points, cards, lit }) => {
    const [name, about] = words.help.hands.kinds[kind];
    const caption = [h("strong", {}, name, " ", h("b.worth", {}, points)), " ", h("span", {}, about)];
    return h("figure", { "data-kind": kind }, pictureOfHand(cards, lit), h("figcaption", {}, caption));
  });
  return h("div.help-hands", {}, figures);
}

/** @param {number} chosen the item whose cards are lit */
function wholeHand(chosen) {
  const { whole, hands } = words.help;
  const items = ITS_ITEMS.map(({ kind, points, lit }, value) => {
    const name = h("span", {}, hands.kinds[kind][0]);
    const attributes = {
      value,
      "data-kind": kind,
      "data-lit": lit,
      "aria-pressed": String(value === chosen),
    };
    return button("help-item", [name, inkedCards(lit.split(" ")), h("b.worth", {}, points)], attributes);
  });
  const total = ITS_ITEMS.reduce((sum, { points }) => sum + points, 0);
  return h(
    "section.help-part.help-whole",
    {},
    h("h3", {}, whole.title),
    h("p", {}, whole.about),
    pictureOfHand(WHOLE_HAND, ITS_ITEMS[chosen].lit),
    h("div.help-items", {}, items, h("p", {}, whole.total, " ", h("b.worth", {}, total))),
  );
}

function steps() {
  const { discard, starter, play, show } = words.help.deal;
  /** @param {string[]} step @param {Child[]} more */
  const step = ([name, text], ...more) => h("li", {}, h("strong", {}, name), " ", text, ...more);
  const pictured = h("div.help-play", {}, COUNTS.map(pictureOfCount));
  return h("ol.steps", {}, step(discard), step(starter), step(play, pictured), step(show));
}

/** @param {(typeof COUNTS)[number]} laid @param {number} index */
function pictureOfCount(laid, index) {
  const { calls, players, deal } = words.help;
  const columns = laid.map(({ card, count, kind, points }, turn) =>
    h(
      "li",
      { "data-laid": card, "data-kind": kind },
      h("small", {}, players[turn % 2], h("span.unseen", {}, `, ${spoken(card)}, ${deal.count}`)),
      h("span.running", {}, count),
      kind && [h("b.worth", {}, `+${points}`), h("span", {}, calls[kind])],
    ),
  );
  const cards = laid.map(({ card }) => card).join(" ");
  const lit = laid.flatMap(({ card, kind }) => (kind ? card : [])).join(" ");
  return h(
    "figure",
    {},
    picture(cards, lit, { "aria-hidden": "true" }),
    h("ol", {}, columns),
    h("figcaption", {}, deal.captions[index]),
  );
}

/** @param {string} cards @param {string} lit */
function pictureOfHand(cards, lit) {
  const { described, starter } = words.help.hands;
  const five = cards.split(" ");
  const label = described(spokenList(five.slice(0, 4)), spoken(five[4]), spokenList(lit.split(" ")));
  return picture(cards, lit, { role: "img", "aria-label": label, "data-starter": starter });
}

/** @param {string} cards @param {string} lit @param {import("../app/dom.js").Attributes} attributes */
function picture(cards, lit, attributes) {
  const content = CardStage ? h("canvas") : inkedCards((attributes.role ? lit : cards).split(" "));
  return h("div.pictured", { ...attributes, "data-faces": cards, "data-lit": lit }, content);
}

/** A hand overlaps, with its starter apart. A count has a column for each card.
 * @param {Element} picture @param {WeakMap<Element, Stage>} stages */
function paintPicture(picture, stages) {
  const canvas = picture.querySelector("canvas");
  if (!canvas?.clientWidth || !CardStage) return;
  const stage = stages.get(canvas) ?? new CardStage(canvas);
  stages.set(canvas, stage);
  const isResized = stage.surface.fit();
  const { width: room, height } = stage.surface;
  const [faces, lit] = ["data-faces", "data-lit"].map((name) => picture.getAttribute(name)?.split(" ") ?? []);
  const [width, isHand] = [height / 1.7, faces.length === 5];
  const sprites = faces.map((face, index) => {
    const isLit = lit.includes(face);
    const along = index < 4 ? width * 0.56 + (index * (room - width * 2.3)) / 3 : room - width * 0.56;
    const x = isHand ? along : (room * (index + 0.5)) / faces.length;
    const y = height / 2 + width * (isLit && isHand ? -0.07 : 0.05);
    return { id: face, face, x, y, width, isLit, isDim: isHand && !isLit };
  });
  stage.show(sprites, isResized ? 0 : 0.6, sprites[0]);
}

/** From a table or a search they open a new tab, since the game or the search would otherwise be left.
 * @param {Rules} [rules] */
function links(rules) {
  const { names, newTab, clockRuns } = words.help.links;
  const mustStay = Boolean(rules) || location.pathname === "/seek";
  const anchors = LINKS.filter((path) => path !== location.pathname).map((path) => {
    // The page follows a link by itself only if it starts with a slash.
    const beside = { href: location.origin + path, target: "_blank", "aria-describedby": "help-new-tab" };
    return h("a.button", mustStay ? beside : { href: path }, names[path]);
  });
  const note = mustStay && h("p", { id: "help-new-tab" }, newTab, rules?.clock ? ` ${clockRuns}` : "");
  return h("div.help-links", {}, anchors, note);
}

/** The dialog is drawn again whenever anything is saved, which must not undo a reader's folding.
 * @param {string} key @param {string} title @param {Child} content */
function fold(key, title, content, startsOpen = false) {
  const shown = document.querySelector(`dialog[open] [data-key="help-${key}"]`);
  const open = shown ? shown.hasAttribute("open") : startsOpen;
  return h("details", { "data-key": `help-${key}`, open }, h("summary", {}, title), h("div", {}, content));
}

/** @param {{paragraphs: string[]}} topic */
function paragraphs(topic) {
  return topic.paragraphs.map((text) => h("p", {}, text));
}

/** @param {string} variant */
function thisGame(variant) {
  const { here, games, round, otherwise } = words.help.variants;
  return h(
    "section.this-game",
    {},
    h("h3", {}, here(words.house.variants[variant])),
    list([...games[variant], ...(isForThreeOrFour(variant) ? round.points : [])]),
    h("p", {}, otherwise),
  );
}

/** @param {string} [played] */
function otherGames(played) {
  const { games, round } = words.help.variants;
  /** @param {string} name @param {string[]} points */
  const section = (name, points) => h("section.other-game", {}, h("h4", {}, name), list(points));
  const game = (/** @type {string} */ variant) =>
    variant !== played && section(words.house.variants[variant], games[variant]);
  return [
    game("three_handed"),
    game("partners"),
    !isForThreeOrFour(played) && section(round.title, round.points), // Otherwise it is in `thisGame`.
    game("five_card"),
  ];
}

/** @param {string} [variant] */
function isForThreeOrFour(variant) {
  return variant === "three_handed" || variant === "partners";
}

/** @param {string[]} points */
function list(points) {
  return h(
    "ul",
    {},
    points.map((text) => h("li", {}, text)),
  );
}

function keys() {
  const { title, rows } = words.help.keys;
  const body = rows.map(([does, key]) => h("tr", {}, h("th", { scope: "row" }, does), h("td", {}, key)));
  return h("table.facts", { "aria-label": title }, h("tbody", {}, body));
}
