import { Fragment, type ReactNode } from 'react';
import { monthOf } from '../../../../server/shared/calendar';
import { useFormat } from '../../../ui/format';
import { DayCell } from './DayCell';
import classes from './grid.module.css';
import { DayHeading, ResourceHeading } from './headings';
import { Scroller } from './Scroller';
import { sliceOf, startsGroup, type ViewProps } from './viewProps';

/** A row for each aircraft and instructor, and a column for each day. */
export function WeekView({ board, dates, now, canCreate, onOpenDay }: ViewProps): ReactNode {
  return (
    <Scroller>
      <div className={classes.week}>
        <div className={classes.corner} />
        {dates.map((date) => (
          <div key={date} className={classes.columnHeading}>
            <DayHeading date={date} today={now.date} onOpenDay={onOpenDay} />
          </div>
        ))}
        {board.resources.map((resource, row) => (
          <Fragment key={resource.id}>
            <div className={classes.rowHeading} data-starts-group={startsGroup(board.resources, row)}>
              <ResourceHeading resource={resource} />
            </div>
            {dates.map((date, column) => (
              <DayCell
                key={date}
                slice={sliceOf(board, date, resource)}
                tabStop={canCreate && column === 0}
                tone={date === now.date ? 'today' : undefined}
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
            key={date}
            slice={sliceOf(board, date, null)}
            tabStop={canCreate && index % 7 === 0}
            tone={toneOf(date)}
            heading={<DayHeading date={date} today={now.date} onOpenDay={onOpenDay} numberOnly />}
          />
        ))}
      </div>
    </Scroller>
  );
}
