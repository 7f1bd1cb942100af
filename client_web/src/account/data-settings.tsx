import { BlockedPeople } from "../moderation/blocks";
import { server } from "../net/server";
import { go } from "../state/route";
import { Answer } from "../ui/asking";
import { OwnData } from "./own-data";

/** Whoever is erased has no business at the table any more. */
export function DataSettings() {
  return (
    <Answer to={{ type: "get_account" }}>
      {({ account }) => (
        <>
          {!server.sanctions.value.ban && <BlockedPeople />}
          <OwnData hasAccount={account !== null} onErased={() => go({ page: "home" })} />
        </>
      )}
    </Answer>
  );
}
