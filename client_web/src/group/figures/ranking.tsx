import text from "#text/group/figures";
import type { GroupTable } from "../../generated/protocol";
import { upTo } from "../../platform/ranges";
import { Segments, Select } from "../../ui/fields";

export type Ranking = GroupTable["ranking"];

const COUNTS = [...upTo(52), 60, 75, 100, 150, 200];

export function rankingInWords({ method, count }: Ranking): string {
  return text.rules[method](count);
}

export function RankingFields({
  value,
  onChange,
}: {
  value: Ranking;
  onChange(to: Ranking): void;
}) {
  const { method, count } = value;
  return (
    <>
      <Segments
        label={text.method}
        value={method}
        options={["total", "average", "best"]}
        show={(option) => text.methods[option]}
        onChange={(method) => onChange({ method, count })}
      />
      {method !== "total" && (
        <Select
          label={text.counts[method]}
          value={count}
          options={COUNTS}
          show={String}
          onChange={(count) => onChange({ method, count })}
        />
      )}
    </>
  );
}
