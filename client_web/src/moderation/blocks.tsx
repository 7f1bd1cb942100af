import text from "#text/moderation";
import { perform } from "../state/notice";
import { safeName } from "../text/names";
import { Answer } from "../ui/asking";
import { Box } from "../ui/box";
import { Button } from "../ui/button";

export function BlockedPeople() {
  return (
    <Answer to={{ type: "get_blocks" }}>
      {({ people }, askAgain) =>
        people.length > 0 && (
          <Box title={text.blockedPeople}>
            <ul class="blocked">
              {people.map(({ block, name }) => (
                <li key={block} class="beside">
                  <bdi class="name">{safeName(name) || text.unnamed}</bdi>
                  <Button
                    look="small"
                    aria-label={text.unblockWho(safeName(name) || text.unnamed)}
                    onClick={() => perform({ type: "unblock", block }, askAgain)}
                  >
                    {text.unblock}
                  </Button>
                </li>
              ))}
            </ul>
          </Box>
        )
      }
    </Answer>
  );
}
