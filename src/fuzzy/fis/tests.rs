use proptest::prelude::*;

use super::*;
use crate::fuzzy::Crisp;
use crate::testing::{mangled, seeded};

const TIPPER: &str = "\
[System]
Name='tips, 10% #1'
Type='mamdani'
NumInputs=2
NumOutputs=2
NumRules=3
AndMethod='prod'
OrMethod='probor'
DefuzzMethod='centroid'

[Input1]
Name='the waiter's serviço'
Range=[0 10]
NumMFs=2
MF1='poor: [0]':'gaussmf',[2 0]
MF2='good':'trapmf',[2 6 10 10]

[Input2]
Name='food'
Range=[-1 1]
NumMFs=1
MF1='tasty':'smf',[-1 1]

[Output1]
Name='tip'
Range=[0 30]
NumMFs=2
MF1='low':'trimf',[0 5 10]
MF2='high':'trimf',[20 25 30]

[Output2]
Name='return'
Range=[0 1]
NumMFs=1
MF1='yes':'trimf',[0 1 1]

[Rules]
1 -1, 1 0 (1) : 2
2 1, 2 1 (0.5) : 1
2 0, 0 -1 (1) : 1
";

#[test]
fn every_form_of_rule_is_read() {
    let system = read(TIPPER).unwrap().system;
    assert_eq!(system.name(), "tips, 10% #1");
    assert_eq!(
        [0, 1, 2].map(|rule| system.describe_rule(rule)),
        [
            "if the waiter's serviço is poor: [0] or food is not tasty then tip is low",
            "if the waiter's serviço is good and food is tasty \
             then tip is high and return is yes (weight 0.5)",
            "if the waiter's serviço is good then return is not yes",
        ]
    );
    let fired = system.infer(&[4.0, 0.0]).unwrap().fired;
    let poor = (-2.0_f64).exp();
    assert_eq!(
        fired
            .iter()
            .map(|firing| (firing.rule, firing.strength))
            .collect::<Vec<_>>(),
        [(0, poor + 0.5 - poor * 0.5), (2, 0.5), (1, 0.125)]
    );
}

#[test]
fn a_file_reads_the_same_however_it_is_written() {
    let rewrites: [&[(&str, &str)]; 10] = [
        &[("\n", "\r\n")],
        &[("\n", "  \n\n\t")],
        &[
            ("=", " = "),
            ("':'", "' : '"),
            (",[", " , [ "),
            (") : ", "):"),
        ],
        &[
            ("0 5 10", "0,5, 10"),
            ("[0 30]", "[0;30]"),
            ("2 1, 2 1", "2,1,2,1"),
            ("1 -1, 1 0", "1\t-1,\t1\t0"),
        ],
        &[
            ("[System]", "[SYSTEM]"),
            ("[Input1]", "[ input 1 ]"),
            ("NumMFs", "nummfs"),
            ("MF1", "mf1"),
            ("trimf", "TriMF"),
            ("mamdani", "Mamdani"),
        ],
        &[("\n", " % it's a remark, 'quoted' [too]\n# another\n")],
        &[
            ("'food'", "\"food\""),
            ("'tasty'", "‘tasty’"),
            ("'centroid'", "centroid"),
        ],
        &[
            ("'trapmf'", "'trapmf]"),
            ("NumMFs=2", "NumMFs= 2"),
            ("10 10]", "10 10] % the paper's slip"),
        ],
        &[("2 1, 2 1 (0.5) : 1", "2.000 1.000 , 2.000 1.000 (5e-1) : 1")],
        &[("waiter's", "waiter''s")],
    ];
    for rewrite in rewrites {
        let text = rewrite
            .iter()
            .fold(TIPPER.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_ne!(text, TIPPER);
        assert_eq!(read(&text), read(TIPPER), "{rewrite:?}");
    }
}

#[test]
fn a_harmless_mistake_is_passed_over_with_a_warning() {
    let mistakes = [
        (
            "[0 5 10]",
            "[0 5 10 7]",
            "line 28: trimf takes 3 numbers, not 4: the rest are ignored",
        ),
        (
            "NumRules=3",
            "NumRules=3\nColour='red'",
            "line 7: 'Colour' is ignored: a key of [System] is Name, Type",
        ),
        (
            "Name='tip'",
            "Name='tip'\nEnabled=1",
            "line 26: 'Enabled' is ignored: a key of [Output1] is Name, Range",
        ),
        (
            "[-1 1]\n\n",
            "[-1 1]\nMF1='tasty':'smf',[-1 1]\n",
            "line 23: MF1 repeats line 22, so it is ignored",
        ),
        (
            "MF2='good'",
            "MF1='good'",
            "line 16: MF1 stands where MF2 should, so it is set 2",
        ),
        (
            "MF1='low'",
            "MF7='low'",
            "line 28: MF7 stands where MF1 should, so it is set 1",
        ),
    ];
    for (from, to, wanted) in mistakes {
        let ParsedSystem { system, warnings } = read(&TIPPER.replacen(from, to, 1)).unwrap();
        assert_eq!(system, read(TIPPER).unwrap().system);
        assert!(
            matches!(&warnings[..], [warning] if warning.to_string().starts_with(wanted)),
            "{warnings:?}"
        );
    }
}

#[test]
fn what_matlab_writes_is_read() {
    let keys = TIPPER.replace(
        "NumRules=3",
        "NumRules=3\nVersion=2.0\nDisableStructuralChecks=0",
    );
    assert_eq!(read(&keys), read(TIPPER));

    let pi = std::f64::consts::PI;
    assert_eq!(
        parse_numbers("-pi/4 pi 3*pi/2 1/2*3 1/2/4"),
        Ok(vec![-pi / 4.0, pi, 1.5 * pi, 1.5, 0.125])
    );

    let no_range = read(&sugeno().replace("Range=[0 30]", "Range=[0 0]"))
        .unwrap()
        .system;
    assert_eq!(no_range.outputs()[0].range(), &(-30.0..=30.0));

    let no_rules = TIPPER[..TIPPER.find("1 -1,").unwrap()].replace("NumRules=3", "NumRules=0");
    assert_eq!(
        read(&no_rules).unwrap().system.infer_with(|_| 0.0).crisp(0),
        Crisp::NoRuleFired
    );
}

#[test]
fn hedges_show_in_the_wording() {
    let hedged = TIPPER
        .replace("1 -1, 1 0", "1.05 -1.2, 1.3 -1.40")
        .replace("2 0, 0 -1", "2.25 1.1, 0 1");
    let system = read(&hedged).unwrap().system;
    assert_eq!(
        system.describe_rule(0),
        "if the waiter's serviço is somewhat poor: [0] or food is not very tasty \
         then tip is extremely low and return is not very very yes"
    );
    assert_eq!(
        system.describe_conditions(2),
        "the waiter's serviço is good^2.5 and food is tasty"
    );
    assert_eq!(system.describe_conclusions(2), "yes");
}

#[test]
fn sugeno_rules_with_one_value_count_as_in_the_toolbox_that_wrote_them() {
    let file = |header: &str, keys: &str| {
        format!(
            "{header}\n[System]\nType=sugeno\nNumInputs=1\nNumOutputs=1\nNumRules=3\n\
             DefuzzMethod=wtsum\n{keys}\n\
             [Input1]\nName=x\nRange=[0 1]\nNumMFs=1\nMF1=it:linsmf,[0 1]\n\
             [Output1]\nName=y\nRange=[0 9]\nNumMFs=2\nMF1=a:constant,[1]\nMF2=b:constant,[8]\n\
             [Rules]\n1, 1 (0.5) : 1\n1, 1 (0.25) : 1\n1, 2 (1) : 1"
        )
    };
    let cases = [
        ("", "", 8.75, None),
        ("## Octave's", "AggMethod=sum", 8.75, None),
        ("", "AggMethod=probor", 8.75, None),
        ("", "AggMethod=algebraic_sum", 8.625, None),
        (
            "% MATLAB's",
            "AggMethod=max\nVersion=2.0",
            8.75,
            Some("as in MATLAB"),
        ),
        (
            "## Octave's",
            "AggMethod=max\nVersion=2.0",
            8.5,
            Some("as in Octave"),
        ),
        ("", "AggMethod=max\nVersion=1.0", 8.5, Some("as in Octave")),
        (
            "",
            "AggMethod=max\nOrMethod=einstein_sum",
            8.5,
            Some("as in Octave"),
        ),
    ];
    for (header, keys, value, warning) in cases {
        let ParsedSystem { system, warnings } = read(&file(header, keys)).unwrap();
        assert_eq!(
            system.infer_with(|_| 1.0).crisp(0),
            Crisp::Value(value),
            "{keys}"
        );
        assert_eq!(warnings.len(), usize::from(warning.is_some()), "{keys}");
        if let Some(wanted) = warning {
            assert!(warnings[0].message.contains(wanted), "{keys}");
        }
    }
}

#[test]
fn a_wrong_file_gets_its_line_the_cause_and_the_mend() {
    let mistakes = [
        ("[System]\n", ""),
        ("[Input2]", "[Input1]"),
        ("[Input2]", "[Inputs]"),
        ("NumInputs=2", "NumInputs=3"),
        ("NumInputs=2", "NumInputs=1"),
        ("NumInputs=2", "NumInputs=0"),
        ("NumInputs=2", "NumInputs=99999999999"),
        ("NumRules=3", "NumRules=4"),
        ("NumRules=3", "NumRules=1e18"),
        ("NumMFs=1\nMF1='tasty'", "NumMFs=2\nMF1='tasty'"),
        ("Range=[0 30]", "Range=[0 30]\nRange=[0 20]"),
        ("AndMethod='prod'", "TypeReductionMethod='karnikmendel'"),
        ("'mamdani'", "'mamdani-type2'"),
        ("'prod'", "'times'"),
        ("'centroid'", "'wtaver'"),
        ("Type='mamdani'\n", ""),
        ("Range=[0 30]", "Range=[30 0]"),
        ("Range=[0 30]", "Range=[0 0]"),
        ("Range=[0 30]", "Range=[0 1/0]"),
        ("Range=[0 30]", "Range 0 30"),
        ("[0 5 10]", "[0 5]"),
        ("[0 5 10]", "[5 0 10]"),
        ("[0 5 10]", "[0 five 10]"),
        ("[0 5 10]", "[0 NaN 10]"),
        ("[2 0]", "[0 2]"),
        ("'smf'", "'wavy'"),
        ("2 1, 2 1", "3 1, 2 1"),
        ("2 1, 2 1", "0.2 1, 2 1"),
        ("2 1, 2 1", "2.125 1, 2 1"),
        ("2 1, 2 1", "2, 1 2 1"),
        ("2 1, 2 1", "0 0, 2 1"),
        ("(0.5)", "(2)"),
        ("(0.5) : 1", "(0.5) : 3"),
        ("(0.5) : 1", ""),
    ];
    let messages = mistakes.map(|(from, to)| read(&TIPPER.replacen(from, to, 1)).unwrap_err());
    insta::assert_snapshot!(crate::text::joined(messages, "\n"));
}

#[test]
fn a_section_past_the_limit_is_refused() {
    let error = read(&(TIPPER.to_owned() + &"1 1, 1 1 (1) : 1\n".repeat(MAX_RULES))).unwrap_err();
    assert_eq!(
        error.message,
        "[Rules] passes the limit of 10000 lines: shorten it"
    );
}

fn sugeno() -> String {
    TIPPER
        .replace("mamdani", "sugeno")
        .replace("centroid", "wtaver")
        .replace("trimf", "linear")
}

fn originals() -> Vec<String> {
    let octave = TIPPER
        .replace(
            "'prod'",
            "'hamacher_product'\nImpMethod='einstein_product'\nAggMethod='hamacher_sum'",
        )
        .replace("probor", "sum")
        .replace("1 -1, 1 0", "1.05 -1.2, -1.3 0");
    let others = ["bisector", "mom"].map(|method| {
        TIPPER
            .replace("centroid", method)
            .replace("trimf", "gbellmf")
            .replace("[0 ", "[0.5 ")
    });
    [TIPPER.to_owned(), sugeno(), octave]
        .into_iter()
        .chain(others)
        .collect()
}

const TYPOS: &[&str] = &[
    "", "0", "1", "-", "9", "e", "1e15", "1e-300", "inf", " ", "\n", "'", "[", "]", ":", ",", "=",
    "(", "%", "é", "\0", "’", ".", "/", "pi",
];

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_refused_on_one_of_its_lines_or_gives_finite_answers(
        text in mangled(originals(), TYPOS),
        x in -2.0..12.0,
    ) {
        match read(&text) {
            Err(error) => {
                prop_assert!((1..=text.lines().count().max(1)).contains(&error.line));
                prop_assert!(!error.message.contains(char::is_control));
            }
            Ok(ParsedSystem { system, .. }) => {
                let inference = system.infer_with(|_| x);
                for output in 0..system.outputs().len() {
                    prop_assert!(inference.crisp(output).value().is_none_or(f64::is_finite));
                }
            }
        }
    }
}
