import { setTimeout as sleep } from "node:timers/promises";
import type { FastifyInstance } from "fastify";

const GRACE_MS = 10_000;
const POLL_MS = 10;
const GOING_AWAY = 1001;

/** Returns the function that stops the app: it takes no more requests, and finishes those under way. */
export function prepareShutdown(app: FastifyInstance): () => Promise<void> {
  let underWay = 0;
  app.server.on("request", (_request, response) => {
    underWay++;
    response.once("close", () => underWay--);
  });
  return async () => {
    const sockets = [...app.websocketServer.clients];
    for (const socket of sockets) socket.close(GOING_AWAY);
    const closed = app.close();
    const deadline = performance.now() + GRACE_MS;
    do await sleep(POLL_MS);
    while (underWay > 0 && performance.now() < deadline);
    // A sleeping phone never answers, and a browser keeps connections that it has not used.
    for (const socket of sockets) socket.terminate();
    app.server.closeAllConnections();
    await closed;
  };
}
