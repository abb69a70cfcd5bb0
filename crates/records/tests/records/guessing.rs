//! Which game a record is of, when it does not say.

use chuhe_records::{Cause, Reader};
use chuhe_rules::Variant::{self, *};
use chuhe_rules::{Position, RuleSet};

const BOTH: &str = "3k5/9/9/9/9/9/9/9/R8/4K4 w";
/// No elephant of xiangqi can reach `e5`.
const JANGGI: &str = "3k5/9/9/9/4B4/9/9/9/9/4K4 w";

/// The game that is taken, then the others that fit.
#[track_caller]
fn games(text: &str, likeliest: Variant) -> Vec<Variant> {
    let entry = Reader::from_text(text).likely_rules(RuleSet::new(likeliest)).next().unwrap();
    let taken = entry.record.unwrap().rule_set().variant();
    let causes: Vec<_> = entry.problems.into_iter().map(|problem| problem.cause).collect();
    assert_eq!(
        causes,
        Vec::from_iter((taken != likeliest).then_some(Cause::GuessedGame { variant: taken }))
    );
    [vec![taken], entry.other_games].concat()
}

#[test]
fn a_starting_array_is_of_its_own_game() {
    for start in RuleSet::new(Janggi).starts() {
        assert_eq!(games(&start.fen(), Xiangqi), [Janggi]);
    }
    assert_eq!(games(&RuleSet::new(Xiangqi).start().fen(), Janggi), [Xiangqi]);
}

#[test]
fn the_board_the_hands_and_the_moves_rule_games_out() {
    assert_eq!(games(BOTH, Xiangqi), [Xiangqi, Janggi]);
    assert_eq!(games(BOTH, Janggi), [Janggi, Xiangqi]);
    assert_eq!(games(JANGGI, Xiangqi), [Janggi]);
    assert_eq!(games("3k5/9/9/9/9/9/9/9/9/4K4[R] w", Janggi), [Asakura]);
    assert_eq!(games(&format!("{BOTH} 车九进一"), Janggi), [Xiangqi]);
    assert_eq!(games(&format!("{BOTH} e0e1 d9e8"), Xiangqi), [Janggi]);
    assert_eq!(games("h2e2 h9g7", Janggi), [Xiangqi]);
    assert_eq!(games("h2h9 i9h9 N@e4", Asakura), [Asakura]);
}

#[test]
fn stated_rules_are_not_doubted() {
    assert_eq!(Reader::from_text(JANGGI).rules(RuleSet::default()).next().unwrap().record, None);
    let tagged = format!("[Variant \"xiangqi\"][FEN \"{JANGGI}\"]");
    assert_eq!(Reader::from_text(&tagged).next().unwrap().record, None);
}
