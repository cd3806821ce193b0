## The Local search mode. h is the number of attacking pairs. $line is the line that each queen moves along: row or column.

method-label = Method
method-min-conflicts = Min-conflicts
method-hill-climbing = Hill climbing
method-annealing = Simulated annealing
method-genetic = Genetic algorithm
setting-seed = Seed
setting-sideways = Sideways moves
setting-restarts = Restarts
setting-temperature = Initial temperature
setting-cooling = Cooling
setting-population = Population
setting-mutation = Mutation rate
setting-limit = Step limit
setting-usual = default
local-more = More settings
local-textbook = Textbook board, h = 17
local-textbook-population = Textbook population
setting-selection = Selection
selection-tournament = Tournament selection
selection-roulette = Selection by fitness
setting-parents = First generation
setting-random = random
trials-parents = a typed first generation
local-share = { $fitness } · { NUMERAL($chance, style: "percent") }
local-listing-size = For a small board
local-new-start = New start
local-run = Run it
local-use = Use { $method }
local-running = Solving for { $n } queens
local-cancelled = The search was canceled.
local-too-large = { $method } supports boards up to { $max }×{ $max }.
local-keys-tab = Focus the board’s squares; Space moves a queen there to set the starting board

## The state of the board

local-pairs =
    { $h ->
        [one] { $h } attacking pair
       *[other] { $h } attacking pairs
    }
local-standing =
    { $how ->
       *[start] <b>{ local-pairs }.</b>
        [restart] <b>A new start, with { local-pairs }.</b>
        [down] <b>{ local-pairs },</b> down from { $before }.
        [up] <b>{ local-pairs },</b> up from { $before }.
        [same] <b>Still { local-pairs }.</b>
    }
local-solved =
    { $n ->
        [1] <b>Solved:</b> nothing can attack a single queen.
       *[other]
            <b>Solved:</b> no two of the { $n } queens attack each other{ $event ->
                [start] , without any moves.
               *[other] .
            }
    }
local-at-limit =
    The search stops at its limit of { $limit ->
        [one] { $limit } step
       *[other] { $limit } steps
    }{ $restarts ->
        [0] .
       *[other] , not counting restarts.
    } { $n ->
        [2] Two queens have no solution.
        [3] Three queens have no solution.
       *[other] Try a higher limit or other settings.
    }

## Hill climbing

local-scores = Each square shows how many pairs remain if its { $line ->
        [column] column’s
       *[row] row’s
    } queen moves there.
local-best =
    { $ties ->
        [one] The best move leaves { $least }.
       *[other] The best move leaves { $least } ({ $ties } moves tie).
    }
local-sideways =
    This is a plateau: no move is better, so it makes { $ties ->
        [one] the only sideways (equally good) move.
       *[other] one of the { $ties } sideways (equally good) moves.
    }
local-plateau = This is a plateau: no move is better, and no sideways moves are left.
local-minimum = This is a local minimum: every move is worse.
local-restarts = It restarts.
local-stuck = It is stuck.

## Min-conflicts

local-conflicts =
    { $least ->
        [0] no conflicts
        [one] { $least } conflict
       *[other] { $least } conflicts
    }
local-repairs =
    The attacked queen on { $queen } moves to { $to }: it has { local-conflicts }, the fewest in its { $line ->
        [column] column.
       *[row] row.
    }
local-stays =
    The attacked queen on { $queen } stays, with { local-conflicts }: no square in its { $line ->
        [column] column
       *[row] row
    } has fewer.
local-cycling = It has made no progress for a long time, so it restarts.

## Simulated annealing

local-chance = { NUMERAL($chance, style: "percent", maximumSignificantDigits: 2) }
local-chance-under = under { local-chance }
local-chance-over = over { local-chance }
local-temperature = T = { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-temperature-under = T < { NUMERAL($temperature, maximumSignificantDigits: 3) }
local-proposes =
    Proposed: the queen on { $queen } to { $to }, Δh = { NUMERAL($rise, signDisplay: "exceptZero") }. { $outcome ->
       *[free] It is no worse, so even at { $temperature } it is always <b>accepted.</b>
        [taken] At { $temperature } its chance is { $odds }: <b>accepted.</b>
        [refused] At { $temperature } its chance is { $odds }: <b>rejected.</b>
    }

## The genetic algorithm

local-first-generation = This is the fittest of the first { $population } boards: { $fitness } of its { $perfect } pairs do not attack.
local-crossing = This child has fitness { $fitness }. Its parents ({ $first } and { $second }) are cut before { $cut }
local-child = { local-crossing }, and nothing mutates.
local-mutant = { local-crossing }, and { $mutated } mutates.
local-fittest = { $shown } of { $population } boards, fittest first; a solution scores { $perfect }
local-member = Fitness { $fitness }: { $columns }
local-relative =
    { $role ->
        [child] Child, { $fitness }
       *[other] Parent, { $fitness }
    }

## The chart

local-chart = Attacking pairs, h
local-ending =
    { $stop ->
       *[solved] Solved at step { $last }
        [stuck] Stuck at step { $last }
        [limit] Unsolved at step { $last }
    }
local-ending-restarts =
    { $stop ->
       *[solved] Solved
        [stuck] Stuck
        [limit] Unsolved
    } at step { $steps }, after { $restarts ->
        [one] { $restarts } restart
       *[other] { $restarts } restarts
    }
local-frame = Frame { $box }
local-frame-of = Frame { $box } of { $total }
local-chart-spoken = From { $first } at the start to { $end } at step { $last }

## Trials

trials-title = { $runs } trials, each from a random start
trials-invitation = A single run can be lucky. How often do these settings succeed, and in how many steps?
trials-add =
    { $rows ->
        [0] Run { $runs } trials
       *[other] Add current settings
    }
trials-change = Change the method or a setting, and add it here to compare.
trials-full = You can compare up to { $max } rows. Remove one to add another.
trials-csv = Download CSV
trials-remove = Remove this row
trials-row =
    { $count ->
        [0] { $method }, n = { $n }
       *[other] { $method }, n = { $n }, { $parts }
    }
trials-setting =
    { $name ->
        [sideways] { $value } sideways
        [restarts] { $value } restarts
        [temperature] T = { NUMERAL($value, maximumFractionDigits: 9) }
        [cooling] cooling { NUMERAL($value, maximumFractionDigits: 9) }
        [population] population { $value }
        [mutation] mutation { NUMERAL($value, maximumFractionDigits: 9) }
       *[limit] limit { $value }
    }
trials-solved = Solved (95% interval)
trials-if-solved = Steps if solved
trials-if-not = If not
trials-share = { NUMERAL($share, style: "percent", maximumFractionDigits: 1) }
trials-interval = ({ NUMERAL($low, maximumFractionDigits: 1) }–{ NUMERAL($high, maximumFractionDigits: 1) })
trials-mean = { NUMERAL($steps, maximumSignificantDigits: 3) }
trials-histogram = Trials by number of steps
trials-bar =
    { $width ->
        [1] Steps: { $from }.
       *[other] Steps: { $from } to { $to }.
    } { $solved } solved, { $unsolved } not.
trials-key = Hatched: not solved. Choose a bar to replay.
trials-steps = { $steps } steps
trials-trial =
    { $outcome ->
        [solved] Seed { $seed } ✓
       *[unsolved] Seed { $seed } ✗
    }
