import { VisuallyHidden } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { describePeriod } from '../../../../server/shared/schedule/describe';
import { useFormat } from '../../../ui/format';
import { useStore } from '../../../ui/store';
import type { Resource } from '../board';
import classes from '../SchedulePage.module.css';
import { currentDraft, type Editor } from './editor';
import { handleKeyDown } from './keyboard';
import { handlePointerDown } from './pointer';
import { bookingIdAround } from './surfaces';

function DraftAnnouncement({ resources }: { resources: readonly Resource[] }): ReactNode {
  const format = useFormat();
  const draft = useStore(currentDraft);
  const period = draft && describePeriod(draft.period, (date) => format.date(date, 'weekday'));
  const resource = resources.find(({ id }) => id === draft?.resourceId);
  return <VisuallyHidden aria-live="assertive">{[resource?.name, period].filter(Boolean).join(', ')}</VisuallyHidden>;
}

interface EditableBoardProps {
  editor: Editor;
  resources: readonly Resource[];
  onOpen: (bookingId: string) => void;
  children: ReactNode;
}

/** Listens for the whole view, so that blocks need no handlers and redraw only when their own booking changes. */
export function EditableBoard({ editor, resources, onOpen, children }: EditableBoardProps): ReactNode {
  useEffect(() => () => currentDraft.set(null), []);
  return (
    <div
      className={classes.board}
      data-can-create={editor.canCreate || undefined}
      onPointerDown={(event) => handlePointerDown(event, editor)}
      onKeyDown={(event) => handleKeyDown(event, editor)}
      onBlur={() => currentDraft.set(null)}
      onClick={(event) => {
        const id = bookingIdAround(event.target);
        if (id) onOpen(id);
      }}
    >
      {children}
      <DraftAnnouncement resources={resources} />
    </div>
  );
}
