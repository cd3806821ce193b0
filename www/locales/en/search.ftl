## What happened in a step, and why. The part in <b> stands out.

# A square at the start of a sentence. A chess name keeps its small letter.
search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { CAPITALISED($square) }
    }
search-start = <b>The board is empty.</b> The search starts in { $row }, from the left.
search-reject = <b>{ search-opening } is attacked</b> by the queen on { $attacker }.
search-solution = <b>Solution { $count } is found:</b> every row has a queen, and none attacks another.
search-place =
    { $algorithm ->
        [bitmask] <b>A queen goes on { $square },</b> the first free square that is left to try.
        [fewest] <b>A queen goes on { $square },</b> in the row with the fewest choices ({ $choices }).
       *[other] <b>{ search-opening } is safe,</b> so a queen goes there.
    }
search-over =
    { $count ->
        [one] <b>The search is over:</b> the last queen is taken back, after { $count } solution.
       *[other] <b>The search is over:</b> the last queen is taken back, after { $count } solutions.
    }
search-remove-after-solution = <b>The queen on { $square } is taken back</b>, to look for another solution.
search-remove =
    { $choices ->
        [0] <b>The queen on { $square } is taken back</b>, because she leaves no safe square in { $row }.
       *[other] <b>The queen on { $square } is taken back</b>, because every choice in { $row } has been tried.
    }
search-spoken = { $position }. { $sentence }

## The caption. $box is the box for a step's number.

search-caption = Step { $box }
search-caption-of = Step { $box } of { $total }
search-loops = Loops { $first }–{ $last }
search-loops-without-clues = Loops { $first }–{ $last }, without pins and blocks
search-without-clues = Without pins and blocks
search-endless = Too long to scrub
search-show-all = Show all
search-missed = There is no step { $step }: this search ends at step { $last }.
search-outside-loop = Step { $step } is outside the loop, which is steps { $first }–{ $last }.

## Moving

search-first = First step
search-previous = Previous step
search-next = Next step
search-last = Last step
search-speed = Speed, in steps a second
search-slider = Position among the steps
search-number = Step number
search-next-backtrack = Next backtrack
search-next-solution = Next solution
search-skip-subtree = Skip subtree
search-seeking-step = Running to step { $step }
search-seeking-nextBacktrack = Running to the next backtrack
search-seeking-nextSolution = Running to the next solution
search-seeking-node = Running to that part of the tree
search-steps-so-far = { NUMERAL($count, notation: "compact", compactDisplay: "long") } steps
search-keys-tab = From the board to its squares, where arrows choose one to light its flags

## The algorithms. Each has a name, a hint for its variables, and a heading for their indices.

search-tools = Tools
algorithm-label = Algorithm
algorithm-scan = Scan the queens
algorithm-scan-hint = Each row’s column. Point at an entry to light its row.
algorithm-scan-indices = row
algorithm-flags = Three flag arrays
algorithm-flags-hint = Point at a flag to light its line, or at a square to light its flags.
algorithm-flags-indices = { "" }
algorithm-merged = One flag array
algorithm-merged-hint = { algorithm-flags-hint }
algorithm-merged-indices = { "" }
algorithm-bitmask = Bitmasks
algorithm-bitmask-hint = Bit 0 is on the left, like column 0. Point at a bit to light its line.
algorithm-bitmask-indices = column
algorithm-fewest = Fewest choices
algorithm-fewest-hint = { "" }
algorithm-fewest-indices = { "" }

## Code and variables

code = Code
code-languages = Language
code-python = Python
code-cpp = C++
code-javascript = JavaScript
variables = Variables
# Its spaces are no-break spaces, but for those around the dots.
variables-stats =
    { $placed } placed · { $rejected } rejected · { $removed } taken back · { $solutions ->
        [one] { $solutions } solution
       *[other] { $solutions } solutions
    }
variables-pointed = Pointing at { $square }
variables-row = row { $row }
variables-no-choice = none

## The tree

tree = Search tree
tree-legend-deadEnd = dead end
tree-legend-solution = solution
tree-legend-fruitful = solutions below
tree-legend-folded = more below
tree-level =
    { $algorithm ->
        [fewest] queen { $depth }
       *[other] { $row }
    }
tree-root = The empty board
tree-node =
    { $outcome ->
        [more] Go to { $square }, and more beside it
        [rejected] Go to { $square }: attacked
        [deadEnd] Go to { $square }: a dead end
        [solution] Go to { $square }: a solution
       *[other] Go to { $square }
    }
tree-node-counted =
    { $count ->
        [one] Go to { $square }: { $count } solution below
       *[other] Go to { $square }: { $count } solutions below
    }

## The comparison

compare = Compare
compare-title = The five algorithms on the { $n }×{ $n } board
compare-measures = What the charts show
compare-nextSolution = To the first solution
compare-end = To the end
compare-tried = Squares tried
compare-placed = Queens placed
compare-checks = Checks
compare-tried-definition = <b>Squares tried</b> are rejections plus placements. Bitmasks and Fewest choices try free squares only.
compare-placed-definition = <b>Queens placed</b> include those that are taken back.
compare-checks-definition = <b>Checks</b> are elementary steps: one comparison with an earlier queen, one flag read, one row’s free mask worked out, or one row’s choices narrowed. They do not all take the same time.
compare-cost = All five take exponential time, not O(n²): each queen needs a new column, which bounds the leaves of the tree by n!. The flag arrays take O(n) space.
compare-no-solution = This board has no solution.
compare-too-long = Above { $n }×{ $n } the whole search takes too long to run here.
compare-run = Run all five
compare-running = Running
