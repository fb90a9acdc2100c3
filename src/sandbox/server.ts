import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { SandboxError } from './errors.js';
import type { Api } from './rest/api.js';
import { SECURITY_HEADERS, sendText, serveAttachment, servePage } from './web/assets.js';
import { Pane, type PaneServices } from './web/pane.js';

const FRAME_SIZE_LIMIT = 128 * 1024;

export async function listen(port: number): Promise<{ server: Server; origin: string }> {
  // Clients end idle connections themselves; closing first would race with their next request.
  const server = createServer({ keepAliveTimeout: 120_000 });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const inUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw new SandboxError(
      inUse
        ? `Port ${port} is in use. Stop what is using it, or choose another port.`
        : `The sandbox cannot listen on port ${port}: ${(error as Error).message}`,
    );
  }
  return { server, origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Routes requests and sockets. Returns the function that ends them all and stops the server. */
export function serve(server: Server, api: Api, services: PaneServices): () => Promise<void> {
  const { world, gateway } = services;
  const ownOrigins = ['127.0.0.1', 'localhost'].map(
    (name) => new URL(world.origin.replace('127.0.0.1', name)).origin,
  );

  /** Checking Host defeats DNS rebinding, and checking Origin keeps other sites' scripts out. */
  const admit = ({ headers: { host, origin }, url = '' }: IncomingMessage): URL | undefined => {
    const isOwn =
      ownOrigins.includes(`http://${host}`) && (origin === undefined || ownOrigins.includes(origin));
    return isOwn && url.startsWith('/') ? new URL(world.origin + url) : undefined;
  };

  const respond = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value);
    const url = admit(request);
    if (!url) sendText(response, 403, 'The sandbox serves only its own origin.');
    else if (url.pathname.startsWith('/api/')) await api.serve(request, response, url);
    else if (request.method !== 'GET' && request.method !== 'HEAD') sendText(response, 405, 'Not allowed.');
    else if (url.pathname.startsWith('/attachments/')) serveAttachment(response, world, url.pathname);
    else await servePage(response, url.pathname);
  };

  server.on('request', (request, response) => {
    respond(request, response).catch((error: unknown) => {
      // A client that died while sending is no fault of the sandbox.
      if (!request.complete) return;
      process.emitWarning(error instanceof Error ? error : String(error));
      if (!response.headersSent) sendText(response, 500, 'The sandbox failed.');
    });
  });

  const sockets = new WebSocketServer({ noServer: true, maxPayload: FRAME_SIZE_LIMIT });
  server.on('upgrade', (request, stream, head) => {
    stream.on('error', () => stream.destroy());
    const url = admit(request);
    const named = url?.pathname === '/pane' ? url.searchParams.get('user') : null;
    const person = [...world.people.values()].find(
      ({ user }) => user.id === named || user.username === named,
    );
    if (url?.pathname !== '/' && (!person || person.user.bot)) {
      stream.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      socket.on('error', () => socket.terminate());
      if (person) new Pane(services, socket, person).open();
      else gateway.accept(socket);
    });
  });

  return async () => {
    const closed = once(server.close(), 'close');
    for (const socket of sockets.clients) socket.terminate();
    server.closeAllConnections();
    await closed;
  };
}
