import text from "#text/home";
import { useAnswer } from "../net/use-answer";
import { hrefOf } from "../state/route";
import { LinkButton } from "../ui/button";
import { lazy } from "../ui/lazy";

const Listings = lazy(async () => (await import("../group/own-groups")).GroupListings, {
  isPart: true,
});

export function OwnGroups() {
  const { answer } = useAnswer({ type: "get_my_groups" });
  const groups = answer?.type === "my_groups" ? answer.groups : [];
  return (
    <section aria-label={text.groups}>
      <h2>{text.groups}</h2>
      {groups.length > 0 ? <Listings groups={groups} /> : <p class="hint">{text.groupsHint}</p>}
      <LinkButton href={hrefOf({ page: "groups" })} look="quiet" icon="plus">
        {text.foundGroup}
      </LinkButton>
    </section>
  );
}
