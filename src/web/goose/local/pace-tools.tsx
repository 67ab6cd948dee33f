import type { ReactElement } from "react";
import { Button } from "../../ui/button.tsx";
import { useStore } from "../../ui/storage.ts";
import { preferenceStore } from "./stores.ts";
import { useLocalStrings } from "./strings.ts";

export function PaceTools(): ReactElement {
  const t = useLocalStrings();
  const [preferences, setPreferences] = useStore(preferenceStore);
  const { fast, sound } = preferences;
  return (
    <>
      <Button
        look="quiet"
        icon="fast"
        label={t("fast")}
        aria-pressed={fast}
        onClick={() => setPreferences({ ...preferences, fast: !fast })}
      />
      <Button
        look="quiet"
        icon={sound ? "sound" : "mute"}
        label={t("sound")}
        aria-pressed={sound}
        onClick={() => setPreferences({ ...preferences, sound: !sound })}
      />
    </>
  );
}
