import type { ImportQuestion } from '../../shared/imports';
import type { Message, MessageValues } from '../../shared/messages';

export interface Remark {
  message: Message;
  values?: MessageValues;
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
    readonly values: MessageValues = {},
    readonly detail: { row?: number; question?: ImportQuestion } = {},
  ) {
    super(text.en);
  }
}
