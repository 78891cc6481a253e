import { useMediaQuery } from '@mantine/hooks';

/** True below Mantine's `sm` breakpoint, where the bottom navigation replaces the side rail. */
export const useIsPhone = (): boolean =>
  useMediaQuery('(max-width: 47.99em)', false, { getInitialValueInEffect: false });
