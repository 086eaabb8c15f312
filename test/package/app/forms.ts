import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useForm as useTanStackForm } from '@tanstack/react-form';
import { createGame, rulesFormSchema, rulesSchema, type Rules } from 'bank-or-bust';
import { useForm } from 'react-hook-form';

const defaultValues = { extends: 'farkle', target: 5000 };

useForm({ defaultValues, resolver: standardSchemaResolver(rulesSchema) });
useTanStackForm({ defaultValues, validators: { onChange: rulesSchema } });

interface Fields {
  extends: string;
  target: string;
}

const texts: Fields = { extends: 'farkle', target: '5,000' };

useForm({ resolver: standardSchemaResolver<Fields, unknown, Rules>(rulesSchema) });
useForm({ defaultValues: texts, resolver: standardSchemaResolver(rulesFormSchema) }).handleSubmit(
  (rules) => createGame(rules, { players: 2 }),
);
useForm<Fields, unknown, Rules>({ resolver: standardSchemaResolver(rulesFormSchema) });
useTanStackForm({ defaultValues: texts, validators: { onChange: rulesFormSchema } });
