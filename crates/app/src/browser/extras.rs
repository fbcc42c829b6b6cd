//! The code of the Debug views, of judging and of exports, which `web/tools/split.ts` moves out of the
//! first download. Calling any of it before [`load`] has succeeded would crash the page.

use std::cell::Cell;

use js_sys::{Object, Reflect, Uint8Array, WebAssembly};
use wasm_bindgen_futures::JsFuture;

use super::page;
use super::runtime::{self, LoadError};

thread_local!(static IS_LOADED: Cell<bool> = const { Cell::new(false) });

/// A build by trunk alone is not split.
pub fn is_loaded() -> bool {
    IS_LOADED.get() || page::release().is_none()
}

pub async fn load() -> Result<(), LoadError> {
    if !is_loaded() {
        let (files, imports) = (runtime::files("extras", &|_, _| ()).await?, Object::new());
        let bytes = Uint8Array::new(&Object::values(&files).get(0)).to_vec();
        Reflect::set(&imports, &"primary".into(), &wasm_bindgen::exports()).map_err(|_| LoadError::Start)?;
        JsFuture::from(WebAssembly::instantiate_buffer(&bytes, &imports)).await.map_err(|_| LoadError::Start)?;
        IS_LOADED.set(true);
    }
    Ok(())
}
