// The words of a club night's heading, and of its page before the start, in Romanian. The translation is model-written.

const PLURALS = new Intl.PluralRules("ro");

/** From twenty, a number takes "de". @param {number} count @param {string} noun */
const counted = (count, noun) => `${count} ${PLURALS.select(count) === "other" ? "de " : ""}${noun}`;

/** @type {import("../types.js").Parts["entry"]} */
export default {
  nightPage: {
    earlier: "Rezultatele de data trecută",
    offline: "Nu există conexiune. Pagina poate fi rămasă în urmă și încearcă în continuare.",
    unreachable: "Serverul nu răspunde. Pagina încearcă în continuare.",
    gone: {
      title: "Această seară de club nu există",
      about:
        "A fost anulată, a expirat fără să înceapă sau linkul este incomplet. Cere-i organizatorului un link nou.",
      another: "Organizează o seară de club",
    },
  },

  entry: {
    link: {
      organiserTitle: "Invită jucătorii",
      title: "Invită pe altcineva",
      reach: {
        as_given: "Trimite acest link sau arată codul, de scanat cu camera telefonului.",
        home_network:
          "Trimite acest link sau arată codul. Merge pentru oricine este în aceeași rețea cu tine.",
        this_machine:
          "Linkul merge doar pe acest calculator. Pentru celelalte dispozitive din rețea, adaugă la comanda serverului:",
      },
      field: "Linkul serii",
      qr: "Codul QR al linkului",
      copy: "Copiază linkul",
      copied: "Linkul a fost copiat. Lipește-l într-un mesaj către jucători.",
      copyByHand: "Linkul este selectat, gata de copiat.",
      share: "Trimite",
      enlarge: "Mărește codul",
      print: "Tipărește",
      scan: "Ca să joci, îndreaptă camera telefonului spre cod sau intră la această adresă:",
    },
    join: {
      full: "Lista este plină",
      title: "Înscrie-te ca să joci",
      about:
        "Scrie numele sub care te știu ceilalți. Îl vede oricine are linkul. Dacă vrei doar să privești, rămâi pe această pagină.",
      organiserTitle: "Joci și tu?",
      organiser: "Atunci înscrie-te. Dacă nu, treci mai departe.",
      name: "Numele tău",
      enter: "Înscrie-mă",
      elsewhere: "Te-ai înscris sau ai creat seara pe alt dispozitiv? Adu-ți cheia",
      removed: "Nu mai ești pe listă. Dacă nu te-ai retras tu, te-a scos organizatorul.",
    },
    entered: {
      title: (name) => `Ești pe listă, ${name}`,
      wait: "Așteaptă aici până când organizatorul pornește seara.",
      about:
        "Pagina îți va spune apoi cu cine joci. Dacă mai este mult până atunci, poți reveni cu același link.",
      forTabOnly: "Ține fila deschisă: acest browser îți va uita locul când o închizi.",
    },
    leave: {
      question: "Ieși de pe listă?",
      warning: "Nu vei juca, decât dacă te înscrii din nou înainte de start.",
      yes: "Scoate-mă de pe listă",
      no: "Rămân",
    },
    list: {
      title: (count) => (count === 1 ? "1 jucător" : count ? counted(count, "jucători") : "Jucători"),
      present: (count) => `${count} aici acum`,
      here: "Aici",
      away: "Nu este aici",
      nobody: "Nu s-a înscris nimeni încă. Numele vor apărea aici.",
      remove: (name) => `Scoate de pe listă: ${name}`,
    },
    remove: {
      question: (name) => `Scoți pe ${name} de pe listă?`,
      warning: "Se poate înscrie din nou până pornești seara.",
      yes: "Scoate",
      no: "Păstrează",
    },
    start: {
      title: "Când s-au înscris toți",
      about: "La pornire se trag la sorți adversarii și fiecare este chemat la prima partidă.",
      press: "Pornește seara",
      runsItself: "După pornire, seara merge singură, chiar dacă închizi pagina.",
      question: (count) => `Pornești cu ${counted(count, "jucători")}?`,
      closes: "Primele partide încep imediat și nu se mai poate înscrie nimeni.",
      notPlaying: "Nu ești pe listă, deci nu vei juca.",
      away: (names, time) => `Lipsesc acum: ${names}. Cine nu vine în ${time} pierde prima partidă.`,
      others: (count) => `încă ${count}`,
      odd: "Numărul este impar, așa că în fiecare rundă cineva joacă împotriva calculatorului.",
      repeats: "Sunt mai multe partide decât adversari, așa că jucătorii se vor reîntâlni.",
      notYet: "Nu încă",
    },
    notes: {
      key: "Ești organizator în acest browser, iar prima pagină te aduce înapoi aici. Ca să pornești seara de pe alt dispozitiv, du-ți cheia acolo.",
      forTabOnly:
        "Acest browser va uita că ești organizator când închizi fila. Ține-o deschisă sau salvează-ți cheia.",
      showKey: "Cheia mea",
      expires: (date) => `Dacă seara nu începe până pe ${date}, este ștearsă.`,
    },
    cancel: {
      question: "Anulezi această seară?",
      warning: "Lista jucătorilor se șterge, iar linkul nu mai merge.",
      yes: "Anulează seara",
      no: "Păstreaz-o",
      done: "Seara a fost anulată.",
    },
    problems: {
      bad_request: "Scrie-ți mai întâi numele.",
      name_taken:
        "Numele este deja pe listă. Dacă este al altcuiva, adaugă o inițială sau numele de familie.",
      already_started: "Prea târziu: seara a început.",
      tournament_full: "Toate cele 128 de locuri sunt ocupate. Poți rămâne să privești.",
      too_few: "Poți porni după ce se înscriu doi jucători.",
      not_found: "Această seară de club nu mai există.",
    },
  },
};
