import { useState } from "preact/hooks";
import text from "#text/home";
import { type Ask, useFetched } from "../net/use-answer";
import { language } from "../state/settings";
import { Button } from "./button";
import { ListingItem, type ListingProps } from "./listing";

interface OwnListProps {
  title: string;
  atOnce: number;
  /** Gives at least `wanted` items, if there are as many. */
  read(ask: Ask, wanted: number): Promise<ListingProps[]>;
}

/** A list of what the server knows to be this person's, on whichever device they are. */
export function OwnList({ title, atOnce, read }: OwnListProps) {
  const [shown, setShown] = useState(atOnce);
  const items = useFetched((ask) => read(ask, shown + 1), [shown, language.value]).latest ?? [];
  if (items.length === 0) return null;
  return (
    <section aria-label={title}>
      <h2>{title}</h2>
      <ul>
        {items.slice(0, shown).map((item) => (
          <ListingItem key={item.href} {...item} end={text.visit} />
        ))}
      </ul>
      {items.length > shown && (
        <Button look="quiet" onClick={() => setShown(4 * shown)}>
          {text.more}
        </Button>
      )}
    </section>
  );
}
