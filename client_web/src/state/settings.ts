import { computed, signal } from "@preact/signals";
import type { Deck } from "../cards/types";
import type { ReplayDeal } from "../generated/protocol";
import { LANGUAGES } from "../generated/rules";
import { load, save } from "../platform/storage";

export type Language = (typeof LANGUAGES)[number];

export interface Settings {
  name: string;
  /** The drawn face that others see at a table. */
  face: number | null;
  language: Language | "auto";
  theme: "light" | "dark" | "auto";
  deck: Deck;
  order: "high_left" | "high_right" | "unsorted";
  alternateColours: boolean;
  confirmCards: boolean;
  preselect: boolean;
  /** Multiplies how long each call, card and trick stays in view. */
  pace: number;
  sound: boolean;
  notify: boolean;
  /** Whether the browser speaks bids and declarations. */
  speech: boolean;
  /** Whether computers make remarks. */
  sayings: boolean;
  muteChat: boolean;
  shortcuts: boolean;
  level: NonNullable<ReplayDeal["level"]>;
}

const DEFAULTS: Settings = {
  name: "",
  face: null,
  language: "auto",
  theme: "auto",
  deck: "french",
  order: "high_left",
  alternateColours: true,
  confirmCards: false,
  preselect: false,
  pace: 1,
  sound: false,
  notify: false,
  speech: false,
  sayings: true,
  muteChat: false,
  shortcuts: true,
  level: "club",
};

export const settings = signal<Settings>({ ...DEFAULTS, ...load<Partial<Settings>>("settings") });

export function changeSettings(changes: Partial<Settings>): void {
  settings.value = { ...settings.value, ...changes };
  save("settings", settings.value);
}

function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase());
  return codes.find((code): code is Language => LANGUAGES.some((known) => known === code)) ?? "en";
}

export const language = computed(() => {
  const chosen = settings.value.language;
  return chosen === "auto" ? browserLanguage() : chosen;
});

export const deck = computed(() => settings.value.deck);
