import { createRequire } from 'node:module';
import { Font } from '@react-pdf/renderer';

const packages = createRequire(import.meta.url);

/** Tried in this order for each character: a statement in either language can hold a name in any of these scripts. */
const FONTS = [
  ['noto-sans', 'latin'],
  ['noto-sans', 'vietnamese'],
  ['noto-sans', 'latin-ext'],
  ['noto-sans', 'cyrillic'],
  ['noto-sans', 'greek'],
  ['noto-sans-sc', 'chinese-simplified'],
] as const;

export const FONT_FAMILIES = FONTS.map(([, subset]) => subset);

export function registerFonts(): void {
  for (const [font, subset] of FONTS) {
    Font.register({
      family: subset,
      fonts: [400, 600].map((fontWeight) => ({
        fontWeight,
        // The .woff2 files cannot be subset, and would add 8 MB to each PDF.
        src: packages.resolve(`@fontsource/${font}/files/${font}-${subset}-${fontWeight}-normal.woff`),
      })),
    });
  }
}
