import type { ComponentChildren } from "preact";
import commonText from "#text/common";
import refusals from "#text/room/refusals";
import { explain } from "../../text/refusals";
import { Box } from "../../ui/box";
import { useRoom } from "../state/context";

interface Titled {
  title: string;
  children: ComponentChildren;
}

export function Panel({ look = "", ...rest }: Titled & { look?: string }) {
  return <Box look={`board ${look}`} {...rest} />;
}

/** Collapsed fields. Opens if a field is invalid, as a browser cannot point at a hidden one. */
export function Fold({ title, children }: Titled) {
  return (
    <details
      class="fold"
      onInvalidCapture={({ currentTarget }) => currentTarget.setAttribute("open", "")}
    >
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

export function Loading() {
  const refusal = useRoom().watches.refusal.value;
  if (refusal === null) return <p class="hint">{commonText.loading}</p>;
  // A query is malformed only if the URL has an impossible series or table number.
  const isUnknown = refusal.type === "malformed";
  return (
    <p role="alert">
      {explain(isUnknown ? { type: "room_refusal", why: "no_such_list" } : refusal, refusals)}
    </p>
  );
}
