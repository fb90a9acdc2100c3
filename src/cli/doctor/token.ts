import { type APIApplication, type APIGatewayBotInfo, REST, Routes } from 'discord.js';
import { isBadToken, loginDelay, unreachable } from '../../discord/login.js';
import { inviteUrl } from '../../discord/permissions.js';
import { SECOND } from '../../games/clock.js';
import type { Settings } from '../settings.js';
import { type Finding, fault, note, ok, passing } from './finding.js';

const PORTAL = 'At https://discord.com/developers/applications, open your application';
const NEW_TOKEN = `${PORTAL}, choose Bot, then Reset Token.\nPut it in .env as DISCORD_TOKEN=...`;

/** The portal shows several other long strings, and people paste those. */
function likelyMistake(token: string): string {
  if (/^\d+$/.test(token)) return ' It looks like the Application ID.';
  if (/^[0-9a-f]{64}$/.test(token)) return ' It looks like the Public Key.';
  return /^[\w-]{32}$/.test(token) ? ' It looks like the Client Secret.' : '';
}

function findingsAbout(
  application: APIApplication,
  { session_start_limit: logins }: APIGatewayBotInfo,
): Finding[] {
  return [
    ok(`Discord accepts it, for ${application.name}.`, `Invite link: ${inviteUrl(application.id)}`),
    application.interactions_endpoint_url &&
      fault(
        'Discord sends its commands to a web address, so the bot would hear none.',
        `${PORTAL}, and under General Information clear Interactions Endpoint URL.`,
      ),
    application.bot_require_code_grant &&
      fault(
        'The invite link will not work.',
        `${PORTAL}, and under Bot switch off Requires OAuth2 Code Grant.`,
      ),
    !application.privacy_policy_url &&
      note(
        "The application links no privacy policy, which Discord's terms ask for.",
        'Publish docs/privacy.md, and give its address under General Information.',
      ),
    loginDelay(logins) > 0 &&
      note(
        `Only ${logins.remaining} of today's logins are left, so a start will wait.`,
        'Find out from the log why the bot keeps restarting.',
      ),
  ].filter((finding) => typeof finding === 'object' && finding !== null);
}

export async function checkToken({ token, apiUrl }: Settings): Promise<Finding[]> {
  if (!token) return [fault('DISCORD_TOKEN is not set, so only the sandbox can run.', NEW_TOKEN)];
  const rest = new REST({
    ...(apiUrl && { api: apiUrl }),
    retries: 0,
    timeout: 10 * SECOND,
    rejectOnRateLimit: () => true,
  });
  rest.setToken(token);
  try {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return findingsAbout(application, (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo);
  } catch (error) {
    if (isBadToken(error)) return [fault(`Discord rejects it.${likelyMistake(token)}`, NEW_TOKEN)];
    return [passing(unreachable(error, rest.options.api))];
  }
}
