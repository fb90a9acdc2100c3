import { type APIMessage, ChannelType, type REST, Routes } from 'discord.js';
import { isCausedBy, isRejection } from '../../../discord/errors.js';
import { type Message, textIn, textOf } from '../../../discord/message.js';
import { fault, note, ok, skipped } from '../finding.js';
import type { Report } from '../report.js';
import type { Posts } from './posts.js';
import { explainRefusal, grant } from './refusals.js';
import { persist } from './requests.js';
import type { Sample, Samples } from './samples.js';

const NO_CHALLENGE = 'a challenge here is refused';
const NO_THREAD = 'reports and pings go to the channel';
const NEEDS = {
  send: grant('Send Messages', NO_CHALLENGE),
  sendInThread: grant('Send Messages in Threads', NO_CHALLENGE),
  sendInOwnThread: grant('Send Messages in Threads', NO_THREAD),
  upload: `${grant('Attach Files', NO_CHALLENGE)} If it has that, allow Embed Links.`,
  history: grant('Read Message History', 'a match has no thread, and a crash could repeat a message'),
  voiceHistory: grant('Connect', 'a crash could repeat a message'),
  thread: grant('Create Public Threads and Read Message History', NO_THREAD),
};
const THREADS = [ChannelType.PublicThread, ChannelType.PrivateThread, ChannelType.AnnouncementThread];
const WITH_THREADS = [ChannelType.GuildText, ChannelType.GuildAnnouncement];
const VOICE = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];
/** One failure may be about one message. This many in a row are about the connection or the token. */
const MOST_FAILURES_IN_A_ROW = 2;

export const WITH_MESSAGES: readonly ChannelType[] = [...WITH_THREADS, ...THREADS, ...VOICE];

interface Step {
  readonly subject: string;
  /** Such as `post a notice`. */
  readonly attempt: string;
  readonly ifForbidden: string;
}

interface TrialParts {
  readonly rest: REST;
  readonly posts: Posts;
  readonly report: Report;
  readonly channel: { readonly id: string; readonly type: ChannelType };
  readonly signal: AbortSignal;
}

/** Sends the samples one by one, and reports each. A refusal that the next would only repeat is not asked for again. */
export class Trial {
  #failuresInARow = 0;
  #areUploadsRefused = false;
  readonly #untried = new Set<string>();

  constructor(private readonly parts: TrialParts) {}

  async run({ challenge, inThread, others }: Samples): Promise<void> {
    const { channel, report } = this.parts;
    const first = await this.#post(channel.id, challenge);
    const threadId = first && (await this.#startThread(first));
    const isReadable = first !== null && (await this.#readBack(first, challenge.message));
    if (first) await this.#edit(first, challenge);
    let noticesTo = threadId ?? channel.id;
    for (const sample of inThread) if (!(await this.#post(noticesTo, sample))) noticesTo = channel.id;
    for (const sample of others) {
      const posted = await this.#post(channel.id, sample);
      if (!posted) continue;
      // Components hold their text in another way than the classic challenge does.
      if (sample === others[0] && isReadable) await this.#readBack(posted, sample.message);
      await this.#edit(posted, sample);
    }
    if (this.#untried.size > 0)
      report.add('the rest', skipped(`Not tried: ${[...this.#untried].join(', ')}.`));
  }

  async #post(channelId: string, { subject, what, message }: Sample): Promise<APIMessage | null> {
    const { channel, posts, report } = this.parts;
    const inOwnThread = channelId !== channel.id;
    const usual = THREADS.includes(channel.type) ? NEEDS.sendInThread : NEEDS.send;
    const step = {
      subject,
      attempt: `post ${what}`,
      ifForbidden: inOwnThread ? NEEDS.sendInOwnThread : usual,
    };
    const posted = await this.#send(step, message, () =>
      posts.post(channelId, message).catch((error) => {
        const isClosed = isCausedBy(error, 'forbidden', 'locked', 'channelGone');
        if (isClosed && !inOwnThread && !message.files?.length) this.#failuresInARow = Infinity;
        throw error;
      }),
    );
    if (posted) report.add(subject, ok(`Posted ${what}${inOwnThread ? ', in the thread' : ''}.`));
    return posted;
  }

  async #edit(posted: APIMessage, { subject, edits = [] }: Sample): Promise<void> {
    for (const { what, message } of edits) {
      const step = { subject, attempt: `edit it into ${what}`, ifForbidden: NEEDS.send };
      if (await this.#send(step, message, () => this.parts.posts.edit(posted, message)))
        this.parts.report.add(subject, ok(`Edited it into ${what}.`));
    }
  }

  /** This comes straight after the post, since Discord announces a thread that is started from an older message. */
  async #startThread(from: APIMessage): Promise<string | null> {
    const { channel, posts, report } = this.parts;
    if (!WITH_THREADS.includes(channel.type)) {
      report.add('thread', skipped('This kind of channel has no threads.'));
      return null;
    }
    const step = { subject: 'thread', attempt: 'start a thread', ifForbidden: NEEDS.thread };
    const id = await this.#try(step, () => posts.startThread(from));
    if (id) report.add('thread', ok('Started a thread from it.'));
    return id;
  }

  /** After a crash, the bot finds out whether a message arrived by looking for its text. False if it finds none. */
  async #readBack({ channel_id, id }: APIMessage, sent: Message): Promise<boolean> {
    const { rest, report, channel, signal } = this.parts;
    const query = new URLSearchParams({ after: String(BigInt(id) - 1n), limit: '1' });
    const ifForbidden = VOICE.includes(channel.type) ? NEEDS.voiceHistory : NEEDS.history;
    const history = await this.#try({ subject: 'history', attempt: 'read the channel', ifForbidden }, () =>
      persist(() => rest.get(Routes.channelMessages(channel_id), { query }) as Promise<APIMessage[]>, signal),
    );
    if (!history) return false;
    const found = history.find((message) => message.id === id);
    if (!found) report.add('history', fault('Discord does not show the bot its own message.', NEEDS.history));
    else if (textIn(found) === textOf(sent)) report.add('history', ok('Read it back.'));
    else
      report.add(
        'history',
        note('Discord changed its text, so a crash could repeat a message.', 'Please report this.'),
      );
    return found !== undefined;
  }

  #send<T>(step: Step, { files = [] }: Message, request: () => Promise<T>): Promise<T | null> {
    if (files.length === 0) return this.#try(step, request);
    const upload = (): Promise<T> =>
      request().catch((error) => {
        this.#areUploadsRefused = isCausedBy(error, 'forbidden', 'uploadsLimited');
        throw error;
      });
    return this.#try({ ...step, ifForbidden: NEEDS.upload }, upload, this.#areUploadsRefused);
  }

  async #try<T>(
    { subject, attempt, ifForbidden }: Step,
    request: () => Promise<T>,
    isFutile = false,
  ): Promise<T | null> {
    const { signal, report } = this.parts;
    if (isFutile || signal.aborted || this.#failuresInARow >= MOST_FAILURES_IN_A_ROW) {
      this.#untried.add(subject);
      return null;
    }
    try {
      const result = await request();
      this.#failuresInARow = 0;
      return result;
    } catch (error) {
      if (!isRejection(error)) this.#failuresInARow++;
      if (signal.aborted && !isRejection(error)) this.#untried.add(subject);
      else report.add(subject, explainRefusal(error, attempt, ifForbidden));
      return null;
    }
  }
}
