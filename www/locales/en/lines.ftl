## Line by line: what each statement does. $result is what a call returns: true, false, or none
## if the search looks for every solution.

line-enter =
    { $calls ->
        [1] <b>The first call of search begins.</b>
       *[other] <b>A new call of search begins,</b> with variables of its own. { $calls } calls are open.
    }
line-skip = <b>Rows that have a pinned queen</b> are passed over, if any come next.
line-base =
    { $board ->
        [full] <b>Is the board full? Yes:</b> this is the base case.
       *[unfinished] <b>Is the board full? No,</b> so this call has a row to fill.
    }
line-leave =
    { $result ->
        [true] <b>The call returns true,</b> to tell its caller that a solution is found.
       *[none] <b>The call returns,</b> so that its caller can look for more solutions.
    }
line-loop = <b>The loop of { $row }</b> goes to { $column }.
line-test = <b>Can a queen go on { $square }?</b> The test is made.
line-note = <b>The square is safe,</b> so its column is written down for { $row }.
line-narrow =
    { $count ->
        [0] <b>Forward checking:</b> the new queen attacks no square that another row has left.
        [one] <b>Forward checking:</b> the new queen strikes { $count } square from the other rows.
       *[other] <b>Forward checking:</b> the new queen strikes { $count } squares from the other rows.
    }
line-revise = <b>{ CAPITALISED($row) } loses { line-revise-columns }:</b> a queen there would attack every square that { $other } has left.
line-revise-columns =
    { $labels ->
        [chess]
            { $count ->
                [one] file { $columns }
               *[other] files { $columns }
            }
       *[other]
            { $count ->
                [one] column { $columns }
               *[other] columns { $columns }
            }
    }
line-guard = <b>No row has run empty,</b> so the search goes deeper.
line-guard-empty = <b>{ CAPITALISED($row) } has run empty,</b> so no call is made for this queen.
line-call = <b>The call for { $row } calls search again,</b> and waits on this line.
line-resume =
    { $result ->
        [true] <b>Back in the call for { $row },</b> on the line where it waited. It has got true.
        [false] <b>Back in the call for { $row },</b> on the line where it waited. It has got false.
       *[none] <b>Back in the call for { $row },</b> on the line where it waited.
    }
line-loopEnd = <b>The loop of { $row } ends:</b> it has no column left to try.
line-return =
    { $result ->
        [false] <b>The call for { $row } returns false:</b> there is no solution this way.
       *[none] <b>The call for { $row } returns,</b> and its variables are gone.
    }
line-end = <b>The first call has returned,</b> and the program ends.

## The Calls panel. Its rows and columns are the code's, and count from 0.

calls-none = No call of search is open.
calls-row = row={ $row }
calls-col = col={ $col }
calls-full = full
calls-before-loop = begun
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
