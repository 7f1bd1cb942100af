import type { RoomListing } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { roomTitle } from "../text/room-title";

/** Links to the unfinished rooms. Finished ones are listed on the tournaments page. */
export function openRooms(rooms: RoomListing[]) {
  return rooms
    .filter(({ phase }) => phase !== "finished")
    .map(({ room, name }) => ({ href: hrefOf({ page: "room", room }), title: roomTitle(name) }));
}
