import { Tab } from "../../../src/web/online/session/tab.ts";
import { VersionedStorage } from "../../../src/web/online/session/versioned-storage.ts";

export class MemoryStorage {
  readonly items = new Map<string, string>();
  isFull = false;

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => this.items.delete(key);
  setItem(key: string, value: string) {
    if (this.isFull) throw new Error("quota exceeded");
    this.items.set(key, value);
  }
}

/** What the pages' session needs of a browser: storage and a cookie that its tabs share, and a line to a real server. */
export class Device {
  readonly local = new MemoryStorage();
  line: "up" | "down" | "loses answers" = "up";
  cookie = "";
  /** Runs while each answer is on its way. */
  meanwhile = () => {};
  readonly #url: string;

  constructor(url: string) {
    this.#url = url;
  }

  /** Loads a page. Given another's `own` storage, it is that tab reloaded. */
  open(own = new MemoryStorage()) {
    const tab = new Tab({
      local: new VersionedStorage(() => this.local),
      own: new VersionedStorage(() => own),
      language: () => "en",
      fetch: (path, request) => this.#fetch(path, request),
    });
    return Object.assign(tab, { own });
  }

  async #fetch(path: string, request: RequestInit) {
    if (this.line === "down") throw new TypeError("offline");
    request.headers.set("cookie", this.cookie);
    const response = await fetch(this.#url + path, request);
    this.meanwhile();
    if (this.line === "loses answers" && request.method !== "GET") throw new TypeError("cut off");
    this.cookie = response.headers.getSetCookie()[0]?.split(";")[0] ?? this.cookie;
    return response;
  }
}
