export const COUNTS = ['lost', 'doubled', 'leaked', 'stuck', 'wrongful'] as const;
type Count = (typeof COUNTS)[number];

/** One line for each thing that went wrong. */
export type Findings = Record<Count, string[]>;

export type Note = (count: Count, what: string) => void;

export function noFindings(): Findings {
  return { lost: [], doubled: [], leaked: [], stuck: [], wrongful: [] };
}
