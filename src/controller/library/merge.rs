//! How games from elsewhere join the library, with none lost and none twice. No signals, no browser.

use std::collections::{HashMap, HashSet};

use inarow_game::record::{Record, Tree};

use super::{Item, Source};

/// In an id, what follows this tells apart copies of one game that went different ways.
const COPY: char = '~';

/// What to store of `incoming`. A game replaces one of the `known` only if it holds all of it.
pub(super) fn additions(known: Vec<Item>, incoming: Vec<Item>) -> Vec<Item> {
    // One analysis can be saved under two ids, when a backup took it from the board.
    let analyses: HashSet<_> = known.iter().filter_map(analysis).cloned().collect();
    let mut copies: HashMap<String, Vec<Item>> = HashMap::new();
    for item in known {
        let origin = origin(&item.entry.id).to_owned();
        copies.entry(origin).or_default().push(item);
    }
    let mut added = HashMap::new();
    for mut item in incoming {
        let copies = copies.entry(origin(&item.entry.id).into()).or_default();
        if analysis(&item).is_some_and(|sgf| analyses.contains(sgf))
            || copies.iter().any(|copy| copy.holds_all_of(&item))
        {
            continue;
        }
        if let Some(lesser) = copies.iter().position(|copy| item.holds_all_of(copy)) {
            item.entry.id = copies.swap_remove(lesser).entry.id;
        }
        let mut number = 1;
        while copies.iter().any(|copy| copy.entry.id == item.entry.id) {
            number += 1;
            item.entry.id = format!("{}{COPY}{number}", origin(&item.entry.id));
        }
        copies.push(item.clone());
        added.insert(item.entry.id.clone(), item);
    }
    added.into_values().collect()
}

fn analysis(item: &Item) -> Option<&String> {
    item.sgf
        .as_ref()
        .filter(|_| item.entry.source == Source::Study)
}

/// The id that all copies of a game began with.
pub(super) fn origin(id: &str) -> &str {
    id.split(COPY).next().unwrap_or(id)
}

impl Item {
    /// Whether nothing would be lost if this took the place of `other`.
    pub(super) fn holds_all_of(&self, other: &Self) -> bool {
        (&self.entry.game, &self.sgf) == (&other.entry.game, &other.sgf)
            || (self.bare_record().zip(other.bare_record()))
                .is_some_and(|(whole, part)| holds_all_of(&whole, &part))
    }
}

/// Whether `whole` has the result, the main line, and every variation and remark of `part`.
pub(super) fn holds_all_of(whole: &Record, part: &Record) -> bool {
    let verdict = part.info.verdict;
    if whole.tree.start() != part.tree.start()
        || verdict.is_some() && verdict != whole.info.verdict
        || !whole.main_line().starts_with(&part.main_line())
    {
        return false;
    }
    let (whole, part) = (&whole.tree, &part.tree);
    let mut pairs = vec![(Tree::ROOT, Tree::ROOT)];
    while let Some((own, other)) = pairs.pop() {
        if !whole.comment(own).contains(part.comment(other))
            || !whole.labels(own).starts_with(part.labels(other))
        {
            return false;
        }
        for child in part.children(other) {
            let mut own_children = whole.children(own);
            match own_children.find(|&own| whole.move_at(own) == part.move_at(child)) {
                Some(same) => pairs.push((same, child)),
                None => return false,
            }
        }
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::controller::library::{Company, Entry, store::from_sgf};

    fn played(query: &str) -> Item {
        Entry::played("play-1", 0, &query.parse().unwrap(), Company::Friend).into()
    }

    fn study(nodes: &str) -> Item {
        let record = from_sgf(&format!("(;SZ[15]RU[0]{nodes})")).unwrap();
        Item::of_record(&record, Source::Study, Some("study-1".into()), 0)
    }

    fn numbered(mut item: Item, number: u8) -> Item {
        item.entry.id += &format!("~{number}");
        item
    }

    #[test]
    fn a_copy_that_was_changed_since_is_not_overwritten() {
        let known = vec![study(";B[aa]"), numbered(study(";B[bb]"), 2)];
        let added = additions(known, vec![study(";B[cc]")]);
        assert_eq!(added, [numbered(study(";B[cc]"), 3)]);
    }

    #[test]
    fn the_same_analysis_under_another_id_is_not_added() {
        let mut other = study(";B[hh]");
        other.entry.id = "study-2".into();
        assert_eq!(additions(vec![study(";B[hh]")], vec![other]), []);
    }

    #[test]
    fn a_game_that_went_on_replaces_its_beginning() {
        for (earlier, later) in [
            (played("moves=h8i9"), played("moves=h8i9g7")),
            (played("moves=h8"), played("moves=h8&end=first-resigned")),
            (
                study(";B[hh]C[So]"),
                study(";B[hh]C[Solid](;W[aa])(;W[bb])"),
            ),
        ] {
            let (known, incoming) = (vec![earlier], vec![later]);
            assert_eq!(additions(known.clone(), incoming.clone()), incoming);
            assert_eq!(additions(incoming, known), []);
        }
    }

    #[test]
    fn copies_that_went_different_ways_are_both_kept_once() {
        for (mine, theirs) in [
            (played("moves=h8i9"), played("moves=h8h9g7")),
            (played("moves=h8&end=draw"), played("moves=h8i9")),
            (played("moves=h8"), played("rule=renju&moves=h8i9")),
            (study(";B[hh]C[Solid]"), study(";B[hh]C[Slow];W[aa]")),
            (study(";B[hh]LB[aa:A]"), study(";B[hh];W[aa]")),
            (study("(;B[hh])(;B[aa])"), study("(;B[hh])(;B[bb])")),
            (study("(;B[hh])(;B[aa])"), study("(;B[aa])(;B[hh])")),
        ] {
            let added = additions(vec![mine.clone()], vec![theirs.clone(), theirs.clone()]);
            assert_eq!(added, [numbered(theirs.clone(), 2)]);

            let both = [vec![mine.clone()], added].concat();
            assert_eq!(additions(both.clone(), vec![theirs.clone()]), []);
            assert_eq!(additions(vec![theirs], both), [numbered(mine, 2)]);
        }
    }
}
