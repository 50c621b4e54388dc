// The words of the help, in French. The translation is model-written.

/** @type {import("../types.js").Parts["help"]} */
export default {
  help: {
    aim: (target) => `Soyez le premier à atteindre ${target} points.`,
    hands: {
      title: "Ce que vaut une main",
      about: "Comptez vos quatre cartes avec la carte de départ, commune à tous.",
      starter: "départ",
      described: (hand, starter, scoring) =>
        `Main : ${hand}. Carte de départ : ${starter}. Ce qui marque : ${scoring}.`,
      kinds: {
        fifteen: ["Quinze", "Des cartes qui font 15. L’as vaut 1 ; V, D et R valent 10."],
        pair: ["Paire", "Deux cartes de même rang. Trois valent 6, quatre valent 12."],
        run: ["Suite", "Trois cartes ou plus qui se suivent, 1 par carte. L’as précède le 2."],
        flush: [
          "Couleur",
          "Quatre de même couleur en main ; 5 avec celle de départ. Au crib, il faut les cinq.",
        ],
        nobs: ["Valet", "Celui de la couleur de la carte de départ."],
      },
    },
    whole: { title: "Une main entière", about: "Une carte peut servir plusieurs fois.", total: "En tout" },
    deal: {
      title: "Le cours d’une donne",
      discard: ["L’écart.", "Mettez deux de vos six cartes au crib, une main de plus pour le donneur."],
      starter: ["La carte de départ.", "On la retourne. Un valet rapporte 2 au donneur."],
      play: [
        "Le jeu.",
        "Posez une carte à tour de rôle, le donneur en second. Le total ne dépasse jamais 31.",
      ],
      show: [
        "Le décompte.",
        "On compte les mains, celle du donneur en dernier, puis le crib. L’autre joueur donne ensuite.",
      ],
      count: "total",
      captions: [
        "Quand personne ne peut poser, la dernière carte marque 1, et le total repart de zéro.",
        "Paires et suites valent comme dans une main, même une suite en désordre.",
      ],
    },
    players: ["Vous", "Donneur"],
    calls: { fifteen: "Quinze", pair: "Paire", run: "Suite", go: "Go", thirty_one: "Trente et un" },
    links: {
      names: { "/learn": "Partie guidée", "/counting": "S’exercer à compter" },
      newTab: "Ici, un lien ouvre un nouvel onglet.",
      clockRuns: "Le chrono d’une partie n’attend pas.",
    },
    house: {
      title: "Skunk et règles maison",
      paragraphs: [
        "En 121, on fait deux tours de planche, et perdre avec 90 ou moins, c’est un skunk. En 61, on fait un seul tour, et le skunk est à 30.",
        "Si vous comptez votre main, vous marquez le moindre de votre compte et du vrai. Au muggins, votre adversaire marque ce que vous oubliez.",
      ],
    },
    variants: {
      title: "Autres jeux",
      here: (name) => `Ici, on joue ${name.toLowerCase()}`,
      otherwise: "Pour le reste, c’est le jeu standard, décrit plus bas.",
      games: {
        three_handed: [
          "On joue à trois, chacun pour soi et sur sa propre piste.",
          "Vous recevez cinq cartes et en mettez une au crib. Sa quatrième carte vient du paquet, face cachée.",
          "Chaque perdant est skunk, ou non, selon son propre score.",
        ],
        partners: [
          "On joue à quatre, deux contre deux. Les partenaires occupent une place sur deux, partagent leur score et gagnent ensemble.",
          "Vous recevez cinq cartes et en mettez une au crib. Vous ne voyez jamais la main de votre partenaire.",
        ],
        five_card: [
          "L’ancien jeu à deux : un seul tour de planche, en 61, avec le skunk à 30.",
          "Celui qui ne donne pas le premier part avec 3 points : « trois pour le dernier ».",
          "Vous recevez cinq cartes et en mettez deux au crib : il vous en reste trois.",
          "Le jeu s’arrête au premier 31 ou au premier point du go. Les cartes non posées comptent quand même au décompte.",
          "Trois cartes de même couleur en main valent 3, ou 4 avec la carte de départ. Au crib, il en faut toujours cinq.",
        ],
      },
      round: {
        title: "À trois ou à quatre",
        points: [
          "Le jeu et le décompte commencent par le joueur qui suit le donneur. C’est lui qui donnera ensuite.",
          "Après un go, les autres continuent tant qu’ils peuvent. Le dernier à poser marque le point.",
          "Au muggins, le joueur suivant marque ce que vous oubliez.",
          "Si vous partez, vous perdez, et l’ordinateur joue vos cartes pour que les autres puissent finir.",
        ],
      },
    },
    clocks: {
      title: "Chrono, ou sur plusieurs jours",
      paragraphs: [
        "Une invitation peut limiter le temps de chaque tour. Si le vôtre s’écoule, un coup simple est joué pour vous, et la troisième fois vous perdez la partie. Une revanche garde le même rythme, et l’ordinateur ne vous presse jamais.",
        "Avec des jours par tour, inutile d’être là ensemble. Jouez, partez, et revenez voir ce qui s’est passé. L’accueil liste les parties qui vous attendent, et le titre de l’onglet en donne le nombre.",
      ],
    },
    keys: {
      title: "Clavier",
      rows: [
        ["Parcourir votre main, ou les combinaisons", "← →"],
        ["Choisir une carte", "Entrée, 1–6"],
        ["Mettre au crib", "D"],
        ["Abréger le décompte", "Échap"],
        ["Quand vous comptez : votre total", "0–9, Entrée"],
        ["Donne suivante", "N"],
        ["Conseil, au jeu standard contre l’ordinateur", "H"],
        ["Lire la table au lecteur d’écran", "S"],
        ["Cette aide", "?"],
      ],
    },
  },
};
