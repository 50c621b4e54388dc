// The words of a club night's heading, and of its page before the start, in French. The translation is model-written.

/** @type {import("../types.js").Parts["entry"]} */
export default {
  nightPage: {
    earlier: "Résultats de la dernière fois",
    offline: "Pas de connexion. Cette page n’est peut-être plus à jour, et continue d’essayer.",
    unreachable: "Le serveur est injoignable. Cette page continue d’essayer.",
    gone: {
      title: "Cette soirée est introuvable",
      about:
        "Elle a été annulée, ou a expiré sans avoir commencé, ou le lien est incomplet. Demandez un nouveau lien à l’organisateur.",
      another: "Organiser une soirée de club",
    },
  },

  entry: {
    link: {
      organiserTitle: "Invitez les joueurs",
      title: "Inviter quelqu’un",
      reach: {
        as_given: "Envoyez ce lien, ou faites viser le code avec l’appareil photo d’un téléphone.",
        home_network:
          "Envoyez ce lien, ou montrez le code. Il marche pour quiconque est sur le même réseau que vous.",
        this_machine:
          "Ce lien ne marche que sur cet ordinateur. Pour les autres appareils du réseau, ajoutez ceci à la commande du serveur :",
      },
      field: "Lien de la soirée",
      qr: "Code QR du lien",
      copy: "Copier le lien",
      copied: "Le lien est copié. Collez-le dans un message aux joueurs.",
      copyByHand: "Le lien est sélectionné, prêt à être copié.",
      share: "Partager",
      enlarge: "Agrandir le code",
      print: "Imprimer",
      scan: "Pour jouer, visez le code avec l’appareil photo de votre téléphone, ou allez à cette adresse :",
    },
    join: {
      full: "La soirée est complète",
      title: "Inscrivez-vous pour jouer",
      about:
        "Donnez le nom sous lequel on vous connaît. Quiconque a le lien peut le voir. Pour seulement regarder, restez sur cette page.",
      organiserTitle: "Vous jouez aussi ?",
      organiser: "Alors inscrivez-vous. Sinon, passez à la suite.",
      name: "Votre nom",
      enter: "M’inscrire",
      elsewhere: "Inscription faite, ou soirée créée, sur un autre appareil ? Apportez votre clé",
      removed:
        "Votre nom n’est plus sur la liste. Si vous ne l’avez pas retiré vous-même, c’est l’organisateur qui l’a fait.",
    },
    entered: {
      title: (name) => `C’est noté, ${name}`,
      wait: "Attendez ici que l’organisateur lance la soirée.",
      about:
        "Cette page vous dira alors contre qui vous jouez. Si vous êtes en avance, vous pourrez revenir par le même lien.",
      forTabOnly: "Gardez cet onglet ouvert : ce navigateur oubliera votre place à sa fermeture.",
    },
    leave: {
      question: "Quitter la liste ?",
      warning: "Vous ne jouerez pas, sauf si vous vous réinscrivez avant le début.",
      yes: "Me retirer de la liste",
      no: "Rester",
    },
    list: {
      title: (count) => (count === 1 ? "1 joueur" : count ? `${count} joueurs` : "Joueurs"),
      present: (count) => `${count} ${count > 1 ? "présents" : "présent"}`,
      here: "Ici",
      away: "Pas là",
      nobody: "Personne n’est encore inscrit. Les noms s’afficheront ici.",
      remove: (name) => `Retirer ${name}`,
    },
    remove: {
      question: (name) => `Retirer ${name} ?`,
      warning: "Cette personne quitte la liste, et peut se réinscrire jusqu’au début.",
      yes: "Retirer",
      no: "Garder",
    },
    start: {
      title: "Tout le monde est là ?",
      about: "Les adversaires seront tirés au sort, et chacun appelé à sa première partie.",
      press: "Lancer la soirée",
      runsItself: "Une fois lancée, la soirée se déroule seule, même si vous fermez cette page.",
      question: (count) => `Commencer à ${count} joueurs ?`,
      closes: "Les premières parties commencent aussitôt, et plus personne ne peut s’inscrire.",
      notPlaying: "Vous n’êtes pas sur la liste, donc vous ne jouerez pas.",
      away: (names, time) =>
        `Pas là pour l’instant : ${names}. Qui n’est pas là dans ${time} perd sa première partie.`,
      others: (count) => `${count} autres`,
      odd: "Le nombre est impair : à chaque ronde, un joueur affronte l’ordinateur.",
      repeats: "Il y a plus de parties que d’adversaires : des joueurs se retrouveront.",
      notYet: "Pas encore",
    },
    notes: {
      key: "Vous êtes l’organisateur dans ce navigateur, et son accueil ramène ici. Pour lancer la soirée d’un autre appareil, apportez-y votre clé.",
      forTabOnly:
        "Ce navigateur oubliera que vous êtes l’organisateur à la fermeture de cet onglet. Gardez-le ouvert, ou enregistrez votre clé.",
      showKey: "Ma clé",
      expires: (date) => `Si la soirée n’a pas commencé d’ici le ${date}, elle sera supprimée.`,
    },
    cancel: {
      question: "Annuler cette soirée ?",
      warning: "Sa liste de joueurs est supprimée, et son lien ne marche plus.",
      yes: "Annuler la soirée",
      no: "La garder",
      done: "La soirée est annulée.",
    },
    problems: {
      bad_request: "Écrivez d’abord votre nom.",
      name_taken:
        "Ce nom est déjà sur la liste. Si c’est quelqu’un d’autre, ajoutez une initiale ou votre nom de famille.",
      already_started: "Trop tard : la soirée a commencé.",
      tournament_full: "Les 128 places sont prises. Vous pouvez rester pour regarder.",
      too_few: "Vous pourrez commencer dès que deux joueurs seront inscrits.",
      not_found: "Cette soirée n’existe plus.",
    },
  },
};
