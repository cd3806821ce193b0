## What happened in a step, and why. The part in <b> is emphasized.

search-start = <b>The board is empty.</b> The search starts in { $row }, from the { search-across }.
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
search-start-given = <b>The search starts from { search-givens },</b> in { $row } and from the { search-across }.
search-start-full = <b>Every { search-row } has a pinned queen,</b> so there is nothing to place.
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
exclusion-row = <b>{ search-opening } is ruled out:</b> a queen there would attack every square that was left in { $row }.
search-solution = <b>Solution { $count } found:</b> every { search-row } has a queen, and none attacks another.
search-strikes =
    { $count ->
        [one] It rules out { $count } square.
       *[other] It rules out { $count } squares.
    }
search-strikes-more =
    { $count ->
        [one] It rules out { $count } square; propagation rules out { $more } more.
       *[other] It rules out { $count } squares; propagation rules out { $more } more.
    }
search-runs-empty = { CAPITALISED($row) } has no squares left.
search-return = <b>The call for { $row } returns true,</b> and leaves its queen on { $square }.
search-return-first = <b>The search is over:</b> the first call, for { $row }, returns true, and every queen stays.
search-over =
    { $count ->
        [one] <b>The search is over:</b> the last queen is removed, after { $count } solution.
       *[other] <b>The search is over:</b> the last queen is removed, after { $count } solutions.
    }
search-ends =
    { $count ->
        [one] The search ends here, with { $count } solution.
       *[other] The search ends here, with { $count } solutions.
    }
search-remove-after-solution = <b>The queen on { $square } is removed</b> to look for another solution.
search-remove = <b>The queen on { $square } is removed</b> because it leaves no safe square in { $row }.
search-remove-empty = <b>The queen on { $square } is removed</b> because { $row } has no squares left.
search-remove-given = <b>The queen on { $square } is removed:</b> with { search-givens }, it leaves no square in { $row }.
search-remove-exhausted = <b>The queen on { $square } is removed</b> because every choice in { $row } has been tried.

## The caption. $box is the input field for the step number.

search-without-clues = Without pins and blocks
search-endless = Too long for the slider
search-from-zero = The code counts from 0
two-notes = { $first } · { $second }

## Navigation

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
# Use no-break spaces, except around the dots.
variables-stats =
    { $placed } placed · { $rejected } rejected · { $removed } removed · { $solutions ->
        [one] { $solutions } solution
       *[other] { $solutions } solutions
    }
variables-pointed = Pointing at { $square }
variables-board-counts = Counting from 1, as on the board: { $reason }
variables-no-choice = none

## The tree


## The comparison

compare = Compare
compare-title = The algorithms on the { $n }×{ $n } board
compare-title-given = The algorithms with these pins and blocks
compare-measures = What the bars show
compare-nextSolution = To the first solution
compare-end = To the end
compare-tried = Squares tried
compare-placed = Queens placed
compare-checks = Checks
compare-tried-definition = <b>Squares tried</b> are rejections plus placements. Where the two columns are equal, only free squares are tried.
compare-placed-definition = <b>Queens placed</b> include those that are later removed.
compare-checks-definition = <b>Checks</b> are basic operations: { $kinds }. They do not all take the same time.
compare-cost = All take exponential time, not O(n²): each queen needs a new { search-column }, so the tree has at most n! leaves. The flag arrays take O(n) space.
compare-no-solution = This board has no solution.
compare-too-long = Above { $n }×{ $n } the whole search takes too long to run here.
compare-run = Run them all
compare-running = Running
