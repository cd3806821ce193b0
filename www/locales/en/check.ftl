## The answer box

check-question = Is your program’s answer correct?
check-box = Your answer
check-box-tab = Answer
check-placeholder =
    Paste one board or your program’s whole output. You can also drop files here, even for a whole class.

    { "[" }".Q..","...Q", …]
    { "[" }1, 3, 0, 2]
    b4 d3 a2 c1
check-open-folder = Open a folder
check-example = Try an example
check-clear = Clear
check-undo = Undo
check-resume = Check it
check-reading = Reading the text
check-excerpt = Showing part of { $count } characters. All of them are checked. Paste again to replace them.
check-not-kept = Text longer than { $count } characters is lost when you reload.
check-show-line = Show line { $line }
check-show-board = Show board { $number } in line { $line }
check-transposed = Swap rows and columns
check-other-base = Switch 0/1-based
check-other-marks = Swap queens and blocks
check-other-notation = Try the other notation

## The task. $box is the input field for n.

check-want-open = One board or all
check-task-n = for n = { $box }
check-task-size = Required n
check-any-size = any
check-clues = With the { $n }×{ $n } board’s pins and blocks ({ $count })

## Checking many files

check-files-tab = Files
check-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
check-grading = Checking the files
check-resume-grading = Check them
check-download-csv = Download CSV
check-close-files = Close
check-column-name = File
check-column-mark = Verdict
check-column-reason = Reason
check-line = Line { $line }:
check-sizes-differ = These answers are for different board sizes, so each is judged at its own size. Set n to require one size.
check-no-files = That folder has no files.
check-too-many-files = You can check up to { $files } files or { $megabytes } MB at a time.
check-choose-file = Choose a file to see its boards.

## The verdict

check-done =
    { $want ->
       *[all] Correct for n = { $n }
        [count] Correct count for n = { $n }
    }
check-not-done =
    { $want ->
       *[all] Not correct for n = { $n }
        [count] Wrong count for n = { $n }
    }
check-judged-as =
    { $outcome ->
       *[correct] Correct for { $title }
        [incorrect] Not correct for { $title }
    }
check-unsure = Not judged
check-undecided = Not judged: the result for n = { $n } has not been computed
check-character-lists = Every board is correct, but LeetCode 51 expects each row as a string
check-sizes = Which size
check-solving = Looking for a solution
check-awaits-large = There is no { $n }×{ $n } board to draw.
check-verdict = Verdict
check-puzzle =
    { $count ->
        [one] A puzzle with { $count } blocked square
       *[other] A puzzle with { $count } blocked squares
    }
check-partial = A partial board, with no attacks so far
check-valid = Valid: no queen attacks another
check-valid-as = Valid: solution { $number } of { $total }
check-invalid = Not a solution
check-uncounted =
    { $count ->
        [one] { $count } correct board; the total has not been counted
       *[other] { $count } correct boards; the total has not been counted
    }
check-correct = A correct answer to LeetCode 51 for n = { $n }
check-incorrect = Not a correct answer to LeetCode 51 for n = { $n }
check-groups = Which boards
check-group =
    { $group ->
       *[right] <b>{ $count }</b> correct
        [wrong] <b>{ $count }</b> wrong
        [repeated] <b>{ $count }</b> repeated
        [missing] <b>{ $count }</b> missing
    }
check-count = Count the solutions
check-counting = Counting the solutions
check-open-in = Open in { $mode }
check-open-editor = Open it in the editor

## The sentence under the board. $solution is check-solution or check-solution-as.

check-invitation = Paste an answer to see which boards are correct, wrong, repeated or missing.
check-no-boards =
    { $count ->
        [0] No boards.
       *[other] { check-puzzle }.
    }
check-solution = a solution
check-solution-as = solution { $number } of { $total }
check-right = No queen attacks another: this is { $solution }.
check-repeated = This is { $solution }, which is already on line { $line }.
check-missing = Your answer is missing { $solution }.
check-spoken = { $first }. { $second }

## Navigation. $box is the input field for the board number.

check-caption =
    { $group ->
       *[right] Correct board { $box } of { $total }
        [wrong] Wrong board { $box } of { $total }
        [partial] Partial board { $box } of { $total }
        [repeated] Repeated board { $box } of { $total }
        [missing] Missing board { $box } of { $total }
    }
check-missed =
    There is no board { $number }: { $total ->
        [one] { $total } board is
       *[other] { $total } boards are
    } { $group ->
       *[right] correct
        [wrong] wrong
        [repeated] repeated
        [missing] missing
    }.
check-first = First board
check-previous = Previous board
check-next = Next board
check-last = Last board
check-speed = Speed, in boards per second
check-slider = Position among the boards
check-number = Board number
check-finding = Finding the missing board
check-keys-tab = Focus the board’s squares, then use the arrow keys to select one
check-source =
    { $kind ->
        [log] This is a log of moves, not an answer.
       *[other] This is a program, not its output.
    }
