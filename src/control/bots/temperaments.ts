export const TEMPERAMENT_IDS = ['charger', 'flanker', 'baiter', 'vulture'] as const;
export type TemperamentId = (typeof TEMPERAMENT_IDS)[number];
