import { useEffect, useEffectEvent, useState } from "react";

/** Takes files dropped anywhere, since a browser leaves the page for one that misses. True while some are held over it. */
export function useDrop(onDrop: (files: File[]) => void): boolean {
  const [isOver, setOver] = useState(false);
  const drop = useEffectEvent(onDrop);
  useEffect(() => {
    const hear = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
      if (event.type === "drop") drop([...event.dataTransfer.files]);
    };
    const mounted = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, hear, mounted);
    return () => mounted.abort();
  }, []);
  return isOver;
}
