//! A played game as a backup holds it, and what becomes of it where the same game is kept already.

use rusqlite::{Connection, OptionalExtension, params};
use serde::{Deserialize, Serialize};
use sha1::{Digest, Sha1};

use crate::error::Error;
use crate::played;

/// The columns of the same names. Nothing is replayed, so even a damaged game is backed up.
#[derive(Serialize, Deserialize)]
pub struct PlayedRow {
    id: String,
    revision: i64,
    created_at: i64,
    updated_at: i64,
    variant: String,
    rules: String,
    start_fen: String,
    arranging: Option<String>,
    players: [String; 2],
    time_control: Option<String>,
    keys: [String; 3],
    fen: String,
    result: Option<String>,
    reason: Option<String>,
    rematch: Option<String>,
    last_turn_ms: i64,
    /// Each with the mover's main time and periods after it.
    moves: Vec<(String, Option<i64>, Option<i64>)>,
}

impl PlayedRow {
    pub(super) fn read(store: &Connection, id: &str) -> rusqlite::Result<Option<Self>> {
        let moves = store
            .prepare_cached("SELECT move, main_ms, periods FROM moves WHERE game = ? ORDER BY ply")?
            .query_map([id], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        let mut select = store.prepare_cached("SELECT * FROM games WHERE id = ?")?;
        let row = select.query_row([id], |row| {
            Ok(Self {
                id: row.get("id")?,
                revision: row.get("revision")?,
                created_at: row.get("created_at")?,
                updated_at: row.get("updated_at")?,
                variant: row.get("variant")?,
                rules: row.get("rules")?,
                start_fen: row.get("start_fen")?,
                arranging: row.get("arranging")?,
                players: [row.get("red")?, row.get("black")?],
                time_control: row.get("time_control")?,
                keys: [row.get("red_key")?, row.get("black_key")?, row.get("watch_key")?],
                fen: row.get("fen")?,
                result: row.get("result")?,
                reason: row.get("reason")?,
                rematch: row.get("rematch")?,
                last_turn_ms: row.get("last_turn_ms")?,
                moves,
            })
        });
        row.optional()
    }

    /// Keeps this game, and returns the id that it has here and whether anything had to be saved.
    ///
    /// A game that has been played on takes the place of its earlier self. One that has gone two
    /// ways is kept both ways, the second under an id that the move at the fork decides.
    pub(super) fn restore(mut self, store: &Connection) -> Result<(String, bool), Error> {
        loop {
            match Self::read(store, &self.id)? {
                None => break,
                Some(own) if own.includes(&self) => return Ok((self.id, false)),
                Some(own) if self.includes(&own) => {
                    self.revision = self.revision.max(own.revision.saturating_add(1));
                    break;
                }
                Some(own) => self.id = self.id_of_branch_from(&own),
            }
        }
        self.write(store)?;
        // Whatever keeps a game from being read back is the fault of its values.
        played::read(store, &self.id).map_err(|why| Error::Damaged("backup", why.to_string()))?;
        Ok((self.id, true))
    }

    fn line(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().map(|(mv, ..)| mv.as_str())
    }

    /// Whether this is `earlier`, perhaps played on.
    fn includes(&self, earlier: &Self) -> bool {
        let same_start = self.start_fen == earlier.start_fen
            || earlier.arranging.is_some() && self.arranging != earlier.arranging;
        let same_end = (&self.result, &self.reason, self.moves.len())
            == (&earlier.result, &earlier.reason, earlier.moves.len());
        same_start
            && self.line().take(earlier.moves.len()).eq(earlier.line())
            && (earlier.result.is_none() || same_end)
    }

    fn id_of_branch_from(&self, other: &Self) -> String {
        let shared = self.line().zip(other.line()).take_while(|(a, b)| a == b).count();
        let mut digest = Sha1::new_with_prefix(&self.id);
        self.line().take(shared + 1).for_each(|mv| digest.update(mv));
        format!("{:.12x}", digest.finalize())
    }

    fn write(&self, store: &Connection) -> rusqlite::Result<()> {
        let mut write = store.prepare_cached(
            "INSERT INTO games (id, revision, created_at, updated_at, variant, rules, start_fen,
                                arranging, red, black, time_control, red_key, black_key, watch_key,
                                plies, fen, result, reason, last_turn_ms, rematch)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17,
                     ?18, ?19, (SELECT id FROM games WHERE id = ?20))
             ON CONFLICT (id) DO UPDATE
             SET (revision, updated_at, start_fen, arranging, plies, fen, result, reason,
                  last_turn_ms, rematch, red, black)
               = (?2, ?4, ?7, ?8, ?15, ?16, ?17, ?18, ?19, excluded.rematch, ?9, ?10)",
        )?;
        let ([red, black], [red_key, black_key, watch_key]) = (&self.players, &self.keys);
        write.execute(params![
            self.id,
            self.revision.clamp(0, i32::MAX.into()),
            self.created_at,
            self.updated_at,
            self.variant,
            self.rules,
            self.start_fen,
            self.arranging,
            red,
            black,
            self.time_control,
            red_key,
            black_key,
            watch_key,
            self.moves.len() as i64,
            self.fen,
            self.result,
            self.reason,
            self.last_turn_ms,
            self.rematch,
        ])?;
        store.prepare_cached("DELETE FROM moves WHERE game = ?")?.execute([&self.id])?;
        let mut insert = store.prepare_cached("INSERT INTO moves VALUES (?, ?, ?, ?, ?)")?;
        for (ply, (mv, main_ms, periods)) in self.moves.iter().enumerate() {
            insert.execute(params![self.id, ply as i64, mv, main_ms, periods])?;
        }
        Ok(())
    }
}
