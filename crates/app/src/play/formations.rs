//! Janggi's choice of set-ups before the first move: Han's, then Cho's.

use chuhe_rules::{AnyPosition, Formation, Position, RuleSet, Side, Variant};

use crate::error::ApiError;

/// The side that chooses first, in a game that has set-ups.
pub(super) fn first_to_choose(rules: RuleSet) -> Option<Side> {
    (rules.variant() == Variant::Janggi).then_some(Side::Black)
}

pub(super) fn next_to_choose(side: Side) -> Option<Side> {
    (side == Side::Black).then_some(Side::Red)
}

pub(super) fn random() -> Formation {
    fastrand::choice(Formation::ALL).unwrap_or_default()
}

/// A starting position with the pieces of `side` in `formation`.
pub(super) fn arranged(
    start: &AnyPosition,
    side: Side,
    formation: Formation,
) -> Result<AnyPosition, ApiError> {
    let mut setup = start.setup();
    for (point, piece) in Formation::setup(formation, formation).board.iter() {
        if piece.side() == side {
            setup.board.put(point, piece);
        }
    }
    Ok(start.rule_set().position(&setup)?)
}

/// Whether a game from `start` has no handicap and no set position.
pub(super) fn is_usual(start: &AnyPosition) -> bool {
    let (rules, setup) = (start.rule_set(), start.setup());
    let has_han = |cho| Formation::ALL.iter().any(|&han| Formation::setup(cho, han) == setup);
    match first_to_choose(rules) {
        Some(_) => Formation::ALL.into_iter().any(has_han),
        None => setup == rules.start().setup(),
    }
}
