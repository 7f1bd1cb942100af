import { useState } from "preact/hooks";
import text from "#text/room/room";
import { Button } from "../../ui/button";
import { useTimer } from "../../ui/hooks";
import { Input } from "../../ui/input";

const LONGEST_SEARCH = 50;
const TYPING_PAUSE_MS = 250;

export interface Paging {
  offset: number;
  limit: number;
  turnTo(offset: number): void;
}

export function usePaging(limit: number) {
  const [offset, turnTo] = useState(0);
  return { offset, limit, turnTo, range: { offset, limit } };
}

export function Pager({ offset, limit, turnTo, count }: Paging & { count: number }) {
  if (offset === 0 && count <= limit) return null;
  return (
    <div class="room-pager beside screen-only">
      <Button disabled={offset === 0} onClick={() => turnTo(Math.max(0, offset - limit))}>
        {text.previous}
      </Button>
      <span>{text.range(offset + 1, Math.min(count, offset + limit), count)}</span>
      <Button disabled={offset + limit >= count} onClick={() => turnTo(offset + limit)}>
        {text.next}
      </Button>
    </div>
  );
}

/** Asks only when the typing pauses, so that a name costs one request. */
export function Search({ onSearch }: { onSearch(words: string): void }) {
  const [typed, setTyped] = useState<string | null>(null);
  useTimer(typed === null ? null : TYPING_PAUSE_MS, () => onSearch(typed?.trim() ?? ""), [typed]);
  return (
    <Input label={text.search} maxLength={LONGEST_SEARCH} value={typed ?? ""} onChange={setTyped} />
  );
}

/** Pages through what a search finds, from the top again with each new search. */
export function useSearchedPaging(limit: number) {
  const paging = usePaging(limit);
  const [search, setSearch] = useState("");
  function onSearch(words: string) {
    setSearch(words);
    paging.turnTo(0);
  }
  return { paging, onSearch, window: { offset: paging.offset, limit, search } };
}
