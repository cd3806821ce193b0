export-board = 当前棋盘
export-formats = 格式
export-download = 下载
export-print = 打印
export-busy = 棋盘仍在计算中。
export-about-png = { NUMERAL($side, useGrouping: 0) } × { NUMERAL($side, useGrouping: 0) } 像素，白色背景。SVG 任意缩放都清晰。
export-no-columns = 列号列表无法表示同一行的两个皇后。
export-wide = 图片只含视野内的部分。列号列表包含整个棋盘，可在“检查我的代码”中使用。
export-wide-no-columns = 图片只含视野内的部分。列号列表要求每行恰有一个皇后。
export-wide-picture = 下载 PNG
export-wide-columns = 下载列号
export-wide-unsolved-columns = 下载未解出的列号
export-wide-unsolved = 这个棋盘不是解，有 { $attacks } 对皇后互相攻击。
export-wide-last = 跳到最后一个棋盘

figure-subjects = 导出内容
figure-board = 棋盘
figure-animation = 动画
figure-filmstrip = 分步图
figure-tree = 搜索树
figure-download-gif = 下载 GIF
figure-download-svg = 下载 SVG
figure-download-latex = 下载 TikZ

figure-from = 从
figure-to = 到
figure-sentences = 附带解说
figure-preview = 预览的帧
figure-part = { $position }（{ $part }）
figure-frames = 共 { $count } 帧，上限为 { $limit } 帧。
figure-collecting = 正在收集各帧
figure-encoding = 正在生成 GIF
figure-cancelled = 已取消。
figure-retry = 重试

figure-too-long = 至少有 { $count } 帧，而上限为 { $limit } 帧。请缩小范围。
figure-overflows = 超过了 { $limit } 帧的上限。请把终点设在 { $last } 之前。
figure-step-overflows = 仅第 { $step } 步执行的代码行数就超过了 { $limit } 帧的上限。请关闭“逐行执行”。
figure-backwards = 范围颠倒了：{ $from } 在 { $to } 之后。
figure-beyond = 没有序号 { $number }：最后一个是 { $last }。
figure-both-ends = 总数尚未算出，因此两个序号须都从开头数起，或都从末尾数起。
figure-too-wide = 分步图要画出每个方格，因此最多支持 { $max } 行的棋盘。当前棋盘可导出为动画。
figure-no-encoder = 无法加载 GIF 编码器。请检查网络连接，或把 nqueens-gif.js 复制到 { $address }。

figure-mark-step = 标出搜索进度
figure-tree-whole = 完整的搜索树。{ figure-tree-nodes }
figure-tree-so-far = 到目前为止的搜索树。{ figure-tree-nodes }
figure-tree-nodes =
    { $by ->
        [columns] 每个节点是一个皇后，标有其行号。
       *[rows] 每个节点是一个皇后，标有其列号。
    }
figure-tree-folded = 整棵树一页放不下，因此折叠了远离当前这一步的分支。
figure-legend-rejected = 受到攻击

## All the solutions as one file

list-title =
    { $list ->
       *[whole] 全部解
        [narrowed] 此列表的全部解
    }
list-title-counted =
    { $list ->
       *[whole] 全部 { $total } 个解
        [narrowed] 此列表的全部 { $total } 个解
    }
list-download = 下载 { $format }
list-too-long =
    解太多，超过了 { $megabytes } MB 的上限（{ $format } 格式可存 { $boards } 个棋盘）。{ $remedy ->
        [csv] 改用 CSV 即可存下。
       *[pin] 可固定一个皇后来缩小范围。
    }
list-writing = 正在写入文件
list-about = JSON 按 LeetCode 格式逐行记录，CSV 记录列号。文件最大 { $megabytes } MB。
