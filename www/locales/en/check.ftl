## The box

check-task = Is your program’s answer right?
check-box = Your answer
check-placeholder =
    Paste or drop one board, or all that your program prints.

    { "[" }".Q..","...Q", …]
    { "[" }1, 3, 0, 2]
    b4 d3 a2 c1
check-open-file = Open a file
check-example = Try an example
check-clear = Clear
check-undo = Undo
check-file-empty = The file is empty.
check-file-not-text = The file is not plain text.
check-resume = Check it
check-reading = Reading the text
check-excerpt = Part of { $count } characters, all of which are checked. Paste again to replace them.
check-not-kept = A text of more than { $count } characters does not survive a reload.
check-file-unreadable = The file could not be opened.
check-show-line = Show line { $line }
check-transposed = Swap rows and columns
check-other-base = Count the other way
check-other-marks = Swap queens and blocks

## The verdict

check-verdict = Verdict
check-puzzle =
    { $count ->
        [one] A puzzle with { $count } blocked square
       *[other] A puzzle with { $count } blocked squares
    }
check-partial = A partial board, with no attack so far
check-valid = Valid: no queen attacks another
check-valid-as = Valid: solution { $number } of { $total }
check-invalid = Not a solution
check-uncounted =
    { $count ->
        [one] { $count } right board, of a total that is not counted
       *[other] { $count } right boards, of a total that is not counted
    }
check-correct = A correct answer to LeetCode 51 for n = { $n }
check-incorrect = Not a correct answer to LeetCode 51 for n = { $n }
check-groups = Which boards
check-group =
    { $group ->
       *[right] <b>{ $count }</b> right
        [wrong] <b>{ $count }</b> wrong
        [repeated] <b>{ $count }</b> repeated
        [missing] <b>{ $count }</b> missing
    }
check-count = Count the solutions
check-counting = Counting the solutions
check-open-in = Open in { $mode }
bug-all-the-same = Every board is the same. Store a copy of the board, not the board that the search goes on changing.
bug-rising-unchecked = Every attack runs along a / diagonal, where row + column is equal: your test misses these.
bug-falling-unchecked = Every attack runs along a \ diagonal, where row − column is equal: your test misses these.
bug-diagonals-unchecked = Rows and columns are right, but your test misses attacks along both diagonals.
bug-columns-unchecked = Every attack runs along a column: your test misses these.
bug-stopped-at-first = This is the first solution. If your program should list them all, it stops at the first: record it, then backtrack.
bug-mirrors-missing = The missing boards are mirror images of yours. If you search half of the first row, add each mirror image.
bug-only-fundamental = You have one of each family. Turns and mirror images count as different solutions.

## The sentence under the board. $solution is check-solution or check-solution-as.

check-invitation = Paste an answer, and see what is right, wrong, repeated or missing.
check-no-boards =
    { $count ->
        [0] No boards.
       *[other] { check-puzzle }.
    }
check-solution = a solution
check-solution-as = solution { $number } of { $total }
check-right = No queen attacks another: this is { $solution }.
check-repeated = This is { $solution }, which line { $line } already has.
check-missing = Your answer lacks { $solution }.
check-on-blocked = A queen stands on a blocked square.
check-empty-rows =
    { $labels ->
        [chess]
            { $count ->
                [one] No queen is in rank { $rows }.
               *[other] No queen is in ranks { $rows }.
            }
       *[other]
            { $count ->
                [one] No queen is in row { $rows }.
               *[other] No queen is in rows { $rows }.
            }
    }
check-spoken = { $first }. { $second }

## Moving. $box is the box for a board's number.

check-caption =
    { $group ->
       *[right] Right board { $box } of { $total }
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
       *[right] right
        [wrong] wrong
        [repeated] repeated
        [missing] missing
    }.
check-first = First board
check-previous = Previous board
check-next = Next board
check-last = Last board
check-speed = Speed, in boards a second
check-slider = Position among the boards
check-number = Board number
check-finding = Finding the missing board
check-keys-tab = From the board to its squares, where arrows choose one
