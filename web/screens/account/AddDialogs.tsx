import type { ReactNode } from 'react';
import type { Role } from '../../../server/shared/vocabulary';
import { useRefreshScreen } from '../../app/routing/useRefreshScreen';
import { AircraftFormModal } from '../../features/aircraft/AircraftFormModal';
import { AddPersonModal } from '../../features/members/AddPersonModal';

export type Adding = Role | 'AIRCRAFT' | null;

export function AddDialogs({ adding, onClose }: { adding: Adding; onClose: () => void }): ReactNode {
  const refresh = useRefreshScreen();
  return (
    <>
      <AircraftFormModal opened={adding === 'AIRCRAFT'} onClose={onClose} onSaved={refresh} />
      <AddPersonModal role={adding === 'AIRCRAFT' ? null : adding} onClose={onClose} />
    </>
  );
}
