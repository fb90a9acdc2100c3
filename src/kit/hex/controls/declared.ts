import { z } from 'zod';
import { declareControls } from '../../ui/controls.js';
import { HEXSIDES } from '../directions.js';

const PICKER_PARTS = ['column', 'row', 'type', 'typed', ...HEXSIDES] as const;
export type PickerPart = (typeof PICKER_PARTS)[number];

/** The controls that the hex picker and the zoom button send. A game that shows them declares them with its own. */
export const HEX_CONTROLS = {
  hex: [z.enum(PICKER_PARTS), z.string().optional()],
  zoom: [z.enum(['in', 'out'])],
} as const;

export const hexControls = declareControls(HEX_CONTROLS);
