## The `nqueens` command

command-help =
    Usage: nqueens check [--n N] [--want all|one|count] [--csv | --json] [FILE…]
           nqueens check --problem ID [--input INPUT] [--csv | --json] [FILE…]

    Judges each file as an answer to the N-Queens problem, in any common notation.
    For a folder, checks the files in it. With no FILE, or with -, reads standard input.

      --n N         the board size, up to { $max } (default: detected from each file)
      --want all    every solution once, in any order (the default)
      --want one    any one solution
      --want count  the number of solutions
      --problem ID  judge as an online judge does, for
                    { $ids }
      --input INPUT that problem's input: the text itself, or a file that contains it
      --csv         print CSV, for a spreadsheet
      --json        print JSON
      --help        print this help

    Exit status: 0 if all files are correct, 1 if some are not, 2 for a usage error.
command-wrong-call =
    nqueens: { $problem }
    For the options, run: nqueens --help
command-unknown = The only command is check.
command-no-files = There are no files to check.
command-two-formats = Choose either --csv or --json.
command-bad-want = --want must be all, one or count, not “{ $value }”.
command-two-tasks = Choose either --want or --problem.
command-bad-problem = --problem must be { $ids }, not “{ $value }”.
command-bad-n = { $option } must be a whole number from 1 to { $max }, not “{ $value }”.
