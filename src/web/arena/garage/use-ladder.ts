import { useMemo } from "react";
import { parseField, suitsLevel } from "../../../tanks/arena/field.ts";
import { useAnswer } from "../../online/queries.ts";
import type { Ladder } from "../../workers/jobs/advice.ts";

/** The fields that this server would draw from for a duel of the player's tank. */
export function useLadder(): Ladder | undefined {
  const level = useAnswer("GET /me").data?.player?.tank.level;
  const published = useAnswer("GET /fields").data?.fields;
  return useMemo(() => {
    if (level === undefined || !published) return undefined;
    const fitting = published.filter((field) => suitsLevel(field, level));
    const forTwo = fitting.filter(({ seats }) => seats === 2);
    return { level, fields: (forTwo.length > 0 ? forTwo : fitting).map(({ source }) => parseField(source)) };
  }, [level, published]);
}
