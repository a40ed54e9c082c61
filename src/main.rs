//! The `upcard` command.

fn main() -> color_eyre::Result<std::process::ExitCode> {
    // First, so that the trainer's panic hook restores the terminal before this one reports.
    color_eyre::install()?;
    Ok(upcard::run(std::env::args_os()))
}
