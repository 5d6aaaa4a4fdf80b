//! Makes a [`Node`] a Leptos view: builds it, and later updates what it built.

use leptos::{
    prelude::*,
    tachys::{
        html::attribute::any_attribute::AnyAttribute,
        hydration::Cursor,
        no_attrs,
        renderer::{RemoveEventHandler, Rndr},
        view::{Position, PositionState, any_view::AnyViewState},
    },
};
use web_sys::Element;

use super::{Listener, Node, Parts, Tag, Text, Value};

/// A [`Node`] in the page.
pub enum Drawn {
    Text(web_sys::Text, Text),
    Tag(DrawnTag),
    View(AnyViewState),
}

pub struct DrawnTag {
    element: Element,
    name: &'static str,
    attributes: Vec<(&'static str, Value)>,
    listeners: Vec<RemoveEventHandler<Element>>,
    children: Vec<Drawn>,
}

impl DrawnTag {
    fn new(parts: Parts) -> Self {
        let mut drawn = Self {
            element: Rndr::create_element(parts.name, parts.namespace),
            name: parts.name,
            attributes: Vec::new(),
            listeners: Vec::new(),
            children: Vec::new(),
        };
        drawn.update(parts);
        drawn
    }

    /// Whether `parts` has the same tag and attribute names, so that this element can be kept.
    fn fits(&self, parts: &Parts) -> bool {
        let (old, new) = (&self.attributes, &parts.attributes);
        self.name == parts.name
            && old.len() == new.len()
            && old.iter().zip(new).all(|(old, new)| old.0 == new.0)
    }

    fn update(&mut self, parts: Parts) {
        let element = &self.element;
        for (index, (name, value)) in parts.attributes.iter().enumerate() {
            let shown = self.attributes.get(index);
            if shown.map_or(value.0.is_some(), |(_, shown)| shown != value) {
                value.write(element, name);
            }
        }
        self.attributes = parts.attributes;

        self.listeners.clear();
        for (name, listener) in parts.listeners {
            let listening = Rndr::add_event_listener(element, &name, owned(listener));
            self.listeners.push(listening);
        }

        let mut children = parts.children.into_iter();
        self.children.retain_mut(|drawn| {
            let kept = children.next().map(|child| child.rebuild(drawn)).is_some();
            if !kept {
                drawn.unmount();
            }
            kept
        });
        for child in children {
            let mut drawn = child.build();
            drawn.mount(element, None);
            self.children.push(drawn);
        }

        for hook in parts.hooks {
            hook(element);
        }
    }
}

/// As in `view!`, a listener sees the context of the component that drew it.
fn owned(mut listener: Listener) -> Listener {
    let owner = Owner::current().unwrap_or_default();
    Box::new(move |event| owner.with(|| listener(event)))
}

impl Render for Node {
    type State = Drawn;

    fn build(self) -> Drawn {
        match self {
            Self::Text(text) => Drawn::Text(Rndr::create_text_node(&text), text),
            Self::Tag(Tag(parts)) => Drawn::Tag(DrawnTag::new(*parts)),
            Self::View(view) => Drawn::View(view.build()),
        }
    }

    fn rebuild(self, drawn: &mut Drawn) {
        match (self, &mut *drawn) {
            (Self::Text(text), Drawn::Text(node, shown)) => {
                if text != *shown {
                    Rndr::set_text(node, &text);
                    *shown = text;
                }
            }
            (Self::Tag(Tag(parts)), Drawn::Tag(tag)) if tag.fits(&parts) => tag.update(*parts),
            (Self::View(view), Drawn::View(state)) => view.rebuild(state),
            (other, _) => {
                let mut replacement = other.build();
                drawn.insert_before_this(&mut replacement);
                drawn.unmount();
                *drawn = replacement;
            }
        }
    }
}

impl Drawn {
    fn root(&self) -> &dyn Mountable {
        match self {
            Self::Text(node, _) => node,
            Self::Tag(tag) => &tag.element,
            Self::View(state) => state,
        }
    }

    fn root_mut(&mut self) -> &mut dyn Mountable {
        match self {
            Self::Text(node, _) => node,
            Self::Tag(tag) => &mut tag.element,
            Self::View(state) => state,
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.root_mut().unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&web_sys::Node>) {
        self.root_mut().mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.root().insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.root().elements()
    }
}

no_attrs!(Node);

/// Leptos asks this of every view, but calls it only in apps that render on a server.
impl RenderHtml for Node {
    type AsyncOutput = Self;
    type Owned = Self;

    const MIN_LENGTH: usize = 0;

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn to_html_with_buf(
        self,
        _: &mut String,
        _: &mut Position,
        _: bool,
        _: bool,
        _: Vec<AnyAttribute>,
    ) {
        unreachable!("the app renders only in the browser")
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        unreachable!("the app renders only in the browser")
    }

    fn into_owned(self) -> Self {
        self
    }
}
