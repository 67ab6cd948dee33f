import type { ReactElement, ReactNode } from "react";
import { classes } from "../ui/button.tsx";
import { usePageTitle } from "../ui/page-hooks.ts";

interface HeadingProps {
  readonly title: string;
  readonly lead: string;
  /** The page's main actions. */
  readonly children?: ReactNode;
}

export function Heading({ title, lead, children }: HeadingProps): ReactElement {
  usePageTitle(title);
  return (
    <header className="admin-heading">
      <div>
        <h1>{title}</h1>
        <p className="soft">{lead}</p>
      </div>
      {children}
    </header>
  );
}

export type StampInk = "green" | "amber" | "red" | "blue" | "grey";

/** A state, as if put there with a rubber stamp. */
export function Stamp({ ink, children }: { readonly ink: StampInk; readonly children: ReactNode }): ReactElement {
  return <span className={classes("admin-stamp", ink)}>{children}</span>;
}
