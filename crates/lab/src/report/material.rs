//! Piece values, fitted from results: how much does one more of a piece raise the odds of winning?

use std::f64::consts::LN_10;

use chuhe_rules::defined::{Definition, Kind};
use chuhe_rules::referee::Game;
use chuhe_rules::{AnyPosition, Point, Position, Role, RuleSet, Side};
use chuhe_trials::Estimate;
use chuhe_trials::regression::{Fit, Group};

/// The features are each side's pieces, Red's less Black's, and last a constant for being Red.
const FEATURES: usize = 2 * KINDS + 1;
const KINDS: usize = Role::ALL.len() + 2;
const PRINCE: usize = Role::ALL.len();
const CROSSED_SOLDIER: usize = PRINCE + 1;

/// The customary value of a chariot, which sets the scale of points.
const CHARIOT_POINTS: f64 = 9.0;

/// A piece's value needs this many games in which one side had more of it.
const FEWEST_GAMES: usize = 10;

/// The same for a game from a file, with a feature for each of its kinds.
const DEFINED_FEATURES: usize = 2 * Definition::MAX_KINDS + 1;

#[derive(Clone, Debug)]
pub enum Balances {
    Roles(Group<FEATURES>),
    Kinds(Group<DEFINED_FEATURES>),
}

/// What one more of a piece is worth, other material being equal.
#[derive(Clone, Debug, serde::Serialize)]
#[non_exhaustive]
pub struct PieceValue {
    /// The piece: a role's name, `prince`, or `crossed soldier` for one beyond the river. In a game from a
    /// file it is the file's name for it.
    pub piece: &'static str,
    /// Whether it is in hand rather than on the board.
    pub in_hand: bool,
    /// Its effect on the result, in Elo.
    pub elo: Estimate,
    /// Its value where a chariot on the board is 9; `None` while that one is uncertain.
    pub points: Option<Estimate>,
}

impl PieceValue {
    /// The piece and its place, in words.
    pub fn title(&self) -> String {
        format!("{}{}", self.piece, if self.in_hand { " in hand" } else { "" })
    }
}

/// The kind of a piece of `side` that stands on `point`.
fn kind(position: &AnyPosition, side: Side, role: Role, point: Point) -> usize {
    let has_river = position.rule_set().variant().has_river();
    match role {
        Role::Elephant if position.royals(side).contains(point) => PRINCE,
        Role::Soldier if has_river && point.is_beyond_river(side) => CROSSED_SOLDIER,
        _ => role.index(),
    }
}

fn kind_name(kind: usize) -> &'static str {
    match kind {
        PRINCE => "prince",
        CROSSED_SOLDIER => "crossed soldier",
        _ => Role::ALL[kind].name(),
    }
}

fn balance(position: &AnyPosition) -> [i8; FEATURES] {
    let mut features = [0; FEATURES];
    features[FEATURES - 1] = 1;
    for (side, sign) in [(Side::Red, 1), (Side::Black, -1)] {
        for (point, piece) in position.board().iter().filter(|(_, piece)| piece.side() == side) {
            features[kind(position, side, piece.role(), point)] += sign;
        }
        for (role, count) in position.hand(side).iter() {
            features[KINDS + role.index()] += sign * count as i8;
        }
    }
    features
}

/// Kinds with one name, such as a queen and a pawn that became one, count together.
fn kind_balance(position: &AnyPosition) -> [i8; DEFINED_FEATURES] {
    let mut features = [0; DEFINED_FEATURES];
    features[DEFINED_FEATURES - 1] = 1;
    let AnyPosition::Defined(position) = position else { return features };
    let kinds = position.definition().kinds();
    let index = |kind: &Kind| kinds.iter().take_while(|other| other.name() != kind.name()).count();
    for (side, sign) in [(Side::Red, 1), (Side::Black, -1)] {
        let points = position.board().by_side(side).into_iter();
        points
            .filter_map(|point| position.kind_at(point))
            .for_each(|kind| features[index(kind)] += sign);
        for (kind, count) in position.held(side) {
            features[Definition::MAX_KINDS + index(kind)] += sign * count as i8;
        }
    }
    features
}

/// The material in a finished game's calm positions: those with no check, and no capture just
/// before or after, where a count would catch an exchange half done.
pub fn balances(game: &Game) -> Option<Balances> {
    match game.rule_set().is_defined() {
        true => group(game, kind_balance).map(Balances::Kinds),
        false => group(game, balance).map(Balances::Roles),
    }
}

fn group<const N: usize>(game: &Game, balance: fn(&AnyPosition) -> [i8; N]) -> Option<Group<N>> {
    let result = game.outcome()?.winner().map_or(0.5, |winner| f64::from(winner == Side::Red));
    let is_calm = |pair: &&[AnyPosition]| pair[1].quiet_plies() >= 2 && !pair[0].is_check();
    let calm: Vec<_> =
        game.positions().windows(2).filter(is_calm).map(|pair| balance(&pair[0])).collect();
    let rows = calm.chunk_by(|a, b| a == b).map(|same| (same[0], same.len() as u32)).collect();
    Some(Group { rows, result })
}

pub fn piece_values(rules: RuleSet, games: &[&Balances]) -> Vec<PieceValue> {
    let (mut by_role, mut by_kind) = (Vec::new(), Vec::new());
    for game in games {
        match game {
            Balances::Roles(group) => by_role.push(group),
            Balances::Kinds(group) => by_kind.push(group),
        }
    }
    let RuleSet::Defined(definition) = rules else {
        return fit_values(&by_role, Some(Role::Chariot.index()), kind_name);
    };
    let kinds = definition.kinds();
    let unit = kinds.iter().position(|kind| kind.letters() == "R");
    let unit = unit.or_else(|| kinds.iter().position(|kind| kind.role() == Role::Chariot));
    fit_values(&by_kind, unit, |kind| kinds[kind].name())
}

/// `unit` is the feature that is worth [`CHARIOT_POINTS`].
fn fit_values<const N: usize>(
    games: &[&Group<N>],
    unit: Option<usize>,
    name: impl Fn(usize) -> &'static str,
) -> Vec<PieceValue> {
    let kinds = N / 2;
    let fit = Fit::of(games);
    let value = |feature: usize| {
        let differs =
            |game: &&&Group<N>| game.rows.iter().any(|(features, _)| features[feature] != 0);
        let samples = games.iter().filter(differs).count();
        let counted = |mut estimate: Estimate| {
            estimate.samples = samples as u64;
            estimate
        };
        let points = unit.and_then(|unit| fit.ratio(feature, unit));
        (samples >= FEWEST_GAMES).then(|| PieceValue {
            piece: name(feature % kinds),
            in_hand: feature >= kinds,
            elo: counted(fit.coefficient(feature).map(|log_odds| log_odds * 400.0 / LN_10)),
            points: points.map(|ratio| counted(ratio.map(|ratio| ratio * CHARIOT_POINTS))),
        })
    };
    (0..2 * kinds).filter_map(value).collect()
}
