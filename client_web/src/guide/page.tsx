import commonText from "#text/common";
import guideText from "#text/guide";
import homeText from "#text/home";
import { playComputers } from "../home/page";
import { hrefOf } from "../state/route";
import { Button } from "../ui/button";
import { Title } from "../ui/frame";
import { Icon } from "../ui/icon";
import { Guide } from "./guide";

export function GuidePage() {
  return (
    <main class="guide-page stack">
      <a class="button quiet" href={hrefOf({ page: "home" })}>
        <Icon name="home" />
        {commonText.home}
      </a>
      <Title>{guideText.title}</Title>
      <Guide />
      <Button look="primary" icon="computer" onClick={playComputers}>
        {homeText.computers}
      </Button>
    </main>
  );
}
