import commonText from "#text/common";
import guideText from "#text/guide";
import homeText from "#text/home";
import { playComputers } from "../home/page";
import { hrefOf } from "../state/route";
import { Button } from "../ui/button";
import { useOfferedFocus, useTitle } from "../ui/hooks";
import { Icon } from "../ui/icon";
import { Guide } from "./guide";

export function GuidePage() {
  useTitle(guideText.title);
  return (
    <main class="guide-page stack">
      <a class="button quiet" href={hrefOf({ page: "home" })}>
        <Icon name="home" />
        {commonText.home}
      </a>
      <h1 ref={useOfferedFocus<HTMLHeadingElement>()} tabIndex={-1}>
        {guideText.title}
      </h1>
      <Guide />
      <Button look="primary" icon="computer" onClick={playComputers}>
        {homeText.computers}
      </Button>
    </main>
  );
}
