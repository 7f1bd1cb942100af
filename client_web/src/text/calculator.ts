import { language } from "../state/settings";
import { translated } from "./translated";

export const calculatorText = translated({
  en: {
    count: "Count matadors",
    ways: { number: "As a number", cards: "From the cards" },
    trumpsHeld: "Tap the trumps held, the skat included",
    seats: "Players at the table",
    value: "Value",
    credits: "On the list",
    declarer: "Declarer",
    defender: "Each defender",
    sittingOut: "Sitting out",
    odds: "When does it pay?",
    stakes: (won: string, lost: string) => `As declared, the game brings ${won} or costs ${lost}.`,
    tournament: "Pays by Seeger-Fabian above",
    plain: "Pays by game points above",
    kontra: "A Kontra pays below",
    oddsHint: "Each is the declarer’s chance of winning, compared with passing in or not doubling.",
    chance: "Your estimate of that chance, in percent",
    kontraGain: (gain: string) =>
      `At that chance a Kontra changes the declarer’s score by ${gain} on average.`,
    noOdds: "As declared, this game does not reach the bid.",
  },
  de: {
    count: "Spitzen zählen",
    ways: { number: "Als Zahl", cards: "Aus den Karten" },
    trumpsHeld: "Tippe die eigenen Trümpfe an, den Skat eingerechnet",
    seats: "Spieler am Tisch",
    value: "Spielwert",
    credits: "Auf der Liste",
    declarer: "Allein\u00adspieler",
    defender: "Je Gegner",
    sittingOut: "Wer aussetzt",
    odds: "Wann lohnt es sich?",
    stakes: (won, lost) => `Wie angesagt bringt das Spiel ${won} oder kostet ${lost}.`,
    tournament: "Nach Seeger-Fabian ab",
    plain: "Nach Spielpunkten ab",
    kontra: "Kontra lohnt unter",
    oddsHint:
      "Gemeint ist die Gewinnchance des Alleinspielers, gegenüber Einpassen oder Schweigen.",
    chance: "Deine Schätzung dieser Chance in Prozent",
    kontraGain: (gain) =>
      `Bei dieser Chance ändert ein Kontra das Ergebnis des Alleinspielers im Mittel um ${gain}.`,
    noOdds: "Wie angesagt erreicht dieses Spiel den Reizwert nicht.",
  },
});

export function oneDecimal(number: number, options: Intl.NumberFormatOptions): string {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  return number.toLocaleString(language.value, { ...digits, ...options });
}
