import { type ReactElement, useMemo, useRef, useState } from "react";
import { useHref } from "react-router";
import { at, attempt } from "../../../base/errors.ts";
import { SHARED_PATH } from "../../../shared/work/paths.ts";
import { printLink } from "../../../shared/work/share-link.ts";
import { houseTank, rivalsOn } from "../../../tanks/house/strategies.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { TextInput } from "../../ui/inputs.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useLanguage } from "../../ui/strings.ts";
import { isHouse } from "./choices.ts";
import { useWorkshopStrings } from "./strings.ts";
import { useMatchup } from "./use-matchup.ts";

interface ShareProps {
  readonly name: string;
  readonly source: string;
  readonly onClose: () => void;
}

export default function ShareDialog({ name, source, onClose }: ShareProps): ReactElement {
  const t = useWorkshopStrings();
  const language = useLanguage();
  const { choices, fields, level } = useMatchup("");
  const field = at(fields, 0);
  // A link holds one strategy, so its opponent is a house tank.
  const opponent = choices.opponents.map(({ strategy }) => strategy).find(isHouse) ?? at(rivalsOn(field), 0);
  const page = new URL(useHref(SHARED_PATH), location.href).href;
  const [link, fault] = useMemo(
    () => attempt(() => printLink(page, { name, source, field, opponent, level })),
    [page, name, source, field, opponent, level],
  );
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  // A classroom's server has no HTTPS, and without it a page has no `navigator.clipboard`.
  const copy = (): void => {
    input.current?.select();
    setCopied(document.execCommand("copy"));
  };
  return (
    <Dialog title={t("shareTitle")} onClose={onClose}>
      {fault ? (
        <Notice tone="error">{t("tooLong", { cause: fault.text[language] })}</Notice>
      ) : (
        <>
          <p>{t("shareHelp", { opponent: houseTank(opponent).title[language] })}</p>
          <TextInput ref={input} label={t("link")} readOnly value={link} onFocus={({ target }) => target.select()} />
          <Button look="primary" icon={isCopied ? "check" : "copy"} data-autofocus aria-live="polite" onClick={copy}>
            {t(isCopied ? "copied" : "copy")}
          </Button>
          <p className="small soft">{t("elsewhere")}</p>
        </>
      )}
    </Dialog>
  );
}
