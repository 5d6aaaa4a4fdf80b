//! Tests of the referee, through its public interface.

mod lines;
mod links;
mod renju;
mod swap2;
mod tic_tac_toe;

use inarow_game::{Game, Player, Point, Position, Rule, Rules, Setup};

fn game(query: &str) -> Game {
    query.parse().unwrap()
}

/// The rows of a table in ../shared/cases, without its header; none if it is not there.
fn shared_rows(name: &str) -> Vec<Vec<String>> {
    let path = format!(
        "{}/../../../shared/cases/{name}",
        env!("CARGO_MANIFEST_DIR")
    );
    let Ok(text) = std::fs::read_to_string(path) else {
        eprintln!("skipped: the shared case file {name} is not there");
        return Vec::new();
    };
    let rows: Vec<_> = text
        .lines()
        .skip(1)
        .map(|row| row.split('\t').map(str::to_owned).collect())
        .collect();
    assert!(!rows.is_empty(), "{name} has no rows");
    rows
}

/// A position drawn with `X`, `O` and `.`, its top left corner at c13, and the point marked `*`.
fn diagram(rule: Rule, rows: &[&str]) -> (Position, Point) {
    let mut stones = Vec::new();
    let mut marked = None;
    for (row, text) in (0..13).rev().zip(rows) {
        for (column, sign) in (2..).zip(text.chars()) {
            let point = Point::new(column, row);
            match sign {
                'X' => stones.push((point, Player::First)),
                'O' => stones.push((point, Player::Second)),
                '*' => marked = Some(point),
                _ => {}
            }
        }
    }
    let setup = Setup {
        stones,
        to_move: Player::First,
    };
    (
        setup.position(Rules::gomoku(rule, 15).unwrap()).unwrap(),
        marked.unwrap(),
    )
}
