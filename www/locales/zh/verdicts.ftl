
fault-empty-rows =
    { $labels ->
        [chess] 第 { $rows } 行没有皇后。
       *[other] 第 { $rows } 行没有皇后。
    }
fault-many-empty-rows = 有 { $count } 行没有皇后。
fault-on-blocked = { $square }的皇后位于禁用格上。
fault-missed-pin = 缺少固定在{ $square }的皇后。

ruling-allSolutions =
    { $total ->
        [1] 给出了唯一的解。
       *[other] 给出了全部 { $total } 个解，且没有重复。
    }
ruling-oneSolution =
    { $right ->
        [1] 这是 n = { $n } 的一个解。
       *[other] 所有棋盘都是 n = { $n } 的解。
    }
ruling-rightCount = 解数为 { $count }。
ruling-rightlyNone = 没有给出解，而本题确实无解。
ruling-otherSize = 答案针对的是 { $n }×{ $n }，但任务要求 { $wanted }×{ $wanted }。
ruling-unexplained = 第 { $line } 行看起来像棋盘，但无法和其余部分一起读取。请改正或删除它。
ruling-onlyPuzzle = 只有题目，没有答案。
ruling-wrongBoards =
    { $count ->
        [1] { $boards } 个棋盘中有 { $count } 个错误，在文本第 { $line } 行。
       *[other] { $boards } 个棋盘中有 { $count } 个错误，第一个在文本第 { $line } 行。
    }
ruling-wronglyNone =
    { $total ->
        [unknown] 没有给出解，但实际上有解。
       *[other] 没有给出解，但实际上有 { $total } 个。
    }
ruling-missing =
    { $total ->
        [unknown] 给出了 { $right } 个解，但解的总数太多，无法全部列出。
       *[other] 给出了 { $total } 个解中的 { $right } 个。
    }
ruling-repeated =
    { $repeated ->
        [1] 有一个棋盘出现了两次。
       *[other] 有 { $repeated } 个棋盘与前面的重复。
    }
ruling-wrongCount = 给出的解数是 { $count }，但应为 { $total }。
ruling-accepted = 与预期输出一致。
ruling-crashed = 程序出错终止（见文本第 { $line } 行），没有给出答案。
ruling-wrongFormat = 棋盘都正确，但 LeetCode 要求每个棋盘是由“.Q..”这样的字符串组成的列表。
ruling-wrongOutput = 与预期输出不一致。
ruling-wrongSpacing = 数字都正确，但评测系统还会比较空格和空行。
ruling-line =
    { $kind ->
       *[different] 第 { $line } 行应为“{ $expected }”，实际是“{ $actual }”。
        [missing] 第 { $line } 行应为“{ $expected }”，实际是空的。
        [extra] 第 { $line } 行应为空，实际是“{ $actual }”。
    }
ruling-program = 这是源代码。请先运行它，再检查输出。
ruling-onlySteps = 搜索过程正确，也到达了所有解，但文本中没有最终答案。请加上程序的结果。
ruling-doubtful = 没有识别出有效的棋盘或解数，文本可能用了我们无法读取的写法。请选择题目，或把每个棋盘输出为由 Q 和点组成的行。
ruling-otherBoards = 答案已经给出，但第 { $line } 行还有一个棋盘，可能是初始棋盘或调试输出。如果它不属于答案，请删除它。
ruling-otherProblem = 文本似乎是另一道题的答案。请选择题目以获得判定。
ruling-sample = 它列出了 { $right } 个解，并给出了正确的总数 { $count }。请选择题目，以确定是否需要列出所有棋盘。
ruling-contradiction = 棋盘都正确，但文本还说有 { $count } 个解。请改正或删除那一行。
ruling-unclearSize = 答案对 n = { $n } 是正确的，但文本提到了另一个棋盘大小。请设置 n 以得到判定。
ruling-rightButCrashed = 答案已经给出，但文本第 { $line } 行显示了一个错误。请修复错误，再重新检查输出。
ruling-extraOutput = 预期输出已经给出，但还有其他行。如果这些行是你的程序输出的，评测系统会判错。请删除它们后重新检查。
ruling-needsInput = 预期输出取决于输入。请填写你的程序得到的输入。
ruling-needsTotal = 统计 n = { $n } 的解数耗时过长
ruling-needsSolvability = 判断本题是否有解耗时过长

bug-all-the-same = 所有棋盘都相同。应保存棋盘的副本，因为搜索还会继续修改原棋盘。
bug-rising-unchecked = 攻击全都发生在 / 方向的对角线上（行号 + 列号相等）：你的判断漏掉了这种情况。
bug-falling-unchecked = 攻击全都发生在 \ 方向的对角线上（行号 − 列号相等）：你的判断漏掉了这种情况。
bug-diagonals-unchecked = 行和列都没有问题，但你的判断漏掉了两个方向对角线上的攻击。
bug-columns-unchecked = 攻击全都发生在同一列上：你的判断漏掉了这种情况。
bug-stopped-at-first = 这是第一个解。如果程序应列出全部解，那么它找到第一个就停了：应先记录，再回溯。
bug-mirrors-missing = 缺少的棋盘都是已有棋盘的镜像。如果第一行只搜索了一半，请补上每个解的镜像。
bug-only-fundamental = 每个等价类只给出了一个解。旋转和镜像得到的解也算不同的解。
bug-previous-row-unchecked = 攻击全都发生在相邻两行之间：你的判断跳过了刚放置的上一个皇后。
bug-only-previous-row-checked = 攻击全都发生在对角线上，且都不在相邻两行之间：你的对角线判断只看了上一行。
bug-last-row-empty = 每个棋盘的最后一行都是空的：可能是还没放置皇后就输出了，或者循环少执行了一次。

grade-mark =
    { $mark ->
       *[correct] 正确
        [incorrect] 错误
        [unjudged] 未判定
    }
grade-summary = { $count } 份中 { $correct } 份正确

problem-label = 题目
problem-want =
    { $want ->
       *[all] 所有解
        [one] 任意一个解
        [count] 解的个数
    }
problem-input = 输入
problem-expected = 预期输出
problem-actual = 你的输出
problem-nothing = （无）
problem-suggested = 这看起来是 { $title }。
problem-judge-as = 按 { $title } 判定
download-and-run = 下载并运行

check-private = 学生的文件只留在你的电脑上，链接中不包含它。
