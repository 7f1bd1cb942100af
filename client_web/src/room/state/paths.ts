import { hrefOf, urlOf } from "../../state/route";

/** A link says what its key is for, because each kind has to be kept differently. */
export type KeyKind = "join" | "direct" | "me";
export type Printout = "lists" | "cards" | "links" | "results";
export type RoomTab = "" | "standings" | "tables" | "players" | "log" | "boards";
export type RoomPath =
  | [RoomTab]
  | ["show" | "seating"]
  | ["boards", game: number]
  | ["replay", table: string, game: number]
  | ["print", Printout]
  | ["table", id: string]
  | ["list" | "visit", series: number, table: number]
  | [KeyKind, key: string];

export function hrefIn(room: string, ...place: RoomPath): string {
  return hrefOf({ page: "room", room, path: place.join("/") });
}

export function urlIn(room: string, ...place: RoomPath): string {
  return urlOf({ page: "room", room, path: place.join("/") });
}
