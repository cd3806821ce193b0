algorithm-label = 算法
saving-cheaper = 每步更快
saving-fewer = 步数更少

algorithm-scan = 逐个比较皇后
algorithm-scan-rule = 搜索自上而下逐行放置，每行自左向右尝试各个方格。
algorithm-scan-order = <b>还没轮到{ $row }：</b>它上方还有一行没有皇后。
algorithm-scan-place = <b>{ search-opening }是安全的，</b>在此放置皇后。
algorithm-scan-line = { "" }
algorithm-scan-hint = 各行皇后的列号。指向一个元素，可高亮对应的行。
algorithm-scan-indices = 行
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
algorithm-bitmask-hint = 第 0 位在最左边，与第 0 列对应。指向一位，可高亮对应的线。
algorithm-bitmask-indices = 列
algorithm-bitmask-check = 计算一行的可用位掩码

algorithm-forward = 前向检查
algorithm-forward-rule = 自上而下逐行放置，每行自左向右尝试。若皇后使某一行没有安全的方格，则立即撤回。
algorithm-forward-order = { algorithm-scan-order }
algorithm-forward-place = <b>在{ $square }放置皇后。</b>
algorithm-forward-line = <b>轮到{ $row }：</b>它是第一个没有皇后的行。
algorithm-forward-hint = 指向被排除的方格，可查看原因。
algorithm-forward-indices = { "" }
algorithm-forward-check = 缩小一行的可选范围

algorithm-fewest = 前向检查（MRV）
algorithm-fewest-rule = 每次选安全方格最少的行，并列时取最上面的一行，自左向右尝试。若该行没有安全的方格，则回溯。
algorithm-fewest-order = <b>还没轮到{ $row }：</b>另一行的安全方格更少，或者一样少但位置更靠上。
algorithm-fewest-place = <b>在{ $square }放置皇后，</b>这一行的选择最少（{ $choices } 个）。
algorithm-fewest-line = <b>轮到{ $row }：</b>它的选择最少，即最少剩余值（MRV）。
algorithm-fewest-hint = MRV 即最少剩余值。{ algorithm-forward-hint }
algorithm-fewest-indices = { "" }
algorithm-fewest-check = { algorithm-forward-check }

algorithm-arc = 弧相容
algorithm-arc-rule = 自上而下逐行放置，每行自左向右尝试。方格若受到攻击，或会攻击另一行剩下的所有方格，就被排除。某行无格可选时回溯。
algorithm-arc-order = { algorithm-scan-order }
algorithm-arc-place = { algorithm-forward-place }
algorithm-arc-line = { algorithm-forward-line }
algorithm-arc-hint = 棋盘上的数字表示该格因哪一行而被排除。指向数字可查看原因。
algorithm-arc-indices = { "" }
algorithm-arc-check = 比较一对行

search-opening =
    { $labels ->
        [chess] { $square }
       *[other] { $square }
    }
