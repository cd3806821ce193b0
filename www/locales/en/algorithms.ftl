## Each algorithm has the same messages:
##   its name, for the menu
##   -rule     how it chooses its moves, for a student who is to predict them
##   -order    why a guess in $row is wrong, when another row comes first
##   -place    the sentence for a placement
##   -line     the sentences for its own lines of code: `choose` and `prepare`
##   -hint     for its variables, and -indices as a heading over them
##   -check    what one check is, in the comparison

algorithm-label = Algorithm
saving-cheaper = Cheaper steps
saving-fewer = Fewer steps

algorithm-scan = Scan the queens
algorithm-scan-rule = The search fills the rows from the top, and tries each row’s squares from the left.
algorithm-scan-order = <b>It is too soon for { $row }:</b> a row above it has no queen yet.
algorithm-scan-place = <b>{ search-opening } is safe,</b> so a queen goes there.
algorithm-scan-line = { "" }
algorithm-scan-hint = Each row’s column. Point at an entry to light its row.
algorithm-scan-indices = row
algorithm-scan-check = one comparison with an earlier queen

algorithm-flags = Three flag arrays
algorithm-flags-rule = { algorithm-scan-rule }
algorithm-flags-order = { algorithm-scan-order }
algorithm-flags-place = { algorithm-scan-place }
algorithm-flags-line = <b>The two diagonals</b> through { $square } are numbered, to find their flags.
algorithm-flags-hint = Point at a flag to light its line, or at a square to light its flags.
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
algorithm-bitmask-place = <b>A queen goes on { $square },</b> the first free square that is left to try.
algorithm-bitmask-line =
    { $statement ->
        [choose] <b>The free squares of { $row }</b> are those that are in none of the three masks.
       *[prepare] <b>The lowest free bit is taken out.</b> It stands for { $column }.
    }
algorithm-bitmask-hint = Bit 0 is on the left, like column 0. Point at a bit to light its line.
algorithm-bitmask-indices = column
algorithm-bitmask-check = one row’s free mask worked out

algorithm-forward = Forward checking
algorithm-forward-rule = Rows go from the top, and squares from the left. A queen who leaves any row no safe square is taken back at once.
algorithm-forward-order = { algorithm-scan-order }
algorithm-forward-place = <b>A queen goes on { $square }.</b>
algorithm-forward-line = <b>{ CAPITALISED($row) } is next:</b> it is the first without a queen.
algorithm-forward-hint = Point at a struck square to see what struck it.
algorithm-forward-indices = { "" }
algorithm-forward-check = one row’s choices narrowed

algorithm-fewest = Forward checking with MRV
algorithm-fewest-rule = Next is the row with the fewest safe squares, the topmost on a tie, from the left. If it has none, the search backtracks.
algorithm-fewest-order = <b>{ CAPITALISED($row) } is not next:</b> another row has fewer safe squares, or as few and is higher.
algorithm-fewest-place = <b>A queen goes on { $square },</b> in the row with the fewest choices ({ $choices }).
algorithm-fewest-line = <b>{ CAPITALISED($row) } is next:</b> it has the fewest choices, or minimum remaining values (MRV).
algorithm-fewest-hint = MRV is minimum remaining values. { algorithm-forward-hint }
algorithm-fewest-indices = { "" }
algorithm-fewest-check = { algorithm-forward-check }

algorithm-arc = Arc consistency
algorithm-arc-rule = Rows go from the top, squares from the left. A square is struck if it is attacked, or attacks all that another row has left. An empty row means backtrack.
algorithm-arc-order = { algorithm-scan-order }
algorithm-arc-place = { algorithm-forward-place }
algorithm-arc-line = { algorithm-forward-line }
algorithm-arc-hint = A number on the board is the row that struck that square. Point at it to see why.
algorithm-arc-indices = { "" }
algorithm-arc-check = one pair of rows compared

# A square at the start of a sentence. A chess name keeps its small letter.
search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { CAPITALISED($square) }
    }
