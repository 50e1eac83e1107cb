// The page's icons beside the elements' own, drawn in the same way.

export const LEAVE_ICON = 'M17 10H3m6-6-6 6 6 6';
export const CHART_ICON = 'M4 17v-6M10 17V3M16 17V8';
export const DOWN_ICON = 'm4 7 6 6 6-6';
export const LENS_ICON = 'M14 8.5a5.5 5.5 0 1 1-11 0 5.5 5.5 0 0 1 11 0M13 13l4.5 4.5';
export const SETTINGS_ICON = 'M2 6h16M2 14h16M7 3v6M13 11v6';
export const LEARN_ICON =
  'M10 5C8 3.5 5 3 2 3.5v12c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-12c-3-.5-6 0-8 1.5v12';
export const BIN_ICON = 'M3 6h14M8 6V3h4v3M5 6l1 11h8l1-11';
export const DIAGRAM_ICON = 'M3 3h14v14H3zM10 3v14M3 10h14';
