// The words of the key screen and its notices, in Romanian. The translation is model-written.

const PLURALS = new Intl.PluralRules("ro");

/** From twenty on, most numbers take "de". @param {number} count @param {string} one @param {string} many */
function counted(count, one, many) {
  const form = PLURALS.select(count);
  return `${count} ${form === "one" ? one : form === "few" ? many : `de ${many}`}`;
}

/** @type {import("../types.js").Parts["key"]} */
export default {
  key: {
    title: "Cheia mea",
    about:
      "Aici nu există conturi: cheia este cea care te leagă de partidele și de ratingul tău. Ține-o pentru tine. Cine o are îți poate vedea partidele, poate juca în locul tău și poate cere să fii uitat.",
    nameless: "Fără nume",
    cancel: "Anulează",
    copyByHand: "Browserul a refuzat copierea. Textul este selectat, ca să îl copiezi tu.",
    games: {
      none: "Nicio partidă deocamdată",
      finished: (count) => counted(count, "partidă încheiată", "partide încheiate"),
      playing: (count) => `${counted(count, "partidă", "partide")} în curs`,
      waiting: (count) => `${counted(count, "masă", "mese")} în așteptare`,
      nights: (count) => `${counted(count, "seară", "seri")} de club`,
      dailies: (count) => `${counted(count, "zi", "zile")} cu cele cinci ale zilei`,
    },
    keep: {
      title: "Pune-o la păstrare",
      about:
        "Un browser o poate uita: Safari, chiar după o săptămână fără vizite. Nimeni nu îți poate da înapoi o cheie pierdută, așa că salvează o copie sau noteaz-o.",
      inManager: "Salvează cu parolele mele",
      asFile: "Salvează ca fișier",
      copy: "Copiază cheia",
      copied: "Cheia a fost copiată. Lipește-o într-un loc sigur.",
      fileName: "Cheia Fifteen Two",
      fileText:
        "Cheia ta pentru Fifteen Two. Deschide acest link ca să îți regăsești partidele. Ține-l pentru tine.",
    },
    manager: {
      title: "Salvează cu parolele tale",
      about: "Apasă Salvează, apoi acceptă când browserul sau managerul de parole se oferă să o păstreze.",
      name: "Numele sub care se salvează",
      save: "Salvează",
      offered: "Dacă nu ți se propune păstrarea ei, salveaz-o ca fișier.",
    },
    move: {
      title: "Joacă pe alt dispozitiv",
      scan: "Îndreaptă camera telefonului sau a tabletei spre acest cod și deschide linkul care apare.",
      qr: "Codul QR al linkului cheii tale",
      noCode: "Codul de scanat nu a putut fi încărcat.",
      orLink: "Sau trimite-ți acest link și deschide-l acolo.",
      link: "Deschide acest link în celălalt browser.",
      reach: {
        home_network: "Celălalt dispozitiv trebuie să fie în aceeași rețea cu acesta.",
        this_machine: "Doar acest calculator poate ajunge la site, așa că nu există un cod de scanat.",
      },
      copy: "Copiază linkul",
      copied: "Linkul a fost copiat. Nu îl trimite nimănui altcuiva.",
    },
    bring: {
      title: "Adu-ți cheia aici",
      about: "Ai mai jucat în altă parte sau ți-ai salvat cheia?",
      shortcut: "Ai mai jucat? Adu-ți cheia aici",
      forSeat:
        "Locul tău ține de cheia din browserul în care te-ai așezat. Adu-o aici ca să joci mai departe.",
      forGames: "Partidele tale țin de cheia din browserul în care le-ai jucat. Adu-o ca să le ai și aici.",
      steps: [
        [
          "Deschide Fifteen Two acolo unde ai jucat.",
          "Poate fi alt dispozitiv sau aplicația în care ai deschis invitația.",
        ],
        ["Copiază linkul cheii.", "În meniu, apasă „Cheia mea”, apoi „Copiază linkul”."],
        [
          "Lipește-l mai jos.",
          "De pe alt dispozitiv, scanează codul afișat acolo. Merge și o cheie salvată.",
        ],
      ],
      field: "Cheia ta sau linkul ei",
      show: "Arată ce scriu",
      check: "Continuă",
      checking: "Se verifică…",
      anyway: "Folosește-o totuși",
      back: "Înapoi la partidă",
      ownKey: "Vezi cheia acestui browser",
    },
    problems: {
      empty: "Mai întâi lipește sau scrie cheia.",
      otherLink:
        "Linkul acesta nu conține o cheie. Ia-l pe cel de la „Joacă pe alt dispozitiv”, din browserul care are cheia ta.",
      wrongLength: (length, usual) =>
        `Textul are ${counted(length, "caracter", "caractere")}, iar o cheie de pe acest site are ${usual}. ${length < usual ? "Poate lipsește o parte." : "Poate s-a adăugat ceva."}`,
      noKey: "Aceasta nu este o cheie. O cheie are doar cifre și litere fără diacritice.",
      unknown:
        "Cheia aceasta nu are nicio partidă pe acest site. Dacă ar trebui să aibă, verifică fiecare caracter.",
      same: "Acest browser folosește deja cheia aceasta.",
    },
    confirm: {
      title: "Folosești cheia aceasta aici?",
      opens: "Cheia aceasta deschide:",
      noSeat: "Nu are un loc în partida de la care ai venit.",
      nothingHere: "Acest browser nu are partide proprii, așa că nu se pierde nimic.",
      handleAside: (handle) =>
        `Pseudonimul acestui browser, ${handle}, rămâne la cheia lui de acum, la care poți reveni din „Cheia mea”.`,
      setAside: (games) =>
        `Partidele acestui browser (${games}) nu se adaugă la acestea. Rămân la cheia lui de acum, la care poți reveni din „Cheia mea”.`,
      inPlay:
        "Până revii, nu poți muta de aici în partidele ei în curs, iar cine te așteaptă poate revendica victoria.",
      tabOnly: "Acest browser își va uita cheile când închizi fila.",
      onlyYours:
        "Continuă doar dacă este cheia ta. Oricine altcineva o are ți-ar putea vedea partidele și ar putea juca în locul tău.",
      full: (most) =>
        `Acest browser păstrează cel mult ${counted(most, "cheie veche", "chei vechi")}. Uită mai întâi una.`,
      yes: "Folosește cheia",
      done: "Acest browser folosește acum cheia aceasta.",
    },
    former: {
      title: "Chei vechi",
      about: "Acest browser le-a folosit înainte. Fiecare își deschide în continuare partidele.",
      use: "Revino la ea",
      forget: "Uită",
      forgetTitle: "Uiți cheia aceasta?",
      forgetAbout:
        "Dacă nu ai o copie în altă parte, nu îi vei mai regăsi niciodată partidele. Ele nu se șterg: pentru asta, revino la cheie și apasă „Uită-mă” în Palmaresul meu.",
    },
    notice: {
      blocked: [
        "Acest browser îți va uita partidele",
        "Cheia ta nu poate fi păstrată aici, așa că ține doar cât această filă. Poți juca și așa. Salvează cheia ca să revii la partidele tale.",
        "Salvează-mi cheia",
      ],
      suggestion: [
        "Pune-ți partidele la adăpost",
        "Un browser poate uita cheia care le deschide. O copie se salvează într-o clipă.",
        "Salvează-mi cheia",
      ],
      app: [
        "Ai mai jucat aici?",
        "Aplicația are propria cheie, alta decât cea din Safari. Adu-o pe aceea ca să îți vezi partidele.",
        "Adu-mi cheia",
      ],
      dismiss: "Nu, mulțumesc",
    },
  },
};
