import type { ComponentProps } from "preact";

export type Heading = string | false | ComponentProps<"th">;

/** Heads the column of names, which takes the width that the figures leave. */
export const namesColumn = (children: string): Heading => ({ class: "who", children });

/** A table with one row of headings. A heading that is `false` is left out. */
export function HeadedTable(props: ComponentProps<"table"> & { headings: Heading[] }) {
  const { headings, children, ...rest } = props;
  const cells = headings.map((each) => (typeof each === "string" ? { children: each } : each));
  return (
    <table {...rest}>
      <thead>
        <tr>{cells.map((cell, column) => cell && <th key={column} scope="col" {...cell} />)}</tr>
      </thead>
      {children}
    </table>
  );
}
