//! A scrolling list of equal rows, of which only those in or near view exist.

use std::{ops::Range, sync::Arc};

use leptos::{
    html::{Div, Ul},
    prelude::*,
};

use crate::{platform::page, reactive::effect};

/// Rows kept ready on each side, for a flick and for the Tab key.
const SPARE_ROWS: usize = 6;
/// Enough to fill a tall screen before anything has been measured.
const FIRST_ROWS: usize = 16;

/// Draws the row with this index.
pub type RowView = Arc<dyn Fn(usize) -> AnyView + Send + Sync>;

#[component]
pub fn LongList(count: Signal<usize>, label: &'static str, row: RowView) -> impl IntoView {
    let (frame, list) = (NodeRef::<Div>::new(), NodeRef::<Ul>::new());
    let window = RwSignal::new(0..FIRST_ROWS);
    let measure = move || {
        if let Some((frame, list)) = frame.get_untracked().zip(list.get_untracked())
            && let Some(first) = list.first_element_child()
        {
            let row_height = first.get_bounding_client_rect().height();
            let rows = rows_near(
                frame.scroll_top().into(),
                frame.client_height().into(),
                row_height,
            );
            window.maybe_update(|window| std::mem::replace(window, rows.clone()) != rows);
        }
    };
    page::listen("resize", move |_| measure());
    effect(move || _ = frame.get().map(|frame| frame.set_scroll_top(0)));
    // When the list shrinks under the window, its last rows stand in until it is measured again.
    let rows = move || {
        let (window, count) = (window.get(), count.get());
        let end = window.end.min(count);
        end.saturating_sub(window.len())..end
    };
    let item = move |index: usize| {
        let row = row.clone();
        view! {
            <li style=("--index", index.to_string()) aria-posinset=index + 1 aria-setsize=move || count.get()>
                {row(index)}
            </li>
        }
    };
    view! {
        <div class="long-list" node_ref=frame on:scroll=move |_| measure()>
            <ul aria-label=label node_ref=list style=("--count", move || count.get().to_string())>
                <For each=rows key=|index| *index children=item />
            </ul>
        </div>
    }
    .into_any()
}

fn rows_near(scrolled: f64, height: f64, row_height: f64) -> Range<usize> {
    let row_at = |offset: f64| (offset / row_height.max(1.0)) as usize;
    row_at(scrolled).saturating_sub(SPARE_ROWS)
        ..FIRST_ROWS.max(row_at(scrolled + height) + 1 + SPARE_ROWS)
}
