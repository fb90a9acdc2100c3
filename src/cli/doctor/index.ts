// A check's own code is loaded only once what it needs is known to work.
import { statSync } from 'node:fs';
import { MANIFEST } from '../manifest.js';
import { type NativeModule, probeNativeModule } from '../native-modules.js';
import { examineSettings, type SettingName, type SettingsReport } from '../settings/index.js';
import { EXIT, type ExitCode, UsageError } from '../usage-error.js';
import { type Finding, fault, note, ok, skipped } from './finding.js';

const LABELS: Record<Finding['verdict'], string> = {
  ok: 'ok',
  note: 'note',
  skipped: 'skip',
  temporary: 'FAIL',
  fault: 'FAIL',
};
const SUBJECT_WIDTH = 16;
const VERDICT_WIDTH = 6;
const READABLE_BY_ALL = 0o004;

function checkNode(): Finding {
  const least = MANIFEST.engines.node.replace('>=', '');
  return process.versions.node.localeCompare(least, 'en', { numeric: true }) >= 0
    ? ok(process.version)
    : fault(`${process.version} is too old.`, `Install Node ${least} or later.`);
}

function checkNative(name: NativeModule): Finding {
  const broken = probeNativeModule(name);
  return broken ? fault(broken.problem, broken.remedy) : ok('It loads and works.');
}

function checkSettings({ file, problems, hints, settings }: SettingsReport): Finding[] {
  const isExposed =
    file && settings.token && process.platform !== 'win32' && statSync(file).mode & READABLE_BY_ALL;
  const source = file
    ? `${file} and the environment`
    : `the environment; there is no .env in ${process.cwd()}`;
  return [
    ...(problems.size === 0 ? [ok(`From ${source}.`)] : []),
    ...[...problems.values()].map((problem) =>
      fault(problem, `Correct or remove it. Settings come from ${source}.`),
    ),
    ...hints.map((hint) => note(hint)),
    ...(isExposed ? [note('Every user of this machine may read .env.', `Run: chmod 600 "${file}"`)] : []),
  ];
}

class Report {
  readonly findings: Finding[] = [];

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
    for (const { verdict, text, remedy } of found) {
      const lines = [text, ...(remedy?.split('\n') ?? [])].join(
        `\n${' '.repeat(VERDICT_WIDTH + SUBJECT_WIDTH)}`,
      );
      console.log(LABELS[verdict].padEnd(VERDICT_WIDTH) + subject.padEnd(SUBJECT_WIDTH) + lines);
    }
    this.findings.push(...found);
    return found.every(({ verdict }) => verdict === 'ok' || verdict === 'note');
  }
}

/** Changes nothing, and does not log in, so it is safe beside a running bot. */
export async function doctor(): Promise<ExitCode> {
  const report = new Report();
  let examined: SettingsReport | undefined;
  await report.check('Node', () => [checkNode()]);
  await report.check('settings', () => {
    examined = examineSettings(process.env, process.cwd());
    return checkSettings(examined);
  });
  const hasSqlite = await report.check('better-sqlite3', () => [checkNative('better-sqlite3')]);
  const hasCanvas = await report.check('canvas', () => [checkNative('canvas')]);
  const hasFonts = await report.check(
    'fonts',
    async () => [(await import('./fonts.js')).checkFonts()],
    !hasCanvas && 'This needs canvas.',
  );

  if (examined) {
    const { settings, problems } = examined;
    // A wrong setting has been replaced by its default, and a token must not be sent where it was not meant to go.
    const wrong = (...names: SettingName[]): string | false =>
      names.some((name) => problems.has(name)) && 'Correct the settings first.';
    const noStore = (!hasSqlite && 'This needs better-sqlite3.') || wrong('DATABASE_PATH');
    await report.check(
      'database',
      async () => (await import('./database.js')).checkDatabase(settings),
      noStore,
    );
    await report.check(
      'backups',
      async () => (await import('./database.js')).checkBackups(settings),
      noStore,
    );
    const hasToken = await report.check(
      'token',
      async () => (await import('./token.js')).checkToken(settings),
      wrong('DISCORD_TOKEN', 'DISCORD_API_URL'),
    );
    // The commands' definitions load the whole bot.
    if (hasToken && hasFonts && !noStore)
      await report.check('commands', async () => (await import('./commands.js')).checkCommands(settings));
  }

  const count = (wanted: Finding['verdict']): number =>
    report.findings.filter(({ verdict }) => verdict === wanted).length;
  const failures = count('fault') + count('temporary');
  console.log(
    failures === 0 ? '\nAll is well.' : `\n${failures} ${failures === 1 ? 'problem' : 'problems'} to mend.`,
  );
  if (count('fault') > 0) return EXIT.needsMending;
  return failures > 0 ? EXIT.tryLater : EXIT.ok;
}
