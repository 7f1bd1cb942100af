import { language } from "../state/settings";

export function listed(names: string[]): string {
  return new Intl.ListFormat(language.value).format(names);
}
