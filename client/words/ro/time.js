// The words of claims and clocks, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["time"]} */
export default {
  claims: {
    claim: "Revendică victoria",
    countdown: ({ name }, time) => `Așteptăm mutarea: ${name}. Poți revendica victoria în ${time}`,
    hurry: ({ name }) => `Timpul e pe sfârșite: mută, altfel ${name} poate revendica victoria.`,
    offline: ({ name }, time) =>
      `Conexiunea s-a pierdut. ${name} poate revendica victoria dacă te așteaptă ${time}.`,
  },

  clocks: {
    left: "Timp rămas",
    warnings: {
      move: "Sub zece secunde: mută, altfel mută ceasul în locul tău.",
      last: "Sub zece secunde: mută, altfel pierzi partida.",
      come: "Revino acum, altfel masa se închide.",
      forfeit: "Revino acum, altfel pierzi prin forfait.",
    },
    overdue: "Timpul a expirat, dar mutarea ta contează dacă ajunge prima.",
    nextDeal: "Nicio grabă: mâna următoare vine de la sine.",
    offline: "Conexiunea s-a pierdut. Ceasul nu așteaptă decât dacă serverul e oprit.",
    timedOut: ({ name }, times) => `${name} a depășit timpul${times > 1 ? " de două ori" : ""}.`,
    movedForMe: (deeds) =>
      `Ai depășit timpul${deeds.length > 1 ? " de două ori" : ""}: ceasul ${deeds.join(", apoi ")}.`,
    threw: (cards) => `a decartat ${cards}`,
    laid: (card) => `a jucat ${card}`,
    counted: (points) => `a numărat ${points}`,
    toLose: ({ isMe }, left) =>
      `Încă ${left > 1 ? "de două ori" : "o dată"} și ${isMe ? "pierzi" : "pierde"}.`,
    inviteAgain: "Invită din nou",
  },
};
