// Every word of the page, in French. The translation is model-written: no native speaker has checked it.

/** @import {Who, Words} from "../app/words.js" */

/** @param {string} name */
const de = (name) => (/^[aeiouyàâéèêîôû]/i.test(name) ? `d’${name}` : `de ${name}`);
/** @param {Who} who @param {string} vous @param {string} il */
const fait = ({ isMe, name }, vous, il) => `${name} ${isMe ? vous : il}`;
/** @param {Who} who */
const leCrib = ({ isMe, name }) => (isMe ? "votre crib" : `le crib ${de(name)}`);
/** @param {number} number */
const donnes = (number) => (number === 1 ? "la donne" : `les ${number} donnes`);
/** @type {Record<string, string>} */
const ANNONCES = { pair: "une paire", run: "une suite", flush: "la couleur", nobs: "le valet" };

/** @type {Words} */
export default {
  home: "Accueil",
  close: "Fermer",
  retry: "Réessayer",
  table: "Table de cribbage",
  you: "Vous",
  yourName: "Votre nom (facultatif)",
  yourCards: "Vos cartes",
  player: (number) => `Joueur ${number}`,
  freeSeat: "Place libre",
  away: "absent",
  ownsCrib: "donneur",
  secondLap: "2ᵉ tour",
  watching: (number) => `${number} spectateur${number > 1 ? "s" : ""}`,
  connecting: "Connexion…",
  newerStorage:
    "Vos réglages viennent d’une version plus récente. Ils sont gardés, mais cette page ne peut ni les lire ni en enregistrer.",
  reconnecting: "Reconnexion…",
  describe: "Lire la table à voix haute",

  courtLetters: "VDR",
  ranks: "as deux trois quatre cinq six sept huit neuf dix valet dame roi".split(" "),
  suits: ["trèfle", "carreau", "cœur", "pique"],
  card: (rank, suit) => `${rank} de ${suit}`,
  starter: "Carte de départ",
  crib: "Crib",
  count: "Total",
  handOf: ({ isMe, name }) => (isMe ? "Votre main" : `Main ${de(name)}`),
  cribOf: ({ isMe, name }) => (isMe ? "Votre crib" : `Crib ${de(name)}`),
  sendTo: (who) => `Mettre dans ${leCrib(who)}`,
  saysGo: (who) => `${fait(who, "dites", "dit")} go`,
  nextDeal: "Donne suivante",
  claim: "Réclamer la victoire",

  kinds: {
    fifteen: "Quinze",
    thirty_one: "Trente et un",
    pair: "Paire",
    run: "Suite",
    flush: "Couleur",
    nobs: "Valet de la couleur",
    heels: "Valet retourné",
    go: "Go",
    last_card: "Dernière carte",
    claimed: "Annoncé",
    muggins: "Muggins",
  },
  ofAKind: ["Brelan", "Carré"],
  itemFor: (name, points) => `${name} pour ${points}`,
  labelled: (what, points) => `${what} : ${points}`,
  call: (kind, total, isLast) =>
    kind === "fifteen" ? `quinze ${total}` : `${isLast ? "et " : ""}${ANNONCES[kind]} fait ${total}`,
  noPoints: "Aucun point.",
  notCounted: "Sans décompte",
  greatHand: (points) => (points === 29 ? "Le 29 parfait !" : `Une main de ${points} !`),
  nearMiss: {
    cribFlush: "Pas de couleur : au crib, il faut les cinq.",
    starterFlush: "Pas de couleur : il en faut quatre en main.",
    aceIsLow: "Pas de suite : l’as ne suit pas le roi.",
  },

  prompts: {
    waitingForPlayer: "En attente d’un second joueur",
    shuffling: "On bat les cartes…",
    cutsLower: (who) => fait(who, "coupez plus bas et donnez", "coupe plus bas et donne"),
    deals: (who) => fait(who, "donnez", "donne"),
    discard: (who) => `Choisissez deux cartes pour ${leCrib(who)}`,
    bothDiscard: "Les joueurs écartent pour le crib",
    cutting: "On coupe pour la carte de départ",
    lead: "À vous d’entamer",
    play: "À vous de jouer",
    waitingFor: ({ name }) => `En attente ${de(name)}`,
    pointAtItem: "Choisissez une combinaison",
    lookingOver: "Les joueurs regardent les mains",
    claimIn: ({ name }, time) => `En attente ${de(name)}. Victoire à réclamer dans ${time}`,
    hurry: ({ name }) => `Le temps presse : ${name} pourra bientôt réclamer la victoire.`,
    offline: "Connexion perdue. Votre partie est gardée et reprendra toute seule.",
  },

  say: {
    sits: (who) => `${fait(who, "prenez", "prend")} place.`,
    holding: (cards) => `Vous avez : ${cards}.`,
    starter: (card) => `Carte de départ : ${card}.`,
    pile: (cards) => `Sur la pile : ${cards}.`,
    lays: (who, card) => `${fait(who, "jouez", "joue")} : ${card}.`,
    count: (count) => `Total ${count}.`,
  },

  scores: {
    title: "Feuille de marque",
    deal: "Donne",
    total: "Total",
    play: "Jeu",
    hand: "Main",
    crib: "Crib",
    muggins: "Mug.",
    heels: "Valet",
  },

  result: {
    wins: (who) => fait(who, "gagnez !", "gagne"),
    skunks: ["", "Un skunk !", "Un double skunk !"],
    resigned: (who) => `${fait(who, "avez", "a")} abandonné.`,
    abandoned: (who) => `${fait(who, "avez", "a")} dépassé le temps.`,
    neverCounted: [
      "Les mains et le crib n’ont pas été comptés.",
      "La main du donneur et le crib n’ont pas été comptés.",
      "Le crib n’a pas été compté.",
    ],
    closed: "Cette table est fermée",
    cancelled: "Elle a été annulée avant le début de la partie.",
    expired: "La partie n’a pas commencé dans la semaine.",
    nextOnTv: "Une autre partie suit…",
    download: "Télécharger le relevé",
  },

  fairness: {
    fair: (number) => `Votre navigateur a vérifié ${donnes(number)} : personne n’a choisi les cartes.`,
    consistent: (number) =>
      `Votre navigateur a vérifié ${donnes(number)} d’après le mélange scellé du serveur.`,
    unfair: () => "Les cartes ne suivent pas le mélange scellé. Méfiez-vous de ce serveur.",
    unchecked: (_, noted) =>
      `Vérifier les donnes ici demande https. Lancez « fifteentwo verify » sur le relevé, et cherchez ${noted}`,
  },

  resign: {
    title: "Abandonner",
    question: "Abandonner cette partie ?",
    warning: "Votre adversaire gagne aussitôt.",
    keepPlaying: "Continuer",
  },

  react: "Dire un mot",
  reactions: {
    hello: "Bonjour !",
    good_luck: "Bonne chance",
    nice_hand: "Belle main",
    ouch: "Aïe !",
    thanks: "Merci",
    good_game: "Belle partie",
  },

  invite: {
    title: "Inviter un ami",
    reach: {
      as_given: "Envoyez ce lien. Le premier qui s’assoit joue, les autres peuvent regarder.",
      home_network: "Ce lien marche pour quiconque est sur le même réseau que vous.",
      this_machine:
        "Ce lien ne marche que sur cet ordinateur. Pour les autres appareils de la maison, ajoutez ceci à la commande du serveur :",
    },
    link: "Lien d’invitation",
    qr: "Code QR du lien",
    copy: "Copier le lien",
    copied: "Le lien est copié.",
    copyByHand: "Le lien est sélectionné, prêt à être copié.",
    share: "Partager",
    message: "Une partie de cribbage ?",
    cancel: "Annuler",
    invites: ({ name }) => `${name} vous invite à une partie de cribbage`,
    join: "Jouer",
    justWatch: "Seulement regarder",
  },

  levels: {
    easy: { name: "Novice", about: "Joue en douceur, et fait des erreurs de débutant." },
    classic: { name: "Classique", about: "Garde sa meilleure main, et prend les points qu’il voit." },
    expert: { name: "Expert", about: "Lit votre jeu, et vise la meilleure chance de gagner." },
  },

  front: {
    tagline: "Le cribbage, avec une planche en bois et des cartes honnêtes.",
    picture: "La meilleure main du cribbage : quatre cinq et un valet",
    play: "Jouer contre l’ordinateur",
    level: "Niveau",
    invite: "Inviter un ami",
    isPublic: "Afficher mes tables : chacun peut jouer ou regarder",
    myGames: "Vos parties en cours",
    against: (name) => `Contre ${name}`,
    resume: "Reprendre",
    publicTables: "Tables publiques",
    noTables: "Aucune pour l’instant. Ouvrez-en une, elle paraîtra ici.",
    seeks: (name) => `${name} cherche une partie`,
    watch: "Regarder",
    links: {
      tv: ["Cribbage TV", "Il y a toujours une partie"],
      discard: ["Explorateur d’écarts", "Les quinze écarts de chaque main"],
      record: ["Mon bilan", "Vos parties et leurs analyses"],
    },
  },

  rematch: {
    offer: "Revanche",
    offered: "Revanche proposée…",
    accept: "Accepter la revanche",
    wanted: ({ name }) => `${name} propose une revanche.`,
    follow: "Aller à la revanche",
  },

  nextGame: {
    offer: "Partie suivante",
    offered: "En attente de l’adversaire…",
    accept: "Rejoindre la suivante",
    wanted: ({ name }) => `${name} attend la partie suivante.`,
    follow: "Voir la suivante",
  },

  house: {
    title: "Règles maison",
    standard: "Partie standard",
    length: "Longueur",
    to: (target) => `En ${target}`,
    counting: "Décompte",
    countings: { "": "Auto", manual: "Chacun compte", muggins: "Muggins" },
    countingAbout: {
      "": "Chaque main est comptée pour vous.",
      manual: "Vous comptez votre main et votre crib. Les points oubliés sont perdus.",
      muggins: "Vous comptez votre main et votre crib. Votre adversaire prend les points oubliés.",
    },
    match: "Match",
    oneGame: "Une partie",
    bestOf: (games) => `En ${games} parties`,
    done: "Terminé",
    gamesWon: (won, needed) => `Parties gagnées : ${won} sur les ${needed} qu’il faut`,
    matchWon: (who, tally) => `${fait(who, "gagnez", "gagne")} le match ${tally}.`,
    matchLed: (who, tally) => `${fait(who, "menez", "mène")} le match ${tally}.`,
    matchLevel: (tally) => `Égalité ${tally} dans le match.`,
  },

  counting: {
    ask: (hand) => `${hand} : combien ?`,
    how: "Choisissez des cartes et nommez-les, ou entrez simplement votre total.",
    total: "Votre total",
    fewer: "Un de moins",
    more: "Un de plus",
    send: "Marquer",
    remove: "Retirer",
    said: (who, points) => `${fait(who, "comptez", "compte")} ${points}.`,
    right: "Le compte est bon.",
    short: (counted, missed) => `Annoncé : ${counted}. Oublié : ${missed}.`,
    over: (counted, extra) => `Annoncé : ${counted}, soit ${extra} de trop.`,
    muggins: (who, points) => `Muggins ! ${fait(who, "prenez", "prend")} ${points}.`,
    missedMark: "oublié",
    wrong: (picks) => `Sans valeur : ${picks}.`,
  },

  hint: {
    button: "Conseil",
    used: "Jouée avec des conseils.",
    throw: (cards) => `Écartez ${cards}.`,
    lay: (card) => `Jouez ${card}.`,
    against: (rival, reason) => `Face à ${rival}, ${reason}.`,
  },

  reasons: {
    hand: (points) => `la main y gagne ${points} pt`,
    ownCrib: (points) => `le crib y gagne ${points} pt`,
    theirCrib: (points) => `le crib adverse y perd ${points} pt`,
    now: (points) => `cela marque ${points} pt de plus aussitôt`,
    play: (points) => `la suite du jeu y gagne ${points} pt`,
    position: "cela gagne plus souvent à ce score",
    close: "l’avantage est infime",
    only: "Il n’y a pas vraiment de choix.",
  },

  review: {
    title: "Analyse",
    open: "Analyser la partie",
    working: "L’entraîneur étudie la partie…",
    chance: "Chance de gagner",
    errors: "Erreurs",
    noErrors: "Aucun coup n’a coûté 1 %.",
    grades: { blunder: "Une gaffe", mistake: "Une erreur", inaccuracy: "Une imprécision", slight: "Un rien" },
    throws: (who, cards) => `${fait(who, "écartez", "écarte")} ${cards}.`,
    lays: (who, card) => `${fait(who, "jouez", "joue")} ${card}.`,
    best: "Il n’y avait pas mieux.",
    cost: (grade, loss) => `${grade}, qui coûte ${loss}.`,
    better: (cards, reason) => `Mieux valait ${cards} : ${reason}.`,
    miscount: (points) => `oubli de ${points}`,
    move: "Coup",
    played: "Joué",
    bestMove: "Meilleur",
    atOnce: "Aussitôt",
    win: "Gain",
    luckAndSkill: "Hasard et adresse",
    errorsOf: ({ isMe, name }) => (isMe ? "Vos erreurs" : `Erreurs ${de(name)}`),
    parts: {
      start: "Départ à égalité",
      luck: "Hasard des cartes",
      forfeit: "Partie abandonnée",
      result: "Résultat",
    },
    controls: {
      "previous-deal": "Donne précédente",
      back: "Reculer",
      play: "Lecture",
      pause: "Pause",
      forward: "Avancer",
      "next-deal": "Donne suivante",
    },
    keys: "Clavier : ← et → pour un pas, Page préc. et Page suiv. pour une donne, Espace pour la lecture.",
  },

  explorer: {
    title: "Explorateur d’écarts",
    cards: "Choisissez six cartes",
    dealAgain: "Six au hasard",
    clear: "Effacer",
    roles: { dealer: "Le mien", pone: "Celui de l’adversaire" },
    scores: ["Mon score", "Son score"],
    pickMore: (number) => `Choisissez-en encore ${number}.`,
    thinking: "Calcul en cours…",
    throw: "Écart",
    key: "Main et crib sont des points moyens. Jeu est ce que vous marquez, moins ce que marque l’adversaire. Gain est votre chance dans une partie en 121.",
  },

  record: {
    title: "Mon bilan",
    empty: "Terminez une partie : elle sera ici, avec son analyse.",
    means: { hand: "main moyenne", crib: "crib moyen", play: "au jeu, par donne" },
    bestHand: "Meilleure main",
    columns: ["Contre", "Parties", "Gagnées", "Skunks", "Subis"],
    people: "Humains",
    givenUp: "Chance perdue",
    givenUpAbout:
      "Ce qu’ont coûté vos erreurs dans chaque partie analysée, de la plus ancienne à la plus récente. Plus bas, c’est mieux.",
    games: (total) => `Parties : ${total}`,
    won: "Gagnée",
    lost: "Perdue",
    hinted: "Conseils",
    older: "Plus anciennes",
    download: "Tout télécharger",
    key: "Votre clé",
    keyAbout:
      "Entrez-la sur un autre appareil pour y retrouver vos parties. Gardez-la secrète : qui la détient peut les voir et jouer à votre place.",
    otherKey: "La clé d’un autre appareil",
    keyShape: "De 16 à 64 lettres et chiffres",
    useKey: "Utiliser cette clé",
    sameKey: "C’est déjà votre clé.",
    formerKeys: "Les anciennes clés de ce navigateur, qui ouvrent toujours leurs parties :",
  },

  settings: {
    title: "Réglages",
    language: "Langue",
    speed: "Vitesse",
    speeds: { slow: "Lente", normal: "Normale", fast: "Rapide", instant: "Immédiate" },
    sound: "Sons",
    reactions: "Afficher les réactions des joueurs",
    fourColours: "Jeu à quatre couleurs",
    largeIndices: "Grands index",
  },

  errors: {
    offline: "Le serveur est injoignable. Vérifiez votre connexion, puis réessayez.",
    unavailable: "Le serveur ne peut pas le faire pour l’instant. Réessayez bientôt.",
    rate_limited: "C’était trop rapide. Attendez un instant.",
    not_found: "Cette table n’existe pas.",
    table_full: "La place est prise : vous regardez la partie.",
    in_play: "Cette partie est encore en cours.",
    refused: "Ce coup n’est pas permis.",
  },

  help: {
    title: "Comment jouer",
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
    keys: {
      caption: "Clavier",
      rows: [
        ["Parcourir votre main, ou les combinaisons", "← →"],
        ["Choisir une carte", "Entrée, 1–6"],
        ["Mettre au crib", "D"],
        ["Abréger le décompte", "Échap"],
        ["Quand vous comptez : votre total", "0–9, Entrée"],
        ["Donne suivante", "N"],
        ["Conseil, contre l’ordinateur", "H"],
        ["Lire la table au lecteur d’écran", "S"],
        ["Cette aide", "?"],
      ],
    },
  },
};
