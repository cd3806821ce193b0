//! Builds a recording from a tracer's events.
//!
//! The events come from an untrusted program, so every number in them is checked.

use super::{Binding, Channel, Chunk, Frame, History, Recording, Step, StepKind, TextId, Variable};
use super::{MAX_DEPTH, MAX_OUTPUT, MAX_RECORDED_BYTES, MAX_RECORDED_STEPS, Warning};
use crate::outline::Site;
use nqueens_reader::shortened;

const MAX_WARNING: usize = 300;
const MAX_VARIABLES: usize = 300;
/// A safety limit. A working tracer stops recording well before this.
const MAX_EVENT_WORDS: usize = 16 * MAX_RECORDED_STEPS;

impl Recording {
    /// Returns `None` if the chunk is not one that a tracer would send.
    pub fn add(&mut self, Chunk { mut events, texts }: Chunk) -> Option<()> {
        self.words += events.len() + texts.len();
        self.bytes += texts.iter().map(String::len).sum::<usize>();
        if self.words > MAX_EVENT_WORDS || self.bytes > 4 * MAX_RECORDED_BYTES {
            return None;
        }
        for text in texts {
            if let Ok(number) = text.parse() {
                self.numbers.insert(self.texts.len(), number);
            }
            self.texts.push(text);
        }
        while !events.is_empty() {
            events = self.apply(events)?;
        }
        (self.steps.len() <= 2 * MAX_RECORDED_STEPS).then_some(())
    }

    /// Applies the first event and returns the remaining events.
    fn apply<'a>(&mut self, events: &'a [i32]) -> Option<&'a [i32]> {
        let index = |word: i32, count: usize| usize::try_from(word).ok().filter(|&at| at < count);
        let (texts, frames, objects) = (self.texts.len(), self.frames.len(), self.objects.len());
        match *events {
            [site @ 1..=i32::MAX, ref rest @ ..] => {
                self.push(StepKind::Line, site as Site);
                Some(rest)
            }
            [-1, name, first, last, ref rest @ ..] => {
                let sites = (u32::try_from(first).ok()?, u32::try_from(last).ok()?);
                self.call(index(name, texts)?, sites).then_some(rest)
            }
            [-2, result, ref rest @ ..] => self.leave(index(result, texts)?).then_some(rest),
            [-3, frame, ref rest @ ..] => {
                self.running = index(frame, frames)?;
                Some(rest)
            }
            [kind @ (-4 | -5), frame, name, target, ref rest @ ..] => {
                let binding = match kind {
                    -4 => Binding::Value(index(target, texts)?),
                    _ => Binding::Object(index(target, objects)?),
                };
                self.bind(index(frame, frames)?, index(name, texts)?, binding);
                Some(rest)
            }
            [-6, object, value, ref rest @ ..] => {
                self.change(index(object, objects + 1)?, index(value, texts)?);
                Some(rest)
            }
            [-7, text, channel, ref rest @ ..] => {
                let channels = [Channel::Output, Channel::Error, Channel::Prompt];
                self.print(
                    index(text, texts)?,
                    channels[index(channel, channels.len())?],
                );
                Some(rest)
            }
            [-8, ref rest @ ..] => {
                self.is_full = true;
                Some(rest)
            }
            [-9, ref rest @ ..] => {
                self.entries.push(self.last());
                Some(rest)
            }
            [-10, text, line, is_harmful, ref rest @ ..] => {
                self.warn(index(text, texts)?, line.try_into().ok()?, is_harmful != 0);
                Some(rest)
            }
            [-11, ref rest @ ..] => {
                self.end_of_input.get_or_insert(self.last());
                Some(rest)
            }
            _ => None,
        }
    }

    pub fn push(&mut self, kind: StepKind, site: Site) {
        self.frames[self.running].site = site;
        self.steps.push(Step {
            kind,
            site,
            frame: if kind == StepKind::End {
                0
            } else {
                self.running as u32
            },
            may_move: false,
            effects: 0,
        });
    }

    /// Returns `false` if the call exceeds the depth limit.
    fn call(&mut self, function: TextId, sites: (u32, u32)) -> bool {
        let depth = self.frames[self.running].depth + 1;
        self.frames.push(Frame {
            function,
            sites,
            parent: Some(self.running),
            depth,
            call_site: self.running_site(),
            start: self.steps.len(),
            ..Frame::default()
        });
        self.running = self.frames.len() - 1;
        self.push(StepKind::Call, sites.0);
        depth <= MAX_DEPTH + 1
    }

    /// Returns `false` if there is no call to return from.
    fn leave(&mut self, result: TextId) -> bool {
        let Some(parent) = self.frames[self.running].parent else {
            return false;
        };
        self.push(StepKind::Return, self.running_site());
        let frame = &mut self.frames[self.running];
        (frame.end, frame.result) = (Some(self.steps.len() - 1), Some(result));
        self.running = parent;
        true
    }

    fn running_site(&self) -> u32 {
        self.frames[self.running].site
    }

    /// Records an effect and returns the step that it belongs to. After a return, this adds a step
    /// for the rest of the calling line.
    fn note(&mut self, effect: usize, may_move: bool) -> usize {
        if self.steps[self.last()].frame() != self.running {
            self.push(StepKind::Line, self.running_site());
        }
        let last = self.last();
        let step = &mut self.steps[last];
        step.effects = (step.effects.wrapping_mul(31)).wrapping_add(effect as u32) | 1 << 31;
        step.may_move |= may_move;
        last
    }

    fn bind(&mut self, frame: usize, name: TextId, binding: Binding) {
        let step = match binding {
            Binding::Value(value) => self.note(value, self.number(value).is_none()),
            Binding::Object(_) => self.note(name, true),
        };
        let variables = &mut self.frames[frame].variables;
        let count = variables.len();
        match variables.iter_mut().find(|variable| variable.name == name) {
            Some(variable) => variable.history.set(step, binding),
            None if count < MAX_VARIABLES => {
                let history = History(vec![(step, binding)]);
                variables.push(Variable { name, history });
            }
            None => {}
        }
    }

    fn change(&mut self, object: usize, value: TextId) {
        let step = self.note(value, true);
        match self.objects.get_mut(object) {
            Some(history) => history.set(step, value),
            None => self.objects.push(History(vec![(step, value)])),
        }
    }

    fn warn(&mut self, text: TextId, line: u32, is_harmful: bool) {
        if (self.warning.as_ref()).is_none_or(|known| is_harmful && !known.is_harmful) {
            self.warning = Some(Warning {
                text: shortened(&self.texts[text], MAX_WARNING),
                line,
                step: self.last(),
                is_harmful,
            });
        }
    }

    fn print(&mut self, text: TextId, channel: Channel) {
        if self.output.len() > MAX_OUTPUT {
            return;
        }
        self.output.push_str(&self.texts[text]);
        let step = if self.is_full {
            self.steps.len()
        } else {
            self.note(text, true)
        };
        self.printed.set(step, self.output.len());
        self.pieces
            .pop_if(|last| (last.0, last.2) == (step, channel));
        self.pieces.push((step, self.output.len(), channel));
    }
}
