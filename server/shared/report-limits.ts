export const MAX_STATEMENT_DAYS = 731;
export const MAX_ANALYSIS_DAYS = 3660;
