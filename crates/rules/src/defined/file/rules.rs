//! The table `rules`.

use super::army::Army;
use super::field::Field;
use super::{Advice, Cause, Result};
use crate::defined::definition::{Castle, Facing, Stalemate};
use crate::defined::kind::Code;
use crate::defined::situation::Arrangement;
use crate::defined::{Definition, Layout};
use crate::fen::excerpt;
use crate::referee::{Judge, Regulations, Scale};
use crate::{Role, Side, Switch};

const MOST_DEAD: usize = 32;

pub(super) fn has_check(rules: &Field) -> Result<bool> {
    let endings = [("mate", true), ("capture", false)];
    Ok(rules.optional("ending", |ending| ending.choice(&endings))?.unwrap_or(true))
}

pub(super) fn stalemate(rules: &Field) -> Result<Stalemate> {
    let results = [("loss", Stalemate::Loss), ("draw", Stalemate::Draw), ("win", Stalemate::Win)];
    Ok(rules.optional("stalemate", |result| result.choice(&results))?.unwrap_or(Stalemate::Loss))
}

pub(super) fn facing(rules: &Field) -> Result<Facing> {
    let Some(field) = rules.get("facing") else { return Ok(Facing::Allowed) };
    let facing = field.choice(&[
        ("allowed", Facing::Allowed),
        ("forbidden", Facing::Forbidden),
        ("bikjang", Facing::Bikjang),
    ])?;
    if facing == Facing::Bikjang && !rules.is_on("passing")? {
        return Err(
            field.error(Cause::BikjangWithoutPass, Advice::set("rules.facing", "\"allowed\""))
        );
    }
    Ok(facing)
}

/// The rule on facing is about one piece on each side.
pub(super) fn check_generals(rules: &Field, game: &Definition, army: &Army) -> Result<()> {
    let Some(field) = rules.get("facing").filter(|_| game.facing != Facing::Allowed) else {
        return Ok(());
    };
    let lacks_one = |side| game.start.state.board.pieces(side, Role::General).is_empty();
    let changes = |kind: usize| game.kinds[kind].role == Role::General && army.can_change(kind);
    if Side::ALL.into_iter().any(lacks_one) || (0..game.kinds.len()).any(changes) {
        return Err(field.error(Cause::NoSoleGeneral, Advice::set("rules.facing", "\"allowed\"")));
    }
    Ok(())
}

pub(super) fn regulations(rules: &Field, layout: &Layout) -> Result<Regulations> {
    let judges =
        [("check", Judge::ChecksOnly), ("check-or-chase", Judge::Wxf), ("allowed", Judge::Lenient)];
    let judge =
        rules.optional("perpetual", |judge| judge.choice(&judges))?.unwrap_or(Judge::Lenient);
    if let Some(field) =
        rules.get("perpetual").filter(|_| judge == Judge::Wxf && layout.ranks != 10)
    {
        return Err(
            field.error(Cause::ChaseWithoutTenRanks, Advice::set("rules.perpetual", "\"check\""))
        );
    }
    let scale = rules.optional("counting", |scale| scale.choice(&[("janggi", Scale::Janggi)]))?;
    let limit = rules.optional("limit", |limit| limit.number(1..=Switch::LARGEST_NUMBER.into()))?;
    Ok(Regulations {
        judge,
        occurrence: rules.optional("repetitions", |times| times.number(3..=9))?.unwrap_or(3) as u8,
        limit: limit.map(|moves| moves as u16),
        discounts_checks: judge == Judge::Wxf,
        scale,
        counts_repetitions: scale.is_some(),
        has_dead_positions: false,
        attackers: if scale.is_some() { &Role::ALL } else { &Role::IN_HAND },
    })
}

/// The sorted codes of each drawn material, for either side.
pub(super) fn dead(rules: &Field, game: &Definition) -> Result<Vec<Vec<u8>>> {
    let mut dead = Vec::new();
    for (number, item) in rules.get("dead").iter().flat_map(Field::items).enumerate() {
        let wrong = || {
            item.wrong(
                format!("up to {MOST_DEAD} pairs of armies, in this game's letters"),
                "[\"K v K\", \"KN v K\"]",
            )
        };
        let (first, second) =
            item.text()?.split_once(" v ").filter(|_| number < MOST_DEAD).ok_or_else(wrong)?;
        let letters = first.trim().to_uppercase() + &second.trim().to_lowercase();
        let codes =
            letters.split_inclusive(char::is_alphabetic).map(|letters| game.code_written(letters));
        let unknown = || {
            let cause = Cause::UnknownName {
                what: "material",
                name: excerpt(item.text().unwrap_or_default()),
            };
            item.error(cause, Advice::set("rules.dead", "false"))
        };
        let codes: Vec<_> = codes.collect::<Option<_>>().ok_or_else(unknown)?;
        dead.push(codes.iter().map(|code| code.0).collect());
        dead.push(codes.iter().map(|code| code.for_opponent().0).collect());
    }
    Ok(dead)
}

/// Each king may castle with the outermost rook on either side of it in the start.
pub(super) fn castles(
    field: &Field,
    game: &Definition,
    army: &Army,
    start: &Arrangement,
) -> Result<Vec<Castle>> {
    let [king, rook] = field.pair("[\"K\", \"R\"]")?;
    let (king, rook) = (army.named(&king)?, army.named(&rook)?);
    let mut castles = Vec::new();
    for side in Side::ALL {
        let (king, rook) = (Code::new(king, side), Code::new(rook, side));
        let Some((king_from, _)) = start.pieces().find(|&(_, code)| code == king) else { continue };
        for (direction, right) in [(1, 1), (-1, 2)] {
            let mut far = (3..9).rev().filter_map(|files| king_from.offset(direction * files, 0));
            let rook_from = far.find(|at| start.codes[at.index()] == Some(rook));
            let [Some(rook_from), Some(rook_to), Some(king_to)] =
                [rook_from, king_from.offset(direction, 0), king_from.offset(2 * direction, 0)]
            else {
                continue;
            };
            if game.reach(king, king_from).pattern().contains(king_to)
                || !game.traits(king).within.contains(king_to)
                || !game.traits(rook).within.contains(rook_to)
            {
                return Err(
                    field.error(Cause::CastlingClash, Advice::set("rules.castling", "false"))
                );
            }
            castles.push(Castle {
                right: right << (2 * side.index()),
                king,
                rook,
                king_from,
                king_to,
                rook_from,
                rook_to,
            });
        }
    }
    if castles.is_empty() {
        return Err(field.error(Cause::NoRookToCastle, Advice::set("rules.castling", "false")));
    }
    Ok(castles)
}
