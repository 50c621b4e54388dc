// The words for showing a table on another site, in French. The translation is model-written.

/** @type {import("../types.js").Parts["embed"]} */
export default {
  embed: {
    open: "Regarder sur Fifteen Two (nouvel onglet)",
    visit: "Fifteen Two (nouvel onglet)",
    waiting: ["La partie n’a pas commencé", "Elle s’affichera ici quand toutes les places seront prises."],
    gone: ["Cette partie est introuvable", "Elle a été effacée, ou l’adresse est erronée."],
    unreachable: "Le serveur est injoignable pour l’instant. L’affichage reprendra tout seul.",
    over: "La partie est terminée.",
  },

  sharing: {
    tvTitle: "Partager Cribbage TV",
    about:
      "Avec l’un de ces liens, chacun peut regarder. Une carte reste cachée jusqu’à ce qu’elle soit jouée ou comptée, ou que la partie finisse.",
    aboutTv: "Ces liens montrent la partie publique en cours, puis la suivante.",
    freeSeat:
      "Une place est encore libre, et quiconque a l’un de ces liens peut la prendre. Pour la garder à un ami, attendez qu’il soit assis.",
    reach: {
      home_network: "Ces liens ne fonctionnent que sur le même réseau que vous.",
      this_machine:
        "Ces liens ne fonctionnent que sur cet ordinateur. Un logiciel de diffusion peut s’en servir ici, mais personne d’autre.",
    },
    ways: {
      link: ["Lien pour regarder", "Envoyez-le dans un message."],
      frame: ["Pour votre site web", "Collez ce code là où l’éditeur de votre site accepte du HTML."],
      stream: [
        "Pour un logiciel de diffusion",
        "Ajoutez-le comme source navigateur, en 1280 sur 720 ou 1920 sur 1080.",
      ],
    },
    frameTitle: "Cribbage sur Fifteen Two",
    copy: "Copier",
    copied: "Copié.",
    copyByHand: "Le texte est sélectionné, prêt à être copié.",
  },
};
