//! Long work that can be done a slice at a time.
//!
//! The work is an `async` block that pauses when its fuel runs out, so it reads as a plain loop.

use std::cell::Cell;
use std::future::poll_fn;
use std::ops::ControlFlow;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// A computation that runs only when advanced. Dropping it cancels it.
pub struct Job<T> {
    work: Pin<Box<dyn Future<Output = T>>>,
    fuel: Fuel,
}

impl<T> Job<T> {
    pub(crate) fn new<F: Future<Output = T> + 'static>(work: impl FnOnce(Fuel) -> F) -> Self {
        let fuel = Fuel::default();
        Self { work: Box::pin(work(fuel.clone())), fuel }
    }

    /// Works through about `budget` cells, then gives the result or the rest of the job.
    pub fn advance(mut self, budget: usize) -> ControlFlow<T, Self> {
        self.fuel.0.set(Some(budget));
        match self.work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => ControlFlow::Break(result),
            Poll::Pending => ControlFlow::Continue(self),
        }
    }

    /// Runs to the end without pausing.
    pub fn finish(mut self) -> T {
        loop {
            match self.advance(usize::MAX) {
                ControlFlow::Break(result) => return result,
                ControlFlow::Continue(rest) => self = rest,
            }
        }
    }
}

/// Does work that could pause, in one go. Unlike a job, it may borrow.
pub(crate) fn at_once<T>(work: impl AsyncFnOnce(&Fuel) -> T) -> T {
    let fuel = Fuel::default();
    let mut work = pin!(work(&fuel));
    loop {
        if let Poll::Ready(result) = work.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            return result;
        }
    }
}

/// What is left of a job's budget. The default never runs out.
#[derive(Clone, Default)]
pub(crate) struct Fuel(Rc<Cell<Option<usize>>>);

impl Fuel {
    /// Counts work as done, and pauses the job once if that uses up its budget.
    pub(crate) async fn spend(&self, work: usize) {
        let Some(left) = self.0.get() else { return };
        let left = left.saturating_sub(work);
        self.0.set(Some(left));
        let mut must_pause = left == 0;
        poll_fn(|_| if std::mem::take(&mut must_pause) { Poll::Pending } else { Poll::Ready(()) }).await;
    }
}
