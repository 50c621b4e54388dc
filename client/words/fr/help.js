// The words of the help, in French. The translation is model-written.

/** @type {import("../types.js").Parts["help"]} */
export default {
  help: {
    goal: "Soyez le premier à 121 points : deux tours de planche, puis le dernier trou. La partie s’arrête dès qu’une cheville y arrive. L’as vaut 1 et reste la plus basse carte ; une figure vaut 10.",
    steps: [
      [
        "L’écart.",
        "Vous recevez six cartes et en mettez deux au crib, une main de plus qui revient au donneur. On donne à tour de rôle.",
      ],
      ["La carte de départ.", "On coupe et on retourne une carte. Un valet retourné rapporte 2 au donneur."],
      [
        "Le jeu.",
        "Posez une carte chacun à votre tour en annonçant le total, qui ne peut dépasser 31. Le donneur joue en second. Si vous ne pouvez rien poser, go est dit pour vous et l’autre pose ce qu’il peut. Puis le total repart de zéro.",
      ],
      [
        "Le décompte.",
        "Chaque main se compte avec la carte de départ en cinquième : celle de l’adversaire du donneur, celle du donneur, puis le crib. Perdre avec 90 ou moins, c’est un skunk.",
      ],
      [
        "Règles maison.",
        "En 61, on fait un seul tour, et le skunk est à 30. Si vous comptez votre main, vous marquez le moindre de votre compte et du vrai. Au muggins, votre adversaire marque ce que vous oubliez.",
      ],
    ],
    scoring: [
      {
        caption: "Les points du jeu",
        rows: [
          ["Porter le total à 15 ou à 31", "2"],
          ["Paire, brelan, carré", "2, 6, 12"],
          ["Suite de trois cartes ou plus, dans tout ordre", "1 par carte"],
          ["Go, ou la dernière carte", "1"],
        ],
      },
      {
        caption: "Les points du décompte",
        rows: [
          ["Chaque groupe de cartes qui fait 15", "2"],
          ["Chaque paire", "2"],
          ["Chaque suite de trois cartes ou plus", "1 par carte"],
          ["Couleur : les quatre de la main, ou les cinq (au crib, il faut les cinq)", "4, 5"],
          ["Le valet de la couleur de la carte de départ", "1"],
        ],
      },
    ],
    variants: {
      title: "Autres jeux",
      here: (name) => `Ici, on joue ${name.toLowerCase()}`,
      otherwise: "Pour le reste, c’est le jeu standard, décrit plus bas.",
      standard: "Le jeu standard",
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
      caption: "Clavier",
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
