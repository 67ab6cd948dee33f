import { call } from "./client.ts";
import { pupilStore } from "./pupil-flag.ts";
import { forgetAnswers } from "./queries.ts";
import { unsentStore } from "./unsent.ts";

const lastWords = new Set<() => Promise<unknown>>();

/** Registers work that must reach the server while the session lasts. Returns the function that withdraws it. */
export function beforeSignOut(send: () => Promise<unknown>): () => void {
  lastWords.add(send);
  return () => lastWords.delete(send);
}

/** Leaves nothing of the last account for the next person at this browser. */
export function forgetAccount(): Promise<void> {
  sessionStorage.clear();
  pupilStore.set(0);
  return forgetAnswers();
}

export async function signOut(): Promise<void> {
  await Promise.all([...lastWords].map((send) => send()));
  await call("DELETE /sessions/current");
  unsentStore.set({});
  await forgetAccount();
}
