// Every word of the page, in Romanian. The translation is model-written: no native speaker has checked it.

/** @import {Who, Words} from "../app/words.js" */

/** @param {Who} who @param {string} tu @param {string} el */
const face = ({ isMe, name }, tu, el) => `${name} ${isMe ? tu : el}`;
/** @param {Who} who */
const cribul = ({ isMe, name }) => (isMe ? "cribul tău" : `cribul lui ${name}`);
/** From twenty on, a number takes "de". @param {number} number @param {string} things */
const numarate = (number, things) =>
  `${number}${number % 100 >= 20 || (number && number % 100 === 0) ? " de" : ""} ${things}`;
/** @param {number} number */
const mainile = (number) => (number === 1 ? "mâna" : `toate cele ${numarate(number, "mâini")}`);
/** @type {Record<string, string>} */
const ANUNTURI = { pair: "o pereche", run: "un șir", flush: "culoarea", nobs: "the Nob" };

/** @type {Words} */
export default {
  home: "Acasă",
  close: "Închide",
  retry: "Încearcă din nou",
  table: "Masă de cribbage",
  you: "Tu",
  yourName: "Numele tău (opțional)",
  yourCards: "Cărțile tale",
  player: (number) => `Jucător ${number}`,
  freeSeat: "Loc liber",
  away: "absent",
  ownsCrib: "dealer",
  secondLap: "turul 2",
  watching: (number) => (number === 1 ? "1 spectator" : numarate(number, "spectatori")),
  connecting: "Se conectează…",
  newerStorage:
    "Setările tale provin dintr-o versiune mai nouă. Sunt păstrate, dar pagina nu le poate folosi și nu poate salva altele.",
  reconnecting: "Se reconectează…",
  describe: "Citește masa cu voce tare",

  courtLetters: "JQK",
  ranks: "as doi trei patru cinci șase șapte opt nouă zece valet damă popă".split(" "),
  suits: ["treflă", "caro", "cupă", "pică"],
  card: (rank, suit) => `${rank} de ${suit}`,
  starter: "Carte de start",
  crib: "Crib",
  count: "Total",
  handOf: ({ isMe, name }) => (isMe ? "Mâna ta" : `Mâna lui ${name}`),
  cribOf: ({ isMe, name }) => (isMe ? "Cribul tău" : `Cribul lui ${name}`),
  sendTo: (who) => `Pune în ${cribul(who)}`,
  saysGo: (who) => `${face(who, "spui", "spune")} Go`,
  nextDeal: "Mâna următoare",
  claim: "Revendică victoria",

  kinds: {
    fifteen: "Cincisprezece",
    thirty_one: "Treizeci și unu",
    pair: "Pereche",
    run: "Șir",
    flush: "Culoare",
    nobs: "The Nob",
    heels: "His Heels",
    go: "Go",
    last_card: "Ultima carte",
    claimed: "Anunțat",
    muggins: "Muggins",
  },
  ofAKind: ["Triplet", "Cvartet"],
  itemFor: (name, points) => `${name} +${points}`,
  labelled: (what, points) => `${what}: ${points}`,
  call: (kind, total, isLast) =>
    kind === "fifteen" ? `cincisprezece ${total}` : `${isLast ? "și " : ""}${ANUNTURI[kind]} face ${total}`,
  noPoints: "Niciun punct.",
  notCounted: "Nu s-a mai numărat",
  greatHand: (points) => (points === 29 ? "29, mâna perfectă!" : `O mână de ${points}!`),
  nearMiss: {
    cribFlush: "Nu e culoare: în crib trebuie toate cinci.",
    starterFlush: "Nu e culoare: trebuie patru în mână.",
    aceIsLow: "Nu e șir: asul nu vine după popă.",
  },

  prompts: {
    waitingForPlayer: "Așteptăm al doilea jucător",
    shuffling: "Se amestecă…",
    cutsLower: (who) => face(who, "tai mai jos și împarți", "taie mai jos și împarte"),
    deals: (who) => face(who, "împarți", "împarte"),
    discard: (who) => `Alege două cărți pentru ${cribul(who)}`,
    bothDiscard: "Jucătorii aleg cărțile pentru crib",
    cutting: "Se taie cartea de start",
    lead: "Tu începi",
    play: "E rândul tău",
    waitingFor: ({ name }) => `Așteptăm mutarea: ${name}`,
    pointAtItem: "Atinge un punctaj ca să-i vezi cărțile",
    lookingOver: "Jucătorii se uită la mâini",
    claimIn: ({ name }, time) => `Așteptăm mutarea: ${name}. Poți revendica victoria în ${time}`,
    hurry: ({ name }) => `Timpul e pe sfârșite: ${name} va putea revendica victoria.`,
    offline: "Conexiunea s-a pierdut. Partida e păstrată și va continua singură.",
  },

  say: {
    sits: (who) => `${face(who, "iei", "ia")} loc.`,
    holding: (cards) => `Ai în mână: ${cards}.`,
    starter: (card) => `Cartea de start: ${card}.`,
    pile: (cards) => `Pe masă: ${cards}.`,
    lays: (who, card) => `${face(who, "joci", "joacă")} ${card}.`,
    count: (count) => `Total ${count}.`,
  },

  scores: {
    title: "Tabel de scor",
    deal: "Mâna",
    total: "Total",
    play: "Joc",
    hand: "Mână",
    crib: "Crib",
    muggins: "Mug.",
    heels: "Valet",
  },

  result: {
    wins: ({ isMe, name }) => (isMe ? "Ai câștigat!" : `${name} câștigă`),
    skunks: ["", "Skunk!", "Skunk dublu!"],
    resigned: (who) => `${face(who, "ai", "a")} cedat.`,
    abandoned: (who) => `${face(who, "ai", "a")} depășit timpul.`,
    neverCounted: [
      "Mâinile și cribul nu s-au mai numărat.",
      "Mâna dealerului și cribul nu s-au mai numărat.",
      "Cribul nu s-a mai numărat.",
    ],
    closed: "Masa este închisă",
    cancelled: "A fost anulată înainte de începerea partidei.",
    expired: "Partida nu a început timp de o săptămână.",
    nextOnTv: "Urmează altă partidă…",
    download: "Descarcă fișa partidei",
  },

  fairness: {
    fair: (number) => `Browserul tău a verificat ${mainile(number)}: nimeni nu a ales cărțile.`,
    consistent: (number) =>
      `Browserul tău a verificat ${mainile(number)} după amestecul sigilat al serverului.`,
    unfair: () => "Cărțile nu corespund amestecului sigilat. Nu te încrede în acest server.",
    unchecked: (_, noted) =>
      `Verificarea de aici cere https. Rulează „fifteentwo verify” pe fișa partidei și caută ${noted}`,
  },

  resign: {
    title: "Cedează",
    question: "Cedezi partida?",
    warning: "Adversarul câștigă pe loc.",
    keepPlaying: "Joacă mai departe",
  },

  react: "Spune ceva",
  reactions: {
    hello: "Salut!",
    good_luck: "Baftă",
    nice_hand: "Frumoasă mână",
    ouch: "Au!",
    thanks: "Mulțumesc",
    good_game: "Bun joc",
  },

  invite: {
    title: "Invită un prieten",
    reach: {
      as_given: "Trimite acest link. Primul care se așază joacă, iar ceilalți pot privi.",
      home_network: "Linkul merge pentru oricine este în aceeași rețea cu tine.",
      this_machine:
        "Linkul merge doar pe acest calculator. Pentru celelalte dispozitive din casă, adaugă la comanda serverului:",
    },
    link: "Linkul invitației",
    qr: "Codul QR al linkului",
    copy: "Copiază linkul",
    copied: "Linkul a fost copiat.",
    copyByHand: "Linkul este selectat, gata de copiat.",
    share: "Trimite",
    message: "O partidă de cribbage?",
    cancel: "Anulează",
    invites: ({ name }) => `${name} te invită la o partidă de cribbage`,
    join: "Joacă",
    justWatch: "Doar privesc",
  },

  levels: {
    easy: { name: "Novice", about: "Joacă blând și face greșeli de începător." },
    classic: { name: "Clasic", about: "Păstrează cea mai bună mână și ia punctele pe care le vede." },
    expert: { name: "Expert", about: "Îți citește jocul și caută cea mai mare șansă de câștig." },
  },

  front: {
    tagline: "Cribbage, cu tablă de lemn și cărți cinstite.",
    picture: "Cea mai bună mână din cribbage: patru de cinci și un valet",
    play: "Joacă cu calculatorul",
    level: "Nivel",
    invite: "Invită un prieten",
    isPublic: "Afișează mesele mele: oricine poate juca sau privi",
    myGames: "Partidele tale neterminate",
    against: (name) => `Cu ${name}`,
    resume: "Continuă",
    publicTables: "Mese publice",
    noTables: "Niciuna deocamdată. Deschide una și va apărea aici.",
    seeks: (name) => `${name} caută partener`,
    watch: "Privește",
    links: {
      tv: ["Cribbage TV", "Se joacă mereu o partidă"],
      discard: ["Explorator de decartări", "Toate cele 15 variante ale unei mâini"],
      record: ["Palmaresul meu", "Partidele tale și analizele lor"],
    },
  },

  rematch: {
    offer: "Revanșă",
    offered: "Ai propus revanșa…",
    accept: "Acceptă revanșa",
    wanted: ({ name }) => `${name} propune o revanșă.`,
    follow: "Mergi la revanșă",
  },

  nextGame: {
    offer: "Partida următoare",
    offered: "Așteptăm adversarul…",
    accept: "Continuă meciul",
    wanted: ({ name }) => `${name} așteaptă partida următoare.`,
    follow: "Vezi continuarea",
  },

  house: {
    title: "Regulile casei",
    standard: "Joc standard",
    length: "Lungime",
    to: (target) => `Până la ${target}`,
    counting: "Numărătoare",
    countings: { "": "Automată", manual: "Numeri singur", muggins: "Muggins" },
    countingAbout: {
      "": "Fiecare mână este numărată pentru tine.",
      manual: "Îți numeri singur mâna și cribul. Punctele scăpate se pierd.",
      muggins: "Îți numeri singur mâna și cribul. Adversarul ia punctele scăpate.",
    },
    match: "Meci",
    oneGame: "O partidă",
    bestOf: (games) => `${(games + 1) / 2} din ${games}`,
    done: "Gata",
    gamesWon: (won, needed) => `Partide câștigate: ${won} din ${needed} necesare`,
    matchWon: (who, tally) => `${face(who, "câștigi", "câștigă")} meciul cu ${tally}.`,
    matchLed: (who, tally) => `${face(who, "conduci", "conduce")} meciul cu ${tally}.`,
    matchLevel: (tally) => `Meciul este la egalitate, ${tally}.`,
  },

  counting: {
    ask: (hand) => `${hand}: câte puncte?`,
    how: "Alege cărți și spune ce formează, sau scrie direct totalul.",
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
    missedMark: "scăpat",
    wrong: (picks) => `Nu punctează: ${picks}.`,
  },

  hint: {
    button: "Sfat",
    used: "Jucată cu sfaturi.",
    throw: (cards) => `Dă ${cards}.`,
    lay: (card) => `Joacă ${card}.`,
    against: (rival, reason) => `Față de ${rival}, ${reason}.`,
  },

  reasons: {
    hand: (points) => `ține în mână ${points} puncte în plus`,
    ownCrib: (points) => `adaugă ${points} puncte în crib`,
    theirCrib: (points) => `dă cribului advers cu ${points} puncte mai puțin`,
    now: (points) => `aduce imediat ${points} puncte în plus`,
    play: (points) => `câștigă ${points} puncte în jocul care urmează`,
    position: "câștigă mai des de la acest scor",
    close: "avantajul este infim",
    only: "Nu prea ai de ales.",
  },

  review: {
    title: "Analiză",
    open: "Analizează partida",
    working: "Antrenorul studiază partida…",
    chance: "Șansa de câștig",
    errors: "Greșeli",
    noErrors: "Nicio mutare nu a costat 1%.",
    grades: { blunder: "O gafă", mistake: "O greșeală", inaccuracy: "O imprecizie", slight: "Un fleac" },
    throws: (who, cards) => `${face(who, "dai", "dă")} ${cards}.`,
    lays: (who, card) => `${face(who, "joci", "joacă")} ${card}.`,
    best: "Nu exista ceva mai bun.",
    cost: (grade, loss) => `${grade}, care costă ${loss}.`,
    better: (cards, reason) => `Mai bine ${cards}: ${reason}.`,
    miscount: (points) => `scăpat ${points}`,
    move: "Mutare",
    played: "Jucat",
    bestMove: "Optim",
    atOnce: "Imediat",
    win: "Câștig",
    luckAndSkill: "Noroc și pricepere",
    errorsOf: ({ isMe, name }) => (isMe ? "Greșelile tale" : `Greșelile lui ${name}`),
    parts: {
      start: "Start egal",
      luck: "Norocul cărților",
      forfeit: "Partidă abandonată",
      result: "Rezultat",
    },
    controls: {
      "previous-deal": "Mâna anterioară",
      back: "Un pas înapoi",
      play: "Redare",
      pause: "Pauză",
      forward: "Un pas înainte",
      "next-deal": "Mâna următoare",
    },
    keys: "Taste: ← și → pentru un pas, Page Up și Page Down pentru o mână, Spațiu pentru redare.",
  },

  explorer: {
    title: "Explorator de decartări",
    cards: "Alege șase cărți",
    dealAgain: "Șase la întâmplare",
    clear: "Golește",
    roles: { dealer: "Al meu", pone: "Al adversarului" },
    scores: ["Scorul meu", "Scorul advers"],
    pickMore: (number) => `Mai alege ${number}.`,
    thinking: "Se calculează…",
    throw: "În crib",
    key: "Mână și crib sunt puncte medii. Joc este ce marchezi tu, minus ce marchează adversarul. Câștig este șansa ta într-o partidă până la 121.",
  },

  record: {
    title: "Palmaresul meu",
    empty: "Termină o partidă și o vei găsi aici, cu analiza ei.",
    means: { hand: "mâna medie", crib: "cribul mediu", play: "în joc, pe mână" },
    bestHand: "Cea mai bună mână",
    columns: ["Adversar", "Partide", "Victorii", "Skunk dat", "Skunk luat"],
    people: "Oameni",
    givenUp: "Șansă pierdută",
    givenUpAbout:
      "Cât te-au costat greșelile în fiecare partidă analizată, de la cea mai veche. Mai jos înseamnă mai bine.",
    games: (total) => `Partide: ${total}`,
    won: "Victorie",
    lost: "Eșec",
    hinted: "Sfaturi",
    older: "Mai vechi",
    download: "Descarcă tot",
    key: "Cheia ta",
    keyAbout:
      "Introdu-o pe alt dispozitiv ca să ai partidele și acolo. Ține-o secretă: cine o are le poate vedea și poate juca în locul tău.",
    otherKey: "Cheia de pe alt dispozitiv",
    keyShape: "Între 16 și 64 de litere și cifre",
    useKey: "Folosește această cheie",
    sameKey: "Aceasta este deja cheia ta.",
    formerKeys: "Cheile avute înainte de acest browser, care își deschid în continuare partidele:",
  },

  settings: {
    title: "Setări",
    language: "Limbă",
    speed: "Viteză",
    speeds: { slow: "Lentă", normal: "Normală", fast: "Rapidă", instant: "Instant" },
    sound: "Sunete",
    reactions: "Arată reacțiile jucătorilor",
    fourColours: "Cărți în patru culori",
    largeIndices: "Indici mari",
  },

  errors: {
    offline: "Serverul nu răspunde. Verifică-ți conexiunea și încearcă din nou.",
    unavailable: "Serverul nu poate face asta acum. Încearcă din nou în curând.",
    rate_limited: "Prea repede. Așteaptă puțin.",
    not_found: "Masa aceasta nu există.",
    table_full: "Locul a fost ocupat, așa că privești partida.",
    in_play: "Partida aceasta încă se joacă.",
    refused: "Mutarea nu este permisă.",
  },

  help: {
    title: "Cum se joacă",
    goal: "Ajungi primul la 121 de puncte: două ture de tablă, apoi ultima gaură. Partida se încheie în clipa în care un pion ajunge acolo. Asul valorează 1 și este mereu cea mai mică carte; o figură valorează 10.",
    steps: [
      [
        "Decartarea.",
        "Primești șase cărți și pui două în crib, o mână în plus care este a dealerului. Se împarte pe rând.",
      ],
      [
        "Cartea de start.",
        "Se taie și se întoarce o carte. Un valet îi aduce dealerului 2 puncte (His Heels).",
      ],
      [
        "Jocul.",
        "Puneți cărți pe rând și adunați totalul, care nu poate trece de 31. Dealerul joacă al doilea. Dacă nu poți pune nimic, se spune Go pentru tine, iar celălalt pune ce poate. Apoi totalul pornește de la zero.",
      ],
      [
        "Numărătoarea.",
        "Fiecare mână se numără cu cartea de start drept a cincea: întâi a celui care nu a împărțit, apoi a dealerului, apoi cribul. Cine pierde cu 90 sau mai puțin ia skunk.",
      ],
      [
        "Regulile casei.",
        "Până la 61 se face un singur tur, iar skunk este la 30. Dacă îți numeri singur mâna, primești minimul dintre ce anunți și ce ai. La muggins, adversarul ia ce ai scăpat.",
      ],
    ],
    scoring: [
      {
        caption: "Puncte în joc",
        rows: [
          ["Totalul ajunge la 15 sau la 31", "2"],
          ["Pereche, triplet, cvartet", "2, 6, 12"],
          ["Șir de cel puțin trei, în orice ordine", "1 pe carte"],
          ["Go sau ultima carte", "1"],
        ],
      },
      {
        caption: "Puncte la numărătoare",
        rows: [
          ["Fiecare grup de cărți cu suma 15", "2"],
          ["Fiecare pereche", "2"],
          ["Fiecare șir de cel puțin trei", "1 pe carte"],
          ["Culoare: cele patru din mână sau toate cinci (în crib trebuie cinci)", "4, 5"],
          ["The Nob: valetul de culoarea cărții de start", "1"],
        ],
      },
    ],
    keys: {
      caption: "Tastatură",
      rows: [
        ["Treci prin cărțile tale sau prin combinații", "← →"],
        ["Alege o carte", "Enter, 1–6"],
        ["Pune în crib", "D"],
        ["Sari peste numărătoare", "Esc"],
        ["Când numeri: totalul tău", "0–9, Enter"],
        ["Mâna următoare", "N"],
        ["Sfat, contra calculatorului", "H"],
        ["Citește masa în cititorul de ecran", "S"],
        ["Acest ajutor", "?"],
      ],
    },
  },
};
