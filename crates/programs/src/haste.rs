//! Shortens the time that runs are given, so that a test of an endless loop takes a second rather than ten.

use std::time::Duration;

use dolligi_core::runner::{Connection, LoadError, Opened, Silence};
use serde_json::Value;

const FACTOR: u64 = 16;
/// A run that ends must still have time to.
const LEAST_MILLISECONDS: u64 = 300;

pub(crate) struct Hasty<C>(pub C);

fn hastened(request: &str) -> Option<String> {
    let mut request: Value = serde_json::from_str(request).ok()?;
    if request["kind"] != "run" && request["kind"] != "record" {
        return None;
    }
    request["milliseconds"] = (request["milliseconds"].as_u64()? / FACTOR).max(LEAST_MILLISECONDS).into();
    Some(request.to_string())
}

impl<C: Connection> Connection for Hasty<C> {
    async fn open(&mut self) -> Result<Opened, LoadError> {
        self.0.open().await
    }

    async fn exchange(&mut self, request: &str, patience: Duration) -> Result<String, Silence> {
        self.0.exchange(hastened(request).as_deref().unwrap_or(request), patience).await
    }

    fn close(&mut self) {
        self.0.close();
    }
}
