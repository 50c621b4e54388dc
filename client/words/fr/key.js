// The words of the key screen and its notices, in French. The translation is model-written.

/** @type {import("../types.js").Parts["key"]} */
export default {
  key: {
    title: "Ma clé",
    about:
      "Ici, pas de compte : c’est votre clé qui vous relie à vos parties et à votre cote. Gardez-la pour vous. Qui la détient peut voir vos parties, jouer à votre place et vous faire oublier du site.",
    nameless: "Sans nom",
    cancel: "Annuler",
    copyByHand: "Ce navigateur a refusé de copier. Le texte est sélectionné : copiez-le vous-même.",
    games: {
      none: "Aucune partie pour l’instant",
      finished: (count) => `${count} ${count === 1 ? "partie terminée" : "parties terminées"}`,
      playing: (count) => `${count} ${count === 1 ? "partie" : "parties"} en cours`,
      waiting: (count) => `${count} ${count === 1 ? "table" : "tables"} en attente`,
      nights: (count) => `${count} ${count === 1 ? "soirée" : "soirées"} de club`,
      dailies: (count) => `${count} fois les cinq du jour`,
    },
    keep: {
      title: "La mettre à l’abri",
      about:
        "Un navigateur peut l’oublier : Safari, dès une semaine sans visite. Personne ne peut vous rendre une clé perdue, alors gardez-en une copie, ou notez-la.",
      inManager: "Ajouter à mes mots de passe",
      asFile: "Télécharger",
      copy: "Copier la clé",
      copied: "La clé est copiée. Collez-la en lieu sûr.",
      fileName: "Clé Fifteen Two",
      fileText: "Votre clé pour Fifteen Two. Ouvrez ce lien pour retrouver vos parties. Gardez-le pour vous.",
    },
    manager: {
      title: "Ajouter à vos mots de passe",
      about:
        "Appuyez sur Enregistrer, puis acceptez quand votre navigateur ou votre gestionnaire de mots de passe propose de la garder.",
      name: "Nom sous lequel l’enregistrer",
      save: "Enregistrer",
      offered: "Si rien ne propose de la garder, téléchargez-la plutôt.",
    },
    move: {
      title: "Jouer sur un autre appareil",
      scan: "Visez ce code avec l’appareil photo de votre téléphone ou tablette, puis ouvrez le lien qui s’affiche.",
      qr: "Code QR du lien de votre clé",
      noCode: "Le code à scanner n’a pas pu être chargé.",
      orLink: "Ou envoyez-vous ce lien, et ouvrez-le là-bas.",
      link: "Ouvrez ce lien dans l’autre navigateur.",
      reach: {
        home_network: "L’autre appareil doit être sur le même réseau que celui-ci.",
        this_machine: "Seul cet ordinateur peut joindre ce site : il n’y a donc pas de code à scanner.",
      },
      copy: "Copier le lien",
      copied: "Le lien est copié. Ne l’envoyez qu’à vous-même.",
    },
    bring: {
      title: "Apporter votre clé ici",
      about: "Vous avez déjà joué ailleurs, ou enregistré votre clé ?",
      shortcut: "Déjà joué ? Apportez votre clé ici",
      forSeat:
        "Votre place est liée à la clé du navigateur où vous l’avez prise. Apportez cette clé ici pour continuer.",
      forGames:
        "Vos parties sont liées à la clé du navigateur où vous les avez jouées. Apportez-la pour les avoir ici aussi.",
      steps: [
        [
          "Ouvrez Fifteen Two là où vous avez joué.",
          "C’est peut-être un autre appareil, ou l’application où vous avez ouvert l’invitation.",
        ],
        ["Copiez le lien de votre clé.", "Dans le menu, appuyez sur « Ma clé », puis « Copier le lien »."],
        [
          "Collez-le ci-dessous.",
          "Depuis un autre appareil, scannez plutôt le code qu’il affiche. Une clé enregistrée convient aussi.",
        ],
      ],
      field: "Votre clé, ou son lien",
      show: "Afficher ce que je tape",
      check: "Continuer",
      checking: "Vérification…",
      anyway: "L’utiliser quand même",
      back: "Retour à la partie",
      ownKey: "Voir la clé de ce navigateur",
    },
    problems: {
      empty: "Collez ou tapez d’abord votre clé.",
      otherLink:
        "Ce lien ne contient pas de clé. Prenez celui de « Jouer sur un autre appareil », dans le navigateur qui a votre clé.",
      wrongLength: (length, usual) =>
        `Ce texte a ${length} ${length === 1 ? "caractère" : "caractères"}, et une clé de ce site en a ${usual}. ${length < usual ? "Il en manque peut-être." : "Il y en a peut-être en trop."}`,
      noKey: "Ce n’est pas une clé. Une clé n’a que des chiffres et des lettres sans accent.",
      unknown:
        "Cette clé n’a aucune partie sur ce site. Si elle devrait en avoir, vérifiez chaque caractère.",
      same: "Ce navigateur utilise déjà cette clé.",
    },
    confirm: {
      title: "Utiliser cette clé ici ?",
      opens: "Cette clé ouvre :",
      noSeat: "Elle n’a pas de place dans la partie d’où vous venez.",
      nothingHere: "Ce navigateur n’a aucune partie à lui : rien n’est perdu.",
      handleAside: (handle) =>
        `Le pseudo de ce navigateur, ${handle}, reste lié à sa clé actuelle, que vous pourrez reprendre dans « Ma clé ».`,
      setAside: (games) =>
        `Les parties de ce navigateur (${games}) ne s’y ajoutent pas. Elles restent liées à sa clé actuelle, que vous pourrez reprendre dans « Ma clé ».`,
      inPlay:
        "D’ici là, vous ne pourrez pas jouer ici ses parties en cours, et une personne qui attend pourra réclamer la victoire.",
      tabOnly: "Ce navigateur oubliera ses clés à la fermeture de cet onglet.",
      onlyYours:
        "Ne continuez que si cette clé est la vôtre. Toute autre personne qui l’a pourrait voir vos parties et jouer à votre place.",
      full: (most) => `Ce navigateur garde au plus ${most} anciennes clés. Oubliez-en une d’abord.`,
      yes: "Utiliser cette clé",
      done: "Ce navigateur utilise maintenant cette clé.",
    },
    former: {
      title: "Anciennes clés",
      about: "Ce navigateur les a déjà utilisées. Chacune ouvre toujours ses parties.",
      use: "Reprendre",
      forget: "Oublier",
      forgetTitle: "Oublier cette clé ?",
      forgetAbout:
        "Si vous n’en avez pas de copie ailleurs, vous ne retrouverez jamais ses parties. Elles ne sont pas effacées : pour cela, reprenez la clé et choisissez « M’oublier » dans Mon bilan.",
    },
    notice: {
      blocked: [
        "Ce navigateur oubliera vos parties",
        "Votre clé ne peut pas y être gardée, et ne durera que le temps de cet onglet. Vous pouvez quand même jouer. Enregistrez-la pour retrouver vos parties.",
        "Enregistrer ma clé",
      ],
      suggestion: [
        "Mettez vos parties à l’abri",
        "Un navigateur peut oublier la clé qui les ouvre. En garder une copie ne prend qu’un instant.",
        "Enregistrer ma clé",
      ],
      app: [
        "Vous avez déjà joué ici ?",
        "Cette application a sa propre clé, distincte de celle de Safari. Apportez celle-là pour voir vos parties.",
        "Apporter ma clé",
      ],
      dismiss: "Non merci",
    },
  },
};
