import type { ChapterText } from "../../lesson-texts";

export default {
  counting_cards: {
    title: "Trümpfe mitzählen",
    rule: "Zähl die Trümpfe der Gegner herunter. Bei null hörst du auf zu ziehen.",
    steps: {
      at_first: [
        "Du spielst Pik und hast schon einmal gestochen. Sonst ist kein Trumpf gefallen. Wie viele haben die Gegner?",
        "Elf gibt es: Fünf hältst du, einer ist gespielt.",
        "Von elf Trümpfen hältst du fünf, und einen hast du schon gespielt.",
      ],
      draw: [
        "Zieh Trumpf mit dem Pik-Buben und zähl mit.",
        "Pass auf, wer bedient.",
        "Fünf Trümpfe sind draußen. Sie schlagen deine kleinen und stechen dein Herz. Nimm einen Buben.",
      ],
      again: [
        "Noch einmal, mit dem Herz-Buben.",
        "Zähl weiter.",
        "Das Trumpf-Ass ist noch draußen, und die Herz-Zehn fiele unter ihr Ass. Dein Bube ist sicher.",
      ],
      left: [
        "Wie viele Trümpfe haben die Gegner jetzt noch?",
        "Einen, und zwar das Pik-Ass.",
        "Fünf waren es, und zweimal haben beide bedient. Sieh im Verlauf nach.",
      ],
      last: [
        "Hol dir den letzten.",
        "Das Ass muss fallen.",
        "Das Pik-Ass schlägt deine kleinen Trümpfe, das Herz-Ass deine Zehn. Der Kreuz-Bube fängt 11 Augen.",
      ],
      stop: [
        "Und jetzt?",
        "Kein Trumpf ist mehr draußen. Ein kleines Herz lockt das Ass, und deine Trümpfe bleiben zum Stechen.",
        "Die Gegner haben keinen Trumpf mehr, deine brauchst du zum Stechen. Und die Zehn fiele unter das Ass.",
      ],
    },
  },
  counting_points: {
    title: "Augen mitzählen",
    rule: "Zähl deine Augen mit, angefangen bei den gedrückten. Kannst du 61 vollmachen, tu es.",
    steps: {
      so_far: [
        "Du spielst Pik. In deinen Stichen liegen 39 Augen, gedrückt hast du Kreuz-Zehn und Karo-Sieben. Wie viele hast du?",
        "Die gedrückten zählen mit. Dir fehlen 12.",
        "Zu den Stichen kommen die gedrückten Karten, hier 10 Augen.",
      ],
      win: [
        "Herz-Bube und Karo-Zehn liegen. Sparst du deinen besten Trumpf?",
        "49 und 14 sind 63. Gewonnen, egal was noch kommt.",
        "Dieser Stich bringt mit deinem Buben 14 Augen, und dir fehlen 12. Eine bessere Gelegenheit kommt nicht.",
      ],
      schneider: [
        "Du hast 63. Wie viele Augen fehlen dir noch, um die Gegner Schneider zu spielen?",
        "Ab 90 sind sie Schneider, ohne Stich sogar Schwarz. Jedes bringt eine Stufe mehr.",
        "Schneider sind die Gegner mit 30 Augen oder weniger. Du brauchst also 90.",
      ],
    },
  },
  the_list: {
    title: "Die Liste",
    rule: "Viele sichere Spiele schlagen wenige große. Damit es sich lohnt, musst du von den billigsten Spielen etwa 56 % gewinnen, von den teuersten 65 %.",
    steps: {
      won: [
        "Dein Herz ist 30 wert. Im Verein zählt man nach Seeger-Fabian: 50 dazu für jedes gewonnene Spiel. Was bringt dir der Sieg?",
        "30 und 50. So zählt auch ein kleines Spiel.",
        "Die Augen kommen nicht auf die Liste. Zum Spielwert kommen 50 dazu.",
      ],
      lost: [
        "Verloren zählt der Spielwert doppelt, und 50 gehen ab. Was kostet dich die Niederlage?",
        "Zweimal 30, dazu 50: Verlieren kostet mehr, als Gewinnen bringt.",
        "Erst 30 verdoppeln, dann noch 50 abziehen.",
      ],
      defenders: [
        "Verlierst du, bekommen die Gegenspieler Punkte. Wie viel jeder, hier am Dreiertisch?",
        "40 für jeden. Am Vierertisch sind es 30, auch für den Geber.",
        "Jeder bekommt 120 geteilt durch die Zahl der Spieler am Tisch.",
      ],
      schneider: [
        "Du gewinnst mit 95 Augen. Was ist dein Herz jetzt wert, ohne die 50?",
        "Mit zwei, Spiel drei, Schneider vier: 40.",
        "Schneider verdoppelt nicht. Es ist eine Stufe mehr, also einmal 10.",
      ],
      needed: [
        "80 gewinnen oder 110 verlieren: Wie viele von 100 solchen Spielen musst du gewinnen, damit es sich lohnt?",
        "Jedes zweite reicht nicht. Erst ab 58 bleibt etwas übrig.",
        "110 ist mehr als 80, also reicht die Hälfte nicht. Rechne 110 geteilt durch 190.",
      ],
    },
  },
} satisfies ChapterText<"counting">;
