import { FACES, isDiceList, type Face } from './faces.js';

/**
 * Up to six dice without their order, as one number: three bits count each face. Adding two hands
 * puts their dice together, and subtracting takes dice away.
 */
export type Hand = number;

export const MAX_HAND_SIZE = 6;

/** The 923 different hands of one to six dice, and slot 0 for whatever is not a hand. */
export const SLOT_COUNT = 924;

/** The hand of `count` dice that all show `face`. */
export const alike = (face: Face, count: number): Hand => count << (3 * (face - 1));

export const countOf = (hand: Hand, face: Face): number => (hand >> (3 * (face - 1))) & 7;

/** Once V8 has seen a frozen list here, every call is seven times as slow, so a chart's dice are given as copies. */
export function handOf(dice: readonly Face[]): Hand {
  let hand = 0;
  for (let index = 0; index < dice.length; index++) hand += alike(dice[index]!, 1);
  return hand;
}

/** The hand's dice, ascending. */
export function diceOf(hand: Hand): Face[] {
  const dice: Face[] = [];
  for (const face of FACES) {
    for (let left = countOf(hand, face); left > 0; left--) dice.push(face);
  }
  return dice;
}

/** The lowest bit above each face's count, which is where a subtraction borrows from. */
const BORROW_BITS = 0o1111110;

/** Whether the part can be taken from the hand, that is, without any face having to borrow. */
export const contains = (hand: Hand, part: Hand): boolean =>
  (((hand - part) ^ hand ^ part) & BORROW_BITS) === 0;

/** Every hand that takes at most `limit(face)` dice of each face and at most `size` in all. */
export function handsUpTo(size: number, limit: (face: Face) => number = () => size): Hand[] {
  const hands: Hand[] = [];
  const extend = (hand: Hand, from: Face, room: number): void => {
    for (let face = from; room > 0 && face <= 6; face++) {
      if (countOf(hand, face) < limit(face)) {
        hands.push(hand + alike(face, 1));
        extend(hand + alike(face, 1), face, room - 1);
      }
    }
  };
  extend(0, 1, size);
  return hands;
}

// Hands are sparse numbers. Each gets a small slot when first seen, so that tables stay small.
const slots = new Uint16Array(alike(6, MAX_HAND_SIZE) + 1);
let slotsUsed = 0;

export const slotOf = (hand: Hand): number => (slots[hand] ||= ++slotsUsed);

/** The hand of one die, by its face. Any other number finds nothing here, so looking is the check. */
const ONE_DIE = [0, ...FACES.map((face) => alike(face, 1))];

/** The slot of unchecked dice, without allocating; 0 unless they are one to six good dice. */
export function slotOfDice(dice: unknown): number {
  if (!isDiceList(dice) || dice.length > MAX_HAND_SIZE) return 0;
  let hand = 0;
  for (let index = 0; index < dice.length; index++) {
    const die = dice[index];
    if (typeof die !== 'number') return 0;
    const one = ONE_DIE[die];
    if (!one) return 0;
    hand += one;
  }
  return hand && slotOf(hand);
}
