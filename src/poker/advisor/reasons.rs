//! The reasons that a `.fis` file gives for its rules, in comments such as `% reason: A weak hand`.

use super::scale::COMMENT_MARKS;
use crate::fuzzy::System;
use crate::text::printable;

/// The words for when each rule applies: the reason in its comment, or else its conditions.
pub fn reasons(system: &System, source: &str) -> Vec<String> {
    let mut stated = stated_reasons(source);
    if stated.len() != system.rule_count() {
        stated = vec![None; system.rule_count()];
    }

    let mut reasons = Vec::new();
    for (rule, reason) in stated.into_iter().enumerate() {
        reasons.push(match reason {
            Some(reason) => printable(reason),
            None => format!("When {}", system.describe_conditions(rule)),
        });
    }
    reasons
}

/// For each line of the section of rules, the reason in its comment if it has one.
fn stated_reasons(source: &str) -> Vec<Option<&str>> {
    let lines = source.lines().map(str::trim);
    lines
        .skip_while(|line| !line.to_ascii_lowercase().starts_with("[rules]"))
        .skip(1)
        .take_while(|line| !line.starts_with('['))
        .filter(|line| !line.is_empty() && !line.starts_with(COMMENT_MARKS))
        .map(reason_in)
        .collect()
}

fn reason_in(line: &str) -> Option<&str> {
    let (_, comment) = line.split_once(COMMENT_MARKS)?;
    let (key, reason) = comment.split_once(':')?;
    let is_reason = key.trim().eq_ignore_ascii_case("reason");
    is_reason.then(|| reason.trim().trim_end_matches('.'))
}
