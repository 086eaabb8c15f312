// A second implementation of the games, as plain as can be: it edits itself, partners hold one
// column object, and the dice are walked from seat to seat. The reducers must agree with it.
import { naiveChart, naiveScore, sorted, without } from './naive-scorer.js';

export class Referee {
  seats = [];
  revision = 0;
  round = 1;
  offer = null;
  finalTurns = null;
  winners = [];
  endReason = null;
  events = [];

  constructor(rules, { players, first }) {
    this.rules = rules;
    this.fullSet = rules.maxDice ?? rules.dice;
    this.isExact = rules.overshoot === 'void' || rules.overshoot === 'toLowest';
    this.first = first;
    for (const player of players) this.seat(player);
    this.startTurn(first);
  }

  get column() {
    return this.seats[this.current].column;
  }

  /** The seats still playing, from the next one round to the current one. */
  get circle() {
    const count = this.seats.length;
    return this.seats
      .map((_, step) => (this.current + 1 + step) % count)
      .filter((seat) => this.seats[seat].active);
  }

  get columnsPlaying() {
    return [...new Set(this.circle.map((seat) => this.seats[seat].column))];
  }

  columnOfTeam(team) {
    return this.seats.find((seat) => team && seat.team === team)?.column;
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

  /** The error code that a well-formed action must get, or `null`. */
  judge(action) {
    const { rules, turn } = this;
    const { type, dice, revision = this.revision, player = this.current } = action;
    if (revision !== this.revision) return 'stale_action';
    if (this.endReason) return 'game_over';
    if (type === 'leave' || type === 'join' || type === 'adjust') {
      return this.mayChangeTable(action) ? null : 'invalid_setup';
    }
    if (player !== this.current) return 'not_your_turn';

    if (type === 'keep' && rules.game !== 'tenThousand') return 'not_in_this_game';
    if (type === 'bank' && rules.game === 'hog') return 'not_in_this_game';
    if (type === 'pickUp' && !rules.pickUp) return 'not_in_this_game';
    if (action.wipe) {
      const isPigWipe = rules.doubleBadFace === 'wipe' && rules.dice === 2;
      if (!isPigWipe && !(rules.fourTwos === 'wipe' && rules.dice >= 4)) return 'not_in_this_game';
    }
    if (type === 'enterTurn' || type === 'enterBust') {
      if (turn.hasStarted) return 'turn_started';
      return type === 'enterTurn' ? this.judgeTotal(action.points) : null;
    }
    if (type === 'skip') return null;
    if (type === 'keep') {
      if (!turn.roll) return 'must_roll';
      if (!without(turn.roll, dice)) return 'not_rolled';
      return dice.length > 0 && naiveChart(rules).keep(dice) ? null : 'not_scoring';
    }
    if (turn.roll) return 'must_keep';
    if (type === 'pickUp') return this.offer ? null : 'no_offer';
    if (type === 'roll') {
      const fewest = rules.game === 'hog' ? 1 : turn.diceLeft;
      return dice.length < fewest || dice.length > turn.diceLeft ? 'wrong_dice_count' : null;
    }
    if (rules.game === 'tenThousand' && !turn.hasRolled) return 'must_roll';
    const lands = this.isExact && this.column.score + turn.points === rules.target;
    return turn.isForced && !lands ? 'must_roll' : this.judgeTotal(turn.points);
  }

  judgeTotal(points) {
    const { target, openingScore = 0, minimumBank = 0 } = this.rules;
    if (this.isExact && this.column.score + points >= target) return null;
    if (!this.column.opened && points < openingScore) return 'below_opening_score';
    return points < minimumBank ? 'below_minimum' : null;
  }

  mayChangeTable({ type, player, id, team, score }) {
    const seat = this.seats[player];
    if (type === 'leave') return Boolean(seat?.active);
    if (this.finalTurns || score >= (this.rules.target ?? Infinity)) return false;
    if (type === 'adjust') {
      if (!seat || (seat.column === this.column && this.turn.hasStarted)) return false;
      return score >= 0 || Boolean(this.rules.allowNegative);
    }
    if (this.seats.length === 100 || this.seats.some((other) => other.id === id)) return false;
    if (score === undefined) return true;
    return score >= 0 && score === (this.columnOfTeam(team)?.score ?? score);
  }

  /** Plays an action that {@link judge} allows. */
  play(action) {
    this.revision++;
    this.events = [];
    this[action.type](action);
  }

  report(type, fields, player = this.current) {
    this.events.push({ type, player, ...fields });
  }

  roll({ dice }) {
    const { rules, turn } = this;
    const { points, bust, effect } = naiveScore(dice, rules, !turn.hasRolled);
    this.report('rolled', { dice });
    this.offer = null;
    turn.hasStarted = turn.hasRolled = true;
    if (dice.length === this.fullSet) turn.kept = [];
    if (effect === 'win') return this.finish([this.column], 'instantWin');
    if (bust) return this.bust(dice, effect === 'wipe');
    if (rules.game === 'tenThousand') turn.roll = dice;
    else turn.points += points;
    if (rules.game === 'hog') this.bank();
    turn.isForced = rules.mustRollAfterDouble && dice[0] === dice[1];
  }

  keep({ dice }) {
    const { turn } = this;
    const { points } = naiveChart(this.rules).keep(dice);
    this.report('kept', { dice: sorted(dice), points });
    turn.points += points;
    turn.diceLeft -= dice.length;
    turn.kept = [...turn.kept, sorted(dice)];
    turn.roll = null;
    if (this.overshoots() || turn.diceLeft > 0) return;
    this.report('hotDice');
    turn.diceLeft = this.fullSet;
    turn.isForced = this.rules.mustRollHotDice;
  }

  overshoots() {
    const { target, overshoot } = this.rules;
    const { points } = this.turn;
    if (!this.isExact || this.column.score + points <= target) return false;
    this.report('overshot', { lost: points });
    const scoreOf = (seat) => this.seats[seat].column.score;
    const [lowest] = this.circle.sort((a, b) => scoreOf(a) - scoreOf(b));
    if (overshoot === 'toLowest' && scoreOf(lowest) + points < target) {
      this.add(points, 'gift', lowest);
    }
    this.endScorelessTurn();
    return true;
  }

  bank() {
    const { column, turn } = this;
    this.report('banked', { points: turn.points });
    if (turn.points === 0) return this.endScorelessTurn();
    this.add(turn.points, 'bank');
    column.opened = true;
    column.scorelessTurns = 0;
    this.endTurn();
    const isOffered = this.rules.pickUp && turn.hasRolled && this.column !== column;
    if (isOffered && !this.endReason) this.offer = turn;
  }

  pickUp() {
    const { points, diceLeft, kept } = this.offer;
    Object.assign(this.turn, { points, diceLeft, kept, hasStarted: true });
    this.offer = null;
    this.report('pickedUp', { points, diceLeft });
  }

  skip() {
    this.report('skipped', { lost: this.turn.points });
    this.endScorelessTurn();
  }

  enterTurn({ points }) {
    this.turn.points = points;
    if (!this.overshoots()) this.bank();
  }

  enterBust({ wipe }) {
    this.bust([], wipe);
  }

  bust(dice, wipes) {
    this.report('busted', { dice, kept: this.turn.kept, lost: this.turn.points });
    if (wipes && this.column.score > 0) this.add(-this.column.score, 'wipe');
    this.add(this.rules.bustScore ?? 0, 'bustScore');
    this.endScorelessTurn();
  }

  leave({ player }) {
    const columnsBefore = this.columnsPlaying.length;
    this.seats[player].active = false;
    this.report('left', {}, player);
    const columns = this.columnsPlaying;
    if (columns.length === 0) return this.finish([], 'abandoned');
    if (columns.length === 1 && columnsBefore > 1) return this.finish(columns, 'lastStanding');
    this.finalTurns &&= this.finalTurns.filter((seat) => seat !== player);
    if (player === this.current) this.passDice();
  }

  join(player) {
    this.seat(player);
    this.report('joined', {}, this.seats.length - 1);
  }

  adjust({ player, score }) {
    const { column } = this.seats[player];
    this.add(score - column.score, 'adjust', player);
    if (score > 0) column.opened = true;
  }

  seat({ name, id = null, team = null, score = 0 }) {
    const own = { score, opened: score > 0, scorelessTurns: 0, since: this.revision };
    this.seats.push({ name, id, team, active: true, column: this.columnOfTeam(team) ?? own });
  }

  add(delta, reason, seat = this.current) {
    if (delta === 0) return;
    const { column } = this.seats[seat];
    column.score += delta;
    column.since = this.revision;
    this.report('scoreChanged', { delta, score: column.score, reason }, seat);
  }

  endScorelessTurn() {
    const { column } = this;
    const { scorelessPenalty: penalty, allowNegative } = this.rules;
    column.scorelessTurns++;
    if (penalty && column.scorelessTurns >= penalty.turns) {
      this.add(-Math.min(penalty.points, allowNegative ? Infinity : column.score), 'penalty');
      column.scorelessTurns = 0;
    }
    this.endTurn();
  }

  endTurn() {
    const { target, ending } = this.rules;
    if (this.finalTurns) {
      this.finalTurns = this.finalTurns.filter((seat) => seat !== this.current);
    } else if (target !== null && this.column.score >= target) {
      this.report('targetReached');
      const stop = ending === 'lastTurn' ? this.current : this.first;
      this.finalTurns = [];
      for (let seat = this.after(this.current); seat !== stop; seat = this.after(seat)) {
        if (ending !== 'immediate' && this.seats[seat].active) this.finalTurns.push(seat);
      }
    }
    this.passDice();
  }

  after(seat) {
    return (seat + 1) % this.seats.length;
  }

  passDice() {
    if (this.finalTurns?.length === 0) return this.finish(this.leaders(), 'target');
    let seat = this.current;
    do {
      seat = this.after(seat);
      if (seat !== this.first) continue;
      if (this.round === this.rules.rounds) return this.finish(this.leaders(), 'rounds');
      this.round++;
    } while (!this.seats[seat].active);
    this.startTurn(seat);
  }

  startTurn(seat) {
    this.current = seat;
    this.clearTurn(this.fullSet);
    this.report('turnStarted', { round: this.round });
  }

  clearTurn(diceLeft) {
    const progress = { hasStarted: false, hasRolled: false, isForced: false };
    this.turn = { points: 0, diceLeft, roll: null, kept: [], ...progress };
    this.offer = null;
  }

  leaders() {
    const order = (a, b) =>
      b.score - a.score || (this.rules.ties === 'firstToReach' ? a.since - b.since : 0);
    const columns = this.columnsPlaying.sort(order);
    return columns.filter((column) => order(column, columns[0]) === 0);
  }

  finish(columns, reason) {
    this.winners = sorted(this.circle.filter((seat) => columns.includes(this.seats[seat].column)));
    this.endReason = reason;
    this.finalTurns &&= [];
    this.clearTurn(0);
    this.events.push({ type: 'gameOver', winners: this.winners, reason });
  }
}
