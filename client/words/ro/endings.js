// The words of the show and the result, in Romanian. The translation is model-written.

/** @import {Who} from "../types.js" */

/** @param {Who} who @param {string} tu @param {string} el */
const face = ({ isMe, name }, tu, el) => `${name} ${isMe ? tu : el}`;
/** From twenty on, a number takes "de". @param {number} number @param {string} things */
const numarate = (number, things) =>
  `${number}${number % 100 >= 20 || (number && number % 100 === 0) ? " de" : ""} ${things}`;
/** @param {number} number */
const mainile = (number) => (number === 1 ? "mâna" : `toate cele ${numarate(number, "mâini")}`);
/** @type {Record<string, string>} */
const ANUNTURI = { pair: "o pereche", run: "un șir", flush: "culoarea", nobs: "the Nob" };

/** @type {import("../types.js").Parts["endings"]} */
export default {
  call: (kind, total, isLast) =>
    kind === "fifteen" ? `cincisprezece ${total}` : `${isLast ? "și " : ""}${ANUNTURI[kind]} face ${total}`,
  noPoints: "Niciun punct.",
  notCounted: "Nu s-a mai numărat",

  nearMiss: {
    cribFlush: "Nu e culoare: în crib trebuie toate cinci.",
    starterFlush: "Nu e culoare: trebuie patru în mână.",
    aceIsLow: "Nu e șir: asul nu vine după popă.",
  },

  result: {
    wins: ({ isMe, name }) => (isMe ? "Ai câștigat!" : `${name} câștigă`),
    left: {
      resigned: (who) => `${face(who, "ai", "a")} cedat.`,
      abandoned: (who) => `${face(who, "ai", "a")} depășit timpul.`,
      timed_out: (who) => `${face(who, "ai", "a")} depășit timpul de trei ori.`,
    },
    byClock: ({ isMe, name }, moves) =>
      `Ceasul a făcut ${moves === 1 ? "o mutare" : "două mutări"} în locul ${isMe ? "tău" : `lui ${name}`}.`,
    neverCounted: {
      all: "Mâinile și cribul nu s-au mai numărat.",
      some: (hands) => `Ultimele ${hands} mâini și cribul nu s-au mai numărat.`,
      dealers: "Mâna dealerului și cribul nu s-au mai numărat.",
      crib: "Cribul nu s-a mai numărat.",
    },
    closed: "Masa este închisă",
    cancelled: "A fost anulată înainte de începerea partidei.",
    expired: "Partida nu a început timp de o săptămână.",
    didNotCome: (who) => `${face(who, "nu ai", "nu a")} venit la timp.`,
    forfeited: (who) => `${face(who, "ai", "a")} pierdut prin forfait.`,
    missed: ({ name }) => `Tu și ${name} nu v-ați întâlnit la timp.`,
    wereApart: "Jucătorii nu s-au întâlnit la timp.",
    nobodyCame: "Niciun jucător nu a venit la timp.",
    nextOnTv: "Urmează altă partidă…",
    download: "Descarcă fișa partidei",
    hinted: "Jucată cu sfaturi.",
    review: "Analizează partida",
    replay: "Revezi partida",
    toNight: "Seara de club",
  },

  fairness: {
    fair: (number) => `Browserul tău a verificat ${mainile(number)}: nimeni nu a ales cărțile.`,
    consistent: (number) =>
      `Browserul tău a verificat ${mainile(number)} după amestecul sigilat al serverului.`,
    unfair: () => "Cărțile nu corespund amestecului sigilat. Nu te încrede în acest server.",
    unchecked: (_, noted) =>
      `Verificarea de aici cere https. Rulează „fifteentwo verify” pe fișa partidei și caută ${noted}`,
  },

  rematch: {
    offer: "Revanșă",
    offered: "Ai propus revanșa…",
    accept: "Acceptă revanșa",
    wanted: ({ name }) => `${name} propune o revanșă.`,
    follow: "Mergi la revanșă",
    refused: "Revanșa nu e posibilă acum. Poate că adversarul a trecut la altceva.",
    withdraw: "Retrage",
    withdrawn: (who) => `${face(who, "ai", "a")} retras propunerea.`,
  },

  nextGame: {
    offer: "Partida următoare",
    offered: "Așteptăm adversarul…",
    accept: "Continuă meciul",
    wanted: ({ name }) => `${name} așteaptă partida următoare.`,
    follow: "Vezi continuarea",
  },

  match: {
    won: (who, tally) => `${face(who, "câștigi", "câștigă")} meciul cu ${tally}.`,
    led: (who, tally) => `${face(who, "conduci", "conduce")} meciul cu ${tally}.`,
    level: (tally) => `Meciul este la egalitate, ${tally}.`,
    left: (who) => `${face(who, "ai", "a")} părăsit meciul.`,
    ended: "Meciul se încheie aici.",
  },

  counting: {
    ask: (hand) => `${hand}: câte puncte?`,
    how: "Alege cărți și spune ce formează, sau scrie direct totalul.",
    buttons: { fifteen: "15", nobs: "Nob" },
    total: "Totalul tău",
    fewer: "Unul mai puțin",
    more: "Unul în plus",
    send: "Marchează",
    remove: "Scoate",
    said: (who, points) => `${face(who, "numeri", "numără")} ${points}.`,
    right: "Numărat exact.",
    short: (counted, missed) => `Anunțat: ${counted}. Scăpat: ${missed}.`,
    over: (counted, extra) => `Anunțat: ${counted}, cu ${extra} prea mult.`,
    muggins: (who, points) => `Muggins! ${face(who, "iei", "ia")} ${points}.`,
    mugginsOut: (who, points) => `Muggins! ${face(who, "iei", "ia")} ${points}, cât mai trebuia.`,
    missedMark: "scăpat",
    wrong: (picks) => `Nu punctează: ${picks}.`,
  },
};
