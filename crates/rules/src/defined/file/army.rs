//! The table `pieces`: how the kinds hang together by promotion and capture.

use super::board::{Terrain, Zone};
use super::field::Field;
use super::piece::Draft;
use super::{Advice, Cause, Reading, Result};
use crate::defined::kind::{Arrival, Code, Kind, MAX_KINDS, Traits};
use crate::defined::reach::Reach;
use crate::defined::worth;
use crate::{Bitboard, Move, Piece, Point, Role, Side};

#[derive(Clone, Default)]
struct Promotion {
    /// Empty if the kind has none.
    into: Vec<usize>,
    zone: Zone,
    is_forced: bool,
}

/// Every kind, by index.
pub(super) struct Army<'a> {
    pub drafts: Vec<Draft<'a>>,
    promotions: Vec<Promotion>,
    /// What each was before it promoted, or itself.
    bases: Vec<usize>,
    /// Whether each goes to its capturer's hand, as its base.
    reused: Vec<bool>,
}

/// The tables of a definition that are about its pieces.
pub(super) struct Tables {
    pub kinds: Vec<Kind>,
    pub traits: Vec<Traits>,
    pub reaches: Vec<Reach>,
    pub droppable: [Vec<Code>; 2],
}

impl<'a> Army<'a> {
    pub fn read(reading: &Reading<'a>, terrain: &Terrain) -> Result<Army<'a>> {
        let pieces = reading.top.require("pieces", "[pieces.K]")?;
        let mut entries = pieces.entries()?;
        let too_many =
            || pieces.error(Cause::TooManyKinds { most: MAX_KINDS }, Advice::LeaveSomeOut);
        if entries.len() > MAX_KINDS {
            return Err(too_many());
        }
        // Hashes depend on the order, and so must not depend on that of the file.
        entries.sort_by_key(|&(letters, _)| (letters.len(), letters));
        let read = |(letters, field)| Draft::read(letters, field, &reading.rules, terrain);
        let drafts: Vec<_> = entries.into_iter().map(read).collect::<Result<_>>()?;
        let count = drafts.len();
        let mut army = Army {
            drafts,
            promotions: vec![Promotion::default(); count],
            bases: (0..count).collect(),
            reused: Vec::new(),
        };
        let has_drops = reading.rules.is_on("drops")?;
        for kind in 0..count {
            army.read_promotion(kind, reading, terrain, has_drops)?;
            if army.drafts.len() > MAX_KINDS {
                return Err(too_many());
            }
        }
        for kind in 0..army.drafts.len() {
            let (draft, base) = (&army.drafts[kind], &army.drafts[army.bases[kind]]);
            let own = draft.reuse.filter(|_| !draft.letters.ends_with('~'));
            army.reused.push(has_drops && own.or(base.reuse).unwrap_or(!base.is_always_royal()));
        }
        army.check_idle_keys(reading, has_drops)?;
        Ok(army)
    }

    /// The kind whose letter is a field's value.
    pub fn named(&self, field: &Field) -> Result<usize> {
        let letters: Vec<_> = self
            .drafts
            .iter()
            .map(|draft| &*draft.letters)
            .filter(|letters| letters.len() == 1)
            .collect();
        let text = field.text()?;
        letters
            .iter()
            .position(|&known| known == text)
            .ok_or_else(|| field.unknown("piece", text, &letters))
    }

    fn find(&self, letters: &str) -> Option<usize> {
        self.drafts.iter().position(|draft| draft.letters == letters)
    }

    fn turned_over(&self, kind: usize) -> Option<usize> {
        self.find(&format!("+{}", self.drafts[kind].letters))
    }

    fn read_promotion(
        &mut self,
        kind: usize,
        reading: &Reading,
        terrain: &Terrain,
        has_drops: bool,
    ) -> Result<()> {
        let (field, letters) = (self.drafts[kind].field.clone(), self.drafts[kind].letters.clone());
        if let Some(letter) = letters.strip_prefix('+') {
            let orphan = || {
                let cause = Cause::NothingToTurn { letter: letter.to_owned() };
                field.error(cause, Advice::set(format!("pieces.\"{letters}\""), "false"))
            };
            self.bases[kind] = self.find(letter).ok_or_else(orphan)?;
        }
        let mut into = Vec::from_iter(self.turned_over(kind));
        let choices = field.get("promotes-to");
        if let Some(choices) = choices.as_ref().filter(|_| !into.is_empty() || letters.len() > 1) {
            return Err(choices.error(Cause::TwoPromotions, Advice::TakeOut));
        }
        for choice in choices.iter().flat_map(Field::items) {
            let chosen = self.named(&choice)?;
            if chosen == kind || into.contains(&chosen) {
                return Err(choice.error(Cause::RepeatedChoice, Advice::LeaveSomeOut));
            }
            into.push(chosen);
        }
        if into.is_empty() {
            let keys = ["promotion", "promotion-zone"];
            let advice = Advice::add(format!("[pieces.\"+{letters}\"]"));
            return reading.refuse_idle(&field, &keys, Cause::NothingToPromoteTo, advice);
        }
        let is_forced = field
            .optional("promotion", |how| how.choice(&[("optional", false), ("forced", true)]))?
            .unwrap_or(false);
        if let Some(choices) = choices {
            if into.len() + usize::from(!is_forced) > Move::CHOICES {
                return Err(choices
                    .error(Cause::TooManyChoices { most: Move::CHOICES }, Advice::LeaveSomeOut));
            }
            if has_drops {
                into = into
                    .into_iter()
                    .map(|chosen| self.add_marked(chosen, kind, &choices))
                    .collect::<Result<_>>()?;
            }
        }
        let zone = match field.get("promotion-zone").or_else(|| reading.rules.get("promotion-zone"))
        {
            Some(zone) => zone,
            None => field.require(
                "promotion-zone",
                "zones.camp = \"*5\", rules.promotion-zone = \"camp\"",
            )?,
        };
        self.promotions[kind] = Promotion { into, zone: terrain.zone(&zone)?, is_forced };
        Ok(())
    }

    /// Adds the twin of `chosen` that goes to a hand as `base`.
    fn add_marked(&mut self, chosen: usize, base: usize, choices: &Field) -> Result<usize> {
        let draft = &self.drafts[chosen];
        let letters = format!("{}~", draft.letters);
        if self.find(&letters).is_some()
            || draft.field.get("promotes-to").is_some()
            || self.turned_over(chosen).is_some()
        {
            return Err(choices.error(
                Cause::SharedPromotion { letter: draft.letters.clone() },
                Advice::OwnLetter,
            ));
        }
        self.drafts.push(Draft { letters, ..draft.clone() });
        self.promotions.push(Promotion::default());
        self.bases.push(base);
        Ok(self.drafts.len() - 1)
    }

    fn is_droppable(&self, kind: usize) -> bool {
        (0..self.drafts.len()).any(|other| self.reused[other] && self.bases[other] == kind)
    }

    /// Whether a side can come to have more or fewer of a kind other than by losing one.
    pub fn can_change(&self, kind: usize) -> bool {
        self.is_droppable(kind)
            || !self.promotions[kind].into.is_empty()
            || self.promotions.iter().any(|promotion| promotion.into.contains(&kind))
    }

    fn check_idle_keys(&self, reading: &Reading, has_drops: bool) -> Result<()> {
        let keys = ["drop-zone", "drop-bans"];
        if self.promotions.iter().all(|promotion| promotion.into.is_empty()) {
            reading.refuse_idle(
                &reading.rules,
                &["promotion-zone"],
                Cause::NoPromotions,
                Advice::add("[pieces.\"+P\"]"),
            )?;
        }
        if !has_drops {
            let advice = || Advice::set("rules.drops", "true");
            reading.refuse_idle(&reading.rules, &keys, Cause::NoDrops, advice())?;
            let refuse = |draft: &Draft| {
                reading.refuse_idle(
                    &draft.field,
                    &["reuse", keys[0], keys[1]],
                    Cause::NoDrops,
                    advice(),
                )
            };
            return self.drafts.iter().try_for_each(refuse);
        }
        for (kind, draft) in
            self.drafts.iter().enumerate().filter(|(_, draft)| !draft.letters.ends_with('~'))
        {
            if !self.is_droppable(kind) {
                reading.refuse_idle(&draft.field, &keys, Cause::NeverHeld, Advice::TakeOut)?;
            } else if draft.drop_zone.iter().all(|zone| zone.is_empty()) {
                return Err(draft.field.error(Cause::NowhereToDrop, Advice::WidenDropZone));
            }
        }
        Ok(())
    }

    /// `crowded` is the share of the board that is usually occupied.
    pub fn tables(&self, crowded: f64) -> Result<Tables> {
        let count = self.drafts.len();
        let mobility = |draft: &Draft| {
            draft.routes.each_ref().map(|routes| {
                routes.iter().map(|routes| worth::mobility(routes, crowded)).collect::<Vec<_>>()
            })
        };
        let mobility: Vec<_> = self.drafts.iter().map(mobility).collect();
        let usual = |kind: usize| {
            let points = self.drafts[kind].mobile(Side::Red);
            points.into_iter().map(|at| mobility[kind][0][at.index()]).sum::<f64>()
                / f64::from(points.count().max(1))
        };
        let value = |kind: usize| {
            self.drafts[kind].value.unwrap_or((usual(kind) as i32).clamp(10, worth::MAX_VALUE))
        };
        let values: Vec<_> = (0..count).map(value).collect();
        let roles = self.roles(&values)?;

        let mut tables = Tables {
            kinds: Vec::new(),
            traits: Vec::new(),
            reaches: Vec::new(),
            droppable: Default::default(),
        };
        for (kind, draft) in self.drafts.iter().enumerate() {
            let promoted = self.promotions[kind].into.iter().map(|&into| values[into]).max();
            let gain = f64::from(promoted.map_or(0, |promoted| (promoted - values[kind]).max(0)));
            // A piece can soon leave a poor point, but not so soon a zone in which it moves otherwise.
            let weight = match draft.field.get("moves-in") {
                _ if draft.is_always_royal() => 0.0,
                Some(_) => 0.7,
                None => 0.2,
            };
            let (usual, mut worth) = (usual(kind), [[0; Point::COUNT]; 2]);
            for side in Side::ALL {
                let reaches = self.reaches(kind, side);
                for (at, prospect) in worth::prospects(&reaches).into_iter().enumerate() {
                    let bonus =
                        weight * (mobility[kind][side.index()][at] - usual) + prospect * gain;
                    worth[side.index()][at] = (f64::from(values[kind]) + bonus) as i16;
                }
                tables.traits.push(self.traits(kind, side, roles[kind], &reaches));
                tables.reaches.extend(reaches);
            }
            tables.kinds.push(Kind {
                letters: draft.letters.clone(),
                name: draft.name.clone(),
                symbols: draft.symbols.clone(),
                role: roles[kind].0,
                royal_zone: draft.royal_zone,
                value: values[kind],
                worth,
                held_value: if self.reused[kind] { values[self.bases[kind]] } else { 0 },
            });
        }
        let mut droppable: Vec<_> = (0..count).filter(|&kind| self.is_droppable(kind)).collect();
        droppable.sort_by_key(|&kind| -values[kind]);
        tables.droppable =
            Side::ALL.map(|side| droppable.iter().map(|&kind| Code::new(kind, side)).collect());
        Ok(tables)
    }

    /// Each kind's role, and the choice by which a drop tells it from others of that role.
    fn roles(&self, values: &[i32]) -> Result<Vec<(Role, usize)>> {
        let (mut roles, mut taken) = (vec![(Role::General, 0); values.len()], [0; Role::ALL.len()]);
        let mut order: Vec<_> = self.drafts.iter().enumerate().collect();
        order.sort_by_key(|(_, draft)| draft.role.is_none());
        for (kind, draft) in order {
            let nearest = draft.role.unwrap_or_else(|| {
                match draft.is_always_royal() && self.bases[kind] == kind {
                    true => Role::General,
                    false => worth::nearest_role(values[kind], &draft.routes[0]),
                }
            });
            roles[kind] = (nearest, 0);
            if self.is_droppable(kind) {
                let others = Role::IN_HAND.into_iter().rev().filter(|_| draft.role.is_none());
                let Some(role) = [nearest]
                    .into_iter()
                    .chain(others)
                    .find(|role| taken[role.index()] < Move::CHOICES)
                else {
                    let cause = Cause::OverLimit {
                        what: "pieces of one role that can be dropped",
                        most: Move::CHOICES,
                    };
                    return Err(draft.field.error(cause, Advice::OtherRole));
                };
                roles[kind] = (role, taken[role.index()]);
                taken[role.index()] += 1;
            }
        }
        Ok(roles)
    }

    fn reaches(&self, kind: usize, side: Side) -> Vec<Reach> {
        let zone = self.promotions[kind].zone[side.index()];
        let reach = |(from, routes): (Point, &Vec<_>)| {
            Reach::new(routes, if zone.contains(from) { Bitboard::ALL } else { zone })
        };
        Point::all().zip(&self.drafts[kind].routes[side.index()]).map(reach).collect()
    }

    fn traits(
        &self,
        kind: usize,
        side: Side,
        (role, drop_choice): (Role, usize),
        reaches: &[Reach],
    ) -> Traits {
        let (draft, promotion) = (&self.drafts[kind], &self.promotions[kind]);
        let staying = Arrival { code: Code::new(kind, side), allowed: draft.mobile(side) };
        let promoted = |&into: &usize| Arrival {
            code: Code::new(into, side),
            allowed: self.drafts[into].within[side.index()],
        };
        let arrivals: arrayvec::ArrayVec<_, { Move::CHOICES }> = (!promotion.is_forced)
            .then_some(staying)
            .into_iter()
            .chain(promotion.into.iter().map(promoted))
            .collect();
        let moves = |reach: &Reach| {
            reach.pattern().count() as usize
                + reach.promoting.count() as usize * (arrivals.len() - 1)
        };
        Traits {
            piece: Piece::new(side, role),
            royal_zone: draft.royal_zone[side.index()],
            within: draft.within[side.index()],
            promotion_zone: promotion.zone[side.index()],
            drop_zone: draft.drop_zone[side.index()],
            bans: draft.bans,
            drop_choice,
            most_moves: reaches.iter().map(moves).max().unwrap_or(0),
            arrivals,
            captured_as: self.reused[kind].then(|| Code::new(self.bases[kind], !side)),
            is_aloof: draft.is_aloof,
            en_passant: draft.en_passant,
            resets_limit: draft.resets_limit,
        }
    }
}
