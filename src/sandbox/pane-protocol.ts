/** What one pane of the page and the server say to each other. Types only, since the page shares them. */
import type { Channel, Choice, Command, FormValues, Message, Modal, OptionValues } from './protocol.js';

export interface PaneUser {
  id: string;
  name: string;
  bot: boolean;
}

/** All that a pane shows apart from messages. */
export interface PaneSurroundings {
  me: PaneUser & { dmsOpen: boolean };
  bot: PaneUser & { online: boolean };
  users: PaneUser[];
  channels: Channel[];
  commands: { guild: Command[]; dm: Command[] };
  userCommands: { guild: Command[]; dm: Command[] };
  suggestions: string[];
}

export type PaneAction =
  | { kind: 'command'; channelId: string; name: string; values: OptionValues }
  | { kind: 'autocomplete'; channelId: string; name: string; values: OptionValues; focused: string }
  | { kind: 'user-command'; channelId: string; name: string; targetId: string }
  | { kind: 'press'; messageId: string; customId: string; values?: string[] }
  | { kind: 'submit'; values: FormValues }
  | { kind: 'say'; channelId: string; content: string }
  | { kind: 'dismiss'; messageId: string }
  | { kind: 'dms'; open: boolean };

export interface PaneResult {
  error?: string;
  modal?: Modal;
  choices?: Choice[];
}

export type PaneEvent =
  | { kind: 'welcome'; surroundings: PaneSurroundings; messages: Message[] }
  | { kind: 'surroundings'; surroundings: PaneSurroundings }
  | { kind: 'message'; message: Message; created: boolean; pinged: boolean }
  | { kind: 'message-gone'; channelId: string; messageId: string }
  | { kind: 'result'; id: number; result: PaneResult };
