## Line by line: what each statement does. $result is what a call returns: true, false, or none
## if the search looks for every solution.

line-enter =
    { $calls ->
        [1] <b>The first call to search begins.</b>
       *[other] <b>A new call to search begins,</b> with its own variables. { $calls } calls are active.
    }
line-skip = <b>The { search-row }s that have a pinned queen</b> are skipped.
line-base =
    { $board ->
        [full] <b>Is the board full? Yes:</b> this is the base case.
       *[unfinished] <b>Is the board full? No,</b> so this call has a { search-row } to fill.
    }
line-leave =
    { $result ->
        [true] <b>The call returns true</b> to tell its caller that it found a solution.
       *[none] <b>The call returns,</b> so that its caller can look for more solutions.
    }
line-loop = <b>The loop for { $row }</b> moves to { $column }.
line-test = <b>Can a queen go on { $square }?</b> This line tests it.
line-note = <b>The square is safe,</b> so its { search-column } is recorded for { $row }.
line-narrow =
    { $count ->
        [0] <b>Forward checking:</b> the new queen rules out no more squares in the other { search-row }s.
        [one] <b>Forward checking:</b> the new queen rules out { $count } square in the other { search-row }s.
       *[other] <b>Forward checking:</b> the new queen rules out { $count } squares in the other { search-row }s.
    }
line-revise = <b>{ CAPITALISED($row) } loses { line-revise-columns }:</b> a queen there would attack every square left in { $other }.
line-revise-columns =
    { $labels ->
        [chess]
            { $count ->
                [one] { search-file } { $columns }
               *[other] { search-file }s { $columns }
            }
       *[other]
            { $count ->
                [one] { search-column } { $columns }
               *[other] { search-column }s { $columns }
            }
    }
line-guard = <b>Every { search-row } has a square left,</b> so the search goes deeper.
line-guard-empty = <b>{ CAPITALISED($row) } has no squares left,</b> so no call is made for this queen.
line-call = <b>The call for { $row } calls search again,</b> and waits on this line.
line-resume =
    { $result ->
        [true] <b>Back in the call for { $row },</b> where it left off. It receives true.
        [false] <b>Back in the call for { $row },</b> where it left off. It receives false.
       *[none] <b>Back in the call for { $row },</b> where it left off.
    }
line-loopEnd = <b>The loop for { $row } ends:</b> it has no { search-column }s left to try.
line-return =
    { $result ->
        [false] <b>The call for { $row } returns false:</b> there is no solution this way.
       *[none] <b>The call for { $row } returns,</b> and its variables are discarded.
    }
line-end = <b>The first call has returned,</b> and the program ends.

## The Calls panel. Rows and columns count from 0, as in the code.

calls-none = There is no active call to search.
calls-row =
    { $by ->
        [columns] col={ $row }
       *[rows] row={ $row }
    }
calls-col =
    { $by ->
        [columns] row={ $col }
       *[rows] col={ $col }
    }
calls-full = full
calls-before-loop = started
calls-after-loop = done
calls-returns =
    { $result ->
        [true] ↑ true
        [false] ↑ false
       *[none] returns
    }
calls-frame =
    { $state ->
        [running] { calls-row }, { $standing }: running
       *[waiting] { calls-row }, { $standing }: waiting for the next call
    }
