import { useEffect } from "preact/hooks";
import { useAnswer } from "../../net/use-answer";
import { explain } from "../../text/refusals";
import { LoadingPage, Problem } from "../../ui/problem";
import { hrefIn } from "../state/paths";

/** Leads to the room with today's deals. */
export function DailyPage() {
  const { answer } = useAnswer({ type: "get_daily_room" });
  useEffect(() => {
    if (answer?.type === "daily_room") location.replace(hrefIn(answer.room, ""));
  }, [answer]);
  return answer?.type === "error" ? <Problem text={explain(answer.reason)} /> : <LoadingPage />;
}
