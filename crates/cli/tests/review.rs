//! `inarow review` as its users see it.

use std::{
    io::Write,
    process::{Command, Stdio},
};

use serde_json::{Value, json};

const IGNORED_THREE: &str = "h8 i9 h9 h10 i7 g9 j8 i11 k9 j12 k13 f8";

/// What it prints for a file that holds `text`, or its complaint.
fn review(text: &str, options: &[&str]) -> Result<String, String> {
    let mut child = Command::new(env!("CARGO_BIN_EXE_inarow"))
        .args(["review", "-"])
        .args(options)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdin
        .take()
        .unwrap()
        .write_all(text.as_bytes())
        .unwrap();
    let output = child.wait_with_output().unwrap();
    match output.status.success() {
        true => Ok(String::from_utf8(output.stdout).unwrap()),
        false => Err(String::from_utf8(output.stderr).unwrap()),
    }
}

#[test]
fn it_says_which_move_lost_and_why() {
    let text = review(IGNORED_THREE, &[]).unwrap();
    assert!(text.starts_with("White won after move 12.\n"), "{text}");
    let why =
        "Move 9, Black's k9, lost the game.\n  After it, White wins by force, with an open three";
    assert!(text.contains(why), "{text}");
}

#[test]
fn only_a_game_that_is_still_open_is_called_free_of_mistakes() {
    let drawn = review("game=tic-tac-toe&moves=b2a1a2c2b1b3c3a3c1", &[]).unwrap();
    assert!(drawn.contains("No large mistake"), "{drawn}");
    let lost_from_the_start = review("second=h8i8j8k8&moves=g8l8", &[]).unwrap();
    assert!(
        lost_from_the_start.contains("No single move"),
        "{lost_from_the_start}"
    );
}

#[test]
fn the_json_keeps_its_fields() {
    let report: Value = serde_json::from_str(&review(IGNORED_THREE, &["--json"]).unwrap()).unwrap();
    let last = report["moments"].as_array().unwrap().len() - 1;
    for (path, value) in [
        ("/version".into(), json!(1)),
        (
            "/game".into(),
            json!("rule=freestyle&moves=h8i9h9h10i7g9j8i11k9j12k13f8"),
        ),
        ("/winner".into(), json!("second")),
        ("/losing_move".into(), json!(9)),
        ("/chances/12".into(), json!(0.0)),
        (format!("/moments/{last}/number"), json!(9)),
        (format!("/moments/{last}/move"), json!("k9")),
        (format!("/moments/{last}/player"), json!("first")),
        (format!("/moments/{last}/kind"), json!("losing")),
        (format!("/moments/{last}/after"), json!(0.0)),
        (format!("/moments/{last}/allowed/approach"), json!("direct")),
        (
            format!("/moments/{last}/allowed/tactic"),
            json!("open-four"),
        ),
        (
            format!("/moments/{last}/allowed/stones"),
            json!(["g9", "h10", "i11"]),
        ),
    ] {
        assert_eq!(report.pointer(&path), Some(&value), "{path}");
    }
}

#[test]
fn a_broken_file_is_refused_by_its_move() {
    let complaint = review("h8 i9 h8", &[]).unwrap_err();
    assert!(complaint.contains("move 3"), "{complaint}");
}
