import type { Me } from "../../../api/accounts.ts";
import type { SessionEnd } from "../../../api/session-ends.ts";
import { Signal } from "../../ui/signal.ts";
import { ApiError, type Caller, callerFor, type Network, randomId } from "../transport.ts";
import { ACCOUNT_KEYS, type Entry, keysOf } from "./entries.ts";
import { NOBODY, OLD_UNSENT_KEY, Session } from "./session.ts";
import type { VersionedStorage } from "./versioned-storage.ts";

/** Who sits at this browser. Every tab follows it, through one key. */
export interface User {
  readonly account: number;
  /** Of the account, or of the last one. */
  readonly isPupil?: boolean;
  /** Why the last account is gone: it signed out, the server ended its session, or a card's pages were all closed. */
  readonly ended?: "left" | "lost" | "closed";
  /** What the server said of a session that was lost. */
  readonly cause?: SessionEnd | undefined;
  /** The account whose session the server must still be told to end. A page cannot remove the cookie itself. */
  readonly leaving?: number;
}

export interface Surroundings extends Network {
  /** What the browser's tabs share, and what this one keeps through a reload. */
  readonly local: VersionedStorage;
  readonly own: VersionedStorage;
}

const USER_KEY = "caselle.seat";
const TAB_KEY = "caselle.tab";
/** In a tab's own storage. They cannot be read again from the server, so only a teacher's own sign-out removes them. */
export const CARD_KEYS = "caselle.school.cards.";

/** One tab's side of signing in and out. It holds the session of whoever sits at the browser, and no other. */
export class Tab extends Signal {
  user: User = { account: NOBODY };
  session: Session;
  /** Somebody was signed in, earlier in this page's life. */
  hasLostAccount = false;
  readonly id: string;
  readonly #around: Surroundings;
  readonly #callAsAnybody: Caller;
  /** The stored user, as last seen. */
  #stored: string | undefined;
  #ending: Promise<void> | undefined;
  /** By account, typing that the storage had no room for when its session ended. */
  readonly #stranded = new Map<number, Entry[]>();

  constructor(around: Surroundings) {
    super();
    this.#around = around;
    this.#callAsAnybody = callerFor(around, () => undefined);
    this.id = around.own.read<{ id: string }>(TAB_KEY)?.id ?? randomId();
    this.session = this.#sessionOf(NOBODY);
    this.follow();
  }

  /** Some typing, of whatever account, is in this page's memory alone. */
  get isFragile(): boolean {
    return this.#stranded.size > 0 || this.session.outbox.isFragile;
  }

  /** Catches up with what other tabs have stored. */
  follow(): void {
    const user = this.#around.local.read<User>(USER_KEY);
    if (JSON.stringify(user) !== this.#stored && Number.isInteger(user?.account) && user) this.#take(user);
    this.#stored = JSON.stringify(user);
  }

  /** Asks the server whose cookie this is, and makes them the user. */
  async askWho(): Promise<Me> {
    this.follow();
    const { user } = this;
    if (user.leaving) {
      const ending = this.#endSession();
      if (user.account !== NOBODY) await ending;
      return { player: null };
    }
    const me = await this.#callAsAnybody("GET /me");
    this.follow();
    // The answer may be from before a sign-in or a sign-out.
    if (this.user !== user) return this.askWho();
    const account = me.player?.account.id ?? NOBODY;
    if (me.player && account !== user.account) this.#announce({ account, isPupil: me.player.className !== null });
    else if (account !== user.account) {
      if (me.ended === "deleted") this.#forget(user.account);
      this.#announce({ account, isPupil: user.isPupil, ended: "lost", cause: me.ended });
    } else if (this.#stored === undefined) this.#announce(user);
    if (me.player) await this.session.takeOver().catch(ignoreRefusal);
    return me;
  }

  /** `enter` makes the request that sets the cookie. */
  async signIn(enter: (call: Caller) => Promise<unknown>): Promise<void> {
    await this.sendAll();
    await enter(this.#callAsAnybody);
    this.follow();
    // The cookie that was to be ended has been replaced.
    if (this.user.leaving) this.#announce({ ...this.user, leaving: undefined });
    await this.askWho();
  }

  /** Discards this account's unsent work. With no server, it holds for this browser at once, and the server is told later. */
  async signOut(): Promise<void> {
    const { account, isPupil } = this.user;
    this.#announce({ account, isPupil, ended: "left", leaving: account || this.user.leaving });
    await this.sendAll();
  }

  /** For a card's session that has outlived its pages. Unsent work is sent first, or else kept. */
  lapse(): void {
    const { account, isPupil } = this.user;
    this.#announce({ account: NOBODY, isPupil, ended: "closed", leaving: account });
  }

  /** Sends all that the server is owed, or of the outbox only what is wanted. */
  async sendAll(isWanted?: Parameters<Session["outbox"]["flush"]>[0]): Promise<void> {
    this.follow();
    await (this.user.leaving ? this.#endSession() : this.session.outbox.flush(isWanted));
  }

  #endSession(): Promise<void> {
    const end = async ({ leaving = NOBODY, ended }: User): Promise<void> => {
      const last = this.#sessionOf(leaving);
      if (ended === "closed") await last.outbox.flush();
      const isOver = await last.call("DELETE /sessions/current").then(
        () => true,
        (error: ApiError) => error.isOfSession,
      );
      last.close();
      this.follow();
      const { user } = this;
      if (user.leaving !== leaving || (!isOver && user.account === NOBODY)) return;
      this.#announce({ ...user, account: NOBODY, leaving: isOver ? undefined : leaving });
    };
    this.#ending ??= end(this.user).finally(() => {
      this.#ending = undefined;
    });
    return this.#ending;
  }

  #forget(account: number): void {
    const { local } = this.#around;
    local.remove(...local.keys(keysOf(account)));
  }

  #announce(user: User): void {
    const { local } = this.#around;
    this.#take(user);
    // Where there is no room for the new user, no tab may go on believing the old one.
    if (!local.write(USER_KEY, user)) local.remove(USER_KEY);
    this.#stored = JSON.stringify(local.read(USER_KEY));
  }

  #take(user: User): void {
    const { local, own } = this.#around;
    const { account, ended } = user;
    this.user = user;
    if (account !== this.session.account) {
      this.hasLostAccount ||= this.session.account !== NOBODY;
      const unstored = this.session.outbox.unstored();
      if (unstored.length > 0 && ended !== "left") this.#stranded.set(this.session.account, unstored);
      this.session.close();
      this.session = this.#sessionOf(account);
      for (const entry of this.#stranded.get(account) ?? []) this.session.outbox.adopt(entry);
      this.#stranded.delete(account);
    }
    // Unsent work waits, unseen, for its owner. All else of another account's goes.
    if (account !== NOBODY || ended === "left") {
      local.remove(
        ...local.keys(ACCOUNT_KEYS).filter((key) => !key.startsWith(keysOf(account)) && !key.includes(".outbox.")),
      );
    }
    if (ended === "left" && user.leaving) this.#forget(user.leaving);
    if (account === NOBODY && ended === "left") local.remove(OLD_UNSENT_KEY);
    const last = own.read<{ account: number }>(TAB_KEY)?.account ?? account;
    const keepsCards = ended !== "left" || user.isPupil;
    if (last !== account) own.remove(...own.keys().filter((key) => !(keepsCards && key.startsWith(CARD_KEYS))));
    own.write(TAB_KEY, { id: this.id, account });
    this.notify();
  }

  #sessionOf(account: number): Session {
    // Until the server has ended the last session, its cookie must not speak for a stranger.
    const call = callerFor(this.#around, () => (account !== NOBODY || this.user.leaving ? account : undefined));
    return new Session(account, this.id, this.#around.local, async (name, request) => {
      if (name === "GET /me") return (await this.askWho()) as never;
      try {
        return await call(name, request);
      } catch (error) {
        const isCurrent = account !== NOBODY && account === this.user.account && !this.user.leaving;
        if (isCurrent && error instanceof ApiError && error.isOfSession) await this.askWho().catch(ignoreRefusal);
        throw error;
      }
    });
  }
}

export function ignoreRefusal(error: unknown): void {
  if (!(error instanceof ApiError)) throw error;
}
