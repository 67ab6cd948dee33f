import "./invitation.css";
import { create } from "qrcode";
import type { ReactElement } from "react";
import { Select } from "../ui/inputs.tsx";
import { Notice } from "../ui/notice.tsx";
import { Prose } from "../ui/prose.tsx";
import { defineStore, useStore } from "../ui/storage.ts";
import { useAnswer } from "./queries.ts";
import { useOnlineStrings } from "./strings.ts";

const IS_LOCAL = /^(localhost|.*\.localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;
/** The blank border that scanners need, in modules. */
const QUIET_ZONE = 4;

const CHOSEN_ORIGIN = defineStore<string>({
  key: "address",
  version: 1,
  initial: () => "",
  read: (stored) => (typeof stored === "string" ? stored : undefined),
});

/** An address that other devices can use; null if there is none, and undefined until that is known. */
export function useReachableOrigin(): string | null | undefined {
  const site = useAnswer("GET /site").data;
  const [chosen] = useStore(CHOSEN_ORIGIN);
  if (site?.addresses.includes(chosen)) return chosen;
  return IS_LOCAL.test(location.hostname) ? site?.address : location.origin;
}

/** For a computer that is on several networks, of which the server can only guess the room's. */
export function AddressChoice(): ReactElement | null {
  const t = useOnlineStrings();
  const addresses = useAnswer("GET /site").data?.addresses ?? [];
  const origin = useReachableOrigin();
  if (!origin || addresses.length < 2) return null;
  return (
    <div className="address-choice not-printed">
      <Select
        label={t("otherAddress")}
        choices={addresses.map((value) => ({ value, label: value.replace("http://", "") }))}
        value={origin}
        onChange={CHOSEN_ORIGIN.set}
      />
    </div>
  );
}

export function Unreachable(): ReactElement {
  return (
    <Notice>
      <p>
        <Prose text={useOnlineStrings()("unreachable")} />
      </p>
    </Notice>
  );
}

/** A code to type and a QR code to scan, at an address that phones can reach; or how to get such an address. */
export function Invitation({ code, path }: { readonly code: string; readonly path: string }): ReactElement {
  const t = useOnlineStrings();
  const origin = useReachableOrigin();
  return (
    <div className="invitation">
      <p className="caption">{t("code")}</p>
      <p className="invitation-code">{code}</p>
      {origin && (
        <>
          <QrCode url={origin + path} />
          <p className="small">
            {t("scan")}{" "}
            <b className="invitation-url">
              {origin}
              <wbr />
              {path}
            </b>
          </p>
          <AddressChoice />
        </>
      )}
      {origin === null && <Unreachable />}
    </div>
  );
}

export function QrCode({ url }: { readonly url: string }): ReactElement {
  const t = useOnlineStrings();
  const { size, data } = create(url).modules;
  const dark = Array.from(data, (isDark, index) =>
    isDark ? `M${index % size} ${Math.floor(index / size)}h1v1h-1z` : "",
  );
  const side = size + 2 * QUIET_ZONE;
  return (
    <svg
      className="qr"
      viewBox={`${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`}
      role="img"
      aria-label={t("qr", { url })}
    >
      <path d={dark.join("")} shapeRendering="crispEdges" />
    </svg>
  );
}
