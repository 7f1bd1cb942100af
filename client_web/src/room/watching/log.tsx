import logText from "#text/room/log";
import roomText from "#text/room/room";
import { dotted } from "../../text/common";
import { dayAndTime } from "../../text/figures";
import { safeName } from "../../text/names";
import { Pager, usePaging } from "../../ui/pager";
import { Loading, Panel } from "../parts/panel";
import { usePage } from "../state/context";
import { actInWords, detailsOfAct } from "./log-words";

export function Log() {
  const paging = usePaging(50);
  const page = usePage({ type: "acts_query", ...paging.range });
  return (
    <Panel title={roomText.log}>
      <p class="hint">{logText.hint}</p>
      {page === null && <Loading />}
      <ol class="lines acts">
        {page?.lines.map((act) => (
          <li key={act.number}>
            <div>
              <b>{actInWords(act)}</b>
              <p>{detailsOfAct(act)}</p>
              {act.text && (
                <q>
                  <bdi>{act.text}</bdi>
                </q>
              )}
              <small>{dotted(dayAndTime(act.at), act.by && safeName(act.by))}</small>
            </div>
          </li>
        ))}
      </ol>
      <Pager {...paging} count={page?.count ?? 0} />
    </Panel>
  );
}
