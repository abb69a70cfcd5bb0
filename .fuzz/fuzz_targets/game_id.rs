//! A game's id, as links and stored games have it.
#![no_main]

use chuhe_store::game_id::GameId;

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(game) = text.parse::<GameId>() {
        assert_eq!(game.to_string().parse::<GameId>().unwrap(), game);
    }
});
