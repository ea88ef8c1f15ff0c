use crate::source::Language;
use crate::sudoku::{CandidateSet, CellSet, Coordinates, Deduction, Log, Zone, load};
use crate::testing::{accepted, assert_found, diagnostics};

const POSITION: &str = "\
    7 28 5 9 1236 1236 36 4 2368\n3 1 6 8 25 4 7 259 29\n9 28 4 256 2367 2367 356 238 1\n\
    5 679 79 3 8 1267 4 12 26\n2 467 3 146 14679 167 8 19 5\n8 46 1 246 2469 5 369 239 7\n\
    1 379 789 256 236 236 359 78 4\n4 359 2 7 35 8 1 6 39\n6 35 78 14 14 9 2 3578 38\n";
const GIVENS: &str =
    "7.59...4.3168.47..9.4.....15..38.4..2.3...8.58.1..5..71.......44.27.816.6....92..";

/// The lines under the position, which takes nine.
fn under_position(lines: &str) -> String {
    format!("{POSITION}{lines}")
}

fn log(lines: &str) -> Log {
    load(&accepted(under_position(lines)).served)
}

fn read(line: &str) -> Deduction {
    log(line).steps()[0].played.deduction().unwrap().clone()
}

fn names(cells: CellSet) -> String {
    cells.iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(",")
}

fn listed(candidates: CandidateSet) -> String {
    candidates.iter().map(|(cell, digit)| format!("{digit}{cell}")).collect::<Vec<_>>().join(" ")
}

fn links(line: &str) -> String {
    let link = |link: &super::Link| {
        let (from, to, sign) = (link.from, link.to, if link.is_strong { '=' } else { '-' });
        format!("{}{}{sign}{}{}", from.digit, names(from.cells), to.digit, names(to.cells))
    };
    read(line).pattern().links.iter().map(link).collect::<Vec<_>>().join(" ")
}

fn cell(name: &str) -> Zone {
    Zone::all().find(|zone| zone.to_string() == name).unwrap()
}

#[test]
fn conclusions_are_read_in_every_spelling() {
    for (line, placed, removed) in [
        ("r2c8=9", "9H2", ""),
        ("+9 R2C8", "9H2", ""),
        ("Single: l2c8 = 9.", "9H2", ""),
        ("r13c5,r1c6<>2", "", "2E1 2F1 2E3"),
        ("b2p23 != 2", "", "2E1 2F1"),
        ("-26r1c5", "", "2E1 6E1"),
        ("r1c5≠2,6", "", "2E1 6E1"),
        ("=> −2 r1c5, r1c6", "", "2E1 2F1"),
        ("=> -2 r1c5, r1c6<>3, +9r2c8", "9H2", "2E1 3F1"),
        ("a => b ⇒ e1,F1<>2 et H2=9", "9H2", "2E1 2F1"),
        ("b5 => C4<>9", "", "9C4"),
    ] {
        let conclusions = read(line).conclusions;
        assert_eq!(
            [listed(conclusions.placed), listed(conclusions.removed)],
            [placed, removed],
            "{line}"
        );
    }
}

#[test]
fn a_name_and_a_comment_are_told_from_the_pattern() {
    for (line, name, comment) in [
        (
            "Locked Candidates Type 1 (Pointing): 2 in b2 => r2c8<>2",
            "Locked Candidates Type 1 (Pointing)",
            "",
        ),
        ("Skyscraper (5): r2c5 = r2c8 => r2c8<>2 ; a; b", "Skyscraper", "a; b"),
        ("2-String Kite 2 r2c5 => r2c8<>2 stte", "2-String Kite", "stte"),
        ("Forcing Chain Contradiction in r2c5 => r2c8<>2", "Forcing Chain Contradiction", ""),
        ("(2=5)r2c5 => r2c8<>2, lclste ; ouf", "", "lclste ; ouf"),
        ("> Que voyez-vous ?", "", "Que voyez-vous ?"),
    ] {
        assert_eq!((read(line).name(), &*log(line).steps()[0].comment), (name, comment), "{line}");
    }
}

#[test]
fn a_pattern_shades_its_houses_and_rings_its_digits_there() {
    let marks = log("").last_board().pencil_marks();
    for (line, shaded, ringed, contrasted) in [
        ("> X-Wing: 5 r28 c25", 32, "5E2 5H2 5B8 5E8", ""),
        ("> 5 r2 c5 fr8c2", 18, "5E2 5H2 5B8", "5B8"),
        ("> Pair: 2,8 in r13c2", 2, "2B1 2B3 8B1 8B3", ""),
        ("> r13c2 (8)", 2, "8B1 8B3", ""),
        ("> A=r2c5 {25}, B=r2c9 {29}, X=2", 2, "2E2 2I2 5E2 9I2", "2I2 9I2"),
        ("> 5 (r2c5) / (r8c5)", 2, "5E2 5E8", "5E8"),
        ("> b5 ?! r0c0 ((", 9, "", ""),
    ] {
        let pattern = read(line).pattern();
        assert_eq!(pattern.shaded().len(), shaded, "{line}");
        assert_eq!(
            [pattern.ringed, pattern.contrasted].map(|c| listed(c & marks)),
            [ringed, contrasted],
            "{line}"
        );
    }
}

#[test]
fn chains_are_read_in_each_notation() {
    for (line, expected) in [
        ("> (2=5)r2c5 - (5=3)r8c5", "2E2=5E2 5E2-5E8 5E8=3E8"),
        ("> 5r2c5=5r2c8-9r2c8", "5E2=5H2 5H2-9H2"),
        ("> (5): r2c8 = r2c5 - r8c5", "5H2=5E2 5E2-5E8"),
        ("> (1)r5c456 = r4c6", "1D5,E5,F5=1F4"),
        ("> (5)r8c5 - (25=9)r2c59", "5E8-5E2,I2 5E2,I2=9E2,I2"),
        ("> 2- r2c5 -5- r8c5 -3", "2E2=5E2 5E2-5E8 5E8=3E8"),
        ("> r2c5 =5= r2c8 =9= r2c9", "5E2=5H2 5H2-9H2 9H2=9I2"),
        ("> r2c5=2 (r2c9<>2) r2c5<>5 r2c8=5", "2E2-2I2 2E2-5E2 5E2=5H2"),
    ] {
        assert_eq!(links(line), expected, "{line}");
    }
}

#[test]
fn the_lines_under_a_forcing_line_belong_to_its_step() {
    let lines = "Forcing Chain Verity => r2c8<>2 ; voilà\n  r2c5=2 r2c8<>2\n  r2c9=2\nr2c8=9\n";
    assert_eq!(
        log(lines).strict_form(9).lines().skip(1).collect::<Vec<_>>(),
        ["Forcing Chain Verity | r2c5=2 r2c8<>2 | r2c9=2 => r2c8<>2 ; voilà", "r2c8=9"]
    );
}

#[test]
fn a_line_that_cannot_be_read_says_why() {
    assert_found(
        [
            ("C7:4", "unknown-action@10"),
            ("B2=46 => r2c8<>2", "several-digits@10"),
            ("H2<>2", "unknown-action@10"),
            ("X-Wing: 7 r26c48", "conclusion-missing@10"),
            ("(2=5)r2c5 =>", "conclusion-missing@10"),
            ("(2=5)r2c5 => r2c8", "not-a-conclusion@10"),
            ("r2c8<>0", "not-a-conclusion@10"),
            ("r2c8<>2 puis 3", "not-a-conclusion@10"),
            ("=> J2<>2", "no-such-cell@10"),
            ("r2c8,r10c1<>2", "no-such-cell@10"),
            ("r2c8=59", "placed-twice@10"),
            ("r2c8=5, r2c8=9", "placed-twice@10"),
            ("r2c8<>2; r2c8<>5", "action-as-comment@10"),
            ("r2c8<>1", "nothing-to-remove@10"),
            ("r12c8<>2", ""),
            ("r1c1=7", "given-unchanged@10"),
            ("r2c8=5", "wrong-digit@10"),
            ("r2c8=7", "digit-clashes@10"),
            ("r2c8<>59", "wrong-elimination@10"),
        ]
        .map(|(line, expected)| (under_position(line), expected)),
    );
}

#[test]
fn a_link_that_does_not_hold_names_the_candidate_that_breaks_it() {
    let message = |line: &str| {
        diagnostics(under_position(line))
            .iter()
            .map(|d| d.message(Language::En))
            .collect::<String>()
    };
    for (line, expected) in [
        ("> (2=5)r2c8", "the 9 of r2c8 is still there too."),
        ("> (2)L2C5 = (2)L2C9", "the 2 of L2C8 is still there too."),
        ("> (3)r1c56 = r1c7", "the 3 of r1c9 is still there too."),
        (
            "> (2)r2c5 - r4c8",
            "the 2 of r4c8 shares no row, column or box with the start of that link.",
        ),
        ("> (4)r2c5 - r5c5", "the 4 of r2c5, which is not a candidate."),
    ] {
        assert!(message(line).ends_with(expected), "{line}: {}", message(line));
    }
    for line in
        ["> (25=9)r2c58", "> UR: (2)r2c5 = (2)r4c8", "> (2)r2c5 = (9)r5c8", "> (1)r5c456 = r5c8"]
    {
        assert_eq!(message(line), "", "{line}");
    }
}

#[test]
fn an_easy_solve_shows_no_pencil_marks_until_a_step_needs_them() {
    let log = load(&format!("{GIVENS}\nr2c8=9\nSingle: r2 => r2c9=2\n> (5)r2c5"));
    let marks = |step| log.frame(step).unwrap().board.pencil_marks();
    assert!(marks(2).is_empty());
    assert_eq!(marks(3).digits_in(cell("E2")).to_string(), "5");
    assert_eq!(log.last_board().large_digit(cell("E2")), None);
}

#[test]
fn a_placed_digit_leaves_the_candidates_and_marks_that_it_rules_out() {
    let log = load(&format!("{GIVENS}\nI2=2\nI2=9\nvH3=9\nhH6=9\nr2c8=9"));
    let digits = |name| log.last_board().digits(cell(name)).to_string();
    assert_eq!(["H2", "I2", "vH3", "hH6"].map(digits), ["9", "2", "", "9"]);
    assert_eq!(log.last_board().large_digit(cell("I2")), None);
}

#[test]
fn the_axes_follow_the_log() {
    let log = load(&format!("{GIVENS}\nL2C8≠2\nH2s5\nr2c8=9"));
    assert_eq!(
        [0, 1, 2, 3].map(|step| log.frame(step).unwrap().coordinates),
        [
            Coordinates::LigneColonne,
            Coordinates::LigneColonne,
            Coordinates::Letters,
            Coordinates::RowColumn
        ]
    );
}
