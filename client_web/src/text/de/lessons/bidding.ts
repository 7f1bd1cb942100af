import type { ChapterText } from "../../lesson-texts";

export default {
  hand_value: {
    title: "Was ein Blatt wert ist",
    rule: "Spitzen plus eins, mal Grundwert: Karo 9, Herz 10, Pik 11, Kreuz 12, Grand 24. Rechne, bevor du reizt.",
    steps: {
      with: [
        "Spitzen sind die Trümpfe, die du vom Kreuz-Buben abwärts ohne Lücke hast. Mit wie vielen spielst du?",
        "Mit zwei: Beim Herz-Buben reißt die Reihe.",
        "Zähle nur bis zur ersten Lücke: Kreuz-Bube, Pik-Bube, Herz-Bube …",
      ],
      clubs: [
        "Nimm eins fürs Spiel dazu und rechne mal Grundwert. Kreuz hat 12. Was ist dein Kreuz wert?",
        "Mit zwei, Spiel drei, mal 12. Bis 36 kannst du reizen. Die Farben stehen wie die Buben, Kreuz zählt also am meisten.",
        "Zwei Spitzen und eins fürs Spiel sind drei. Das mal 12.",
      ],
      without: [
        "Fehlt der Kreuz-Bube, zählst du, was dir von oben fehlt. Pik hat den Grundwert 11. Was ist dein Pik wert?",
        "Ohne zwei, Spiel drei: 33. „Ohne“ zählt wie „mit“.",
        "Über deinem Herz-Buben fehlen zwei. Eins fürs Spiel dazu, dann mal 11.",
      ],
      grand: [
        "Im Grand sind nur die Buben Trumpf, der Grundwert ist 24. Was ist dieser Grand wert?",
        "Mit einem, Spiel zwei: 48. Die Buben hinter der Lücke zählen nicht.",
        "Du hast drei Buben, aber der Pik-Bube fehlt. Das ist nur „mit einem“, plus eins fürs Spiel.",
      ],
    },
  },
  roles: {
    title: "Geben, hören, sagen",
    rule: "Geben, hören, sagen, weitersagen. Wer hört, braucht nur zu halten; wer sagt, muss höher gehen.",
    steps: {
      say: [
        "Vom Geber aus links herum: geben, hören, sagen. Du bist Mittelhand und sagst. Dein Herz ist 30 wert.",
        "Es beginnt bei 18, dem billigsten Spiel: Karo mit einem.",
        "Wer gepasst hat, kommt nicht wieder hinein. Mit sechs Trümpfen sagst du 18.",
      ],
      hear: [
        "Jetzt sitzt du links vom Geber, bist Vorhand und hörst. Dein Pik ist 22 wert.",
        "Vorhand nennt keine Zahlen. Bei gleichem Wert behält sie das Spiel.",
        "18 liegt unter deinen 22, und das Blatt ist gut. Halte mit „Ja“.",
      ],
      say_on: [
        "Du hast gegeben und bist Hinterhand. Vorhand ist bei 20 ausgestiegen. Dein Kreuz ist 36 wert.",
        "Hinterhand sagt weiter, über dem letzten Gebot. Nun hört Mittelhand.",
        "Du kannst bis 36 gehen. Sag weiter, mit dem nächsten Wert.",
      ],
      last_word: [
        "Du bist Vorhand, und beide haben sofort gepasst. Dein Karo ist 18 wert.",
        "Das Spiel gehört dir, für 18.",
        "Passt du auch, ist eingepasst und der Nächste gibt. Schade um sechs Trümpfe und ein Ass daneben.",
      ],
    },
  },
  auction: {
    title: "Eine ganze Reizung",
    rule: "Erst die Grenze ausrechnen, dann Stufe für Stufe bis dorthin: 18, 20, zwo, null, vier.",
    steps: {
      limit: [
        "Du willst Kreuz spielen. Rechne vor dem ersten Wort: Wie weit kannst du gehen?",
        "Mit einem, Spiel zwei, mal 12: 24.",
        "Der Pik-Bube fehlt, also mit einem. Eins fürs Spiel dazu, mal 12.",
      ],
      open: [
        "Du bist Mittelhand. Fang an.",
        "Fang unten an: Vielleicht bekommst du das Spiel billig.",
        "Acht Trümpfe sind ein Spiel. Sag 18.",
      ],
      raise: [
        "Vorhand hält. Und du?",
        "Gereizt werden nur Werte, die ein Spiel haben kann. 20 ist Herz mit einem.",
        "Deine Grenze ist 24. Bis dahin gibst du nicht auf.",
      ],
      hear: [
        "Vorhand ist raus, Hinterhand sagt weiter: „Zwo“, also 22.",
        "Jetzt hörst du und brauchst nur zu halten.",
        "22 liegt unter deinen 24. Halte.",
      ],
      null: [
        "„Null“ sagt man für 23, weil ein Nullspiel so viel wert ist.",
        "Ein Gebot legt nur den Mindestwert fest, nicht das Spiel.",
        "Du musst keinen Null spielen, um 23 zu halten. Dein Kreuz ist 24 wert.",
      ],
      at_limit: [
        "„Vier“, also 24. Genau deine Grenze.",
        "Der gleiche Wert reicht. Hinterhand muss höher gehen oder passen.",
        "Dein Spiel muss das Gebot nur erreichen. 24 kannst du noch halten.",
      ],
      stop: [
        "Hinterhand springt auf 40. Das ist erlaubt.",
        "Über deiner Grenze ist Schluss, so schön die Trümpfe sind.",
        "Dein Spiel ist 24 wert, selbst Hand nur 36. Bei 40 verlierst du auch mit 61 Augen.",
      ],
      telltale: [
        "Das letzte Gebot verrät etwas über das Blatt: 40 klingt nach Herz. Welchen dieser Werte hat nur ein Null?",
        "23, 35, 46 und 59 gibt es nur beim Null. Aus 36 oder 48 liest du wenig, denn dazu passen mehrere Spiele.",
        "Das kann Kreuz sein oder ein anderes Spiel. Such die Zahl, in der kein Grundwert aufgeht: 9, 10, 11, 12 oder 24.",
      ],
    },
  },
  worth_a_bid: {
    title: "Reizen oder passen?",
    rule: "Lieber viele Trümpfe als schöne Bilder. Ab fünf Trümpfen mit Assen daneben lohnt das Reizen meist.",
    steps: {
      many_trumps: [
        "Kein Ass, keine Zehn. Reizt du trotzdem?",
        "Acht der elf Trümpfe: Die Augen bringen dir die Gegner.",
        "Zähl deine Trümpfe für Pik: drei Buben und fünfmal Pik. So ein Blatt braucht keine Asse.",
      ],
      few_trumps: [
        "Der höchste Bube, ein Ass und viele Bilder. Reizt du?",
        "Mehr als vier Trümpfe hast du in keiner Farbe.",
        "Du hättest höchstens vier Trümpfe gegen sieben, und Bilder machen selten Stiche. Verloren zählt doppelt.",
      ],
    },
  },
  overbidding: {
    title: "Überreizt",
    rule: "Wer über den Wert seines Blatts reizt, wettet auf den Skat oder auf Schneider. Geht das schief, helfen auch 61 Augen nicht.",
    steps: {
      limit: [
        "Ein schönes Herz mit einem, also 20. Mittelhand springt auf 36. Mit dem Pik-Buben im Skat wäre es mehr …",
        "Verlass dich nicht auf den Skat. Einen bestimmten Buben findest du nur jedes elfte Mal.",
        "Selbst mit dem Pik-Buben wären es nur 30. Ist dein Spiel weniger wert als das Gebot, ist es verloren.",
      ],
      null: [
        "Dieses Blatt taugt für einen einfachen Null. Wie hoch darfst du dafür höchstens gehen?",
        "Wer 24 hält, braucht schon Null Hand (35) oder Null Ouvert (46).",
        "Der einfache Null hat einen festen Wert, zwischen Pik (22) und Kreuz (24).",
      ],
      fallen: [
        "Du hast 30 gehalten, für Herz ohne zwei. Im Skat liegt der Kreuz-Bube. Was ist dein Herz jetzt wert?",
        "Mit einem, Spiel zwei: 20. Der Skat zählt immer mit, auch gedrückt.",
        "Jetzt hast du den Kreuz-Buben, aber nicht den Pik-Buben: mit einem, Spiel zwei.",
      ],
      cost: [
        "Angenommen, du spielst Herz und bekommst 80 Augen. Was wird angeschrieben?",
        "Überreizt: Herz in Reizhöhe, also 30, und das doppelt. Erst Schneider hätte dich gerettet.",
        "Es zählt das kleinste Vielfache von 10, das dein Gebot erreicht, und verloren zählt doppelt.",
      ],
      way_out: [
        "Es gibt einen Ausweg. Drücke zwei Luschen und sag ein Spiel an, das 30 sicher erreicht.",
        "Grand mit einem ist 48 wert, und mit drei Buben und zwei Assen gewinnst du ihn.",
        "Herz reicht nur mit Schneider. Der Grand ist 48 wert. Behalte dafür deine hohen Karten.",
      ],
    },
  },
  without: {
    title: "Vorsicht bei „ohne“",
    rule: "Jeder Bube, der dir oben fehlt, kann im Skat liegen und deinen Wert kappen. Reiz ein hohes „ohne“ also nicht ganz aus.",
    steps: {
      promised: [
        "Kein einziger Bube, aber das Herz-Ass. Was ist dein Herz auf dem Papier wert?",
        "Ohne vier, Spiel fünf: 50. Auf dem Papier.",
        "Über dem Herz-Ass fehlen dir vier Trümpfe. Eins fürs Spiel dazu, mal 10.",
      ],
      with_jack: [
        "Und wenn der Kreuz-Bube im Skat liegt?",
        "Mit einem: 20. Irgendein Bube liegt bei so einem Blatt jedes dritte Mal im Skat.",
        "Der Skat zählt mit. Aus „ohne vier“ wird „mit einem“.",
      ],
      stop: [
        "Mittelhand sagt 50. Hältst du?",
        "Ein hohes „ohne“ macht das Spiel teuer, aber nicht stark.",
        "Liegt irgendein Bube im Skat, hast du dich überreizt. Liegt keiner drin, stehen alle vier gegen dich.",
      ],
    },
  },
} satisfies ChapterText<"bidding">;
