import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import type { ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname } from 'node:path';
import { packagePath } from '../../lib/package-root.js';
import type { World } from '../world/world.js';

const runsFromSource = import.meta.url.endsWith('.ts');
const STATIC_FILES = new URL('../page/', import.meta.url);
const SCRIPTS = runsFromSource ? new URL('../../../dist/src/sandbox/page/', import.meta.url) : STATIC_FILES;

const LIBRARIES = new Map(
  ['preact', 'preact/hooks', 'preact/jsx-runtime'].map((name) => [`/vendor/${name}.js`, name]),
);
const IMPORT_MAP = JSON.stringify({
  imports: Object.fromEntries([...LIBRARIES].map(([path, name]) => [name, path])),
});

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.ttf': 'font/ttf',
};

export const SECURITY_HEADERS: Record<string, string> = {
  'Content-Security-Policy': [
    "default-src 'none'",
    `script-src 'self' 'sha256-${createHash('sha256').update(IMPORT_MAP).digest('base64')}'`,
    "style-src 'self'",
    "img-src 'self'",
    "font-src 'self'",
    "connect-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; '),
  'Cross-Origin-Resource-Policy': 'same-origin',
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
};

export function sendText(response: ServerResponse, status: number, text: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(text);
}

/** The pattern admits no dot but the extension's, so no path can climb out of the page's folder. */
function locate(path: string): string | URL | undefined {
  const library = LIBRARIES.get(path);
  if (library) return createRequire(import.meta.url).resolve(library);
  if (/^\/fonts\/\w+\.ttf$/.test(path)) return packagePath('assets', path);
  if (!/^(\/[a-z][a-z-]*)+\.(html|css|js|svg)$/.test(path)) return undefined;
  return new URL(`.${path}`, path.endsWith('.js') ? SCRIPTS : STATIC_FILES);
}

export async function servePage(response: ServerResponse, pathname: string): Promise<void> {
  const path = pathname === '/' ? '/index.html' : pathname;
  const file = locate(path);
  const source = file && (await readFile(file).catch(() => undefined));
  if (source === undefined) {
    sendText(response, 404, 'Not found.');
    return;
  }
  response.writeHead(200, { 'Content-Type': CONTENT_TYPES[extname(path)], 'Cache-Control': 'no-cache' });
  const importMap = `<script type="importmap">${IMPORT_MAP}</script>`;
  response.end(path === '/index.html' ? String(source).replace('<!-- import map -->', importMap) : source);
}

export function serveAttachment(response: ServerResponse, world: World, pathname: string): void {
  const file = world.files.find(pathname.split('/')[2] ?? '');
  if (!file || file.attachment.url !== world.origin + pathname) {
    sendText(response, 404, 'This attachment is gone.');
    return;
  }
  const { content_type, filename } = file.attachment;
  response.writeHead(200, {
    'Content-Type': content_type,
    'Content-Disposition': `${content_type.startsWith('image/') ? 'inline' : 'attachment'}; filename="${filename}"`,
    'Cache-Control': 'private, max-age=3600, immutable',
  });
  response.end(file.data);
}
