import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SandboxError } from '../errors.js';
import type { Command } from '../protocol.js';
import { resolveComponents } from './layout.js';
import type { Person } from './people.js';
import type { StoredChannel, StoredMessage, World } from './world.js';

const FORMAT = 1;
const SAVE_DELAY_MS = 100;

interface SavedWorld {
  people: Person[];
  channels: StoredChannel[];
  messages: StoredMessage[];
  commands: Command[];
  botId?: string;
  botInGuild: boolean;
  keepsCommands?: boolean;
  lastId: string;
  lastSerial: number;
}

function checksum(saved: unknown): string {
  return createHash('sha256').update(JSON.stringify(saved)).digest('hex');
}

function writeAtomically(path: string, data: string | Buffer): void {
  writeFileSync(`${path}.tmp`, data, { mode: 0o600, flush: true });
  renameSync(`${path}.tmp`, path);
}

/** Keeps a world in a directory: one JSON file, and a file for each attachment. */
export class Storage {
  readonly #world: World;
  readonly #stateFile: string;
  readonly #filesDirectory: string;
  #onDisk: Set<string>;
  #timer: NodeJS.Timeout | undefined;
  #stopWatching: (() => void) | undefined;

  constructor(world: World, directory: string) {
    this.#world = world;
    this.#stateFile = join(directory, 'discord.json');
    this.#filesDirectory = join(directory, 'attachments');
    mkdirSync(this.#filesDirectory, { recursive: true });
    this.#onDisk = new Set(readdirSync(this.#filesDirectory).filter((name) => /^\d+$/.test(name)));
  }

  /** Fills the world from the directory. False when nothing has been saved there yet. */
  load(): boolean {
    if (!existsSync(this.#stateFile)) return false;
    const saved = this.#read();
    const world = this.#world;
    world.commands = saved.commands;
    world.botId = saved.botId ?? world.botId;
    world.botInGuild = saved.botInGuild;
    world.keepsCommands = saved.keepsCommands ?? false;
    world.lastId = BigInt(saved.lastId);
    world.lastSerial = saved.lastSerial;
    for (const person of saved.people) world.addPerson(person);
    for (const stored of saved.channels) world.putChannel(stored);
    for (const stored of saved.messages) {
      for (const attachment of stored.message.attachments) {
        // The port may differ from last time.
        attachment.url = world.origin + new URL(attachment.url).pathname;
        attachment.proxy_url = attachment.url;
        if (!this.#onDisk.has(attachment.id)) continue;
        const data = readFileSync(join(this.#filesDirectory, attachment.id));
        world.files.add(attachment, data, stored.onlyFor !== undefined);
      }
      stored.message.components = resolveComponents(stored.message);
      world.addMessage(stored);
    }
    return true;
  }

  watch(): void {
    this.#stopWatching = this.#world.changes.listen(() => {
      this.#timer ??= setTimeout(() => {
        this.#timer = undefined;
        try {
          this.#save();
        } catch (error) {
          // Play can go on from memory, and the next change tries again.
          process.emitWarning(`The sandbox could not save ${this.#stateFile}: ${String(error)}`);
        }
      }, SAVE_DELAY_MS);
    });
  }

  close(): void {
    this.#stopWatching?.();
    clearTimeout(this.#timer);
    this.#save();
  }

  #read(): SavedWorld {
    const source = readFileSync(this.#stateFile, 'utf8');
    try {
      const file = JSON.parse(source) as { format: number; checksum: string; world: SavedWorld };
      if (file.format === FORMAT && file.checksum === checksum(file.world)) return file.world;
    } catch {
      // Reported below, like any other damage.
    }
    throw new SandboxError(
      `The sandbox's data in ${this.#stateFile} is damaged or from another version. Delete it to start afresh.`,
    );
  }

  /** New files go first and old ones last, so that a crash never leaves a message without its file. */
  #save(): void {
    const world = this.#world;
    const live = new Set<string>();
    for (const { attachment, data } of world.files.all()) {
      live.add(attachment.id);
      if (!this.#onDisk.has(attachment.id)) writeAtomically(join(this.#filesDirectory, attachment.id), data);
      this.#onDisk.add(attachment.id);
    }
    const saved: SavedWorld = {
      people: [...world.people.values()],
      channels: [...world.channels.values()],
      messages: [...world.messages.values()],
      commands: world.commands,
      botId: world.botId,
      botInGuild: world.botInGuild,
      keepsCommands: world.keepsCommands,
      lastId: String(world.lastId),
      lastSerial: world.lastSerial,
    };
    writeAtomically(
      this.#stateFile,
      JSON.stringify({ format: FORMAT, checksum: checksum(saved), world: saved }),
    );
    for (const id of this.#onDisk) if (!live.has(id)) rmSync(join(this.#filesDirectory, id), { force: true });
    this.#onDisk = live;
  }
}
