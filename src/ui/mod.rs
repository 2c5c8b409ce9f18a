//! The page: Yew components that draw what `stage` works out.

mod app;
mod chart;
mod decision;
mod desk;
mod details;
mod doctor;
mod editor;
mod files;
mod form;
mod help;
mod icons;
pub mod language;
mod late;
pub mod lessons;
mod map;
mod markup;
mod modal;
mod playback;
mod results;
mod sequence;
pub mod sharing;
mod top;
mod view;

pub use app::{App, Message, Props};
