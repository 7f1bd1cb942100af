import chatText from "#text/chat";
import listText from "#text/list";
import { Scroller } from "../ui/dialog";
import { ChatPanel } from "./chat";
import { useTable } from "./context";
import { DialogButton } from "./dialog-button";
import { PaperList } from "./list/paper-list";
import { isAlone } from "./state/view-facts";

const RECENT_ROWS = 6;

export function Sidebar() {
  const { rows, view } = useTable();
  const hasChat = !isAlone(view);
  return (
    <aside class="sidebar paper">
      <div class="sidebar-head beside">
        <h2>{listText.title}</h2>
        {(rows.all.value.length > 0 || view.series > 1) && (
          <DialogButton opens="list" look="quiet">
            {listText.whole}
          </DialogButton>
        )}
      </div>
      <Scroller class="sidebar-list">
        <PaperList recent={hasChat ? RECENT_ROWS : 2 * RECENT_ROWS} />
      </Scroller>
      {hasChat && (
        <>
          <div class="sidebar-head beside">
            <h2>{chatText.title}</h2>
          </div>
          <ChatPanel />
        </>
      )}
    </aside>
  );
}
