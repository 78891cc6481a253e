// A template with one person's ticks and files laid over it.
import type { File, RecordTick } from '../../platform/database/client';
import type { Message } from '../../shared/messages';
import { slotOf } from '../documents/owners';
import { messages } from './messages';
import { itemsOf, progressOf, type Progress, type TemplateItem } from './rules';
import type { Template } from './templates';

export interface RecordItem extends TemplateItem {
  complete: boolean;
  /** Taken off the template, and shown only because it has files. */
  retired: boolean;
  tick: RecordTick | undefined;
  files: File[];
}

export interface RecordSection {
  name: Message;
  items: RecordItem[];
}

export interface RecordList extends Pick<Template, 'track' | 'kind'> {
  sections: RecordSection[];
  progress: Progress<RecordItem>;
}

/** `ticks` and `files` are the person's own, and the files are confirmed. */
export function listFrom(template: Template, ticks: readonly RecordTick[], files: readonly File[]): RecordList {
  const { track, kind } = template;
  const fill = (item: TemplateItem, retired: boolean): RecordItem => {
    const tick = ticks.find((row) => row.track === track && row.kind === kind && row.itemKey === item.key);
    const attached = files.filter((file) => file.ownerKind === kind && file.slot === slotOf(track, item.key));
    return { ...item, retired, tick, files: attached, complete: tick !== undefined || attached.length > 0 };
  };
  const sections = template.sections.map(({ name, items }) => ({
    name,
    items: items.map((item) => fill(item, false)),
  }));
  const leftOver = template.retired.map((item) => fill(item, true)).filter((item) => item.files.length > 0);
  return {
    track,
    kind,
    sections: leftOver.length > 0 ? [...sections, { name: messages.retiredSection, items: leftOver }] : sections,
    progress: progressOf(itemsOf(sections)),
  };
}
