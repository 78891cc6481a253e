import { ActionIcon, Button, Group, Indicator, MultiSelect, Popover, Stack, Switch } from '@mantine/core';
import { IconFilter } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { foldForSearch } from '../../../../server/shared/search';
import { useViewer } from '../../../app/viewer';
import { PersonSelect } from '../../../features/people/PersonSelect';
import { useText } from '../../../ui/text';
import { useIsPhone } from '../../../ui/useIsPhone';
import type { Resource } from '../board';
import { countChoices, NO_FILTER, type Filter } from '../filter';
import { messages } from '../messages';

const INSIDE_POPOVER = { withinPortal: false };

interface FilterMenuProps {
  filter: Filter;
  resources: readonly Resource[];
  onChange: (filter: Filter) => void;
}

export function FilterMenu({ filter, resources, onChange }: FilterMenuProps): ReactNode {
  const t = useText();
  const viewer = useViewer();
  const isPhone = useIsPhone();
  const count = countChoices(filter);
  const variant = count > 0 ? 'light' : 'default';
  const ofKind = (kind: Resource['kind']): Resource[] => resources.filter((resource) => resource.kind === kind);
  const idsOf = (kind: Resource['kind']): string[] => ofKind(kind).map(({ id }) => id);
  const fits = (id: string, search: string): boolean =>
    resources.some(
      (other) => other.id === id && foldForSearch(other.name, other.detail).includes(foldForSearch(search)),
    );
  const picker = (kind: Resource['kind'], facet: 'aircraft' | 'instructor', label: string): ReactNode => (
    <MultiSelect
      searchable
      label={label}
      placeholder={filter[facet].length === 0 ? t(messages.all) : undefined}
      comboboxProps={INSIDE_POPOVER}
      data={ofKind(kind).map(({ id, name }) => ({ value: id, label: name }))}
      filter={({ options, search }) => options.filter((option) => 'value' in option && fits(option.value, search))}
      value={filter[facet]}
      onChange={(ids) => onChange({ ...filter, [facet]: ids })}
    />
  );

  return (
    <Popover width={330} shadow="md" position="bottom-end" trapFocus returnFocus>
      <Indicator label={count} disabled={count === 0} size={17} offset={2} zIndex={1}>
        <Popover.Target>
          {isPhone ? (
            <ActionIcon variant={variant} size="input-sm" display="flex" aria-label={t(messages.filter)}>
              <IconFilter size={18} />
            </ActionIcon>
          ) : (
            <Button variant={variant} leftSection={<IconFilter size={16} />}>
              {t(messages.filter)}
            </Button>
          )}
        </Popover.Target>
      </Indicator>
      <Popover.Dropdown>
        <Stack gap="sm">
          <Switch
            label={t(messages.mine)}
            checked={filter.mine}
            onChange={(event) => onChange({ ...filter, mine: event.currentTarget.checked })}
          />
          <Group gap="xs" grow>
            <Button
              variant="default"
              size="xs"
              onClick={() => onChange({ ...filter, aircraft: idsOf('AIRCRAFT'), instructor: [] })}
            >
              {t(messages.allAircraft)}
            </Button>
            <Button
              variant="default"
              size="xs"
              onClick={() => onChange({ ...filter, aircraft: [], instructor: idsOf('INSTRUCTOR') })}
            >
              {t(messages.allInstructors)}
            </Button>
          </Group>
          {picker('AIRCRAFT', 'aircraft', t(messages.aircraft))}
          {picker('INSTRUCTOR', 'instructor', t(messages.instructors))}
          {viewer.can('people.readAll') && (
            <PersonSelect
              kind="student"
              label={t(messages.student)}
              comboboxProps={INSIDE_POPOVER}
              value={filter.student}
              onChange={(student) => onChange({ ...filter, student })}
            />
          )}
          <Button variant="subtle" disabled={count === 0} onClick={() => onChange(NO_FILTER)}>
            {t(messages.clearFilter)}
          </Button>
        </Stack>
      </Popover.Dropdown>
    </Popover>
  );
}
