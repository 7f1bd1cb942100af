import names from "#text/legal-links";
import { server } from "../net/server";

/** The notices that the operator has published, if any. */
export function LegalLinks() {
  const notices = server.notices.value;
  if (notices.length === 0) return null;
  return (
    <p class="legal-links screen-only">
      {notices.map((notice) => (
        <a key={notice} href={notice} target="_blank" rel="noopener">
          {names[notice]}
        </a>
      ))}
    </p>
  );
}
