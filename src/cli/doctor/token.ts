import { type APIApplication, type APIGatewayBotInfo, Routes } from 'discord.js';
import { loginDelay } from '../../discord/gateway/login-limit.js';
import { inviteUrl } from '../../discord/interactions/permissions.js';
import type { Settings } from '../settings/index.js';
import { askDiscord, PORTAL } from './discord.js';
import { type Finding, fault, note, ok } from './finding.js';

function checkApplication(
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
        'Find out from the log why the bot keeps restarting or losing its session.',
      ),
  ].filter((finding) => typeof finding === 'object' && finding !== null);
}

export function checkToken(settings: Settings): Promise<Finding[]> {
  return askDiscord(settings, async (rest) => {
    const application = (await rest.get(Routes.currentApplication())) as APIApplication;
    return checkApplication(application, (await rest.get(Routes.gatewayBot())) as APIGatewayBotInfo);
  });
}
