//! Tests of the whole trainer, as a player uses it. Start with [`driver::Driver`].

// Helpers.
mod count_setup;
mod driver;
mod player;
mod svg;

// Tests, by subject.
mod blackjack;
mod checkout;
mod coaching;
mod count_options;
mod counting;
#[cfg(unix)]
mod crash;
mod dealing;
mod fairness;
mod importing;
mod interface;
mod lessons;
mod monkey;
mod pictures;
mod planner;
mod poker;
mod quiz;
mod saving;
mod screens;
mod sessions;
mod simulations;
