//! The one board, for both games and every page. It knows no rules.

mod cell;
mod drawing;
mod scene;

use inarow_game::Point;
use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent};

pub use self::{
    cell::GridCell,
    drawing::star_points,
    scene::{CellState, Mark, Pieces, Scene},
};
use crate::text::board as words;

/// Below this width in CSS pixels, a finger cannot be trusted to hit the point that was meant.
const SMALL_POINT_PX: f64 = 32.0;

/// A tap, click or key press on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub point: Point,
    /// A finger on a small point.
    pub imprecise: bool,
}

#[component]
pub fn Board(scene: Signal<Scene>, on_press: Callback<Press>) -> impl IntoView {
    let shape = Memo::new(move |_| {
        scene.with(|scene| (scene.board.size(), scene.pieces == Pieces::Stones))
    });
    let surface = move || {
        let (size, intersections) = shape.get();
        surface(size, intersections, scene, on_press)
    };
    view! { <div class="board-area">{surface}</div> }.into_any()
}

fn surface(
    size: u8,
    intersections: bool,
    scene: Signal<Scene>,
    on_press: Callback<Press>,
) -> AnyView {
    let cells = NodeRef::<Div>::new();
    let tab_stop = RwSignal::new(Point::new(size / 2, size / 2));
    let finger = StoredValue::new(None::<(f64, f64)>);

    // Only a click places: browsers send none after a scroll or a pinch.
    let pressed = Callback::new(move |(point, event): (Point, MouseEvent)| {
        let by_key = event.detail() == 0;
        let touch = finger.write_value().take().filter(|_| !by_key);
        let press = match touch.zip(cells.get_untracked()) {
            Some((spot, cells)) => touched(&cells, size, spot),
            None => Some(Press {
                point,
                imprecise: false,
            }),
        };
        if let Some(press) = press {
            on_press.run(press);
        }
    });
    let pointer_down = move |event: PointerEvent| {
        let spot = (f64::from(event.client_x()), f64::from(event.client_y()));
        finger.set_value((event.pointer_type() == "touch").then_some(spot));
    };
    let focused = move |event: FocusEvent| {
        let name = event_target::<Element>(&event).get_attribute("data-point");
        if let Some(point) = name.and_then(|name| name.parse().ok()) {
            tab_stop.set(point);
        }
    };
    let key_down = move |event: KeyboardEvent| {
        if !(event.alt_key() || event.ctrl_key() || event.meta_key())
            && let Some(point) = neighbour(tab_stop.get_untracked(), &event.key(), size)
            && let Some(cells) = cells.get_untracked()
            && let Ok(Some(cell)) = cells.query_selector(&format!("[data-point={point}]"))
        {
            event.prevent_default();
            _ = cell.unchecked_into::<HtmlElement>().focus();
        }
    };

    // One pass feeds the cells' signals. A memo for each would wake every cell on every move,
    // which takes a slow phone longer than a frame.
    let mut states = Vec::new();
    let mut cell = |point| {
        let first = untrack(|| scene.read().cell(point, tab_stop.get()));
        let state = RwSignal::new(first);
        states.push((point, first, state));
        view! { <GridCell point state=state.read_only() on_press=pressed /> }
    };
    let row = |row| {
        let cells = (0..size)
            .map(|column| cell(Point::new(column, row)))
            .collect_view();
        view! { <div role="row">{cells}</div> }
    };
    let rows = (0..size).rev().map(row).collect_view();
    Effect::new(move || {
        let (scene, tab_stop) = (scene.read(), tab_stop.get());
        for (point, shown, state) in &mut states {
            let current = scene.cell(*point, tab_stop);
            if std::mem::replace(shown, current) != current {
                state.set(current);
            }
        }
    });
    let class = move || {
        let kind = if intersections {
            "board intersections"
        } else {
            "board squares"
        };
        let scene = scene.read();
        let on_last =
            |mark: &Mark| matches!(mark, Mark::Label(point, _) if scene.last_move == Some(*point));
        classes(
            kind,
            &[
                (scene.finished, " finished"),
                (scene.marks.iter().any(on_last), " numbered"),
            ],
        )
    };
    let placing = move || scene.with(|scene| scene.placing.map(|player| scene.pieces.name(player)));
    let grid = Signal::stored(if intersections {
        drawing::grid(size)
    } else {
        Vec::new()
    });
    let overlay = Memo::new(move |_| scene.with(drawing::overlay));
    view! {
        <div class=class data-placing=placing style=("--size", size.to_string()) on:pointerdown=pointer_down>
            <div class="playing-area">
                {drawing::layer("grid-lines", size, grid)}
                <div role="grid" aria-label=words::board(size) node_ref=cells on:focusin=focused on:keydown=key_down>
                    {rows}
                </div>
                {drawing::layer("overlay", size, overlay.into())}
            </div>
        </div>
    }
    .into_any()
}

/// The point nearest to where a finger landed; nothing on the frame. The click's own target will
/// not do, because phones move a tap onto whatever button is near.
fn touched(cells: &Element, size: u8, (x, y): (f64, f64)) -> Option<Press> {
    let area = cells.get_bounding_client_rect();
    let width = area.width() / f64::from(size);
    let index = |offset: f64| {
        (0.0..area.width())
            .contains(&offset)
            .then_some((offset / width) as u8)
    };
    let point = Point::new(index(x - area.left())?, index(area.bottom() - y)?);
    Some(Press {
        point,
        imprecise: width < SMALL_POINT_PX,
    })
}

/// Where `key` moves the focus.
fn neighbour(from: Point, key: &str, size: u8) -> Option<Point> {
    let (column, row, last) = (from.column(), from.row(), size - 1);
    Some(match key {
        "ArrowLeft" => Point::new(column.saturating_sub(1), row),
        "ArrowRight" => Point::new(last.min(column + 1), row),
        "ArrowDown" => Point::new(column, row.saturating_sub(1)),
        "ArrowUp" => Point::new(column, last.min(row + 1)),
        "Home" => Point::new(0, row),
        "End" => Point::new(last, row),
        "PageDown" => Point::new(column, 0),
        "PageUp" => Point::new(column, last),
        _ => return None,
    })
}

/// `base`, with each name that is switched on.
fn classes(base: &str, flags: &[(bool, &str)]) -> String {
    let set = flags.iter().filter(|(on, _)| *on);
    set.fold(base.to_owned(), |class, (_, name)| class + name)
}
