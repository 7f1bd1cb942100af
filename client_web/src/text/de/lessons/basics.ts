import type { ChapterText } from "../../lesson-texts";

export default {
  first_game: {
    title: "Dein erstes Spiel",
    rule: "Reizen, drücken, ansagen, zehn Stiche: Mit 61 Augen gewinnt der Alleinspieler und bekommt den Spielwert angeschrieben.",
    steps: {
      hold: [
        "Einer spielt gegen zwei. Wer, entscheidet das Reizen. Du hast die zwei höchsten Trümpfe, Kreuz-Bube und Pik-Bube, dazu viel Herz. Dir werden 18 geboten: Sag Ja.",
        "Mit „Ja“ hältst du das Gebot. Nun muss der andere höher gehen oder passen.",
        "Wer passt, überlässt das Spiel den anderen. Dafür ist dein Blatt zu gut: Sag Ja.",
      ],
      skat: [
        "Niemand geht höher, du bist Alleinspieler. In der Mitte liegen zwei Karten, der Skat. Nimm ihn auf.",
        "Die Kreuz-Zehn passt zu deinem Ass. Jetzt hast du zwölf Karten.",
        "Ohne den Skat bleiben deine schwachen Karten auf der Hand. Tippe auf „Zurück“ und nimm ihn auf.",
      ],
      declare: [
        "Zwei Karten musst du weglegen, also drücken. Tippe Pik-Zehn und Pik-Acht an, wähle Herz als Trumpf und sag an.",
        "Die 10 Augen der Zehn sind dir sicher. Du brauchst 61 von 120.",
        "Herz ist deine längste Farbe, und Trümpfe behältst du. Die Pik-Zehn fiele unter das Ass: Drücke sie mit der Pik-Acht.",
      ],
      first_trump: [
        "Trumpf sind alle vier Buben und darunter Herz. Nimm den Gegnern zuerst ihre Trümpfe: Spiele den Kreuz-Buben.",
        "Auf Trumpf muss Trumpf zugeben, wer welchen hat. Die höchste Karte bekommt den Stich.",
        "Jeder Trumpf der Gegner ist eine Gefahr für deine guten Karten. Fang mit dem höchsten an, dem Kreuz-Buben.",
      ],
      second_trump: [
        "Wer den Stich hat, spielt wieder aus. Jetzt ist der Pik-Bube der höchste Trumpf. Spiele ihn.",
        "Drei Trümpfe waren noch draußen, darunter Ass und Zehn. Mal sehen, was fällt.",
        "Trumpf-Ass und Trumpf-Zehn sind noch draußen und schlagen diese Karte. Der Pik-Bube kann sie fangen.",
      ],
      last_trump: [
        "Ass und Zehn gefangen, 23 Augen! Ein Trumpf fehlt noch, der Herz-Bube. Hol ihn mit der Herz-Sieben heraus.",
        "Diesen Stich gibst du ab, aber von dir liegt kein Auge darin.",
        "Der Herz-Bube bekommt den Stich ohnehin. Schenk ihm keine Augen dazu: Nimm die Sieben.",
      ],
      follow: [
        "Karo ist ausgespielt. Hast du die Farbe, musst du sie zugeben. Das heißt bedienen.",
        "Der Stich geht an die Zehn. Aber jetzt hast du kein Karo mehr.",
        "Du hast noch die Karo-Sieben und musst sie zugeben.",
      ],
      trump_in: [
        "Wieder Karo, und du hast keins. Jetzt darfst du stechen: Jeder Trumpf schlägt jede andere Karte. Nimm den Herz-König.",
        "Die Gegner haben keinen Trumpf mehr, der Stich ist deiner.",
        "Eine fremde Farbe gewinnt keinen Stich, diese Augen wären weg. Stich mit dem Herz-König.",
      ],
      ace: ["Niemand kann mehr stechen. Spiele das Kreuz-Ass.", "Ein Ass zählt 11 Augen."],
      ten: [
        "Gleich nach dem Ass kommt die Zehn, noch vor dem König. Spiele die Kreuz-Zehn.",
        "Noch 10 Augen. Damit bist du über 61.",
      ],
      loser: [
        "Die Kreuz-Acht kommt nicht am König vorbei. Gib sie jetzt ab.",
        "Sieben, Acht und Neun zählen nichts. Sie heißen Luschen.",
      ],
      trump_again: [
        "Das Pik-Ass! Gut, dass du Pik gedrückt hast. Stich mit Herz-Dame.",
        "Auch ein Ass verliert gegen jeden Trumpf.",
      ],
      last_card: [
        "Spiele deine letzte Karte.",
        "Das waren zehn Stiche. Zu deinen Augen kommen noch die gedrückten.",
      ],
      value: [
        "Gewonnen, mit 86 Augen! Auf die Liste kommt aber der Spielwert: zwei Spitzen (deine Buben) plus eins fürs Spiel, mal 10 für Herz. Wie viel?",
        "„Mit zwei, Spiel drei, mal Herz: 30.“",
        "Augen entscheiden nur, wer gewinnt, und 18 war dein Gebot. Rechne (2 + 1) × 10.",
      ],
    },
  },
  card_points: {
    title: "Augen zählen",
    rule: "Asse und Zehnen bringen 84 der 120 Augen. Um sie geht es, nicht um die Zahl der Stiche.",
    steps: {
      on_table: [
        "Ass 11, Zehn 10, König 4, Dame 3, Bube 2, der Rest nichts. Wie viele Augen liegen auf dem Tisch?",
        "4 und 3 sind 7.",
        "König zählt 4, Dame zählt 3. Zähl beide zusammen.",
      ],
      ten: [
        "Du spielst Pik und musst Herz bedienen. Hol dir den Stich.",
        "Die Zehn steht über dem König. 17 Augen für dich.",
        "Die Sieben bleibt unter dem König, und deine Zehn stünde allein gegen das Ass. Jetzt macht die Zehn den Stich.",
      ],
      missing: [
        "Du hast 17 Augen, gedrückt hast du keine. Wie viele fehlen dir zum Sieg?",
        "Du brauchst 61. Den Gegenspielern reichen 60.",
        "Bei 60 zu 60 verliert der Alleinspieler. Zähl von 17 bis 61.",
      ],
    },
  },
  following_suit: {
    title: "Bedienen und stechen",
    rule: "Bedienen musst du. Kannst du es nicht, darfst du stechen oder abwerfen, ganz wie du willst.",
    steps: {
      follow: [
        "Herz ist Trumpf, der Alleinspieler bringt das Kreuz-Ass. Du würdest gern stechen. Was legst du?",
        "Du musst Kreuz bedienen, und die Acht kostet nichts.",
        "Solange du Kreuz hast, musst du Kreuz legen. Das Ass gewinnt, also gib ihm keine Augen.",
      ],
      trump_in: [
        "Herz ist Trumpf. Das Pik-Ass ist vom Alleinspieler, und du hast kein Pik. Hol möglichst viele Augen.",
        "25 Augen, und deine Zehn ist vor seinen Buben in Sicherheit.",
        "Eine andere Farbe gewinnt nie, auch wenn die Karte hoch ist. Nur Trumpf holt diesen Stich.",
      ],
    },
  },
  jacks: {
    title: "Die Buben",
    rule: "Außer im Null zählen Buben als Trumpf, nicht als ihre Farbe. Der höchste ist Kreuz, „der Alte“, dann kommen Pik, Herz und Karo.",
    steps: {
      follow_trump: [
        "Herz ist Trumpf, und der Kreuz-Bube ist ausgespielt. Bediene.",
        "Ein Bube fordert Trumpf, und dein Karo-Bube ist einer.",
        "Der Kreuz-Bube ist kein Kreuz, sondern Trumpf. Du hast genau einen Trumpf, und den musst du legen.",
      ],
      trumps: [
        "Wieder ist Herz Trumpf. Wie viele Trümpfe hast du?",
        "Den Pik-Buben und die Herz-Neun. Im ganzen Spiel gibt es elf.",
        "Zähle alle Buben und alle Karten in Herz.",
      ],
      no_spade: [
        "Das Pik-Ass liegt. Bediene.",
        "Die Acht ist dein einziges Pik.",
        "Der Pik-Bube ist Trumpf und kein Pik. Stechen darfst du erst, wenn du kein Pik mehr hast.",
      ],
      beats_ace: [
        "Herz ist Trumpf, und der Alleinspieler wagt das Trumpf-Ass. Kommst du drüber?",
        "Selbst der kleinste Bube schlägt das Trumpf-Ass.",
        "Damit bekommt er seine 11 Augen heim. Jeder Bube steht über dem Trumpf-Ass.",
      ],
    },
  },
} satisfies ChapterText<"basics">;
