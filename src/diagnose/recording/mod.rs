//! Everything that a run did, indexed so that any step can be looked up without a replay.

mod events;
pub mod recursion;
pub mod results;
pub mod value;

use crate::outline::{Site, line_of};
use crate::recording::value::Value;
use std::collections::HashMap;

pub const MAX_RECORDED_STEPS: usize = 2_000_000;
/// The limit on the total size of all distinct values.
pub const MAX_RECORDED_BYTES: usize = 16 << 20;
pub const MAX_DEPTH: usize = 500;
/// The output limit, in bytes.
pub const MAX_OUTPUT: usize = 2_000_000;
/// How many steps of a run are sampled to infer what its functions and variables are for.
pub const SAMPLED_STEPS: usize = 20_000;

/// An index into the texts, which are names, values in JSON, and output.
pub type TextId = usize;

/// The events that a tracer has seen since its last chunk. www/debugger/protocol.ts lists them.
pub struct Chunk<'a> {
    pub events: &'a [i32],
    pub texts: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StepKind {
    Start,
    Line,
    Call,
    Return,
    End,
}

/// A line, a call or a return. Variables at a step have their values from after that step.
#[derive(Clone, Copy)]
pub struct Step {
    pub kind: StepKind,
    pub site: Site,
    frame: u32,
    /// Whether the step may have moved a queen: it assigned a non-numeric value or changed a
    /// container.
    pub may_move: bool,
    /// A hash of the step's changes, or 0 if there are none.
    pub effects: u32,
}

impl Step {
    pub fn line(&self) -> u32 {
        line_of(self.site)
    }

    pub fn frame(&self) -> usize {
        self.frame as usize
    }
}

/// One function call. Frame 0 is the top level, and also holds the fields of `self` or `this`.
#[derive(Default)]
pub struct Frame {
    pub function: TextId,
    /// Where its function starts and ends.
    pub sites: (Site, Site),
    pub parent: Option<usize>,
    pub depth: usize,
    pub call_site: Site,
    /// The site of the call's latest step.
    site: Site,
    pub start: usize,
    pub end: Option<usize>,
    pub result: Option<TextId>,
    pub variables: Vec<Variable>,
}

pub struct Variable {
    pub name: TextId,
    pub history: History<Binding>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Value(TextId),
    /// A mutable container, which several variables may share.
    Object(usize),
}

/// A value that changes over time, as pairs of a step and the value from that step on, in order.
#[derive(Clone)]
pub struct History<T>(pub Vec<(usize, T)>);

impl<T: Copy> History<T> {
    pub fn at(&self, step: usize) -> Option<T> {
        self.latest(step).map(|(_, value)| value)
    }

    pub fn latest(&self, step: usize) -> Option<(usize, T)> {
        let count = self.0.partition_point(|&(since, _)| since <= step);
        Some(self.0[count.checked_sub(1)?])
    }

    pub fn set(&mut self, step: usize, value: T) {
        self.0.pop_if(|(since, _)| *since == step);
        self.0.push((step, value));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Output,
    Error,
    /// The prompt of a call such as `input("n: ")`.
    Prompt,
}

/// Undefined behavior in C or C++, such as an index that is out of bounds.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct Warning {
    pub text: String,
    pub line: u32,
    #[serde(skip)]
    pub step: usize,
    /// Whether it read an undefined value or touched other data, so that it explains a wrong answer.
    #[serde(skip)]
    pub is_harmful: bool,
}

pub struct Recording {
    pub steps: Vec<Step>,
    pub frames: Vec<Frame>,
    pub objects: Vec<History<TextId>>,
    pub output: String,
    /// The length of the output at each step.
    pub printed: History<usize>,
    /// For each piece of the output: its step, where it ends, and where it was sent.
    pub pieces: Vec<(usize, usize, Channel)>,
    /// The step before each call of the entry point.
    pub entries: Vec<usize>,
    /// The run went on past the recording's limit.
    pub is_full: bool,
    /// The first harmful warning, or else the first one.
    pub warning: Option<Warning>,
    /// The step at which the program first read past its input without stopping.
    pub end_of_input: Option<usize>,
    texts: Vec<String>,
    /// The parsed values of the texts that are numbers.
    numbers: HashMap<TextId, i64>,
    running: usize,
    bytes: usize,
    words: usize,
}

impl Default for Recording {
    fn default() -> Self {
        let top = Frame {
            sites: (0, Site::MAX),
            ..Frame::default()
        };
        let mut recording = Self {
            steps: Vec::new(),
            frames: vec![top],
            objects: Vec::new(),
            output: String::new(),
            printed: History(vec![(0, 0)]),
            pieces: Vec::new(),
            entries: Vec::new(),
            is_full: false,
            warning: None,
            end_of_input: None,
            texts: Vec::new(),
            numbers: HashMap::new(),
            running: 0,
            bytes: 0,
            words: 0,
        };
        recording.push(StepKind::Start, 0);
        recording
    }
}

impl Recording {
    /// Returns the step at which the judged call starts, or 0 if there were no earlier calls.
    pub fn begin(&self) -> usize {
        self.entries
            .iter()
            .skip(1)
            .next_back()
            .copied()
            .unwrap_or(0)
    }

    pub fn last(&self) -> usize {
        self.steps.len() - 1
    }

    pub fn text(&self, text: TextId) -> &str {
        &self.texts[text]
    }

    pub fn value(&self, text: TextId) -> Value {
        Value::parse(self.text(text))
    }

    pub fn number(&self, text: TextId) -> Option<i64> {
        self.numbers.get(&text).copied()
    }

    pub fn name_id(&self, name: &str) -> Option<TextId> {
        let mut variables = self.frames.iter().flat_map(|frame| &frame.variables);
        variables.find_map(|variable| (self.text(variable.name) == name).then_some(variable.name))
    }

    /// Returns a frame and its callers.
    pub fn callers(&self, frame: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(frame), |&frame| self.frames[frame].parent)
    }

    /// Returns the open calls at a step, from the running one down to the top level.
    pub fn stack(&self, step: usize) -> impl Iterator<Item = &Frame> {
        let frames = self.callers(self.steps[step].frame());
        frames.map(|frame| &self.frames[frame])
    }

    pub fn value_at(&self, variable: &Variable, step: usize) -> Option<TextId> {
        match variable.history.at(step)? {
            Binding::Value(value) => Some(value),
            Binding::Object(object) => self.objects[object].at(step),
        }
    }

    pub fn value_in(&self, frame: &Frame, name: TextId, step: usize) -> Option<TextId> {
        let variable = frame
            .variables
            .iter()
            .find(|variable| variable.name == name)?;
        self.value_at(variable, step)
    }

    /// Returns the variable's value in the innermost active call that has a variable of this name.
    pub fn look_up(&self, name: TextId, step: usize) -> Option<TextId> {
        self.stack(step)
            .find_map(|frame| self.value_in(frame, name, step))
    }

    /// Returns each value that a variable has had, by assignment or by a change in place.
    pub fn values_of(&self, variable: &Variable) -> History<TextId> {
        let bindings = &variable.history.0;
        let mut values = History(Vec::new());
        for (index, &(from, binding)) in bindings.iter().enumerate() {
            let until = bindings.get(index + 1).map_or(usize::MAX, |next| next.0);
            values
                .0
                .extend(self.value_at(variable, from).map(|value| (from, value)));
            if let Binding::Object(object) = binding {
                let changes = &self.objects[object].0;
                let later = &changes[changes.partition_point(|&(step, _)| step <= from)..];
                values
                    .0
                    .extend(later.iter().take_while(|&&(step, _)| step < until));
            }
        }
        values
    }

    /// Returns the first name that an object was given.
    pub fn name_of(&self, object: usize) -> Option<&str> {
        self.names_of(object).next()
    }

    pub fn names_of(&self, object: usize) -> impl Iterator<Item = &str> {
        let is_it = move |&(_, binding): &(usize, Binding)| binding == Binding::Object(object);
        let variables = self.frames.iter().flat_map(|frame| &frame.variables);
        let holders = variables.filter(move |variable| variable.history.0.iter().any(is_it));
        holders.map(|variable| self.text(variable.name))
    }
}
