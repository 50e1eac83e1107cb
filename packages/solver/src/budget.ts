/**
 * The work left to the current call, in 4x4 positions visited. Once it is below zero the searches
 * unwind without looking further, and their values mean nothing.
 */
export const budget = { left: 0 };
