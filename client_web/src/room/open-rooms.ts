import type { RoomListing } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { roomTitle } from "../text/room-title";

/** Only rooms that are not over. The others are on the tournaments' page. */
export function openRooms(rooms: RoomListing[]) {
  return rooms
    .filter(({ phase }) => phase !== "finished")
    .map(({ room, name }) => ({ href: hrefOf({ page: "room", room }), title: roomTitle(name) }));
}
