mod behaviour;
mod coaching;
mod counting;
#[cfg(unix)]
mod crash;
mod dealing;
mod driver;
mod fairness;
mod importing;
mod lessons;
mod monkey;
mod pictures;
mod planner;
mod poker;
mod saving;
mod screens;
