import type { WebSocket } from "@fastify/websocket";
import type { FastifyBaseLogger, FastifyRequest } from "fastify";
import { HEARTBEAT_SECONDS } from "../../api/limits.ts";
import type { LiveMessage } from "../../api/live.ts";
import type { Hub } from "../database/hub.ts";
import { parseJson } from "./body.ts";
import { problemOf } from "./problems.ts";

/** What a socket follows. */
export interface Feed {
  readonly topic: string;
  /** Whether all who follow this topic may hear the same message. It is then read once for all of them. */
  readonly isShared?: boolean;
  /** The message that brings a client up to date, or undefined once the thing is gone. */
  current(): Promise<LiveMessage | undefined>;
  /** Acts on what a client says, and gives any reply, or throws. Without it, only the server speaks. */
  hear?(said: unknown): Promise<LiveMessage | undefined>;
}

export const CHANGED = { type: "changed" } as const satisfies LiveMessage;

/** A client this far behind is cut off; it catches up when it reconnects. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const CLOSE = { normal: 1000, serverError: 1011 } as const;

const GONE = JSON.stringify({ type: "gone" } satisfies LiveMessage);
const HEARTBEAT = JSON.stringify({ type: "heartbeat" } satisfies LiveMessage);

export class Feeds {
  readonly #hub: Hub;
  readonly #log: FastifyBaseLogger;
  readonly #audiences = new Map<string | WebSocket, Audience>();

  constructor(hub: Hub, log: FastifyBaseLogger) {
    this.#hub = hub;
    this.#log = log;
  }

  /** Sends a feed's current message now and after every change. Changes that come in a burst make one message. */
  follow(socket: WebSocket, feed: Feed): void {
    const key = feed.isShared ? feed.topic : socket;
    const audience = this.#audiences.get(key) ?? new Audience(feed, this.#hub, this.#log);
    this.#audiences.set(key, audience);
    audience.add(socket);
    socket.once("close", () => {
      if (audience.remove(socket) === 0) this.#audiences.delete(key);
    });
  }
}

/** The sockets that hear the same messages. Nothing overtakes a read that is under way. */
class Audience {
  readonly #feed: Feed;
  readonly #log: FastifyBaseLogger;
  readonly #sockets = new Set<WebSocket>();
  readonly #owingPong = new WeakSet<WebSocket>();
  readonly #heartbeat = setInterval(() => this.#beat(), HEARTBEAT_SECONDS * 1000);
  readonly #unwatch: () => void;
  #due = new Map<WebSocket, "change" | "heartbeat">();
  #sending = false;

  constructor(feed: Feed, hub: Hub, log: FastifyBaseLogger) {
    this.#feed = feed;
    this.#log = log;
    this.#unwatch = hub.watch(feed.topic, (news) => this.#pass(news));
  }

  add(socket: WebSocket): void {
    this.#sockets.add(socket);
    socket.on("pong", () => this.#owingPong.delete(socket));
    void this.#send([socket], "change");
  }

  /** Returns how many are left. With the last one, the audience ends. */
  remove(socket: WebSocket): number {
    this.#sockets.delete(socket);
    if (this.#sockets.size === 0) {
      this.#unwatch();
      clearInterval(this.#heartbeat);
    }
    return this.#sockets.size;
  }

  #pass(news: LiveMessage | undefined): void {
    if (!news || this.#sending) return void this.#send(this.#sockets, "change");
    const message = JSON.stringify(news);
    for (const socket of this.#sockets) deliver(socket, message);
  }

  #beat(): void {
    for (const socket of this.#sockets) {
      if (this.#owingPong.has(socket)) socket.terminate();
      else socket.ping();
      this.#owingPong.add(socket);
    }
    void this.#send(this.#sockets, "heartbeat");
  }

  async #send(sockets: Iterable<WebSocket>, reason: "change" | "heartbeat"): Promise<void> {
    for (const socket of sockets) if (this.#due.get(socket) !== "change") this.#due.set(socket, reason);
    if (this.#sending) return;
    this.#sending = true;
    while (this.#due.size > 0) {
      const due = this.#due;
      this.#due = new Map();
      try {
        const current = await this.#feed.current();
        const change = current && JSON.stringify(current);
        for (const [socket, why] of due) deliver(socket, change && (why === "change" ? change : HEARTBEAT));
      } catch (error) {
        this.#log.error({ err: error }, "live update failed");
        for (const socket of due.keys()) socket.close(CLOSE.serverError);
      }
    }
    this.#sending = false;
  }
}

/** No message means that the thing is gone. */
function deliver(socket: WebSocket, message: string | undefined): void {
  if (socket.readyState !== socket.OPEN) return;
  socket.send(message ?? GONE);
  if (message === undefined) socket.close(CLOSE.normal);
  else if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
}

const UNSUPPORTED_DATA = 1003;
const POLICY_VIOLATION = 1008;
/** A page has one throw under way at a time. Without a limit, a runaway script would fill the queue of writes. */
const MOST_UNDER_WAY = 8;

/** Passes what a client says to its feed, and tells the client of any refusal. */
export function listen(socket: WebSocket, feed: Feed, request: FastifyRequest): void {
  let underWay = 0;
  socket.on("message", async (data: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    if (!feed.hear) return socket.close(UNSUPPORTED_DATA, "only the server speaks here");
    if (underWay === MOST_UNDER_WAY) return socket.close(POLICY_VIOLATION, "too many messages at once");
    underWay++;
    try {
      const reply = await feed.hear(parseJson(data));
      if (reply) deliver(socket, JSON.stringify(reply));
    } catch (error) {
      deliver(socket, JSON.stringify({ type: "refused", problem: problemOf(error, request) } satisfies LiveMessage));
    } finally {
      underWay--;
    }
  });
}
