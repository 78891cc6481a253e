import type { File, School, Tx } from '../../platform/database/client';
import { DEFAULT_SCHOOL } from '../../shared/schools';
import { settingsFrom } from '../../shared/settings';
import type { FaqEntry, SiteMediaSlot } from '../../shared/site';
import type { Cents } from '../../shared/units';
import { DEFAULT_FAQ } from './default-faq';

export const SITE_FILE_KINDS = { picture: 'SITE_PICTURE', video: 'SITE_VIDEO' };

/** Everything that a school's public pages show. */
export interface Site {
  schoolId: string;
  version: number;
  location: string;
  name: string | null;
  otherName: string | null;
  address: string | null;
  phone: string | null;
  email: string | null;
  messagingHandle: string | null;
  discoveryPrice: Cents;
  faq: FaqEntry[];
  media: Partial<Record<SiteMediaSlot, File>>;
}

export const BLANK_SITE: Site = {
  schoolId: DEFAULT_SCHOOL,
  version: 0,
  location: '',
  name: null,
  otherName: null,
  address: null,
  phone: null,
  email: null,
  messagingHandle: null,
  discoveryPrice: 0,
  faq: [],
  media: {},
};

export const mediaPathOf = ({ id }: File): string => `/site/media/${id}`;

export async function loadSite(db: Tx, school: School): Promise<Site> {
  const content = await db.siteContent.findUnique({ where: { schoolId: school.id } });
  const files = await db.file.findMany({
    where: {
      ownerId: `School:${school.id}`,
      ownerKind: { in: Object.values(SITE_FILE_KINDS) },
      confirmedAt: { not: null },
    },
  });
  return {
    ...BLANK_SITE,
    ...content,
    schoolId: school.id,
    location: school.name,
    discoveryPrice: settingsFrom(school.settings).discoveryPrice,
    faq: (content?.faq as FaqEntry[] | null | undefined) ?? DEFAULT_FAQ,
    media: Object.fromEntries(files.map((file) => [file.slot, file])),
  };
}
