import {
  type APIApplicationCommandBasicOption,
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  InteractionContextType,
  PermissionFlagsBits,
  type RESTPostAPIApplicationCommandsJSONBody,
  type UserContextMenuCommandInteraction,
} from 'discord.js';
import type { Suggestion } from '../../kit/game.js';
import type { Request } from './request.js';

export type CommandRequest = Request<ChatInputCommandInteraction>;
type UserCommandRequest = Request<UserContextMenuCommandInteraction>;
export type SuggestRequest = Request<AutocompleteInteraction>;

export interface Subcommand {
  readonly name: string;
  readonly description: string;
  readonly options?: readonly APIApplicationCommandBasicOption[];
  run(request: CommandRequest): Promise<void>;
  /** By the name of the option being typed. */
  readonly suggest?: Readonly<Record<string, (request: SuggestRequest, typed: string) => Suggestion[]>>;
}

interface Listed {
  readonly name: string;
  /** Only for people with Manage Server, and only in a server. */
  readonly forManagers?: boolean;
  /** It is not offered in DMs. */
  readonly isForServers?: boolean;
}

interface CommandGroup extends Listed {
  readonly description: string;
  readonly subcommands: readonly Subcommand[];
}

/** A slash command with no subcommands. */
interface SingleCommand extends Listed, Subcommand {}

/** It is found under Apps, on a member's name. */
interface UserCommand extends Listed {
  runOnUser(request: UserCommandRequest): Promise<void>;
}

export type Command = CommandGroup | SingleCommand | UserCommand;

export function isUserCommand(command: Command): command is UserCommand {
  return 'runOnUser' in command;
}

export function subcommandsOf(command: Command | undefined): readonly Subcommand[] {
  return command && 'subcommands' in command ? command.subcommands : [];
}

export function definitionOf(command: Command): RESTPostAPIApplicationCommandsJSONBody {
  const { name, forManagers, isForServers = forManagers } = command;
  const listing = {
    name,
    integration_types: [ApplicationIntegrationType.GuildInstall],
    contexts: [InteractionContextType.Guild, ...(isForServers ? [] : [InteractionContextType.BotDM])],
    default_member_permissions: forManagers ? String(PermissionFlagsBits.ManageGuild) : undefined,
  };
  if (isUserCommand(command)) return { type: ApplicationCommandType.User, ...listing };
  const options: APIApplicationCommandOption[] =
    'subcommands' in command
      ? command.subcommands.map((subcommand) => ({
          type: ApplicationCommandOptionType.Subcommand,
          name: subcommand.name,
          description: subcommand.description,
          options: [...(subcommand.options ?? [])],
        }))
      : [...(command.options ?? [])];
  return { type: ApplicationCommandType.ChatInput, ...listing, description: command.description, options };
}
