//! The one board, for both games and every page. It knows no rules.

mod cell;
mod drawing;
mod landing;
mod scene;

use inarow_game::Point;
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{
    Element, Event, FocusEvent, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent,
};

use self::landing::Landing;
pub use self::{
    cell::GridCell,
    drawing::star_points,
    scene::{CellState, Mark, Pieces, Scene},
};
use super::markup::{Tag, div, html, live};
use crate::{platform::page, reactive::effect, text::board as words};

/// Below this width in CSS pixels, a finger cannot be trusted to hit the point that was meant.
const SMALL_POINT_PX: f64 = 32.0;
/// A finger that lifts this far from where it landed has not tapped.
const DRAG_PX: f64 = 24.0;

/// A tap, click or key press on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub point: Point,
    /// A finger on a small point.
    pub imprecise: bool,
}

/// With `stone_first`, a stone that a finger confirms is painted before `on_press` hears of it.
/// That suits a page that can still save a move as it closes.
#[component]
pub fn Board(
    scene: Signal<Scene>,
    on_press: Callback<Press>,
    #[prop(optional)] stone_first: bool,
) -> impl IntoView {
    let landing = stone_first.then(|| Landing::new(on_press));
    let shape = Memo::new(move |_| {
        scene.with(|scene| (scene.board.size(), scene.pieces == Pieces::Stones))
    });
    let surface = move || {
        let (size, intersections) = shape.get();
        surface(size, intersections, scene, on_press, landing)
    };
    div("board-area").child(live(surface)).into_any()
}

fn surface(
    size: u8,
    intersections: bool,
    scene: Signal<Scene>,
    on_press: Callback<Press>,
    landing: Option<Landing>,
) -> Tag {
    let tab_stop = RwSignal::new(Point::new(size / 2, size / 2));
    let finger = StoredValue::new(None::<(f64, f64)>);
    // A second finger, on the board or off it, begins a pinch.
    page::listen_first("pointerdown", move || finger.set_value(None));

    // Browsers send no click after a scroll or a pinch.
    let pressed = Callback::new(move |(point, event): (Point, MouseEvent)| {
        let by_key = event.detail() == 0;
        let touch = finger.write_value().take().filter(|_| !by_key);
        let press = match touch.zip(grid_of(&event)) {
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
        finger.set_value((event.pointer_type() == "touch" && event.is_primary()).then_some(spot));
    };
    let pointer_cancel = move |_| finger.set_value(None);
    let pointer_up = move |event: PointerEvent| {
        let (x, y) = (f64::from(event.client_x()), f64::from(event.client_y()));
        finger
            .write_value()
            .take_if(|from| (from.0 - x).abs().max((from.1 - y).abs()) > DRAG_PX);
    };
    // The tap that confirms an aimed stone does not wait for its click, since the mouse events
    // that lead up to one take a slow phone most of a frame.
    let touch_end = move |event: TouchEvent| {
        let spot = finger.get_value().filter(|_| event.cancelable());
        if let Some((spot, cells)) = spot.zip(grid_of(&event))
            && let Some(press) = touched(&cells, size, spot)
            && scene.with_untracked(|scene| scene.cell(press.point, press.point).ghost.is_some())
        {
            event.prevent_default();
            finger.set_value(None);
            match landing {
                Some(landing) => landing.begin(press),
                None => on_press.run(press),
            }
        }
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
            && let Some(cells) = grid_of(&event)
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
    let mut row = |row| {
        let cells = (0..size).map(|column| cell(Point::new(column, row)));
        cells.fold(html("div").attr("role", "row"), Tag::child)
    };
    let cells = html("div")
        .attr("role", "grid")
        .attr("aria-label", words::board(size))
        .on(ev::focusin, focused)
        .on(ev::keydown, key_down)
        .children((0..size).rev().map(&mut row));
    effect(move || {
        let (scene, tab_stop) = (scene.read(), tab_stop.get());
        let landing = landing.and_then(Landing::point);
        for (point, shown, state) in &mut states {
            let mut current = scene.cell(*point, tab_stop);
            if landing == Some(*point) {
                current = current.landed();
            }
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
        .into()
    };
    let placing = move || {
        let scene = scene.read();
        scene.placing.map(|player| scene.pieces.name(player)).into()
    };
    let lines = if intersections {
        drawing::grid(size)
    } else {
        Vec::new()
    };
    let overlay = move || drawing::layer("overlay", size, drawing::overlay(&scene.read()));
    let area = div("playing-area")
        .child(drawing::layer("grid-lines", size, lines))
        .child(cells)
        .child(live(overlay));
    // A strict CSP refuses a `style` attribute, but not this.
    let set_size = move |board: &Element| {
        let board = board.unchecked_ref::<HtmlElement>();
        _ = HtmlElement::style(board).set_property("--size", &size.to_string());
    };
    html("div")
        .live_attr("class", Box::new(class))
        .live_attr("data-placing", Box::new(placing))
        .with_element(set_size)
        .on(ev::pointerdown, pointer_down)
        .on(ev::pointercancel, pointer_cancel)
        .on(ev::pointerup, pointer_up)
        .on(ev::touchend, touch_end)
        .child(area)
}

/// The cells among which `event` happened.
fn grid_of(event: &Event) -> Option<Element> {
    event_target::<Element>(event).closest("[role=grid]").ok()?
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
