import type { ComponentChildren } from "preact";
import { HeadedTable, type Heading } from "../../ui/headed-table";
import { points } from "../figures";

export function Ranking(props: { headings: Heading[]; children: ComponentChildren }) {
  return (
    <div class="ranking">
      <HeadedTable headings={props.headings}>
        <tbody>{props.children}</tbody>
      </HeadedTable>
    </div>
  );
}

/** A cell that says how far a game lies above or below the others with the same cards. */
export function Distance({ of }: { of: number }) {
  return (
    <td class={`sum ${of < 0 ? "minus" : "plus"}`}>
      {of > 0 && "+"}
      {points(of, 2)}
    </td>
  );
}
