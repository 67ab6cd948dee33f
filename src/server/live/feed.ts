import type { WebSocket } from "@fastify/websocket";
import type { FastifyBaseLogger } from "fastify";
import { HEARTBEAT_SECONDS } from "../../api/limits.ts";
import type { LiveMessage } from "../../api/live.ts";
import type { Hub } from "./hub.ts";

/** What a socket follows. */
export interface Feed {
  readonly topic: string;
  /** The message that brings a client up to date, or undefined once the thing is gone. */
  current(): Promise<LiveMessage | undefined>;
}

/** A client this far behind is cut off; it catches up when it reconnects. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const CLOSE = { normal: 1000, unsupportedData: 1003, serverError: 1011 } as const;

/** Sends a feed's current message now and after every change. Changes that come in a burst make one message. */
export function follow(socket: WebSocket, feed: Feed, hub: Hub, log: FastifyBaseLogger): void {
  let due: "change" | "heartbeat" | undefined;
  let sending = false;
  let answeredPing = true;

  async function send(reason: "change" | "heartbeat"): Promise<void> {
    if (due !== "change") due = reason;
    if (sending) return;
    sending = true;
    try {
      while (due && socket.readyState === socket.OPEN) {
        const isChange = due === "change";
        due = undefined;
        const current = await feed.current();
        const message: LiveMessage = !current ? { type: "gone" } : isChange ? current : { type: "heartbeat" };
        socket.send(JSON.stringify(message));
        if (!current) socket.close(CLOSE.normal);
        else if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      }
    } catch (error) {
      log.error({ err: error }, "live update failed");
      socket.close(CLOSE.serverError);
    } finally {
      sending = false;
    }
  }

  const unwatch = hub.watch(feed.topic, () => void send("change"));
  const heartbeat = setInterval(() => {
    if (!answeredPing) return socket.terminate();
    answeredPing = false;
    socket.ping();
    void send("heartbeat");
  }, HEARTBEAT_SECONDS * 1000);
  socket.on("pong", () => {
    answeredPing = true;
  });
  socket.on("message", () => socket.close(CLOSE.unsupportedData, "only the server speaks here"));
  socket.once("close", () => {
    unwatch();
    clearInterval(heartbeat);
  });
  void send("change");
}
