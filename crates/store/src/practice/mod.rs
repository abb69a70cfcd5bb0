//! The user's own sets of problems, and when each problem comes back.

mod cards;
mod listing;
mod sets;

pub use cards::{Card, Try, note_try};
pub(crate) use cards::{all_cards, merge_card};
pub use listing::{ListedProblem, SetSummary, next_due, problems, summaries, summary};
pub(crate) use sets::append;
pub use sets::{
    KeptProblem, SetHeading, SetKind, add, delete_problem, delete_set, key_of, problem,
    problem_with, rename,
};
