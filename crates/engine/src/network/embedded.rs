//! The networks that come with the engine. Each is decoded when it is first wanted.

use std::sync::LazyLock;

use chuhe_rules::Variant;

use super::Network;

macro_rules! from_folder {
    ($folder:literal, $variant:expr) => {
        match $variant {
            Variant::Xiangqi => from_folder!(@file $folder, "xiangqi"),
            Variant::Asakura => from_folder!(@file $folder, "asakura"),
            Variant::Janggi => from_folder!(@file $folder, "janggi"),
            _ => None,
        }
    };
    (@file $folder:literal, $game:literal) => {{
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!("../../", $folder, "/", $game, ".net"));
            Network::from_bytes(bytes).expect("a shipped network is sound")
        });
        Some(&*NETWORK)
    }};
}

impl Network {
    /// The network that comes with the engine, if the game has one.
    pub fn embedded(variant: Variant) -> Option<&'static Network> {
        from_folder!("networks", variant)
    }

    /// The small network of the levels below the strongest. It is never retrained, so that a
    /// player's level goes on suiting them.
    pub(crate) fn for_levels(variant: Variant) -> Option<&'static Network> {
        from_folder!("networks/levels", variant)
    }
}
