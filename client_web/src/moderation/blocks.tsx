import text from "#text/moderation";
import { Answer } from "../account/asking";
import { server } from "../net/server";
import { report } from "../state/notice";
import { tidy } from "../text/names";
import { Button } from "../ui/button";

async function unblock(block: string, onDone: () => void) {
  const answer = await server.ask({ type: "unblock", block });
  if (answer.type === "error") report(answer.reason);
  else onDone();
}

export function BlockedPeople() {
  return (
    <Answer ask={() => server.ask({ type: "get_blocks" })}>
      {({ people }, askAgain) =>
        people.length > 0 && (
          <section class="paper box stack">
            <h2>{text.blockedPeople}</h2>
            <ul class="blocked">
              {people.map(({ block, name }) => (
                <li key={block}>
                  <bdi class="name">{tidy(name) || text.unnamed}</bdi>
                  <Button
                    look="small"
                    aria-label={text.unblockWho(tidy(name) || text.unnamed)}
                    onClick={() => unblock(block, askAgain)}
                  >
                    {text.unblock}
                  </Button>
                </li>
              ))}
            </ul>
          </section>
        )
      }
    </Answer>
  );
}
