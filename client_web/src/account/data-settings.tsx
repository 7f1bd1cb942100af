import { BlockedPeople } from "../moderation/blocks";
import { server } from "../net/server";
import { go } from "../state/route";
import { Answer } from "../ui/asking";
import { OwnData } from "./own-data";

/** Blocks and personal data. An erasure leads to the start page, away from any open table. */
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
