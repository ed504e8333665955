/** Holds all that a phone can play, in two thirds of the memory of the usual 48 kHz. */
export const SAMPLE_RATE = 32000;
