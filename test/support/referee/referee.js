// A second implementation of the games, as plain as can be: it edits itself, partners hold one
// column object, and the dice are walked from seat to seat. The reducers must agree with it.
import { listKeeps } from 'bank-or-bust';
import {
  isDouble,
  naiveChart,
  naiveScore,
  namesOf,
  sorted,
  sumOfSafeRoll,
} from '../naive-scorer.js';
import { tryRules } from './house-rules.js';
import { BOUND, Table } from './table.js';

export class Referee extends Table {
  previousBank = 0;

  constructor(rules, table) {
    super(rules, table);
    this.fullSet = rules.maxDice ?? rules.dice;
    this.startTurn(table.first);
  }

  get chart() {
    return this.rules.scoring && naiveChart(this.rules, this.turn.kept);
  }

  /** The public part of the state, but for the `lines` of a `kept` event. */
  view() {
    const { points, diceLeft, roll, kept } = this.turn;
    return {
      version: 1,
      revision: this.revision,
      players: this.seats.map(({ name, id, team, active, column }) => {
        const { score, opened, scorelessTurns } = column;
        return { name, id, team, score, opened, scorelessTurns, active };
      }),
      current: this.current,
      round: this.round,
      phase: this.endReason ? 'over' : roll ? 'keep' : 'roll',
      turn: { points, diceLeft, roll, kept },
      offer: this.offer && { points: this.offer.points, diceLeft: this.offer.diceLeft },
      finalTurns: this.finalTurns,
      winners: this.winners,
      endReason: this.endReason,
      events: this.events,
    };
  }

  /** The `dice` of `tray`. */
  tray() {
    const { held, roll } = this.turn;
    const keeps = roll ? this.chart.keeps(roll) : [];
    let next = 0;
    return held.map((face) => {
      if (face || !roll) return { face, held: face !== null, at: null, selectable: false };
      const at = next++;
      return {
        face: roll[at],
        held: false,
        at,
        selectable: keeps.some(({ dice }) => dice.includes(roll[at])),
      };
    });
  }

  /** Plays an action that `verdictOn` allows. */
  play(action) {
    this.revision++;
    this.events = [];
    this[action.type](action);
  }

  /** Of a turn or an offer. */
  diceNotAside({ held }) {
    return held.filter((face) => face === null).length;
  }

  /** The manual does not say which of equal splits is named, so there the library is asked. */
  lineNames({ dice, namings }) {
    if (namings.length === 1 && namings[0].every((names) => names.length === 1))
      return namings[0].flat(2);
    const keeps = listKeeps(dice, this.rules, { kept: this.turn.kept });
    return keeps.find((keep) => keep.dice.length === dice.length).lines.flatMap(namesOf);
  }

  roll({ dice }) {
    const { rules, turn } = this;
    this.report('rolled', { dice });
    this.offer = null;
    Object.assign(turn, {
      hasStarted: true,
      isForced: false,
      isVoid: false,
      rolls: turn.rolls + 1,
    });
    if (dice.length === this.fullSet) Object.assign(turn, this.emptyTray());

    const { points, bust, effect, scoringDice } = naiveScore(dice, rules, {
      isFirstRoll: turn.rolls === 1,
      kept: turn.kept,
    });
    const line = this.chart && !bust && !effect ? this.lineNames(this.chart.keep(scoringDice)) : [];
    const decision = tryRules(this, 'roll', { roll: dice, busts: bust, line });
    if (decision === 'reroll') return Object.assign(turn, { isVoid: true, diceLeft: dice.length });
    if (this.endsTheTurn(decision, dice)) return;
    if (effect === 'win') return this.finish([this.column], 'instantWin');
    if (bust && decision !== 'safe') return this.bust(dice, effect === 'wipe');
    if (rules.game === 'tenThousand') return (turn.roll = dice);
    turn.isForced = rules.mustRollAfterDouble && isDouble(dice, rules);
    this.score({ roll: dice, points: bust ? sumOfSafeRoll(dice, rules) : points });
  }

  keep({ at, dice = at.map((index) => this.turn.roll[index]) }) {
    const { turn } = this;
    const { roll } = turn;
    const keep = this.chart.keep(dice);
    const line = this.lineNames(keep);
    this.report('kept', { dice: sorted(dice), points: keep.points });

    const rolled = this.tray()
      .map((die, place) => ({ ...die, place }))
      .filter(({ held }) => !held);
    for (const [index, face] of dice.entries()) {
      const die = at
        ? rolled[at[index]]
        : rolled.find((one) => one.face === face && !turn.held[one.place]);
      turn.held[die.place] = face;
    }
    turn.kept = [...turn.kept, sorted(dice)];
    turn.roll = null;
    turn.diceLeft -= dice.length;
    const areHot = turn.diceLeft === 0;
    if (areHot) {
      Object.assign(turn, {
        diceLeft: this.fullSet,
        hotDice: turn.hotDice + 1,
        isForced: this.rules.mustRollHotDice,
      });
    }
    this.score({ roll, points: keep.points, line }, areHot);
  }

  score(facts, areHot) {
    this.turn.points = Math.min(this.turn.points + facts.points, BOUND);
    const decision = tryRules(this, 'scored', facts);
    if (areHot && decision === 'win') this.report('hotDice');
    if (this.endsTheTurn(decision, facts.roll) || this.overshoots()) return;
    if (areHot) this.report('hotDice');
    if (decision === 'bank' || this.rules.game === 'hog') this.bank();
  }

  /** Carries out a house rule's `bust`, `wipe`, `win` or `lose`. */
  endsTheTurn(decision, roll) {
    if (decision === 'bust' || decision === 'wipe') this.bust(roll, decision === 'wipe');
    else if (decision === 'win') this.finish([this.column], 'houseRule');
    else if (decision === 'lose') {
      this.previousBank = 0;
      this.lose();
    } else return false;
    return true;
  }

  overshoots() {
    const { target, overshoot } = this.rules;
    const { points } = this.turn;
    if (!this.isExact || this.column.score + points <= target) return false;
    this.report('overshot', { lost: points });
    const scoreOf = (seat) => this.seats[seat].column.score;
    const [lowest] = this.circle.sort((a, b) => scoreOf(a) - scoreOf(b));
    this.settle({ outcome: 'overshoot' }, () => {
      if (overshoot === 'toLowest' && scoreOf(lowest) + points < target)
        this.add(points, 'gift', lowest);
    });
    return true;
  }

  bank() {
    const { column, turn } = this;
    this.report('banked', { points: turn.points });
    this.settle({ outcome: 'bank' }, () => this.add(turn.points, 'bank'));
    const isOffered =
      this.rules.pickUp && turn.rolls > 0 && turn.points > 0 && this.column !== column;
    if (isOffered && !this.endReason && !this.playOff) this.offer = turn;
  }

  pickUp() {
    const { points, diceLeft, kept, held } = this.offer;
    Object.assign(this.turn, { points, diceLeft, kept, held, hasStarted: true, wasPickedUp: true });
    this.offer = null;
    this.report('pickedUp', { points, diceLeft });
  }

  skip() {
    this.report('skipped', { lost: this.turn.points });
    this.settle({ outcome: 'skip' }, () => {});
  }

  enterTurn({ points }) {
    Object.assign(this.turn, { points, isEntered: true });
    if (!this.overshoots()) this.bank();
  }

  enterBust({ wipe }) {
    this.turn.isEntered = true;
    this.bust(undefined, wipe);
  }

  bust(roll, wipes) {
    this.report('busted', { dice: roll ?? [], kept: this.turn.kept, lost: this.turn.points });
    this.settle({ outcome: 'bust', roll }, () => {
      if (wipes && this.column.score > 0) this.add(-this.column.score, 'wipe');
      this.add(this.rules.bustScore ?? 0, 'bustScore');
    });
  }

  settle(facts, changeColumns) {
    const { column, leadsAlone } = this;
    const { score: scoreBefore, opened } = column;
    const banked = facts.outcome === 'bank' ? this.turn.points : 0;
    changeColumns();
    if (banked > 0) {
      Object.assign(column, {
        opened: true,
        scorelessTurns: 0,
        banks: [...column.banks, banked].slice(-100),
      });
    } else this.countScorelessTurn();

    const decision = tryRules(this, 'turnEnd', { ...facts, scoreBefore, opened });
    this.previousBank = banked;
    if (decision === 'win') return this.finish([column], 'houseRule');
    if (decision === 'lose') return this.lose();
    this.lookAtTarget(leadsAlone);
    this.passDice();
  }

  countScorelessTurn() {
    const { column } = this;
    const penalty = this.rules.scorelessPenalty;
    column.scorelessTurns++;
    if (!penalty || column.scorelessTurns < penalty.turns) return;
    this.add(-penalty.points, 'penalty');
    column.scorelessTurns = 0;
  }

  startTurn(seat) {
    this.current = seat;
    this.clearTurn(this.fullSet);
    this.report('turnStarted', { round: this.round });
  }

  /** `held` has the face in each place of the tray, or `null`. */
  emptyTray() {
    return { kept: [], held: new Array(this.fullSet).fill(null) };
  }

  clearTurn(diceLeft) {
    this.offer = null;
    this.turn = {
      points: 0,
      diceLeft,
      roll: null,
      ...this.emptyTray(),
      rolls: 0,
      hotDice: 0,
      counts: new Map(),
      wasPickedUp: false,
      isLast: this.finalTurns !== null,
    };
  }
}
