//! What the owner's page may know of the engines, and change.

use std::collections::BTreeMap;

use chuhe_app::error::ApiError;
use chuhe_app::route::{Id, Json, Route};
use chuhe_rules::Variant;
use chuhe_uci::{Declared, Kind};
use serde::{Deserialize, Serialize};

use super::{Profile, Registry, options};

chuhe_app::export_typescript!("engines": EngineList, EngineView, EngineOption, OptionControl, OptionsWish);

pub(crate) fn routes(registry: Registry) -> Vec<Route> {
    let [listed, shown, changed] = [(); 3].map(|()| registry.clone());
    vec![
        Route::new("GET /engines", move |_, ()| list(&listed).map(Json)),
        Route::new("GET /engines/{id}", move |_, Id::<String>(name)| {
            Ok(Json(EngineView::of(&shown.profile(&name)?)))
        }),
        Route::new("PUT /engines/{id}/options", move |_, (Id::<String>(name), Json(wish))| {
            set_options(&changed, &name, wish).map(Json)
        }),
    ]
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct EngineList {
    names: Vec<String>,
    /// Where engines can be put.
    folder: String,
}

fn list(registry: &Registry) -> Result<EngineList, ApiError> {
    let names = registry.list()?.into_iter().map(|entry| entry.name).collect();
    Ok(EngineList { names, folder: registry.engines_folder().display().to_string() })
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct EngineView {
    name: String,
    /// What it calls itself.
    title: Option<String>,
    protocol: &'static str,
    games: Vec<Variant>,
    options: Vec<EngineOption>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct EngineOption {
    name: String,
    default: String,
    /// What the user has set, if anything.
    value: Option<String>,
    /// None for an option that only `chuhe engines options` can set.
    control: Option<OptionControl>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "kebab-case")]
enum OptionControl {
    Check,
    Spin { min: i64, max: i64 },
    Combo { choices: Vec<String> },
}

impl EngineView {
    fn of(profile: &Profile) -> Self {
        let option = |option: &Declared| EngineOption {
            name: option.name.clone(),
            default: option.default.clone(),
            value: profile.entry.option(&option.name).map(str::to_owned),
            control: options::for_a_page(option).and_then(|allowed| match allowed.kind {
                Kind::Check => Some(OptionControl::Check),
                Kind::Spin { min, max } => Some(OptionControl::Spin { min, max }),
                Kind::Combo(choices) => Some(OptionControl::Combo { choices }),
                Kind::Button | Kind::Text => None,
            }),
        };
        Self {
            name: profile.entry.name.clone(),
            title: profile.title.clone(),
            protocol: profile.protocol.name(),
            games: profile.games(),
            options: profile.shown_options().map(option).collect(),
        }
    }
}

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct OptionsWish {
    /// Only those that change. Null goes back to the engine's default.
    options: BTreeMap<String, Option<String>>,
}

fn set_options(registry: &Registry, name: &str, wish: OptionsWish) -> Result<EngineView, ApiError> {
    let (profile, changes) = (registry.profile(name)?, wish.options.into_iter().collect());
    options::check_for_a_page(&profile, &changes)?;
    Ok(EngineView::of(&registry.set_options(profile, &changes)?))
}
