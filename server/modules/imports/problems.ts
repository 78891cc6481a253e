import type { TextValues } from '../../platform/text';
import type { ImportQuestion } from '../../shared/imports';
import type { Message } from '../../shared/messages';

export interface Remark {
  message: Message;
  values?: TextValues;
}

export interface RowProblem extends Remark {
  row: number | null;
  /** A column's key, not its heading. */
  field: string | null;
}

/** A file, or one cell of it, that cannot be read as it is. */
export class Unreadable extends Error {
  constructor(
    readonly text: Message,
    readonly values: TextValues = {},
    readonly detail: { row?: number; question?: ImportQuestion } = {},
  ) {
    super(text.en);
  }
}
