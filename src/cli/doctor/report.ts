import { EXIT, type ExitCode, UsageError } from '../usage-error.js';
import { type Finding, fault, skipped } from './finding.js';

const LABELS: Record<Finding['verdict'], string> = {
  ok: 'ok',
  note: 'note',
  skipped: 'skip',
  temporary: 'FAIL',
  fault: 'FAIL',
};
const SUBJECT_WIDTH = 16;
const VERDICT_WIDTH = 6;

/** Prints each finding as it comes, and sums them up. */
export class Report {
  readonly #findings: Finding[] = [];
  isInterrupted = false;

  add(subject: string, finding: Finding): void {
    const { verdict, text, remedy } = finding;
    const lines = [text, ...(remedy ? [remedy] : [])]
      .join('\n')
      .replaceAll('\n', `\n${' '.repeat(VERDICT_WIDTH + SUBJECT_WIDTH)}`);
    console.log(LABELS[verdict].padEnd(VERDICT_WIDTH) + subject.padEnd(SUBJECT_WIDTH) + lines);
    this.#findings.push(finding);
  }

  /** Returns whether it found nothing wrong. A check that itself fails does not end the others. */
  async check(
    subject: string,
    runCheck: () => Finding[] | Promise<Finding[]>,
    skipReason?: string | false,
  ): Promise<boolean> {
    let found: Finding[];
    try {
      found = skipReason ? [skipped(skipReason)] : await runCheck();
    } catch (error) {
      const { message, code, name } = error as NodeJS.ErrnoException;
      found = [
        error instanceof UsageError
          ? fault(message, 'Make it a text file that this user may read.')
          : fault(`The check could not be run (${code ?? name}).`, 'Install assault-bot again.'),
      ];
    }
    for (const finding of found) this.add(subject, finding);
    return found.every(({ verdict }) => verdict === 'ok' || verdict === 'note');
  }

  conclude(): ExitCode {
    const count = (wanted: Finding['verdict']): number =>
      this.#findings.filter(({ verdict }) => verdict === wanted).length;
    const failures = count('fault') + count('temporary');
    if (failures > 0) console.log(`\n${failures} ${failures === 1 ? 'problem' : 'problems'} to mend.`);
    else console.log(this.isInterrupted ? '\nStopped before the end.' : '\nAll is well.');
    if (count('fault') > 0) return EXIT.needsMending;
    return failures > 0 ? EXIT.tryLater : EXIT.ok;
  }
}
