// The least that a bot can do: discord.js alone, answering every request with the same ready-made picture.
import { readFileSync } from 'node:fs';
import { ButtonStyle, Client, ComponentType, Events, GatewayIntentBits, MessageFlags } from 'discord.js';

const { DISCORD_TOKEN: token, DISCORD_API_URL: api, PICTURE_PATH: picturePath = '' } = process.env;
const button = {
  type: ComponentType.Button,
  style: ButtonStyle.Primary,
  custom_id: 'again',
  label: 'Again',
} as const;
const message = {
  content: 'A picture.',
  files: [{ attachment: readFileSync(picturePath), name: 'board.png' }],
  components: [{ type: ComponentType.ActionRow, components: [button] }],
};

const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update({ ...message, attachments: [] });
  else if (interaction.isChatInputCommand())
    await interaction.reply({ ...message, flags: MessageFlags.Ephemeral });
});
client.once(Events.ClientReady, async ({ application, user }) => {
  await application.commands.set([{ name: 'picture', description: 'Show a picture' }]);
  console.log(`Logged in as ${user.username}`);
});
await client.login(token);
