//! The sockets that a page can open.

use serde::Deserialize;

use crate::analysis::{AnalysisRoom, ReviewRoom};
use crate::error::ApiError;
use crate::host::Visitor;
use crate::play::Table;
use crate::room::{Event, PageId, Room};
use crate::route::{match_path, read_query};

const GAME: &str = "/games/{id}/socket";
const ANALYSIS: &str = "/analysis";
const REVIEW: &str = "/review";

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Ticket {
    key: Option<String>,
}

pub enum Destination {
    /// All pages of one game share its table.
    Game {
        id: String,
        key: Option<String>,
    },
    Analysis,
    Review,
}

impl Destination {
    /// None if `visitor` has no socket at this path.
    pub fn find(path: &str, query: &str, visitor: Visitor) -> Result<Option<Self>, ApiError> {
        Ok(match (match_path(GAME, path), path, visitor) {
            (Some(id), ..) => Some(Self::Game { id, key: read_query::<Ticket>(query)?.key }),
            (_, ANALYSIS, Visitor::Owner) => Some(Self::Analysis),
            (_, REVIEW, Visitor::Owner) => Some(Self::Review),
            _ => None,
        })
    }

    /// The game whose room this page shares with others.
    pub fn game(&self) -> Option<&str> {
        match self {
            Self::Game { id, .. } => Some(id),
            _ => None,
        }
    }

    pub fn new_room(&self) -> Box<dyn Room> {
        match self {
            Self::Game { id, .. } => Box::new(Table::new(id.clone())),
            Self::Analysis => Box::<AnalysisRoom>::default(),
            Self::Review => Box::<ReviewRoom>::default(),
        }
    }

    pub fn arrival(self, page: PageId, visitor: Visitor) -> Event {
        let key = match self {
            Self::Game { key, .. } => key,
            _ => None,
        };
        Event::Joined { page, visitor, key }
    }
}

/// Each socket's path, and the TypeScript of its query, of what it takes and of what it gives.
#[cfg(feature = "typescript")]
pub(crate) fn shapes() -> [(&'static str, [String; 3]); 3] {
    use crate::analysis::{AnalysisAnswer, AnalysisRequest, ReviewAnswer, ReviewRequest};
    use crate::play::{GameMessage, GameRequest};
    use crate::typescript::Wire;

    let none = <()>::type_name;
    [
        (GAME, [Ticket::type_name(), GameRequest::type_name(), GameMessage::type_name()]),
        (ANALYSIS, [none(), AnalysisRequest::type_name(), AnalysisAnswer::type_name()]),
        (REVIEW, [none(), ReviewRequest::type_name(), ReviewAnswer::type_name()]),
    ]
}
