import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import type { Suggestion } from '../../kit/game.js';
import type { Request } from './request.js';

export type CommandRequest = Request<ChatInputCommandInteraction>;
export type SuggestRequest = Request<AutocompleteInteraction>;

export interface Subcommand {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly APIApplicationCommandBasicOption[];
  run(request: CommandRequest): Promise<void>;
  /** By the name of the option being typed. */
  readonly suggest?: Readonly<Record<string, (request: SuggestRequest, typed: string) => Suggestion[]>>;
}

export interface Command {
  readonly name: string;
  readonly description: string;
  /** Only for people with Manage Server, and only in a server. */
  readonly forManagers?: boolean;
  /** It is not offered in DMs. */
  readonly isForServers?: boolean;
  readonly subcommands: readonly Subcommand[];
}

export function definitionOf({
  name,
  description,
  forManagers,
  isForServers = forManagers,
  subcommands,
}: Command): RESTPostAPIChatInputApplicationCommandsJSONBody {
  return {
    type: ApplicationCommandType.ChatInput,
    name,
    description,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, ...(isForServers ? [] : [InteractionContextType.BotDM])],
    default_member_permissions: forManagers ? String(PermissionFlagsBits.ManageGuild) : undefined,
    options: subcommands.map((subcommand) => ({
      type: ApplicationCommandOptionType.Subcommand,
      name: subcommand.name,
      description: subcommand.description,
      options: [...(subcommand.options ?? [])],
    })),
  };
}
