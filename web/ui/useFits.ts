import { useCallback, useState, type RefCallback } from 'react';

/**
 * Whether a frame is wide enough for its content. Once it is not, the caller may draw something narrower in it: the
 * width that was needed is remembered until the frame reaches it.
 */
export function useFits(): [frame: RefCallback<HTMLElement>, fits: boolean] {
  const [needed, setNeeded] = useState(0);
  const frame = useCallback((element: HTMLElement | null) => {
    if (!element) return;
    const measure = (): void => {
      const { clientWidth, scrollWidth } = element;
      setNeeded((known) => (clientWidth < known ? known : scrollWidth > clientWidth + 1 ? scrollWidth : 0));
    };
    // At once, so that the table is never painted first; later on a frame of its own, as a swap changes the height.
    measure();
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [frame, needed === 0];
}
