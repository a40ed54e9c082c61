mod behaviour;
mod driver;
mod pictures;
mod screens;
