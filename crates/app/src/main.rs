//! The Dolligi page. `docs/architecture.md` has the map.

mod browser;
mod examples;
mod export;
mod i18n;
mod model;
mod remark;
mod same;
mod scene;
mod splice;
mod starters;
mod state;
mod traps;
mod views;

fn main() {
    if let Some(root) = browser::take_root() {
        yew::Renderer::<views::App>::with_root(root).render();
    }
}
