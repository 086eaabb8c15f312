// The referee's seats and columns, whose turn it is, and how a game ends. It knows no dice.
import { sorted } from '../naive-scorer.js';

export const BOUND = 1e12;

export class Table {
  seats = [];
  revision = 0;
  round = 1;
  finalTurns = null;
  /** `{ columns, reason }` once level leaders play on. */
  playOff = null;
  winners = [];
  endReason = null;
  events = [];

  constructor(rules, { players, first }) {
    this.rules = rules;
    this.isExact = rules.overshoot === 'void' || rules.overshoot === 'toLowest';
    this.first = first;
    for (const player of players) this.seat(player);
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

  get rivals() {
    return this.columnsPlaying.filter((column) => column !== this.column);
  }

  get contenders() {
    return this.columnsPlaying.filter((column) => this.playOff?.columns.includes(column) ?? true);
  }

  get leadsAlone() {
    return this.rivals.every(({ score }) => score < this.column.score);
  }

  seatsOf(columns) {
    return this.circle.filter((seat) => columns.includes(this.seats[seat].column));
  }

  columnOfTeam(team) {
    return this.seats.find((seat) => team && seat.team === team)?.column;
  }

  report(type, fields, player = this.current) {
    this.events.push({ type, player, ...fields });
  }

  seat({ name, id = null, team = null, score = 0 }) {
    const own = { score, opened: score > 0, scorelessTurns: 0, since: this.revision };
    const column = this.columnOfTeam(team) ?? {
      ...own,
      banks: [],
      counts: new Map(),
      isOut: false,
    };
    this.seats.push({ name, id, team, active: true, column });
  }

  withinBounds(score) {
    return Math.max(this.rules.allowNegative ? -BOUND : 0, Math.min(score, BOUND));
  }

  add(points, reason, seat = this.current) {
    const { column } = this.seats[seat];
    const delta = this.withinBounds(column.score + points) - column.score;
    if (delta === 0) return;
    column.score += delta;
    column.since = this.revision;
    this.report('scoreChanged', { delta, score: column.score, reason }, seat);
  }

  join(player) {
    this.seat(player);
    this.report('joined', {}, this.seats.length - 1);
  }

  rejoin({ player }) {
    this.seats[player].active = true;
    this.report('rejoined', {}, player);
  }

  rename({ player, name }) {
    this.report('renamed', { name, previous: this.seats[player].name }, player);
    this.seats[player].name = name;
  }

  adjust({ player, score }) {
    const { column } = this.seats[player];
    this.add(score - column.score, 'adjust', player);
    if (score > 0) column.opened = true;
  }

  end() {
    this.finish(this.leaders(), 'called');
  }

  leave({ player }) {
    if (player === this.current) this.previousBank = 0;
    this.unseat([player], {}, 'abandoned');
  }

  lose() {
    this.column.isOut = true;
    this.unseat(sorted(this.seatsOf([this.column])), { out: true }, 'houseRule');
  }

  unseat(seats, fields, reasonIfNobodyIsLeft) {
    const columnsBefore = this.columnsPlaying.length;
    for (const seat of seats) {
      this.seats[seat].active = false;
      this.report('left', fields, seat);
    }
    const columns = this.columnsPlaying;
    if (columns.length === 0) return this.finish([], reasonIfNobodyIsLeft);
    if (this.playOff && this.contenders.length === 1)
      return this.finish(this.contenders, this.playOff.reason);
    if (columns.length === 1 && columnsBefore > 1) return this.finish(columns, 'lastStanding');
    this.finalTurns &&= this.finalTurns.filter((seat) => !seats.includes(seat));
    if (seats.includes(this.current)) this.passDice();
  }

  /** After a settled turn, works out who is still owed one. */
  lookAtTarget(ledAloneBefore) {
    const { target, ending } = this.rules;
    const others = this.circle.filter((seat) => seat !== this.current);
    if (this.finalTurns) {
      const tookTheLead =
        ending === 'untilUnbeaten' && !this.playOff && !ledAloneBefore && this.leadsAlone;
      this.finalTurns = tookTheLead ? others : this.finalTurns.slice(1);
    } else if (target !== null && this.column.score >= target) {
      this.report('targetReached');
      const stop = ending === 'finishRound' ? this.first : this.current;
      this.finalTurns = [];
      for (let seat = this.after(this.current); seat !== stop; seat = this.after(seat)) {
        if (ending !== 'immediate' && this.seats[seat].active) this.finalTurns.push(seat);
      }
    }
  }

  after(seat) {
    return (seat + 1) % this.seats.length;
  }

  passDice() {
    if (this.finalTurns?.length === 0) return this.findWinners(this.playOff?.reason ?? 'target');
    const next = (this.finalTurns ?? this.circle)[0];
    let seat = this.current;
    do {
      seat = this.after(seat);
      if (seat !== this.first) continue;
      if (this.round === this.rules.rounds && !this.playOff) return this.findWinners('rounds');
      this.round++;
    } while (seat !== next);
    this.startTurn(seat);
  }

  leaders() {
    const columns = this.contenders;
    return columns.filter(({ score }) => columns.every((other) => other.score <= score));
  }

  findWinners(reason) {
    const { ties } = this.rules;
    const columns = this.leaders();
    if (ties === 'playOff' && columns.length > 1) {
      this.playOff = { columns, reason };
      this.finalTurns = this.seatsOf(columns);
      this.report('playOff', { seats: this.finalTurns }, this.finalTurns[0]);
      return this.passDice();
    }
    const wasFirst = ({ since }) => columns.every((other) => other.since >= since);
    this.finish(ties === 'firstToReach' ? columns.filter(wasFirst) : columns, reason);
  }

  finish(columns, reason) {
    this.winners = sorted(this.seatsOf(columns));
    this.endReason = reason;
    this.finalTurns &&= [];
    this.clearTurn(0);
    this.events.push({ type: 'gameOver', winners: this.winners, reason });
  }
}
