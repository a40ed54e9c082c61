//! A piece of work as a value, whatever its type.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Work whose result is kept, and comes soon enough for a frame to wait for it.
    Quick,
    /// Work whose result is kept, and that no frame waits for.
    Slow,
    /// One step of a simulation, which its screen adds up.
    Slice,
    /// Work whose result is good only once, as a file's contents are.
    OneOff,
}

pub trait Work: Any + Debug + PartialEq + Send + Sync {
    type Output: Any + Send + Sync;
    const KIND: Kind;

    fn run(&self) -> Self::Output;
}

/// Declares a kind of work by what it is given, what it gives, and how.
macro_rules! work {
    ($(#[$meta:meta])* $kind:ident $name:ident($($part:ident: $type:ty),*) -> $output:ty $body:block) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name($(pub $type),*);

        impl $crate::tui::jobs::Work for $name {
            type Output = $output;
            const KIND: $crate::tui::jobs::Kind = $crate::tui::jobs::Kind::$kind;

            fn run(&self) -> $output {
                let Self($($part),*) = self.clone();
                $body
            }
        }
    };
}

pub(in crate::tui) use work;

type AnyOutput = Arc<dyn Any + Send + Sync>;

trait AnyWork: Any + Debug + Send + Sync {
    fn kind(&self) -> Kind;
    fn equals(&self, other: &Job) -> bool;
    fn output(&self) -> AnyOutput;
}

impl<W: Work> AnyWork for W {
    fn kind(&self) -> Kind {
        W::KIND
    }

    fn equals(&self, other: &Job) -> bool {
        other.of::<W>() == Some(self)
    }

    fn output(&self) -> AnyOutput {
        Arc::new(self.run())
    }
}

#[derive(Debug, Clone)]
pub struct Job(Arc<dyn AnyWork>);

impl<W: Work> From<W> for Job {
    fn from(work: W) -> Self {
        Self(Arc::new(work))
    }
}

impl PartialEq for Job {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Job {
    /// The work, if it is of this type.
    pub fn of<W: Work>(&self) -> Option<&W> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    #[cfg(test)]
    pub fn is<W: Work>(&self) -> bool {
        self.of::<W>().is_some()
    }

    /// The name of its type of work, for the tests of a screen that keeps that to itself.
    #[cfg(test)]
    pub fn name(&self) -> String {
        format!("{:?}", self.0)
            .split(['(', ' '])
            .next()
            .unwrap()
            .into()
    }

    pub fn work_type(&self) -> TypeId {
        (&*self.0 as &dyn Any).type_id()
    }

    pub fn kind(&self) -> Kind {
        self.0.kind()
    }

    pub fn run(self) -> Finished {
        Finished {
            output: self.0.output(),
            job: self,
        }
    }
}

/// A job with its result.
#[derive(Debug, Clone)]
pub struct Finished {
    pub job: Job,
    output: AnyOutput,
}

impl Finished {
    /// The work and its result, if it is of this type.
    pub fn of<W: Work>(&self) -> Option<(&W, &W::Output)> {
        self.job.of().zip(self.output.downcast_ref())
    }

    #[cfg(test)]
    pub fn with<W: Work>(work: W, output: W::Output) -> Self {
        Self {
            job: work.into(),
            output: Arc::new(output),
        }
    }
}
