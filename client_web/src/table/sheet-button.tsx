import { Button, type ButtonProps } from "../ui/button";
import { openSheet, type SheetName } from "./context";

export function SheetButton({ opens, ...rest }: ButtonProps & { opens: SheetName }) {
  return (
    <Button aria-haspopup="dialog" data-sheet={opens} onClick={() => openSheet(opens)} {...rest} />
  );
}
