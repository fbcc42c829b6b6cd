//! The Dolligi page. `docs/architecture.md` has the map.

mod browser;
mod components;
mod examples;
mod export;
mod hooks;
mod i18n;
mod scene;
mod state;

fn main() {
    if let Some(root) = browser::take_root() {
        yew::Renderer::<components::App>::with_root(root).render();
    }
}
