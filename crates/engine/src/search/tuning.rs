//! The numbers that steer the search. The lab can change any of them by name, to test it by match.

macro_rules! tuning {
    ($($(#[$doc:meta])* $name:ident = $value:expr,)*) => {
        /// Depths are in sixteenths of a ply, scores in 200ths of a nat and appeal in 256ths.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Tuning {
            $($(#[$doc])* pub $name: i32,)*
        }

        impl Default for Tuning {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl Tuning {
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

tuning! {
    /// Half the width of the root's first window.
    aspiration = 30,
    /// A node this far above beta, and so much more for each ply of depth, is not searched.
    futility_base = 10,
    futility_per_ply = 55,
    /// The further margin while the opponent threatens an open four.
    futility_threatened = 40,
    /// A node this far below alpha, and so much more for each ply, looks only for a win by fours.
    razor_base = 60,
    razor_per_ply = 60,
    razor_depth = 56,
    /// The moves tried at a node: this many quarters, and so many more for each ply.
    moves_base = 10,
    moves_per_ply = 8,
    /// A move this much less appealing than the best, and so much more for each ply, is skipped.
    doubt_base = 600,
    doubt_per_ply = 130,
    /// The depth that a move costs, if it is the block of a four or the answer to another threat.
    block_cost = -4,
    answer_cost = 14,
    /// The reduction that grows with the logarithms of the depth and of the move's number.
    late_reduction = 64,
    /// The reduction for each nat by which a move appeals less than the best.
    doubt_reduction = 6,
    cut_node_reduction = 16,
    pv_node_relief = 12,
    /// The further reduction for a four played in place of an answer to a threat.
    delay_reduction = 16,
    /// The reduction of a node that the table has no move for.
    unknown_reduction = 10,
    /// From this depth the table's move is extended if no other comes near its score.
    singular_depth = 104,
    singular_margin_per_ply = 4,
    singular_extension = 18,
    /// The appeal added to the move that last refuted a sibling.
    killer_appeal = 150,
    /// The most appeal that a record of refuting can add.
    history_appeal = 300,
}
