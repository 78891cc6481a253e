import { useEffect } from 'react';

const LARGEST_PAGE = 500;

interface Pagination {
  hasNext: boolean;
  isLoadingNext: boolean;
  loadNext: (count: number) => unknown;
}

/** For a list that is sorted or summed in the browser, and so needs every row. */
export function useAllPages({ hasNext, isLoadingNext, loadNext }: Pagination): void {
  useEffect(() => {
    if (hasNext && !isLoadingNext) loadNext(LARGEST_PAGE);
  }, [hasNext, isLoadingNext, loadNext]);
}
