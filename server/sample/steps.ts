import { sampleAvailability } from '../modules/availability/sample';
import { sampleDispatch } from '../modules/dispatch/sample';
import { sampleEnquiries } from '../modules/enquiries/sample';
import { sampleExperience } from '../modules/experience/sample';
import { sampleMaintenance } from '../modules/fleet/sample';
import { sampleLogins } from '../modules/identity/sample';
import { sampleResources } from '../modules/resources/sample';
import { sampleBooks } from '../modules/ledger/sample';
import { sampleSite } from '../modules/site/sample';
import { sampleSquawks } from '../modules/squawks/sample';
import { sampleRecords } from '../modules/training/sample';
import { sampleFleet } from './fleet';
import { sampleHistory } from './history';
import { sampleArchive, samplePeople } from './people';
import type { SampleStep } from './step';

/** In the order they run. */
export const steps: Record<string, SampleStep> = {
  people: samplePeople,
  fleet: sampleFleet,
  history: sampleHistory,
  maintenance: sampleMaintenance,
  resources: sampleResources,
  records: sampleRecords,
  experience: sampleExperience,
  dispatch: sampleDispatch,
  squawks: sampleSquawks,
  availability: sampleAvailability,
  site: sampleSite,
  enquiries: sampleEnquiries,
  books: sampleBooks,
  logins: sampleLogins,
  archive: sampleArchive,
};
