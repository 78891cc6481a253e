import { IconCheck, IconRepeat, IconX } from '@tabler/icons-react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { activityLabels, bookingStatusLabels } from '../../../../server/shared/labels';
import { describeTimes } from '../../../../server/shared/schedule/describe';
import { useViewer } from '../../../app/viewer';
import { levelLabels } from '../../../features/readiness/messages';
import { ReadinessMark, useReadinessLevel } from '../../../features/readiness/ReadinessLevels';
import { activityStyle } from '../../../ui/Activity';
import { useText } from '../../../ui/text';
import { useIsBeingMoved } from '../editing/editor';
import { useFresh } from '../live/freshness';
import { messages } from '../messages';
import type { BookingBlock_booking$key } from './__generated__/BookingBlock_booking.graphql';
import classes from './BookingBlock.module.css';

const fragment = graphql`
  fragment BookingBlock_booking on Booking {
    type
    status
    date
    startTime
    endDate
    endTime
    viewerCanEdit
    guestName
    aircraft {
      id
      tailNumber
    }
    instructor {
      id
      name
    }
    student {
      id
      name
    }
    pilot {
      id
      name
    }
  }
`;

const STATUS_ICONS = { SCHEDULED: null, RECURRING: IconRepeat, COMPLETED: IconCheck, CANCELLED: IconX };

interface BookingBlockProps {
  id: string;
  booking: BookingBlock_booking$key;
  /** On a track, in the direction that time runs; a line in a cell; or a row of the agenda. */
  shape: 'vertical' | 'horizontal' | 'chip' | 'row';
  /** The day being drawn. A booking can be resized only at an edge that lies on it. */
  date: string;
  /** The aircraft or instructor whose track or cell this is, who need not be named again. */
  resourceId?: string | null;
  style?: CSSProperties;
}

function Block({ id, booking: key, shape, date, resourceId, style }: BookingBlockProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const booking = useFragment(fragment, key);
  const { type, status, aircraft, instructor } = booking;
  const customer = booking.student ?? booking.pilot;
  const typeLabel = t(type ? activityLabels[type] : messages.busy);
  const who = (customer?.id === viewer.id ? null : customer?.name) ?? booking.guestName;
  const times = describeTimes(booking);
  const statusLabel = type && status !== 'SCHEDULED' && t(bookingStatusLabels[status]);
  const StatusIcon = type && STATUS_ICONS[status];
  const level = useReadinessLevel(id);
  const onTrack = shape === 'vertical' || shape === 'horizontal';
  const resizable = onTrack && booking.viewerCanEdit;
  const label = [
    who,
    times,
    typeLabel,
    aircraft?.tailNumber,
    instructor?.name,
    statusLabel,
    level && t(levelLabels[level]),
  ]
    .filter(Boolean)
    .join(', ');

  return (
    <button
      type="button"
      className={classes.block}
      style={{ ...(type && activityStyle(type)), ...style }}
      aria-label={label}
      title={shape === 'row' ? undefined : label}
      data-booking={id}
      data-shape={shape}
      data-status={type ? status : 'BUSY'}
      data-readiness={level}
      data-movable={(booking.viewerCanEdit && shape !== 'row') || undefined}
      data-supervising={(type === 'SOLO' && instructor?.id === resourceId) || undefined}
      data-moving={useIsBeingMoved(id) || undefined}
      data-fresh={useFresh(id)}
    >
      <span className={classes.content}>
        <span className={classes.title}>
          {level !== 'READY' && <ReadinessMark level={level} />}
          {StatusIcon && <StatusIcon className={classes.status} size={12} stroke={2.6} aria-hidden />}
          {who ?? typeLabel}
        </span>
        <span className={classes.times}>{shape === 'chip' && booking.date === date ? booking.startTime : times}</span>
        {shape !== 'chip' && (
          <span className={classes.facts}>
            {who && <span data-fact="type">{typeLabel}</span>}
            {aircraft && aircraft.id !== resourceId && (
              <span className="tail-number" data-fact="aircraft">
                {aircraft.tailNumber}
              </span>
            )}
            {instructor && instructor.id !== resourceId && <span data-fact="instructor">{instructor.name}</span>}
            {shape === 'row' && statusLabel && <span data-fact="status">{statusLabel}</span>}
          </span>
        )}
      </span>
      {resizable && booking.date === date && <span className={classes.edge} data-edge="start" />}
      {resizable && (booking.endDate === date || booking.endTime === '00:00') && (
        <span className={classes.edge} data-edge="end" />
      )}
    </button>
  );
}

// The fragment follows the store by itself, so a new key for the same booking is no reason to draw again.
const looksOf = ({ id, shape, date, resourceId, style }: BookingBlockProps): string =>
  JSON.stringify([id, shape, date, resourceId, style]);

export const BookingBlock = memo(Block, (before, after) => looksOf(before) === looksOf(after));
