use inarow_web::{app::App, pages};
use leptos::prelude::*;
use wasm_bindgen::JsValue;
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Mounted, settle};

async fn visit(route: &str) -> Mounted {
    window().local_storage().unwrap().unwrap().clear().unwrap();
    window()
        .history()
        .unwrap()
        .replace_state_with_url(&JsValue::NULL, "", Some(route))
        .unwrap();
    let app = Mounted::new(|| view! { <App extra=pages::extra /> });
    settle().await;
    app
}

#[wasm_bindgen_test]
async fn routes_switch_between_games_that_each_keep_their_moves() {
    let app = visit("/gomoku?opponent=human&moves=h8i9").await;
    assert_eq!(
        (app.count("[data-point]"), app.count("[data-stone]")),
        (225, 2)
    );
    assert_eq!(window().location().search().unwrap(), "");

    app.find("a[href='/tic-tac-toe']").click();
    settle().await;
    assert_eq!(
        (app.count("[data-point]"), app.count("[data-stone]")),
        (9, 0)
    );
    assert_eq!(window().location().pathname().unwrap(), "/tic-tac-toe");

    app.find("a[href='/gomoku']").click();
    settle().await;
    assert_eq!(app.attribute("[data-point=i9]", "data-stone"), "white");
}

#[wasm_bindgen_test]
async fn an_unknown_route_offers_both_games() {
    for route in ["/chess", "/gomoku/h8", "/room", "/room/a/b"] {
        let app = visit(route).await;
        assert_eq!(
            app.find("h1").text_content().unwrap(),
            "There is no such page"
        );
        assert_eq!(
            app.count("main a[href='/gomoku'], main a[href='/tic-tac-toe']"),
            2
        );
    }
}
