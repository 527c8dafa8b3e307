// Stands in for a WebSocket, by plain requests. relay.py is the other end.
const PIECE = 5400; // bytes; as base64 they must fit in one header

export class Relay {
  constructor() {
    this.readyState = WebSocket.CONNECTING;
    this.stop = new AbortController();
    this.name = "new";
    this.sending = Promise.resolve();
    this.listen().catch(() => this.fail());
  }

  async request(verb, headers = {}) {
    const options = { headers: { "Buzzbox-Relay": this.name, ...headers }, signal: this.stop.signal };
    const response = await fetch(`/relay/${verb}`, { ...options, cache: "no-store" });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  async listen() {
    this.name = await this.request("open");
    this.readyState = WebSocket.OPEN;
    this.onopen?.();
    for (;;) {
      for (const data of JSON.parse(await this.request("hear"))) this.onmessage?.({ data });
    }
  }

  send(data) {
    this.sending = this.sending.then(() => this.carry(data)).catch(() => this.fail());
  }

  async carry(data) {
    const text = typeof data === "string";
    const bytes = text ? new TextEncoder().encode(data) : new Uint8Array(data);
    for (let at = 0; at < bytes.length; at += PIECE) {
      const verb = at + PIECE < bytes.length ? "piece" : text ? "text" : "bytes";
      await this.request(verb, { "Buzzbox-Piece": btoa(String.fromCharCode(...bytes.subarray(at, at + PIECE))) });
    }
  }

  fail() {
    if (this.readyState === WebSocket.CLOSED) return;
    this.close();
    this.onclose?.();
  }

  close() {
    this.readyState = WebSocket.CLOSED;
    this.stop.abort();
  }
}
