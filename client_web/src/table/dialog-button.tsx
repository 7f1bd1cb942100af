import { Button, type ButtonProps } from "../ui/button";
import { type DialogName, openDialog } from "./context";

export function DialogButton({ opens, ...rest }: ButtonProps & { opens: DialogName }) {
  return (
    <Button
      aria-haspopup="dialog"
      data-dialog={opens}
      onClick={() => openDialog(opens)}
      {...rest}
    />
  );
}
