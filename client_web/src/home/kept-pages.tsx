import text from "#text/device";
import { titledCopies } from "../net/copies";
import { allWaiting } from "../net/outbox";
import { server } from "../net/server";
import { ListingItem } from "../ui/listing";

/** The sheets and tournaments that can be opened offline, or that have unsent games. */
export function KeptPages() {
  const waitingFor = (href: string) =>
    allWaiting.value.filter(({ list }) => list.startsWith(href)).length;
  const isLost = server.status.value === "lost";
  const pages = titledCopies().filter(({ href }) => isLost || waitingFor(href) > 0);
  // A list may have unsent games but no offline copy, as after its keeper lost access. Link it too.
  for (const { list } of allWaiting.value) {
    if (!pages.some(({ href }) => list.startsWith(href)))
      pages.push({ href: list, title: text.list });
  }
  if (pages.length === 0) return null;
  return (
    <div class="lobby">
      <section aria-label={text.kept}>
        <h2>{text.kept}</h2>
        <ul>
          {pages.reverse().map(({ href, title }) => (
            <ListingItem
              key={href}
              href={href}
              title={title}
              detail={waitingFor(href) ? text.waiting(waitingFor(href)) : undefined}
              end={text.open}
            />
          ))}
        </ul>
      </section>
    </div>
  );
}
