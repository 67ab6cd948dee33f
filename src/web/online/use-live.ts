import ReconnectingWebSocket from "partysocket/ws";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { API_ROOT, HEARTBEAT_SECONDS } from "../../api/limits.ts";
import type { LiveMessage, LivePing, LiveThrow } from "../../api/live.ts";
import { isServerUp } from "./server-watch.ts";

const SILENCE_MS = (HEARTBEAT_SECONDS + 10) * 1000;
/** A watchful line asks for a sign of life after this much quiet, and gives up if none comes in as long again. */
const QUIET_MS = 2200;
const PING = JSON.stringify({ type: "ping" } satisfies LivePing);
const RETRIES = {
  minReconnectionDelay: 300,
  maxReconnectionDelay: 4000,
  reconnectionDelayGrowFactor: 2,
  minUptime: 1000,
};
/** Why the page hangs up by itself. That is not worth telling the user. */
const REDIAL = "redial";

export interface Line {
  readonly isDown: boolean;
  /** False if there is no open connection to say it on. */
  say(message: LiveThrow): boolean;
}

/**
 * Listens to a live route such as `/tables/ABC123/live`, and reconnects for as long as it is mounted.
 * The server speaks first on every connection, so whatever was missed comes then.
 * `isWatchful` is for a route that answers pings: a cut that no event reports is then known within five seconds.
 */
export function useLive(path: string | undefined, onMessage: (message: LiveMessage) => void, isWatchful = false): Line {
  const [isDown, setDown] = useState(false);
  const latest = useRef<ReconnectingWebSocket>(undefined);
  const hear = useEffectEvent(onMessage);
  useEffect(() => {
    if (path === undefined) return undefined;
    const mounted = new AbortController();
    let isFirst = true;
    // After each failed handshake Firefox holds the next one back for longer, up to a minute. So none is tried in vain.
    const addressOnceUp = async (): Promise<string> => {
      for (
        let wait = RETRIES.minReconnectionDelay;
        !isFirst && !mounted.signal.aborted && !(await isServerUp());
        wait *= 2
      ) {
        setDown(true);
        await new Promise((resolve) => setTimeout(resolve, Math.min(wait, RETRIES.maxReconnectionDelay)));
      }
      isFirst = false;
      return location.origin.replace(/^http/, "ws") + API_ROOT + path;
    };
    const socket = new ReconnectingWebSocket(addressOnceUp, [], RETRIES);
    latest.current = socket;
    let silence: ReturnType<typeof setTimeout> | undefined;
    const redial = (): void => {
      if (socket.shouldReconnect) socket.reconnect(1000, REDIAL);
    };
    const giveUp = (): void => {
      setDown(socket.shouldReconnect);
      redial();
    };
    const probe = (): void => {
      if (socket.readyState === WebSocket.OPEN) socket.send(PING);
      silence = setTimeout(giveUp, QUIET_MS);
    };
    socket.onmessage = ({ data }) => {
      const message: LiveMessage = JSON.parse(data);
      if (message.type === "gone") socket.close();
      setDown(false);
      clearTimeout(silence);
      silence = isWatchful ? setTimeout(probe, QUIET_MS) : setTimeout(redial, SILENCE_MS);
      hear(message);
    };
    socket.onclose = ({ reason }) => setDown((was) => was || (socket.shouldReconnect && reason !== REDIAL));
    // A phone that wakes may hold a dead socket that never says so.
    document.addEventListener("visibilitychange", () => document.hidden || redial(), mounted);
    addEventListener("online", redial, mounted);
    addEventListener("offline", giveUp, mounted);
    return () => {
      mounted.abort();
      clearTimeout(silence);
      socket.close();
    };
  }, [path, isWatchful]);
  return {
    isDown: isDown && path !== undefined,
    say(message) {
      if (latest.current?.readyState !== WebSocket.OPEN) return false;
      latest.current.send(JSON.stringify(message));
      return true;
    },
  };
}
