import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import commonText from "#text/common";
import { Problem } from "./problem";

/** A page, or with `isPart` a part of one, whose code is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { isPart = false } = {},
) {
  let Page: ComponentType<Props> | undefined;
  return (props: Props) => {
    const [state, setState] = useState<"loading" | "loaded" | "failed">("loading");
    useEffect(() => {
      load().then(
        (loaded) => {
          Page = loaded;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);
    if (Page) return <Page {...props} />;
    if (isPart)
      return <p class="hint">{state === "failed" ? commonText.notLoaded : commonText.loading}</p>;
    // After an upgrade the old files are gone, and a reload finds the new ones.
    if (state === "failed") return <Problem text={commonText.notLoaded} />;
    return <main class="lone">{commonText.loading}</main>;
  };
}
