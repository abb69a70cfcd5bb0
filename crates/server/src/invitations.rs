//! The secret links to a game, with their QR codes.

use std::net::SocketAddr;

use chuhe_app::error::ApiError;
use chuhe_app::route::{Id, Json, Route};
use chuhe_store::played::{BySide, GameRecord, Player};
use qrcode::{Color, QrCode};
use serde::Serialize;

chuhe_app::export_typescript!("invitations": Invitation, Invitations);

pub(crate) fn route(guest_address: Option<SocketAddr>) -> Route {
    Route::new("GET /games/{id}/invitations", move |host, Id::<String>(id)| {
        let address = guest_address.ok_or_else(|| host.facts().no_guests())?;
        Invitations::new(&host.load(&id)?, address).map(Json)
    })
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Invitations {
    /// None for a seat that the computer has.
    seats: BySide<Option<Invitation>>,
    spectators: Invitation,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Invitation {
    url: String,
    /// The rows of the QR code, with `1` for a dark module and `0` for a light one.
    qr: Vec<String>,
}

impl Invitations {
    fn new(record: &GameRecord, address: SocketAddr) -> Result<Self, ApiError> {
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
