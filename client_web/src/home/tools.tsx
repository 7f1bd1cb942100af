import text from "#text/tools";
import { hrefOf, TOOLS } from "../state/route";
import { ListingBox } from "../ui/listing";

export function ToolLinks() {
  return (
    <section class="tool-links">
      <h2>{text.title}</h2>
      <div>
        {TOOLS.map((page) => (
          <ListingBox
            key={page}
            href={hrefOf({ page })}
            title={text[page]}
            detail={text.hints[page]}
          />
        ))}
      </div>
    </section>
  );
}
