//! The secret links to a game, with their QR codes.

use std::net::SocketAddr;

use qrcode::{Color, QrCode};
use serde::Serialize;

use super::players::{BySide, Player};
use super::record::GameRecord;
use crate::error::ApiError;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitations {
    /// None for a seat that the computer has.
    seats: BySide<Option<Invitation>>,
    spectators: Invitation,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Invitation {
    url: String,
    /// The rows of the QR code, with `1` for a dark module and `0` for a light one.
    qr: Vec<String>,
}

impl Invitations {
    pub(super) fn new(record: &GameRecord, address: SocketAddr) -> Result<Self, ApiError> {
        let invite =
            |key| Invitation::new(format!("http://{address}/game/{}?key={key}", record.id));
        let seat = |player: Player, key| (!player.is_computer()).then(|| invite(key)).transpose();
        let GameRecord { players, keys, .. } = record;
        Ok(Self {
            seats: BySide {
                red: seat(players.red, &keys.seats.red)?,
                black: seat(players.black, &keys.seats.black)?,
            },
            spectators: invite(&keys.watch)?,
        })
    }
}

impl Invitation {
    fn new(url: String) -> Result<Self, ApiError> {
        let code = QrCode::new(&url).map_err(ApiError::internal)?;
        let digit = |color: &Color| color.select('1', '0');
        let modules = code.to_colors();
        let qr = modules.chunks(code.width()).map(|row| row.iter().map(digit).collect()).collect();
        Ok(Self { url, qr })
    }
}
