// The tips in the game that follows the lesson, in Romanian. The translation is model-written.

/** @type {import("../types.js").Parts["guide"]} */
export default {
  guide: {
    hide: "Oprește indiciile",
    hidden: "Indiciile sunt oprite.",
    tips: {
      deal: () => "Împarte cine taie cartea mai mică, iar cribul e al dealerului.",
      myCrib: () => "Cribul e al tău: păstrează sume de 15, perechi și șiruri, sau apasă Sfat.",
      theirCrib: (easy) => `Cribul e al lui ${easy}: evită să-i dai un 5 ori o pereche, sau apasă Sfat.`,
      starter: () => "Cartea de start va fi a cincea carte din fiecare mână.",
      heels: () => "Un valet drept carte de start îi aduce dealerului 2 puncte.",
      play: () => "Puneți pe rând câte o carte, iar totalul nu poate trece de 31.",
      lead: () => "Tu începi: după o carte sub 5 nu se poate face 15.",
      newCount: () => "După un Go sau un 31, totalul pornește de la zero, iar acum începi tu.",
      fifteen: () => "Vezi dacă poți face 15, o pereche ori un șir, sau apasă Sfat.",
      pairOrRun: () => "Vezi dacă poți face o pereche ori un șir, sau apasă Sfat.",
      thirtyOne: () => "Vezi dacă poți face 31, o pereche ori un șir, sau apasă Sfat.",
      dimmed: () => "O carte umbrită ar trece de 31, deci pune alta: exact 31 aduce 2 puncte.",
      hinted: () => "Sfatul e evidențiat în mâna ta, dar tu hotărăști.",
      lastCard: () => "Mai ai o singură carte și încape, așa că pune-o.",
      myGo: () => "Ai fi trecut de 31, așa că s-a spus Go pentru tine.",
      theirGo: (easy) => `${easy} nu poate pune nimic, deci continui cât poți.`,
      allLaid: () => "Ai pus toate cărțile, și urmează numărarea mâinilor.",
      show: () => "Fiecare mână se numără automat, cu cartea de start drept a cincea.",
      counted: () => "Uită-te la sumele de 15, perechi și șiruri, apoi mergi mai departe.",
      nobs: () => "The Nob e valetul de culoarea cărții de start și aduce 1 punct.",
      flush: () => "O mână de o singură culoare aduce un punct de carte.",
      lastHole: () => "Ultima gaură încheie partida pe loc.",
    },
  },
};
