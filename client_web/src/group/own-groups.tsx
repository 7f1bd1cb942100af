import dateText from "#text/group/date";
import text from "#text/group/group";
import type { GroupListing } from "../generated/protocol";
import { hrefOf } from "../state/route";
import { dotted } from "../text/common";
import { isolated } from "../text/names";
import { ListingBox } from "../ui/listing";
import { dateInWords } from "./days";

export function GroupListings({ groups }: { groups: GroupListing[] }) {
  return (
    <ul>
      {groups.map(({ group, name, next_date, coming }) => (
        <li key={group}>
          <ListingBox
            href={hrefOf({ page: "group", group })}
            title={isolated(name) || text.group}
            detail={
              next_date
                ? dotted(dateInWords(next_date.at), dateText.own[coming ?? "open"])
                : dateText.none
            }
          />
        </li>
      ))}
    </ul>
  );
}
