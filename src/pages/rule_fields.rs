//! The fields that choose a game's rule, size, run length and opening.

use std::ops::RangeInclusive;

use inarow_game::{GameKind, Opening, Rule, Rules};
use leptos::prelude::*;

use crate::{
    components::Field,
    text::{play as words, rules as rule_words, swap2},
};

const OFFERED_RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro];

/// A change to one part moves the others to the nearest that fit.
pub fn rule_fields(current: Rules, on_change: Callback<Rules>) -> Vec<Field> {
    let (rule, size, win_length) = (current.rule(), current.size(), current.win_length());
    let set = move |rule: Rule, size: u8, win_length: u8| {
        let rules = match current.kind() {
            GameKind::TicTacToe => Rules::tic_tac_toe(size, win_length.min(size)),
            GameKind::Gomoku => {
                Rules::gomoku(rule, size.clamp(*rule.sizes().start(), *rule.sizes().end()))
            }
        };
        on_change.run(rules.unwrap_or(current));
    };
    let size_field = |sizes: RangeInclusive<u8>| {
        let sizes = sizes.map(|size| (size, format!("{size}×{size}")));
        Field::choice("size", words::board_size(), sizes, size, move |size| {
            set(rule, size, win_length)
        })
    };
    if current.kind() == GameKind::TicTacToe {
        let lengths =
            Rules::tic_tac_toe_win_lengths(size).map(|length| (length, length.to_string()));
        let run = Field::choice(
            "win",
            words::run_length(),
            lengths,
            win_length,
            move |length| set(rule, size, length),
        );
        return vec![size_field(Rules::TIC_TAC_TOE_SIZES), run];
    }
    let names = OFFERED_RULES.map(|rule| (rule, rule_words::name(rule).into()));
    let rule_field = Field::choice("rule", words::rule(), names, rule, move |rule| {
        set(rule, size, win_length)
    });
    vec![
        rule_field.help(rule_words::explanation(rule)),
        size_field(rule.sizes()),
    ]
}

pub fn swap2_field(current: Opening, on_change: impl Fn(Opening) + Send + Sync + 'static) -> Field {
    let set = move |on| on_change(if on { Opening::Swap2 } else { Opening::Plain });
    Field::switch("swap2", swap2::title(), current == Opening::Swap2, set)
        .help(swap2::explanation())
}
