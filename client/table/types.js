// What a table's view is handed. Only the type checker reads this file.

/** @import {Child} from "../app/dom.js" */

/**
 * The places around the cards, which the view's owner fills.
 * @typedef {object} Slots
 * @property {Child[]} tools for the top bar
 * @property {Child[]} plates one for each seat
 * @property {Child} footer
 * @property {Child} [cover] lies over the felt before there are cards
 * @property {Child} [notice] stands under the top bar
 * @property {Child} [side] stands beside the table on a wide screen, in place of the score table
 * @property {string} [sideTitle]
 * @property {import("./canvas/scene.js").Handling} [handling]
 * @property {Child} [counting] takes the place of the show while I count a hand
 * @property {import("../model/events.js").Item[][]} [picks] the combinations that I named, for each hand of the show
 * @property {string[]} [choosable] the cards in my hand that can be chosen now
 */

export {};
