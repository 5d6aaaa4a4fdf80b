//! The app's files, and starting up.

use std::{fs, process::Command};

use inarow_protocol::room::GuestSeat;
use tempfile::TempDir;

use crate::support::{Client, Server, new_room};

const SCRIPT: &str = "app/0123456789abcdef/page.js";

fn serve() -> (Server, TempDir) {
    let folder = TempDir::new().unwrap();
    let dist = folder.path().join("dist");
    fs::create_dir_all(dist.join("puzzles")).unwrap();
    fs::create_dir_all(dist.join("app/0123456789abcdef")).unwrap();
    for (name, text) in [
        ("index.html", "the app"),
        ("rooms.json", r#"{"server":null}"#),
        ("app/0123456789abcdef/page.wasm", "wasm"),
        ("sw.js", "worker"),
        ("../outside.txt", "private"),
        (SCRIPT, &"let x;".repeat(100)),
    ] {
        fs::write(dist.join(name), text).unwrap();
    }
    (Server::start(&["--dist", dist.to_str().unwrap()]), folder)
}

#[test]
fn files_and_routes_are_answered_and_cached_as_they_should_be() {
    let (server, _folder) = serve();
    for (path, status, caching, body) in [
        ("/", 200, "no-cache", "the app"),
        ("/room/abc?x=a.b", 200, "no-cache", "the app"),
        ("/puzzles", 200, "no-cache", "the app"),
        ("/sw.js", 200, "no-cache", "worker"),
        ("/app/0123456789abcdef/page.wasm", 200, "immutable", "wasm"),
        ("/app/0123456789abcdef/page", 200, "no-cache", "the app"),
        ("/app/fedcba9876543210/page.js", 404, "no-cache", "\r\n"),
        ("/../outside.txt", 404, "no-cache", "\r\n"),
        ("/%2e%2e/outside.txt", 404, "no-cache", "\r\n"),
        ("/a%00.js", 404, "no-cache", "\r\n"),
        ("/rooms.json", 200, "no-cache", r#"{"server":"."}"#),
        ("/health", 200, "no-store", "ok\n"),
    ] {
        let response = server.get(path, "");
        let right = response.starts_with(&format!("HTTP/1.1 {status}"))
            && response.contains(caching)
            && response.ends_with(body);
        assert!(right, "{path}: {response}");
    }
}

#[test]
fn files_are_compressed_and_forbid_inline_scripts() {
    let (server, _folder) = serve();
    let script = server.get(&format!("/{SCRIPT}"), "Accept-Encoding: gzip\r\n");
    assert!(script.contains("content-encoding: gzip"), "{script}");
    let page = server.get("/gomoku", "");
    assert!(page.contains("script-src 'self' 'wasm-unsafe-eval';"));
    assert!(page.contains(&format!("ws://{}", server.address)));
}

#[tokio::test]
async fn a_link_preview_takes_no_seat() {
    let (server, _folder) = serve();
    let host = Client::create(&server, new_room("size=9")).await.unwrap();
    let preview = server.get(&format!("/room/{}", host.room), "");
    assert!(preview.ends_with("the app"));
    let host = host.rejoin(&server).await.unwrap();
    assert_eq!(host.state().guest_seat, GuestSeat::Empty);
}

#[test]
fn a_bad_setting_is_named() {
    let folder = TempDir::new().unwrap();
    for (flag, cause) in [
        ("--dist=nowhere", "nowhere has no index.html"),
        (
            "--database=mysql://me:secret@127.0.0.1/x",
            "must start with",
        ),
        ("--database=sqlite://no/such/folder.db", "cannot open"),
        ("--listen=127.0.0.1:99999", "cannot listen on"),
        ("--allow-origin=example.org/app", "an origin is"),
    ] {
        let mut server = Command::new(env!("CARGO_BIN_EXE_inarow-server"));
        let output = server.current_dir(&folder).env_clear().arg(flag).output();
        let output = output.unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success());
        assert!(
            error.contains(cause) && !error.contains("secret"),
            "{error}"
        );
    }
}
