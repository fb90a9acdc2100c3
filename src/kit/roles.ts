import type { Settings, View } from './rules.js';

/**
 * Who acts or looks: a whole side, as `union`, or some of its posts, as `union.hancock.atlantica`.
 * Rules take roles wherever they take a seat, and never learn who plays them.
 */
export type Role<Side extends string = string> = Side | `${Side}.${string}`;

/** A command within a side, such as a ship's or a platoon's. */
export interface Post {
  /** Lower-case letters and digits, at most 12, and unique within its side. */
  readonly id: string;
  readonly side: string;
  readonly name: string;
  /** What whoever picks it would want to know, in at most 100 characters. */
  readonly description: string;
}

export interface Teams {
  /** What players call a post, such as `ship`. */
  readonly noun: string;
  /** Who has the posts that nobody took in a lobby, unless its host chooses otherwise. */
  readonly emptyPostsGoTo: 'computer' | 'senior';
  /** Each side's senior post comes first. */
  postsOf(settings: Settings): readonly Post[];
  /** False once the public view shows that it has nothing left to command. */
  isInPlay?(view: View, post: Post): boolean;
  /** The action that takes back a post's Ready when a person takes it over. The rules may refuse it as too late. */
  unready?(): unknown;
}

/** Null stands for the whole side. */
export function formatRole<Side extends string>(side: Side, posts: readonly string[] | null): Role<Side> {
  return posts === null ? side : `${side}.${posts.join('.')}`;
}

export function roleOf({ side, id }: Post): string {
  return formatRole(side, [id]);
}

export function sideOfRole<Side extends string>(role: Role<Side>): Side {
  return role.split('.')[0] as Side;
}

/** Null for a whole side. */
export function postsOfRole(role: string): string[] | null {
  return role.includes('.') ? role.split('.').slice(1) : null;
}

export function holdsPost(role: string, side: string, post: string): boolean {
  return sideOfRole(role) === side && (postsOfRole(role)?.includes(post) ?? true);
}

export function holderOf<Holder extends { readonly role: string }>(
  holders: readonly Holder[],
  { side, id }: Post,
): Holder | undefined {
  return holders.find(({ role }) => holdsPost(role, side, id));
}

/** Whether any of the roles that a match waits on is, in part, this one. */
export function isAwaited(role: string, waitingOn: readonly string[]): boolean {
  return waitingOn.some((awaited) => {
    const side = sideOfRole(awaited);
    return postsOfRole(awaited)?.some((post) => holdsPost(role, side, post)) ?? side === sideOfRole(role);
  });
}
