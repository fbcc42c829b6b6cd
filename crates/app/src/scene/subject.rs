//! What is drawn, and how it is looked at.

use dolligi_core::predict::Guess;
use dolligi_core::{Cell, Command, Frame, Order, Problem};

use super::lens::{Camera, Point};
use crate::i18n::Base;

/// What is written on teeth and cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Labels {
    #[default]
    Plain,
    /// What a program holds: 0 and 1 for poles, and 0 for an erased number.
    Bits,
    Indices,
}

impl Labels {
    pub const ALL: [Self; 3] = [Self::Plain, Self::Bits, Self::Indices];

    pub fn id(self) -> &'static str {
        match self {
            Self::Plain => "plain",
            Self::Bits => "bits",
            Self::Indices => "indices",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|labels| labels.id() == id)
    }
}

/// How a machine is looked at.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Viewpoint {
    /// In pixels.
    pub viewport: Point,
    pub camera: Camera,
    pub unrolled: bool,
    pub selected: Option<Cell>,
    /// A command that the learner is predicting. The frame does not show it yet.
    pub asked: Option<Command>,
    pub labels: Labels,
    pub base: Base,
    pub order: Order,
    /// Whether to draw what a program holds and does, too.
    pub has_array: bool,
    /// In a comparison, whether this is the side that is right.
    pub is_true_side: bool,
}

/// A row that is being turned by hand.
#[derive(Clone, Copy, PartialEq)]
pub struct HeldRow {
    pub row: usize,
    /// How far it has been turned, clockwise.
    pub places: f64,
}

/// What to draw, and where.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub problem: Problem,
    pub frame: &'a Frame,
    pub view: Viewpoint,
    /// Cells that differ from another run's.
    pub marks: &'a [Cell],
    pub held: Option<HeldRow>,
    /// What the learner expects, in place of what is known.
    pub guess: Option<&'a Guess>,
}

impl<'a> Scene<'a> {
    pub fn new(problem: Problem, frame: &'a Frame, view: Viewpoint) -> Self {
        Self { problem, frame, view, marks: &[], held: None, guess: None }
    }

    /// The command that the picture is about.
    pub fn command(&self) -> Option<Command> {
        self.view.asked.or(self.frame.step().map(|step| step.command))
    }
}
