import { RESTJSONErrorCodes as Code, DiscordAPIError, RateLimitError } from 'discord.js';
import { BAD_TOKEN, isCausedBy, isRejection, loggable } from '../../../discord/errors.js';
import { isBadToken } from '../../../discord/gateway/login.js';
import { rateLimitLine } from '../../../discord/gateway/operator-text.js';
import { type Finding, fault, temporary } from '../finding.js';

const REPORT_IT = 'This is probably a fault in assault-bot. Upgrade it, or report these lines.';
const AUTOMOD = "Exempt the bot's role under Server Settings, AutoMod.";

/** By Discord's error code. */
const REMEDIES: Record<number, string> = {
  [Code.UnknownChannel]:
    'No channel has that id; it may be that of a server or a message. Right-click the channel, and choose Copy Link.',
  [Code.UnknownMessage]: 'Someone, or another bot, deleted the message meanwhile. Try a quieter channel.',
  [Code.ThreadLocked]: 'Unlock the thread, or name another channel.',
  [Code.MaximumActiveThreads]: "Close some of the server's threads.",
  200000: AUTOMOD,
  200001: AUTOMOD,
  240000: 'The server blocks a link in it. Allow links to discord.com.',
  400001: "Discord has limited this server's uploads, so boards there are shown as text. Try another server.",
};

/** Says what to do about a missing permission. */
export function grant(permission: string, withoutIt: string): string {
  return `Allow the bot ${permission}, under Edit Channel, Permissions.\nWithout it, ${withoutIt}.`;
}

/**
 * `attempt` is such as `post a notice`. Discord does not name a missing permission, so `ifForbidden` does.
 */
export function explainRefusal(error: unknown, attempt: string, ifForbidden: string): Finding {
  if (isBadToken(error)) return fault(`Could not ${attempt}.`, BAD_TOKEN);
  if (error instanceof RateLimitError)
    return temporary(`Could not ${attempt}. ${rateLimitLine(error.retryAfter)}`, 'Try again after that.');
  if (isRejection(error)) {
    // The message has a line for each field at fault, and never the token.
    const [reason, ...fields] = error.message.split('\n');
    const remedy = isCausedBy(error, 'forbidden') ? ifForbidden : (REMEDIES[Number(error.code)] ?? REPORT_IT);
    return fault([`Discord refused to ${attempt}: ${error.code}, ${reason}.`, ...fields].join('\n'), remedy);
  }
  const { status, code, error: name } = loggable(error);
  const remedy =
    error instanceof DiscordAPIError
      ? 'Check any proxy between here and Discord, then try again.'
      : 'Check the network and https://discordstatus.com, then try again. If only this fails, report it.';
  return temporary(`Could not ${attempt} (${status ?? code ?? name}).`, remedy);
}
