import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { foldForSearch } from '../../../../server/shared/search';
import { useText } from '../../../ui/text';
import type { Resource } from '../board';
import { messages } from './messages';

interface ResourceSelectProps extends Omit<SelectProps, 'data' | 'value' | 'onChange'> {
  kind: Resource['kind'];
  resources: readonly Resource[];
  value?: string | null;
  onChange: (id: string | null) => void;
}

/** Offers only what is on the schedule. It searches the model or second name too. */
export function ResourceSelect({ kind, resources, value = null, onChange, ...props }: ResourceSelectProps): ReactNode {
  const t = useText();
  const offered = resources.filter(
    (resource) => resource.kind === kind && (resource.bookable || resource.id === value),
  );
  return (
    <Select
      searchable
      selectFirstOptionOnChange
      allowDeselect={false}
      clearable={!props.required}
      clearButtonProps={{ 'aria-label': t(messages.clear) }}
      placeholder={t(messages.choose)}
      nothingFoundMessage={t(messages.noMatch)}
      {...props}
      data={offered.map(({ id, name, detail }) => ({ value: id, label: detail ? `${name} (${detail})` : name }))}
      filter={({ options, search }) =>
        options.filter((option) => 'label' in option && foldForSearch(option.label).includes(foldForSearch(search)))
      }
      value={value}
      onChange={(id) => onChange(id)}
    />
  );
}
