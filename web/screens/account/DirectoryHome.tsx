import { Button } from '@mantine/core';
import {
  IconArchive,
  IconBell,
  IconBooks,
  IconChartBar,
  IconHistory,
  IconMapPin,
  IconPencilPlus,
  IconPlus,
  IconTool,
  IconUsers,
} from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { graphql, usePaginationFragment } from 'react-relay';
import { Link } from 'react-router-dom';
import { useViewer } from '../../app/viewer';
import { words } from '../../features/members/messages';
import { useAllPages } from '../../features/members/useAllPages';
import { EmptyState } from '../../ui/EmptyState';
import { useFormat } from '../../ui/format';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/text';
import { useIsPhone } from '../../ui/useIsPhone';
import type { AircraftList_fleet$key } from './__generated__/AircraftList_fleet.graphql';
import type { DirectoryHome_query$key } from './__generated__/DirectoryHome_query.graphql';
import { AddDialogs, type Adding } from './AddDialogs';
import { AircraftList } from './AircraftList';
import classes from './Home.module.css';
import { Shortcuts } from './links';
import { MemberList } from './MemberList';
import { messages } from './messages';
import { SetupChecklist } from './SetupChecklist';

const fragment = graphql`
  fragment DirectoryHome_query on Query
  @refetchable(queryName: "DirectoryHomePeopleQuery")
  @argumentDefinitions(first: { type: "Int", defaultValue: 500 }, after: { type: "String" }) {
    remainingSetupSteps
    people(first: $first, after: $after) @connection(key: "DirectoryHome_people") {
      edges {
        node {
          role
          instructs
          isPilot
          ...MemberList_members
        }
      }
    }
  }
`;

export function DirectoryHome({
  header,
  directory,
  fleet,
}: {
  header: ReactNode;
  directory: DirectoryHome_query$key;
  fleet: AircraftList_fleet$key;
}): ReactNode {
  const t = useText();
  const format = useFormat();
  const viewer = useViewer();
  const { data, ...pagination } = usePaginationFragment(fragment, directory);
  useAllPages(pagination);
  const [adding, setAdding] = useState<Adding>(null);

  const people = data.people?.edges.map(({ node }) => node) ?? [];
  const isOffice = viewer.can('people.manageStudents');
  const addButton = (what: Adding, label: string): ReactNode => (
    <Button variant="default" onClick={() => setAdding(what)}>
      {label}
    </Button>
  );
  // Without their icons the three buttons share one row of a phone.
  const plus = !useIsPhone() && <IconPlus size={16} aria-hidden />;
  const actions = (
    <>
      <Button variant="default" component={Link} to="/directory">
        {t(messages.overview)}
      </Button>
      {isOffice && (
        <>
          <Button variant="default" leftSection={plus} onClick={() => setAdding('AIRCRAFT')}>
            {t(words.addAircraft)}
          </Button>
          <Button leftSection={plus} onClick={() => setAdding('STUDENT')}>
            {t(words.addPerson)}
          </Button>
        </>
      )}
    </>
  );

  return (
    <Page title={t(words.directory)} subtitle={format.date(viewer.today, 'full')} actions={actions}>
      {viewer.can('school.configure') && (
        <SetupChecklist remaining={data.remainingSetupSteps ?? []} onAdd={setAdding} />
      )}
      {header}
      <div className={classes.shortcuts}>
        <Shortcuts
          title={messages.quickAccess}
          links={[
            isOffice && { to: '/flight/add', label: words.addLog, icon: IconPencilPlus },
            { to: '/maintenance', label: words.maintenance, icon: IconTool },
            isOffice && { to: '/alerts', label: messages.alerts, icon: IconBell },
            { to: '/directory/airports', label: messages.airportList, icon: IconMapPin },
            { to: '/resource', label: messages.resource, icon: IconBooks },
            isOffice && { to: '/archived', label: words.archived, icon: IconArchive },
          ]}
        />
        <Shortcuts
          title={messages.report}
          links={[
            { to: '/report/financial', label: messages.financialReport, icon: IconChartBar },
            { to: '/report/audit', label: messages.editHistory, icon: IconHistory },
          ]}
        />
      </div>
      <div className={classes.columns} data-split="lists">
        <div className={classes.column}>
          <AircraftList fleet={fleet} emptyAction={isOffice && addButton('AIRCRAFT', t(words.addAircraft))} />
          <MemberList
            title={words.instructors}
            members={people.filter(({ instructs }) => instructs)}
            empty={
              <EmptyState
                icon={IconUsers}
                title={t(messages.noInstructors)}
                action={viewer.can('people.manageAll') && addButton('INSTRUCTOR', t(messages.addInstructor))}
              />
            }
          />
        </div>
        <div className={classes.column}>
          <MemberList
            layout="letters"
            title={words.students}
            members={people.filter(({ role, isPilot }) => role === 'STUDENT' && !isPilot)}
            empty={
              <EmptyState
                icon={IconUsers}
                title={t(messages.noStudents)}
                hint={isOffice && t(messages.noStudentsHint)}
                action={isOffice && addButton('STUDENT', t(messages.addStudent))}
              />
            }
          />
          <MemberList layout="columns" title={words.pilots} members={people.filter(({ isPilot }) => isPilot)} />
          <MemberList
            layout="columns"
            title={words.staff}
            members={people.filter(({ role, instructs }) => role !== 'STUDENT' && !instructs)}
          />
        </div>
      </div>
      <AddDialogs adding={adding} onClose={() => setAdding(null)} />
    </Page>
  );
}
