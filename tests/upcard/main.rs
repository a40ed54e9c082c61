//! Tests of the real binary. Those of its parts are beside them in `src/`.

mod architecture;
mod cache;
mod command_line;
mod histories;
mod imports;
mod planner;
mod poker;
mod pool;
#[cfg(unix)]
mod pty;
mod references;
mod support;
#[cfg(unix)]
mod terminal;
mod tournaments;
