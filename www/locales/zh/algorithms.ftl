algorithm-label = 算法
saving-cheaper = 每步更快
saving-fewer = 步数更少

algorithm-scan = 逐个比较皇后
algorithm-scan-rule = 搜索{ search-down }逐{ search-row }放置，每{ search-row }{ search-across }尝试各个方格。
algorithm-scan-order = <b>还没轮到{ $row }：</b>它前面还有一{ search-row }没有皇后。
algorithm-scan-place = <b>{ search-opening }是安全的，</b>在此放置皇后。
algorithm-scan-line = { "" }
algorithm-scan-hint = 各{ search-row }皇后的{ search-column }号。指向一个元素，可高亮对应的{ search-row }。
algorithm-scan-indices = { search-row }
algorithm-scan-check = 与已放置的皇后比较一次

algorithm-flags = 三个标记数组
algorithm-flags-rule = { algorithm-scan-rule }
algorithm-flags-order = { algorithm-scan-order }
algorithm-flags-place = { algorithm-scan-place }
algorithm-flags-line = 算出经过{ $square }的<b>两条对角线</b>的编号，以便查找其标记。
algorithm-flags-hint = 指向标记可高亮对应的线，指向方格可高亮对应的标记。
algorithm-flags-indices = { "" }
algorithm-flags-check = 读取一个标记

algorithm-merged = 单个标记数组
algorithm-merged-rule = { algorithm-scan-rule }
algorithm-merged-order = { algorithm-scan-order }
algorithm-merged-place = { algorithm-scan-place }
algorithm-merged-line = { algorithm-flags-line }
algorithm-merged-hint = { algorithm-flags-hint }
algorithm-merged-indices = { "" }
algorithm-merged-check = { algorithm-flags-check }

algorithm-bitmask = 位掩码
algorithm-bitmask-rule = { algorithm-scan-rule }
algorithm-bitmask-order = { algorithm-scan-order }
algorithm-bitmask-place = <b>在{ $square }放置皇后，</b>这是尚未尝试的第一个可用方格。
algorithm-bitmask-line =
    { $statement ->
        [choose] <b>{ $row }的可用方格</b>就是三个掩码都不包含的方格。
       *[prepare] <b>取出最低的可用位。</b>它对应{ $column }。
    }
algorithm-bitmask-hint = 第 0 位与第 0 { search-column }对应。指向一位，可高亮对应的线。
algorithm-bitmask-indices = { search-column }
algorithm-bitmask-check = 计算一{ search-row }的可用位掩码

algorithm-forward = 前向检查
algorithm-forward-rule = { search-down }逐{ search-row }放置，每{ search-row }{ search-across }尝试。若皇后使某一{ search-row }没有安全的方格，则立即撤回。
algorithm-forward-order = { algorithm-scan-order }
algorithm-forward-place = <b>在{ $square }放置皇后。</b>
algorithm-forward-line = <b>轮到{ $row }：</b>它是第一个没有皇后的{ search-row }。
algorithm-forward-hint = 指向被排除的方格，可查看原因。
algorithm-forward-indices = { "" }
algorithm-forward-check = 缩小一{ search-row }的可选范围

algorithm-fewest = 前向检查（MRV）
algorithm-fewest-rule = 每次选安全方格最少的{ search-row }，并列时取最前面的一{ search-row }，{ search-across }尝试。若该{ search-row }没有安全的方格，则回溯。
algorithm-fewest-order = <b>还没轮到{ $row }：</b>另一{ search-row }的安全方格更少，或者一样少但位置更{ search-earlier }。
algorithm-fewest-place = <b>在{ $square }放置皇后，</b>这一{ search-row }的选择最少（{ $choices } 个）。
algorithm-fewest-line = <b>轮到{ $row }：</b>它的选择最少，即最少剩余值（MRV）。
algorithm-fewest-hint = MRV 即最少剩余值。{ algorithm-forward-hint }
algorithm-fewest-indices = { "" }
algorithm-fewest-check = { algorithm-forward-check }

algorithm-arc = 弧相容
algorithm-arc-rule = { search-down }逐{ search-row }放置，每{ search-row }{ search-across }尝试。方格若受到攻击，或会攻击另一{ search-row }剩下的所有方格，就被排除。某{ search-row }无格可选时回溯。
algorithm-arc-order = { algorithm-scan-order }
algorithm-arc-place = { algorithm-forward-place }
algorithm-arc-line = { algorithm-forward-line }
algorithm-arc-hint = 棋盘上的数字表示该格因哪一{ search-row }而被排除。指向数字可查看原因。
algorithm-arc-indices = { "" }
algorithm-arc-check = 比较一对{ search-row }

search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { $square }
    }

## Words that are swapped if the search fills columns. $by is rows or columns.

search-row =
    { $by ->
        [columns] 列
       *[rows] 行
    }
search-column =
    { $by ->
        [columns] 行
       *[rows] 列
    }
search-file =
    { $by ->
        [columns] 行
       *[rows] 列
    }
search-across =
    { $by ->
        [columns] 自上而下
       *[rows] 自左向右
    }
search-down =
    { $by ->
        [columns] 自左向右
       *[rows] 自上而下
    }
search-earlier =
    { $by ->
        [columns] 靠左
       *[rows] 靠上
    }
