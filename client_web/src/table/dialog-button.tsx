import { Button, type ButtonProps } from "../ui/button";
import { DIALOG_TITLES, type DialogName, openDialog } from "./context";

/** Without children it shows the dialog's title. */
export function DialogButton({ opens, children, ...rest }: ButtonProps & { opens: DialogName }) {
  return (
    <Button aria-haspopup="dialog" data-dialog={opens} onClick={() => openDialog(opens)} {...rest}>
      {children ?? DIALOG_TITLES[opens]()}
    </Button>
  );
}
