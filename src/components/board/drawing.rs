//! The board's vector art: the grid under the stones, and the overlay above them.
//!
//! A cell is [`CELL`] units wide, so that every coordinate is a whole number.

use inarow_game::{Player, Point};

use super::{Mark, Pieces, Scene};
use crate::components::markup::{Tag, svg};

const CELL: i32 = 100;
const HALF: i32 = CELL / 2;
/// How far outside the cells the coordinates stand.
const LABEL_GAP: i32 = 22;

/// A path, a short text, or both, styled by its class.
pub(super) struct Shape {
    class: &'static str,
    path: String,
    text: String,
    at: (i32, i32),
}

impl Shape {
    fn path(class: &'static str, path: String) -> Self {
        Self {
            class,
            path,
            text: String::new(),
            at: (0, 0),
        }
    }

    fn text(class: &'static str, text: String, at: (i32, i32)) -> Self {
        Self {
            class,
            path: String::new(),
            text,
            at,
        }
    }

    fn view(self) -> Tag {
        let (x, y) = self.at;
        let mut group = svg("g").class(self.class);
        if !self.path.is_empty() {
            group = group.child(svg("path").attr("d", self.path).attr("pathLength", "1"));
        }
        if !self.text.is_empty() {
            let text = svg("text")
                .attr("x", x.to_string())
                .attr("y", y.to_string());
            group = group.child(text.child(self.text));
        }
        group
    }
}

/// An SVG that covers the cells exactly and takes no pointer events.
pub(super) fn layer(class: &'static str, size: u8, shapes: Vec<Shape>) -> Tag {
    let side = i32::from(size) * CELL;
    svg("svg")
        .class(class)
        .attr("viewBox", format!("0 0 {side} {side}"))
        .attr("aria-hidden", "true")
        .children(shapes.into_iter().map(Shape::view))
}

/// The lines, star points and coordinates of a board of intersections.
pub(super) fn grid(size: u8) -> Vec<Shape> {
    let (near, far) = (HALF, i32::from(size) * CELL - HALF);
    let mut lines = String::new();
    let mut shapes = Vec::new();
    for index in 0..size {
        let corner = Point::new(index, index);
        let (x, y) = centre(corner, size);
        lines += &(segment((x, near), (x, far)) + &segment((near, y), (far, y)));
        let mut letter = corner.to_string();
        let number = letter.split_off(1);
        shapes.push(Shape::text(
            "coordinate",
            letter,
            (x, far + HALF + LABEL_GAP),
        ));
        shapes.push(Shape::text("coordinate", number, (-LABEL_GAP, y)));
    }
    let stars = star_points(size)
        .into_iter()
        .map(|point| circle(centre(point, size), 10));
    shapes.extend([
        Shape::path("lines", lines),
        Shape::path("edge", format!("M{near} {near}H{far}V{far}H{near}z")),
        Shape::path("stars", stars.collect()),
    ]);
    shapes
}

/// Four near the corners, and the centre where the board has one.
pub fn star_points(size: u8) -> Vec<Point> {
    let near = if size < 13 { 2 } else { 3 };
    let far = size - 1 - near;
    let mut points = vec![(near, near), (near, far), (far, near), (far, far)];
    if size % 2 == 1 {
        points.push((size / 2, size / 2));
    }
    points
        .into_iter()
        .map(|(column, row)| Point::new(column, row))
        .collect()
}

/// The winning line, the crosshair and the scene's marks.
pub(super) fn overlay(scene: &Scene) -> Vec<Shape> {
    let size = scene.board.size();
    let at = |point| centre(point, size);
    let mut shapes = Vec::new();
    if let Some(line) = scene.winning_line {
        shapes.push(Shape::path(
            "win",
            segment(at(line.start()), at(line.end())),
        ));
    }
    if let Some((x, y)) = scene.aim.map(at) {
        let far = i32::from(size) * CELL - HALF;
        let cross = segment((x, HALF), (x, far)) + &segment((HALF, y), (far, y));
        shapes.push(Shape::path("crosshair", cross + &circle((x, y), 60)));
    }
    let radius = if scene.pieces == Pieces::Stones {
        48
    } else {
        36
    };
    let badge = |class, point, text: &String| Shape {
        path: circle(at(point), radius - 4),
        ..Shape::text(class, text.clone(), at(point))
    };
    shapes.extend(scene.marks.iter().map(|mark| match mark {
        Mark::Danger(point) => Shape::path("danger", circle(at(*point), radius)),
        Mark::Suggestion(point) => Shape::path("suggestion", circle(at(*point), radius - 8)),
        Mark::Trace(from, to) => Shape::path("trace", segment(at(*from), at(*to))),
        Mark::Ghost(point, Player::First, text) => badge("ghost first", *point, text),
        Mark::Ghost(point, Player::Second, text) => badge("ghost second", *point, text),
        Mark::Label(point, text) => match scene.board.stone(*point) {
            Some(Player::First) => Shape::text("number first", text.clone(), at(*point)),
            Some(Player::Second) => Shape::text("number second", text.clone(), at(*point)),
            None => badge("badge", *point, text),
        },
    }));
    shapes
}

fn centre(point: Point, size: u8) -> (i32, i32) {
    let from_top = i32::from(size) - 1 - i32::from(point.row());
    (
        i32::from(point.column()) * CELL + HALF,
        from_top * CELL + HALF,
    )
}

fn segment((x1, y1): (i32, i32), (x2, y2): (i32, i32)) -> String {
    format!("M{x1} {y1}L{x2} {y2}")
}

fn circle((x, y): (i32, i32), r: i32) -> String {
    let (left, right) = (x - r, x + r);
    format!("M{left} {y}A{r} {r} 0 0 0 {right} {y}A{r} {r} 0 0 0 {left} {y}z")
}

#[cfg(test)]
mod tests {
    use inarow_game::{Rule, Symmetry};

    use super::star_points;

    #[test]
    fn star_points_are_symmetric_on_every_board() {
        for size in Rule::Freestyle.sizes() {
            let stars = star_points(size);
            assert_eq!(stars.len(), 4 + usize::from(size % 2));
            for symmetry in Symmetry::ALL {
                assert!(
                    stars
                        .iter()
                        .all(|&star| stars.contains(&symmetry.apply(star, size)))
                );
            }
        }
    }
}
