//! A game's page of rules. It is for reading only: legal moves come from the rules.

use chuhe_rules::{Role, Variant};
use serde::Serialize;

/// Files to the right and ranks forward.
type Offset = [i8; 2];

const FORWARD: &[Offset] = &[[0, 1]];
const BACK: &[Offset] = &[[0, -1]];
const SIDEWAYS: &[Offset] = &[[1, 0], [-1, 0]];
const DIAGONAL: &[Offset] = &[[1, 1], [1, -1], [-1, -1], [-1, 1]];

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Guide {
    pub(super) ideas: Vec<Idea>,
    pub(super) entries: Vec<GuideEntry>,
}

/// A paragraph about the game as a whole.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Idea {
    text: GuideText,
    /// The setting, such as `drops=on`, without which it is left out.
    pub(super) when: Option<&'static str>,
}

/// How a piece moves, in a sentence and as a sketch. An offset is files to the right and ranks
/// forward.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GuideEntry {
    pub(super) role: Role,
    pub(super) prince: bool,
    text: GuideText,
    /// The setting without which it is left out.
    pub(super) when: Option<&'static str>,
    steps: Vec<Offset>,
    /// Steps that are allowed only beyond the river.
    later_steps: Vec<Offset>,
    slides: Vec<Offset>,
    /// Whether to sketch a capture over a screen.
    jumps: bool,
}

/// The page has a phrase for each.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) enum GuideText {
    Mate,
    MateRoyals,
    CaptureRoyals,
    MateWithPasses,
    Drops,
    Diagonals,
    PassesCount,
    PassesDraw,
    Bikjang,
    General,
    Dragon,
    King,
    PalaceStep,
    Advisor,
    FreeAdvisor,
    Elephant,
    DrunkElephant,
    CommonElephant,
    LongElephant,
    Prince,
    Horse,
    Chariot,
    Cannon,
    JumpingCannon,
    Soldier,
    FreeSoldier,
}

/// A leap, turned and mirrored in every way.
fn leaps(files: i8, ranks: i8) -> Vec<Offset> {
    let turns = |[x, y]: Offset| [[x, y], [y, -x], [-x, -y], [-y, x]];
    let mut leaps = [[files, ranks], [ranks, files]].map(turns).concat();
    leaps.sort_unstable();
    leaps.dedup();
    leaps
}

/// The piece that `text` tells of, with its sketch.
fn piece(role: Role, text: GuideText) -> GuideEntry {
    use GuideText::*;
    let straight = leaps(0, 1);
    let steps = match text {
        General => straight.clone(),
        King | PalaceStep | Prince => [&straight, DIAGONAL].concat(),
        Dragon | Advisor | FreeAdvisor => DIAGONAL.into(),
        Elephant => leaps(2, 2),
        DrunkElephant | CommonElephant => [FORWARD, SIDEWAYS, DIAGONAL].concat(),
        LongElephant => leaps(2, 3),
        Horse => leaps(1, 2),
        Soldier => FORWARD.into(),
        FreeSoldier => [FORWARD, SIDEWAYS].concat(),
        _ => Vec::new(),
    };
    let later_steps = match text {
        Soldier => SIDEWAYS.into(),
        CommonElephant => BACK.into(),
        _ => Vec::new(),
    };
    let slides = match text {
        Chariot | Dragon => straight,
        Cannon => [SIDEWAYS, BACK].concat(),
        _ => Vec::new(),
    };
    let (prince, jumps) = (matches!(text, Prince), matches!(text, Cannon | JumpingCannon));
    GuideEntry { role, prince, text, when: None, steps, later_steps, slides, jumps }
}

pub(super) fn of(variant: Variant) -> Guide {
    use GuideText::*;
    let idea = |text| Idea { text, when: None };
    let idea_if = |setting, text| Idea { text, when: Some(setting) };
    let piece_if = |setting, role, text| GuideEntry { when: Some(setting), ..piece(role, text) };
    match variant {
        Variant::Xiangqi => Guide {
            ideas: vec![idea(Mate)],
            entries: vec![
                piece(Role::General, General),
                piece(Role::Advisor, Advisor),
                piece(Role::Elephant, Elephant),
                piece(Role::Horse, Horse),
                piece(Role::Chariot, Chariot),
                piece(Role::Cannon, Cannon),
                piece(Role::Soldier, Soldier),
            ],
        },
        Variant::Asakura => Guide {
            ideas: vec![
                idea_if("ending=mate", MateRoyals),
                idea_if("ending=capture", CaptureRoyals),
                idea_if("drops=on", Drops),
            ],
            entries: vec![
                piece_if("general=dragon", Role::General, Dragon),
                piece_if("general=king", Role::General, King),
                piece_if("general=palace", Role::General, General),
                piece(Role::Advisor, FreeAdvisor),
                piece_if("princes=on", Role::Elephant, DrunkElephant),
                piece_if("princes=on", Role::Elephant, Prince),
                piece_if("princes=off", Role::Elephant, CommonElephant),
                piece(Role::Horse, Horse),
                piece(Role::Chariot, Chariot),
                piece_if("cannon=xiangqi", Role::Cannon, Cannon),
                piece_if("cannon=janggi", Role::Cannon, JumpingCannon),
                piece_if("soldier=xiangqi", Role::Soldier, Soldier),
                piece_if("soldier=janggi", Role::Soldier, FreeSoldier),
            ],
        },
        Variant::Janggi => Guide {
            ideas: vec![
                idea(MateWithPasses),
                idea(Diagonals),
                idea_if("scoring=points", PassesCount),
                idea_if("scoring=traditional", PassesDraw),
                idea_if("bikjang=on", Bikjang),
            ],
            entries: vec![
                piece(Role::General, PalaceStep),
                piece(Role::Advisor, PalaceStep),
                piece(Role::Elephant, LongElephant),
                piece(Role::Horse, Horse),
                piece(Role::Chariot, Chariot),
                piece(Role::Cannon, JumpingCannon),
                piece(Role::Soldier, FreeSoldier),
            ],
        },
        _ => Guide::default(),
    }
}
