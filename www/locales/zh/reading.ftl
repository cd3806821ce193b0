reading =
    { $boards ->
        [0] 读到一道 { $n }×{ $n } 的题目
       *[other] 读到 { $boards } 个 { $n }×{ $n } 的棋盘
    }，{ $form ->
       *[grid] 逐行画出
        [fen] 以 FEN 表示
        [columnOfEachRow] 以每行的列号表示
        [rowOfEachColumn] 以每列的行号表示
        [rowColumnPairs] 以（行，列）坐标表示
        [columnRowPairs] 以（列，行）坐标表示
        [chessSquares] 以国际象棋坐标表示，第 1 行在最下方
        [emptyList] 以空列表表示
        [satModel] 以 SAT 求解器的模型表示，每个方格对应一个变量
        [noSolution] 文本称其无解
        [loneQueen] 以唯一的皇后表示
    }{ $marks ->
        [queen] ，其中 { $mark } 代表皇后
        [blocked] ，其中 { $mark } 代表禁用格
        [empty] ，皇后以外的都视为空方格
       *[usual] { "" }
    }{ $base ->
        [none] { "" }
       *[other] ，从 { $base } 开始编号
    }{ $lists ->
        [numbered] ，每个前面带有序号
       *[plain] { "" }
    }{ $slotZero ->
        [skipped] ，不计下标 0
       *[other] { "" }
    }。
reading-count = 将 { $count } 读作 { $n }×{ $n } 棋盘的解数。
reading-steps = 文本中的 { $steps } 个棋盘是搜索的各个步骤，因此只计入搜索得出的棋盘。
reading-expected = “Expected”之后是评测系统自己的答案，不计入。
reading-debug-output = 初始棋盘、调试输出或失败的尝试没有算作答案的一部分。
reading-flat = 这些数字也可能是一个列号列表。
reading-character-lists = 每行都是字符列表，还不符合 LeetCode 51 的要求：请把每行拼接成字符串。
reading-slot-zero = 如果各列表的下标 0 未使用，请切换起始编号。
reading-size-guessed = 棋盘大小是推测的：可加一行 n = 6 这样的文字来指定。
reading-unclosed = 有括号没有闭合，文本可能不完整。
reading-left-out =
    { $more ->
        [0] 文本第 { $line } 行也像棋盘，但已忽略。
       *[other] 文本第 { $line } 行及另外 { $more } 行也像棋盘，但已忽略。
    }

refusal-sentence = { $refusal }。
refusal-tooLong = 文本超过了 { $megabytes } MB 的上限
refusal-tooDeep = 文本中的括号嵌套超过了 { $nesting } 层的上限
refusal-tooMany = 文本中的棋盘超过了 { NUMERAL($boards, useGrouping: "always") } 个的上限
refusal-noBoard = 文本中没有棋盘；请逐行写出（如 .Q..），或写出列号（如 [1, 3, 0, 2]）
refusal-onlyEmpty = 文本中只有空列表。如果答案就是无解，请加一行，如 n = 3；如果是输出的棋盘变空了，请保存每个棋盘的副本
refusal-noSize = 文本中没有棋盘，无法得知大小；请指定 n，或加一行，如 n = 3
refusal-noCount = 文本没有给出解数
refusal-severalCounts = 文本中有多个数都可能是解数
refusal-severalSizes = 文本中有多种大小的棋盘：{ $sizes }；请指定 n，或每次只提供一种大小
board-size = { $n }×{ $n }
more-sizes = 另外 { $more } 种
refusal-emptyFile = 文件为空
refusal-noFile = 文件不存在
refusal-unopened = 无法打开文件
refusal-notText = 文件不是纯文本
refusal-badInput = 输入不符合 { $title } 的格式；有效输入的例子：{ $sample }
refusal-line = 文本第 { $line } 行
refusal-ragged =
    { $of ->
       *[squares] { refusal-line }有 { $found } 个方格，而其他行有 { $n } 个
        [numbers] { refusal-line }有 { $found } 个数，而其他行有 { $n } 个
    }
refusal-offBoard = { refusal-line }有方格超出了 { $n }×{ $n } 的棋盘
refusal-notSquare = { refusal-line }给出的各行不能组成正方形棋盘
refusal-strangeMark = { refusal-line }有既不是皇后也不是空方格的字符
refusal-cutShort = { refusal-line }的列表不完整
refusal-tooWide = { refusal-line }的棋盘超过了 { $size }×{ $size } 的上限
refusal-tooLarge = { refusal-line }的棋盘超过了 { NUMERAL($listed, useGrouping: "always") } 行的上限
refusal-tooManyQueens = 从{ refusal-line }开始的列表中，方格数远多于一个棋盘的皇后数，可能是搜索的操作记录
refusal-totals = 从{ refusal-line }开始是一张解数表，文本中没有棋盘
refusal-diagonals = { refusal-line }列出了要排除的对角线，不支持这种条件
refusal-mixedBases = { refusal-line }从 1 开始编号，但文本中也出现了 0
refusal-secondPuzzle = 从{ refusal-line }开始是第二张禁用格图；每次请只提供一张
refusal-encoding = { refusal-line }有字符因文件编码而丢失；请另存为 UTF-8
