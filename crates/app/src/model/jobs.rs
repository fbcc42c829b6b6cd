//! Long work, done a slice at a time between frames.

use std::cell::OnceCell;
use std::ops::ControlFlow;
use std::rc::Rc;

use dolligi_core::Job;
use yew::prelude::*;

use crate::browser::{self, Task};

/// Cells between looks at the clock.
const BUDGET: usize = 50_000;
const SLICE_MILLISECONDS: f64 = 24.0;

struct JobInHand<T> {
    result: Rc<OnceCell<Rc<T>>>,
    /// Does the rest of the work, until it is dropped.
    _task: Option<Task>,
}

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
            ControlFlow::Break(value) => {
                let _ = slot.set(Rc::new(value));
                None
            }
            ControlFlow::Continue(job) => Some(Task::spawn(async move {
                let _ = slot.set(Rc::new(finish_between_frames(job).await));
                update.force_update();
            })),
        });
        JobInHand { result, _task: task }
    });
    running.result.get().cloned()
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
