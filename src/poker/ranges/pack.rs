//! A pack of solved ranges: a tree of files, each named for the line that it ends.
//!
//! A file holds one action of the last seat named, multiplied by how often each hand gets there.

use std::collections::{BTreeMap, BTreeSet};

use crate::poker::{
    Action, ActionSequence, Bet, Game, HouseRules, Line, Players, Range, RangeChart, Seat, Stacks,
    nearest,
};
use crate::setting::Choice;
use crate::text::joined;

/// A seat's name, and its action as a line writes it.
type Step = (String, String);

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RangePack {
    pub playbook: RangeChart,
    pub spots: usize,
    /// Each file that was not used, and why.
    pub unread: Vec<(String, String)>,
}

impl RangePack {
    /// Reads files, each by its path within the pack and with its range or why it has none. Sizes are read as the
    /// nearest in `game`.
    pub fn read(files: Vec<(String, Result<Range, String>)>, game: &Game) -> Self {
        let (mut pack, mut by_line) = (Self::default(), BTreeMap::new());
        for (path, range) in files {
            match steps(&path).and_then(|steps| Ok((steps, range?))) {
                Ok((steps, _)) if let Some((first, _)) = by_line.get(&steps) => {
                    pack.unread.push((path, format!("it repeats {first}")))
                }
                Ok((steps, range)) => _ = by_line.insert(steps, (path, range)),
                Err(reason) => pack.unread.push((path, reason)),
            }
        }
        let game = table_for(
            by_line
                .keys()
                .flatten()
                .map(|(seat, _)| seat.as_str())
                .collect(),
            game,
        );

        // The shortest lines come first, so that they are the ones kept if there are too many.
        let mut lines: Vec<&Vec<Step>> = by_line.keys().collect();
        lines.sort_by_key(|steps| steps.iter().filter(|(_, action)| action != "f").count());
        let mut spots: Vec<(ActionSequence, Vec<&Step>, &str)> = Vec::new();
        for steps in lines {
            let (path, range) = &by_line[steps];
            let added = decision(steps, &game).and_then(|(spot, action)| {
                let before: Vec<&Step> = played(&steps[..steps.len() - 1]).collect();
                match spots.iter().find(|(known, ..)| *known == spot) {
                    Some((_, line, first)) if *line != before => {
                        return Err(format!("it is the spot of {first}, after other sizes"));
                    }
                    None if spots.len() == RangeChart::MOST_SPOTS => {
                        return Err(format!("only {} spots are kept", RangeChart::MOST_SPOTS));
                    }
                    _ => pack.add(spot, action, range, earlier_range(steps, &by_line)?),
                }
                spots.extend(spots.iter().all(|(known, ..)| *known != spot).then_some((
                    spot,
                    before,
                    path.as_str(),
                )));
                Ok(())
            });
            pack.unread
                .extend(added.err().map(|reason| (path.clone(), reason)));
        }
        pack.spots = spots
            .iter()
            .filter(|&&(spot, ..)| pack.playbook.covers(spot))
            .count();
        pack.unread.sort();
        pack
    }

    /// Adds a file's hands to an action, as a share of those that got there. What is left over folds.
    fn add(
        &mut self,
        spot: ActionSequence,
        action: Action,
        range: &Range,
        earlier: Option<&Range>,
    ) {
        let so_far = self.playbook.range(spot, action);
        let range =
            Range::from_fn(
                |hand| match earlier.map_or(1.0, |earlier| earlier.weight(hand)) {
                    0.0 => 0.0,
                    reach => {
                        (100.0 * (so_far.weight(hand) + range.weight(hand) / reach).min(1.0))
                            .round()
                            / 100.0
                    }
                },
            );
        if action != Action::Fold {
            self.playbook.set(spot, action, &range);
        }
    }
}

fn played(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|(_, action)| action != "f")
}

/// The range with which the last seat took its previous action, if it has acted.
fn earlier_range<'a>(
    steps: &[Step],
    by_line: &'a BTreeMap<Vec<Step>, (String, Range)>,
) -> Result<Option<&'a Range>, String> {
    let [before @ .., (seat, _)] = steps else {
        return Ok(None);
    };
    let Some(last) = before.iter().rposition(|(other, _)| other == seat) else {
        return Ok(None);
    };
    let is_it = |other: &[Step]| {
        other.last() == Some(&before[last]) && played(other).eq(played(&before[..=last]))
    };
    let found = by_line
        .iter()
        .find(|(other, _)| is_it(other))
        .map(|(_, (_, range))| Some(range));
    found.ok_or_else(|| {
        format!(
            "the file for {}'s earlier action is missing",
            seat.to_uppercase()
        )
    })
}

/// The steps that a path names: `LJ2bets/HJfolds/CO_raise.txt`, or `BB/CO_2.5bb_BB_Call.txt`.
fn steps(path: &str) -> Result<Vec<Step>, String> {
    let path = path.to_lowercase();
    let (folders, file) = path.rsplit_once('/').unwrap_or(("", &path));
    let name = file.strip_suffix(".txt").ok_or("it is not a .txt file")?;
    if name.ends_with("_range") {
        return Err("it is a range that reaches the flop, and no pre-flop strategy".into());
    }
    let words: Vec<&str> = name.split('_').collect();
    let (pairs, []) = words.as_chunks() else {
        return Err(UNNAMED.into());
    };
    let named = pairs
        .iter()
        .map(|[seat, action]| step(seat, action))
        .collect::<Option<Vec<_>>>()
        .ok_or(UNNAMED)?;
    // The longest seat that leaves an action wins, since `utg13bets` is UTG1's.
    let in_folder = |name: &str| {
        (1..name.len()).rev().find_map(|at| {
            name.split_at_checked(at)
                .and_then(|(seat, action)| step(seat, action))
                .filter(|_| name.ends_with(['s', 'n']))
        })
    };
    Ok(folders
        .split('/')
        .filter_map(in_folder)
        .chain(named)
        .collect())
}

const UNNAMED: &str =
    "its name is not seats and actions, as in CO_2.5bb_BB_Call.txt or LJ2bets/CO_raise.txt";

fn step(seat: &str, action: &str) -> Option<Step> {
    let seat = if seat == "b" { "btn" } else { seat };
    Seat::read(seat, Players::clamped(9))
        .ok()
        .filter(|_| seat.starts_with(char::is_alphabetic))?;
    let action = match action.replace('-', "").trim_end_matches('s') {
        "fold" => "f".into(),
        "call" | "check" | "limp" => "c".into(),
        "allin" | "jam" | "shove" => "a".into(),
        "raise" | "open" | "2bet" | "3bet" | "4bet" | "5bet" => "r".into(),
        size => format!(
            "r{}",
            size.trim_end_matches(['b', 'x'])
                .parse::<f64>()
                .ok()
                .filter(|size| *size > 1.0)?
        ),
    };
    Some((seat.into(), action))
}

/// The smallest table, from six seats up, at which the pack's names are different seats. A pack of blinds alone is
/// read at the game's own table.
fn table_for(names: BTreeSet<&str>, game: &Game) -> Game {
    let fits = |&players: &Players| {
        let seats = names
            .iter()
            .map(|name| Seat::read(name, players).map(Seat::number));
        seats
            .collect::<Result<BTreeSet<_>, _>>()
            .is_ok_and(|seats| seats.len() == names.len())
    };
    let mut sizes = (names.len() <= 2)
        .then(|| game.players())
        .into_iter()
        .chain(Players::all().filter(|size| size.get() >= 6));
    Game {
        stacks: Stacks::equal(
            sizes.find(fits).unwrap_or(Players::clamped(6)),
            game.stacks.average(),
        ),
        ..*game
    }
}

/// The spot that a file is about, and the action that it holds.
fn decision(steps: &[Step], game: &Game) -> Result<(ActionSequence, Action), String> {
    let [before @ .., (seat, action)] = steps else {
        return Err(UNNAMED.into());
    };
    let seat = Seat::read(seat, game.players()).map_err(|problem| problem.to_string())?;
    let text = joined(
        before
            .iter()
            .map(|(seat, action)| format!("{seat}:{action}")),
        " ",
    );
    let line = Line::read(&text, game).and_then(|line| line.folded_to(seat));
    let line = line.map_err(|problem| format!("at {}, {problem}", game.table()))?;
    let turn = nearest(
        &line,
        seat,
        &Game {
            house: HouseRules {
                limps: line.has_limp(),
                ..game.house
            },
            ..*game
        },
    );
    let shape = |line: &Line| {
        Vec::from_iter(
            line.bets
                .iter()
                .map(|&(seat, bet)| (seat, bet == Bet::Call)),
        )
    };
    if (shape(&turn.line), turn.spot.seat()) != (shape(&line), seat) {
        return Err(
            "the quiz never asks about its line, which has too many players or raises".into(),
        );
    }
    let action = match action.as_str() {
        "f" => Action::Fold,
        "c" => Action::Call,
        _ => Action::Raise,
    };
    Ok((turn.spot.sequence(), action))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::tests::six_max;

    fn pack(files: &[(&str, &str)]) -> RangePack {
        let file = |&(path, range): &(&str, &str)| {
            (
                path.into(),
                Range::read(range)
                    .map(|(range, _)| range)
                    .map_err(|_| "unreadable".into()),
            )
        };
        RangePack::read(files.iter().map(file).collect(), &six_max())
    }

    #[test]
    fn seats_and_actions_alternate_in_a_files_name() {
        let pack = pack(&[
            ("UTG/UTG_2.5bb.txt", "AA:1.0,KK:0.5,QQ:0.5,72o:0.0"),
            ("BB/UTG_2.5bb_BB_Call.txt", "22:1.0"),
            ("BB/UTG_2.5bb_BB_11.0bb.txt", "AA:1.0"),
            ("UTG/vs_3bet/UTG_2.5bb_BB_11.0bb_UTG_22.0bb.txt", "AA:0.5"),
            (
                "UTG/vs_3bet/UTG_2.5bb_BB_11.0bb_UTG_AllIn.txt",
                "AA:0.5,KK:0.25",
            ),
            ("UTG/vs_3bet/UTG_2.5bb_BB_11.0bb_UTG_Call.txt", "QQ:0.5"),
            ("UTG/vs_3bet/UTG_2.5bb_BB_11.0bb_UTG_FOLD.txt", "KK:0.25"),
            ("BB/UTG_2.5bb_BB_11.0bb_UTG_AllIn_BB_Call.txt", "AA:1.0"),
        ]);
        let expected = "lj raise: AA,KK-QQ:0.5\nbb vs lj call: 22\nbb vs lj raise: AA\nlj vs bb 3-bet call: QQ\n\
                        lj vs bb 3-bet raise: AA,KK:0.5\nbb (lj raise, bb raise, lj all-in) call: AA\n";
        assert_eq!(
            (pack.playbook.to_string().as_str(), pack.spots, pack.unread),
            (expected, 4, Vec::new())
        );
    }

    #[test]
    fn each_earlier_action_is_a_folder() {
        let pack = pack(&[
            ("6max/LJfolds/HJfolds/CO_raise.txt", "AA:1.0,KK:0.5"),
            ("6max/LJfolds/HJfolds/CO2bets/B_call.txt", "88:1.0"),
            (
                "6max/LJfolds/HJfolds/CO2bets/Bcalls/SBfolds/BB_raise.txt",
                "AA:1.0",
            ),
            (
                "6max/LJfolds/HJfolds/CO2bets/B3bets/SBfolds/BBfolds/CO_call.txt",
                "KK:0.25",
            ),
        ]);
        let expected = "co raise: AA,KK:0.5\nbtn vs co call: 88\nbb (co raise, btn call) raise: AA\nco vs btn 3-bet call: KK:0.5\n";
        assert_eq!(
            (pack.playbook.to_string().as_str(), pack.unread),
            (expected, Vec::new())
        );
    }

    #[test]
    fn each_file_that_is_not_used_has_its_reason() {
        let files = [
            ("SB/2.6bb/BB/Call/BB_range.txt", "AA", "reaches the flop"),
            ("notes.pdf", "AA", "not a .txt"),
            ("readme.txt", "AA", "not seats and actions"),
            ("CO_2.5bb.txt", "AA,XX", "unreadable"),
            ("BTN_2.5bb_CO_Call.txt", "AA", "CO has already folded"),
            (
                "HJ_2.5bb_BB_11bb_HJ_Call.txt",
                "AA",
                "HJ's earlier action is missing",
            ),
            (
                "LJ_2bb_HJ_Call_CO_Call_BTN_Call.txt",
                "AA",
                "too many players",
            ),
            (
                "SB_3bb_BB_Call.txt",
                "AA",
                "the spot of SB_2.5bb_BB_Call.txt",
            ),
            (
                "copy/SB_2.5bb_BB_Call.txt",
                "AA",
                "repeats SB_2.5bb_BB_Call.txt",
            ),
        ];
        let pack = pack(&Vec::from_iter(
            [("SB_2.5bb_BB_Call.txt", "AA")]
                .into_iter()
                .chain(files.map(|(path, range, _)| (path, range))),
        ));
        assert_eq!((pack.spots, pack.unread.len()), (1, files.len()));
        for (path, _, reason) in files {
            assert!(
                pack.unread
                    .iter()
                    .any(|unread| unread.0 == path && unread.1.contains(reason)),
                "{path}: {:?}",
                pack.unread
            );
        }
    }
}
