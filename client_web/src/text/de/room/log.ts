import type en from "../../en/room/log";

export default {
  hint: "Was die Spielleitung an Ausschreibung, Besetzung oder Ergebnissen ändert, steht hier für alle sichtbar.",
  repriced: "Beträge für alle Serien berichtigt",
} satisfies typeof en;
