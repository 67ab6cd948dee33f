import type { Readable } from "node:stream";
import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from "fastify";
import { API_ROOT } from "../../api/limits.ts";
import type { Caller, Route } from "../../api/route.ts";
import { type Received, ROUTE_GROUPS, type RouteName, type RouteOf } from "../../api/routes.ts";
import type { Language } from "../../base/language.ts";
import { Refusal } from "../refusal.ts";
import type { Services } from "../services.ts";
import { BODY_BYTES, limitSendingTime } from "./body.ts";
import { clientAddress } from "./client-address.ts";
import { requireOwnOrigin } from "./credentials.ts";
import { type Feed, Feeds, listen } from "./feed.ts";
import type { Guard, Identities } from "./guard.ts";
import { jsonStream, type Streamed } from "./json-stream.ts";
import { languageOf } from "./problems.ts";
import { type Once, type OnceWithPassword, onceFor, type Requester } from "./repeats.ts";
import { schemaOf, statusOf } from "./route-schema.ts";

type LiveRouteName = Extract<RouteName, `GET ${string}/live`>;

/** A request that has passed its route's guard and schemas. */
export type Call<Name extends RouteName> = Identities[Extract<RouteOf<Name>, Route>["caller"]] & {
  readonly params: Received<Name, "params">;
  readonly query: Received<Name, "query">;
  readonly body: RouteOf<Name> extends { readonly streamed: true } ? undefined : Received<Name, "body">;
  readonly language: Language;
  /** The address that limits count by. */
  readonly address: string;
  readonly request: FastifyRequest;
  readonly reply: FastifyReply;
  readonly once: RouteOf<Name> extends { readonly creates: infer What }
    ? What extends "password"
      ? OnceWithPassword
      : Once<Received<Name, "answer">>
    : never;
};

type Answer<Name extends RouteName> =
  Received<Name, "answer"> extends undefined ? Promise<void> : Promise<Received<Name, "answer">>;

const DECLARED = new Map<string, { route: Route; group: string }>(
  Object.entries(ROUTE_GROUPS).flatMap(([group, routes]) =>
    Object.entries(routes).map(([name, route]): [string, { route: Route; group: string }] => [name, { route, group }]),
  ),
);

/** Enough for every device of a school, with several tabs each. */
const MOST_SOCKETS_PER_ADDRESS = 2000;
const TRY_AGAIN_LATER = 1013;

/** Gives handlers to the routes that src/api declares. There is no other way to add one, so none goes unguarded. */
export class Router {
  /** Those that have a handler so far. */
  readonly routes: Omit<RouteOptions, "handler">[] = [];
  readonly #app: FastifyInstance;
  readonly #guard: Guard;
  readonly #services: Services;
  readonly #feeds: Feeds;
  readonly #publicUrl: string | undefined;
  readonly #identities = new WeakMap<FastifyRequest, Identities[Caller]>();
  readonly #socketsByAddress = new Map<string, number>();
  readonly #socketsByDevice = new Map<string, number>();

  constructor(app: FastifyInstance, guard: Guard, services: Services, publicUrl: string | undefined) {
    this.#app = app;
    this.#guard = guard;
    this.#services = services;
    this.#feeds = new Feeds(services.database.hub, app.log);
    this.#publicUrl = publicUrl;
  }

  /** Those with a WebSocket open. Tabs of one browser count once, as do like browsers at one address with no cookie. */
  get devices(): number {
    return this.#socketsByDevice.size;
  }

  on<Name extends Exclude<RouteName, LiveRouteName>>(name: Name, handle: (call: Call<Name>) => Answer<Name>): void {
    const { options, route } = this.#declare(name, false);
    const handler: RouteOptions["handler"] = async (request, reply) => {
      const call = this.#callOf<Name>(request, reply);
      if (route.creates) Object.assign(call, { once: onceFor(this.#services, route, call as Requester) });
      const answer = await handle(call);
      return reply.code(statusOf(route)).send(answer);
    };
    if (!route.streamed) return void this.#app.route({ ...options, handler });
    this.#app.register(async (scope) => {
      scope.removeAllContentTypeParsers();
      scope.addContentTypeParser("*", async () => undefined);
      const { body, ...schema } = options.schema ?? {};
      scope.route({ ...options, schema, handler });
    });
  }

  /** For an answer that may be too large to hold. Only its type, and not its schema, keeps undeclared keys out. */
  stream<Name extends RouteName>(
    name: Name,
    handle: (call: Call<Name>) => Promise<Streamed<Received<Name, "answer">> & object>,
  ): void {
    this.#app.route({
      ...this.#declare(name, false).options,
      handler: async (request, reply) => {
        const answer = await handle(this.#callOf(request, reply));
        return reply.type("application/json; charset=utf-8").send(jsonStream(answer));
      },
    });
  }

  /** For an answer that is bytes, of the route's `answerType`. */
  file<Name extends RouteName>(name: Name, handle: (call: Call<Name>) => Promise<Readable>): void {
    const { options, route } = this.#declare(name, false);
    this.#app.route({
      ...options,
      handler: async (request, reply) => {
        const bytes = await handle(this.#callOf(request, reply));
        return reply.type(route.answerType ?? "").send(bytes);
      },
    });
  }

  live<Name extends LiveRouteName>(name: Name, feedFor: (call: Omit<Call<Name>, "reply">) => Feed): void {
    const { options, route } = this.#declare(name, true);
    this.#app.route({
      ...options,
      handler() {
        const text = { en: "open this address as a WebSocket", it: "apri questo indirizzo come WebSocket" };
        throw new Refusal(426, "websocket-only", text);
      },
      wsHandler: (socket, request) => {
        const address = clientAddress(request.ip);
        const device = `${address} ${request.headers["user-agent"]} ${request.headers.cookie}`;
        socket.once("close", () => {
          addTo(this.#socketsByAddress, address, -1);
          addTo(this.#socketsByDevice, device, -1);
        });
        addTo(this.#socketsByDevice, device, 1);
        if (addTo(this.#socketsByAddress, address, 1) > MOST_SOCKETS_PER_ADDRESS) return socket.close(TRY_AGAIN_LATER);
        const feed = feedFor(this.#callOf<Name>(request));
        // A socket can outlast its session, so a player's is checked again before every message.
        const current: Feed["current"] = async () => (await this.#guard.playerOf(request)) && feed.current();
        this.#feeds.follow(socket, route.caller === "anyone" ? feed : { ...feed, current, isShared: false });
        listen(socket, feed, request);
      },
    });
  }

  #declare(name: RouteName, isLive: boolean): { route: Route; options: Omit<RouteOptions, "handler"> } {
    const declared = DECLARED.get(name);
    if (!declared) throw new Error(`${name} is not declared`);
    const { route, group } = declared;
    const [method = "", path = ""] = name.split(" ");
    const options = {
      method,
      url: API_ROOT + path,
      bodyLimit: route.bodyBytes ?? BODY_BYTES,
      schema: schemaOf(route, method, path, group),
      // Before the body is read, so that a stranger's upload costs nothing.
      onRequest: async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
        reply.header("cache-control", "no-store");
        if (method !== "GET" && !route.streamed) limitSendingTime(request.raw);
        if (isLive || method !== "GET") requireOwnOrigin(request, this.#publicUrl);
        this.#identities.set(request, await this.#guard.identify(route.caller, request));
      },
    };
    this.routes.push(options);
    return { route, options };
  }

  #callOf<Name extends RouteName>(request: FastifyRequest, reply?: FastifyReply): Call<Name> {
    const { params, query, body } = request;
    const context = { language: languageOf(request), address: clientAddress(request.ip), request, reply };
    return { ...this.#identities.get(request), params, query, body, ...context } as Call<Name>;
  }
}

function addTo(counts: Map<string, number>, key: string, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count === 0) counts.delete(key);
  else counts.set(key, count);
  return count;
}
