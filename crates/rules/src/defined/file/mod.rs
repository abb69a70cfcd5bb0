//! From a file's text to a [`Definition`].

mod army;
mod betza;
mod board;
mod error;
mod field;
mod layers;
mod piece;
mod rules;
mod tree;
pub mod unchecked;

use army::{Army, Tables};
use board::Terrain;
pub use error::{Advice, Cause, DefinitionError};
use field::{Field, RULE_KEYS};
pub(super) use layers::DeclaredSwitch;
use tree::Node;

use super::Definition;
use super::situation::Situation;
use super::validate::Flaw;
use crate::{Bitboard, Board, MoveList, Point, Setup, Side};

type Result<T> = std::result::Result<T, DefinitionError>;

/// The share of the starting pieces that is still on the board in a middlegame.
const MIDDLEGAME: f64 = 0.7;

struct Reading<'a> {
    top: Field<'a>,
    rules: Field<'a>,
    has_switches: bool,
}

impl Reading<'_> {
    /// Refuses these keys of a table, as they can do nothing. Inherited ones may lie idle, and so
    /// may any that a switch could wake.
    fn refuse_idle(
        &self,
        table: &Field,
        keys: &[&str],
        cause: Cause,
        advice: Advice,
    ) -> Result<()> {
        let is_own = |field: &Field| field.node.inherited_from.is_none() && !self.has_switches;
        match keys.iter().filter_map(|key| table.get(key)).find(is_own) {
            Some(field) => Err(field.error(cause, advice)),
            None => Ok(()),
        }
    }
}

/// Reads a game under some settings of its switches, which are returned apart from it.
pub(super) fn read(
    text: &str,
    settings: &[(&str, &str)],
) -> Result<(Definition, Vec<DeclaredSwitch>)> {
    if text.len() > Definition::MAX_BYTES {
        let cause = Cause::TooLong { most: Definition::MAX_BYTES };
        return Err(DefinitionError::on_line(1, cause, Advice::CheckFile));
    }
    let (tree, switches) = layers::flatten(text, settings)?;
    let no_rules = Node::empty_table();
    let top = Field::root(&tree);
    let rules = top.get("rules").unwrap_or(Field { key: "rules".to_owned(), node: &no_rules });
    rules.allow(RULE_KEYS)?;
    let reading = Reading { top, rules, has_switches: !switches.is_empty() };
    Ok((assemble(text, &reading)?, switches))
}

fn assemble(text: &str, reading: &Reading) -> Result<Definition> {
    let Reading { top, rules, .. } = reading;
    let name = top.require("name", "name = \"my-game\"")?;
    let name = name.identifier(name.text()?)?;
    let sides = top.optional("sides", |sides| {
        let [first, second] = sides.pair("[\"White\", \"Black\"]")?;
        Ok([first.label()?, second.label()?])
    })?;
    let terrain = Terrain::read(top)?;
    let army = Army::read(reading, &terrain)?;
    let start = top.require("start", "start = \"FEN\"")?;

    let area = terrain.layout.points();
    let rows = start.text()?.split([' ', '[']).next().unwrap_or_default();
    let pieces = rows.bytes().filter(u8::is_ascii_alphabetic).count() as f64;
    let crowded = MIDDLEGAME * (pieces / f64::from(area.count())).min(1.0);
    let Tables { kinds, traits, reaches, droppable } = army.tables(crowded)?;
    let mut game = Definition {
        text: text.to_owned(),
        title: top.optional("title", Field::label)?.unwrap_or_else(|| name.clone()),
        name,
        sides: sides.unwrap_or(Side::ALL.map(|side| side.to_string())),
        fingerprint: top.node.fingerprint(),
        switches: Vec::new(),
        area,
        kinds,
        origins: vec![Bitboard::EMPTY; reaches.len()],
        any_origins: [[Bitboard::EMPTY; Point::COUNT]; 2],
        has_hoppers: army
            .drafts
            .iter()
            .flat_map(|draft| draft.routes.iter().flatten().flatten())
            .any(|route| !route.way.screens.is_empty()),
        promotes_to_aloof: traits.iter().any(|piece| {
            !piece.is_aloof && piece.arrivals.iter().any(|into| traits[into.code.index()].is_aloof)
        }),
        traits,
        reaches,
        droppable,
        castles: Vec::new(),
        rights_at: [0; Point::COUNT],
        has_check: rules::has_check(rules)?,
        facing: rules::facing(rules)?,
        has_passes: rules.is_on("passing")?,
        stalemate: rules::stalemate(rules)?,
        dead: Vec::new(),
        regulations: rules::regulations(rules, &terrain.layout)?,
        layout: terrain.layout,
        start: Situation::empty(&Setup::new(Board::empty(), Side::Red)),
    };
    index_origins(&mut game);
    game.dead = rules::dead(rules, &game)?;
    set_start(&mut game, &start, rules, &army)?;
    rules::check_generals(rules, &game, &army)?;
    Ok(game)
}

fn index_origins(game: &mut Definition) {
    for code in game.codes() {
        for from in game.area {
            for to in game.reach(code, from).threats {
                game.origins[code.index() * Point::COUNT + to.index()] |= from.into();
                game.any_origins[code.side().index()][to.index()] |= from.into();
            }
        }
    }
}

fn set_start(game: &mut Definition, start: &Field, rules: &Field, army: &Army) -> Result<()> {
    let (arrangement, setup) = game.read_fen(start.text()?).map_err(|error| {
        start.error(Cause::UnreadableStart { message: error.to_string() }, Advice::WriteFen)
    })?;
    game.castles = rules
        .optional("castling", |field| rules::castles(field, game, army, &arrangement))?
        .unwrap_or_default();
    for castle in &game.castles {
        game.rights_at[castle.king_from.index()] |= castle.right;
        game.rights_at[castle.rook_from.index()] |= castle.right;
    }
    let mut validated = game.validate(&arrangement, &setup);
    if let Ok(at) = &validated
        && let Some(side) =
            Side::ALL.into_iter().find(|&side| at.under(game).royals(side).is_empty())
    {
        validated = Err(vec![Flaw::NoRoyal { side }]);
    }
    game.start = validated.map_err(|flaws| {
        let (cause, advice) = explain(flaws[0], game);
        start.error(cause, advice)
    })?;
    if !game.start.under(game).has_moves() {
        return Err(start.error(Cause::NoFirstMove, Advice::MoveAPiece));
    }
    Ok(())
}

fn explain(flaw: Flaw, game: &Definition) -> (Cause, Advice) {
    let called = |side| game.side_name(side).to_owned();
    let in_english = Cause::UnreadableStart { message: flaw.text(game) };
    match flaw {
        Flaw::NoRoyal { side } => (Cause::NoRoyal { side: called(side) }, Advice::PlaceRoyal),
        Flaw::Misplaced { code, point } => {
            let (piece, point) = (game.kind(code).name().to_owned(), game.layout.name_of(point));
            (Cause::Misplaced { side: called(code.side()), piece, point }, Advice::MoveOrWiden)
        }
        Flaw::GeneralsFace => (Cause::GeneralsFace, Advice::MoveAPiece),
        Flaw::SeveralGenerals { .. } => {
            (Cause::NoSoleGeneral, Advice::set("rules.facing", "\"allowed\""))
        }
        Flaw::WaitingSideInCheck { side } => {
            (Cause::WaitingInCheck { side: called(side) }, Advice::MoveAPiece)
        }
        Flaw::Castling { right } => {
            let letter = char::from(b"KQkq"[right.trailing_zeros() as usize % 4]);
            (Cause::IdleCastlingRight { letter }, Advice::DropRight)
        }
        Flaw::TooManyMoves { side, moves } => {
            let most = MoveList::CAPACITY;
            (Cause::TooManyMoves { side: called(side), moves, most }, Advice::Weaken)
        }
        Flaw::TooManyPieces => (in_english, Advice::Weaken),
        Flaw::NeverInHand { .. } if !game.has_drops() => {
            (in_english, Advice::set("rules.drops", "true"))
        }
        Flaw::NeverInHand { .. } => (in_english, Advice::add("reuse = true")),
        _ => (in_english, Advice::MoveAPiece),
    }
}
