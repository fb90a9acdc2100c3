import { once } from 'node:events';
import {
  type ButtonInteraction,
  type ChatInputCommandInteraction,
  Client,
  DiscordAPIError,
  GatewayIntentBits,
  type Interaction,
  Partials,
  Routes,
} from 'discord.js';
import { expect, onTestFinished } from 'vitest';
import {
  type AnsweredRequest,
  type Message,
  type Outcome,
  type Sandbox,
  type SandboxOptions,
  startSandbox,
} from '../../src/sandbox/index.js';
import { openApiProblems } from '../support/openapi.js';

export const EPHEMERAL = 64;
export const V2 = 1 << 15;
export const MINUTE = 60_000;

export const COMMANDS = [
  {
    name: 'game',
    description: 'Play',
    contexts: [0, 1],
    options: [
      { type: 1, name: 'board', description: 'Show the board' },
      {
        type: 1,
        name: 'move',
        description: 'Move a piece',
        options: [{ type: 3, name: 'move', description: 'The move', required: true, autocomplete: true }],
      },
      {
        type: 1,
        name: 'challenge',
        description: 'Challenge someone',
        options: [
          { type: 6, name: 'user', description: 'The opponent' },
          { type: 3, name: 'pace', description: 'How fast', choices: [{ name: 'Live play', value: 'live' }] },
          { type: 4, name: 'games', description: 'How many', min_value: 1, max_value: 5 },
          { type: 5, name: 'rated', description: 'Whether it counts' },
          { type: 7, name: 'where', description: 'The channel', channel_types: [0] },
        ],
      },
    ],
  },
  { name: 'admin', description: 'Manage', contexts: [0], default_member_permissions: '32' },
];

export function button(id: string, label: string = id) {
  return { type: 2 as const, style: 1 as const, custom_id: id, label };
}

export function row<T>(...components: T[]) {
  return { type: 1 as const, components };
}

export const long = (length: number) => 'x'.repeat(length);
export const times = <T>(count: number, make: (name: string) => T) =>
  Array.from({ length: count }, (_, i) => make(`n${i}`));
export const option = (value: string) => ({ label: value, value });

/** The fields that an error body names, as discord.js spells them. */
export function fieldsNamed(body: object): string[] {
  const { message } = new DiscordAPIError(body as never, 50035, 400, 'POST', '', {});
  return [...message.matchAll(/^(\S*)\[INVALID\]/gm)].map(([, field]) => field!);
}

export interface Rig {
  sandbox: Sandbox;
  requests: AnsweredRequest[];
  advance(ms: number): void;
  /** Calls the REST API with no client library in between. */
  call(method: string, path: string, body?: unknown, files?: Files): Promise<RawAnswer>;
  /** Posts as the bot, in #general unless told otherwise. */
  post(body: unknown, channelId?: string, files?: Files): Promise<RawAnswer>;
  edit(message: Message, body: unknown, files?: Files): Promise<RawAnswer>;
}

/** Each upload's content, by its name. */
type Files = Record<string, string>;

function formOf(body: unknown, files: Files) {
  const form = new FormData();
  form.set('payload_json', JSON.stringify(body));
  for (const [index, [name, content]] of Object.entries(files).entries())
    form.set(`files[${index}]`, new Blob([content]), name);
  return form;
}

interface RawAnswer {
  status: number;
  headers: Headers;
  body: Message & { code?: number; errors?: unknown };
}

/** A sandbox for one test, on a clock that moves only when told to. */
export async function openSandbox(options: SandboxOptions = {}): Promise<Rig> {
  let time = Date.now();
  const sandbox = await startSandbox({ now: () => time, rateLimits: false, ...options });
  const requests: AnsweredRequest[] = [];
  sandbox.onRequest((request) => requests.push(request));
  onTestFinished(async () => {
    await sandbox.close();
    // Whatever the sandbox accepts, Discord's own description of its API must accept too.
    expect(requests.filter(({ status }) => status >= 200 && status < 300).flatMap(openApiProblems)).toEqual(
      [],
    );
  });
  const call: Rig['call'] = async (method, path, body, files) => {
    const response = await fetch(`${sandbox.apiUrl}/v10${path}`, {
      method,
      headers: {
        Authorization: `Bot ${sandbox.token}`,
        ...(!files && { 'Content-Type': 'application/json' }),
      },
      body: files ? formOf(body, files) : JSON.stringify(body),
    });
    return {
      status: response.status,
      headers: response.headers,
      body: JSON.parse((await response.text()) || '{}'),
    };
  };
  return {
    sandbox,
    requests,
    call,
    post: (body, channelId = sandbox.channels.general, files = undefined) =>
      call('POST', `/channels/${channelId}/messages`, body, files),
    edit: ({ channel_id, id }, body, files) =>
      call('PATCH', `/channels/${channel_id}/messages/${id}`, body, files),
    advance(ms) {
      time += ms;
    },
  };
}

export function newClient(sandbox: Sandbox): Client {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    partials: [Partials.Channel],
    rest: { api: sandbox.apiUrl },
  });
  onTestFinished(() => client.destroy());
  return client;
}

export interface BotRig extends Rig {
  client: Client;
  /** Does something as a user, and hands over the interaction that discord.js made of it. */
  receive<T extends Interaction, R = Outcome>(act: () => Promise<R>): Promise<[T, Promise<R>]>;
  /** Alice runs `/game board`. */
  command(channelId?: string): Promise<[ChatInputCommandInteraction, Promise<Outcome>]>;
  /** Alice clicks the button of a new public message. */
  click(): Promise<[ButtonInteraction, Promise<Outcome>]>;
}

/** A sandbox with real discord.js logged in, and no handlers: each test answers by hand. */
export async function openWithBot(options: SandboxOptions = {}): Promise<BotRig> {
  const rig = await openSandbox(options);
  const { sandbox } = rig;
  const client = newClient(sandbox);
  await Promise.all([once(client, 'clientReady'), client.login(sandbox.token)]);
  await client.rest.put(Routes.applicationCommands(sandbox.botId), { body: COMMANDS });
  const receive = async <T extends Interaction, R>(act: () => Promise<R>): Promise<[T, Promise<R>]> => {
    const arrival = once(client, 'interactionCreate');
    const outcome = act();
    const [interaction] = await Promise.race([arrival, outcome.then(() => arrival)]);
    return [interaction, outcome];
  };
  const { alice } = sandbox.users;
  return {
    ...rig,
    client,
    receive,
    command: (channelId = sandbox.channels.general) => receive(() => alice.command(channelId, 'game board')),
    async click() {
      const { body } = await rig.post({ content: 'Public board', components: [row(button('go'))] });
      return receive(() => alice.click(body, 'go'));
    },
  };
}
