import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import type { LiveMessage } from "../../../src/api/live.ts";

export const PASSWORD = "correct horse";

/** Calls the API over HTTP, as a script would. */
export class Client {
  readonly url: string;
  readonly headers: Record<string, string>;

  constructor(url: string, headers: Record<string, string> = {}) {
    this.url = url;
    this.headers = headers;
  }

  with(headers: Record<string, string>): Client {
    return new Client(this.url, { ...this.headers, ...headers });
  }

  bearing(token: string): Client {
    return this.with({ authorization: `Bearer ${token}` });
  }

  /** `route` is like "GET /me". A body that is text or bytes is sent as it is. */
  async call(route: string, body?: unknown) {
    const [, method, path] = /^(\w+) (.*)$/.exec(route) ?? [];
    const response = await fetch(`${this.url}/api/v1${path}`, {
      method,
      headers: { ...(body !== undefined && { "content-type": "application/json" }), ...this.headers },
      body: typeof body === "string" || body instanceof Uint8Array ? body : JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, headers: response.headers, text, body: text ? JSON.parse(text) : undefined };
  }

  /** The answer, which must be a success. */
  async ok(route: string, body?: unknown) {
    const answer = await this.call(route, body);
    expect(answer.status, `${route}: ${answer.text}`).toBeLessThan(300);
    return answer.body;
  }

  /** The status and the problem's code, such as "404 no-such-tank". */
  async refusal(route: string, body?: unknown): Promise<string> {
    const answer = await this.call(route, body);
    return `${answer.status} ${answer.body?.code}`;
  }

  async signUp(name: string): Promise<Client> {
    return this.bearing((await this.ok("POST /accounts", { name, password: PASSWORD })).token);
  }

  /** Makes a strategy the active one, and returns its id. */
  async use(source: string): Promise<number> {
    const { id } = await this.ok("POST /strategies", { name: "Plan", source });
    await this.ok("PUT /me/active-strategy", { id });
    return id;
  }

  async me() {
    return (await this.ok("GET /me")).player;
  }

  /** Opens a WebSocket, and collects what it says. */
  async watch(path: string) {
    const socket = new WebSocket(`${this.url.replace("http", "ws")}/api/v1${path}`, { headers: this.headers });
    const messages: LiveMessage[] = [];
    socket.on("message", (data) => messages.push(JSON.parse(String(data))));
    const closed = new Promise<number>((resolve) => socket.once("close", resolve));
    onTestFinished(() => socket.terminate());
    await once(socket, "message");
    return { socket, messages, closed };
  }
}
