import { ActionIcon, Button, Tooltip } from '@mantine/core';
import { IconArrowBackUp, IconTool } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { Link, useNavigate } from 'react-router-dom';
import { useAction } from '../../app/forms/useAction';
import { useViewer } from '../../app/viewer';
import { ReadinessBadge } from '../../features/readiness/ReadinessBadge';
import { ActivityLabel, activityStyle } from '../../ui/Activity';
import { useFormat } from '../../ui/format';
import { StatusBadge } from '../../ui/StatusBadge';
import { TailNumber } from '../../ui/TailNumber';
import { useLocale, useText } from '../../ui/text';
import type { DispatchCard_entry$key } from './__generated__/DispatchCard_entry.graphql';
import type { DispatchCardCheckInMutation } from './__generated__/DispatchCardCheckInMutation.graphql';
import type { DispatchCardUndoMutation } from './__generated__/DispatchCardUndoMutation.graphql';
import classes from './DispatchPage.module.css';
import { messages } from './messages';

const fragment = graphql`
  fragment DispatchCard_entry on DispatchEntry {
    stage
    checkedOutAt
    checkedInAt
    minutesOverdue
    booking {
      id
      type
      date
      endDate
      startTime
      endTime
      guestName
      viewerCanLog
      aircraft {
        tailNumber
        openSquawks {
          id
        }
      }
      instructor {
        name
      }
      student {
        name
      }
      pilot {
        name
      }
      readiness {
        level
        needsOverride
        findings {
          en: message(language: "en")
          zh: message(language: "zh")
        }
      }
    }
  }
`;

const checkInMutation = graphql`
  mutation DispatchCardCheckInMutation($input: DispatchInput!) {
    bookingCheckIn(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

const undoMutation = graphql`
  mutation DispatchCardUndoMutation($input: DispatchInput!) {
    bookingCheckOutUndo(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

export function DispatchCard({
  entry,
  onCheckOut,
}: {
  entry: DispatchCard_entry$key;
  onCheckOut: () => void;
}): ReactNode {
  const t = useText();
  const locale = useLocale();
  const format = useFormat();
  const viewer = useViewer();
  const navigate = useNavigate();
  const { stage, booking, checkedOutAt, checkedInAt, minutesOverdue } = useFragment(fragment, entry);
  const [checkIn, checkingIn] = useAction<DispatchCardCheckInMutation>(checkInMutation);
  const [undo, undoing] = useAction<DispatchCardUndoMutation>(undoMutation, { refresh: true });

  const { aircraft, readiness } = booking;
  const variables = { input: { bookingId: booking.id } };
  const logPath = `/flight/add?booking=${booking.id}`;
  const operates = viewer.can('dispatch.operate');
  const isOut = stage === 'FLYING' || stage === 'OVERDUE';
  const reason = stage === 'DUE_OUT' && readiness?.findings[0]?.[locale];
  const squawks = aircraft?.openSquawks.length ?? 0;
  const names = [booking.student?.name, booking.pilot?.name, booking.guestName, booking.instructor?.name].filter(
    Boolean,
  );
  const dayAndTime = (date: string, time: string): string =>
    date === viewer.today ? time : `${format.date(date, 'short')} ${time}`;

  async function comeBack(): Promise<void> {
    const saved = await checkIn(variables, booking.viewerCanLog ? {} : { success: messages.checkedIn, refresh: true });
    if (saved && booking.viewerCanLog) await navigate(logPath);
  }

  return (
    <article className={classes.card} style={activityStyle(booking.type ?? 'TRAINING')}>
      <div className={classes.headline}>
        <TailNumber value={aircraft?.tailNumber} />
        <span className="figure">
          {format.timeRange(dayAndTime(booking.date, booking.startTime), dayAndTime(booking.endDate, booking.endTime))}
        </span>
      </div>
      {names.length > 0 && <div className={classes.names}>{names.join(' · ')}</div>}
      <div className={classes.details}>
        {booking.type && <ActivityLabel type={booking.type} />}
        {isOut && <span>{t(messages.outSince, { time: format.time(checkedOutAt) })}</span>}
        {stage === 'AWAITING_LOG' && (
          <span>
            {checkedInAt ? t(messages.backAt, { time: format.time(checkedInAt) }) : t(messages.neverCheckedOut)}
          </span>
        )}
        {stage === 'DUE_OUT' && squawks > 0 && (
          <span>
            <IconTool size="1em" aria-hidden /> {t(messages.squawkCount, { count: squawks })}
          </span>
        )}
      </div>
      {reason && (
        <div className={classes.reason} title={reason}>
          {reason}
        </div>
      )}
      <div className={classes.footer}>
        {stage === 'DUE_OUT' && readiness && <ReadinessBadge level={readiness.level} />}
        {stage === 'DUE_OUT' && readiness?.level === 'STOP' && !readiness.needsOverride && (
          <StatusBadge>{t(messages.overridden)}</StatusBadge>
        )}
        {minutesOverdue != null && (
          <StatusBadge tone="critical">
            {t(messages.late, { hours: Math.floor(minutesOverdue / 60), minutes: minutesOverdue % 60 })}
          </StatusBadge>
        )}
        <div className={classes.buttons}>
          {operates && stage === 'DUE_OUT' && (
            <Button size="xs" variant="light" onClick={onCheckOut}>
              {t(messages.checkOut)}
            </Button>
          )}
          {operates && isOut && (
            <>
              <Tooltip label={t(messages.undo)}>
                <ActionIcon
                  variant="subtle"
                  color="gray"
                  aria-label={t(messages.undo)}
                  loading={undoing}
                  onClick={() => void undo(variables)}
                >
                  <IconArrowBackUp size={16} />
                </ActionIcon>
              </Tooltip>
              <Button size="xs" variant="light" loading={checkingIn} onClick={() => void comeBack()}>
                {t(messages.checkIn)}
              </Button>
            </>
          )}
          {stage === 'AWAITING_LOG' && booking.viewerCanLog && (
            <Button size="xs" variant="light" component={Link} to={logPath}>
              {t(messages.addLog)}
            </Button>
          )}
        </div>
      </div>
    </article>
  );
}
