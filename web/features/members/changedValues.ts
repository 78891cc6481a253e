import type { UseFormReturnType } from '@mantine/form';

type Changes<Values> = { [Key in keyof Values]?: Exclude<Values[Key], ''> | null };

/** Only what was edited, so that saving cannot undo someone else's change to another field. An emptied field is null. */
export function changedValues<Values extends object>(form: UseFormReturnType<Values>): Changes<Values> {
  const initial = form.getInitialValues();
  const edited = Object.entries(form.getValues()).filter(([key, value]) => value !== initial[key as keyof Values]);
  return Object.fromEntries(edited.map(([key, value]) => [key, value === '' ? null : value])) as Changes<Values>;
}
