import { useAutoFocus, useTitle } from "./hooks";

/** The page's heading, which also names the browser's tab and takes the focus. */
export function Title({ children }: { children: string }) {
  useTitle(children);
  return (
    <h1 ref={useAutoFocus<HTMLHeadingElement>()} tabIndex={-1}>
      <bdi>{children}</bdi>
    </h1>
  );
}
