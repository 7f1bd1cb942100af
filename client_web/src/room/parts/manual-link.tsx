import { language } from "../../state/settings";

/** It opens beside the tournament, so that a half-filled form stays. */
export function ManualLink({ page, label }: { page: "hall" | "tournaments"; label: string }) {
  return (
    <a href={`/manual/${language.value}/${page}`} target="_blank" rel="noopener">
      {label}
    </a>
  );
}
