//! Putting a run's piece values back into its game's file.

use chuhe_rules::defined::{Definition, Kind};
use chuhe_rules::{Position, Role, RuleSet};
use toml_edit::{DocumentMut, InlineTable};

use super::Report;

/// What a file may state.
const VALUES: (f64, f64) = (10.0, 2400.0);

/// A game's file with new values for its pieces.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Refit {
    /// The whole file, with its comments and layout.
    pub text: String,
    /// Each piece that was fitted, as it was before, with its new value in centipawns.
    pub values: Vec<(&'static Kind, i32)>,
}

/// Why a report gives no values for a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RefitError {
    /// Its game has code of its own.
    #[error("{0} is built in; to give it other values, play a file that extends it")]
    BuiltIn(&'static str),
    /// No two pieces' values can be compared yet.
    #[error("fewer than two pieces are surely worth something; play more games")]
    TooFewGames,
    /// The file cannot state them.
    #[error("the values do not fit into the game's file: {0}")]
    Unfit(String),
}

/// Gives each piece that is surely worth something on the board its fitted value. Together those
/// keep the value that they had, so they stay in scale with the rest and with the search's margins.
///
/// # Errors
/// If the game is not from a file, or the run is too short.
pub fn refit(report: &Report) -> Result<Refit, RefitError> {
    let Some(RuleSet::Defined(game)) = report.settings.start().map(|start| start.rule_set()) else {
        return Err(RefitError::BuiltIn(report.settings.game_name()));
    };
    let fitted = |kind: &'static Kind| {
        let value = report.piece_values.iter().find(|it| !it.in_hand && it.piece == kind.name())?;
        // A piece that came by promotion, `Q~`, has the table of its twin.
        let is_stated = !kind.letters().ends_with('~') && kind.role() != Role::General;
        (is_stated && value.elo.low > 0.0).then_some((kind, value.elo.value))
    };
    let fitted: Vec<_> = game.kinds().iter().filter_map(fitted).collect();
    if fitted.len() < 2 {
        return Err(RefitError::TooFewGames);
    }
    let scale = fitted.iter().map(|(kind, _)| f64::from(kind.value())).sum::<f64>()
        / fitted.iter().map(|(_, elo)| elo).sum::<f64>();
    let scaled =
        |(kind, elo): (_, f64)| (kind, (elo * scale).clamp(VALUES.0, VALUES.1).round() as i32);
    let values: Vec<_> = fitted.into_iter().map(scaled).collect();
    let text = with_values(game.text(), &values);
    let text = text.ok_or_else(|| RefitError::Unfit("only a switch has some piece".to_owned()))?;
    Definition::check(&text).map_err(|why| RefitError::Unfit(why.to_string()))?;
    Ok(Refit { text, values })
}

fn with_values(text: &str, values: &[(&Kind, i32)]) -> Option<String> {
    let mut file: DocumentMut = text.parse().ok()?;
    let pieces = file.entry("pieces").or_insert_with(toml_edit::table).as_table_like_mut()?;
    for &(kind, value) in values {
        let piece = pieces.entry(kind.letters()).or_insert(toml_edit::value(InlineTable::new()));
        piece.as_table_like_mut()?.insert("value", toml_edit::value(i64::from(value)));
        if let Some(inline) = piece.as_inline_table_mut() {
            inline.fmt();
        }
    }
    Some(file.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_go_into_every_style_of_file_and_change_nothing_else() {
        let own = "format = 1\nname = 'a'\nextends = 'shogi'\npieces = { P.value = 50 } # mine\n";
        let shipped = Definition::shipped_names().map(|name| Definition::shipped(name).unwrap());
        for game in shipped.chain([Definition::parse(own).unwrap()]) {
            let stated = game.kinds().iter().filter(|kind| !kind.letters().ends_with('~'));
            let values: Vec<_> = stated.map(|kind| (kind, kind.value() / 2 + 20)).collect();
            let text = with_values(game.text(), &values).unwrap();
            let refitted = Definition::parse(&text).unwrap_or_else(|why| panic!("{why}\n{text}"));
            for (kind, &(_, value)) in refitted.kinds().iter().zip(&values) {
                assert_eq!(kind.value(), value, "{text}");
            }
            let moves = |game| RuleSet::Defined(game).start().count_legal_moves();
            assert_eq!(moves(refitted), moves(game));
            assert_eq!(text.matches('#').count(), game.text().matches('#').count());
        }
    }
}
