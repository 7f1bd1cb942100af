import type en from "../../en/group/refusals";

export default {
  no_such_table:
    "Das gibt es nicht, oder dieses Gerät hat keinen Zugang. Der Link kann unvollständig, verbraucht oder ersetzt sein. Einen neuen gibt dir der Skatwart.",
  stale: "Jemand hat das gerade geändert. Bitte schließe das Fenster und sieh noch einmal nach.",
  group_refusal: ({ problem }) =>
    ({
      not_keeper: "Das kann nur ein Skatwart.",
      last_keeper: "Die Gruppe braucht einen Skatwart mit Handy. Ernenne zuerst jemand anderen.",
      not_yours:
        "Übernehmen kannst du nur einen Tisch, an dem du sitzt, eine Liste, die du führst, oder Turniere und Saisons, die du leitest.",
      in_another_group: "Diese Liste zählt in einer anderen Gruppe. Nimm sie zuerst dort heraus.",
      shut_out: "Du wurdest aus dieser Gruppe entfernt. Ein Skatwart kann dich wieder aufnehmen.",
      already_member: "Dieses Gerät gehört schon einem anderen Mitglied.",
      needs_name: "Bitte gib einen Namen an.",
      name_taken:
        "So heißt schon ein Mitglied. Ein Namensvetter braucht einen Zusatz. Für ein neues Handy macht der Skatwart einen persönlichen Link.",
      needs_players: "Auf eine Liste gehören drei bis fünf Spieler.",
      bad_booking: "Wer zahlt und wer bekommt, darf nicht derselbe sein.",
      date_is_past: "Dieser Termin ist schon vorbei.",
      no_such_member: "Dieses Mitglied gibt es nicht.",
      no_such_evening: "Diesen Abend gibt es in der Gruppe nicht.",
      no_such_player: "An diesem Abend hat derjenige nicht mitgespielt.",
      no_such_entry: "Diesen Eintrag gibt es nicht.",
      too_many_groups: "Du bist in zu vielen Gruppen. Tritt zuerst aus einer aus.",
      too_many_members: "Hier lassen sich keine weiteren Mitglieder eintragen.",
      too_many_devices: "Dieses Mitglied hat zu viele Geräte. Sperre zuerst die alten aus.",
      too_many_categories: "Die Gruppe hat zu viele verschiedene Kategorien.",
      too_many_evenings: "Du kannst hier keine weiteren Abende beginnen.",
      too_many_entries: "Du kannst hier nichts mehr eintragen.",
      too_many_corrections: "Dieser Eintrag wurde zu oft berichtigt. Bitte mache einen neuen.",
    })[problem],
} satisfies typeof en;
