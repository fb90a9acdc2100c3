import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';

const SPEC_FILE = new URL('../../../shared/discord/openapi.json', import.meta.url);

export const hasOpenApi: boolean = existsSync(SPEC_FILE);

export interface LoggedRequest {
  method: string;
  path: string;
  body?: unknown;
}

type Paths = Record<
  string,
  Record<string, { requestBody?: { content: Record<string, unknown> } } | undefined>
>;

interface Spec {
  ajv: Ajv2020;
  paths: Paths;
  /** The most literal first, so that `/users/@me` wins over `/users/{user_id}`. */
  templates: { template: string; pattern: RegExp }[];
}

let loaded: Spec | undefined;

function load(): Spec {
  const document = JSON.parse(readFileSync(SPEC_FILE, 'utf8'), (key, value) =>
    // The description calls this an integer, but Discord documents a string and discord.js sends one.
    key === 'default_member_permissions' && Array.isArray(value?.type)
      ? { ...value, type: [...new Set([...value.type, 'string'])] }
      : value,
  ) as { paths: Paths };
  const ajv = new Ajv2020({
    strict: false,
    validateSchema: false,
    inlineRefs: false,
    code: { optimize: false },
  });
  formats.default(ajv);
  ajv.addFormat('snowflake', true).addFormat('nonce', true).addSchema(document, 'discord');
  const templates = Object.keys(document.paths)
    .sort((a, b) => a.split('{').length - b.split('{').length)
    .map((template) => ({ template, pattern: new RegExp(`^${template.replace(/\{\w+\}/g, '[^/]+')}$`) }));
  return { ajv, paths: document.paths, templates };
}

/** Discord takes an upload's index as a number too, which the description does not allow for. */
function withStringAttachmentIds(body: unknown): unknown {
  return JSON.parse(JSON.stringify(body ?? null), (key, value) =>
    key === 'attachments' && Array.isArray(value)
      ? value.map((one) => ({ ...one, id: String(one.id) }))
      : value,
  );
}

/** What is wrong with a request according to Discord's OpenAPI description. Empty when that file is absent. */
export function openApiProblems({ method, path, body }: LoggedRequest): string[] {
  if (!hasOpenApi) return [];
  loaded ??= load();
  const { ajv, paths, templates } = loaded;
  const verb = method.toLowerCase();
  const template = templates.find((one) => one.pattern.test(path) && paths[one.template]?.[verb])?.template;
  if (!template) return [`${method} ${path}: no such route`];
  if (!paths[template]?.[verb]?.requestBody?.content['application/json']) return [];

  const pointer = ['paths', template, verb, 'requestBody', 'content', 'application/json', 'schema']
    .map((part) => encodeURIComponent(part.replaceAll('/', '~1')))
    .join('/');
  // Ajv compiles a route's schema on first use and caches it.
  const validate = ajv.getSchema(`discord#/${pointer}`);
  if (!validate) return [`${method} ${template}: its schema cannot be read`];
  if (validate(withStringAttachmentIds(body))) return [];
  const problems = (validate.errors ?? []).map(
    (e) => `${method} ${template}: body${e.instancePath} ${e.message}`,
  );
  return [...new Set(problems)];
}
