import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { byTime } from '../../../../server/shared/schedule/layout';
import { useFormat } from '../../../ui/format';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import { BookingBlock } from './BookingBlock';
import classes from './grid.module.css';
import { Scroller } from './Scroller';
import { sliceOf, type ViewProps } from './viewProps';

export function AgendaView({ board, dates, now }: ViewProps): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Scroller>
      {dates.map((date) => {
        const entries = sliceOf(board, date, null).entries.toSorted(byTime);
        return (
          <div key={date} className={classes.agendaDay} data-date={date}>
            <h2 aria-current={date === now.date ? 'date' : undefined}>
              {format.date(date, 'weekday')}
              {entries.length > 0 && <small>{t(messages.bookingCount, { count: entries.length })}</small>}
            </h2>
            <div className={classes.agendaRows}>
              {entries.map(({ id, fragments }) => (
                <BookingBlock key={id} id={id} booking={fragments} shape="row" date={date} />
              ))}
              {entries.length === 0 && (
                <Text c="dimmed" size="sm" py={6}>
                  {t(messages.nothingBooked)}
                </Text>
              )}
            </div>
          </div>
        );
      })}
    </Scroller>
  );
}
