//! Live games: against the computer, at one screen, or with a friend on another device.

mod actions;
mod computer;
mod connection;
mod formations;
mod invitations;
mod new_game;
mod offers;
mod players;
mod record;
mod routes;
pub(crate) mod saved;
mod table;
mod tables;
mod view;

pub(crate) use players::{Player, Players};
pub(crate) use record::GameRecord;
pub(crate) use routes::{guest_routes, routes};
pub(crate) use tables::Tables;

crate::typescript::export!("play":
    actions::Action, connection::GameMessage, connection::GameRequest,
    invitations::Invitation, invitations::Invitations, new_game::Handicap,
    new_game::HandicapPieces, new_game::NewGame, new_game::TimeSetting, players::BySide<()>,
    offers::MadeOffer, offers::Offer, players::Player, routes::SavedGame, routes::ServerInfo,
    saved::UnfinishedGame, view::ClockView, view::GameView, view::RematchLink,
);
