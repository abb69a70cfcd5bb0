//! Replays a repetition to say what each move did. The ruling itself is the judge's.

use super::{
    Acquittal, Attack, Charge, Chase, Conduct, Cycle, CycleMove, Excuse, Exposure, FalseProtector,
    Flaw, Gain, Hindrance, PlacedPiece, RepetitionRule, check_on,
};
use crate::position::Sealed;
use crate::referee::cxa::{self, Label, Tally};
use crate::referee::repetition::{Judge, follow};
use crate::referee::series::NINE_MOVES;
use crate::referee::{Game, Offence, Outcome, Reason, rule_series, threat};
use crate::{AnyPosition, Bitboard, Move, Point, Position, Role, Side, Xiangqi};

/// The account of the repetition that ends `game`.
pub(super) fn cycle(game: &Game) -> Option<Cycle> {
    let judge = Judge::of(game.position());
    let is_series = rule_series(game.position(), game.moves()).is_some();
    let (occurrences, times) = if is_series {
        let (now, previous) =
            (game.moves().len(), game.history.occurrences(game.position()).nth(1)?);
        ([now - NINE_MOVES, previous, now], 2)
    } else {
        let times = crate::referee::ruled_occurrence(game.rule_set());
        (game.history.repeated(times)?, times)
    };
    let first = occurrences[0];
    let start = &game.positions()[first];
    let window = &game.moves()[first..];
    let records = judge.records(start, window);

    let victims_at_end = records[0].victims() | records[1].victims();
    let backwards = window.iter().rev().filter_map(|mv| Some(Move::new(mv.to(), mv.from()?)));
    let mut review = Review {
        judge,
        tallies: [Tally::NEW; 2],
        labels: Vec::new(),
        victims: backwards.fold(victims_at_end, follow),
        origins: start.board().occupied().into_iter().map(|point| (point, point)).collect(),
    };
    let moves: Vec<CycleMove> = (first..game.moves().len())
        .map(|index| {
            let mv = game.moves()[index];
            let (before, after) = (&game.positions()[index], &game.positions()[index + 1]);
            CycleMove {
                index,
                number: before.move_number(),
                side: before.turn(),
                role: PlacedPiece::on(after.board(), mv.to()).role,
                mv,
                conduct: review.conduct(before, mv, after),
            }
        })
        .collect();

    let [red, black] = Side::ALL.map(|side| {
        let (offence, victims) = match judge {
            Judge::Cxa => (review.tallies[side.index()].offence, Bitboard::EMPTY),
            _ => (records[side.index()].offence(), records[side.index()].victims()),
        };
        charge(side, offence, PlacedPiece::all_on(start.board(), victims), &moves)
    });
    let rule = match game.outcome().map(Outcome::reason) {
        Some(Reason::RepetitionPoints) => RepetitionRule::Points,
        _ if is_series => RepetitionRule::NineAttacks,
        _ => deciding_rule(red.offence, black.offence),
    };
    Some(Cycle { fen: start.fen(), occurrences, times, moves, red, black, rule })
}

fn charge(side: Side, offence: Offence, victims: Vec<PlacedPiece>, moves: &[CycleMove]) -> Charge {
    let conduct = || moves.iter().filter(|mv| mv.side == side).map(|mv| &mv.conduct);
    let is_idle = |conduct: &Conduct| matches!(conduct, Conduct::Idle { .. });
    let acquittal = if conduct().all(is_idle) {
        Acquittal::AllIdle
    } else if conduct().any(is_idle) {
        Acquittal::SomeIdle
    } else if conduct().any(|conduct| matches!(conduct, Conduct::Check { .. })) {
        Acquittal::CheckAndChase
    } else {
        Acquittal::DifferentVictims
    };
    Charge { offence, victims, acquittal: (offence == Offence::None).then_some(acquittal) }
}

fn deciding_rule(red: Offence, black: Offence) -> RepetitionRule {
    match (red.max(black), red.min(black)) {
        (Offence::None, _) => RepetitionRule::NoOffence,
        (Offence::Check, Offence::Check) => RepetitionRule::MutualCheck,
        (Offence::Check, Offence::None | Offence::JointAttack | Offence::Attack) => {
            RepetitionRule::PerpetualCheck
        }
        (Offence::Check, _) => RepetitionRule::CheckOutranksChase,
        (Offence::Attack | Offence::JointAttack, Offence::None) => RepetitionRule::PerpetualAttack,
        (Offence::Attack, Offence::JointAttack) => RepetitionRule::DirectOutranksJoint,
        (Offence::Attack | Offence::JointAttack, _) => RepetitionRule::MutualAttack,
        (_, Offence::None) => RepetitionRule::PerpetualChase,
        (worse, lesser) if worse == lesser => RepetitionRule::MutualChase,
        _ => RepetitionRule::PinnedChariotOutranksChase,
    }
}

/// Follows the pieces through the cycle.
struct Review {
    judge: Judge,
    /// Under the Chinese rules, what each side's moves add up to so far.
    tallies: [Tally; 2],
    /// The labels found so far, by position and move, since each takes a search.
    labels: Vec<((u64, Move), Label)>,
    /// Where the pieces stand that are chased throughout.
    victims: Bitboard,
    /// For each piece, where it stands and where it began.
    origins: Vec<(Point, Point)>,
}

impl Review {
    fn conduct(&mut self, before: &AnyPosition, mv: Move, after: &AnyPosition) -> Conduct {
        self.victims = follow(self.victims, mv);
        if let Some((point, _)) = self.origins.iter_mut().find(|(at, _)| Some(*at) == mv.from()) {
            *point = mv.to();
        }
        match (check_on(after), self.judge) {
            (Some((royal, checkers)), _) => Conduct::Check { royal, checkers },
            (None, Judge::ChecksOnly | Judge::Kakao | Judge::Lenient) => {
                Conduct::Idle { attacks: Vec::new() }
            }
            (None, Judge::Wxf) => self.quiet_conduct(before, after),
            (None, Judge::Cxa) => self.chinese_conduct(before, mv, after),
        }
    }

    fn chinese_conduct(&mut self, before: &AnyPosition, mv: Move, after: &AnyPosition) -> Conduct {
        let key = (before.hash(), mv);
        let label = match self.labels.iter().find(|(known, _)| *known == key) {
            Some((_, label)) => label.clone(),
            None => cxa::label(&Xiangqi::from_state(before.state()), mv),
        };
        self.tallies[before.turn().index()].add(&label);
        self.labels.push((key, label.clone()));
        match label {
            Label::MateThreat(line) => Conduct::MateThreat { line: line.to_vec() },
            Label::Chase { line, joint } => {
                let gain = Some(Gain { line: line.to_vec(), joint });
                Conduct::Chase { chases: Vec::new(), attacks: Vec::new(), gain }
            }
            Label::Check | Label::Idle => {
                Conduct::Idle { attacks: idle_attacks(before, mv, after) }
            }
        }
    }

    fn quiet_conduct(&self, before: &AnyPosition, after: &AnyPosition) -> Conduct {
        let (board, mover) = (after.board(), before.turn());
        let targets = board.by_side(!mover);
        let chased = threat::chased(before, after, targets);
        let (mut chases, mut attacks) = (Vec::new(), Vec::new());
        for victim in PlacedPiece::all_on(board, targets) {
            let earlier_attackers = before.attackers(victim.point, mover);
            for attacker in PlacedPiece::all_on(board, after.attackers(victim.point, mover)) {
                let excuse = threat::excuse(after, attacker, victim);
                if excuse.is_none() && chased.contains(victim.point) {
                    chases.push(self.chase(after, attacker, victim));
                } else if !earlier_attackers.contains(attacker.point) {
                    let excuse = excuse.unwrap_or(Excuse::StandingThreat);
                    attacks.push(Attack { attacker, victim, excuse });
                }
            }
        }
        chases.sort_by_key(|chase| !chase.perpetual);
        if chases.is_empty() {
            Conduct::Idle { attacks }
        } else {
            Conduct::Chase { chases, attacks, gain: None }
        }
    }

    fn chase(&self, position: &AnyPosition, attacker: PlacedPiece, victim: PlacedPiece) -> Chase {
        let origin = self.origins.iter().find(|(at, _)| *at == victim.point);
        let no_exchange = (attacker.role == victim.role).then(|| {
            let reaches = position.attackers(attacker.point, victim.side).contains(victim.point);
            if reaches { Hindrance::Pinned } else { Hindrance::LegBlocked }
        });
        Chase {
            attacker,
            victim,
            victim_origin: origin.map_or(victim.point, |&(_, origin)| origin),
            perpetual: self.victims.contains(victim.point),
            horse_pinned: threat::is_horse_pinned_chariot(position, victim.point),
            exposure: exposure(position, attacker, victim),
            no_exchange,
        }
    }
}

/// What the moved piece newly attacks, in a move that the Chinese rules call idle.
fn idle_attacks(before: &AnyPosition, mv: Move, after: &AnyPosition) -> Vec<Attack> {
    let board = after.board();
    let attacker = PlacedPiece::on(board, mv.to());
    let earlier = mv.from().map_or(Bitboard::EMPTY, |from| before.attacks_from(from));
    let victims = (after.attacks_from(mv.to()) - earlier) & board.by_side(after.turn());
    let attack = |point| {
        let victim = PlacedPiece::on(board, point);
        let excuse = threat::excuse(after, attacker, victim).unwrap_or(Excuse::NoGain);
        Attack { attacker, victim, excuse }
    };
    victims.into_iter().map(attack).collect()
}

/// Why `victim` counts as unprotected, given that `attacker` threatens it.
fn exposure(position: &AnyPosition, attacker: PlacedPiece, victim: PlacedPiece) -> Exposure {
    if threat::outranks(attacker.role, victim.role) {
        return Exposure::ChariotByMinorPiece;
    }
    let captured = threat::after_capture(position, attacker.point, victim.point);
    let seeming = position.attackers(victim.point, victim.side)
        | captured.attackers(victim.point, victim.side);
    let protectors: Vec<FalseProtector> = PlacedPiece::all_on(position.board(), seeming)
        .into_iter()
        .map(|piece| FalseProtector { piece, flaw: flaw(&captured, piece, victim.point) })
        .collect();
    if protectors.is_empty() {
        Exposure::Unprotected
    } else {
        Exposure::FalseProtection { protectors }
    }
}

/// Why `protector` cannot recapture on `target`, on the board after the capture.
fn flaw(captured: &AnyPosition, protector: PlacedPiece, target: Point) -> Flaw {
    let side = protector.side;
    if !captured.attackers(target, side).contains(protector.point) {
        return Flaw::ScreenLost;
    }
    let recaptured = threat::after_capture(captured, protector.point, target);
    if protector.role == Role::General {
        if threat::generals_face(&recaptured) { Flaw::GeneralsFace } else { Flaw::GeneralAttacked }
    } else if (threat::checkers(captured, side) & threat::checkers(&recaptured, side)).is_empty() {
        Flaw::Pinned
    } else {
        Flaw::UnansweredCheck
    }
}
