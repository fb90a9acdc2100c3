/** The sandbox cannot start, or a user tried what Discord's client would not let them do. */
export class SandboxError extends Error {
  override readonly name = 'SandboxError';
}

const REFUSALS = {
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownRoute: [404, 0, '404: The sandbox does not support this route'],
  internal: [500, 0, '500: Internal Server Error'],
  outage: [503, 0, '503: Service Unavailable'],
  unknownApplication: [404, 10002, 'Unknown Application'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownGuild: [404, 10004, 'Unknown Guild'],
  unknownMember: [404, 10007, 'Unknown Member'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownUser: [404, 10013, 'Unknown User'],
  unknownWebhook: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  explicitContent: [400, 20009, 'Explicit content cannot be sent to the desired recipient(s)'],
  quarantined: [403, 20026, 'Your bot has been flagged by our anti-spam system'],
  dmsTooFast: [400, 40003, 'You are opening direct messages too fast'],
  sendingDisabled: [403, 40004, 'Send messages has been temporarily disabled'],
  tooLarge: [413, 40005, 'Request entity too large'],
  alreadyAcknowledged: [400, 40060, 'Interaction has already been acknowledged.'],
  missingAccess: [403, 50001, 'Missing Access'],
  foreignMessage: [403, 50005, 'Cannot edit a message authored by another user'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  blocked: [403, 50007, 'Cannot send messages to this user'],
  notTextChannel: [400, 50008, 'Cannot send messages in a non-text channel'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  wrongChannelType: [400, 50024, 'Cannot execute action on this channel type'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidRecipient: [400, 50033, 'Invalid Recipient(s)'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  threadArchived: [400, 50083, 'Thread is archived'],
  invalidJson: [400, 50109, 'The request body contains invalid JSON.'],
  entryPointRemoved: [400, 50240, "You cannot remove this app's Entry Point command in a bulk update"],
  noMutualGuild: [403, 50278, 'Cannot send messages to this user due to having no mutual guilds'],
  replyNeedsHistory: [403, 160002, 'Cannot reply without permission to read message history'],
  threadExists: [400, 160004, 'A thread has already been created for this message'],
  threadLocked: [403, 160005, 'Thread is locked'],
  uploadsLimited: [403, 400001, 'Access to file uploads has been limited for this guild'],
} as const;

/** What Discord may answer to a DM, whatever its recipient allows. */
export const DM_REFUSALS = {
  20009: 'explicitContent',
  20026: 'quarantined',
  40003: 'dmsTooFast',
  40004: 'sendingDisabled',
} as const;

export type DmRefusal = keyof typeof DM_REFUSALS;

export interface FieldProblem {
  path: readonly PropertyKey[];
  message: string;
}

interface ErrorTree {
  [key: string]: ErrorTree | { code: string; message: string }[];
}

/** A refusal of the bot's request, with Discord's status and code. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: number;
  readonly #problems: readonly FieldProblem[];

  constructor(refusal: keyof typeof REFUSALS, problems: readonly FieldProblem[] = []) {
    const [status, code, message] = REFUSALS[refusal];
    super(message);
    this.status = status;
    this.code = code;
    this.#problems = problems;
  }

  get body(): object {
    const body = { message: this.message, code: this.code };
    return this.#problems.length > 0 ? { ...body, errors: buildErrorTree(this.#problems) } : body;
  }
}

export function invalidField(path: readonly PropertyKey[], message: string): ApiError {
  return new ApiError('invalidBody', [{ path, message }]);
}

function buildErrorTree(problems: readonly FieldProblem[]): ErrorTree {
  // Keys come from the request, so the nodes have no prototype to write through.
  const root: ErrorTree = Object.create(null);
  for (const { path, message } of problems) {
    let node = root;
    for (const key of path.map(String).filter((part) => part !== '_errors')) {
      node[key] ??= Object.create(null);
      node = node[key] as ErrorTree;
    }
    node._errors = [...(Array.isArray(node._errors) ? node._errors : []), { code: 'INVALID', message }];
  }
  return root;
}
