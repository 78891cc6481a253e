import { Fragment, type ReactNode } from 'react';
import { monthOf } from '../../../../server/shared/calendar';
import { useFormat } from '../../../ui/format';
import { DayCell, leastHeightOf } from './DayCell';
import classes from './grid.module.css';
import { DayHeading, ResourceHeading } from './headings';
import { Scroller } from './Scroller';
import { useSight } from './useSight';
import { dayByResource, startsGroup, wholeDay, type Slice, type ViewProps } from './viewProps';

/** A row for each aircraft and instructor, and a column for each day. */
export function WeekView({ board, dates, now, canCreate, onOpenDay }: ViewProps): ReactNode {
  const format = useFormat();
  const columns = dates.map((date) => ({ day: format.date(date, 'weekday'), slices: dayByResource(board, date) }));
  const rows = board.resources.map((resource, row) => ({
    resource,
    slices: columns.map(({ slices }) => slices[row] as Slice),
  }));
  const { last, onScroll } = useSight({
    contents: dates[0],
    side: 'rows',
    sizes: rows.map(({ slices }) => Math.max(...slices.map(leastHeightOf))),
  });
  return (
    <Scroller onScroll={onScroll}>
      <div className={classes.week}>
        <div className={classes.corner} />
        {dates.map((date, column) => (
          <div key={column} className={classes.columnHeading}>
            <DayHeading date={date} today={now.date} onOpenDay={onOpenDay} />
          </div>
        ))}
        {rows.slice(0, last + 1).map(({ resource, slices }, row) => (
          <Fragment key={resource.id}>
            <div className={classes.rowHeading} data-starts-group={startsGroup(board.resources, row)}>
              <ResourceHeading resource={resource} />
            </div>
            {columns.map(({ day }, column) => (
              <DayCell
                key={column}
                slice={slices[column] as Slice}
                day={day}
                tabStop={canCreate && column === 0}
                tone={dates[column] === now.date ? 'today' : undefined}
                startsGroup={startsGroup(board.resources, row)}
              />
            ))}
          </Fragment>
        ))}
      </div>
    </Scroller>
  );
}

/** Always six weeks. */
export function MonthView({ board, dates, now, canCreate, onOpenDay }: ViewProps): ReactNode {
  const format = useFormat();
  const firstWeek = dates.slice(0, 7);
  const month = monthOf(firstWeek.at(-1) ?? '');
  const toneOf = (date: string): 'today' | 'outside' | undefined => {
    if (date === now.date) return 'today';
    return monthOf(date) === month ? undefined : 'outside';
  };
  return (
    <Scroller>
      <div className={classes.month}>
        {firstWeek.map((date) => (
          <div key={date} className={classes.columnHeading}>
            <small>{format.date(date, { weekday: 'short' })}</small>
          </div>
        ))}
        {dates.map((date, index) => (
          <DayCell
            key={index}
            slice={wholeDay(board, date)}
            day={format.date(date, 'weekday')}
            tabStop={canCreate && index % 7 === 0}
            tone={toneOf(date)}
            heading={<DayHeading date={date} today={now.date} onOpenDay={onOpenDay} numberOnly />}
          />
        ))}
      </div>
    </Scroller>
  );
}
