//! The networks that come with the engine. Each is decoded when it is first wanted.

use chuhe_rules::{RuleSet, Variant};

use super::Network;
use crate::Level;

#[cfg(all(feature = "external-networks", target_family = "wasm"))]
macro_rules! from_folder {
    ($folder:literal, $variant:expr) => {{
        let _ = $variant;
        None
    }};
}

#[cfg(not(all(feature = "external-networks", target_family = "wasm")))]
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
        use std::sync::LazyLock;
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            let bytes = include_bytes!(concat!("../../", $folder, "/", $game, ".net"));
            Network::from_bytes(bytes).expect("a shipped network is sound")
        });
        Some(&*NETWORK)
    }};
}

impl Network {
    /// The network that comes with the engine, if the game has one. On WebAssembly, the feature
    /// `external-networks` leaves them all out.
    pub fn embedded(variant: Variant) -> Option<&'static Network> {
        from_folder!("networks", variant)
    }

    /// The same for any game, also one from a file.
    pub fn embedded_for(rules: RuleSet) -> Option<&'static Network> {
        match trained_file(rules) {
            #[cfg(all(
                feature = "definitions",
                not(all(feature = "external-networks", target_family = "wasm"))
            ))]
            Some(name) => match name {
                "minixiangqi" => from_folder!(@file "networks", "minixiangqi"),
                "xiangqihouse" => from_folder!(@file "networks", "xiangqihouse"),
                _ => None,
            },
            _ => Network::embedded(rules.variant()),
        }
    }

    /// The small network of the levels below the strongest. It is never retrained, so that a
    /// player's level goes on suiting them. A game from a file has only one network so far.
    pub(crate) fn for_levels(rules: RuleSet) -> Option<&'static Network> {
        if rules.is_defined() {
            return Network::embedded_for(rules);
        }
        from_folder!("networks/levels", rules.variant())
    }
}

/// The name of a shipped game from a file that has a network. A user's file may have the same
/// name and other rules.
fn trained_file(rules: RuleSet) -> Option<&'static str> {
    match rules {
        #[cfg(feature = "definitions")]
        RuleSet::Defined(game) if matches!(game.name(), "minixiangqi" | "xiangqihouse") => {
            let shipped = chuhe_rules::defined::Definition::shipped(game.name())?;
            (shipped.fingerprint() == game.fingerprint()).then(|| game.name())
        }
        _ => None,
    }
}

impl Level {
    /// The path of this level's network within the crate's `networks` folder, for a caller that
    /// fetches it. Analysis uses that of [`Level::STRONGEST`].
    #[doc(hidden)]
    pub fn network_file(self, variant: Variant) -> Option<String> {
        let folder = if self == Level::STRONGEST { "" } else { "levels/" };
        let has_one = matches!(variant, Variant::Xiangqi | Variant::Asakura | Variant::Janggi);
        has_one.then(|| format!("{folder}{}.net", variant.name()))
    }

    /// The same for any game, also one from a file.
    #[doc(hidden)]
    pub fn network_file_for(self, rules: RuleSet) -> Option<String> {
        let own = trained_file(rules).map(|name| format!("{name}.net"));
        own.or_else(|| self.network_file(rules.variant()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_names_the_file_of_its_network() {
        let read = |file: String| {
            let path = format!("{}/networks/{file}", env!("CARGO_MANIFEST_DIR"));
            Network::from_bytes(&std::fs::read(path).unwrap()).unwrap()
        };
        let games = Variant::ALL.iter().copied().map(RuleSet::new);
        #[cfg(feature = "definitions")]
        let games = {
            use chuhe_rules::defined::Definition;
            games.chain(
                Definition::shipped_names().filter_map(Definition::shipped).map(RuleSet::Defined),
            )
        };
        for rules in games {
            let named = |level: Level| level.network_file_for(rules).map(read);
            assert!(named(Level::STRONGEST).is_none_or(|network| network.suits(rules)));
            assert_eq!(named(Level::STRONGEST).as_ref(), Network::embedded_for(rules));
            assert_eq!(named(Level::ALL[0]).as_ref(), Network::for_levels(rules));
        }
    }
}
