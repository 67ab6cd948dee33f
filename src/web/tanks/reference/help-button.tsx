import { type ReactElement, Suspense, useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { lazyAhead } from "../../ui/lazy-ahead.ts";
import { useTankStrings } from "../strings.ts";

const Reference = lazyAhead(async () => ({ default: (await import("./reference.tsx")).Reference }));

export function HelpButton(): ReactElement {
  const t = useTankStrings();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button look="quiet" size="compact" icon="info" onClick={() => setOpen(true)}>
        {t("help")}
      </Button>
      {isOpen && (
        <Dialog wide title={t("reference")} onClose={() => setOpen(false)}>
          <Suspense>
            <Reference />
          </Suspense>
        </Dialog>
      )}
    </>
  );
}
