import { useEffect, useEffectEvent, useRef, useState } from "react";
import { FOUNDER } from "../../api/limits.ts";
import type { LiveMessage } from "../../api/live.ts";
import type { AnswerOf, BodyOf, RouteName } from "../../api/routes.ts";
import type { Seat, Table, TableState, Throw } from "../../api/tables.ts";
import { ApiError, type Call, call, isUnanswered } from "../online/client.ts";
import { randomId } from "../online/transport.ts";
import { useLive } from "../online/use-live.ts";
import { forgetKey, keepKey, useToken } from "./keys.ts";
import { usePresence } from "./use-presence.ts";

const POLL_MS = 3000;
const THROW_PATIENCE_MS = 1000;

/** The routes that answer with a table. */
type TableRoute = { [Name in RouteName]: AnswerOf<Name> extends Table ? Name : never }[RouteName];

const KEY_GIVERS: readonly TableRoute[] = ["POST /tables/:code/seats", "POST /tables/:code/claims"];

export interface OnlineSeat extends Seat {
  /** A person at this device throws for it. */
  readonly isHere: boolean;
}

type State<Value> = readonly [value: Value, set: (value: Value) => void];

/** A table as one device finds it. */
export interface Visit {
  readonly table: TableState;
  readonly seats: readonly OnlineSeat[];
  /** Undefined for a spectator. */
  readonly device: number | undefined;
  readonly token: string | undefined;
  readonly isHost: boolean;
  /** It holds a seat, though the computer may be playing that. */
  readonly isSeated: boolean;
  /** The turn has waited so long that anybody seated may throw. */
  readonly isOverdue: boolean;
  /** What is typed in a name field. It outlasts that field, which a start or a rematch takes away. */
  readonly typing: State<string | undefined>;
  /** Whether the dialog for taking a seat is open, which outlasts them too. */
  readonly askingForSeat: State<boolean>;
  /** Calls a route of this table, for the new moves alone, and takes in its answer. `id` is a seat's or a claim's. */
  ask<Name extends TableRoute>(name: Name, body?: BodyOf<Name>, id?: number): Promise<void>;
  /** Throws on the live connection. Resolves with whether the table then moved on. */
  throwOnLine(seen: Throw): Promise<boolean>;
}

export interface TableLink {
  readonly visit: Visit | undefined;
  /** Why the table could not be read. */
  readonly error: ApiError | undefined;
  /** Closed, expired or never opened. */
  readonly isGone: boolean;
  readonly isDown: boolean;
}

const dicePerThrow = ({ board, choice }: TableState): number => (choice ? 2 : (JSON.parse(board).dice ?? 1));

/** Answers and live messages may cross on the way, so the higher revision wins. */
function merged(old: TableState | undefined, news: TableState, since = 0): TableState | undefined {
  if (old && old.revision >= news.revision) return old;
  if (since === 0) return news;
  const kept = since * dicePerThrow(news);
  if (old?.round !== news.round || old.dice.length < kept) return old;
  return {
    ...news,
    dice: [...old.dice.slice(0, kept), ...news.dice],
    keep: [...old.keep.slice(0, since), ...news.keep],
  };
}

/** Follows a table. */
export function useTable(code: string): TableLink {
  const token = useToken(code);
  const [table, setTable] = useState<TableState>();
  // By token, or a late answer to a spectator's question could unseat a device that has joined since.
  const [devices, setDevices] = useState<ReadonlyMap<string | undefined, number | undefined>>(new Map());
  const [error, setError] = useState<ApiError>();
  const [isGone, setGone] = useState(false);
  const typing = useState<string>();
  const askingForSeat = useState(false);
  const end = (): void => {
    setGone(true);
    forgetKey(code);
  };

  /** A request for a seat that got no answer. The seat may have been given, so it is sent until its key comes. */
  const [unanswered, setUnanswered] = useState<{ readonly key: string; readonly repeat: () => Promise<void> }>();
  const ask = async <Name extends TableRoute>(
    name: Name,
    body?: BodyOf<Name>,
    id?: number,
    key = unanswered?.key ?? randomId(),
  ): Promise<void> => {
    const givesKey = KEY_GIVERS.includes(name);
    // To count as a repeat, a request must stay the same while the game moves on.
    const query = table && !givesKey ? { since: table.dice.length / dicePerThrow(table), round: table.round } : {};
    const request = { params: { code, id }, query, body, token, key: givesKey ? key : undefined } as Call<Name>;
    let isLost = false;
    try {
      const answer = (await call(name, request)) as Table & { token?: string };
      setTable((old) => merged(old, answer, answer.since));
      setDevices((old) => new Map(old).set(answer.token ?? token, answer.you?.device));
      if (answer.token) keepKey({ code, token: answer.token });
    } catch (cause) {
      isLost = isUnanswered(cause);
      throw cause;
    } finally {
      if (givesKey) setUnanswered(isLost ? { key, repeat: () => ask(name, body, id, key) } : undefined);
    }
  };
  const catchUp = useEffectEvent(async () => {
    try {
      await (unanswered ? unanswered.repeat() : ask("GET /tables/:code"));
      setError(undefined);
    } catch (cause) {
      if (!(cause instanceof ApiError)) throw cause;
      if (cause.problem.code === "no-such-table") end();
      else setError(cause);
    }
  });

  const awaitingThrow = useRef<(message: LiveMessage) => void>(undefined);
  const hear = (message: LiveMessage): void => {
    awaitingThrow.current?.(message);
    if (message.type === "gone") end();
    if (message.type === "table") setTable((old) => merged(old, message.table));
  };
  const { isDown, say } = useLive(isGone ? undefined : `/tables/${encodeURIComponent(code)}/live`, hear, true);

  // Only a request says which device this is. And some proxies pass no WebSocket: the game then goes on, only slower.
  const mustAsk = !isGone && (isDown || !devices.has(token) || unanswered !== undefined);
  useEffect(() => {
    if (!mustAsk) return undefined;
    let isOver = false;
    const poll = async (): Promise<void> => {
      if (isOver) return;
      await catchUp();
      setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      isOver = true;
    };
  }, [mustAsk]);

  const device = devices.get(token);
  const isOverdue = usePresence(code, device === undefined || isGone ? undefined : token, table?.turnSince);
  if (!table || devices.size === 0) return { visit: undefined, error, isGone, isDown };

  const throwOnLine = (seen: Throw): Promise<boolean> =>
    new Promise((resolve) => {
      if (token === undefined || !say({ type: "throw", token, ...seen })) return resolve(false);
      setTimeout(resolve, THROW_PATIENCE_MS, false);
      awaitingThrow.current = (message) => {
        if (message.type === "refused") resolve(false);
        if (message.type !== "table") return;
        if (message.table.offered || message.table.dice.length !== table.dice.length) resolve(true);
      };
    });
  const visit: Visit = {
    table,
    seats: table.seats.map((seat) => ({ ...seat, isHere: seat.device === device && !seat.computer })),
    device,
    token,
    isHost: device === FOUNDER || device === table.host,
    isSeated: table.seats.some((seat) => seat.device === device),
    isOverdue,
    typing,
    askingForSeat,
    ask,
    throwOnLine,
  };
  return { visit, error, isGone, isDown };
}
