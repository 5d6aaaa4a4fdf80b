use inarow_web::components::markup::{Node, button, div, html, live};
use leptos::{ev, prelude::*};
use wasm_bindgen_test::wasm_bindgen_test;

use crate::{Mounted, settle};

#[wasm_bindgen_test]
async fn a_redrawn_list_grows_and_shrinks_around_the_elements_that_it_keeps() {
    let items = RwSignal::new(vec!["a", "b"]);
    let item = |text| {
        html("p")
            .attr("title", (text != "a").then_some(text))
            .child(text)
    };
    let list =
        Mounted::new(move || live(move || div("list").children(items.get().into_iter().map(item))));
    let first = list.find("p");
    for (next, titled) in [(vec!["<i>", "b", "c"], 3), (vec!["a"], 0)] {
        items.set(next.clone());
        settle().await;
        assert_eq!(list.root.text_content().unwrap(), next.concat());
        assert_eq!(
            (list.count("p") as usize, list.count("[title]")),
            (next.len(), titled)
        );
        assert_eq!(list.find("p"), first);
    }
}

#[wasm_bindgen_test]
async fn what_no_longer_fits_is_replaced_where_it_stood() {
    let step = RwSignal::new(0);
    let middle = move || -> Node {
        match step.get() {
            0 => None::<&str>.into(),
            1 => html("b").attr("title", "old").child("1").into(),
            2 => html("b").attr("lang", "en").child("2").into(),
            3 => view! { <i>"3"</i> }.into(),
            _ => "4".into(),
        }
    };
    let line = Mounted::new(move || {
        div("line")
            .child("(")
            .child(live(middle))
            .child(")")
            .into_any()
    });
    for (text, titled) in [("()", 0), ("(1)", 1), ("(2)", 0), ("(3)", 0), ("(4)", 0)] {
        assert_eq!(line.root.text_content().unwrap(), text);
        assert_eq!(line.count("[title]"), titled);
        *step.write() += 1;
        settle().await;
    }
}

#[wasm_bindgen_test]
async fn only_the_latest_listener_runs_and_it_sees_the_context() {
    let (step, total) = (RwSignal::new(1), RwSignal::new(0));
    let counter = Mounted::new(move || {
        provide_context(100);
        live(move || {
            let step = step.get();
            button().on(ev::click, move |_| {
                *total.write() += step + expect_context::<i32>()
            })
        })
    });
    step.set(10);
    settle().await;
    counter.find("button").click();
    assert_eq!(total.get_untracked(), 110);
}
