import type { ChapterText } from "../../lesson-texts";

export default {
  smearing: {
    title: "Schmieren",
    rule: "Gehört der Stich deinem Partner, leg Ass oder Zehn dazu. Ihr braucht zusammen 60 Augen, also heb sie nicht bis zuletzt auf.",
    steps: {
      follow: [
        "Das Karo-Ass ist von deinem Partner, und der Alleinspieler hat bedient. Eure Augen zählen zusammen.",
        "Das heißt schmieren: 21 Augen für euch.",
        "Der Stich gehört euch schon. Beim nächsten Karo sticht der Alleinspieler wohl, und deine Zehn ist weg. Gib sie jetzt.",
      ],
      ace: [
        "Kreuz ist Trumpf. Dein Partner spielt Herz, der Alleinspieler wirft ab. Wie machst du den Stich fett?",
        "Er hat kein Herz. Später hätte er dein Ass gestochen.",
        "Der Alleinspieler hat kein Herz und sticht dein Ass später. Jetzt sind dir die 11 Augen sicher.",
      ],
      trump_ten: [
        "Pik ist Trumpf. Der Pik-Bube deines Partners hat den Stich.",
        "Auch Trumpf kann man schmieren. Die Zehn ist gerettet.",
        "Dann steht deine Trumpf-Zehn blank und fällt unter das Ass. Im Stich deines Partners ist sie sicher.",
      ],
    },
  },
  keeping_cards: {
    title: "Nichts verschenken",
    rule: "In den Stich des Gegners gehören Luschen. Lass aber einer Zehn die kleine Karte, die sie schützt.",
    steps: {
      no_points: [
        "Das Pik-Ass ist vom Alleinspieler. Was gibst du zu?",
        "Keine Augen für ihn, und deine Zehn ist jetzt die höchste in Pik.",
        "Der Stich gehört dem Gegner. Jedes Auge, das du zugibst, fehlt euch zu 60.",
      ],
      guard: [
        "Der Alleinspieler zieht Trumpf, und du hast keinen. Welche Karte kannst du entbehren?",
        "Eine Lusche aus der langen Farbe fehlt dir nicht.",
        "Augen gehören nicht in seinen Stich, und die Pik-Sieben schützt deine Zehn vor dem Ass. Wirf ein kleines Kreuz ab.",
      ],
    },
  },
  short_way: {
    title: "Kurzer Weg, lange Farbe",
    rule: "Sitzt der Alleinspieler in der Mitte, ist der Weg kurz: Bring die lange Farbe. Sitzt er hinten, ist der Weg lang: Bring die kurze.",
    steps: {
      short: [
        "Herz ist Trumpf. Der Alleinspieler sitzt links von dir und legt gleich nach dir: Das ist der kurze Weg. Was spielst du aus?",
        "Die lange Farbe. Dein Partner hat davon wohl wenig, sitzt hinten und kann stechen oder schmieren.",
        "In deinen kurzen Farben gibst du eine Zehn preis. Spiel die lange: Dein Partner sieht erst, was der Alleinspieler legt.",
      ],
      long: [
        "Herz ist Trumpf. Jetzt sitzt der Alleinspieler rechts und legt als Letzter: der lange Weg.",
        "Die kurze Farbe. Das nächste Pik stichst du, vielleicht mit der Trumpf-Zehn.",
        "Hinten nimmt er billig, was du aus langen Farben oder in Trumpf bringst. Spiel die Farbe, die du danach stechen kannst.",
      ],
    },
  },
  no_trump_lead: {
    title: "Farbe statt Trumpf",
    rule: "Der Alleinspieler will Trumpf ziehen. Nimm ihm die Arbeit nicht ab, sondern spiel Farbe.",
    steps: {
      side_suit: [
        "Herz ist Trumpf, und du hast drei davon. Du kommst im Gegenspiel raus.",
        "Farbe also. Deine Trümpfe warten, bis sie etwas fangen können.",
        "Trumpf zieht auch deinem Partner die Trümpfe, und unter dem eigenen Ass spielt man nicht aus. Nimm das Ass oder Pik.",
      ],
    },
  },
  changing_suit: {
    title: "Die Farbe wechseln",
    rule: "Ohne Ass und Zehn ist in einer Farbe nichts mehr zu holen. Wechsle, sonst wird der Alleinspieler billig seine schwachen Karten los.",
    steps: {
      change: [
        "Herz ist Trumpf. Pik-Ass und Pik-Zehn hast du heimgebracht, und die Sieben ist das letzte Pik. Wo sind noch Augen zu holen?",
        "Neue Farbe, neues Ass. Er muss bedienen oder einen Trumpf opfern.",
        "Auf die Pik-Sieben wirft er billig eine schwache Karte ab, und der Karo-König läuft in die Zehn. Bring dein Ass.",
      ],
    },
  },
  against_null: {
    title: "Gegen den Null",
    rule: "Such beim Null die Farbe, in der dem Alleinspieler die Sieben fehlt, und spiel sie klein an. Lass ihn nicht abwerfen.",
    steps: {
      gap: [
        "Null Ouvert: Die Karten des Alleinspielers liegen offen. Mit welcher Karte zwingst du ihm einen Stich auf?",
        "Er muss mit der Acht drüber, und dein Partner hat kein Kreuz.",
        "Auf ein hohes Kreuz oder auf Karo wird er seine Kreuz-Acht los. Nur eine Karte zwingt ihn darüber.",
      ],
    },
  },
} satisfies ChapterText<"defending">;
