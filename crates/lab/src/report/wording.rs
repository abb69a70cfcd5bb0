//! A report's words in one language.

use std::fmt::Display;

use chuhe_records::Language;
use chuhe_rules::referee::Outcome;
use chuhe_rules::{Position, Side, Variant};
use chuhe_trials::Estimate;

use super::phrases::{self, Phrase};
use super::{Measure, PieceValue, Report, Share, Unit};
use crate::selfplay::Manifest;

/// Fewer games than this may all begin alike by chance.
const GAMES_TO_SHOW_ONE_OPENING: u64 = 10;

/// Puts the parts of a [`Report`] into words.
#[derive(Clone, Copy, Debug)]
pub struct Wording {
    pub(super) language: Language,
    sides: [&'static str; 2],
}

impl Wording {
    /// Words in `language`, with the sides called as they are in `variant`.
    pub fn new(language: Language, variant: Variant) -> Self {
        Self { language, sides: Side::ALL.map(|side| variant.side_name(side)) }
    }

    /// The same for a run, whose game may be from a file that names its own sides.
    pub fn for_run(language: Language, run: &Manifest) -> Self {
        let Some(start) = run.start() else { return Self::new(language, run.variant) };
        Self { language, sides: Side::ALL.map(|side| start.rule_set().side_name(side)) }
    }

    /// What a measure is called.
    pub fn measure(self, measure: &Measure) -> String {
        self.name("measure", measure.name)
    }

    /// What a way of ending is called.
    pub fn ending(self, ending: &Share) -> String {
        self.name("ending", ending.name)
    }

    /// The rule set, its starting position if that is unusual, and the players.
    pub fn title(self, report: &Report) -> String {
        let Manifest { rules, fen, nodes, evaluation, .. } = &report.settings;
        let mut game = self.name("variant", report.settings.game_name());
        if !rules.is_empty() {
            game += &format!(" ({})", rules.replace(',', ", "));
        }
        if report.settings.start().is_none_or(|start| start != start.rule_set().start()) {
            game = self.fill(phrases::FROM_FEN, &[&game, fen]);
        }
        let nodes = self.fill(phrases::NODES, &[nodes]);
        format!("{game}, {nodes}, {}", self.name("evaluation", evaluation))
    }

    /// What a reader must know before trusting the figures.
    pub fn warnings(self, report: &Report) -> Vec<String> {
        let with_one_opening = match &report.first_moves[..] {
            [only] if only.red_score.samples >= GAMES_TO_SHOW_ONE_OPENING => only.red_score.samples,
            _ => 0,
        };
        let counts = [
            (phrases::UNFINISHED_WARNING, report.unfinished),
            (phrases::MISSING_WARNING, report.missing),
            (phrases::IDENTICAL_WARNING, report.identical),
            (phrases::ONE_OPENING_WARNING, with_one_opening),
        ];
        let warning =
            |(what, count)| format!("{}: {count}", self.fill(what, &[&report.settings.max_plies]));
        counts.into_iter().filter(|&(_, count)| count > 0).map(warning).collect()
    }

    /// The games that the first side won, that the second won, that were drawn and that were left
    /// unfinished.
    pub fn tally(self, [first, second, drawn, unfinished]: [u64; 4]) -> String {
        self.fill(phrases::TALLY, &[&first, &second, &drawn, &unfinished])
    }

    pub(super) fn piece(self, value: &PieceValue) -> String {
        let piece = self.name("piece", value.piece);
        if value.in_hand { self.fill(phrases::IN_HAND, &[&piece]) } else { piece }
    }

    pub(super) fn interval(self, unit: Unit, estimate: Estimate) -> String {
        self.fill(phrases::INTERVAL, &[&unit.write(estimate.low), &unit.write(estimate.high)])
    }

    pub(super) fn outcome(self, outcome: Option<Outcome>) -> String {
        let Some(outcome) = outcome else { return self.name("ending", "unfinished") };
        let result = match outcome.winner() {
            Some(Side::Red) => self.name("measure", "red_wins"),
            Some(Side::Black) => self.name("measure", "black_wins"),
            None => self.say(phrases::DRAW),
        };
        format!("{result} · {}", self.name("ending", outcome.reason().name()))
    }

    pub(super) fn side(self, side: Side) -> &'static str {
        let name = self.sides[side.index()];
        self.look_up("side", name).unwrap_or(name)
    }

    /// The name that `names.tsv` has for a key of some kind, or else the key.
    pub(super) fn name(self, kind: &str, key: &str) -> String {
        self.look_up(kind, key).map_or_else(|| key.to_owned(), |name| self.with_sides(name))
    }

    pub(super) fn say(self, phrase: Phrase) -> String {
        self.with_sides(self.language.pick::<&str>(&phrase))
    }

    pub(super) fn fill(self, phrase: Phrase, values: &[&dyn Display]) -> String {
        let fill = |text: String, (index, value): (usize, &&dyn Display)| {
            text.replace(&format!("{{{index}}}"), &value.to_string())
        };
        values.iter().enumerate().fold(self.say(phrase), fill)
    }

    fn with_sides(self, text: &str) -> String {
        text.replace("{red}", self.side(Side::Red)).replace("{black}", self.side(Side::Black))
    }

    fn look_up(self, kind: &str, key: &str) -> Option<&'static str> {
        let start = format!("{kind} {key}\t");
        let row = include_str!("names.tsv").lines().find_map(|line| line.strip_prefix(&start))?;
        Some(*self.language.pick(&row.split('\t').collect::<Vec<_>>()))
    }
}
