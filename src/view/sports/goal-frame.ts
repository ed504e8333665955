/** In metres. The model is this wide between its posts, and is stretched to fit each goal. */
export const GOAL_FRAME = { halfWidth: 4, height: 3.6 } as const;
