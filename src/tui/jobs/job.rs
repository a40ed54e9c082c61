//! Typed work, and the type-erased [`Job`] that lets work of any type share one list.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;

/// How a job is scheduled, and whether its result is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum JobKind {
    /// The result is kept, and comes so soon that the next frame waits briefly for it.
    Quick,
    /// The result is kept, and no frame waits for it.
    Slow,
    /// One step of a simulation. The result is not kept: its screen adds it to a total.
    Slice,
    /// The result is not kept, because it can go out of date, as a file's contents do.
    OneOff,
}

/// A computation together with its inputs. Equal values are the same job, and share a result.
pub trait Work: Any + Debug + PartialEq + Send + Sync {
    type Output: Any + Send + Sync;
    const KIND: JobKind;

    fn run(&self) -> Self::Output;
}

/// Declares a type of [`Work`], written like a function with its [`JobKind`] in front.
///
/// `work!(Quick Square(side: u32) -> u32 { side * side })` declares `struct Square(pub u32)`, and
/// makes the body its [`Work::run`].
macro_rules! work {
    (
        $(#[$meta:meta])*
        $kind:ident $name:ident($($input:ident: $type:ty),*) -> $output:ty $body:block
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq)]
        pub struct $name($(pub $type),*);

        impl $crate::tui::jobs::Work for $name {
            type Output = $output;
            const KIND: $crate::tui::jobs::JobKind = $crate::tui::jobs::JobKind::$kind;

            fn run(&self) -> $output {
                let Self($($input),*) = self.clone();
                $body
            }
        }
    };
}

pub(in crate::tui) use work;

type AnyOutput = Arc<dyn Any + Send + Sync>;

/// The part of [`Work`] that can be used as a trait object.
trait AnyWork: Any + Debug + Send + Sync {
    fn kind(&self) -> JobKind;
    fn equals(&self, other: &Job) -> bool;
    fn run_erased(&self) -> AnyOutput;
}

impl<W: Work> AnyWork for W {
    fn kind(&self) -> JobKind {
        W::KIND
    }

    fn equals(&self, other: &Job) -> bool {
        other.downcast::<W>() == Some(self)
    }

    fn run_erased(&self) -> AnyOutput {
        Arc::new(self.run())
    }
}

/// Work of any type. It is cheap to clone.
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
    /// Returns the work, if it is of type `W`.
    pub fn downcast<W: Work>(&self) -> Option<&W> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    #[cfg(test)]
    pub fn is<W: Work>(&self) -> bool {
        self.downcast::<W>().is_some()
    }

    pub fn work_type(&self) -> TypeId {
        (&*self.0 as &dyn Any).type_id()
    }

    pub fn kind(&self) -> JobKind {
        self.0.kind()
    }

    /// Runs the job on the calling thread.
    pub fn run(self) -> FinishedJob {
        FinishedJob {
            output: self.0.run_erased(),
            job: self,
        }
    }
}

/// A job with its result.
#[derive(Debug, Clone)]
pub struct FinishedJob {
    pub job: Job,
    output: AnyOutput,
}

impl FinishedJob {
    /// Returns the work and its result, if the work is of type `W`.
    pub fn downcast<W: Work>(&self) -> Option<(&W, &W::Output)> {
        let work = self.job.downcast::<W>()?;
        let output = self.output.downcast_ref()?;
        Some((work, output))
    }

    #[cfg(test)]
    pub fn new<W: Work>(work: W, output: W::Output) -> Self {
        Self {
            job: work.into(),
            output: Arc::new(output),
        }
    }
}
