line-enter =
    { $calls ->
        [1] <b>第一次调用 search。</b>
       *[other] <b>再次调用 search，</b>新调用有自己的变量。调用栈现有 { $calls } 层。
    }
line-skip = 跳过<b>有固定皇后的{ search-row }</b>。
line-base =
    { $board ->
        [full] <b>棋盘放满了吗？是：</b>满足递归的终止条件。
       *[unfinished] <b>棋盘放满了吗？否，</b>本次调用还要处理一{ search-row }。
    }
line-leave =
    { $result ->
        [true] <b>本次调用返回 true，</b>告知调用者已找到解。
       *[none] <b>本次调用返回，</b>让调用者继续寻找其他解。
    }
line-loop = <b>{ $row }的循环</b>进行到{ $column }。
line-test = <b>{ $square }能放皇后吗？</b>进行判断。
line-note = <b>该格是安全的，</b>为{ $row }记下它的{ search-column }号。
line-narrow =
    { $count ->
        [0] <b>前向检查：</b>新皇后不攻击其他{ search-row }剩下的任何方格。
       *[other] <b>前向检查：</b>新皇后排除了其他{ search-row }的 { $count } 个方格。
    }
line-revise = <b>排除{ $row }的{ line-revise-columns }：</b>皇后放在那里，会攻击{ $other }剩下的所有方格。
line-revise-columns =
    { $labels ->
        [chess] 第 { $columns } { search-column }
       *[other] 第 { $columns } { search-column }
    }
line-guard = <b>每{ search-row }都还有格可选，</b>搜索继续深入。
line-guard-empty = <b>{ $row }已无格可选，</b>不再为这个皇后递归调用。
line-call = <b>{ $row }的调用再次调用 search，</b>并在这行代码处等待。
line-resume =
    { $result ->
        [true] <b>回到{ $row }的调用，</b>从等待处继续，得到返回值 true。
        [false] <b>回到{ $row }的调用，</b>从等待处继续，得到返回值 false。
       *[none] <b>回到{ $row }的调用，</b>从等待处继续。
    }
line-loopEnd = <b>{ $row }的循环结束：</b>已没有可尝试的{ search-column }。
line-return =
    { $result ->
        [false] <b>{ $row }的调用返回 false：</b>这条路上无解。
       *[none] <b>{ $row }的调用返回，</b>其变量随之销毁。
    }
line-end = <b>最初的调用已返回，</b>程序结束。

calls-none = 调用栈中没有 search 调用。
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
calls-full = 已满
calls-before-loop = 开始
calls-after-loop = 结束
calls-returns =
    { $result ->
        [true] ↑ true
        [false] ↑ false
       *[none] 返回
    }
calls-frame =
    { $state ->
        [running] { calls-row }，{ $standing }：正在运行
       *[waiting] { calls-row }，{ $standing }：等待下一层调用返回
    }
