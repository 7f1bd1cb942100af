import { hrefOf } from "../state/route";

export function linkTo(path: string): string {
  return hrefOf({ page: "operator", path });
}
