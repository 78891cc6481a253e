import { Input, SegmentedControl } from '@mantine/core';
import { useId, type ReactNode } from 'react';
import classes from './LogFields.module.css';

interface ChoiceProps<Value extends string> {
  label: string;
  path: string;
  options: readonly { value: Value; label: string }[];
  value: Value | null;
  onChange: (value: Value) => void;
  error?: ReactNode;
  required?: boolean;
}

/** A few options, all in sight: one tap, where a menu takes two. */
export function Choice<Value extends string>(props: ChoiceProps<Value>): ReactNode {
  const { label, path, options, value, onChange, error, required } = props;
  const id = useId();
  return (
    <Input.Wrapper
      {...{ id, label, error, required }}
      labelElement="div"
      data-path={path}
      tabIndex={-1}
      className={classes.choice}
    >
      <SegmentedControl
        fullWidth
        aria-labelledby={`${id}-label`}
        data={[...options]}
        value={value ?? ''}
        onChange={(chosen) => onChange(chosen as Value)}
        mb={error ? 4 : 0}
      />
    </Input.Wrapper>
  );
}
