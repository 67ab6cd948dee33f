import { IncomingMessage } from "node:http";

const asksToUpgrade = new WeakSet<IncomingMessage>();

/**
 * Once there are WebSockets, Node takes any offer to upgrade away from HTTP, and the request's body is lost. Java's
 * client and `curl --http2` offer `h2c` with every request. Node goes by this property, so other offers are ignored.
 */
export class WebSocketsOnly extends IncomingMessage {
  get upgrade(): boolean {
    return (
      asksToUpgrade.has(this) && (this.method === "CONNECT" || this.headers.upgrade?.toLowerCase() === "websocket")
    );
  }

  set upgrade(isAsked: boolean | null) {
    if (isAsked) asksToUpgrade.add(this);
    else asksToUpgrade.delete(this);
  }
}
