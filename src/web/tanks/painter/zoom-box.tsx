import { type ComponentProps, type CSSProperties, type ReactElement, useState } from "react";
import { classes } from "../../ui/button.tsx";
import { Segments } from "../../ui/inputs.tsx";
import { useMediaQuery } from "../../ui/page-hooks.ts";
import { Canvas } from "./canvas.tsx";
import { sizeOf } from "./sketch.ts";
import { usePainterStrings } from "./strings.ts";

const VIEWS = ["whole", "closeUp", "scroll"] as const;
/** With more squares to a side, each is too small for a finger on a phone. */
const MOST_SQUARES_BY_TOUCH = 12;

/** Holds the canvas. On a touch screen, a large field can be enlarged and scrolled. */
export function ZoomBox(canvas: ComponentProps<typeof Canvas>): ReactElement {
  const t = usePainterStrings();
  const [chosen, setView] = useState<(typeof VIEWS)[number]>("whole");
  const { width, height } = sizeOf(canvas.rows);
  const isCramped = useMediaQuery("(any-pointer: coarse)") && Math.max(width, height) > MOST_SQUARES_BY_TOUCH;
  const view = isCramped ? chosen : "whole";
  return (
    <>
      {isCramped && (
        <Segments
          label={t("view")}
          hideLabel
          value={view}
          choices={VIEWS.map((value) => ({ value, label: t(value) }))}
          onChange={setView}
        />
      )}
      <div
        className={classes("painter-zoom-box", view !== "whole" && "enlarged")}
        style={{ "--columns": width, "--rows": height } as CSSProperties}
      >
        <Canvas {...canvas} brush={view === "scroll" ? undefined : canvas.brush} />
      </div>
    </>
  );
}
