import { useState } from "preact/hooks";
import text from "#text/pager";
import { Button } from "./button";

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
    <div class="pager beside screen-only">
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
