import { serve, withStore } from './serve.js';
import type { Settings } from './settings.js';
import { UsageError } from './usage-error.js';

export async function start({ token, databasePath, apiUrl, thinkMs }: Settings): Promise<void> {
  if (!token) {
    throw new UsageError(
      'DISCORD_TOKEN is not set. Put it in .env or the environment, or try the bot without Discord: assault-bot sandbox',
    );
  }
  const onReady = ({ name, inviteUrl }: { name: string; inviteUrl: string }): void =>
    console.log(
      `Logged in as ${name}. Matches are kept in ${databasePath}.\nInvite the bot to a server:\n\n  ${inviteUrl}\n`,
    );
  await withStore(databasePath, (store) => serve({ store, token, thinkMs, apiUrl, onReady }));
}
