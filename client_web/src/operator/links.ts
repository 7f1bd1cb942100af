import text from "#text/operator";
import type { Place } from "../generated/protocol";
import { hrefOf } from "../state/route";

export function isPlaceKind(kind: string): kind is Place["kind"] {
  return Object.keys(text.kinds).includes(kind);
}

export function linkTo(path: string): string {
  return hrefOf({ page: "operator", path });
}
