import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormat } from '../../../ui/format';
import { useText } from '../../../ui/text';
import { messages } from '../messages';
import { BookingBlock } from './BookingBlock';
import classes from './grid.module.css';
import { Scroller } from './Scroller';
import { useSight } from './useSight';
import { wholeDay, type ViewProps } from './viewProps';

const ROW_PIXELS = 38;

export function AgendaView({ board, dates, now }: ViewProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const days = dates.map((date) => wholeDay(board, date));
  const sizes = days.map(({ entries }) => Math.max(1, entries.length) * ROW_PIXELS);
  const { last, onScroll } = useSight({ contents: dates[0], side: 'rows', sizes });
  return (
    <Scroller onScroll={onScroll}>
      {days.slice(0, last + 1).map(({ date, entries }) => (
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
      ))}
    </Scroller>
  );
}
