//! A memo for any type, on one copy of Leptos's machinery, which is compiled anew for each.

use std::{any::Any, marker::PhantomData, ops::Deref};

use leptos::prelude::*;

/// Computed from the signals that it reads. It wakes its readers only when it changes.
pub struct Derived<T> {
    memo: Memo<Erased>,
    value: PhantomData<fn() -> T>,
}

struct Erased {
    value: Box<dyn Any + Send + Sync>,
    equals: fn(&Self, &Self) -> bool,
}

impl Erased {
    fn value<T: 'static>(&self) -> &T {
        self.value.downcast_ref().expect("a `Derived<T>` only ever computes a `T`")
    }
}

impl PartialEq for Erased {
    fn eq(&self, other: &Self) -> bool {
        (self.equals)(self, other)
    }
}

type Compute = Box<dyn Fn(Option<&Erased>) -> Erased + Send + Sync>;

fn memo(compute: Compute) -> Memo<Erased> {
    Memo::new(compute)
}

struct Guard<T>(<Memo<Erased> as ReadUntracked>::Value, PhantomData<T>);

impl<T: 'static> Deref for Guard<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0.value()
    }
}

impl<T: PartialEq + Send + Sync + 'static> Derived<T> {
    /// `compute` gets the value that it gave last.
    pub fn new(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        let erased = move |earlier: Option<&Erased>| Erased {
            value: Box::new(compute(earlier.map(Erased::value))),
            equals: |one, other| one.value::<T>() == other.value::<T>(),
        };
        Self { memo: memo(Box::new(erased)), value: PhantomData }
    }
}

impl<T: 'static> Derived<T> {
    pub fn read(self) -> impl Deref<Target = T> {
        Guard(self.memo.read(), PhantomData)
    }

    pub fn read_untracked(self) -> impl Deref<Target = T> {
        Guard(self.memo.read_untracked(), PhantomData)
    }

    pub fn with<R>(self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.read())
    }

    /// Does nothing until it has been read once.
    pub fn track(self) {
        self.memo.track();
    }
}

impl<T: Clone + 'static> Derived<T> {
    pub fn get(self) -> T {
        self.read().clone()
    }

    pub fn get_untracked(self) -> T {
        self.read_untracked().clone()
    }

    /// `None` once its owner has gone.
    pub fn try_get_untracked(self) -> Option<T> {
        self.memo.try_with_untracked(|erased| erased.value::<T>().clone())
    }
}

impl<T> Clone for Derived<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Derived<T> {}

impl<T> PartialEq for Derived<T> {
    fn eq(&self, other: &Self) -> bool {
        self.memo == other.memo
    }
}
