import text from "#text/tools";
import { hrefOf, TOOLS } from "../state/route";

export function ToolLinks() {
  return (
    <section class="tool-links">
      <h2>{text.title}</h2>
      <div>
        {TOOLS.map((page) => (
          <a key={page} class="listing" href={hrefOf({ page })}>
            <span>
              <b>{text[page]}</b>
              <small>{text.hints[page]}</small>
            </span>
          </a>
        ))}
      </div>
    </section>
  );
}
