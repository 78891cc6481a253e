import { Button, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useEffect, type ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { useBlocker } from 'react-router-dom';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { useRefreshScreen } from '../../app/routing/useRefreshScreen';
import { confirm } from '../../ui/confirm';
import { common } from '../../ui/messages';
import { SaveBar } from '../../ui/SaveBar';
import { translate, useText } from '../../ui/text';
import type { TemplateEditor_template$key } from './__generated__/TemplateEditor_template.graphql';
import type { TemplateEditorMutation } from './__generated__/TemplateEditorMutation.graphql';
import { messages } from './messages';
import { blankSection, SectionFields, type SectionValues } from './SectionFields';

const fragment = graphql`
  fragment TemplateEditor_template on RecordTemplate {
    track
    kind
    version
    sections {
      name {
        en
        zh
      }
      items {
        key
        name {
          en
          zh
        }
        reference
      }
    }
  }
`;

const mutation = graphql`
  mutation TemplateEditorMutation($input: RecordTemplateSaveInput!) {
    recordTemplateSave(input: $input) {
      userErrors {
        code
        field
        message
      }
    }
  }
`;

function useAskBeforeLeaving(hasChanges: boolean): void {
  const blocker = useBlocker(hasChanges);
  useWindowEvent('beforeunload', (event) => hasChanges && event.preventDefault());
  useEffect(() => {
    if (blocker.state !== 'blocked') return;
    const question = { title: translate(messages.discardTitle), action: translate(messages.discard), danger: true };
    void confirm(question).then((sure) => (sure ? blocker.proceed() : blocker.reset()));
  }, [blocker]);
}

export function TemplateEditor({ template }: { template: TemplateEditor_template$key }): ReactNode {
  const t = useText();
  const refresh = useRefreshScreen();
  const { track, kind, version, sections } = useFragment(fragment, template);
  const saved: SectionValues[] = sections.map(({ name, items }, index) => ({
    row: String(index),
    name,
    items: items.map((item) => ({ ...item, row: item.key, reference: item.reference ?? '' })),
  }));
  const entry = useMutationForm<TemplateEditorMutation, { sections: SectionValues[] }>({
    mutation,
    initialValues: { sections: saved },
    variables: (values) => ({
      input: {
        track,
        kind,
        expectedVersion: version,
        sections: values.sections.map(({ name, items }) => ({ name, items: items.map(({ row, ...item }) => item) })),
      },
    }),
    fieldFor: (path) => path.replace(/\.name$/, '.name.en'),
    success: common.saved,
    onSaved: refresh,
  });
  const { form } = entry;
  const hasChanges = JSON.stringify(form.values.sections) !== JSON.stringify(saved);
  useAskBeforeLeaving(hasChanges);

  return (
    <Form of={entry}>
      {form.values.sections.map(({ row }, index) => (
        <SectionFields key={row} form={form} index={index} />
      ))}
      <Button
        variant="default"
        w="fit-content"
        leftSection={<IconPlus size={16} aria-hidden />}
        onClick={() => form.insertListItem('sections', blankSection())}
      >
        {t(messages.addSection)}
      </Button>
      {hasChanges && (
        <SaveBar>
          <Text size="sm" c="dimmed" mr="auto" visibleFrom="sm">
            {t(messages.unsaved)}
          </Text>
          <Button variant="default" onClick={form.reset}>
            {t(messages.discard)}
          </Button>
          <Button type="submit" loading={entry.saving}>
            {t(common.save)}
          </Button>
        </SaveBar>
      )}
    </Form>
  );
}
