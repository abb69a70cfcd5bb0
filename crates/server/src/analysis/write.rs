//! Exporting the board's game as a file.

use chuhe_records::{Encoding, Format, Notation, Writer};
use serde::{Deserialize, Serialize};

use super::named;
use super::record::RecordData;
use crate::error::ApiError;
use crate::extract::Json;
use crate::threads::blocking;

#[derive(Deserialize)]
pub(super) struct Wish {
    record: RecordData,
    format: String,
    notation: Option<String>,
    encoding: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct WrittenFile {
    bytes: Vec<u8>,
    extension: &'static str,
    /// What the format or the encoding could not hold, in English.
    losses: Vec<String>,
}

pub(super) async fn write(Json(wish): Json<Wish>) -> Result<Json<WrittenFile>, ApiError> {
    blocking(move || {
        let format: Format = wish.format.parse().map_err(ApiError::bad_request)?;
        let mut writer = Writer::new(Vec::new(), format)
            .notation(named::<Notation>(wish.notation)?)
            .encoding(named::<Encoding>(wish.encoding)?);
        let losses = writer.write(&wish.record.into_record()?).map_err(ApiError::bad_request)?;
        Ok(Json(WrittenFile {
            bytes: writer.into_inner(),
            extension: format.extension(),
            losses: losses.iter().map(ToString::to_string).collect(),
        }))
    })
    .await
}
