//! Live games: against the computer, at one screen, or with a friend on another device.

mod actions;
mod computer;
mod course;
mod live;
mod names;
mod new_game;
mod offers;
mod page;
mod routes;
mod table;
#[cfg(test)]
mod tests;
mod view;

pub(crate) use computer::Question;
pub(crate) use new_game::HandicapPieces;
#[cfg(feature = "typescript")]
pub(crate) use page::{GameMessage, GameRequest};
pub(crate) use routes::routes;
pub(crate) use table::Table;

crate::export_typescript!("play":
    actions::Action, page::GameMessage, page::GameRequest, new_game::Handicap,
    new_game::HandicapPieces, new_game::NewGame, chuhe_store::played::TimeSetting,
    chuhe_store::played::BySide<()>, offers::MadeOffer, offers::Offer, chuhe_store::played::Player,
    routes::SavedGame, routes::ServerInfo, routes::UnfinishedGame, crate::sockets::Ticket,
    view::ClockView, view::GameView, view::RematchLink,
);
