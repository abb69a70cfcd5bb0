//! The tags of `.gib` files, in which Korean sites export janggi. The rest of such a file is PGN.

use chuhe_rules::referee::GameResult;
use chuhe_rules::{AnyPosition, Board, Formation, Piece, Position, Role, Setup, Side};

use super::draft::{Draft, Place};
use super::{Flaw, excerpt};
use crate::layout::point;
use crate::notation::{Pattern, korean};
use crate::tags::result_text;

/// What follows a side's name in the tag of its set-up.
const FORMATION_WORDS: [&str; 7] = ["차림", "포진", "배치", "진형", "상차림", "마상", "布陣"];
/// The set-ups' own names, as their player sees them.
const FORMATION_NAMES: [(&str, Formation); 4] = [
    ("안상", Formation::InnerElephants),
    ("바깥상", Formation::OuterElephants),
    ("왼상", Formation::LeftElephant),
    ("오른상", Formation::RightElephant),
];
const BOARD_TAG: &str = "판";

/// The name of the tag that states a side's set-up.
fn formation_tag(draft: &Draft, side: Side) -> Option<&str> {
    draft.tags.iter().map(|(name, _)| name).find(|name| {
        let word = name.strip_prefix(|c| korean::side(c) == Some(side));
        word.is_some_and(|word| FORMATION_WORDS.contains(&word.trim_start_matches(['_', '-'])))
    })
}

/// Whether Korean tags or moves show the game to be janggi.
pub(super) fn is_korean(draft: &Draft) -> bool {
    draft.tree.values().next().is_some_and(|step| matches!(step.pattern, Pattern::Korean(_)))
        || draft.tags.get(BOARD_TAG).is_some()
        || Side::ALL.into_iter().any(|side| formation_tag(draft, side).is_some())
}

/// Restates what Korean tags and moves say as `Variant`, `FEN` and `Result`. Returns whether
/// only they show the game to be janggi, so that its switches are unknown.
pub(super) fn restate(draft: &mut Draft) -> bool {
    if !is_korean(draft) {
        return false;
    }
    let formations = Side::ALL.map(|side| {
        formation_tag(draft, side).map(str::to_owned).and_then(|name| draft.tags.remove(&name))
    });
    let board = draft.tags.remove(BOARD_TAG);
    let has_start = board.is_some() || formations != [None, None];
    let is_unstated = draft.tags.get("Variant").is_none();
    if is_unstated {
        draft.tags.set("Variant", "janggi");
    }
    if let Some(wording) = draft.tags.get("Result").map(str::to_owned)
        && let Some(result) = read_result(&wording)
    {
        draft.tags.set("Result", result_text(Some(result)));
        draft.set_tag("ResultText", &wording);
    }
    if has_start && draft.tags.get("FEN").is_none() {
        let setup = match board.filter(|board| !board.trim().is_empty()) {
            Some(board) => read_board(&board).ok_or(board),
            None => read_formations(formations),
        };
        match setup {
            Ok(setup) => draft.tags.set("FEN", setup.to_string()),
            Err(text) => draft.abandon(Place::START, Flaw::Formation(excerpt(&text)).into()),
        }
    }
    is_unstated
}

/// Sites differ on bikjang, and their files do not say which way.
pub(super) fn without_bikjang(start: &AnyPosition) -> Option<AnyPosition> {
    let mut rules = start.rule_set();
    rules.set("bikjang", "off").ok()?;
    rules.position(&start.setup()).ok()
}

/// `초 완승`, `한 시간승` and the like: the winner, then the manner.
fn read_result(wording: &str) -> Option<GameResult> {
    if wording.contains("무승부") {
        return Some(GameResult::Draw);
    }
    let winner = wording.trim().chars().next().and_then(korean::side)?;
    wording.contains('승').then(|| GameResult::from_winner(Some(winner)))
}

/// Fails with the text that names no formation.
fn read_formations([cho, han]: [Option<String>; 2]) -> Result<Setup, String> {
    let read = |text: Option<String>, side| {
        let text = text.unwrap_or_default();
        let mut roles: Vec<Role> = text.chars().filter_map(korean::role).collect();
        // Both are written from Cho's left, which is Han's right.
        if side == Side::Black {
            roles.reverse();
        }
        let named = FORMATION_NAMES.iter().find(|(name, _)| text.contains(name)).map(|row| row.1);
        Formation::ALL
            .into_iter()
            .find(|formation| roles == formation.roles())
            .or(named)
            .ok_or(text)
    };
    Ok(Formation::setup(read(cho, Side::Red)?, read(han, Side::Black)?))
}

/// Like a FEN, but from Cho's back rank, with Cho's pieces in Hangul and Han's in Chinese
/// characters, and without the empty points at the end of a row.
fn read_board(text: &str) -> Option<Setup> {
    let mut fields = text.split_whitespace();
    let mut board = Board::empty();
    let rows = fields.next().filter(|rows| rows.matches('/').count() == 9)?;
    for (rank, row) in (0..).zip(rows.split('/')) {
        let mut x = 0;
        for c in row.chars() {
            if let Some(gap) = c.to_digit(10) {
                x += gap as i32;
                continue;
            }
            let side = if ('가'..='힣').contains(&c) { Side::Red } else { Side::Black };
            board.put(point(x, rank)?, Piece::new(side, korean::role(c)?));
            x += 1;
        }
    }
    let turn = fields.next().and_then(|word| word.chars().next()).and_then(korean::side);
    Some(Setup::new(board, turn.unwrap_or(Side::Red)))
}
