import { parseRecord } from '../../dist/lib/core/src/index.js';

/** A whole 3x3 game in which every move has the most points to come, by exact values. */
export const PERFECT_GAME = parseRecord(
  'tm1-38-tunestrong0-334-ARQYREEIBEEPEAEARHEMSR7sw4TrrPM9MzEVBxH8zq6647gu_isTrANFMRE9zvHTLuwQsy47-sRRH8lF_Ou86lpq46urqygzOKzhDzNzM_8sSzNA1lggrbr',
).game;
