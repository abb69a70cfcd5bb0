//! A live game as one seat sees it.

use std::time::Duration;

use chuhe_rules::Side;
use chuhe_store::game_id::GameId;
use chuhe_store::played::{BySide, GameRecord, Player, Seat, TimeSetting};
use serde::Serialize;
use web_time::Instant;

use super::live::Live;
use super::offers::{MadeOffer, Offer};
use super::{course, names};
use crate::endings;
use crate::error::ApiError;
use crate::view::{BoardView, PositionView};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    variant: GameId,
    rules: String,
    start: BoardView,
    position: PositionView,
    players: BySide<Player>,
    names: BySide<Option<String>>,
    /// The sides whose players this page may name.
    may_name: BySide<bool>,
    /// The sides that this page plays.
    yours: BySide<bool>,
    /// Whether this page is the owner's.
    owner: bool,
    /// Whether each side's player has the game open.
    present: BySide<bool>,
    spectators: usize,
    time: Option<TimeSetting>,
    clocks: Option<BySide<ClockView>>,
    /// Those that stand or have just been declined, the latest last.
    offers: Vec<MadeOffer>,
    /// The last of `offers`.
    offer: Option<MadeOffer>,
    /// What this page may ask for now.
    may_offer: Vec<Offer>,
    may_hint: bool,
    /// Whether the endgame tables may know the position.
    thin: bool,
    /// The side that has to choose its set-up before play can begin.
    arranging: Option<Side>,
    paused: bool,
    rematch: Option<RematchLink>,
    /// Why the game stands still, if the last change could not be saved or an engine has failed.
    trouble: Option<ApiError>,
}

/// A clock at the moment of sending.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ClockView {
    /// The time until the flag falls: main time and byoyomi together.
    left_ms: u64,
    /// The byoyomi periods in `leftMs`, the first of which may have begun.
    periods: u32,
    running: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct RematchLink {
    id: String,
    /// A guest's key to the new game.
    key: Option<String>,
}

impl GameView {
    /// `seats` are those of all the pages.
    pub(super) fn of(live: &Live, seats: &[Seat], seat: Seat, now: Instant) -> Self {
        let sitting = &live.sitting;
        let record = &sitting.record;
        let GameRecord { game, players, .. } = record;
        let is_present = |side| {
            players[side].is_computer() || seats.iter().any(|seat| seat.plays(side, *players))
        };
        Self {
            variant: GameId::of(game.rule_set()),
            rules: game.rule_set().changed_switches(),
            start: BoardView::of(game.start()),
            position: PositionView::of(game),
            players: *players,
            names: record.names.clone(),
            may_name: BySide::from_fn(|side| names::may_name(record, seat, side)),
            yours: BySide::from_fn(|side| seat.plays(side, *players)),
            owner: seat == Seat::Owner,
            present: BySide::from_fn(is_present),
            spectators: seats.iter().filter(|&&seat| seat == Seat::Spectator).count(),
            time: record.time,
            clocks: clocks(live, now),
            offers: sitting.offers.all().to_vec(),
            offer: sitting.offers.all().last().copied(),
            may_offer: sitting.possible_offers(seat),
            thin: endings::is_thin(game),
            may_hint: sitting.allow_hint(seat).is_ok(),
            arranging: record.chooser(),
            paused: sitting.paused,
            rematch: rematch_link(record, seat),
            // An engine's last words may name the owner's files.
            trouble: live
                .trouble
                .clone()
                .filter(|trouble| seat == Seat::Owner || trouble.engine_trouble().is_none()),
        }
    }
}

fn clocks(live: &Live, now: Instant) -> Option<BySide<ClockView>> {
    let game = &live.sitting.record.game;
    let clocks = game.clocks()?;
    Some(BySide::from_fn(|side: Side| {
        let is_to_move = side == game.turn();
        let spent = if is_to_move { live.spent(now) } else { Duration::ZERO };
        ClockView {
            left_ms: clocks[side].allowance().saturating_sub(spent).as_millis() as u64,
            periods: clocks[side].after_thinking(spent).periods(),
            running: is_to_move && live.is_clock_running(),
        }
    }))
}

fn rematch_link(record: &GameRecord, seat: Seat) -> Option<RematchLink> {
    let rematch = record.rematch.as_ref()?;
    let key = match seat {
        Seat::Owner => None,
        Seat::Guest(side) => {
            Some(rematch.keys.seats[course::side_in_rematch(record, side)].clone())
        }
        Seat::Spectator => Some(rematch.keys.watch.clone()),
    };
    Some(RematchLink { id: rematch.id.clone(), key })
}
