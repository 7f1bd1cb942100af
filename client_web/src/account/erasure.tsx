import accountText from "#text/account";
import text from "#text/erasure";
import type { ErasurePreview } from "../generated/protocol";
import { server } from "../net/server";
import { settings } from "../state/settings";
import { safeName } from "../text/names";
import { RequestForm, useFields } from "../ui/asking";
import { Toggle, ticking } from "../ui/fields";
import { Field } from "./fields";

interface ErasureProps {
  preview: ErasurePreview;
  hasAccount: boolean;
  label: string;
  onErased(): void;
}

function Points({ title, points }: { title: string; points: (string | false)[] }) {
  return (
    <section class="points">
      <h3>{title}</h3>
      <ul>{points.map((point) => point && <li key={point}>{point}</li>)}</ul>
    </section>
  );
}

/** Says what is erased and what stays, and asks which names on score sheets are the person's. */
export function ErasureForm({ preview, hasAccount, label, onErased }: ErasureProps) {
  const { own_sheets, shared_sheets, names, own_names, own_rooms, shared_rooms } = preview;
  const usualName = settings.value.name.trim().toLowerCase();
  const isOwn = (name: string) => own_names.includes(name) || name.toLowerCase() === usualName;
  const [fields, bound] = useFields({ own_names: names.filter(isOwn), password: "" });
  const own = bound("own_names");
  const ask = () =>
    hasAccount
      ? server.ask({ type: "delete_account", ...fields.value })
      : server.ask({ type: "erase_me", own_names: own.value });
  return (
    <RequestForm ask={ask} onAnswer={onErased} label={label} look="caution">
      <Points
        title={text.goes}
        points={[
          hasAccount && text.account,
          text.nameAndChat,
          own_sheets > 0 && text.ownSheets(own_sheets),
          own_rooms > 0 && text.ownRooms(own_rooms),
          text.blocks,
          text.access,
        ]}
      />
      <Points
        title={text.stays}
        points={[
          text.results,
          shared_sheets > 0 && text.sharedSheets(shared_sheets),
          shared_rooms > 0 && text.sharedRooms(shared_rooms),
          text.byOthers,
          text.sanctions,
        ]}
      />
      {names.length > 0 && (
        <fieldset class="own-names wrapping">
          <legend>{text.whichName}</legend>
          {names.map((name) => (
            <Toggle key={name} label={safeName(name)} {...ticking(own.value, name, own.onChange)} />
          ))}
        </fieldset>
      )}
      {hasAccount && (
        <Field {...bound("password")} label={accountText.password} holds="current-password" />
      )}
    </RequestForm>
  );
}
