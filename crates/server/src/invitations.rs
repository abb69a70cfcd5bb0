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
    /// None for a seat that the computer has, and for both where an engine of the user's plays.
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
        let GameRecord { players, keys, .. } = record;
        let is_open = |player: Player| !player.is_computer() && !players.include_an_engine();
        let seat = |player, key| is_open(player).then(|| invite(key)).transpose();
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
