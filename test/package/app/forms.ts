import { standardSchemaResolver } from '@hookform/resolvers/standard-schema';
import { useForm as useTanStackForm } from '@tanstack/react-form';
import { rulesSchema } from 'bank-or-bust';
import { useForm } from 'react-hook-form';

const defaultValues = { extends: 'farkle', target: 5000 };

useForm({ defaultValues, resolver: standardSchemaResolver(rulesSchema) });
useTanStackForm({ defaultValues, validators: { onChange: rulesSchema } });
