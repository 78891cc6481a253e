import { z } from 'zod';
import { authorize } from '../../platform/actor';
import type { File } from '../../platform/database/client';
import { refuse } from '../../platform/refusal';
import { field, parse } from '../../platform/validation';
import type { Write } from '../../platform/write';
import { labelOf, type FileDeclaration, type FileLimits } from '../../shared/files';
import { can } from '../../shared/permissions';
import { MOST_FAQ_ENTRIES, SITE_PICTURE_LIMITS, SITE_VIDEO_LIMITS, type SiteMediaSlot } from '../../shared/site';
import { defineFileOwner, type FileOwner } from '../files/owners';
import { declareUploads, discardFiles } from '../files/service';
import { SITE_FILE_KINDS } from './content';
import { messages } from './messages';

const clearable = (schema: z.ZodType<string>): z.ZodType<string | null | undefined> =>
  z.preprocess((value) => (typeof value === 'string' && !value.trim() ? null : value), schema.nullish()).optional();
const translation = (limit: number): z.ZodType<string> =>
  field
    .text(limit)
    .nullish()
    .transform((text) => text ?? '');

const changes = z.object({
  expectedVersion: z.number().int().nullish(),
  name: clearable(field.text(60)),
  otherName: clearable(field.text(60)),
  address: clearable(field.text(300)),
  phone: clearable(field.text(30)),
  email: clearable(field.email),
  messagingHandle: clearable(field.text(60)),
  faq: z
    .array(
      z.object({
        question: field.text(200).min(1),
        answer: field.text(2000).min(1),
        questionZh: translation(200),
        answerZh: translation(2000),
      }),
    )
    .max(MOST_FAQ_ENTRIES)
    .nullish(),
});

export async function updateSite(w: Write, input: unknown): Promise<void> {
  authorize(w.actor, 'school.configure');
  const { expectedVersion, faq, ...details } = parse(changes, input);
  const { schoolId } = w.actor;
  const version = (await w.tx.siteContent.findUnique({ where: { schoolId } }))?.version ?? 0;
  if ((expectedVersion ?? version) !== version) refuse('STALE', 'expectedVersion', messages.stale);
  const data = { ...details, faq: faq ?? undefined, version: version + 1 };
  await w.tx.siteContent.upsert({ where: { schoolId }, create: { ...data, schoolId }, update: data });
  w.changed(`Site:${schoolId}`);
}

function mediaOwner(kind: string, limits: FileLimits): FileOwner {
  return defineFileOwner({
    kind,
    limits,
    canRead: () => true,
    canDelete: (_, actor) => can(actor, 'school.configure'),
    async afterChange(w, { id, ownerKind, ownerId, slot }, change) {
      if (change === 'CONFIRMED')
        await discardFiles(w, await w.tx.file.findMany({ where: { ownerKind, ownerId, slot, id: { not: id } } }));
      w.changed(`Site:${w.actor.schoolId}`);
    },
  });
}

const pictures = mediaOwner(SITE_FILE_KINDS.picture, SITE_PICTURE_LIMITS);
const videos = mediaOwner(SITE_FILE_KINDS.video, SITE_VIDEO_LIMITS);

/** The file replaces what its slot shows once its upload is confirmed. */
export async function declareSiteMedia(
  w: Write,
  { slot, file }: { slot: SiteMediaSlot; file: FileDeclaration },
): Promise<File[]> {
  authorize(w.actor, 'school.configure');
  const owner = slot === 'VIDEO' ? videos : pictures;
  const place = { ownerId: `School:${w.actor.schoolId}`, slot };
  await discardFiles(w, await w.tx.file.findMany({ where: { ...place, ownerKind: owner.kind, confirmedAt: null } }));
  // The old file stays until the new one is in, and a list cannot hold one name twice.
  const shown = await w.tx.file.findFirst({ where: { ...place, ownerKind: owner.kind } });
  const name = shown?.name === labelOf(file.name) ? shown.name.replace(/(\.\w+)?$/, ' (2)$1') : file.name;
  return declareUploads(w, { ...place, owner, files: [{ ...file, name }] });
}
