import { type Language, language } from "../state/settings";

/** Texts that follow the chosen language. `bundle.mjs` wraps every `#text/…` import in this. */
export function translated<T extends object>(texts: Record<Language, T>): T {
  return new Proxy(texts.en, { get: (_, key) => texts[language.value][key as keyof T] });
}
