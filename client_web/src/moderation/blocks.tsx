import text from "#text/moderation";
import { Answer } from "../account/asking";
import { perform } from "../state/notice";
import { tidy } from "../text/names";
import { Button } from "../ui/button";

export function BlockedPeople() {
  return (
    <Answer to={{ type: "get_blocks" }}>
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
                    onClick={() => perform({ type: "unblock", block }, askAgain)}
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
