//! From a record to SGF.

use super::{
    tokens::escape,
    values::{OPENING, SEATING, colour_letter, write_point, write_result, write_rule},
};
use crate::{
    Move, Player,
    record::{NodeId, Record, Tree},
};

/// A line break follows every so many moves.
const MOVES_IN_A_ROW: usize = 10;

/// What is still to be written, on a stack that stands in for recursion.
enum Pending {
    Line(NodeId),
    Text(&'static str),
}

pub(in crate::record) fn write(record: &Record) -> String {
    let tree = &record.tree;
    let mut text = "(;FF[4]GM[4]CA[UTF-8]AP[Inarow]".to_owned();
    write_root(&mut text, record);
    let mut pending = vec![Pending::Text(")\n"), Pending::Line(Tree::ROOT)];
    while let Some(next) = pending.pop() {
        let node = match next {
            Pending::Line(node) => node,
            Pending::Text(brackets) => {
                text += brackets;
                continue;
            }
        };
        write_node(&mut text, tree, node);
        let children: Vec<_> = tree.children(node).collect();
        match (tree.next(node), children.len()) {
            (_, 0) => continue,
            (Some(only), 1) => {
                pending.push(Pending::Line(only));
                continue;
            }
            // An empty first variation: the line itself stops here.
            (None, _) => text += "\n(;)",
            (Some(_), _) => {}
        }
        for child in children.into_iter().rev() {
            pending.extend([
                Pending::Text(")"),
                Pending::Line(child),
                Pending::Text("\n("),
            ]);
        }
    }
    text
}

fn write_root(text: &mut String, record: &Record) {
    let (info, start) = (&record.info, record.tree.start());
    let size = start.rules().size();
    let result = record.outcome().map(write_result).unwrap_or_default();
    let properties = [
        ("SZ", &size.to_string()),
        ("RU", &write_rule(start.rules())),
        ("GN", &info.title),
        ("PB", &info.first),
        ("PW", &info.second),
        ("DT", &info.date),
        ("RE", &result),
    ];
    let details = info.details.iter().map(|(name, value)| (*name, value));
    let mut details: Vec<_> = details.collect();
    details.insert(info.details_before_event, ("EV", &info.event));
    let opening = record.opening().map(|opening| opening.game().to_string());
    let opening = opening.unwrap_or_default();
    let seating = record.to_match().seating.to_string();
    let own = [(OPENING, &opening), (SEATING, &seating)];
    for (name, value) in properties.into_iter().chain(details).chain(own) {
        write_property(
            text,
            name,
            Some(escape(value)).filter(|value| !value.is_empty()),
        );
    }
    for (name, player) in [("AB", Player::First), ("AW", Player::Second)] {
        let own = start.board().stones().filter(|&(_, owner)| owner == player);
        write_property(text, name, own.map(|(point, _)| write_point(point, size)));
    }
    if start.to_move() == Player::Second || !start.board().is_empty() {
        write_property(text, "PL", [colour_letter(start.to_move()).to_owned()]);
    }
}

fn write_node(text: &mut String, tree: &Tree, node: NodeId) {
    let size = tree.rules().size();
    if let Some(play) = tree.move_at(node) {
        if tree.depth(node) % MOVES_IN_A_ROW == 1 && !text.ends_with('(') {
            text.push('\n');
        }
        text.push(';');
        let place = match play {
            Move::Place(point) => write_point(point, size),
            Move::Pass => String::new(),
        };
        write_property(text, colour_letter(tree.to_move(node).opponent()), [place]);
    }
    let comment = Some(tree.comment(node)).filter(|comment| !comment.is_empty());
    write_property(text, "C", comment.map(escape));
    let labels = tree.labels(node).iter();
    let labels =
        labels.map(|(point, label)| format!("{}:{}", write_point(*point, size), escape(label)));
    write_property(text, "LB", labels);
}

/// Writes a property, unless it has no values.
fn write_property(text: &mut String, mut name: &str, values: impl IntoIterator<Item = String>) {
    for value in values {
        text.extend([std::mem::take(&mut name), "[", &value, "]"]);
    }
}
