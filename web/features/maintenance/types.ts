import type { MaintenanceItems_aircraft$data } from './__generated__/MaintenanceItems_aircraft.graphql';

export type Item = NonNullable<MaintenanceItems_aircraft$data['maintenanceItems']>[number];
