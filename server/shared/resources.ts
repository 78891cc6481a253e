export const RESOURCE_GROUPS = ['CHECKRIDE', 'EBOOK_AND_TEST_BANK', 'PRE_SOLO', 'SPECIFIC_AIRCRAFT'] as const;
export type ResourceGroup = (typeof RESOURCE_GROUPS)[number];
