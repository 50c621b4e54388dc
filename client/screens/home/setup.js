// The dialog in which a variant's table is set up. Its choices do not touch those of the home page.

import { explain, openTable } from "../../app/api.js";
import { button, h, onAction } from "../../app/dom.js";
import { loadModule, loadStyles } from "../../app/downloads.js";
import { navigate } from "../../app/navigation.js";
import { save, saved } from "../../app/storage.js";
import { nameField, radios, refreshDialog, showDialog } from "../../app/widgets.js";
import { loadWords, rulesInBrief, words } from "../../app/words.js";

/** @import {Plan} from "../../model/plan.js" */

/** An import could not be tried again: see `loadModule`.
 * @type {[typeof import("../../model/plan.js"), typeof import("../../app/seat-ring.js"),
 *   typeof import("./options.js"), typeof import("./ways.js"), unknown, unknown]} */
const [
  { offersOf, PLAYERS, planFrom, playersOf, requestFor, SEATS },
  { seatFace, seatRing },
  { clockChoice, ruleFields },
  { CLOCKS },
] = await Promise.all([
  loadModule("model/plan.js"),
  loadModule("app/seat-ring.js"),
  loadModule("screens/home/options.js"),
  loadModule("screens/home/ways.js"),
  loadWords(["setup"]),
  loadStyles("setup"),
]);

export function show() {
  let plan = planFrom(saved.plan, CLOCKS); // Another tab does not change it under the host's finger.
  let [areRulesOpen, isOpening] = [false, false];
  /** @type {unknown} A message would lie under the dialog, so it is shown inside. */
  let failure;

  const dialog = showDialog(() => [
    words.setup.title,
    h(
      "div.choosing",
      {},
      gameChoice(plan),
      seatChoice(plan),
      h("div.more", {}, offersOf(plan).clock && nameField(), rulesChoice(plan, areRulesOpen)),
    ),
    h(
      "div.starting",
      {},
      h("p", { role: "alert" }, Boolean(failure) && explain(failure)),
      button("open-table", offersOf(plan).clock ? words.setup.invite : words.setup.deal, {
        class: "primary large",
        "aria-busy": isOpening && "true",
      }),
    ),
  ]);
  dialog.classList.add("options", "setup");
  dialog.addEventListener("input", ({ target }) => {
    plan = changed(plan, /** @type {HTMLInputElement} */ (target));
    save({ plan });
    refreshDialog();
  });
  onAction(dialog, {
    "more-rules": () => {
      areRulesOpen = !areRulesOpen;
      refreshDialog();
      if (areRulesOpen) dialog.querySelector(".rules")?.scrollIntoView();
    },
    "open-table": async () => {
      if (isOpening) return;
      [isOpening, failure] = [true, undefined];
      refreshDialog();
      try {
        navigate(`/t/${await openTable(requestFor(plan))}`);
        dialog.close();
      } catch (error) {
        [isOpening, failure] = [false, error];
        refreshDialog();
      }
    },
  });
}

/** @param {Plan} plan @param {HTMLInputElement} field @returns {Plan} */
function changed(plan, { dataset: { choice, seat }, type, value, checked }) {
  if (seat) return { ...plan, others: plan.others.with(Number(seat) - 1, value) };
  return choice ? { ...plan, [choice]: type === "checkbox" ? checked : value } : plan;
}

/** Its name differs from that of the home page's field, or the two would be one group. @param {keyof Plan} choice */
function fieldFor(choice) {
  return { name: `plan-${choice}`, "data-choice": choice };
}

/** @param {Plan} plan */
function gameChoice({ variant }) {
  const { house, setup } = words;
  const labels = Object.entries(SEATS).map(([game, seats]) => [
    game,
    [
      h("b", { "aria-hidden": "true" }, seats),
      h("strong", {}, house.variants[game]),
      " ",
      h("small", {}, setup.games[game]),
    ],
  ]);
  return h("div.games", {}, radios(setup.game, labels, variant, fieldFor("variant")));
}

/** @param {Plan} plan */
function seatChoice(plan) {
  const seats = playersOf(plan).map((player, seat) =>
    seat ? otherSeat(plan, player, seat) : h("div.seat.mine", {}, seatFace("person", { name: words.you })),
  );
  const ring = seatRing(seats, { near: 0, variant: plan.variant, label: words.setup.seats });
  return h("div.seats", {}, h("p", {}, words.setup.chooseSeats), ring);
}

/** The browser's own menu lies unseen over the seat. @param {Plan} plan @param {string} player @param {number} seat */
function otherSeat({ variant }, player, seat) {
  const { setup, levels } = words;
  const role = variant === "partners" && seat === 2 ? setup.partner : setup.opponent;
  const options = PLAYERS.map((value) =>
    h(
      "option",
      { value, selected: value === player },
      levels[value] ? words.labelled(setup.computer, levels[value].name) : setup.person,
    ),
  );
  const [name, note] = levels[player] ? [setup.computer, levels[player].name] : [setup.person, setup.byLink];
  return h(
    "div.seat",
    {},
    h("span.face", { "aria-hidden": "true" }, seatFace("menu", { role, name, note })),
    h("select", { "data-seat": seat, "aria-label": words.labelled(words.player(seat + 1), role) }, options),
  );
}

/** @param {Plan} plan @param {boolean} isOpen */
function rulesChoice(plan, isOpen) {
  const [{ setup }, offers, { rules }] = [words, { ...offersOf(plan), counting: true }, requestFor(plan)];
  const brief = [rulesInBrief({ ...rules, variant: undefined }), plan.isPublic && words.homePage.listed]
    .filter(Boolean)
    .join(" · ");
  const summary = [h("span", {}, words.options.houseRules), " ", h("strong", {}, brief || setup.usualRules)];
  const opener = button("more-rules", summary, { class: "rules", "aria-expanded": `${isOpen}` });
  if (!isOpen) return opener;
  const passesOn = plan.counting === "muggins" && SEATS[plan.variant] > 2;
  return [
    opener,
    ...ruleFields(
      (rule, legend, labels) =>
        offers[rule] && h("div", { "data-key": rule }, radios(legend, labels, plan[rule], fieldFor(rule))),
      passesOn ? setup.muggins : words.houseRules.countingAbout[plan.counting],
    ),
    offers.clock && clockChoice(rules.clock, fieldFor("clock")),
    h(
      "label.toggle",
      {},
      h("input", { type: "checkbox", checked: plan.isPublic, ...fieldFor("isPublic") }),
      setup.isPublic,
    ),
  ];
}
