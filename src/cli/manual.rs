//! `upcard completions` and `upcard man`, both generated from the commands' definitions.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::failure::Failure;

/// The width of a command's help in the manual, which leaves room for `man`'s indent in 80 columns.
const HELP_WIDTH: usize = 72;

/// Prints a shell's completion script.
pub fn completions(mut program: Command, shell: Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "upcard", &mut script);

    io::stdout().lock().write_all(&script)?;
    Ok(())
}

/// Prints the manual in roff: one page, with a section for each command.
pub fn man(program: Command) -> Result<(), Failure> {
    let program = program.disable_help_subcommand(true);
    let page = Man::new(program.clone());
    let mut out = io::stdout().lock();

    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    write_examples_section(&program, &mut out)?;
    for command in program.get_subcommands() {
        write_command_section(command, &mut out)?;
    }
    page.render_version_section(&mut out)?;
    Ok(())
}

fn write_examples_section(program: &Command, out: &mut impl Write) -> io::Result<()> {
    let examples = program
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();

    writeln!(out, ".SH EXAMPLES")?;
    write_verbatim(examples.trim_start_matches("Examples:\n"), out)
}

fn write_command_section(command: &Command, out: &mut impl Write) -> io::Result<()> {
    let name = command.get_name();
    let help = command
        .clone()
        .bin_name(format!("upcard {name}"))
        .term_width(HELP_WIDTH)
        .render_long_help();

    writeln!(out, ".SH \"UPCARD {}\"", name.to_uppercase())?;
    write_verbatim(&help.to_string(), out)
}

/// Writes text so that roff shows it unchanged. `.nf` and `.fi` turn line filling off and on, and
/// `\&` stops a line that starts with a dot from being read as a request.
fn write_verbatim(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".nf")?;
    for line in text.lines() {
        let escaped = line.replace('\\', "\\e").replace('-', "\\-");
        writeln!(out, "\\&{escaped}")?;
    }
    writeln!(out, ".fi")
}
