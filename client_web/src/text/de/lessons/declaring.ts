import type { ChapterText } from "../../lesson-texts";

export default {
  choosing_game: {
    title: "Die Trumpffarbe wählen",
    rule: "Die lange Farbe wird Trumpf. Asse machen ihren Stich auch im Beiblatt.",
    steps: {
      long_suit: [
        "In Herz hast du Ass und Zehn, in Pik fünf kleinere Karten. Drücke und sag an.",
        "Sieben Trümpfe, und Herz-Ass und Herz-Zehn machen daneben ihre Stiche.",
        "In Pik hast du sieben Trümpfe, in Herz nur vier. Behalte beide Farben und drücke schwache Karten aus Kreuz und Karo.",
      ],
    },
  },
  discarding: {
    title: "Richtig drücken",
    rule: "Drücke blanke Zehnen und mach dir eine Farbe frei. Trümpfe und Asse bleiben auf der Hand.",
    steps: {
      bare_tens: [
        "Du spielst Herz. Eine Zehn ohne weitere Karte ihrer Farbe heißt blank. Was drückst du?",
        "20 Augen sicher, und Pik und Karo kannst du stechen.",
        "Eine blanke Zehn fällt unter das Ass: 21 Augen für die Gegner. Spiele Herz und drücke beide.",
      ],
      void: [
        "Du spielst Kreuz. Drücke so, dass du eine Farbe stechen kannst und dabei Augen sicherst.",
        "Du bist in Pik frei, und 7 Augen sind sicher. Das Pik-Ass kannst du jetzt stechen.",
        "Spiele Kreuz und drücke beide Karten in Pik. Behältst du eine, musst du Pik bedienen und gibst dort Augen ab.",
      ],
    },
  },
  hand_games: {
    title: "Hand spielen",
    rule: "Hand bringt eine Stufe mehr, kostet aber das Drücken. Spiel Hand nur mit einem fast sicheren Blatt, oder wenn das Gebot es verlangt.",
    steps: {
      value: [
        "Lässt du den Skat liegen, spielst du Hand und zählst eine Stufe mehr. Was ist dein Kreuz Hand wert?",
        "Mit einem, Spiel zwei, Hand drei: 36.",
        "Eine Spitze, eins fürs Spiel, eins für Hand. Das mal 12.",
      ],
      hand: [
        "Du hast 36 gereizt und hältst acht Trümpfe. Wie geht es weiter?",
        "Der Skat zählt trotzdem für dich. Und nur im Handspiel kannst du Schneider oder Schwarz ansagen.",
        "Nimmst du auf und findest keinen Pik-Buben, zählt dein Kreuz nur 24: überreizt. Kreuz Hand erreicht 36 und ist fast sicher.",
      ],
      skat: [
        "Hier hast du das Spiel für 18 bekommen. Hand oder Skat?",
        "Der Skat kann helfen, und die blanke Pik-Zehn wirst du los.",
        "Für eine Stufe mehr riskierst du das ganze Spiel: Vier schwache Karten blieben auf der Hand.",
      ],
    },
  },
  drawing_trumps: {
    title: "Trumpf ziehen",
    rule: "Als Alleinspieler ziehst du erst Trumpf und spielst dann deine Farben.",
    steps: {
      out: [
        "Du spielst Pik und hast keinen Trumpf gedrückt. Wie viele Trümpfe haben die Gegner?",
        "Elf gibt es, fünf hast du.",
        "Es gibt elf: vier Buben und siebenmal Pik. Zieh deine ab.",
      ],
      draw: [
        "Dein Herz ist lang und hoch. Womit fängst du an?",
        "Ein Stich kostet dich einen Trumpf und die Gegner meist zwei.",
        "Von Herz sind nur zwei Karten draußen, es würde gestochen. Zieh Trumpf, und zwar von oben: mit einem Buben.",
      ],
      again: [
        "Beide haben bedient. Vier Trümpfe sind noch draußen. Und jetzt?",
        "Weiter von oben. Sind ihre Trümpfe weg, läuft dein Herz durch.",
        "Der Karo-Bube ist noch draußen und schlägt diesen Trumpf. Deine Buben schlägt niemand.",
      ],
    },
  },
  taking_tricks: {
    title: "Stechen oder abwerfen?",
    rule: "Stich, wenn Augen liegen. Auf einen leeren Stich wirfst du lieber eine schwache Karte ab.",
    steps: {
      bring_home: [
        "Du spielst Herz, hast kein Pik und legst als Letzter. 15 Augen liegen.",
        "Hinten kann dich keiner überstechen. So bringst du Trümpfe mit Augen heim.",
        "Diese 15 Augen willst du haben, und dafür reicht jeder Trumpf. Den Buben brauchst du noch.",
      ],
      throw_off: [
        "Wieder Herz, wieder kein Pik. Diesmal liegen zwei Luschen.",
        "Der Stich kostet nichts, und du bist die Karte los, auf die sonst Ass und Zehn fallen.",
        "Hier gibt es nichts zu holen. Spar Trümpfe und Kreuz, und wirf deine schwächste Karte ab: das einzelne Karo.",
      ],
    },
  },
  grand: {
    title: "Grand",
    rule: "Ein Grand braucht hohe Buben und Asse oder eine lange Farbe. Erst die Buben der Gegner holen, dann die Farbe spielen.",
    steps: {
      value: [
        "Herz wäre mit zwei 30 wert. Und ein Grand, mit Grundwert 24?",
        "Mit zwei, Spiel drei, mal 24.",
        "Die Spitzen bleiben gleich: zwei, plus eins fürs Spiel, mal 24.",
      ],
      declare: [
        "Du hast die zwei höchsten Buben, eine lange Farbe und kommst raus. Drücke Kreuz-Acht und Karo-Acht und sag an.",
        "Zwei Buben, das lange Herz und das Pik-Ass reichen für 61.",
        "Der Grand ist hier kaum zu verlieren und bringt mehr als das Doppelte. Behalte dafür Buben, Herz und das Ass.",
      ],
      jack: [
        "Nur zwei Trümpfe sind draußen. Wie verhinderst du, dass sie dein Herz stechen?",
        "Deine Buben holen ihre. Danach gehört dir jeder Stich in Herz.",
        "So kommen die Gegner ans Spiel oder stechen deine Augen. Zieh erst ihre Buben.",
      ],
    },
  },
  null: {
    title: "Null",
    rule: "Im Null darfst du keinen Stich bekommen. Bleib knapp unter dem Stich und wirf hohe Karten ab, sobald du kannst.",
    steps: {
      discard: [
        "Im Null gibt es keinen Trumpf, und du darfst keinen Stich machen. Gefährlich ist jede Farbe ohne die Sieben. Drücke und spiel mit offenen Karten: Null Ouvert.",
        "Jetzt kommst du überall darunter. Offen bringt das 46 statt 23.",
        "Das Blatt taugt nur zum Null, und dort fängt dich jedes kleine Karo. Ass und König müssen weg.",
      ],
      stay_under: [
        "Im Null gilt: Ass, König, Dame, Bube, Zehn, Neun. Der Kreuz-Bube liegt. Was legst du?",
        "Die Zehn bleibt knapp darunter, und die Sieben hast du noch.",
        "Mit Kreuz-Dame gehst du drüber, und die Sieben brauchst du später. Nimm die höchste Karte, die darunter bleibt.",
      ],
      shed: [
        "Du hast kein Karo und darfst abwerfen. Welche Karte ist am gefährlichsten?",
        "Mit Sieben, Neun und Bube kommst du in Herz immer darunter.",
        "Kreuz und Pik sind sicher, und die kleinen Karten in Herz schützen dich. Nur das Ass kann einen Stich bekommen.",
      ],
    },
  },
} satisfies ChapterText<"declaring">;
