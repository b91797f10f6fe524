//! Messages that are not about the move at hand.

use kalaha_play::Part;
use leptos::{html, prelude::*};
use web_sys::Element;

use crate::platform::{dom, time};

const FLASH_MILLIS: u32 = 5_000;
const UNDO_MILLIS: u32 = 10_000;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    NotSaving,
    Damaged(Vec<Part>),
    /// Something stored is from a later release.
    Newer,
    /// The host no longer has the site.
    Gone,
    EngineFailed,
    /// A link to copy by hand, where the browser would neither share nor copy it.
    Link(String),
    /// It stays until it is closed.
    Info(&'static str),
    /// It goes away by itself.
    Flash(String),
    /// The same, with a button that undoes what it tells of.
    Undoable(&'static str),
}

#[derive(Clone, Copy)]
pub struct Notices {
    places: RwSignal<Vec<Option<Notice>>>,
    undo: StoredValue<Option<Box<dyn Fn()>>, LocalStorage>,
    pub stack: NodeRef<html::Div>,
}

impl Notices {
    pub(super) fn provide() {
        provide_context(Self {
            places: RwSignal::default(),
            undo: StoredValue::new_local(None),
            stack: NodeRef::new(),
        });
    }

    pub fn get() -> Self {
        expect_context()
    }

    /// A dismissed notice leaves its place empty, so that the others keep their elements, and
    /// are not read aloud again.
    pub fn places(self) -> Vec<Option<Notice>> {
        self.places.get()
    }

    /// Moves the notices into the top dialog, since all else is behind it and takes no presses.
    /// `closing` is one that is about to go.
    pub fn keep_on_top(self, closing: Option<&Element>) {
        let top = dom::find_all("dialog[open]").into_iter().rfind(|it| Some(it) != closing);
        if let Some(stack) = self.stack.try_get_untracked().flatten()
            && let Some(parent) = top.or_else(|| dom::find("body"))
            && stack.parent_element().as_ref() != Some(&parent)
        {
            let _ = parent.append_child(&stack);
        }
    }

    pub fn show(self, notice: Notice) {
        let place = Some(notice.clone());
        if self.places.read_untracked().contains(&place) {
            return;
        }
        self.places.write().push(place);
        match notice {
            Notice::Flash(_) => time::after(FLASH_MILLIS, move || self.dismiss(&notice)),
            Notice::Undoable(_) => time::after(UNDO_MILLIS, move || self.dismiss(&notice)),
            _ => {}
        }
    }

    /// Only the latest change can be undone.
    pub fn offer_undo(self, done: &'static str, undo: Box<dyn Fn()>) {
        self.withdraw_undo();
        self.undo.set_value(Some(undo));
        self.show(Notice::Undoable(done));
    }

    pub fn undo(self) {
        let undo = self.undo.write_value().take();
        self.withdraw_undo();
        if let Some(undo) = undo {
            undo();
        }
    }

    pub fn withdraw_undo(self) {
        let mut shown = self.places.get_untracked().into_iter().flatten();
        if let Some(offer) = shown.find(|it| matches!(it, Notice::Undoable(_))) {
            self.dismiss(&offer);
        }
    }

    pub fn dismiss(self, notice: &Notice) {
        let mut places = self.places.write();
        for place in places.iter_mut().filter(|place| place.as_ref() == Some(notice)) {
            *place = None;
        }
        while places.pop_if(|place| place.is_none()).is_some() {}
    }
}
