//! Exporting the board's game as a file.

use chuhe_records::{Encoding, Format, Loss, Notation, Program, Writer};
use serde::{Deserialize, Serialize};

use super::named;
use super::record::RecordData;
use crate::error::ApiError;
use crate::host::Host;
use crate::route::Json;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct WriteWish {
    record: RecordData,
    format: String,
    notation: Option<String>,
    encoding: Option<String>,
    /// The program that is to import the PGN.
    program: Option<Program>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct WrittenFile {
    bytes: Vec<u8>,
    extension: &'static str,
    losses: Vec<LossView>,
}

/// Something that the format or the encoding could not hold.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct LossView {
    kind: LossKind,
    /// The tag's name or the character; for any other kind, a sentence in English.
    subject: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub(super) enum LossKind {
    Tag,
    TagValue,
    Annotations,
    LeadIns,
    CommentSigns,
    Characters,
    RuleSwitches,
    Counters,
    Variations,
    Other,
}

impl From<Loss> for LossView {
    fn from(loss: Loss) -> Self {
        let sentence = loss.to_string();
        let (kind, subject) = match loss {
            Loss::Tag(name) => (LossKind::Tag, name),
            Loss::TagValue(name) => (LossKind::TagValue, name),
            Loss::Characters { first, .. } => (LossKind::Characters, first.into()),
            Loss::Annotations => (LossKind::Annotations, sentence),
            Loss::LeadIns => (LossKind::LeadIns, sentence),
            Loss::CommentSigns => (LossKind::CommentSigns, sentence),
            Loss::RuleSwitches => (LossKind::RuleSwitches, sentence),
            Loss::Counters => (LossKind::Counters, sentence),
            Loss::Variations => (LossKind::Variations, sentence),
            _ => (LossKind::Other, sentence),
        };
        Self { kind, subject }
    }
}

pub(super) fn write(
    _: &dyn Host,
    Json(wish): Json<WriteWish>,
) -> Result<Json<WrittenFile>, ApiError> {
    let format: Format = wish.format.parse().map_err(ApiError::bad_request)?;
    let mut writer = Writer::new(Vec::new(), format)
        .notation(named::<Notation>(wish.notation.as_deref())?)
        .encoding(named::<Encoding>(wish.encoding.as_deref())?)
        .for_program(wish.program);
    let losses = writer.write(&wish.record.into_record()?).map_err(ApiError::bad_request)?;
    Ok(Json(WrittenFile {
        bytes: writer.into_inner(),
        extension: format.extension(),
        losses: losses.into_iter().map(LossView::from).collect(),
    }))
}
