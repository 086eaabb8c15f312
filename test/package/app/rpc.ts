import { createTRPCClient } from '@trpc/client';
import { initTRPC } from '@trpc/server';
import { createGame, legalMoves, reduce, rulesSchema, standings } from 'bank-or-bust';
import { holdAt } from 'bank-or-bust/strategy';

const { router, procedure } = initTRPC.create();
export const api = router({
  start: procedure.input(rulesSchema).query(({ input }) => createGame(input, { players: 2 })),
});

const state = await createTRPCClient<typeof api>({ links: [] }).start.query('farkle');
legalMoves(state);
standings(reduce(state, { type: 'skip' }));
holdAt(300)(state);
