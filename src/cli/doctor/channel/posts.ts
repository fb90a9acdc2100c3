import { randomUUID } from 'node:crypto';
import { type APIMessage, type REST, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { isCausedBy, isFromNetwork, isRejection } from '../../../discord/errors.js';
import { type ActionRow, editOf, type Message, payloadOf } from '../../../discord/message.js';
import { countOf } from '../../../lib/text.js';
import { type Finding, note, ok, temporary } from '../finding.js';
import { persist } from './requests.js';

const THREAD_NAME = 'assault-bot doctor';
const NONCE_LENGTH = 25;

/** The bot knows no verb in capitals, so a tap reaches no match. Each id stays as long, and as unique, as it was. */
function disarmRow(row: ActionRow): ActionRow {
  const components = row.components.map((control) =>
    'custom_id' in control
      ? { ...control, custom_id: control.custom_id.replace(/^[^:]+/, (verb) => verb.toUpperCase()) }
      : control,
  );
  return { ...row, components };
}

function disarm(message: Message): Message {
  return { ...message, rows: message.rows?.map(disarmRow), ping: [], quiet: true };
}

/** All that the check writes to Discord, remembered so that it can be taken away again. */
export class Posts {
  readonly #messages: APIMessage[] = [];
  #threadId: string | null = null;
  /** The channels in which a post got no answer, and so may have arrived. */
  readonly #unanswered = new Set<string>();

  constructor(
    private readonly rest: REST,
    private readonly guildId: string,
    private readonly signal: AbortSignal,
  ) {}

  async post(channelId: string, message: Message): Promise<APIMessage> {
    const { body, files } = payloadOf(disarm(message));
    // With the nonce, a second try gives the message that the first one made.
    const request = {
      body: { ...body, nonce: randomUUID().slice(0, NONCE_LENGTH), enforce_nonce: true },
      files,
    };
    let isInDoubt = false;
    const send = (): Promise<unknown> =>
      this.rest.post(Routes.channelMessages(channelId), request).catch((error) => {
        isInDoubt ||= isFromNetwork(error);
        throw error;
      });
    try {
      const posted = (await persist(send, this.signal)) as APIMessage;
      this.#messages.push(posted);
      return posted;
    } catch (error) {
      if (isInDoubt) this.#unanswered.add(channelId);
      throw error;
    }
  }

  edit({ channel_id, id }: APIMessage, message: Message): Promise<unknown> {
    return persist(
      () => this.rest.patch(Routes.channelMessage(channel_id, id), editOf(disarm(message))),
      this.signal,
    );
  }

  /** A thread has the id of the message that it was started from. */
  async startThread({ channel_id, id }: APIMessage): Promise<string> {
    const body = { name: THREAD_NAME, auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    this.#threadId = id;
    try {
      await persist(() => this.rest.post(Routes.threads(channel_id, id), { body }), this.signal);
    } catch (error) {
      if (isCausedBy(error, 'threadExists')) return id;
      if (isRejection(error)) this.#threadId = null;
      throw error;
    }
    return id;
  }

  /** Names whatever it has to leave. */
  async cleanUp(): Promise<Finding[]> {
    const left = await this.#deleteMessages();
    const deleted = this.#messages.length - left.length;
    const links = left.map(({ channel_id, id }) => this.#link(channel_id, id));
    return [
      ...(deleted > 0 ? [ok(`Deleted ${countOf(deleted, 'message')}.`)] : []),
      ...(left.length > 0
        ? [
            temporary(
              `Could not delete ${countOf(left.length, 'message')}. Delete by hand:`,
              links.join('\n'),
            ),
          ]
        : []),
      ...[...this.#unanswered].map((channelId) =>
        note('A post got no answer, and may have arrived.', `If so, delete it from ${this.#link(channelId)}`),
      ),
      ...(this.#threadId ? await this.#removeThread(this.#threadId) : []),
    ];
  }

  /** Gives those that are left. It does not wait on each in turn for a Discord that is out of reach. */
  async #deleteMessages(): Promise<APIMessage[]> {
    const left: APIMessage[] = [];
    for (const [index, message] of this.#messages.entries()) {
      try {
        await persist(() => this.rest.delete(Routes.channelMessage(message.channel_id, message.id)));
      } catch (error) {
        if (!isRejection(error)) return [...left, ...this.#messages.slice(index)];
        if (!isCausedBy(error, 'messageGone', 'channelGone')) left.push(message);
      }
    }
    return left;
  }

  async #removeThread(id: string): Promise<Finding[]> {
    const route = Routes.channel(id);
    const byHand = `Delete it by hand: ${this.#link(id)}`;
    try {
      await persist(() => this.rest.delete(route));
      return [ok('Deleted the thread.')];
    } catch (error) {
      if (isCausedBy(error, 'channelGone')) return [];
    }
    try {
      await persist(() => this.rest.patch(route, { body: { archived: true } }));
    } catch (error) {
      if (!isCausedBy(error, 'archived'))
        return [temporary(`Could neither delete nor archive the thread "${THREAD_NAME}".`, byHand)];
    }
    const why = 'Deleting one takes Manage Threads, which the bot does not otherwise need.';
    return [note(`Archived the thread "${THREAD_NAME}".\n${why}`, byHand)];
  }

  #link(...ids: string[]): string {
    return ['https://discord.com/channels', this.guildId, ...ids].join('/');
  }
}
