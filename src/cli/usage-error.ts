/** 75 and 78 are EX_TEMPFAIL and EX_CONFIG of sysexits.h, which supervisors know. */
export const EXIT = { ok: 0, failed: 1, tryLater: 75, needsMending: 78 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Something that the person at the terminal can put right. The message says how. */
export class UsageError extends Error {
  constructor(
    message: string,
    readonly exitCode: ExitCode = EXIT.failed,
  ) {
    super(message);
  }
}
