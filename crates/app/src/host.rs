//! What the app needs of the program that runs it.

use std::ops::DerefMut;

use chuhe_store::database::Database;
use chuhe_store::error::Error;
use chuhe_store::played::{self, Change, GameRecord};
use rusqlite::Connection;

use crate::error::{ApiError, ErrorCode};
use crate::own_engine::{self, OwnEngines};

/// A connection that goes back to the host when it is dropped.
pub type Loan<'a> = Box<dyn DerefMut<Target = Connection> + 'a>;

/// Its methods may wait for the disk.
pub trait Host {
    /// A host may have only one connection to each database, so none is asked for twice at once.
    fn connection(&self, database: Database) -> Result<Loan<'_>, ApiError>;

    /// Makes the whole change or none of it, and returns once it is stored.
    fn save(&self, change: Change) -> Result<(), Error>;

    /// Tells the game's table, if it has one, that the store holds another revision.
    fn game_changed(&self, id: &str);

    fn facts(&self) -> HostFacts;

    fn own_engines(&self) -> Result<&dyn OwnEngines, ApiError> {
        Err(own_engine::needs_program())
    }

    fn load(&self, id: &str) -> Result<GameRecord, ApiError> {
        Ok(played::load(&mut **self.connection(Database::Games)?, id)?)
    }
}

#[derive(Debug, Default)]
pub struct HostFacts {
    pub is_native: bool,
    pub has_guests: bool,
    /// The address that links to positions and games should have.
    pub site: Option<String>,
    pub live_games: usize,
}

impl HostFacts {
    /// Why a friend cannot join a host that has no guests.
    pub fn no_guests(&self) -> ApiError {
        match self.is_native {
            true => {
                ApiError::bad_request("friends can join only if the server is started with --lan")
            }
            false => {
                ApiError::new(ErrorCode::NeedsProgram, "friends can join only the native program")
            }
        }
    }
}

/// Who has sent a request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    /// Someone at the device that runs the app.
    Owner,
    /// Someone on the local network.
    Guest,
}
