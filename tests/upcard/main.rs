//! Tests of the real binary. Those of its parts are beside them in `src/`.

mod command_line;
mod references;
mod support;
#[cfg(unix)]
mod terminal;
