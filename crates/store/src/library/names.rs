//! What the players of a game played in the app are called.

use chuhe_rules::Side;
use rusqlite::{Connection, Row};
use serde::Deserialize;

use super::keys::search_key;
use crate::game_id::GameId;
use crate::played::{GameRecord, Player, Players};

/// The name in the game's record, for a player who has none.
pub(super) fn stored_name(player: Player) -> String {
    match player {
        Player::Friend => "Friend".to_owned(),
        Player::Computer { level } => format!("Chuhe level {level}"),
        Player::Engine { .. } => "Engine".to_owned(),
        Player::Human => "Player".to_owned(),
    }
}

/// The name in the game's record, until the user saves another.
pub(super) fn name_in_record(game: &GameRecord, side: Side) -> String {
    game.names[side].clone().unwrap_or_else(|| stored_name(game.players[side]))
}

/// The players of a played game's copy, and the sides that the user has given other names.
pub(super) fn players_in(row: &Row) -> rusqlite::Result<Option<(Players, Vec<Side>)>> {
    let json = row.get_ref("players")?.as_str().ok();
    let Some(players) = json.and_then(|json| serde_json::from_str::<Players>(json).ok()) else {
        return Ok(None);
    };
    let names: [String; 2] = [row.get("red")?, row.get("black")?];
    let is_renamed = |&side: &Side| names[side.index()] != stored_name(players[side]);
    Ok(Some((players, Side::ALL.into_iter().filter(is_renamed).collect())))
}

/// The names that the page shows in place of the stored ones, in the user's language.
#[derive(Clone, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ShownNames {
    /// The only human at this screen.
    you: String,
    friend: String,
    /// With the blank `{level}`.
    computer: String,
    /// Two humans at one screen go by their sides.
    sides: [String; 2],
}

impl ShownNames {
    pub(super) fn in_english(variant: GameId) -> Self {
        Self {
            you: "You".to_owned(),
            friend: "Friend".to_owned(),
            computer: "Computer · Level {level}".to_owned(),
            sides: Side::ALL.map(|side| variant.rule_set().side_name(side).to_owned()),
        }
    }

    fn of(&self, players: Players, side: Side) -> String {
        match (players[side], players[!side]) {
            (Player::Human, Player::Human) => self.sides[side.index()].clone(),
            (Player::Friend, _) => self.friend.clone(),
            (Player::Computer { level }, _) => self.computer.replace("{level}", &level.to_string()),
            (Player::Engine { .. }, _) => stored_name(players[side]),
            (Player::Human, _) => self.you.clone(),
        }
    }

    /// Each played game's id and side with the search key of the name shown there.
    pub(super) fn keys(&self, library: &Connection) -> rusqlite::Result<Vec<(i64, Side, String)>> {
        let mut select = library
            .prepare_cached("SELECT id, red, black, players FROM games WHERE played IS NOT NULL")?;
        let (mut rows, mut keys) = (select.query([])?, Vec::new());
        while let Some(row) = rows.next()? {
            let Some((players, renamed)) = players_in(row)? else { continue };
            let id = row.get("id")?;
            let sides = Side::ALL.into_iter().filter(|side| !renamed.contains(side));
            keys.extend(sides.map(|side| (id, side, search_key(&self.of(players, side)))));
        }
        Ok(keys)
    }
}
