import { language } from "../../state/settings";

/** Opens the manual in a new tab, so that a half-filled form is not lost. */
export function ManualLink({ page, label }: { page: "hall" | "tournaments"; label: string }) {
  return (
    <a href={`/manual/${language.value}/${page}`} target="_blank" rel="noopener">
      {label}
    </a>
  );
}
