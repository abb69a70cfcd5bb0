//! Writing DhtmlXQ.

use std::collections::VecDeque;
use std::fmt::Write;

use chuhe_rules::referee::GameResult;
use chuhe_rules::{Point, Position, Side};

use super::{Loss, Losses};
use crate::layout::{Slots, rank_of, x_of};
use crate::read::dhtmlxq::{Kind, TAG_FIELDS, find_mark};

use crate::{NodeId, Record};

pub(super) fn write(record: &Record, slots: &Slots, losses: &mut Losses) -> String {
    let mut text = String::from("[DhtmlXQ]\n");
    field(&mut text, "ver", "www_dpxq_com");
    field(&mut text, "init", "500,350");
    write_tags(&mut text, record, losses);
    field(&mut text, "binit", &digits(slots.iter().copied()));
    let start = record.start();
    if (start.turn(), start.move_number(), start.quiet_plies()) != (Side::Red, 1, 0) {
        field(&mut text, "fen", &start.fen());
    }
    write_tree(&mut text, record, losses);
    text + "[/DhtmlXQ]\n"
}

fn field(text: &mut String, name: &str, value: &str) {
    let _ = writeln!(text, "[DhtmlXQ_{name}]{value}[/DhtmlXQ_{name}]");
}

fn digits(points: impl Iterator<Item = Option<Point>>) -> String {
    let pair =
        |point: Option<Point>| point.map_or([9, 9], |point| [x_of(point), 9 - rank_of(point)]);
    points.flat_map(pair).map(|digit| char::from(b'0' + digit as u8)).collect()
}

/// Keeps text that looks like the format's own marks from being read as them.
fn without_marks(value: &str) -> String {
    if find_mark(value, 0).is_some() { value.replace('[', "〔") } else { value.to_owned() }
}

fn write_tags(text: &mut String, record: &Record, losses: &mut Losses) {
    // It goes first, or a further tag with another of its names would be read in its place.
    let result = match record.result() {
        Some(GameResult::RedWins) => "红胜",
        Some(GameResult::BlackWins) => "黑胜",
        Some(GameResult::Draw) => "和局",
        None => "未知",
    };
    field(text, "result", result);
    for (name, value) in
        losses.writable_tags(record).into_iter().filter(|(_, value)| !value.is_empty())
    {
        let is = |other: &str| name.eq_ignore_ascii_case(other);
        if is("Result") {
            continue;
        }
        // Other tags become fields of their own name, which other programs pass over.
        let field_name = TAG_FIELDS.iter().find(|row| is(row.1)).map_or(name, |row| row.0);
        let reads_back = matches!(Kind::of(field_name), Kind::Tag(read) if is(read));
        let is_plain = !name.is_empty() && name.chars().all(|c| c.is_alphanumeric() || c == '_');
        if !reads_back || !is_plain {
            losses.add(Loss::Tag(name.to_owned()));
            continue;
        }
        let written = without_marks(value.trim_ascii()).replace(['\r', '\n'], " ");
        if written != value {
            losses.add(Loss::TagValue(name.to_owned()));
        }
        field(text, field_name, &written);
    }
    let switches = record.rule_set().changed_switches();
    if !switches.is_empty() {
        field(text, "rules", &switches);
    }
}

fn write_tree(text: &mut String, record: &Record, losses: &mut Losses) {
    let mut comments = String::new();
    let mut comment = |node, name: std::fmt::Arguments| {
        let plain = losses.plain_comment(record.notes(node));
        if !plain.is_empty() {
            let safe = without_marks(&plain).replace("||", "｜｜").replace("|\n", "｜\n");
            if safe != plain {
                losses.add(Loss::CommentSigns);
            }
            field(&mut comments, &name.to_string(), &safe.replace('\n', "||"));
        }
    };
    comment(NodeId::ROOT, format_args!("comment0"));

    // Each line with the line that it leaves and its first ply; they are numbered in this order.
    let mut lines = VecDeque::from([(record.tree.first_child(NodeId::ROOT), 0, 1)]);
    let mut number = 0;
    while let Some((first, parent, first_ply)) = lines.pop_front() {
        let nodes = || std::iter::successors(first, |&node| record.tree.first_child(node));
        let points = nodes()
            .filter_map(|node| record.move_at(node))
            .flat_map(|mv| [mv.from(), Some(mv.to())]);
        let name = if number == 0 {
            "movelist".to_owned()
        } else {
            format!("move_{parent}_{first_ply}_{number}")
        };
        field(text, &name, &digits(points));
        for (ply, node) in (first_ply..).zip(nodes()) {
            match number {
                0 => comment(node, format_args!("comment{ply}")),
                _ => comment(node, format_args!("comment{number}_{ply}")),
            }
            if number == 0 || ply > first_ply {
                let next = |&node: &NodeId| record.tree.next_sibling(node);
                let siblings = std::iter::successors(next(&node), next);
                lines.extend(siblings.map(|sibling| (Some(sibling), number, ply)));
            }
        }
        number += 1;
    }
    text.push_str(&comments);
}
