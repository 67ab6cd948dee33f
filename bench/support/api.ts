import { Agent, request } from "node:http";
import type { AnswerOf, RouteName } from "../../src/api/routes.ts";
import type { ServerProcess } from "./processes.ts";

export const PASSWORD = "benchmark";

export interface Request {
  /** For the route's parameters. */
  readonly at?: string | number | readonly (string | number)[];
  readonly query?: string;
  readonly body?: object;
}

/** One device, with a connection of its own. It uses node:http, since `fetch` costs more than most answers do. */
export class Api {
  readonly url: string;
  readonly #token: string | undefined;
  readonly #agent = new Agent({ keepAlive: true });

  constructor(url: string, token?: string) {
    this.url = url;
    this.#token = token;
  }

  bearing(token: string): Api {
    return new Api(this.url, token);
  }

  /** Rejects unless the answer is a success. */
  call<Name extends RouteName>(route: Name, { at = "", query = "", body }: Request = {}): Promise<AnswerOf<Name>> {
    const values = [at].flat();
    const [method, path] = route.replace(/:\w+/g, () => `${values.shift()}`).split(" ");
    const headers = {
      "content-type": "application/json",
      ...(this.#token && { authorization: `Bearer ${this.#token}` }),
    };
    return new Promise((resolve, reject) => {
      const sent = request(`${this.url}/api/v1${path}${query}`, { method, headers, agent: this.#agent }, (answer) => {
        let text = "";
        answer.setEncoding("utf8").on("error", reject);
        answer.on("data", (chunk: string) => {
          text += chunk;
        });
        answer.on("end", () => {
          if (Number(answer.statusCode) < 300) resolve(text === "" ? undefined : JSON.parse(text));
          else reject(new Error(`${route}: ${text}`));
        });
      });
      sent.on("error", reject).end(body instanceof Buffer ? body : body && JSON.stringify(body));
    });
  }

  async signUp(name: string, source: string): Promise<Api> {
    const player = this.bearing((await this.call("POST /accounts", { body: { name, password: PASSWORD } })).token);
    const { id } = await player.call("POST /strategies", { body: { name, source } });
    await player.call("PUT /me/active-strategy", { body: { id } });
    return player;
  }
}

/** By the link that a new server prints. */
export async function makeAdmin({ url, greeting }: ServerProcess): Promise<Api> {
  const body = { token: /setup#(\S+)/.exec(greeting)?.[1], name: "Root", password: PASSWORD };
  return new Api(url, (await new Api(url).call("POST /setup", { body })).token);
}
