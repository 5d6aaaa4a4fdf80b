//! Leptos's builder syntax, with one type for every element.
//!
//! `view!` gives each element a type of its own, and each type its own code to build, update and
//! drop it. What every visit downloads is therefore written with these builders. They mix freely
//! with `view!`, which goes on composing components and drawing the second module's pages.

mod render;

use std::borrow::Cow;

use leptos::{ev::EventDescriptor, prelude::*, tachys::renderer::Rndr};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Element;

use crate::reactive::effect;

const SVG: &str = "http://www.w3.org/2000/svg";

type Text = Cow<'static, str>;
type Listener = Box<dyn FnMut(JsValue) + Send>;
type Hook = Box<dyn FnOnce(&Element) + Send>;

/// An element to be drawn. Boxed, because every step of the builder moves it.
#[must_use]
pub struct Tag(Box<Parts>);

#[derive(Default)]
struct Parts {
    name: &'static str,
    namespace: Option<&'static str>,
    attributes: Vec<(&'static str, Value)>,
    listeners: Vec<(Text, Listener)>,
    children: Vec<Node>,
    hooks: Vec<Hook>,
}

/// Whatever can stand inside an element.
pub enum Node {
    Text(Text),
    Tag(Tag),
    View(AnyView),
}

/// An attribute's text. Nothing leaves the attribute out.
#[derive(PartialEq)]
pub struct Value(Option<Text>);

pub fn html(name: &'static str) -> Tag {
    Tag(Box::new(Parts {
        name,
        ..Parts::default()
    }))
}

pub fn svg(name: &'static str) -> Tag {
    let mut tag = html(name);
    tag.0.namespace = Some(SVG);
    tag
}

pub fn div(class: &'static str) -> Tag {
    html("div").class(class)
}

pub fn button() -> Tag {
    html("button").attr("type", "button")
}

/// Draws again, in place, whenever a signal that `draw` read changes.
pub fn live<N: Into<Node>>(draw: impl Fn() -> N + Send + 'static) -> AnyView {
    let draw: Box<dyn Fn() -> Node + Send> = Box::new(move || draw().into());
    draw.into_any()
}

impl Tag {
    pub fn attr(mut self, name: &'static str, value: impl Into<Value>) -> Self {
        self.0.attributes.push((name, value.into()));
        self
    }

    pub fn class(self, class: impl Into<Value>) -> Self {
        self.attr("class", class)
    }

    /// An attribute that follows signals, on an element whose children stay as they are.
    pub fn live_attr(
        self,
        name: &'static str,
        value: Box<dyn Fn() -> Value + Send + 'static>,
    ) -> Self {
        self.with_element(move |element| {
            let element = element.clone();
            let write = move || value().write(&element, name);
            untrack(&write);
            effect(write);
        })
    }

    /// State that the user can change too, such as `checked`, and so is set at every drawing.
    pub fn prop(self, name: &'static str, on: bool) -> Self {
        self.with_element(move |element| Rndr::set_property(element, name, &on.into()))
    }

    pub fn on<E: EventDescriptor>(
        mut self,
        event: E,
        mut handle: impl FnMut(E::EventType) + Send + 'static,
    ) -> Self
    where
        E::EventType: JsCast,
    {
        let listener = Box::new(move |event: JsValue| handle(event.unchecked_into()));
        self.0.listeners.push((event.name(), listener));
        self
    }

    /// Runs `hook` at every drawing. At the first, the element is not yet in the page.
    pub fn with_element(mut self, hook: impl FnOnce(&Element) + Send + 'static) -> Self {
        self.0.hooks.push(Box::new(hook));
        self
    }

    pub fn child(mut self, child: impl Into<Node>) -> Self {
        self.0.children.push(child.into());
        self
    }

    pub fn children(self, children: impl IntoIterator<Item = Self>) -> Self {
        children.into_iter().fold(self, Self::child)
    }

    pub fn into_any(self) -> AnyView {
        Node::Tag(self).into_any()
    }
}

impl Value {
    fn write(&self, element: &Element, name: &str) {
        match &self.0 {
            Some(text) => Rndr::set_attribute(element, name, text),
            None => Rndr::remove_attribute(element, name),
        }
    }
}

impl From<&'static str> for Value {
    fn from(text: &'static str) -> Self {
        Self(Some(text.into()))
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self(Some(text.into()))
    }
}

impl From<Option<&'static str>> for Value {
    fn from(text: Option<&'static str>) -> Self {
        Self(text.map(Text::from))
    }
}

impl From<&'static str> for Node {
    fn from(text: &'static str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Node {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<Tag> for Node {
    fn from(tag: Tag) -> Self {
        Self::Tag(tag)
    }
}

impl From<AnyView> for Node {
    fn from(view: AnyView) -> Self {
        Self::View(view)
    }
}

/// What `view!` makes.
impl<V: IntoView> From<View<V>> for Node {
    fn from(view: View<V>) -> Self {
        Self::View(view.into_inner().into_any())
    }
}

/// Empty text holds the place of what is absent.
impl<N: Into<Self>> From<Option<N>> for Node {
    fn from(node: Option<N>) -> Self {
        node.map_or("".into(), N::into)
    }
}
