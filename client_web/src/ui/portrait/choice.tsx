import { useState } from "preact/hooks";
import commonText from "#text/common";
import text from "#text/settings";
import { settings } from "../../state/settings";
import { Button } from "../button";
import { Dialog } from "../dialog";
import { NameField, Segments, setting } from "../fields";
import { Icon } from "../icon";
import { PEOPLE } from "./looks";
import { Portrait } from "./portrait";

export function FaceChoice() {
  return (
    <Segments
      {...setting("face")}
      look="faces"
      label={text.face}
      options={[...PEOPLE.keys(), null]}
      show={(face) =>
        face === null ? (
          text.noFace
        ) : (
          <>
            <Portrait look={PEOPLE[face]} />
            <span class="unseen">{text.faces[face]}</span>
          </>
        )
      }
    />
  );
}

/** The name's field, with the face beside it as the button that changes it. */
export function NameAndFace({ required = false }) {
  const [isChoosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  return (
    <div class="name-and-face">
      <NameField required={required} />
      <button
        type="button"
        aria-haspopup="dialog"
        aria-label={text.chooseFace}
        title={text.chooseFace}
        onClick={() => setChoosing(true)}
      >
        <Portrait look={PEOPLE[settings.value.face ?? -1]} />
        <Icon name="pen" />
      </button>
      {isChoosing && (
        <Dialog title={text.chooseFace} onClose={close}>
          <FaceChoice />
          <Button look="primary" onClick={close}>
            {commonText.done}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
