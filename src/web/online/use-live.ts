import { useEffect, useEffectEvent, useRef, useState } from "react";
import { API_ROOT, HEARTBEAT_SECONDS } from "../../api/limits.ts";
import type { LiveMessage, LiveThrow } from "../../api/live.ts";

const SILENCE_MS = (HEARTBEAT_SECONDS + 10) * 1000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;

export interface Line {
  readonly isDown: boolean;
  /** False if there is no open connection to say it on. */
  say(message: LiveThrow): boolean;
}

/**
 * Listens to a live route such as `/tables/ABC123/live`, and reconnects for as long as it is mounted.
 * The server speaks first on every connection, so whatever was missed comes then.
 */
export function useLive(path: string | undefined, onMessage: (message: LiveMessage) => void): Line {
  const [isDown, setDown] = useState(false);
  const latest = useRef<WebSocket>(undefined);
  const hear = useEffectEvent(onMessage);
  useEffect(() => {
    if (path === undefined) return undefined;
    let socket: WebSocket | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    let retryMs = FIRST_RETRY_MS;
    let isGone = false;
    const hangUp = (): void => {
      clearTimeout(timer);
      if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    };
    const connectIn = (milliseconds: number): void => {
      clearTimeout(timer);
      timer = setTimeout(connect, milliseconds);
    };
    const connect = (): void => {
      hangUp();
      if (isGone) return;
      socket = new WebSocket(location.origin.replace(/^http/, "ws") + API_ROOT + path);
      latest.current = socket;
      connectIn(SILENCE_MS);
      socket.onmessage = ({ data }) => {
        const message: LiveMessage = JSON.parse(data);
        isGone = message.type === "gone";
        retryMs = FIRST_RETRY_MS;
        setDown(false);
        connectIn(SILENCE_MS);
        hear(message);
      };
      socket.onclose = () => {
        setDown(!isGone);
        connectIn(retryMs);
        retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
      };
    };
    // A phone that wakes may hold a dead socket that never says so.
    const wake = (): void => {
      if (!document.hidden) connect();
    };
    connect();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    return () => {
      hangUp();
      document.removeEventListener("visibilitychange", wake);
      removeEventListener("online", wake);
    };
  }, [path]);
  return {
    isDown: isDown && path !== undefined,
    say(message) {
      if (latest.current?.readyState !== WebSocket.OPEN) return false;
      latest.current.send(JSON.stringify(message));
      return true;
    },
  };
}
