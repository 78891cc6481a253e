import { createRequire } from 'node:module';
import { Font } from '@react-pdf/renderer';

const require = createRequire(import.meta.url);

// Tried in this order for each character: a statement in either language can hold a name in any of these scripts.
const SUBSETS = ['latin', 'latin-ext', 'vietnamese', 'cyrillic', 'chinese-simplified'];

export const FONT_FAMILIES = SUBSETS.map((subset) => `Noto ${subset}`);

export function registerFonts(): void {
  for (const subset of SUBSETS) {
    Font.register({
      family: `Noto ${subset}`,
      fonts: [400, 600].map((fontWeight) => ({
        fontWeight,
        // The .woff2 files cannot be subset, and would add 8 MB to each PDF.
        src: require.resolve(`@fontsource/noto-sans-sc/files/noto-sans-sc-${subset}-${fontWeight}-normal.woff`),
      })),
    });
  }
}
