import { createContext, use } from 'react';
import { fetchQuery, graphql } from 'react-relay';
import { createOperationDescriptor, getRequest, type IEnvironment } from 'relay-runtime';
import type { LocalDate } from '../../server/shared/calendar';
import type { Locale } from '../../server/shared/messages';
import { can, type Grantee, type Permission } from '../../server/shared/permissions';
import { placeName } from '../../server/shared/schools';
import type { Role } from '../../server/shared/vocabulary';
import type { viewerQuery } from './__generated__/viewerQuery.graphql';
import { accessToken } from './session';

export interface Viewer {
  /** The signed-in person's id. */
  id: string;
  name: string;
  role: Role;
  instructs: boolean;
  isApproved: boolean;
  school: { code: string; name: string; timeZone: string; settings: Grantee['settings'] };
  /** The school's date, wherever the browser is. */
  today: LocalDate;
  can: (permission: Permission) => boolean;
}

export const viewerRequest = graphql`
  query viewerQuery {
    viewer {
      person {
        id
        name
        role
        instructs
        isApproved
      }
      school {
        code
        name
        timeZone
        today
        settings {
          investorsReadOnly
          instructorsRecordTraining
          studentsBookThemselves
        }
      }
    }
  }
`;

export function viewerFrom({ viewer }: viewerQuery['response'], locale: Locale = 'en'): Viewer | null {
  const { person, school } = viewer ?? {};
  if (!person?.role || !school?.settings) return null;
  const { role } = person;
  const { settings } = school;
  const approved = person.isApproved ?? false;
  return {
    id: person.id,
    name: person.name ?? '',
    role,
    instructs: person.instructs ?? false,
    isApproved: approved,
    school: { ...school, name: placeName(school.name, locale), settings },
    today: school.today,
    can: (permission) => can({ role, approved, readOnly: false, settings }, permission),
  };
}

/** For loaders: the viewer from the session's store, fetched the first time. Null when signed out. */
export function viewerLoader(environment: IEnvironment): () => Promise<Viewer | null> {
  environment.retain(createOperationDescriptor(getRequest(viewerRequest), {}));
  return async () => {
    if (!(await accessToken())) return null;
    const data = await fetchQuery<viewerQuery>(
      environment,
      viewerRequest,
      {},
      { fetchPolicy: 'store-or-network' },
    ).toPromise();
    return data ? viewerFrom(data) : null;
  };
}

export const ViewerContext = createContext<Viewer | null>(null);

export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer needs a signed-in route');
  return viewer;
}
