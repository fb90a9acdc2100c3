import { z } from 'zod';
import { expandAreas } from '../../../kit/hex/areas.js';
import { gridOf } from '../../../kit/hex/grid.js';
import { areasSchema, checkOnField, fieldSchema, hexSchema } from '../../../kit/hex/schemas.js';
import { createScenarioLoader } from '../../../kit/scenario-loader.js';
import { once } from '../../../lib/memo.js';
import { sumOf } from '../../../lib/numbers.js';
import { createRules, DEFAULT_SCENARIO, RULES_VERSION } from '../rules/match.js';
import { checkStacking, createForce } from '../rules/planning/placement.js';
import { postIds } from '../rules/planning/posts.js';
import {
  type Battlefield,
  type Entry,
  type ForcePlan,
  type PlatoonPlan,
  type Scenario,
  SPEEDS,
  TERRAINS,
} from '../rules/scenario.js';
import { bySide, COMMANDER, GRADE_NAMES, GRADES, HQ, SIDES, type Side, TRUCK } from '../rules/troops.js';
import { LESSON_ID, LESSON_SCENARIO } from './lesson.js';

const MOST_POSTS = 5;
/** Rule 1.1 allows "about 100". */
const MOST_INFANTRY = 110;
const MOST_TANKS = 8;
const MOST_AIRCRAFT = 3;
const MOST_PLATOONS = 5;
const SECTION_LETTERS = [...'abcdefgh'];
const SECTIONS_OF_INFANTRY = 3;
const TANKS = 'tanks';

const platoonSchema = z.strictObject({
  /** The default is the first platoon's grade. */
  grade: z.enum(GRADE_NAMES).optional(),
  hma: z.boolean().default(false),
  /** A number of tanks makes this the side's tank platoon. */
  tanks: z.int().min(1).max(MOST_TANKS).optional(),
  /** The platoon starts or arrives here. Without a hex, it lands by shuttle. */
  at: hexSchema.optional(),
  arrives: z.int().min(1).optional(),
  /** Platoons that name the same post share a leader. */
  post: z
    .string()
    .regex(/^[a-z0-9]{1,12}$/)
    .optional(),
});

const forceSchema = z.strictObject({
  platoons: z.array(platoonSchema).min(1).max(MOST_PLATOONS),
  /** The HQ starts here. Without a hex it lands with the first platoon, and has no truck. */
  hq: hexSchema.optional(),
  zone: areasSchema.default([]),
  dugIn: z.boolean().default(false),
  scans: z.int().min(0).default(0),
  bombardments: z.int().min(0).default(0),
  aircraft: z
    .array(
      z.strictObject({
        speed: z.enum(SPEEDS),
        isAgile: z.boolean().default(false),
        canLoiter: z.boolean().default(false),
      }),
    )
    .max(MOST_AIRCRAFT)
    .default([]),
});

const fileSchema = z.strictObject({
  id: z.string(),
  name: z.string(),
  briefing: z.string(),
  turns: z.int().min(1),
  field: fieldSchema(TERRAINS),
  /** Each is named by the field's `places`. */
  objectives: z.array(
    z.strictObject({
      hex: hexSchema,
      points: z.int().min(1),
      holder: z.enum(SIDES).nullable().default(null),
    }),
  ),
  attacker: forceSchema,
  defender: forceSchema,
});

type ForceFile = z.infer<typeof forceSchema>;

function entryOf(hex: string | undefined, turn?: number): Entry {
  if (!hex) return { by: 'shuttle' };
  return turn ? { by: 'road', hex, turn } : { by: 'placement', hex };
}

/** Applies rules 1.4 and 1.5. */
function buildPlatoonPlans({ platoons, hq }: ForceFile): PlatoonPlan[] {
  const defaults = { grade: platoons[0]?.grade ?? 'Trained', hasHma: platoons[0]?.hma ?? false };
  let numbered = 0;
  const fighting = platoons.map(({ grade = defaults.grade, hma, tanks, at, arrives, post }): PlatoonPlan => {
    const common = { grade, hasHma: hma && !tanks, entry: entryOf(at, arrives) };
    const letters = SECTION_LETTERS.slice(0, tanks ?? SECTIONS_OF_INFANTRY);
    if (tanks) {
      const sections = letters.map(
        (letter) => ({ id: `t${letter}`, kind: 'tank', weapons: ['gun'] }) as const,
      );
      return { ...common, id: TANKS, name: 'Tank Platoon', type: 'tanks', post: post ?? TANKS, sections };
    }
    const id = String(++numbered);
    const sections = letters.map(
      (letter) =>
        ({
          id: id + letter,
          kind: 'infantry',
          weapons: ['rifle', letter === letters.at(-1) ? 'support' : 'rifle'],
        }) as const,
    );
    return { ...common, id, name: `${id} Platoon`, type: 'infantry', post: post ?? `p${id}`, sections };
  });
  const truck = { id: TRUCK, kind: 'truck', weapons: [null] } as const;
  const sections = [{ id: HQ, kind: 'infantry', weapons: ['rifle'] } as const, ...(hq ? [truck] : [])];
  return [
    ...fighting,
    { ...defaults, id: HQ, name: 'HQ', type: 'hq', post: COMMANDER, entry: entryOf(hq), sections },
  ];
}

function buildForcePlan(field: Battlefield, file: ForceFile): ForcePlan {
  const { zone, dugIn, scans, bombardments, aircraft } = file;
  const platoons = buildPlatoonPlans(file);
  return { platoons, zone: expandAreas(gridOf(field), zone), isDugIn: dugIn, scans, bombardments, aircraft };
}

function findForceFault(scenario: Scenario, side: Side): string | null {
  const { platoons, zone } = scenario.forces[side];
  if (postIds(scenario, side).length > MOST_POSTS) return `has more than ${MOST_POSTS} posts`;
  if (platoons.filter(({ type }) => type === 'tanks').length > 1)
    return 'has its tanks in more than one platoon';
  const people = sumOf(platoons, ({ grade, sections }) =>
    sumOf(sections, ({ kind, weapons }) => (kind === 'infantry' ? weapons.length * GRADES[grade].people : 0)),
  );
  if (people > MOST_INFANTRY) return `has ${people} infantry, and a company is about 100 at most`;
  const outsideZone = platoons.find(({ entry }) => entry.by === 'placement' && !zone.includes(entry.hex));
  if (outsideZone) return `places ${outsideZone.name} outside its zone`;
  const force = createForce(scenario, side);
  return checkStacking(scenario, { ...force, sections: [] }, force).ok ? null : 'overfills a hex';
}

export const scenarioSchema: z.ZodType<Scenario> = fileSchema
  .superRefine(
    (file, context) => {
      const hexes = SIDES.flatMap((side) => [...file[side].platoons.map(({ at }) => at), file[side].hq]);
      const areas = [...file.objectives.map(({ hex }) => hex), ...file.attacker.zone, ...file.defender.zone];
      checkOnField(file.field, [...areas, ...hexes.filter((hex) => hex !== undefined)], context);
    },
    { when: ({ issues }) => issues.length === 0 },
  )
  .transform(({ attacker, defender, objectives, ...file }, context): Scenario => {
    const scenario = {
      ...file,
      objectives: objectives.map((each) => ({ ...each, name: file.field.places[each.hex] ?? each.hex })),
      forces: bySide((side) => buildForcePlan(file.field, { attacker, defender }[side])),
    };
    for (const side of SIDES) {
      const fault = findForceFault(scenario, side);
      if (fault) context.addIssue({ code: 'custom', message: `The ${side} ${fault}` });
    }
    return scenario;
  });

/** Scenarios are offered in this order. */
export const SCENARIO_NAMES = {
  [DEFAULT_SCENARIO]: 'Relay Hill',
  'the-bridge': 'The Bridge',
  'hot-landing': 'Hot Landing',
} as const;

const files = createScenarioLoader('company', (data) => scenarioSchema.parse(data));

/** From version 2 of the rules, these files stand in for the first ones. */
const REBALANCED: Readonly<Record<string, string>> = {
  'the-bridge': 'the-bridge-2',
  'hot-landing': 'hot-landing-2',
};

export const scenarios = {
  get: (id: string, rulesVersion: number = RULES_VERSION): Scenario =>
    files.get((rulesVersion > 1 && REBALANCED[id]) || id),
};

export const lessonScenario = once(() => scenarioSchema.parse(LESSON_SCENARIO));

export const rules = createRules((id, rulesVersion) =>
  id === LESSON_ID ? lessonScenario() : scenarios.get(id, rulesVersion),
);
