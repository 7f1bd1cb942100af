import text from "#text/home";
import type { Ask } from "../net/use-answer";
import { hrefOf } from "../state/route";
import type { ListingProps } from "../ui/listing";
import { OwnList } from "../ui/own-list";

/** Only rooms that are not over. The others are on the tournaments' page. */
async function readRooms(ask: Ask): Promise<ListingProps[]> {
  const answer = await ask({ type: "get_my_rooms" });
  const rooms = answer.type === "my_rooms" ? answer.rooms : [];
  return rooms
    .filter(({ phase }) => phase !== "finished")
    .map(({ room, name }) => ({ href: hrefOf({ page: "room", room }), title: name }));
}

export function OwnRooms({ atOnce }: { atOnce: number }) {
  return <OwnList title={text.rooms} atOnce={atOnce} read={readRooms} />;
}
