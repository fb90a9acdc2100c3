import { DiscordAPIError, InteractionResponseType, type REST, Routes } from 'discord.js';
import { MINUTE, SECOND } from '../../lib/time.js';
import { createOneTryRest } from './login.js';

/** An answer that takes longer is of no use to a player. */
const CHECK_TIMEOUT_MS = 3 * SECOND;
/** When this many answers in a row have lately failed, they outweigh a check that passes. */
const LOST_ANSWERS = { count: 3, withinMs: MINUTE };

type Probe = (rest: REST) => Promise<unknown>;

/** Discord refuses this, as it knows no such interaction, and that shows that it takes answers. */
const answerNobody: Probe = (rest) =>
  rest.post(Routes.interactionCallback('1', 'check'), {
    body: { type: InteractionResponseType.Pong },
    auth: false,
  });

/** A player needs both answers to their taps and messages from the bot. Each has a second try. */
const PROBES = {
  answers: [answerNobody, answerNobody],
  messages: [(rest) => rest.get(Routes.currentApplication()), (rest) => rest.get(Routes.user())],
} satisfies Record<string, Probe[]>;

/** A 403 or 429 can be a ban on the bot's address, so neither shows that anything works. */
function isServed(status: number): boolean {
  return status < 500 && status !== 403 && status !== 429;
}

function isAnswer(url: string): boolean {
  return url.includes('/interactions/');
}

/** Finds out whether Discord takes answers and messages, from test requests and from the bot's real ones. */
export class ApiProbe {
  readonly #rest: REST;
  readonly #workedAt = { answers: 0, messages: 0 };
  /** The addresses of the real answers that have failed in a row, and when the last one did. */
  readonly #lostAnswers = { urls: new Set<string>(), at: 0 };
  #areAnswersFailing = false;

  constructor(
    private readonly token: string,
    options: { readonly api?: string; readonly timeout: number },
    private readonly now: () => number,
  ) {
    this.#rest = createOneTryRest(token, {
      ...options,
      timeout: Math.min(options.timeout, CHECK_TIMEOUT_MS),
    });
  }

  noteResponse(url: string, status: number, sentAt: number): void {
    if (!isServed(status)) return;
    if (isAnswer(url)) this.#lostAnswers.urls.clear();
    this.#noteWorking(isAnswer(url) ? 'answers' : 'messages', sentAt);
  }

  noteFailure(url: string): void {
    if (!isAnswer(url)) return;
    this.#lostAnswers.at = this.now();
    if (this.#lostAnswers.urls.size < LOST_ANSWERS.count) this.#lostAnswers.urls.add(url);
  }

  /** Returns when the first thing that fails last worked, or null if nothing fails. */
  async findFailure(startedAt: number, isDeadlineWaiting: boolean): Promise<number | null> {
    // A request that Discord must refuse is not sent as a matter of routine.
    const checksAnswers = isDeadlineWaiting || this.#areAnswersFailing || this.#lostAnswers.urls.size > 0;
    if (!(await this.#passes(PROBES.messages))) {
      this.#lostAnswers.urls.clear();
      return this.#workedAt.messages;
    }
    this.#noteWorking('messages', startedAt);
    if (!checksAnswers) return null;
    this.#areAnswersFailing = !(await this.#takesAnswers());
    if (this.#areAnswersFailing) return this.#workedAt.answers;
    this.#noteWorking('answers', startedAt);
    return null;
  }

  #noteWorking(kind: keyof typeof PROBES, at: number): void {
    this.#workedAt[kind] = Math.max(this.#workedAt[kind], at);
  }

  async #passes(probes: readonly Probe[]): Promise<boolean> {
    for (const probe of probes) {
      // A 401 makes discord.js forget the token.
      const isPassed = await probe(this.#rest.setToken(this.token)).then(
        () => true,
        (error) => error instanceof DiscordAPIError && isServed(error.status),
      );
      if (isPassed) return true;
    }
    return false;
  }

  async #takesAnswers(): Promise<boolean> {
    const isPassed = await this.#passes(PROBES.answers);
    const { urls, at } = this.#lostAnswers;
    // A check that fails as real answers do can be trusted when it passes again.
    if (!isPassed || this.now() - at > LOST_ANSWERS.withinMs) urls.clear();
    return isPassed && urls.size < LOST_ANSWERS.count;
  }
}
