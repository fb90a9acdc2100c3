export interface Finding {
  /** A `note` is worth knowing, a `temporary` fault may pass by itself, and a `fault` keeps the bot from working. */
  readonly verdict: 'ok' | 'note' | 'skipped' | 'temporary' | 'fault';
  readonly text: string;
  readonly remedy?: string;
}

function finding(verdict: Finding['verdict']): (text: string, remedy?: string) => Finding {
  return (text, remedy) => ({ verdict, text, remedy });
}

export const ok = finding('ok');
export const note = finding('note');
export const skipped = finding('skipped');
export const temporary = finding('temporary');
export const fault = finding('fault');
