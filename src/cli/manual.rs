//! `upcard completions` and `upcard man`, both made from the commands' own definitions.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

use super::failure::Failure;

pub fn completions(mut program: Command, shell: Shell) -> Result<(), Failure> {
    // The generator panics if it cannot write, so it is given memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "upcard", &mut script);
    Ok(io::stdout().lock().write_all(&script)?)
}

/// Prints the manual: one page, with a section for each command.
pub fn man(program: Command) -> Result<(), Failure> {
    let program = program.disable_help_subcommand(true);
    let (mut out, page) = (io::stdout().lock(), Man::new(program.clone()));
    page.render_title(&mut out)?;
    page.render_name_section(&mut out)?;
    page.render_synopsis_section(&mut out)?;
    page.render_options_section(&mut out)?;
    writeln!(out, ".SH EXAMPLES")?;
    let examples = program
        .get_after_help()
        .map(ToString::to_string)
        .unwrap_or_default();
    verbatim(examples.trim_start_matches("Examples:\n"), &mut out)?;
    for command in program.get_subcommands() {
        writeln!(out, ".SH \"UPCARD {}\"", command.get_name().to_uppercase())?;
        let help = command
            .clone()
            .bin_name(format!("upcard {}", command.get_name()))
            .term_width(72)
            .render_long_help();
        verbatim(&help.to_string(), &mut out)?;
    }
    Ok(page.render_version_section(&mut out)?)
}

fn verbatim(text: &str, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, ".nf")?;
    text.lines().try_for_each(|line| {
        writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))
    })?;
    writeln!(out, ".fi")
}
