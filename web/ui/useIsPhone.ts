import { useMediaQuery } from '@mantine/hooks';

/** True below Mantine's `sm` breakpoint, where a page has one column. */
export const useIsPhone = (): boolean =>
  useMediaQuery('(max-width: 47.99em)', false, { getInitialValueInEffect: false });
