mod behaviour;
mod coaching;
#[cfg(unix)]
mod crash;
mod driver;
mod fairness;
mod monkey;
mod pictures;
mod poker;
mod screens;
