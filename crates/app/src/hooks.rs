//! The hooks that drive long work and keep things saved.

use std::cell::OnceCell;
use std::ops::{ControlFlow, Deref};
use std::rc::Rc;

use dolligi_core::Job;
use serde::Serialize;
use yew::prelude::*;

use crate::browser::{self, Task, storage};

/// Compares by identity, for values too large to compare on every render.
pub struct Same<T: ?Sized>(pub Rc<T>);

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// Cells between looks at the clock.
const BUDGET: usize = 50_000;
const SLICE_MILLISECONDS: f64 = 24.0;

fn work_a_slice<T>(mut job: Job<T>) -> ControlFlow<T, Job<T>> {
    let deadline = browser::now() + SLICE_MILLISECONDS;
    loop {
        job = job.advance(BUDGET)?;
        if browser::now() > deadline {
            return ControlFlow::Continue(job);
        }
    }
}

/// The result of the job for `key`, once there is one. Short jobs finish within this render;
/// long ones go on between frames, and are dropped when the key changes.
#[hook]
pub fn use_job<K, T, F>(key: K, make: F) -> Option<Rc<T>>
where
    K: PartialEq + 'static,
    T: 'static,
    F: FnOnce(&K) -> Option<Job<T>>,
{
    let update = use_force_update();
    let running = use_memo(key, |key| {
        let result = Rc::new(OnceCell::new());
        let slot = result.clone();
        let task = make(key).and_then(|job| match work_a_slice(job) {
            ControlFlow::Break(value) => slot.set(Rc::new(value)).ok().and(None),
            ControlFlow::Continue(job) => Some(Task::spawn(async move {
                let _ = slot.set(Rc::new(finish_between_frames(job).await));
                update.force_update();
            })),
        });
        (result, task)
    });
    running.0.get().cloned()
}

async fn finish_between_frames<T>(mut job: Job<T>) -> T {
    loop {
        browser::pause(0).await;
        match work_a_slice(job) {
            ControlFlow::Break(value) => return value,
            ControlFlow::Continue(rest) => job = rest,
        }
    }
}

/// Stores `value` whenever it changes from what was loaded, and says whether that last worked.
#[hook]
pub fn use_saved<T>(name: &'static str, value: &T, enabled: bool) -> bool
where
    T: Clone + PartialEq + Serialize + 'static,
{
    let last = use_mut_ref(|| (value.clone(), true));
    let mut last = last.borrow_mut();
    if enabled && last.0 != *value {
        *last = (value.clone(), storage::save(name, value));
    }
    last.1
}
