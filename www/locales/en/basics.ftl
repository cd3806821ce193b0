## Messages that words.ts uses directly.

number = { $value }
two-sentences = { $first } { $second }

## Names of rows, columns and squares

row-name =
    { $labels ->
        [chess] rank { $row }
       *[other] row { $row }
    }
column-name =
    { $labels ->
        [chess] file { $col }
       *[other] column { $col }
    }
square-name =
    { $labels ->
        [chess] { $col }{ $row }
       *[other] row { $row }, column { $col }
    }
clash =
    The queens on { $one } and on { $other } attack each other.{ $more ->
        [0] { "" }
        [one] { " " }So does { $more } more pair.
       *[other] { " " }So do { $more } more pairs.
    }
