import { useState } from "preact/hooks";
import text from "#text/room/room";
import { useTimer } from "../../ui/hooks";
import { Input } from "../../ui/input";
import { usePaging } from "../../ui/pager";

const LONGEST_SEARCH = 50;
const TYPING_PAUSE_MS = 250;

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
