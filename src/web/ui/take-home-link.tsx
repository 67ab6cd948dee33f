import { type ReactElement, type ReactNode, useState } from "react";
import { createPortal } from "react-dom";
import { TAKE_HOME_FILE } from "../../shared/work/paths.ts";
import { Dialog } from "./dialog.tsx";
import { Icon } from "./icon.tsx";
import { defineStrings } from "./strings.ts";

const useStrings = defineStrings("take-home-link", {
  title: { en: "Did it download?", it: "È stato scaricato?" },
  keep: {
    en: "On a school network, a browser may call this download insecure. Choose Keep, in its list of downloads.",
    it: "Sulla rete di una scuola il browser può definire non sicuro questo download. Scegli Conserva, nel suo elenco dei download.",
  },
  rename: {
    en: "If it will not let you, download it as text, and then change the end of its name from .txt to .html.",
    it: "Se non te lo permette, scaricalo come testo, e poi cambia la fine del nome da .txt a .html.",
  },
  asText: { en: "Download it as text", it: "Scaricalo come testo" },
});

/** Downloads the take-home copy. On plain HTTP, Chromium holds back a web page, and only a web page can be run. */
export function TakeHomeLink({
  className,
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactElement {
  const t = useStrings();
  const [isHelping, setHelping] = useState(false);
  return (
    <>
      <a className={className} href={`/${TAKE_HOME_FILE}`} download onClick={() => setHelping(!isSecureContext)}>
        {children}
      </a>
      {isHelping &&
        createPortal(
          <Dialog title={t("title")} onClose={() => setHelping(false)}>
            <p>{t("keep")}</p>
            <p>{t("rename")}</p>
            <a className="button" href={`/${TAKE_HOME_FILE}`} download="caselle.txt">
              <Icon name="download" /> {t("asText")}
            </a>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
