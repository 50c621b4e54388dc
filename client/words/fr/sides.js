// The words of a variant's result, score table and narration, in French. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} vous @param {string} ils */
const font = ({ isMe, name }, vous, ils) => `${name} ${isMe ? vous : ils}`;

/** @type {import("../types.js").Parts["sides"]} */
export default {
  sides: {
    pair: {
      wins: (pair) => font(pair, "gagnez !", "gagnent"),
      won: (pair, tally) => `${font(pair, "gagnez", "gagnent")} le match ${tally}.`,
      led: (pair, tally) => `${font(pair, "menez", "mènent")} le match ${tally}.`,
    },
    standings: "Scores finaux",
    skunked: ["", "skunk", "double skunk"],
    tookOver: (level) => `${level} a pris le relais.`,
    computerTookOver: "L’ordinateur a pris le relais.",
    yourLoss: "Cela compte pour vous comme une défaite.",
    lastToLeave: "Il ne restait que l’ordinateur : la partie s’est arrêtée.",
    noRematch: "Pas de revanche après un départ.",
    noRematchNow: "La revanche est impossible pour l’instant. Quelqu’un est peut-être passé à autre chose.",
    waitingFor: (names) => `On attend ${names}…`,
    didNotCome: (who) => `${font(who, "n’étiez", "n’étaient")} pas là à temps.`,
    beforeDeal: "Avant la première donne",

    computerSits: (level, seat) => `L’ordinateur prend la place ${seat}, au niveau ${level}.`,
    yourPartner: (name) => `Vous faites équipe avec ${name}.`,
    against: (first, second) => `${first} jouent contre ${second}.`,
    cuts: (cuts) => `La coupe. ${cuts}.`,
    cardsLeft: (counts) => `Cartes en main. ${counts}.`,
    laidBy: (card, { isMe, name }) => `${card} par ${isMe ? "vous" : name}`,
  },
};
