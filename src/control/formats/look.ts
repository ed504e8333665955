import * as v from 'valibot';
import { BURST_IDS, HAT_IDS, HEAD_IDS, TRAIL_IDS, type Look } from '../session/looks';

export const LOOK: v.GenericSchema<Look> = v.object({
  head: v.optional(v.picklist(HEAD_IDS)),
  hat: v.optional(v.picklist(HAT_IDS)),
  trail: v.optional(v.picklist(TRAIL_IDS)),
  burst: v.optional(v.picklist(BURST_IDS)),
});
