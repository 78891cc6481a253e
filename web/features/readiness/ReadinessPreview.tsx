import { useDebouncedValue } from '@mantine/hooks';
import { useDeferredValue, useEffect, useEffectEvent, type ReactNode } from 'react';
import { graphql } from 'react-relay';
import { isLocalDate, isLocalTime } from '../../../server/shared/calendar';
import { READINESS_SOURCES } from '../../../server/shared/readiness';
import { useLiveQuery } from '../../app/relay/useLiveQuery';
import { Boundary } from '../../ui/Boundary';
import type { ReadinessPreviewInput, ReadinessPreviewQuery } from './__generated__/ReadinessPreviewQuery.graphql';
import { ReadinessReport } from './ReadinessReport';

const TYPING_PAUSE_MS = 200;

interface ReadinessPreviewProps {
  booking: ReadinessPreviewInput;
  /** Told whether saving would be refused without an override. */
  onNeedsOverride?: (needed: boolean) => void;
}

function Preview({ booking, onNeedsOverride }: ReadinessPreviewProps): ReactNode {
  // As text, so that only a real change starts a query; deferred, so that the last answer stays up meanwhile.
  const [settled] = useDebouncedValue(JSON.stringify(booking), TYPING_PAUSE_MS);
  const input = JSON.parse(useDeferredValue(settled)) as ReadinessPreviewInput;
  const [{ readinessPreview }] = useLiveQuery<ReadinessPreviewQuery>(
    graphql`
      query ReadinessPreviewQuery($input: ReadinessPreviewInput!) {
        readinessPreview(input: $input) {
          needsOverride
          ...ReadinessReport_readiness
        }
      }
    `,
    { input },
    READINESS_SOURCES,
  );
  const needed = readinessPreview?.needsOverride ?? false;
  const tell = useEffectEvent((value: boolean) => onNeedsOverride?.(value));
  useEffect(() => {
    tell(needed);
    return () => tell(false);
  }, [needed]);
  return readinessPreview && <ReadinessReport readiness={readinessPreview} inForm />;
}

/** The readiness of a booking as its form now holds it. */
export function ReadinessPreview(props: ReadinessPreviewProps): ReactNode {
  const { date, endDate, startTime, endTime, aircraftId, instructorId, studentId, pilotId } = props.booking;
  const timed = [date, endDate ?? date].every(isLocalDate) && [startTime, endTime].every(isLocalTime);
  if (!timed || !(aircraftId || instructorId || studentId || pilotId)) return null;
  return (
    <Boundary fallback={null}>
      <Preview {...props} />
    </Boundary>
  );
}
