/** Why an action or input was turned down. The message is for the player. */
export interface Refusal {
  readonly ok: false;
  readonly message: string;
  /** The numbered rule that forbids it, where one does. */
  readonly rule: number | null;
}

export type Checked<T> = { readonly ok: true; readonly value: T } | Refusal;

export function allow<T>(value: T): Checked<T> {
  return { ok: true, value };
}

export function refuse(message: string, rule: number | null = null): Refusal {
  return { ok: false, message, rule };
}

export function formatRefusal({ message, rule }: Refusal): string {
  return rule === null ? message : `${message} (Rule ${rule})`;
}
