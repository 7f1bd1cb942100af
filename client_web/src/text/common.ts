import { language } from "../state/settings";

export function listed(names: string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}

/** Joins the parts that are there with middle dots. */
export function dotted(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
