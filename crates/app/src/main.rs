//! The Dolligi page. `docs/architecture.md` has the map.

mod browser;
mod examples;
mod export;
mod i18n;
mod library;
mod model;
mod remark;
mod revision;
mod same;
mod scene;
mod splice;
mod starters;
mod state;
mod traps;
mod views;

fn main() {
    wasm_bindgen_futures::spawn_local(async {
        let session = model::Session::open().await;
        if let Some(root) = browser::take_root() {
            yew::Renderer::<views::App>::with_root_and_props(root, views::AppProps { session }).render();
        }
    });
}
