import { ActionIcon, Button, Group, SimpleGrid, Stack, Text, Textarea, TextInput } from '@mantine/core';
import { IconArrowUp, IconPlus, IconTrash } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { graphql, useFragment } from 'react-relay';
import { MOST_FAQ_ENTRIES, type FaqEntry } from '../../../server/shared/site';
import { Form } from '../../app/forms/Form';
import { useMutationForm } from '../../app/forms/useMutationForm';
import { common } from '../../ui/messages';
import { SaveBar } from '../../ui/SaveBar';
import { Section } from '../../ui/Section';
import { useText } from '../../ui/text';
import type { SiteTextForm_site$key } from './__generated__/SiteTextForm_site.graphql';
import type { SiteTextFormMutation } from './__generated__/SiteTextFormMutation.graphql';
import { messages } from './messages';

const LINES = ['name', 'otherName', 'phone', 'email', 'messagingHandle'] as const;
const BLANK_QUESTION: FaqEntry = { question: '', answer: '', questionZh: '', answerZh: '' };

type Values = Record<(typeof LINES)[number] | 'address', string> & { faq: FaqEntry[]; expectedVersion: number };

export function SiteTextForm({ site: siteKey }: { site: SiteTextForm_site$key }): ReactNode {
  const t = useText();
  const site = useFragment(
    graphql`
      fragment SiteTextForm_site on Site {
        version
        name
        otherName
        address
        phone
        email
        messagingHandle
        faq {
          question
          answer
          questionZh
          answerZh
        }
      }
    `,
    siteKey,
  );
  const entry = useMutationForm<SiteTextFormMutation, Values>({
    mutation: graphql`
      mutation SiteTextFormMutation($input: SiteUpdateInput!) {
        siteUpdate(input: $input) {
          site {
            version
          }
          userErrors {
            code
            field
            message
          }
        }
      }
    `,
    initialValues: {
      name: site.name ?? '',
      otherName: site.otherName ?? '',
      address: site.address ?? '',
      phone: site.phone ?? '',
      email: site.email ?? '',
      messagingHandle: site.messagingHandle ?? '',
      faq: site.faq.map((question) => ({ ...question })),
      expectedVersion: site.version,
    },
    variables: (input) => ({ input }),
    success: common.saved,
    refresh: true,
    onSaved(payload): void {
      entry.form.setFieldValue('expectedVersion', payload.site?.version ?? 0);
      entry.form.resetDirty();
    },
  });
  const { form } = entry;
  const { faq } = form.getValues();
  return (
    <Form of={entry}>
      <Section title={t(messages.details)} description={t(messages.detailsHint)}>
        <SimpleGrid cols={{ base: 1, sm: 2 }}>
          {LINES.map((name) => (
            <TextInput key={name} label={t(messages[name])} {...form.getInputProps(name)} />
          ))}
          <Textarea autosize label={t(messages.address)} {...form.getInputProps('address')} />
        </SimpleGrid>
      </Section>
      <Section title={t(messages.faq)} description={t(messages.faqHint)}>
        <Stack gap="lg">
          {faq.map((_, index) => (
            <Stack key={index} gap={4} role="group" aria-label={t(messages.questionNumber, { number: index + 1 })}>
              <Group gap="xs">
                <Text fw={600} size="sm" flex={1}>
                  {t(messages.questionNumber, { number: index + 1 })}
                </Text>
                <ActionIcon
                  size="input-sm"
                  variant="default"
                  aria-label={t(messages.moveUp)}
                  disabled={index === 0}
                  onClick={() => form.reorderListItem('faq', { from: index, to: index - 1 })}
                >
                  <IconArrowUp size={16} />
                </ActionIcon>
                <ActionIcon
                  size="input-sm"
                  variant="default"
                  aria-label={t(messages.remove)}
                  onClick={() => form.removeListItem('faq', index)}
                >
                  <IconTrash size={16} />
                </ActionIcon>
              </Group>
              <SimpleGrid cols={{ base: 1, sm: 2 }}>
                {(['', 'Zh'] as const).map((language) => (
                  <Stack key={language} gap="xs">
                    <TextInput
                      required={!language}
                      label={t(messages[`question${language}`])}
                      {...form.getInputProps(`faq.${index}.question${language}`)}
                    />
                    <Textarea
                      required={!language}
                      autosize
                      minRows={2}
                      label={t(messages[`answer${language}`])}
                      {...form.getInputProps(`faq.${index}.answer${language}`)}
                    />
                  </Stack>
                ))}
              </SimpleGrid>
            </Stack>
          ))}
          <Button
            variant="default"
            w="fit-content"
            leftSection={<IconPlus size={16} />}
            disabled={faq.length >= MOST_FAQ_ENTRIES}
            onClick={() => form.insertListItem('faq', { ...BLANK_QUESTION })}
          >
            {t(messages.addQuestion)}
          </Button>
        </Stack>
      </Section>
      <SaveBar resting={!form.isDirty()}>
        <Button type="submit" loading={entry.saving} w={{ base: '100%', sm: 'auto' }}>
          {t(common.save)}
        </Button>
      </SaveBar>
    </Form>
  );
}
