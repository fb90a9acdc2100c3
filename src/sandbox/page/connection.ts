import type { PaneAction, PaneEvent, PaneResult } from '../pane-protocol.js';

const RECONNECT_MS = 1000;
const OFFLINE: PaneResult = { error: 'The sandbox is not running.' };

export type Update = Exclude<PaneEvent, { kind: 'result' }> | { kind: 'disconnected' };

/** One user's socket to the server. It comes back by itself after a restart. */
export class Connection {
  readonly #pending = new Map<number, (result: PaneResult) => void>();
  readonly #url: string;
  readonly #onUpdate: (update: Update) => void;
  #socket: WebSocket;
  #lastId = 0;

  constructor(user: string, onUpdate: (update: Update) => void) {
    this.#url = `ws://${location.host}/pane?user=${encodeURIComponent(user)}`;
    this.#onUpdate = onUpdate;
    this.#socket = this.#connect();
  }

  request(action: PaneAction): Promise<PaneResult> {
    if (this.#socket.readyState !== WebSocket.OPEN) return Promise.resolve(OFFLINE);
    const id = ++this.#lastId;
    this.#socket.send(JSON.stringify({ id, action }));
    return new Promise((resolve) => this.#pending.set(id, resolve));
  }

  #connect(): WebSocket {
    const socket = new WebSocket(this.#url);
    socket.addEventListener('message', ({ data }) => {
      const event = JSON.parse(data) as PaneEvent;
      if (event.kind !== 'result') return this.#onUpdate(event);
      this.#pending.get(event.id)?.(event.result);
      this.#pending.delete(event.id);
    });
    socket.addEventListener('close', () => {
      for (const resolve of this.#pending.values()) resolve(OFFLINE);
      this.#pending.clear();
      this.#onUpdate({ kind: 'disconnected' });
      setTimeout(() => {
        this.#socket = this.#connect();
      }, RECONNECT_MS);
    });
    return socket;
  }
}
