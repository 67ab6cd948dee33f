import type { AnswerOf, RouteName } from "../../api/routes.ts";
import { ApiError, type Call, type Caller, pathOf, randomId } from "./transport.ts";

/** A request that may or may not have reached the server. */
interface Unanswered {
  readonly key: string;
  readonly body: string | undefined;
  isEdited: boolean;
}

/**
 * A press of a button, which lasts until its outcome is known. Pressing again before then is the same press: its
 * requests carry the same `Idempotency-Key`s, so that a route which `creates` does so once.
 */
export class Press {
  readonly #unanswered = new Map<string, Unanswered>();
  readonly #hasForm: boolean;

  /** A button with no form asks for the same thing every time, even if its request comes out differently. */
  constructor({ hasForm = true } = {}) {
    this.#hasForm = hasForm;
  }

  async run<Result>(send: Caller, work: (call: Caller) => Promise<Result>): Promise<Result> {
    const made: string[] = [];
    const call: Caller = (name, request = {}) => {
      if (name.startsWith("GET ")) return send(name, request);
      // The work may call one route several times, and each of those calls has its own key.
      const target = `${name} ${pathOf(name, { params: request.params })} `;
      const id = target + made.filter((each) => each.startsWith(target)).length;
      made.push(id);
      return this.#change(send, id, name, request);
    };
    let isKnown = true;
    try {
      return await work(call);
    } catch (error) {
      isKnown = !(error instanceof ApiError && error.mayPass);
      throw error;
    } finally {
      if (isKnown) for (const id of made) this.#unanswered.delete(id);
    }
  }

  async #change<Name extends RouteName>(
    send: Caller,
    id: string,
    name: Name,
    request: Call<Name>,
  ): Promise<AnswerOf<Name>> {
    const earlier = this.#unanswered.get(id);
    const body = JSON.stringify(request.body);
    const sent = earlier ?? { key: randomId(), body, isEdited: false };
    sent.isEdited ||= this.#hasForm && body !== sent.body;
    this.#unanswered.set(id, sent);
    try {
      return await send(name, { ...request, key: sent.key, isEdited: sent.isEdited });
    } catch (error) {
      const isDeleted =
        earlier && name.startsWith("DELETE ") && error instanceof ApiError && error.problem.status === 404;
      if (isDeleted) return undefined as never;
      throw error;
    }
  }
}
