import type { Options } from "../generated/protocol";
import { translated } from "./translated";

export const optionsText = translated({
  en: {
    title: "Table options",
    seats: "Players at the table",
    length: "Length of the series",
    openEnded: "Until the last round is called",
    rounds: (count: number) => (count === 1 ? "1 round" : `${count} rounds`),
    games: (count: number) => `${count} games`,
    clock: "Clock",
    noClock: "No clock",
    seconds: (count: number) => `${count} seconds a move`,
    public: "Public table",
    publicHint: "Listed on the start page, where anyone can join or watch.",
    private: "Private table",
    showPoints: "Show running card points",
  },
  de: {
    title: "Tischregeln",
    seats: "Spieler am Tisch",
    length: "Länge der Serie",
    openEnded: "Bis zur angesagten letzten Runde",
    rounds: (count) => (count === 1 ? "1 Runde" : `${count} Runden`),
    games: (count) => `${count} Spiele`,
    clock: "Bedenkzeit",
    noClock: "Ohne Uhr",
    seconds: (count) => `${count} Sekunden pro Zug`,
    public: "Öffentlicher Tisch",
    publicHint: "Steht auf der Startseite; alle können mitspielen oder zuschauen.",
    private: "Privater Tisch",
    showPoints: "Augen laufend anzeigen",
  },
});
const text = optionsText;

export function lengthInWords(rounds: number | null, seats: number): string {
  return rounds === null
    ? text.openEnded
    : `${text.rounds(rounds)} (${text.games(rounds * seats)})`;
}

export function clockInWords(clock: number | null): string {
  return clock === null ? text.noClock : text.seconds(clock);
}

export function optionsInWords(options: Options): string {
  return [
    options.public ? text.public : text.private,
    lengthInWords(options.rounds, options.seats),
    clockInWords(options.clock),
    ...(options.show_points ? [text.showPoints] : []),
  ].join(" · ");
}
