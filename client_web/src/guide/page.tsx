import commonText from "#text/common";
import guideText from "#text/guide";
import homeText from "#text/home";
import { hrefOf } from "../state/route";
import { playComputers } from "../table-setup/opening";
import { Button, LinkButton } from "../ui/button";
import { Title } from "../ui/title";
import { Guide } from "./guide";

export function GuidePage() {
  return (
    <main class="guide-page stack">
      <LinkButton href={hrefOf({ page: "home" })} look="quiet" icon="home">
        {commonText.home}
      </LinkButton>
      <Title>{commonText.guide}</Title>
      <Guide />
      <LinkButton href={hrefOf({ page: "learn" })} icon="book">
        {guideText.lessons}
      </LinkButton>
      <Button look="primary" icon="computer" onClick={playComputers}>
        {homeText.computers}
      </Button>
    </main>
  );
}
