//! A pack of solved ranges: a tree of folders with a file for each action in each spot.
//!
//! A file's path spells out a line of betting. The file holds the hands that take the line's last
//! action, each weighted by how often it gets there as well as by how often it then takes it.
//!
//! A file may instead be named by its spot, and then holds plain frequencies.

use std::collections::{BTreeMap, BTreeSet};

use super::layouts::named_ranges;
use super::spot_name::SpotName;
use super::{Range, RangeChart, monker};
use crate::poker::{
    ActionSequence, Bet, Game, Limps, Line, Move, Players, Seat, Stacks, with_nearest_sizes,
};
use crate::setting::Choice;
use crate::sorting::SharedSort;
use crate::text::{excerpt, joined};

const UNREADABLE_NAME: &str =
    "its name is not seats and actions, as in BB_vs_BTN_call.txt or CO_2.5bb_BB_Call.txt";

const UNKNOWN_SPOT: &str = "it does not name a spot and an action, as 'BB vs BTN call' does";

/// One action in the line that a path spells out.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Step {
    /// The seat stays a name, since the size of the table is not known until all paths are read.
    seat: String,
    /// The action as [`Line::read`] takes it: `f`, `c`, `a`, `r`, or a size such as `r2.5`.
    code: String,
}

impl Step {
    /// Reads a seat and an action as packs spell them, in lower case.
    fn parse(seat: &str, action: &str) -> Option<Self> {
        let seat = if seat == "b" { "btn" } else { seat };
        let is_seat_name =
            seat.starts_with(char::is_alphabetic) && Seat::read(seat, Players::clamped(9)).is_ok();
        if !is_seat_name {
            return None;
        }

        let code = match action.replace('-', "").trim_end_matches('s') {
            "fold" => "f".into(),
            "call" | "check" | "limp" => "c".into(),
            "allin" | "jam" | "shove" => "a".into(),
            "raise" | "open" | "2bet" | "3bet" | "4bet" | "5bet" => "r".into(),
            size => match size.trim_end_matches(['b', 'x']).parse::<f64>() {
                Ok(size) if size > 1.0 => format!("r{size}"),
                _ => return None,
            },
        };
        Some(Self {
            seat: seat.into(),
            code,
        })
    }

    /// Reads a folder's name, such as `lj2bets`, `hjfolds` or `sballin`.
    fn from_folder(name: &str) -> Option<Self> {
        // Other folders, such as `co2`, may look like a seat and a size.
        if !name.ends_with(['s', 'n']) {
            return None;
        }
        // The longest seat that leaves an action wins, since `utg13bets` is UTG1's.
        (1..name.len()).rev().find_map(|seat_length| {
            let (seat, action) = name.split_at_checked(seat_length)?;
            Self::parse(seat, action)
        })
    }

    fn from_bet(seat: Seat, bet: Bet, is_all_in: bool) -> Self {
        let code = match bet {
            Bet::Fold => "f".into(),
            Bet::Call => "c".into(),
            Bet::RaiseTo(_) if is_all_in => "a".into(),
            Bet::RaiseTo(size) => format!("r{size}"),
        };
        Self {
            seat: seat.name().into(),
            code,
        }
    }

    fn choice(&self) -> Move {
        match self.code.as_str() {
            "f" => Move::Fold,
            "c" => Move::Call,
            "a" => Move::Shove,
            _ => Move::Raise,
        }
    }
}

struct PackFile {
    path: String,
    range: Range,
}

/// A pack's files, by the lines that their paths spell out.
type FilesByLine = BTreeMap<Vec<Step>, PackFile>;

/// A spot that some file has been used for.
struct KnownSpot<'a> {
    sequence: ActionSequence,
    /// The calls and raises before it. A chart has no amounts, so its other files must agree.
    bets: Vec<&'a Step>,
    first_path: &'a str,
}

/// A pack, converted to a chart.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct RangePack {
    pub chart: RangeChart,
    /// How many spots the chart has ranges for.
    pub spot_count: usize,
    /// The path of each file that was not used, and the reason.
    pub unread: Vec<(String, String)>,
}

impl RangePack {
    /// Converts a pack's files. Each is given as its path within the pack, and its range or the
    /// reason why it has none. Sizes are read as the nearest in `game`.
    pub fn read(files: Vec<(String, Result<Range, String>)>, game: &Game) -> Self {
        let mut pack = Self::default();
        let mut by_line = FilesByLine::new();
        for (path, range) in &files {
            if let Err(reason) = index_file(&mut by_line, path, range.clone(), game) {
                pack.unread.push((path.clone(), reason));
            }
        }
        let game = game_for_pack(&by_line, game);

        // The shortest lines come first, so that they are the ones kept if there are too many.
        let mut lines: Vec<&Vec<Step>> = by_line.keys().collect();
        lines.order_by_key(|steps| without_folds(steps).count());

        let mut known_spots = Vec::new();
        for steps in lines {
            if let Err(reason) = pack.add_file(steps, &by_line, &game, &mut known_spots) {
                pack.unread.push((by_line[steps].path.clone(), reason));
            }
        }

        // A file that spells out no line may be named by its spot.
        for (path, range) in &files {
            if let Some(index) = pack.unread.iter().position(|(unread, _)| unread == path)
                && let Ok(range) = range
                && let Some((name, _ending)) = path.rsplit_once('.')
                && let Some(name) = SpotName::read(name)
            {
                pack.unread.remove(index);
                pack.add_named(path, name, range);
            }
        }

        pack.spot_count = pack.chart.spot_count();
        pack.unread.sort();
        pack
    }

    /// Reads the text of one of a pack's files. An empty file is an action that no hand takes.
    pub fn read_range(path: &str, text: &str) -> Result<Range, String> {
        if text.trim().is_empty() {
            return Ok(Range::default());
        }
        let range = if path.ends_with(monker::FILE_ENDING) {
            monker::read_range(text)
        } else {
            Range::read_file_text(text).map(|(range, _notes)| range)
        };
        range.map_err(|error| error.to_string())
    }

    /// Reads one file with many ranges, as JSON, as CSV or under headings. Returns `None` if it has no range
    /// whose spot is understood.
    pub fn from_layout(text: &str) -> Option<Self> {
        let mut pack = Self::default();
        for (name, hands) in named_ranges(text)? {
            let shown_name = excerpt(&name);
            match (SpotName::read(&name), Range::read(&hands)) {
                (Some(spot), Ok((range, _notes))) => pack.add_named(&shown_name, spot, &range),
                (None, _) => pack.unread.push((shown_name, UNKNOWN_SPOT.into())),
                (_, Err(error)) => pack.unread.push((shown_name, error.to_string())),
            }
        }
        pack.spot_count = pack.chart.spot_count();
        (pack.spot_count > 0).then_some(pack)
    }

    fn add_named(&mut self, source: &str, name: SpotName, range: &Range) {
        if let SpotName::Plays(label) = name {
            let reason = format!("there is already a range for '{label}', or no room for more");
            if !self.chart.add_line(label, range) {
                self.unread.push((source.to_owned(), reason));
            }
        }
    }

    /// Adds the file of one line to the chart, or gives the reason why it cannot be used.
    fn add_file<'a>(
        &mut self,
        steps: &'a [Step],
        by_line: &'a FilesByLine,
        game: &Game,
        known_spots: &mut Vec<KnownSpot<'a>>,
    ) -> Result<(), String> {
        let file = &by_line[steps];
        let (last, before) = steps.split_last().ok_or(UNREADABLE_NAME)?;
        let sequence = sequence_after(before, &last.seat, game)?;
        let bets: Vec<&Step> = without_folds(before).collect();

        let known = known_spots.iter().find(|spot| spot.sequence == sequence);
        if let Some(known) = known
            && known.bets != bets
        {
            let path = known.first_path;
            return Err(format!("it is the spot of {path}, after other sizes"));
        }
        let is_new = known.is_none();
        if is_new && known_spots.len() == RangeChart::MAX_SPOTS {
            return Err(format!("only {} spots are kept", RangeChart::MAX_SPOTS));
        }

        let reach = previous_range(before, &last.seat, by_line)?;
        self.add_range(sequence, last.choice(), &file.range, reach);
        if is_new {
            known_spots.push(KnownSpot {
                sequence,
                bets,
                first_path: &file.path,
            });
        }
        Ok(())
    }

    /// Adds a file's hands to a move. Each weight is divided by how often the hand gets there,
    /// and rounded to a whole percent. A chart lists no folds, since whatever is left over folds.
    fn add_range(
        &mut self,
        sequence: ActionSequence,
        choice: Move,
        range: &Range,
        reach: Option<&Range>,
    ) {
        if choice == Move::Fold {
            return;
        }

        let so_far = self.chart.range(sequence, choice);
        let combined = Range::from_fn(|hand| {
            let reach = reach.map_or(1.0, |reach| reach.weight(hand));
            if reach == 0.0 {
                return 0.0;
            }
            let weight = (so_far.weight(hand) + range.weight(hand) / reach).min(1.0);
            (100.0 * weight).round() / 100.0
        });
        self.chart.set(sequence, choice, &combined);
    }
}

/// Files a range under the line that its path spells out, or gives the reason why it cannot be.
fn index_file(
    by_line: &mut FilesByLine,
    path: &str,
    range: Result<Range, String>,
    game: &Game,
) -> Result<(), String> {
    let steps = parse_path(path, game)?;
    let range = range?;
    if let Some(first) = by_line.get(&steps) {
        return Err(format!("it repeats {}", first.path));
    }
    let path = path.to_owned();
    by_line.insert(steps, PackFile { path, range });
    Ok(())
}

/// The steps that a path spells out: `LJ2bets/HJfolds/CO_raise.txt`, or `BB/CO_2.5bb_BB_Call.txt`.
/// A folder whose name is not a step is ignored.
fn parse_path(path: &str, game: &Game) -> Result<Vec<Step>, String> {
    let path = path.to_lowercase();
    let (folders, file) = path.rsplit_once('/').unwrap_or(("", &path));
    if let Some(codes) = file.strip_suffix(monker::FILE_ENDING) {
        let bets = monker::read_line(codes, game)?.into_iter();
        return Ok(bets
            .map(|(seat, bet, is_all_in)| Step::from_bet(seat, bet, is_all_in))
            .collect());
    }

    let name = file
        .strip_suffix(".txt")
        .ok_or("it is not a .txt or .rng file")?;
    if name.ends_with("_range") {
        return Err("it is a range that reaches the flop, and no pre-flop strategy".into());
    }

    let words: Vec<&str> = name.split('_').collect();
    let (pairs, []) = words.as_chunks() else {
        return Err(UNREADABLE_NAME.into());
    };
    let mut steps: Vec<Step> = folders.split('/').filter_map(Step::from_folder).collect();
    for [seat, action] in pairs {
        steps.push(Step::parse(seat, action).ok_or(UNREADABLE_NAME)?);
    }
    Ok(steps)
}

fn without_folds(steps: &[Step]) -> impl Iterator<Item = &Step> {
    steps.iter().filter(|step| step.choice() != Move::Fold)
}

/// The range with which a seat took its last action in `steps`, or `None` if it has not acted.
/// Fails if the pack has no file for that action.
fn previous_range<'a>(
    steps: &[Step],
    seat: &str,
    by_line: &'a FilesByLine,
) -> Result<Option<&'a Range>, String> {
    let Some(index) = steps.iter().rposition(|step| step.seat == seat) else {
        return Ok(None);
    };

    // Paths need not name the same folds.
    let wanted = &steps[..=index];
    for (line, file) in by_line {
        if line.last() == wanted.last() && without_folds(line).eq(without_folds(wanted)) {
            return Ok(Some(&file.range));
        }
    }
    let seat = seat.to_uppercase();
    Err(format!("the file for {seat}'s earlier action is missing"))
}

/// The game in which a pack's lines are read: `game`, with equal stacks at a table that fits them.
fn game_for_pack(by_line: &FilesByLine, game: &Game) -> Game {
    let steps = by_line.keys().flatten();
    let seat_names = steps.map(|step| step.seat.as_str()).collect();
    let players = table_size_for(&seat_names, game.players());
    Game {
        stacks: Stacks::equal(players, game.stacks.average()),
        ..*game
    }
}

/// The smallest table, from six seats up, at which the names are different seats. A pack with no
/// more than two names, such as one for the blinds alone, is read at the `preferred` size if it can
/// be.
fn table_size_for(seat_names: &BTreeSet<&str>, preferred: Players) -> Players {
    if seat_names.len() <= 2 && are_different_seats(seat_names, preferred) {
        return preferred;
    }
    let six_max = Players::clamped(6);
    Players::all()
        .filter(|players| players.get() >= six_max.get())
        .find(|&players| are_different_seats(seat_names, players))
        .unwrap_or(six_max)
}

fn are_different_seats(names: &BTreeSet<&str>, players: Players) -> bool {
    let seat_numbers: BTreeSet<u8> = names
        .iter()
        .filter_map(|name| Seat::read(name, players).ok())
        .map(Seat::number)
        .collect();
    seat_numbers.len() == names.len()
}

/// The action sequence of a seat's turn after some steps. Fails if the steps are illegal, or if the
/// solver's tree has no line of the same shape.
fn sequence_after(steps: &[Step], seat: &str, game: &Game) -> Result<ActionSequence, String> {
    let seat = Seat::read(seat, game.players()).map_err(|error| error.to_string())?;
    let actions = steps
        .iter()
        .map(|step| format!("{}:{}", step.seat, step.code));
    let line = Line::read(&joined(actions, " "), game)
        .and_then(|line| line.folded_to(seat))
        .map_err(|error| format!("at {}, {error}", game.describe_table()))?;

    let mut tree_game = *game;
    tree_game.house.limps = if line.has_limp() {
        Limps::Anyone
    } else {
        Limps::Nobody
    };
    match with_nearest_sizes(&line, seat, &tree_game) {
        Some(spot) => Ok(spot.sequence()),
        None => Err("the quiz never asks about its line, which has too many raises".into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::tests::six_max;
    use crate::testing::{mangled, seeded};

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
        let expected = "lj raise: AA,KK-QQ:0.5\nbb vs lj call: 22\nbb vs lj raise: AA\n\
                        lj vs bb 3-bet all-in: KK+:0.5\n\
                        lj vs bb 3-bet call: QQ\nlj vs bb 3-bet raise: AA:0.5\n\
                        bb (lj raise, bb raise, lj all-in) call: AA\n";
        assert_eq!(
            (
                pack.chart.to_string().as_str(),
                pack.spot_count,
                pack.unread
            ),
            (expected, 4, Vec::new())
        );
    }

    #[test]
    fn a_file_may_be_named_by_its_spot() {
        let pack = pack(&[("BB_vs_BTN_call.txt", "22"), ("Opens/CO_RFI.txt", "AA")]);
        assert_eq!(pack.chart.to_string(), "bb vs btn call: 22\nco raise: AA\n");
        assert_eq!(pack.unread, []);
    }

    #[test]
    fn monkersolver_names_its_files_by_the_codes_of_the_actions() {
        let files = [
            (
                "0.0.0.40060.rng",
                "AA\n1.0;2500.0\nKK\n0.5;9.0\n72o\n1.0E-9;-3.0",
            ),
            ("0.0.0.40060.0.1.rng", "22\n0.75;0.0"),
        ];
        let files = files.map(|(path, text)| (path.to_owned(), RangePack::read_range(path, text)));
        let pack = RangePack::read(files.into(), &six_max());
        assert_eq!(
            pack.chart.to_string(),
            "btn raise: AA,KK:0.5\nbb vs btn call: 22:0.75\n"
        );
    }

    const LAYOUTS: [&str; 6] = [
        r#"{"BTN": {"RFI": ["AA", "KK:0.5"]}, "BB": {"vs BTN": {"call": "22"}}}"#,
        r#"{"BTN": {"AA": 100, "KK": {"raise": 50, "fold": 50}}, "BB_vs_BTN": {"22": "call"}}"#,
        r#"[{"seat": "BTN", "range": "AA,KK:0.5"}, {"seat": "BB", "vs": "BTN", "action": "call", "range": "22"}]"#,
        "position,vs,action,hand,frequency\nBTN,,open,AA,1\nBTN,,open,KK,0.5\nBB,BTN,call,22,1",
        "Button open\nAA,\nKK:0.5\n\n## BB vs BTN call:\n22",
        r#"[{"seat": "BTN", "hand": "AA", "frequency": 1}, {"seat": "BTN", "hand": "72o", "frequency": 0},
            {"seat": "BTN", "hand": "KK", "raise": 0.5, "fold": 0.5}, {"seat": "BB", "vs": "BTN", "hand": "22", "call": 1}]"#,
    ];

    #[test]
    fn one_file_may_hold_many_ranges_in_any_common_layout() {
        for text in LAYOUTS {
            let pack = RangePack::from_layout(text).unwrap();
            assert_eq!(
                pack.chart.to_string(),
                "btn raise: AA,KK:0.5\nbb vs btn call: 22\n",
                "{text}"
            );
            assert_eq!(pack.unread, [], "{text}");
        }
        assert_eq!(RangePack::from_layout("btn raise: AA,XX"), None);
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
        let expected = "co raise: AA,KK:0.5\nbtn vs co call: 88\n\
                        bb (co raise, btn call) raise: AA\n\
                        co vs btn 3-bet call: KK:0.5\n";
        assert_eq!(
            (pack.chart.to_string().as_str(), pack.unread),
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
        assert_eq!((pack.spot_count, pack.unread.len()), (1, files.len()));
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

    #[test]
    fn a_weight_covers_its_whole_row_and_one_percent_is_no_whole() {
        let pack = RangePack::from_layout("seat,hands,weight\nBTN,\"AA,KK\",50\nBTN,22,1").unwrap();
        let expected = RangePack::from_layout("BTN\nAA:0.5,KK:0.5,22:0.01").unwrap();
        assert_eq!(pack, expected);
    }

    #[test]
    fn a_second_stack_and_a_mistyped_range_are_named() {
        let texts = [
            r#"{"100bb": {"BTN": "AA"}, "20bb": {"BTN": "KK"}}"#,
            "BTN open\nAA\nCO open\nAA,KK,A19\n",
        ];
        for text in texts {
            let pack = RangePack::from_layout(text).unwrap();
            assert_eq!(pack.chart.to_string(), "btn raise: AA\n");
            assert_eq!(pack.unread.len(), 1, "{text}");
        }
    }

    const TYPOS: &[&str] = &["", "-1", "1e308", "NaN", ",", ":", "\n", "\"", "vs", "字"];

    proptest::proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn a_mangled_layout_is_refused_or_has_a_spot(text in mangled(LAYOUTS.map(String::from).into(), TYPOS)) {
            if let Some(pack) = RangePack::from_layout(&text) {
                assert!(pack.chart.spot_count() > 0);
            }
        }
    }
}
