// The words of a variant's table, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["variants"]} */
export default {
  threeForLast: ({ isMe, name }) =>
    `${name} ${isMe ? "nu împarți, deci primești" : "nu împarte, deci primește"} trei pentru ultimul`,

  round: {
    partner: "partener",
    playsFor: (name) => `pentru ${name}`,
    cardsLeft: (number) => (number === 1 ? "o carte" : `${number} cărți`),
    show: "Mâinile și cribul",
    waitingForSome: (number) => `Așteptăm ${number} jucători`,

    prompts: {
      waitingForPlayer: "Așteptăm să se ocupe toate locurile",
      cutsLower: ({ isMe, name }) =>
        `${name} ${isMe ? "tai cel mai jos și împarți" : "taie cel mai jos și împarte"}`,
      discard: ({ isMe, name }) => `Alege o carte pentru ${isMe ? "cribul tău" : `cribul lui ${name}`}`,
    },
  },
};
