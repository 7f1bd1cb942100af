import text from "#text/home";
import type { Ask } from "../net/use-answer";
import type { ListingProps } from "../ui/listing";
import { OwnList } from "../ui/own-list";

async function readRooms(ask: Ask): Promise<ListingProps[]> {
  const answer = await ask({ type: "get_my_rooms" });
  const hasRooms = answer.type !== "error" && answer.rooms[0];
  return hasRooms ? (await import("./open-rooms")).openRooms(answer.rooms) : [];
}

export function OwnRooms({ atOnce }: { atOnce: number }) {
  return <OwnList title={text.rooms} atOnce={atOnce} read={readRooms} />;
}
