import { TOTAL_POINTS } from "../../generated/rules";
import { jacksName } from "../cards";
import type en from "../en/rule-names";
import { OLD_BASE } from "../en/rule-names";

export default {
  kontra: () => [
    "Kontra und Re",
    "Ein Gegenspieler darf bis zu seiner ersten Karte verdoppeln, der Alleinspieler darauf noch einmal.",
  ],
  kontra_needs_bid: () => ["Kontra nur, wer gereizt hat", "Nicht, wer schon bei 18 weg war."],
  kontra_through_first_trick: () => ["Kontra bis zum Ende des ersten Stichs"],
  further_doublings: () => ["Supra und Hirsch", "Nach Re darf jede Partei nochmals verdoppeln."],
  all_pass: () => ["Wenn alle passen"],
  ramsch: () => [
    "Ramsch",
    `Jeder spielt für sich, nur ${jacksName()} sind Trumpf. Wer die meisten Augen hat, verliert sie – doppelt, wenn jemand Jungfrau bleibt. Ein Durchmarsch bringt ${TOTAL_POINTS}.`,
  ],
  schieberamsch: () => [
    "Schieberamsch",
    "Ein Ramsch, vor dem jeder den Skat aufnimmt und zwei Karten weitergibt oder ihn ungesehen schiebt, was verdoppelt.",
  ],
  grand_hand_first: () => ["Erst Grand Hand", "Vor diesem Ramsch darf jeder Grand Hand ansagen."],
  skat_to_last_trick: () => ["Der Skat geht an den letzten Stich", "Sonst an den Verlierer."],
  ten_ranks_low: () => ["Die Zehn ist im Ramsch eingereiht", "Sie steht direkt über der Neun."],
  knocking: () => ["Klopfen", "Vor der ersten Karte eines Ramschs darf jeder verdoppeln."],
  jacks_may_be_pushed: () => [`${jacksName()} dürfen geschoben werden`],
  every_push_doubles: () => ["Jedes Schieben verdoppelt", "Auch nach Aufnahme des Skats."],
  bock: () => ["Bockrunden", "Eine Runde lang zählt jedes Spiel doppelt, nach:"],
  sixty_all: () => ["Spaltarsch (60 : 60)"],
  kontra_won: () => ["Sieg gegen Kontra"],
  grand_lost: () => ["Verlust eines Grands"],
  grand_hand_won: () => ["Sieg im Grand Hand"],
  kontra_and_re: () => ["Spiel mit Kontra und Re"],
  bocks_multiply: () => ["Doppelbock", "Bockrunden überlagern sich, statt aufeinander zu folgen."],
  after_bock: () => ["Runde nach jeder Bockrunde", "Jeder darf stattdessen Grand Hand ansagen."],
  spitze: () => [
    "Spitze",
    "Der Alleinspieler darf ansagen, den letzten Stich mit dem kleinsten Trumpf zu machen: eine Stufe mehr.",
  ],
  revolution: () => [
    "Revolution",
    "Ein Null ouvert Hand, vor dem die Gegenspieler ihre Karten tauschen dürfen.",
  ],
  grand_ouvert_36: () => [`Grand ouvert hat den Grundwert ${OLD_BASE}`],
  lost_hand_not_doubled: () => ["Verlorene Handspiele zählen nicht doppelt"],
} satisfies typeof en;
