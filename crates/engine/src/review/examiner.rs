//! The searches behind a review.

use chuhe_rules::referee::{Game, Reason};
use chuhe_rules::{Move, Position};

use super::{MoveReview, Review, Standing};
use crate::{Control, Engine, Limits, Line, Score};

/// A verdict gets this many times the usual search before it stands.
const SECOND_LOOK: u64 = 4;
/// A shorter line does not show its point, and a longer one is more guess than finding.
const LINE_PLIES: std::ops::RangeInclusive<usize> = 5..=9;
/// Each search knows at least this many plies of what went before, and at most twice as many. To
/// give it all would make the time for a game grow with the square of its length.
const MEMORY: usize = 500;

/// What a search found in one position.
pub(super) struct Finding {
    pub standing: Standing,
    pub line: Vec<Move>,
    /// Whether a second look could add nothing.
    is_final: bool,
}

/// Whoever does a review's searches.
#[doc(hidden)]
pub trait Analyst {
    /// Called as a review begins.
    fn forget(&mut self) {}

    /// `None` gives up the review.
    fn best_line(&mut self, game: &Game, nodes: u64, control: &Control) -> Option<Line>;
}

impl Analyst for Engine {
    fn forget(&mut self) {
        self.clear();
    }

    fn best_line(&mut self, game: &Game, nodes: u64, control: &Control) -> Option<Line> {
        let found = self.search(game, &Limits::default().nodes(nodes), control, |_| ());
        Some(found.lines.into_iter().next().unwrap_or(Line::new(Score::Centipawns(0), Vec::new())))
    }
}

pub(super) struct Examiner<'a> {
    pub analyst: &'a mut dyn Analyst,
    pub nodes: u64,
    pub control: &'a Control,
}

impl Examiner<'_> {
    /// Reviews all but the first `since` moves.
    pub fn review(
        &mut self,
        whole: &Game,
        since: usize,
        mut progress: impl FnMut(usize, Standing),
    ) -> Option<Review> {
        self.analyst.forget();
        let plies = whole.moves().len();
        let mut game = recent_part(whole, plies)?;
        let mut after = match ruling(whole) {
            Some(ruled) => ruled,
            None => self.search(&game, self.nodes)?,
        };
        progress(plies, after.standing);

        let mut findings = Vec::new();
        for ply in (since..plies).rev() {
            if ply >= MEMORY && game.moves().len() <= MEMORY {
                game = recent_part(whole, ply + 1)?;
            }
            let played = game.undo()?;
            let mut before = self.search(&game, self.nodes)?;
            if MoveReview::new(game.position(), played, &before, after.standing).verdict.is_some() {
                if !after.is_final {
                    game.play_on(played).ok()?;
                    after = self.look_again(&game)?;
                    game.undo();
                }
                before = self.look_again(&game)?;
            }
            progress(ply, before.standing);
            findings.push(std::mem::replace(&mut after, before));
        }
        findings.push(after);
        findings.reverse();

        let played = whole.positions().iter().zip(whole.moves()).skip(since);
        let moves = played.zip(findings.windows(2)).map(|((position, &mv), pair)| {
            MoveReview::new(position, mv, &pair[0], pair[1].standing)
        });
        Some(Review { start: findings[0].standing, moves: moves.collect() })
    }

    /// A deeper search, whose line is carried on where the search left it short.
    fn look_again(&mut self, game: &Game) -> Option<Finding> {
        let Finding { standing, line: mut next, .. } =
            self.search(game, self.nodes.saturating_mul(SECOND_LOOK))?;
        let mut line = Vec::new();
        let mut end = game.clone();
        while !next.is_empty() {
            next.iter().try_for_each(|&mv| end.play_on(mv)).ok()?;
            line.append(&mut next);
            if line.len() < *LINE_PLIES.start() && !end.is_over() {
                next = self.search(&end, self.nodes / SECOND_LOOK)?.line;
            }
        }
        line.truncate(*LINE_PLIES.end());
        Some(Finding { standing, line, is_final: true })
    }

    /// Searches a position from which the players did or could play on.
    fn search(&mut self, game: &Game, nodes: u64) -> Option<Finding> {
        let afresh = game.is_over().then(|| without_history(game));
        let game = afresh.as_ref().unwrap_or(game);
        if let Some(ruled) = ruling(game) {
            return Some(ruled);
        }
        let Line { score, moves: line } =
            self.analyst.best_line(game, nodes.max(1), self.control)?;
        let standing = Standing::from_score(score, game.turn());
        (!self.control.is_stopped()).then_some(Finding { standing, line, is_final: false })
    }
}

/// The last moves of the game's first `plies`, as a game of their own.
fn recent_part(whole: &Game, plies: usize) -> Option<Game> {
    let first = plies.saturating_sub(2 * MEMORY);
    let mut part = Game::from_position(whole.positions()[first].clone());
    whole.moves()[first..plies].iter().try_for_each(|&mv| part.play_on(mv)).ok()?;
    Some(part)
}

/// The result, if the moves themselves ended the game. Resigning a won position is no move's fault.
fn ruling(game: &Game) -> Option<Finding> {
    let by_players = [Reason::Agreement, Reason::Resignation, Reason::Timeout, Reason::TimeoutDraw];
    let outcome = game.outcome().filter(|outcome| !by_players.contains(&outcome.reason()))?;
    Some(Finding { standing: Standing::Over(outcome.result()), line: Vec::new(), is_final: true })
}

/// The position as a new game. Over the board, repetitions and the move limit count only if they
/// are claimed, so records go on past them.
fn without_history(game: &Game) -> Game {
    let mut setup = game.position().setup();
    setup.quiet_plies = 0;
    let fresh = game.rule_set().position(&setup);
    Game::from_position(fresh.unwrap_or_else(|_| game.position().clone()))
}
