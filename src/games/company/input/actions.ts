import { z } from 'zod';
import { hexSchema } from '../../../kit/hex/schemas.js';
import { type CompanyAction, FINISHES, FIRE_MODES, SUPPORTS, VERBS } from '../rules/orders.js';

const platoon = z.string();
const hex = hexSchema.nullable();
const mission = z.object({ verb: z.enum(VERBS), hex: hexSchema }).nullable();

const orderSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), unit: z.string(), hex: hexSchema }),
  z.object({ type: z.literal('mission'), platoon, mission }),
  z.object({ type: z.literal('support'), support: z.enum(SUPPORTS), hex }),
  z.object({ type: z.literal('answer'), platoon, isApproved: z.boolean() }),
  z.object({ type: z.literal('request'), platoon, mission }),
  z.object({ type: z.literal('goal'), section: z.string(), hex }),
  z.object({ type: z.enum(['waypoint', 'target']), platoon, hex }),
  z.object({ type: z.literal('fire'), platoon, fire: z.enum(FIRE_MODES) }),
  z.object({ type: z.literal('reset'), platoon }),
]);

const actionSchema = z.object({
  orders: z.array(orderSchema),
  finish: z.enum(FINISHES).optional(),
  resumes: z.boolean().optional(),
});

export function parseAction(stored: unknown): CompanyAction {
  return actionSchema.parse(stored);
}
