export const SERIES_COLORS = ['var(--accent)', 'var(--activity-rental)'] as const;
