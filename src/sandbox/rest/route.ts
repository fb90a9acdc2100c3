import type { Upload } from '../world/files.js';

export interface RouteCall {
  params: Record<string, string | undefined>;
  query: URLSearchParams;
  body: unknown;
  uploads: readonly Upload[];
}

export interface Route {
  method: string;
  /** A segment that starts with a colon is a parameter. */
  path: string;
  /** Reached by an interaction's token: needs no Authorization and is outside the rate limits. */
  byToken?: boolean;
  /** Who would see what the call sends, whether or not it succeeds. Absent means everyone. */
  audience?(call: RouteCall): string | undefined;
  /** Returns the JSON body, or undefined for 204. */
  handle(call: RouteCall): unknown;
}

export interface RouteMatch {
  route: Route;
  params: RouteCall['params'];
}

export function matchRoute(routes: readonly Route[], method: string, path: string): RouteMatch | undefined {
  const segments = path.split('/');
  for (const route of routes) {
    if (route.method !== method) continue;
    const pattern = route.path.split('/');
    if (pattern.length !== segments.length) continue;
    if (!pattern.every((part, index) => part.startsWith(':') || part === segments[index])) continue;
    const named = pattern.flatMap((part, index) =>
      part.startsWith(':') ? [[part.slice(1), segments[index]]] : [],
    );
    return { route, params: Object.fromEntries(named) };
  }
  return undefined;
}

/** Reads one field of a body that has not been validated. */
export function readField(body: unknown, key: string): unknown {
  return typeof body === 'object' && body !== null ? Reflect.get(body, key) : undefined;
}
