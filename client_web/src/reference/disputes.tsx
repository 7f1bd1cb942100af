import text from "#text/disputes";
import { PARAGRAPHS } from "../text/en/disputes";
import { Box } from "../ui/box";
import { ToolFrame } from "../ui/tool-frame";

export function DisputesPage() {
  const disputes = Object.keys(PARAGRAPHS) as (keyof typeof PARAGRAPHS)[];
  return (
    <ToolFrame tool="disputes">
      <p>{text.intro}</p>
      <div class="disputes">
        {disputes.map((name) => (
          <Box key={name} title={text.answers[name][0]}>
            <p>{text.answers[name][1]}</p>
            <small>{PARAGRAPHS[name] ? `ISkO ${PARAGRAPHS[name]}` : text.notInOrder}</small>
          </Box>
        ))}
      </div>
    </ToolFrame>
  );
}
