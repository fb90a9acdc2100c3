/** The parts of Discord's JSON that the sandbox produces. Types only, since the page shares them. */

export interface User {
  id: string;
  username: string;
  global_name: string | null;
  discriminator: string;
  avatar: null;
  bot: boolean;
}

export interface Channel {
  id: string;
  type: number;
  name?: string;
  guild_id?: string;
  parent_id?: string;
  owner_id?: string;
  recipients?: User[];
  permission_overwrites?: { id: string; type: number; allow: string; deny: string }[];
  thread_metadata?: ThreadMetadata;
}

export interface ThreadMetadata {
  archived: boolean;
  locked: boolean;
  auto_archive_duration: number;
  archive_timestamp: string;
}

interface Emoji {
  id?: string | null;
  name?: string | null;
}

export interface Button {
  type: 2;
  style: number;
  label?: string;
  emoji?: Emoji;
  custom_id?: string;
  url?: string;
  disabled?: boolean;
}

interface Option {
  label: string;
  value: string;
  description?: string;
  default?: boolean;
}

export interface Select {
  type: 3;
  custom_id: string;
  options: (Option & { emoji?: Emoji })[];
  placeholder?: string;
  min_values?: number;
  max_values?: number;
  disabled?: boolean;
}

export interface ActionRow {
  type: 1;
  components: (Button | Select)[];
}

export interface Media {
  url: string;
  /** Set once the message has been sent. */
  attachment_id?: string;
}

interface TextDisplay {
  type: 10;
  content: string;
}

interface GalleryItem {
  media: Media;
  description?: string | null;
}

export interface Thumbnail extends GalleryItem {
  type: 11;
}

/** A classic message has only action rows. */
export type Component =
  | ActionRow
  | { type: 9; components: TextDisplay[]; accessory: Button | Thumbnail }
  | TextDisplay
  | { type: 12; items: GalleryItem[] }
  | { type: 13; file: Media }
  | { type: 14; divider?: boolean; spacing?: 1 | 2 }
  | { type: 17; components: Component[]; accent_color?: number | null };

export interface TextInput {
  type: 4;
  custom_id: string;
  style: number;
  label?: string;
  min_length?: number;
  max_length?: number;
  required?: boolean;
  value?: string;
  placeholder?: string;
}

export interface RadioGroup {
  type: 21;
  custom_id: string;
  options: Option[];
  required?: boolean;
}

export interface CheckboxGroup extends Omit<RadioGroup, 'type'> {
  type: 22;
  min_values?: number;
  max_values?: number;
}

interface Checkbox {
  type: 23;
  custom_id: string;
  default?: boolean;
}

export type FormField = TextInput | (Select & { required?: boolean }) | RadioGroup | CheckboxGroup | Checkbox;

/** Text; a radio group's choice, or null; the choices of a select or checkbox group; or whether a checkbox is ticked. */
export type FormValue = string | null | readonly string[] | boolean;
/** By each field's custom id. */
export type FormValues = Record<string, FormValue>;

export type ModalChild =
  | { type: 18; label: string; description?: string; component: FormField }
  | { type: 1; components: [TextInput] }
  | TextDisplay;

export interface Modal {
  custom_id: string;
  title: string;
  components: ModalChild[];
}

export interface Embed {
  title?: string;
  description?: string;
  url?: string;
  color?: number;
  author?: { name: string };
  footer?: { text: string };
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string };
  thumbnail?: { url: string };
}

export interface Attachment {
  id: string;
  filename: string;
  description?: string;
  content_type: string;
  size: number;
  url: string;
  proxy_url: string;
  width?: number;
  height?: number;
}

export interface Message {
  id: string;
  type: number;
  channel_id: string;
  author: User;
  content: string;
  flags: number;
  components: Component[];
  embeds: Embed[];
  attachments: Attachment[];
  mentions: User[];
  mention_roles: string[];
  mention_everyone: boolean;
  pinned: boolean;
  tts: boolean;
  timestamp: string;
  edited_timestamp: string | null;
  nonce?: string | number;
  webhook_id?: string;
  application_id?: string;
  message_reference?: { message_id: string; channel_id: string };
  interaction_metadata?: {
    id: string;
    type: number;
    user: User;
    name?: string;
    target_user?: User;
    authorizing_integration_owners: Record<string, string>;
  };
  thread?: Channel;
}

export interface Choice {
  name: string;
  value: string | number;
}

export interface CommandOption {
  type: number;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  choices?: Choice[];
  options?: CommandOption[];
  channel_types?: number[];
  min_value?: number;
  max_value?: number;
  min_length?: number;
  max_length?: number;
}

export interface Command {
  id: string;
  application_id: string;
  version: string;
  type: number;
  name: string;
  description: string;
  options?: CommandOption[];
  contexts?: number[] | null;
  default_member_permissions?: string | null;
}

export type OptionValues = Record<string, string | number | boolean>;

/** What came of an interaction, as its user sees it. */
export interface Outcome {
  /** False when the bot gave no valid answer within three seconds. */
  acknowledged: boolean;
  callbackType?: number;
  message?: Message;
  modal?: Modal;
  choices?: Choice[];
}
