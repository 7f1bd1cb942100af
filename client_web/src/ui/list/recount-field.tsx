import text from "#text/list";
import type { Row } from "../../generated/protocol";
import type { Scoring } from "../../net/types";
import { Select } from "../fields";
import { onlyScoring } from "./score-list";

interface RecountProps {
  rows: Row[];
  /** The scoring to show while the list has no rows. */
  agreed: Scoring;
  /** Null counts each game as it was agreed. */
  value: Scoring | null;
  onChange(value: Scoring | null): void;
}

/** Lets a viewer look at a list by another way of scoring. */
export function RecountField({ rows, agreed, value, onChange }: RecountProps) {
  const own = onlyScoring(rows, agreed);
  const ways = Object.keys(text.scorings) as Scoring[];
  return (
    <Select
      label={text.scoring}
      value={value ?? own}
      options={own ? ways : [null, ...ways]}
      show={(way) => (way ? text.scorings[way] : text.asAgreed)}
      onChange={(way) => onChange(way === own ? null : way)}
    />
  );
}
