import { type ReactElement, Suspense, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { lazyAhead } from "../../ui/lazy-ahead.ts";
import type { ShareProps } from "./share-dialog.tsx";
import { useShareStrings } from "./share-strings.ts";

const ShareDialog = lazyAhead(() => import("./share-dialog.tsx"));

export function ShareButton(strategy: ShareProps): ReactElement {
  const t = useShareStrings();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button icon="link" onClick={() => setOpen(true)}>
        {t("share")}
      </Button>
      <Suspense>{isOpen && <ShareDialog {...strategy} onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
