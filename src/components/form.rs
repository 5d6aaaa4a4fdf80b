//! Settings described as data, drawn with native inputs.

use std::sync::Arc;

use leptos::{ev, prelude::*};

use super::{
    actions::Handler,
    markup::{Tag, div, html, live},
};

/// More options than this go in a drop-down list.
const MOST_SEGMENTS: usize = 6;

#[derive(Clone)]
struct Alternative {
    label: String,
    selected: bool,
    select: Handler,
}

#[derive(Clone)]
enum Control {
    Segments(Vec<Alternative>),
    List(Vec<Alternative>),
    Switch(bool, Handler),
}

/// One labelled control. `id` is unique on the page.
#[derive(Clone)]
pub struct Field {
    id: &'static str,
    label: &'static str,
    help: &'static str,
    control: Control,
}

impl Field {
    /// One of several `options`, each a value and its label.
    pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
        id: &'static str,
        label: &'static str,
        options: impl IntoIterator<Item = (T, String)>,
        current: T,
        select: impl Fn(T) + Copy + Send + Sync + 'static,
    ) -> Self {
        let mut alternatives = Vec::new();
        for (value, label) in options {
            let select = Arc::new(move || select(value));
            alternatives.push(Alternative {
                label,
                selected: value == current,
                select,
            });
        }
        Self {
            id,
            label,
            help: "",
            control: match alternatives.len() {
                0..=MOST_SEGMENTS => Control::Segments(alternatives),
                _ => Control::List(alternatives),
            },
        }
    }

    pub fn switch(
        id: &'static str,
        label: &'static str,
        on: bool,
        set: impl Fn(bool) + Send + Sync + 'static,
    ) -> Self {
        Self {
            id,
            label,
            help: "",
            control: Control::Switch(on, Arc::new(move || set(!on))),
        }
    }

    /// A sentence or two under the control.
    #[must_use]
    pub fn help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// A choice as a drop-down list however few its options, for labels too long for segments.
    #[must_use]
    pub fn drop_down(mut self) -> Self {
        if let Control::Segments(options) = self.control {
            self.control = Control::List(options);
        }
        self
    }

    fn view(self) -> Tag {
        let Self {
            id,
            label,
            help,
            control,
        } = self;
        let help_id = format!("{id}-help");
        let control = match control {
            Control::Switch(on, toggle) => switch(id, label, help_id.clone(), on, toggle),
            Control::List(options) => list(id, label, options),
            Control::Segments(options) => segments(id, label, help_id.clone(), options),
        };
        div("field")
            .child(control)
            .child(html("p").attr("id", help_id).child(help))
    }
}

#[component]
pub fn Form(fields: Signal<Vec<Field>>) -> impl IntoView {
    live(move || div("form").children(fields.get().into_iter().map(Field::view)))
}

fn input(kind: &'static str, checked: bool, changed: Handler) -> Tag {
    html("input")
        .attr("type", kind)
        .prop("checked", checked)
        .on(ev::change, move |_| changed())
}

fn switch(
    id: &'static str,
    label: &'static str,
    help_id: String,
    on: bool,
    toggle: Handler,
) -> Tag {
    let input = input("checkbox", on, toggle)
        .attr("id", id)
        .attr("role", "switch")
        .attr("aria-describedby", help_id);
    html("label").class("row").child(label).child(input)
}

fn segments(
    id: &'static str,
    label: &'static str,
    help_id: String,
    options: Vec<Alternative>,
) -> Tag {
    let segment = |(index, option): (usize, Alternative)| {
        let input = input("radio", option.selected, option.select)
            .attr("id", format!("{id}-{index}"))
            .attr("name", id);
        html("label")
            .child(input)
            .child(html("span").child(option.label))
    };
    html("fieldset")
        .attr("aria-describedby", help_id)
        .child(html("legend").child(label))
        .child(div("segments").children(options.into_iter().enumerate().map(segment)))
}

fn list(id: &'static str, label: &'static str, options: Vec<Alternative>) -> Tag {
    let option = |option: &Alternative| {
        html("option")
            .prop("selected", option.selected)
            .child(option.label.clone())
    };
    let select = html("select")
        .attr("id", id)
        .children(options.iter().map(option));
    let changed = move |event| {
        let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some(option) = usize::try_from(index)
            .ok()
            .and_then(|index| options.get(index))
        {
            (option.select)();
        }
    };
    html("label")
        .class("row")
        .child(label)
        .child(select.on(ev::change, changed))
}
