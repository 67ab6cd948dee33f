import { useEffect, useRef, useState } from "react";
import type { LiveMessage } from "../../api/live.ts";
import type { Table, TableState, Throw } from "../../api/tables.ts";
import type { Seat } from "../goose/table/seat.ts";
import { type Answer, useAnswer } from "../online/queries.ts";
import { useLive } from "../online/use-live.ts";
import { useStore } from "../ui/storage.ts";
import { forgetKey, keyringStore } from "./keys.ts";

const POLL_MS = 3000;
const THROW_PATIENCE_MS = 1000;

/** A table as one device finds it. */
export interface Visit {
  readonly table: TableState;
  readonly you: Table["you"];
  /** The start of every request about this table. */
  readonly request: { readonly params: { readonly code: string }; readonly token: string | undefined };
  /** Throws on the live connection. Resolves with whether the table then moved on. */
  throwOnLine(seen: Throw): Promise<boolean>;
}

export interface TableLink {
  readonly answer: Answer<"GET /tables/:code">;
  readonly visit: Visit | undefined;
  /** Closed, expired or never opened. */
  readonly isGone: boolean;
  /** It was on show before it went. */
  readonly wasSeen: boolean;
  readonly isDown: boolean;
}

/** Reads a table with this device's key, and throws away a key that opens nothing any more. */
export function useTableAnswer(code: string): Answer<"GET /tables/:code"> {
  const answer = useAnswer("GET /tables/:code", { params: { code }, token: useToken(code), keepsLast: true });
  const isUseless = isMissing(answer) || answer.error?.problem.status === 401;
  useEffect(() => {
    if (isUseless) forgetKey(code);
  }, [isUseless, code]);
  return answer;
}

function useToken(code: string): string | undefined {
  return useStore(keyringStore)[0].keys.find((key) => key.code === code)?.token;
}

function isMissing({ error }: Answer<"GET /tables/:code">): boolean {
  return error?.problem.status === 404 || error?.problem.status === 410;
}

/** Follows a table. Answers and live messages may cross on the way, so the higher revision wins. */
export function useTable(code: string): TableLink {
  const token = useToken(code);
  const answer = useTableAnswer(code);
  const { data, refetch } = answer;
  const [newest, setNewest] = useState<TableState>();
  const [isGone, setGone] = useState(false);
  if (isMissing(answer) && !isGone) setGone(true);
  if (data && data.revision > (newest?.revision ?? 0)) setNewest(data);
  const awaitingThrow = useRef<(message: LiveMessage) => void>(undefined);
  const { isDown, say } = useLive(isGone ? undefined : `/tables/${encodeURIComponent(code)}/live`, (message) => {
    awaitingThrow.current?.(message);
    if (message.type === "gone") {
      setGone(true);
      forgetKey(code);
    }
    if (message.type !== "table") return;
    setNewest((old) => (old && old.revision >= message.table.revision ? old : message.table));
    if (answer.isError) void refetch();
  });
  // Some proxies pass no WebSocket at all: the game then goes on, only slower.
  useEffect(() => {
    if (!isDown) return undefined;
    const timer = setInterval(() => void refetch({ cancelRefetch: false }), POLL_MS);
    return () => clearInterval(timer);
  }, [isDown, refetch]);
  const throwOnLine = (seen: Throw): Promise<boolean> =>
    new Promise((resolve) => {
      if (token === undefined || !say({ type: "throw", token, ...seen })) return resolve(false);
      setTimeout(resolve, THROW_PATIENCE_MS, false);
      awaitingThrow.current = (message) => {
        if (message.type === "refused") resolve(false);
        if (message.type === "table" && message.table.revision > (newest?.revision ?? 0)) resolve(true);
      };
    });
  const visit = data && newest && { table: newest, you: data.you, request: { params: { code }, token }, throwOnLine };
  return { answer, visit, isGone, wasSeen: newest !== undefined, isDown };
}

export interface OnlineSeat extends Seat {
  readonly id: number;
  /** This device throws for it. */
  readonly isHere: boolean;
}

export function seatsOf({ table: { seats }, you }: Pick<Visit, "table" | "you">): OnlineSeat[] {
  return seats.map(({ id, name, device }, emblem) => ({
    id,
    name,
    emblem,
    computer: false,
    isHere: device === you?.device,
  }));
}
