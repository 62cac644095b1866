//! The engine's hooks as reference-counted closures.

use std::cell::Cell;
use std::convert::Infallible;
use std::ffi::CStr;
use std::ptr::NonNull;
use std::rc::{Rc, Weak};

use super::{Engine, Value};
use crate::engine::{Binding, Core, Hook, Host, Pointer, Run};
use crate::value::Raw;
use crate::{Easing, Notice, Tween};

pub(super) struct Closures {
    pub engine: Weak<Core<Self>>,
}

pub(super) trait Accessor {
    fn get(&self) -> Raw;
    fn set(&self, value: Raw);
}

impl<T: Value> Accessor for Cell<T> {
    fn get(&self) -> Raw {
        Cell::get(self).to_raw()
    }

    fn set(&self, value: Raw) {
        Cell::set(self, T::from_raw(value));
    }
}

impl<T: Value, G: Fn() -> T, S: Fn(T)> Accessor for (G, S) {
    fn get(&self) -> Raw {
        self.0().to_raw()
    }

    fn set(&self, value: Raw) {
        self.1(T::from_raw(value));
    }
}

/// The caller must give this only to a tween whose value is a `T`.
pub(super) fn bind_cell<T: Value>(cell: &Rc<Cell<T>>) -> Binding<Closures> {
    // SAFETY: the binding owns the cell for as long as the engine holds the pointer, a `Cell` may
    // be written through a shared pointer, and a `Value` is plain bytes of its type's size.
    let pointer = unsafe { Pointer::new(NonNull::from(&**cell).cast()) };
    Binding::Memory(pointer, Some(Rc::clone(cell) as _))
}

impl Host for Closures {
    type Listener = Rc<dyn Fn(&Engine, Notice)>;
    type Accessor = Rc<dyn Accessor>;
    type Ease = Rc<dyn Fn(f32) -> f32>;
    type Logger = Rc<dyn Fn(Tween, &str)>;
    type Runner = Infallible;

    fn notify(&self, listener: &Self::Listener, notice: Notice) {
        let core = self.engine.upgrade().expect("the engine is borrowed by the call under way");
        listener(&Engine { core }, notice);
    }

    fn get(&self, accessor: &Self::Accessor, _: Raw) -> Raw {
        accessor.get()
    }

    fn set(&self, accessor: &Self::Accessor, value: Raw) {
        accessor.set(value);
    }

    fn ease(&self, ease: &Self::Ease, time: f32, duration: f32, _: Easing) -> f32 {
        ease(time / duration)
    }

    fn log(&self, logger: &Self::Logger, tween: Tween, message: &'static CStr) {
        logger(tween, &message.to_string_lossy());
    }

    fn run(&self, runner: &Infallible, _: &Run) {
        match *runner {}
    }

    fn release(&self, hook: Hook<Self>) {
        drop(hook);
    }
}
