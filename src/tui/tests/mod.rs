mod behaviour;
mod coaching;
mod driver;
mod pictures;
mod screens;
