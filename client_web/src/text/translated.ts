import { type Language, language } from "../state/settings";

/**
 * Texts that follow the chosen language. English sets the shape, and the compiler
 * refuses any other language that lacks an entry.
 */
export function translated<T extends object>(texts: { en: T } & Record<Language, NoInfer<T>>): T {
  return new Proxy(texts.en, { get: (_, key) => texts[language.value][key as keyof T] });
}
