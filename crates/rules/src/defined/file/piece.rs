//! The table of one piece.

use super::betza::{self, Term};
use super::board::{Terrain, Zone};
use super::field::{Field, PIECE_KEYS};
use super::{Advice, Cause, Result};
use crate::defined::kind::Bans;
use crate::defined::reach::Route;
use crate::defined::worth::MAX_VALUE;
use crate::{Bitboard, Point, Role, Side};

/// Bounds the time and the memory that a file can ask for.
const MOST_ROUTES: usize = 96;
const MOST_ZONES: usize = 8;

/// A kind of piece as its table has it, before it is linked with the others.
#[derive(Clone)]
pub(super) struct Draft<'a> {
    pub field: Field<'a>,
    pub letters: String,
    pub name: String,
    pub symbols: [String; 2],
    pub role: Option<Role>,
    pub value: Option<i32>,
    /// By side, then by point.
    pub routes: [Vec<Vec<Route>>; 2],
    pub within: Zone,
    pub royal_zone: Zone,
    pub is_aloof: bool,
    pub en_passant: bool,
    pub resets_limit: bool,
    /// `None` unless it is stated.
    pub reuse: Option<bool>,
    pub drop_zone: Zone,
    pub bans: Bans,
}

impl<'a> Draft<'a> {
    pub fn read(
        letters: &str,
        field: Field<'a>,
        rules: &Field,
        terrain: &Terrain,
    ) -> Result<Draft<'a>> {
        if !matches!(letters.as_bytes(), [b'A'..=b'Z'] | [b'+', b'A'..=b'Z']) {
            return Err(
                field.wrong("one capital letter, perhaps after +", "[pieces.E], [pieces.\"+E\"]")
            );
        }
        field.allow(PIECE_KEYS)?;
        let zone = |field: &Field| terrain.zone(field);
        let within = field.optional("within", zone)?.unwrap_or(terrain.everywhere());
        let routes = routes(&field, within, terrain)?;
        let royal = |royal: &Field| if royal.flag().is_ok() { Ok(within) } else { zone(royal) };
        let symbols = |symbol: &Field| match symbol.label() {
            Err(_) if symbol.text().is_err() => {
                let [first, second] = symbol.pair("[\"兵\", \"卒\"]")?;
                Ok([first.label()?, second.label()?])
            }
            label => label.map(|label| [label.clone(), label]),
        };
        let roles = Role::ALL.map(|role| (role.name(), role));
        let own_or_common = |key| {
            field.stated(key).or_else(|| rules.stated(key)).filter(|field| !field.node.is_false())
        };
        let mut draft = Draft {
            letters: letters.to_owned(),
            name: field.require("name", "name = \"horse\"")?.label()?,
            symbols: field.optional("symbol", symbols)?.unwrap_or([letters; 2].map(str::to_owned)),
            role: field.optional("role", |role| role.choice(&roles))?,
            value: field
                .optional("value", |value| Ok(value.number(1..=MAX_VALUE as usize)? as i32))?,
            routes,
            within,
            royal_zone: field.optional("royal", royal)?.unwrap_or_default(),
            is_aloof: field.is_on("aloof")?,
            en_passant: field.is_on("en-passant")?,
            resets_limit: field.is_on("resets-limit")?,
            reuse: field.stated("reuse").as_ref().map(Field::flag).transpose()?,
            drop_zone: own_or_common("drop-zone").as_ref().map(zone).transpose()?.unwrap_or(within),
            bans: Bans::default(),
            field: field.clone(),
        };
        for side in Side::ALL {
            draft.drop_zone[side.index()] &= within[side.index()];
        }
        for ban in
            rules.get("drop-bans").iter().chain(&field.get("drop-bans")).flat_map(Field::items)
        {
            draft.ban(&ban)?;
        }
        if let Some(aloof) =
            field.get("aloof").filter(|_| field.get("royal").is_some() || draft.en_passant)
        {
            return Err(aloof.error(Cause::AloofRoyal, Advice::TakeOut));
        }
        Ok(draft)
    }

    fn ban(&mut self, ban: &Field) -> Result<()> {
        let bans: [(_, fn(&mut Draft)); 4] = [
            ("doubled", |draft| draft.bans.doubled = true),
            ("check", |draft| draft.bans.check = true),
            ("mate", |draft| draft.bans.mate = true),
            ("stuck", |draft| {
                draft.drop_zone =
                    Side::ALL.map(|side| draft.drop_zone[side.index()] & draft.mobile(side))
            }),
        ];
        ban.choice(&bans).map(|apply| apply(self))
    }

    /// The points from which it has a move.
    pub fn mobile(&self, side: Side) -> Bitboard {
        Point::all().filter(|point| !self.routes[side.index()][point.index()].is_empty()).collect()
    }

    pub fn is_always_royal(&self) -> bool {
        self.royal_zone == self.within
    }
}

/// Some terms, and the points from which they hold.
struct Rule<'a> {
    field: Field<'a>,
    terms: Vec<Term>,
    from: Zone,
    is_on_lines: bool,
}

fn routes(piece: &Field, within: Zone, terrain: &Terrain) -> Result<[Vec<Vec<Route>>; 2]> {
    let zoned = piece.optional("moves-in", Field::entries)?.unwrap_or_default();
    if let Some((_, field)) = zoned.get(MOST_ZONES) {
        let cause = Cause::OverLimit { what: "zones in moves-in", most: MOST_ZONES };
        return Err(field.error(cause, Advice::LeaveSomeOut));
    }
    let (mut rules, mut elsewhere) = (Vec::new(), within);
    for (name, field) in zoned {
        let zone = terrain.zone_named(name, &field)?;
        let from = [0, 1].map(|side| zone[side] & within[side]);
        if [0, 1].into_iter().any(|side| !(from[side] - elsewhere[side]).is_empty()) {
            return Err(field.error(Cause::ZonesOverlap, Advice::SeparateZones));
        }
        elsewhere = [0, 1].map(|side| elsewhere[side] - from[side]);
        rules.push(Rule { terms: betza::read(&field)?, field, from, is_on_lines: false });
    }
    let field = piece.require("moves", "moves = \"W\"")?;
    rules.push(Rule { terms: betza::read(&field)?, field, from: elsewhere, is_on_lines: false });
    if let Some(field) = piece.get("line-moves") {
        rules.push(Rule { terms: betza::read(&field)?, field, from: within, is_on_lines: true });
    }

    let area = terrain.layout.points();
    let mut routes = [(); 2].map(|()| vec![Vec::new(); Point::COUNT]);
    for rule in &rules {
        let may_step = |from: Point, to: Point| {
            if rule.is_on_lines { terrain.links[from.index()] } else { area }.contains(to)
        };
        for term in &rule.terms {
            let mut gives_moves = false;
            for (side, forward) in [(0, 1), (1, -1)] {
                for from in rule.from[side] {
                    let routes = &mut routes[side][from.index()];
                    let before = routes.len();
                    term.add_routes(from, forward, may_step, routes);
                    routes.retain(|route: &Route| within[side].contains(route.to));
                    gives_moves |= routes.len() > before;
                    if routes.len() > MOST_ROUTES {
                        return Err(rule.field.error(
                            Cause::TooManyRoutes { most: MOST_ROUTES },
                            Advice::LeaveSomeOut,
                        ));
                    }
                }
            }
            if !gives_moves {
                let advice =
                    if rule.is_on_lines { Advice::StepsAlongLines } else { Advice::FitMoves };
                return Err(rule.field.error(Cause::NoMoves { term: term.text.clone() }, advice));
            }
        }
    }
    Ok(routes)
}
