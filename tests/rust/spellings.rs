//! Each notation, in many spellings, at several sizes, with one board or more, amid other text.

use crate::oracle::{Case, places, read};

type Board = [u8];
type Spelling = Box<dyn Fn(&Board) -> String>;

fn join(parts: impl Iterator<Item = String>, between: &str) -> String {
    parts.collect::<Vec<_>>().join(between)
}

fn file(col: u8) -> char {
    char::from(b'a' + col)
}

/// `{}` stands for the content. In a row, `{0}` is its index, `{1}` its number and `{r}` its rank.
fn grid(
    marks: [&'static str; 3],
    row: &'static str,
    between: &'static str,
    all: &'static str,
) -> Spelling {
    Box::new(move |board| {
        let [queen, empty, gap] = marks;
        let n = board.len();
        let rows = board.iter().enumerate().map(|(at, &col)| {
            let squares = (0..n as u8).map(|c| if c == col { queen } else { empty }.to_string());
            row.replace("{}", &join(squares, gap))
                .replace("{0}", &at.to_string())
                .replace("{1}", &(at + 1).to_string())
                .replace("{r}", &(n - at).to_string())
        });
        (all.replace("{}", &join(rows, between)))
            .replace("{rule}", &"---+".repeat(n))
            .replace("{dashes}", &"-".repeat(n))
            .replace(
                "{files}",
                &join((0..n as u8).map(|col| file(col).into()), " "),
            )
            .replace("{indices}", &join((0..n).map(|col| col.to_string()), " "))
    })
}

/// In an item, `{r}` and `{c}` count from 0, `{R}` and `{C}` from 1, and `{name}` is a chess name.
fn items(item: &'static str, between: &'static str, all: &'static str) -> Spelling {
    Box::new(move |board| {
        let queens = board.iter().enumerate().map(|(row, &col)| {
            (item
                .replace("{r}", &row.to_string())
                .replace("{c}", &col.to_string()))
            .replace("{R}", &(row + 1).to_string())
            .replace("{C}", &(col + 1).to_string())
            .replace("{name}", &format!("{}{}", file(col), board.len() - row))
        });
        all.replace("{}", &join(queens, between))
    })
}

fn spellings() -> Vec<Spelling> {
    let plain = ["Q", ".", ""];
    vec![
        grid(plain, "{}", "\n", "{}"),
        grid(plain, "\"{}\"", ",", "[{}]"),
        grid(plain, "'{}'", ",\n  ", "[{}],"),
        grid(plain, "\"{}\"", ", // a row\n", "{{}}"),
        grid(plain, "“{}”", ", ", "[{}]"),
        grid(plain, "{}", " ", "[{}]"),
        grid(plain, "{}", " ", "{}"),
        grid(plain, "{}", ", ", "List({})"),
        grid(plain, "{}", "\\n", "\"{}\""),
        grid(plain, "{}", "\n\n", "{}\n"),
        grid(plain, "{}", "/", "{}"),
        grid(plain, "Row {0}: {}", "\n", "{}"),
        grid(plain, "> {}", "\n", "{}"),
        grid(plain, "<li>{}</li>", "\n", "<ul>\n{}\n</ul>"),
        grid(["q", "-", ""], "{}", "\n", "{dashes}\n{}\n{dashes}"),
        grid(["Q", "0", ""], "{}", "\n", "{}"),
        grid(["Q", "0", " "], "{}", "\n", "{}"),
        grid(["Q", "*", " "], "{}", "\n", "{}"),
        grid(["Q", "#", " "], "{}", "\n", "{}"),
        grid(["Q", "x", "\t"], "{}", "\n", "{}"),
        grid(["Q", "_", " "], "{} ", "\n", "{}"),
        grid(["Q", " ", ""], "'{}'", ", ", "[{}]"),
        grid(["Q", ".", " "], "\"{}\"", ", ", "[{}]"),
        grid(["'Q'", "'.'", ", "], "[{}]", ", ", "[{}]"),
        grid(["'Q'", "' '", ", "], "[{}]", "\n", "{}"),
        grid(
            ["Q", ".", " "],
            "{r} {} {r}",
            "\n",
            "  {files}\n{}\n  {files}",
        ),
        grid(["Q", ".", " "], "{0} | {}", "\n", "    {indices}\n{}"),
        grid(["Q", ".", " "], "{1}: {}", "\n", "{}"),
        grid(["Q", ".", " "], "| {} |", "\n", "+{rule}\n{}\n+{rule}"),
        grid(
            [" Q ", "   ", "|"],
            "|{}|",
            "\n+---+---+\n",
            "+{rule}\n{}\n+{rule}",
        ),
        grid(
            [" ♛ ", "   ", "│"],
            "{r} │{}│",
            "\n  ├───┼───┤\n",
            "  ┌───┐\n{}\n  └───┘",
        ),
        grid(["_Q_", "___", "|"], "|{}|", "\n", "{}"),
        grid(["[Q]", "[ ]", ""], "{}", "\n", "{}"),
        grid(["Q", "", ","], "{}", "\n", "{}"),
        grid(["Q", "", "\t"], "{}", "\n", "{}"),
        grid(["♕", "□", ""], "{}", "\n", "{}"),
        grid(["👑", "⬜\u{fe0f}", ""], "{}", "\n", "{}"),
        grid(["■", "□", " "], "{}", "\n", "{}"),
        grid(["Ｑ", "．", ""], "{}", "\n", "{}"),
        grid(["\x1b[1;31mQ\x1b[0m", ".", " "], "{}", "\n", "{}"),
        grid(["X", ".", ""], "{}", "\n", "{}"),
        grid(["X", "O", " "], "{}", "\n", "{}"),
        grid(["@", "o", ""], "{}", "\n", "{}"),
        grid(["*", ".", ""], "{}", "\n", "{}"),
        grid(["#", "-", " "], "{}", "\n", "{}"),
        grid(["1", "0", ""], "{}", "\n", "{}"),
        grid(["1", ".", ""], "{}", "\n", "{}"),
        grid(["1", "0", " "], "{}", "\n", "{}"),
        grid(["1", "0", " "], "{} # a row", "\n", "{}"),
        grid(["1", "0", ";"], "{};;", "\n", "{}"),
        grid(["\"1\"", "\"0\"", ","], "{}", "\n", "{}"),
        grid(["1", "0", ", "], "[{}]", ", ", "[{}]"),
        grid(["1", "0", " "], "{}", "; ", "[{}]"),
        grid(["1.", "0.", " "], "[{}]", "\n ", "[{}]"),
        grid(
            ["1", "0", ", "],
            "[{}]",
            ",\n       ",
            "array([{}], dtype=int8)",
        ),
        grid(["1", "0", "  "], "{0}  {}", "\n", "   {indices}\n{}"),
        grid(["1", "0", ","], "{1},{}", "\n", "{}"),
        grid(["1", "0", " "], "{r} | {}", "\n", "{}\n    {files}"),
        grid(["{1}", "0", " "], "{}", "\n", "{}"),
        grid(["{1}", "0", ", "], "[{}]", ", ", "[{}]"),
        grid(["Q", "--", " "], "{}", "\n", "{}"),
        grid([" Q", "__", "\t"], "{}", "\n", "{}"),
        grid(["True", "False", ", "], "[{}]", ", ", "[{}]"),
        grid(["true", "false", ", "], "{}", "\n | ", "q = \n[| {}\n |];"),
        items("{c}", ", ", "[{}]"),
        items("{c}", ",", "{}"),
        items("{c}", "\t", "{}"),
        items("{c}", ",\n    ", "[\n    {}\n]"),
        items("{c}", ", ", "- ({})"),
        items("{c}", " ", "Solution 7: {}"),
        items("{c}", " ", "7. {}"),
        items("{c}", " ", "7) {} (0.01 s)"),
        items("{c}", " ", "found {}"),
        items("{c}", " -> ", "{}"),
        items("{c}", "-", "{}"),
        grid(["1.000e+00", "0.000e+00", " "], "{}", "\n", "{}"),
        Box::new(|board| {
            join(
                board
                    .iter()
                    .map(|&col| format!("{:.3e}", f64::from(col)).replace('e', "e+0")),
                " ",
            )
        }),
        items("{c}.0", ", ", "[{}]"),
        items("'{c}'", ", ", "[{}]"),
        items("np.int64({c})", ", ", "[{}]"),
        items("{C}", " ", "[{} ]"),
        items("{C}", ",", "Qs = [{}] ;"),
        items("{C}", ", ", "q = array1d(1..n, [{}]);\n----------"),
        items("{C}", "\n", "{}"),
        items("x[{r}] = {c}", "\n", "{}"),
        items("Row {R}: {C}", "\n", "{}"),
        items("({r}, {c})", ", ", "[{}]"),
        items("({R},{C})", " ", "{}"),
        items("[{r}, {c}]", ",\n ", "[{}]"),
        items("{r}: {c}", ", ", "{{}}"),
        items("{r},{c}", " ", "{}"),
        items("{R} {C}", "\n", "{}"),
        items("{R}/{C}", ", ", "S = [{}]"),
        items("{R}-{C}", ",", "[{}]"),
        items("queen({R},{C})", " ", "Answer: 1\n{}"),
        items("Queen at ({r}, {c})", "\n", "{}"),
        items("{r}->{c}", ", ", "{}"),
        items("{r} → {c}", "\n", "{}"),
        items("Row {r}, Col {c}", "\n", "{}"),
        items("Queen {R}: column {C}", "\n", "{}"),
        items("Queen placed at row={r}, col={c}", "\n", "{}"),
        items("java.awt.Point[x={r},y={c}]", ", ", "[{}]"),
        items("Queen(r={r}, c={c})", ", ", "[{}]"),
        items("{\"row\": {r}, \"col\": {c}}", ", ", "[{}]"),
        items("{'x': {r}, 'y': {c}}", ", ", "[{}]"),
        items("Pos { i: {r}, j: {c} }", ",\n", "[{}]"),
        items("{\"col\": {c}, \"row\": {r}}", ", ", "[{}]"),
        items("c={c} r={r}", "\n", "{}"),
        items("Queen {R}: column {C}, row {R}", "\n", "{}"),
        items("Column {c} row {r}", ", ", "{}"),
        items("Row {r} column {c}", ", ", "{}"),
        items("y={r} x={c}", " ", "{}"),
        items("{c}", " ", "Solution 1: x = {}"),
        items("{c}", " ", "Solution 1: c = {}"),
        items("{c}", " ", "Column: {} row by row"),
        items("x = {R}, y = {C}", "\n", "{}"),
        items("x[{R}]={C}", " ", "{}"),
        grid(["Q3", "-", " "], "{}", "\n", "{}"),
        grid(["Q", "-1", " "], "{}", "\n", "{}"),
        items("{name}", " ", "{}"),
        items("Q{name}", ", ", "Queens on {}"),
        items("'{name}'", ", ", "[{}]"),
        items("{name}", "\n", "{}"),
    ]
}

const SURROUNDINGS: [&str; 7] = [
    "ana@laptop:~/hw3$ java Q 4\nPS C:\\hw> java Q 4\n{}%",
    "{}",
    "\u{feff}{}\n",
    "Here is what mine prints:\n```text\n{}\n```\nIs it right?",
    "$ python3 queens.py 8\nEnter a size: \n\n{}\n\nTotal solutions: 92\nTime: 0.25 s, 2057 nodes",
    ">>> solve(board, 0)\n# all of them\n{}\n=====\n/* done\n   twice */\n% end",
    "## N-Queens (2026-01-05 12:30:45)\n\n**Output:**\n{}\n\nProcess finished with exit code 0",
];

#[test]
fn every_spelling_gives_the_same_boards() {
    let mut failures = Vec::new();
    for n in [4, 5, 8, 11] {
        let solutions = Case::empty(n.min(8)).naive_solutions();
        let eleven = [
            vec![0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9],
            vec![1, 3, 5, 7, 9, 0, 2, 4, 6, 8, 10],
        ];
        let solutions = if n == 11 {
            &eleven[..]
        } else {
            &solutions[..solutions.len().min(3)]
        };
        for (boards, spelling) in [&solutions[..1], solutions].into_iter().flat_map(|boards| {
            spellings()
                .into_iter()
                .map(move |spelling| (boards, spelling))
        }) {
            let expected: Vec<_> = boards.iter().map(|board| places(board)).collect();
            let body = join(boards.iter().map(|board| spelling(board)), "\n\n");
            let texts = SURROUNDINGS
                .iter()
                .map(|around| around.replace("{}", &body));
            let failure = texts
                .flat_map(|text| [text.replace('\n', "\r\n"), text])
                .find_map(|text| {
                    let outcome = read(&text, &[]);
                    let is_right = outcome.as_ref().is_ok_and(|reading| {
                        (0..reading.len()).map(|at| reading.board(at)).eq(&expected)
                            && reading.size == u32::from(n)
                            && reading.left_out.is_empty()
                            && !reading.description.is_unclosed
                    });
                    (!is_right).then(|| {
                        format!(
                            "{text}\n→ {:?}",
                            outcome.map(|reading| (
                                reading.len(),
                                reading.left_out,
                                reading.description
                            ))
                        )
                    })
                });
            failures.extend(failure);
        }
    }
    assert!(
        failures.is_empty(),
        "{} failed:\n{}",
        failures.len(),
        failures.join("\n━━━\n")
    );
}
