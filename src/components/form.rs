//! Settings described as data, drawn with native inputs.

use std::sync::Arc;

use leptos::prelude::*;

use super::actions::Handler;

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

    fn view(self) -> impl IntoView {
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
        view! { <div class="field">{control}<p id=help_id>{help}</p></div> }
    }
}

#[component]
pub fn Form(fields: Signal<Vec<Field>>) -> impl IntoView {
    view! { <div class="form">{move || fields.get().into_iter().map(Field::view).collect_view()}</div> }
        .into_any()
}

fn switch(
    id: &'static str,
    label: &'static str,
    help_id: String,
    on: bool,
    toggle: Handler,
) -> AnyView {
    view! {
        <label class="row">
            {label}
            <input id=id type="checkbox" role="switch" aria-describedby=help_id prop:checked=on on:change=move |_| toggle() />
        </label>
    }
    .into_any()
}

fn segments(
    id: &'static str,
    label: &'static str,
    help_id: String,
    options: Vec<Alternative>,
) -> AnyView {
    let segment = |(
        index,
        Alternative {
            label,
            selected,
            select,
        },
    )| {
        view! {
            <label>
                <input id=format!("{id}-{index}") type="radio" name=id prop:checked=selected on:change=move |_| select() />
                <span>{label}</span>
            </label>
        }
    };
    view! {
        <fieldset aria-describedby=help_id>
            <legend>{label}</legend>
            <div class="segments">{options.into_iter().enumerate().map(segment).collect_view()}</div>
        </fieldset>
    }
    .into_any()
}

fn list(id: &'static str, label: &'static str, options: Vec<Alternative>) -> AnyView {
    let option = |option: &Alternative| {
        view! { <option prop:selected=option.selected>{option.label.clone()}</option> }
    };
    let drawn = options.iter().map(option).collect_view();
    let changed = move |event| {
        let index = event_target::<web_sys::HtmlSelectElement>(&event).selected_index();
        if let Some(option) = usize::try_from(index)
            .ok()
            .and_then(|index| options.get(index))
        {
            (option.select)();
        }
    };
    view! { <label class="row">{label}<select id=id on:change=changed>{drawn}</select></label> }
        .into_any()
}
