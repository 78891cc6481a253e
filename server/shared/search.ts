/** Folds case, accents and width, so that a search behaves alike on both databases and in the browser. */
export function foldForSearch(...parts: (string | null | undefined)[]): string {
  return parts
    .filter(Boolean)
    .join(' ')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[’‘]/g, "'")
    .replace(/\s+/g, ' ')
    .trim();
}

/** Whether some texts hold every word that was typed, in any order. */
export function matcherFor(typed: string): (...texts: (string | null | undefined)[]) => boolean {
  const wanted = foldForSearch(typed).split(' ');
  return (...texts) => {
    const folded = foldForSearch(...texts);
    return wanted.every((word) => folded.includes(word));
  };
}
