//! The numbers that steer the search. The lab can change any of them by name, to test it by match.

use super::table::TableEntry;

/// A depth that no line reaches, however far it is extended.
const NEVER: i32 = 2 * TableEntry::MAX_DEPTH;

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = ($patterns:expr, $network:expr, $step:expr),)*) => {
        /// Depths are in sixteenths of a ply, scores in 200ths of a nat and appeal in 256ths.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Tuning {
            /// For the patterns alone. The strength of levels 3 to 5 rests on these.
            pub const PATTERNS: Self = Self { $($name: $patterns,)* };
            /// For a search with the network, as matches found them.
            pub const NETWORK: Self = Self { $($name: $network,)* };
            /// Each number's name, and a change in it that is large enough to show in a match.
            pub const STEPS: &[(&str, i32)] = &[$((stringify!($name), $step),)*];

            /// The number called `name`.
            pub fn get_mut(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)*
                    _ => None,
                }
            }
        }
    };
}

// Each number has its value with the patterns, its value with the network, and its step.
tuning! {
    /// How much deeper each iteration goes than the one before.
    iteration_depth = (16, 32, 8),
    /// How much less deeply the root is searched again, each time that it passes its window.
    surprise_reduction = (0, 24, 10),
    /// Half the width of the root's first window.
    aspiration = (30, 18, 10),
    /// A node this far above beta, and so much more for each ply of depth, is not searched.
    futility_base = (10, 0, 20),
    futility_per_ply = (55, 38, 14),
    /// The further margin, and so much more for each ply, while a threat must be answered.
    threatened_base = (40, 0, 35),
    threatened_per_ply = (0, 85, 30),
    /// From this depth on, a threat to win by fours counts as well as one to make an open four.
    fours_threat_depth = (NEVER, 36, 14),
    /// The further margin, and so much more for each ply, for each step of unusual danger.
    danger_base = (0, 52, 30),
    danger_per_ply = (0, 22, 18),
    /// A node this far below alpha, and so much more for each ply, looks only for a win by fours.
    razor_base = (60, 32, 35),
    razor_per_ply = (60, 72, 20),
    /// The further margin for each ply and each step of unusual promise.
    promise_per_ply = (0, 42, 14),
    /// How much of the margin is waived where a shallower search has failed low already.
    razor_waiver = (0, 95, 40),
    /// From this depth on, no node is razored.
    razor_depth = (56, 44, 24),
    /// The moves tried at a node: this many quarters, and so many more for each ply.
    moves_base = (10, 10, 3),
    moves_per_ply = (8, 6, 2),
    /// A move this much less appealing than the best, and so much more for each ply, is skipped.
    doubt_base = (600, 660, 130),
    doubt_per_ply = (130, 144, 40),
    /// The depth that a move costs, if it is the block of a four or the answer to another threat.
    block_cost = (-4, -3, 5),
    answer_cost = (14, 11, 3),
    /// How much less any other move costs for each step of unusual danger.
    danger_relief = (0, 7, 2),
    /// The reduction that grows with the logarithms of the depth and of the move's number.
    late_reduction = (64, 58, 22),
    /// The reduction for each nat by which a move appeals less than the best.
    doubt_reduction = (6, 7, 3),
    cut_node_reduction = (16, 7, 8),
    pv_node_relief = (12, 22, 8),
    /// The further reduction for a four played in place of an answer to a threat.
    delay_reduction = (16, 33, 12),
    /// The reduction of a node that the table has no move for.
    unknown_reduction = (10, 16, 8),
    /// The most appeal that a record of refuting can add.
    history_appeal = (300, 650, 150),
}
