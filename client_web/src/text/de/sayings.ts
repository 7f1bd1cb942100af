import type en from "../en/sayings";

export default {
  deals: ["Ehrlich gemischt.", "Beschwerden an den Geber.", "Gut Blatt allerseits."],
  declares: ["Einer muss ja.", "Dann wollen wir mal.", "Wer schreibt, der bleibt."],
  facesGrand: ["Grand, wie vornehm.", "Gleich ein Grand, soso."],
  facesNull: ["Null. Wie bescheiden.", "Nichts wollen kann jeder."],
  facesHand: ["Aus der Hand, soso.", "Der Skat bleibt also liegen."],
  takesFatTrick: ["Die Firma dankt.", "Da ist Butter bei.", "Her mit den Augen."],
  takesEmptyTrick: ["Stich ist Stich.", "Drei Luschen, na danke."],
  losesFatTrick: ["Der tat weh.", "Da geht sie hin, die Rente."],
  wins: ["Gewonnen ist gewonnen.", "Schreib’s schön groß.", "Gelernt ist gelernt."],
  loses: ["Das saß aber auch schlecht.", "Der Plan war gut.", "Schreib’s klein, bitte."],
  beatsDeclarer: ["Neues Spiel, neues Glück.", "Mutig war’s jedenfalls."],
  isBeaten: ["Sauber gespielt, zugegeben.", "Den gönnen wir dir."],
  passedIn: ["Lauter Maurer hier.", "Keiner? Dann neue Karten."],
} satisfies typeof en;
