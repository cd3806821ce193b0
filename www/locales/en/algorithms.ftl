## Each algorithm has the same set of messages:
##   its name, for the menu
##   -rule     how it chooses its moves, for a student who is predicting them
##   -order    why a guess in $row is wrong, when another row comes first
##   -place    the sentence for a placement
##   -line     the sentences for its own lines of code: `choose` and `prepare`
##   -hint     the hint for its variables; -indices is the heading above them
##   -check    what counts as one check in the Compare panel

algorithm-label = Algorithm
saving-cheaper = Cheaper steps
saving-fewer = Fewer steps

algorithm-scan = Scan the queens
algorithm-scan-rule = The search fills { search-row }s from the { search-down }, and tries squares from the { search-across }.
algorithm-scan-order = <b>{ CAPITALISED($row) } is not next:</b> an earlier { search-row } has no queen yet.
algorithm-scan-place = <b>{ search-opening } is safe,</b> so a queen goes there.
algorithm-scan-line = { "" }
algorithm-scan-hint = The { search-column } of each { search-row }’s queen. Point at an entry to highlight its { search-row }.
algorithm-scan-indices = { search-row }
algorithm-scan-check = one comparison with an earlier queen

algorithm-flags = Three flag arrays
algorithm-flags-rule = { algorithm-scan-rule }
algorithm-flags-order = { algorithm-scan-order }
algorithm-flags-place = { algorithm-scan-place }
algorithm-flags-line = <b>The two diagonals</b> through { $square } are numbered to look up their flags.
algorithm-flags-hint = Point at a flag to see its line, or at a square to see its flags.
algorithm-flags-indices = { "" }
algorithm-flags-check = one flag read

algorithm-merged = One flag array
algorithm-merged-rule = { algorithm-scan-rule }
algorithm-merged-order = { algorithm-scan-order }
algorithm-merged-place = { algorithm-scan-place }
algorithm-merged-line = { algorithm-flags-line }
algorithm-merged-hint = { algorithm-flags-hint }
algorithm-merged-indices = { "" }
algorithm-merged-check = { algorithm-flags-check }

algorithm-bitmask = Bitmasks
algorithm-bitmask-rule = { algorithm-scan-rule }
algorithm-bitmask-order = { algorithm-scan-order }
algorithm-bitmask-place = <b>A queen goes on { $square },</b> the first free square not yet tried.
algorithm-bitmask-line =
    { $statement ->
        [choose] <b>The free squares of { $row }</b> are those not set in any of the three masks.
       *[prepare] <b>The lowest free bit is extracted.</b> It represents { $column }.
    }
algorithm-bitmask-hint = Bit 0 is { search-column } 0. Point at a bit to highlight its line.
algorithm-bitmask-indices = { search-column }
algorithm-bitmask-check = one { search-row }’s free mask computed

algorithm-forward = Forward checking
algorithm-forward-rule = The search fills { search-row }s from the { search-down }, and squares from the { search-across }. If a queen leaves any { search-row } with no safe square, it is removed immediately.
algorithm-forward-order = { algorithm-scan-order }
algorithm-forward-place = <b>A queen goes on { $square }.</b>
algorithm-forward-line = <b>{ CAPITALISED($row) } is next:</b> it is the first { search-row } without a queen.
algorithm-forward-hint = Point at a ruled-out square to see why.
algorithm-forward-indices = { "" }
algorithm-forward-check = one { search-row }’s choices narrowed

algorithm-fewest = Forward checking with MRV
algorithm-fewest-rule = The { search-row } with the fewest safe squares is next (the first if tied), tried from the { search-across }. If it has none, the search backtracks.
algorithm-fewest-order = <b>{ CAPITALISED($row) } is not next:</b> another { search-row } has fewer safe squares, or ties and is { search-earlier }.
algorithm-fewest-place = <b>A queen goes on { $square },</b> in the { search-row } with the fewest choices ({ $choices }).
algorithm-fewest-line = <b>{ CAPITALISED($row) } is next:</b> it has the fewest choices, or minimum remaining values (MRV).
algorithm-fewest-hint = MRV means minimum remaining values. { algorithm-forward-hint }
algorithm-fewest-indices = { "" }
algorithm-fewest-check = { algorithm-forward-check }

algorithm-arc = Arc consistency
algorithm-arc-rule = The search fills { search-row }s from the { search-down }, and squares from the { search-across }. A square is ruled out if it is attacked or attacks all of a { search-row }’s remaining squares. Backtrack if a { search-row } has none.
algorithm-arc-order = { algorithm-scan-order }
algorithm-arc-place = { algorithm-forward-place }
algorithm-arc-line = { algorithm-forward-line }
algorithm-arc-hint = A number on a square is the { search-row } that ruled it out. Point at it to see why.
algorithm-arc-indices = { "" }
algorithm-arc-check = one pair of { search-row }s compared

# A square at the start of a sentence. A chess name such as b4 stays lowercase.
search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { CAPITALISED($square) }
    }

## Words that are swapped if the search fills columns. $by is rows or columns.

search-row =
    { $by ->
        [columns] column
       *[rows] row
    }
search-column =
    { $by ->
        [columns] row
       *[rows] column
    }
search-across =
    { $by ->
        [columns] top
       *[rows] left
    }
search-down =
    { $by ->
        [columns] left
       *[rows] top
    }
search-earlier =
    { $by ->
        [columns] further left
       *[rows] higher up
    }
search-file =
    { $by ->
        [columns] rank
       *[rows] file
    }
