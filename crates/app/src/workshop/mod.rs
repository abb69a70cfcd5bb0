//! The workshop: clicks become changes to a game's file, and the file becomes controls.
//!
//! It keeps nothing, as each request brings the whole text. The work is an errand, so that the
//! site's first module need not hold it.

mod document;
mod draft;
mod edit;
mod grid;
mod lineup;
mod mending;
mod moves;
mod pieces;
mod resize;
mod settings;
#[cfg(test)]
mod tests;
mod view;

use chuhe_records::decode_text;
use chuhe_rules::defined::Definition;
use serde::{Deserialize, Serialize};

use self::draft::Draft;
use self::edit::Edit;
use self::view::{Design, WorkshopView};
use crate::error::ApiError;
use crate::host::Host;
use crate::job::{Errand, Task};
use crate::route::{Bytes, FromErrand, Json, Route};

const MOST_EDITS: usize = 100;

/// Enough for the longest file in UTF-16.
const MOST_FILE_BYTES: usize = 2 * Definition::MAX_BYTES + 2;

crate::export_typescript!("workshop":
    WorkshopRequest, Edit, moves::Brush, moves::Way, moves::Mode, moves::Symmetry, moves::Mark,
    WorkshopView, Design, view::ZoneView, view::Standing, view::PieceDesign, view::Pattern,
    pieces::Model, settings::Setting, settings::Control, settings::Choice, draft::Plain,
    chuhe_rules::defined::DefinitionError, chuhe_rules::defined::Cause, chuhe_rules::defined::Advice,
);

pub(crate) fn routes() -> Vec<Route> {
    vec![
        Route::new("POST /workshop", order),
        Route::new("POST /workshop/text", decode).taking_bytes(MOST_FILE_BYTES),
    ]
}

/// A file, and the changes to make to it.
#[derive(Default, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub(crate) struct WorkshopRequest {
    text: String,
    /// Read only by the errand.
    #[cfg_attr(feature = "typescript", ts(as = "Vec<Edit>"))]
    edits: Vec<serde_json::Value>,
}

fn order(
    _: &dyn Host,
    Json(request): Json<WorkshopRequest>,
) -> Result<FromErrand<Json<WorkshopView>>, ApiError> {
    Ok(Errand(Task::Workshop(request)).into())
}

fn decode(_: &dyn Host, Bytes(bytes): Bytes) -> Result<Json<String>, ApiError> {
    Ok(Json(decode_text(&bytes).replace("\r\n", "\n").replace('\r', "\n")))
}

impl WorkshopRequest {
    pub(crate) fn answer(&self) -> Result<WorkshopView, ApiError> {
        if self.edits.len() > MOST_EDITS {
            return Err(ApiError::bad_request(format!("send at most {MOST_EDITS} edits at once")));
        }
        let (mut text, mut created) = (self.text.clone(), None);
        for edit in &self.edits {
            let edit = serde_path_to_error::deserialize(edit).map_err(ApiError::unreadable)?;
            if let Edit::Begin { variant } = edit {
                text = edit::beginning(&variant)?;
            } else if let Some(mut draft) = Draft::read(&text) {
                let before = draft.clone();
                created = edit.apply(&mut draft).or(created);
                mending::settle(&mut draft, &before);
                text = draft.text();
            }
        }
        let fault = Definition::check(&text).err();
        let fix = fault.as_ref().and_then(mending::fix);
        let design = Draft::read(&text).as_ref().map(Design::of);
        Ok(WorkshopView { text, created, fault, fix, design })
    }
}
