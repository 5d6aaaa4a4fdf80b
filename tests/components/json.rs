use std::fmt::Debug;

use inarow_protocol::{
    engine::{FromWorker, ToWorker},
    json,
};
use inarow_web::controller::{
    play::Session,
    puzzle::Progress,
    saved::{Format, decode, encode},
    settings::Settings,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen_test::wasm_bindgen_test;

const STRAYS: [&str; 10] = [
    "null",
    "true",
    "-1",
    "1.5",
    "7",
    "256",
    "\"\"",
    "\"dark\"",
    "[1,2,3]",
    "{\"a\":[]}",
];

fn assert_agree<T: DeserializeOwned + PartialEq + Debug>(text: &str) {
    assert_eq!(
        json::parse::<T>(text),
        serde_json::from_str(text).ok(),
        "{text}"
    );
}

/// The fixture as it is, cut short, and with each field missing or of every other type.
fn check<T: Format + Debug>(name: &str, fixture: &str) {
    let saved: T = decode(name, fixture).unwrap();
    assert_eq!(decode(name, &encode(&saved)), Some(saved));
    let data = serde_json::from_str::<Value>(fixture).unwrap()["data"].take();
    let text = data.to_string();
    assert_agree::<T>(&text);
    assert_agree::<Value>(&text);
    assert_agree::<T>(&text[..text.len() - 1]);
    let fields = data.as_object().unwrap();
    for key in fields.keys().map(String::as_str).chain(["unknown"]) {
        let mut changed = fields.clone();
        changed.remove(key);
        assert_agree::<T>(&serde_json::to_string(&changed).unwrap());
        for stray in STRAYS {
            changed.insert(key.into(), stray.parse().unwrap());
            assert_agree::<T>(&serde_json::to_string(&changed).unwrap());
        }
    }
}

#[wasm_bindgen_test]
fn the_browser_reads_saves_as_serde_json_does() {
    check::<Session>("gomoku", include_str!("../fixtures/gomoku-v1.json"));
    check::<Settings>("settings", include_str!("../fixtures/settings-v1.json"));
    check::<Progress>("puzzles", include_str!("../fixtures/puzzles-v1.json"));
}

#[wasm_bindgen_test]
fn the_browser_reads_messages_as_serde_json_does() {
    let messages = [
        r#""ready""#,
        r#"{"answer":[7,{"move":"h8"}]}"#,
        r#"{"answer":[7,{"move":"h0"}]}"#,
        r#"{"answer":[7,{"failed":"为何\n"}]}"#,
        r#"{"answer":[7]}"#,
    ];
    for text in messages.into_iter().chain(STRAYS) {
        assert_agree::<FromWorker>(text);
        assert_agree::<Value>(text);
    }
}

#[wasm_bindgen_test]
fn a_refused_request_is_told_why() {
    let run =
        |id, game, job| format!(r#"{{"run":{{"id":{id},"game":"{game}","seed":1,"job":{job}}}}}"#);
    for (text, reason) in [
        ("run".into(), "not JSON"),
        (run("1.5", "", r#""hint""#), "a whole number"),
        (run("1", "moves=h8h8", r#""hint""#), "h8"),
        (run("1", "", r#""dance""#), "dance"),
        (run("1", "", r#"{"play":{"level":6}}"#), "think_ms"),
        (run("1", "", r#"{"play":{"level":256,"think_ms":1}}"#), "u8"),
    ] {
        let refusal = json::parse_or_explain::<ToWorker>(&text).unwrap_err();
        assert!(refusal.contains(reason), "{text}: {refusal}");
    }
}
