//! What is on the analysis board.

use std::{iter, mem};

use inarow_game::{
    Move, Position,
    record::{Info, NodeId, Record, Tree},
};

/// No more continuations than this are shown, which is one for every point of the largest board.
const MOST_BRANCHES: usize = 400;

/// A way to move through the tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stride {
    Start,
    Back,
    Forward,
    End,
    EarlierVariation,
    LaterVariation,
}

/// A record and a place in it. They change together, so the place is always in the tree.
#[derive(Clone, Debug)]
pub struct Work {
    pub record: Record,
    pub cursor: NodeId,
    /// The library's game that the record came from, or was last saved as.
    pub saved_as: Option<String>,
    /// Whether it has changes that the library does not.
    pub is_edited: bool,
}

impl Work {
    /// The cursor starts at the end of the record's main line.
    pub fn of(record: Record) -> Self {
        let cursor = record.tree.end_of_line(Tree::ROOT);
        Self {
            record,
            cursor,
            saved_as: None,
            is_edited: false,
        }
    }

    /// Stones that were set up count as unsaved work.
    pub fn from_position(start: Position) -> Self {
        let is_edited = !start.board().is_empty();
        Self {
            is_edited,
            ..Self::of(Record {
                tree: Tree::new(start),
                info: Info::default(),
            })
        }
    }

    pub fn tree(&self) -> &Tree {
        &self.record.tree
    }

    /// Where `stride` leads, if anywhere.
    pub fn target(&self, stride: Stride) -> Option<NodeId> {
        let (tree, cursor) = (self.tree(), self.cursor);
        let siblings = || {
            tree.parent(cursor)
                .into_iter()
                .flat_map(|parent| tree.children(parent))
        };
        let target = match stride {
            Stride::Start => Some(Tree::ROOT),
            Stride::Back => tree.parent(cursor),
            Stride::Forward => tree.children(cursor).next(),
            Stride::End => Some(tree.end_of_line(cursor)),
            Stride::EarlierVariation => siblings().take_while(|&node| node != cursor).last(),
            Stride::LaterVariation => siblings().skip_while(|&node| node != cursor).nth(1),
        };
        target.filter(|&target| target != cursor)
    }

    pub fn is_on_main_line(&self) -> bool {
        let tree = self.tree();
        let is_main = |node| tree.parent(node).and_then(|parent| tree.next(parent)) == Some(node);
        tree.path_to(self.cursor).into_iter().all(is_main)
    }

    pub fn is_at_end_of_game(&self) -> bool {
        self.cursor == self.tree().end_of_line(Tree::ROOT)
    }

    /// The moves that follow the cursor, each with its letter, unless the line simply goes on.
    pub fn branches(&self) -> Vec<(NodeId, Move, String)> {
        let tree = self.tree();
        if tree
            .children(self.cursor)
            .all(|child| Some(child) == tree.next(self.cursor))
        {
            return Vec::new();
        }
        let letters = ('A'..='Z')
            .map(String::from)
            .chain(iter::repeat(String::new()));
        let children = tree.children(self.cursor).zip(letters).take(MOST_BRANCHES);
        children
            .filter_map(|(node, letter)| Some((node, tree.move_at(node)?, letter)))
            .collect()
    }

    /// Plays `moves` from the cursor as far as they are legal, and goes to the first of them.
    pub fn play(&mut self, moves: &[Move]) {
        let (tree, mut node) = (&mut self.record.tree, self.cursor);
        // A move after a recorded result is a variation, so that the result stands.
        let decided_at = self.record.info.end.map(|_| tree.end_of_line(Tree::ROOT));
        let mut first = None;
        for &play in moves {
            let is_known = tree
                .children(node)
                .any(|child| tree.move_at(child) == Some(play));
            let played = match decided_at == Some(node) {
                true => tree.play_variation(node, play),
                false => tree.play(node, play),
            };
            let Ok(child) = played else { break };
            self.is_edited |= !is_known;
            first.get_or_insert(child);
            node = child;
        }
        self.cursor = first.unwrap_or(self.cursor);
    }

    /// Makes the line through the cursor the main one, of which the recorded result says nothing.
    pub fn promote(&mut self) {
        self.record.tree.promote(self.cursor);
        self.record.info.end = None;
        self.is_edited = true;
    }

    /// Removes the move at the cursor and all that follows it.
    pub fn delete(&mut self) {
        if let Some(parent) = self.tree().parent(self.cursor) {
            if self.is_on_main_line() {
                self.record.info.end = None;
            }
            self.record
                .tree
                .remove(mem::replace(&mut self.cursor, parent));
            self.is_edited = true;
        }
    }

    pub fn comment(&self) -> &str {
        self.tree().comment(self.cursor)
    }

    pub fn set_comment(&mut self, text: &str) {
        self.record.tree.set_comment(self.cursor, text);
        self.is_edited = true;
    }

    /// Which child to take at each step from the root to the cursor.
    pub fn turnings(&self) -> Vec<usize> {
        let tree = self.tree();
        let turning = |node| {
            tree.children(tree.parent(node)?)
                .position(|child| child == node)
        };
        tree.path_to(self.cursor)
            .into_iter()
            .filter_map(turning)
            .collect()
    }

    /// Moves the cursor along `turnings` from the root, as far as they exist.
    pub fn follow(&mut self, turnings: impl IntoIterator<Item = usize>) {
        self.cursor = Tree::ROOT;
        for turning in turnings {
            match self.record.tree.children(self.cursor).nth(turning) {
                Some(child) => self.cursor = child,
                None => return,
            }
        }
    }
}
