import { RESTJSONErrorCodes as Code, DiscordAPIError, HTTPError } from 'discord.js';

/** The bot cannot go on. The message tells the operator what to do. */
export class FatalError extends Error {}

/** The cause may be temporary, so the next start may succeed. */
export class PassingFatalError extends FatalError {}

export const BAD_TOKEN =
  'Discord rejected DISCORD_TOKEN. In the developer portal, open your application, choose Bot, then Reset Token, and set the new one.';

const UPLOADS_LIMITED = 400001;
const BLOCKED_BY_AUTOMOD = 200000;
const HARMFUL_LINK = 240000;
const BAD_REQUEST = 400;
const TOO_LARGE = 413;

const CAUSES = {
  uploadsLimited: [UPLOADS_LIMITED],
  badContent: [
    Code.InvalidFormBodyOrContentType,
    Code.RequestEntityTooLarge,
    BLOCKED_BY_AUTOMOD,
    HARMFUL_LINK,
  ],
  notOurs: [Code.CannotEditMessageAuthoredByAnotherUser],
  messageGone: [Code.UnknownMessage],
  channelGone: [Code.UnknownChannel],
  memberGone: [Code.UnknownMember, Code.UnknownUser],
  forbidden: [Code.MissingAccess, Code.MissingPermissions],
  noAccess: [Code.MissingAccess],
  archived: [Code.InvalidActionOnArchivedThread],
  locked: [Code.ThreadLocked],
  threadExists: [Code.ThreadAlreadyCreatedForMessage],
  answered: [Code.InteractionHasAlreadyBeenAcknowledged],
  tooLate: [Code.UnknownInteraction, Code.InvalidWebhookToken],
  tooManyDms: [Code.OpeningDirectMessagesTooFast],
} satisfies Record<string, number[]>;

export function isCausedBy(error: unknown, ...causes: (keyof typeof CAUSES)[]): boolean {
  return (
    error instanceof DiscordAPIError &&
    causes.some((cause) => CAUSES[cause].some((code) => code === error.code))
  );
}

/**
 * Discord understood and said no, so the request certainly had no effect. A 4xx without one of its
 * codes is about the token or comes from a proxy, and says nothing of the channel or message asked for.
 */
export function isRejection(error: unknown): error is DiscordAPIError {
  return error instanceof DiscordAPIError && Number(error.code) > 0;
}

/** The same message would be refused again, where a simpler one might not. Discord's list of such codes is open. */
export function isRefusedForContent(error: unknown): boolean {
  if (!(error instanceof DiscordAPIError) || isCausedBy(error, 'archived', 'locked')) return false;
  return [BAD_REQUEST, TOO_LARGE].includes(error.status) || isCausedBy(error, 'uploadsLimited', 'badContent');
}

/** A 5xx, a time-out or a dropped connection, after which the request may or may not have had effect. */
export function isFromNetwork(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const code = 'code' in error ? String(error.code) : '';
  return (
    error instanceof HTTPError ||
    error.name === 'AbortError' ||
    /^(UND_ERR|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_|E\w+UNREACH)/.test(code)
  );
}

/** Gives null in place of a rejection, for calls whose failure changes nothing. */
export async function unlessRejected<T>(call: Promise<T>): Promise<T | null> {
  try {
    return await call;
  } catch (error) {
    if (isRejection(error)) return null;
    throw error;
  }
}

/**
 * What may be logged of an error. Its message and fields are left out: a Discord error holds the
 * request's body and token, and any other may quote the data that caused it.
 */
export function loggable(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { error: typeof error };
  const fromDiscord = error instanceof DiscordAPIError || error instanceof HTTPError;
  const frames = error.stack?.split('\n').filter((line) => /^ {4}at .*:\d+:\d+\)?$/.test(line));
  return {
    error: error.constructor.name,
    code: 'code' in error ? error.code : undefined,
    status: fromDiscord ? error.status : undefined,
    at: fromDiscord ? undefined : frames?.slice(0, 6).map((line) => line.slice('    at '.length)),
  };
}
