## What happened in a step, and why. The part in <b> stands out.

search-start = <b>The board is empty.</b> The search starts in { $row }, from the left.
search-givens =
    { $pins ->
        [0] the blocks
        [one]
            { $blocks ->
                [0] the pin
               *[other] the pin and the blocks
            }
       *[other]
            { $blocks ->
                [0] the pins
               *[other] the pins and blocks
            }
    }
search-start-given = <b>The search starts from { search-givens },</b> in { $row } and from the left.
search-start-full = <b>Every row has a pinned queen,</b> so there is nothing to place.
search-start-propagated =
    { $count ->
        [one] <b>Propagation rules out { $count } square</b> before the first move.
       *[other] <b>Propagation rules out { $count } squares</b> before the first move.
    }
search-starts-in = The search starts in { $row }.
search-cannot-start = <b>The search cannot start.</b> { $reason }
exclusion-queen = <b>{ search-opening } is attacked</b> by the queen on { $attacker }.
exclusion-pin = <b>{ search-opening } is attacked</b> by the queen pinned on { $attacker }.
exclusion-blocked = <b>{ search-opening } is blocked,</b> so no queen can go there.
exclusion-row = <b>{ search-opening } is struck:</b> a queen there would attack every square that { $row } had left.
search-solution = <b>Solution { $count } is found:</b> every row has a queen, and none attacks another.
search-strikes =
    { $count ->
        [one] She strikes { $count } square.
       *[other] She strikes { $count } squares.
    }
search-strikes-more =
    { $count ->
        [one] She strikes { $count } square; propagation strikes { $more } more.
       *[other] She strikes { $count } squares; propagation strikes { $more } more.
    }
search-runs-empty = { CAPITALISED($row) } runs empty.
search-return = <b>The call for { $row } returns true,</b> and leaves its queen on { $square }.
search-return-first = <b>The search is over:</b> the first call, for { $row }, returns true, and every queen stays.
search-over =
    { $count ->
        [one] <b>The search is over:</b> the last queen is taken back, after { $count } solution.
       *[other] <b>The search is over:</b> the last queen is taken back, after { $count } solutions.
    }
search-ends =
    { $count ->
        [one] The search ends here, with { $count } solution.
       *[other] The search ends here, with { $count } solutions.
    }
search-remove-after-solution = <b>The queen on { $square } is taken back</b>, to look for another solution.
search-remove = <b>The queen on { $square } is taken back</b>, because she leaves no safe square in { $row }.
search-remove-empty = <b>The queen on { $square } is taken back</b>, because { $row } has run empty.
search-remove-given = <b>The queen on { $square } is taken back:</b> with { search-givens }, she leaves no square in { $row }.
search-remove-exhausted = <b>The queen on { $square } is taken back</b>, because every choice in { $row } has been tried.

## The caption. $box is the box for a step's number.

search-without-clues = Without pins and blocks
search-endless = Too long to scrub
search-from-zero = The code counts from 0
two-notes = { $first } · { $second }

## Moving

search-next-backtrack = Next backtrack
search-next-solution = Next solution
search-skip-subtree = Skip subtree
search-seeking-step = Running to step { $step }
search-seeking-nextBacktrack = Running to the next backtrack
search-seeking-nextSolution = Running to the next solution
search-seeking-node = Running to that part of the tree

## The switches

search-tools = Tools

## Code and variables

variables = Variables
# Its spaces are no-break spaces, but for those around the dots.
variables-stats =
    { $placed } placed · { $rejected } rejected · { $removed } taken back · { $solutions ->
        [one] { $solutions } solution
       *[other] { $solutions } solutions
    }
variables-pointed = Pointing at { $square }
variables-board-counts = As the board counts, from 1: { $reason }
variables-row = row={ $row }
variables-no-choice = none

## The tree


## The comparison

compare = Compare
compare-title = The algorithms on the { $n }×{ $n } board
compare-title-given = The algorithms, from these pins and blocks
compare-measures = What the bars show
compare-nextSolution = To the first solution
compare-end = To the end
compare-tried = Squares tried
compare-placed = Queens placed
compare-checks = Checks
compare-tried-definition = <b>Squares tried</b> are rejections plus placements. Where the two columns are equal, only free squares are tried.
compare-placed-definition = <b>Queens placed</b> include those that are taken back.
compare-checks-definition = <b>Checks</b> are elementary steps: { $kinds }. They do not all take the same time.
compare-cost = All take exponential time, not O(n²): each queen needs a new column, which bounds the leaves of the tree by n!. The flag arrays take O(n) space.
compare-no-solution = This board has no solution.
compare-too-long = Above { $n }×{ $n } the whole search takes too long to run here.
compare-run = Run them all
compare-running = Running
