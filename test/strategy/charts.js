// Charts that the solver's tests and its benchmark share.

/** The rules of Busche and Neller, "Optimal Play of the Farkle Dice Game", 2017. */
export const SINGLES_AND_TRIPLES = {
  extends: 'tenThousand',
  ending: 'immediate',
  scoring: {
    fourOfAKind: null,
    fiveOfAKind: null,
    sixOfAKind: null,
    straight: null,
    threePairs: null,
  },
};

export const NEVER_BUSTS = {
  extends: 'tenThousand',
  scoring: { singles: { 2: 50, 3: 50, 4: 50, 6: 50 } },
};
