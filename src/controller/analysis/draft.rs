//! What is on the analysis board, and how it is saved between visits. No signals, no browser.

use inarow_game::{
    GameKind, Position, Rules,
    record::{Info, NodeId, Record, Tree},
};
use serde::{Deserialize, Serialize};

use crate::controller::saved::Format;

/// A record and a place in it. They change together, so the place is always in the tree.
#[derive(Clone)]
pub struct Work {
    pub record: Record,
    pub cursor: NodeId,
    /// The library's game that the record came from, or was last saved as.
    pub saved_as: Option<String>,
    /// Whether it has changes that the library does not.
    pub edited: bool,
}

impl Work {
    pub fn from_position(start: Position) -> Self {
        Self::of(Record {
            tree: Tree::new(start),
            info: Info::default(),
        })
    }

    pub fn blank(kind: GameKind) -> Self {
        Self::from_position(Position::new(Rules::usual(kind)))
    }

    /// At the end of the record's main line.
    pub fn of(record: Record) -> Self {
        let cursor = record.tree.end_of_line(Tree::ROOT);
        Self {
            record,
            cursor,
            saved_as: None,
            edited: false,
        }
    }

    /// For a change of main line, of which the recorded result says nothing.
    pub fn forget_result(&mut self) {
        self.record.info.verdict = None;
        self.edited = true;
    }

    /// Which child to take at each step from the root to the cursor.
    pub fn turnings(&self) -> Vec<usize> {
        let tree = &self.record.tree;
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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Empty for a record that is too large to keep here, and is in the library.
    pub sgf: String,
    pub turnings: Vec<usize>,
    pub saved_as: Option<String>,
    pub edited: bool,
    pub hides_best_moves: bool,
}

impl Format for Draft {
    const VERSION: u32 = 1;
}

impl Draft {
    pub const NAME: &str = "analysis";

    /// `other`, unless this one has changes that are kept nowhere else.
    #[must_use]
    pub fn unless_edited(self, other: Self) -> Self {
        if self.edited { self } else { other }
    }
}

#[cfg(test)]
mod tests {
    use super::{Draft, Work};
    use crate::controller::{library::store::from_sgf, saved::decode};

    const VERSION_1: &str = r#"{"version":1,"data":{"sgf":"(;SZ[15];B[hh](;W[ig])(;W[hg]C[Here]))","turnings":[0,1],"saved_as":null,"edited":true,"hides_best_moves":false}}"#;

    #[test]
    fn version_1_reopens_at_the_same_variation() {
        let draft: Draft = decode(Draft::NAME, VERSION_1).unwrap();
        let mut work = Work::of(from_sgf(&draft.sgf).unwrap());
        work.follow(draft.turnings.clone());
        assert_eq!(work.record.tree.comment(work.cursor), "Here");
        assert_eq!(work.turnings(), draft.turnings);

        work.follow([0, 7, 0]);
        assert_eq!(work.turnings(), [0]);
    }
}
