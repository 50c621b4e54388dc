// The words of the About page, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["about"]} */
export default {
  about: {
    title: "Despre acest site",
    introduction:
      "Fifteen Two este cribbage în browserul tău: cu calculatorul, cu un prieten sau cu cineva nou. Nu cere parolă sau adresă de e-mail și nu are cookie-uri, reclame sau instrumente de urmărire.",
    stored: {
      title: "Ce se păstrează",
      seenBy: "Cine vede",
      keptFor: "Cât timp",
      things: ({ reserved, report, subscription }) => [
        [
          "Cheia ta",
          "Un secret creat de acest browser. Serverul păstrează doar o amprentă a ei, care leagă de tine tot restul.",
          "Niciun alt jucător. Nimeni nu îți poate da înapoi o cheie pierdută.",
          "Până când ceri să fii uitat sau până când gazda a șters tot ce ține de ea.",
        ],
        [
          "Partidele tale",
          "Fiecare carte și mutare, cu ora ei, numele sub care ai jucat și analiza partidei.",
          "Oricine are linkul partidei; o carte rămâne ascunsă până este jucată sau numărată ori până se încheie partida. O masă publică sau o partidă cu un necunoscut este și listată și poate apărea la Cribbage TV. Doar cheia ta îți deschide tot palmaresul.",
          "Fără limită, dacă gazda nu șterge partidele vechi. Dacă ești uitat, ele rămân, fără numele tău.",
        ],
        [
          "Profilul tău",
          "Creat când cauți prima dată un adversar: pseudonimul, data venirii, ratingul și precizia ta, și rezultatul fiecărei partide cotate. Tot acolo se notează și o excludere.",
          "Toată lumea, cu acele partide și analizele lor, dacă nu ești exclus. Partidele necotate nu apar niciodată acolo.",
          `Până când ceri să fii uitat; gazda poate șterge un profil nefolosit și fără partide cotate. Un pseudonim la care renunți îți este rezervat ${reserved}, iar partidele vechi îl păstrează.`,
        ],
        [
          "Seri de club",
          "Numele serii, numele și rezultatele participanților, și amprentele cheilor lor și a organizatorului.",
          "Oricine are linkul serii, al uneia dintre partidele ei sau al unei seri anterioare ori următoare a aceluiași club. Niciun jucător nu vede amprentele.",
          "Fără limită, chiar dacă gazda îi șterge partidele. O seară care nu începe niciodată se șterge după 30 de zile.",
        ],
        [
          "Cele cinci ale zilei",
          "Fiecare răspuns al tău și când l-ai dat. Seria ta se calculează din ele.",
          "Tu. Ceilalți văd doar câți jucători au ales fiecare mutare.",
          "Până ceri să fii uitat. Gazda le poate șterge dacă nu mai joci de mult timp.",
        ],
        [
          "Blocări",
          "Pe cine ai blocat și când.",
          "Tu. Celălalt jucător nu este anunțat.",
          "Până îl deblochezi sau până când unul dintre voi este uitat. Gazda le poate șterge pe cele vechi dacă nu ai nicio partidă.",
        ],
        [
          "Rapoarte",
          "Cine a raportat ce nume sau ce partidă, când și de ce, cu detaliile date.",
          "Gazda. Jucătorul raportat nu este anunțat.",
          `Până când gazda îl închide, și cel mult ${report}.`,
        ],
        [
          "Notificări",
          "Doar dacă le pornești: limba ta și adresa la care serviciul de notificări al browserului îl poate găsi.",
          "Niciun alt jucător. Acel serviciu (de regulă de la Apple, Google, Microsoft sau Mozilla) transportă fiecare mesaj, criptat.",
          `Până le oprești sau ești uitat. Pot fi șterse după ${subscription} fără nicio vizită.`,
        ],
        [
          "Adresa ta de rețea",
          "Servește la limitarea cererilor unui vizitator. Nu se află nici în baza de date a site-ului, nici în jurnalul lui.",
          "Niciun alt jucător. Firma care găzduiește site-ul poate ține propriile jurnale.",
          "Doar în memoria serverului, cel mult până la repornirea lui.",
        ],
        [
          "În acest browser",
          "Cheia ta și cele vechi, numele, setările, locurile tale la mesele recente și unde ai ajuns în partida ghidată și la exercițiile de numărat.",
          "Oricine folosește acest browser.",
          "Până când tu sau browserul ștergeți datele site-ului. Dacă ești uitat, rămân doar setările și cheile vechi.",
        ],
      ],
      backups:
        "Gazda, care administrează acest site, poate citi tot ce păstrează serverul. Dacă face copii de siguranță, ce se șterge aici rămâne în ele cât timp le păstrează. Un nume ascuns sau retras de gazdă rămâne pe o listă, fără legătură cu vreun jucător, ca să nu mai fie folosit.",
    },
    fairPlay: {
      title: "Joc cinstit",
      paragraphs: [
        [
          "Împărțirile pot fi verificate.",
          "Pachetul este stabilit înaintea primei cărți, iar browserul tău îl poate verifica la sfârșitul partidei. Calculatorul nu îți vede niciodată mâna și nu se dă niciodată drept om.",
        ],
        [
          "Joacă-ți singur cărțile.",
          "Între oameni nu există sfaturi, iar analiza se deschide abia după partidă. Un pseudonim are alături un mic scut, pe care un nume tastat nu îl poate avea.",
        ],
        [
          "Poți bloca sau raporta un jucător,",
          "din profilul lui sau în timpul unei partide cotate. Gazda poate ascunde un nume sau o partidă și poate redenumi sau exclude un jucător.",
        ],
        [
          "Nu totul poate fi împiedicat.",
          "Oricine o poate lua de la capăt cu o cheie nouă, scăpând de un rating, de o blocare sau de o excludere. Iar site-ul nu poate vedea dacă un jucător are exploratorul de decartări deschis în altă filă.",
        ],
      ],
    },
    leaving: {
      title: "Cum poți fi uitat",
      paragraphs: [
        "„Uită-mă”, din Palmaresul meu, cedează partidele tale în curs, îți șterge profilul și tot ce ține de cheia ta și îți scoate numele din fiecare partidă. Mai întâi îți poți descărca partidele.",
        "De asemenea, te retrage din serile de club și îți șterge numele de acolo. O seară pe care o organizezi se șterge dacă nu a început; altfel rămâne, cu numele pe care i l-ai dat.",
        "Dacă ți-ai pierdut cheia, cere-i gazdei. Copia unei partide pe care cineva a descărcat-o deja își păstrează numele.",
      ],
      link: "Mergi la Palmaresul meu",
    },
    host: {
      title: "Gazda",
      about: "Oricine poate găzdui un site Fifteen Two. Pe gazda acestuia o găsești aici:",
      unknown:
        "Oricine poate găzdui un site Fifteen Two, iar gazda acestuia nu a lăsat date de contact. Raportul despre un jucător sau o partidă este totuși păstrat, ca să îl poată citi.",
    },
  },
};
