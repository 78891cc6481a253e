import { createPerson } from '../modules/people/service';
import { ROLES } from '../shared/vocabulary';
import type { SampleStep } from './step';

const NAMES = {
  ADMIN: 'Alice Morgan',
  MANAGER: 'Grace Lin',
  INVESTOR: 'Victor Huang',
  INSTRUCTOR: 'Daniel Reyes',
  STUDENT: 'Emily Chen',
};

export const samplePeople: SampleStep = async (w) => {
  for (const role of ROLES)
    await createPerson(w, { name: NAMES[role], role, email: `${role.toLowerCase()}@example.com` });
};
