lesson-choices = 选项
lesson-choose-square = 请在棋盘上选一格。
lesson-your-square = 你选的是{ $square }。
lesson-right = 正确。
lesson-wrong = 不对。
lesson-running = 正在运行…
lesson-program-board = 棋盘显示程序的执行过程。
lesson-run-error = 因 { $error } 而停止。
lesson-run-boards = 找到的解：{ $count }
lesson-run-saved = 返回值：
lesson-run-again = 再运行一次
lesson-open-editor = 在编辑器中打开
lesson-skipped = 再回答 { $count } 个问题即可完成。
lesson-go-to = 转到第 { $step } 步
lesson-result-title = 已完成课程：{ $title }
lesson-result-untitled = 已完成课程
lesson-result = 一次答对的问题：{ $score }/{ $total }
lesson-restart = 重新开始
lesson-finished = 已完成
lesson-up-next = 下一课

lesson-write-it-title = 写出 solveNQueens
lesson-write-it-about = 从空棋盘到能通过 LeetCode 的代码。
lesson-write-it-1 = 写代码之前，先动手试试。<b>放置 4 个皇后，使任意两个都不同行、不同列，也不在同一对角线上。</b>留意一下走不通时你是怎么做的。
lesson-write-it-2 = 程序从第 0 行开始，逐行放置。现在第 2 行的每一格都受到攻击。<b>该怎么办？</b>
lesson-write-it-2-a =
    跳过这一行
    每行都必须有一个皇后，否则放不下全部皇后。
lesson-write-it-2-b =
    移动最后一个皇后
    这就是回溯：撤销最近的选择，再试下一格。下面用 Python 把它写出来。
lesson-write-it-2-c =
    从头再来
    程序会走同样的步骤，卡在同样的地方。
lesson-write-it-3 = 先建棋盘：n 行，每行 n 个点。<b>选出缺少的那行代码。</b>我们会运行它，再执行 board[0][1] = "Q"。
lesson-write-it-3-a = 一个皇后占满了整列。外层列表做乘法只是重复同一行，所以各行会一起改变。
lesson-write-it-3-b = 这些行是字符串，而 Python 的字符串不能修改。每行必须是列表。
lesson-write-it-3-c = 循环为每行新建一个列表，所以只有一格改变。
lesson-write-it-4 = 接着，程序要知道哪些方格是安全的。<b>第 1 行的哪一格不受这个皇后攻击？</b>
lesson-write-it-4-a = 在其他每一行中，皇后最多攻击 3 格：同列一格，两条对角线上各一格。
lesson-write-it-4-b = 它与皇后同列。
lesson-write-it-4-c = 它在对角线上：向下一行，向旁边一列。
lesson-write-it-4-d = 它在别的行。行号从 0 开始，第 1 行就在皇后的正下方。
lesson-write-it-5 = 安全检查会查看前面的每一行 r，它在上方 d 行处。<b>攻击者可能在哪几列？</b>
lesson-write-it-5-a = 打叉的是被 safe 拒绝的方格。它发现了同列的攻击，却漏掉了两条对角线。
lesson-write-it-5-b = 对角线每过一行就偏一列，所以上方 d 行处相距 d 列。现在 safe 恰好拒绝皇后下方所有受攻击的方格。
lesson-write-it-5-c = 打叉的是被 safe 拒绝的方格。它们排成一条直带，而对角线会随距离 d 向两边展开。
lesson-write-it-6 = 搜索函数 place(row) 逐列尝试一行。我们调用 place(0)。<b>哪行代码选定安全的方格？</b>
lesson-write-it-6-a = 循环依次尝试第 0 行的每一格。皇后暂时都留着，因为还没有代码撤回它们。
lesson-write-it-6-b = 下标写反了，填的是第 0 列而不是第 0 行。行号应写在前面。
lesson-write-it-6-c = 什么也没发生，因为 == 是比较，单个 = 才是赋值。
lesson-write-it-7 = 选定一个皇后之后，剩下的棋盘是同一个问题，只是更小。<b>哪行代码继续探索？</b>
lesson-write-it-7-a = 它对同一行调用自己，反复选同一格，永远不会结束。
lesson-write-it-7-b = 这次调用处理下一行，返回后循环继续。不过旧皇后越积越多，挡住了所有的路。下一步就来解决。
lesson-write-it-7-c = return 在第一个安全方格之后就退出循环，于是遇到第一条死路，整个搜索就结束了。
lesson-write-it-8 = 调用返回时，这个皇后下方的所有可能都试过了。<b>尝试下一列之前，必须执行哪行代码？</b>
lesson-write-it-8-a = 不撤销的话，死路上的皇后会留在棋盘上，攻击本该空闲的方格。
lesson-write-it-8-b = 这只清除最上面一行，下方的皇后仍会堆积。应撤销刚才选定的那一格。
lesson-write-it-8-c = 选择、探索、撤销。每次调用都把棋盘恢复原样，搜索找到了两个解。
lesson-write-it-9 = row 等于 n 时，每行都有了皇后。<b>哪行代码保存这个解？</b>
lesson-write-it-9-a = 这保存的是棋盘本身，不是副本。搜索随后撤回了所有皇后，两个结果都成了空的。
lesson-write-it-9-b = 把每行连接起来会生成新的字符串，之后的撤销改不了它们。这也正是 LeetCode 要求的格式。
lesson-write-it-9-c = 这只复制了外层列表。其中各行仍是棋盘自己的，撤销时照样被清空。
lesson-write-it-10 = <b>这就是完整的程序。</b>可以把它复制到 LeetCode 51，也可以在编辑器中打开，运行和修改。
lesson-write-it-11 = 面试官会问它的开销。每个皇后占用一列，下一行就少一列可选。<b>调用次数最紧的上界是哪个？</b>
lesson-write-it-11-a =
    O(n²)
    那是方格的数量。每做一次选择，搜索都要重新访问它们，所以选择数是相乘的。
lesson-write-it-11-b =
    O(nⁿ)
    那相当于每行都能选任意一列。安全检查会排除已被占用的列。
lesson-write-it-11-c =
    O(n!)
    每次调用检查 n 格，每次检查最多看 n 行，所以时间是 O(n²·n!)。空间上，棋盘占 O(n²)，调用栈占 O(n)，另外每保存一个解占 n²。
lesson-write-it-12 = <b>如果太慢，</b>就为每一列和每条对角线各设一个标记：选择时设置，撤销时清除。这样每次检查最多读 3 个标记，同样的搜索只需 O(n·n!)，外加保存解的时间。
lesson-write-it-13 = <b>选择、探索、撤销，再保存副本。</b>同样的模式也能解全排列、子集和数独。现在试着默写一遍，并在“检查我的代码”中运行。

lesson-recipe-title = 回溯有章可循
lesson-recipe-about = 搜索一棵树，剪去行不通的分支。
lesson-recipe-1 = 先动手试试：放置 4 个皇后，使任意两个都不同行、不同列，也不在同一对角线上。<b>走不通时，怎样做最省力？</b>
lesson-recipe-1-a =
    从头再来
    这会丢掉前面可能没错的步骤。
lesson-recipe-1-b =
    改变最后一步
    程序也这样做，只是按固定的顺序来。
lesson-recipe-2 = 程序先定下答案的形式：每行选一列。<b>这样的棋盘有多少个？</b>
lesson-recipe-2-a =
    16
    那是方格的数量。每行有 4 种选择，各行的选择数要相乘。
lesson-recipe-2-b =
    24
    那只算了各列互不相同的棋盘。目前还允许列重复。
lesson-recipe-2-c =
    256
    4 × 4 × 4 × 4。它们是一棵树的叶节点，树的每层对应一行。
lesson-recipe-3 = 搜索按深度优先遍历由棋盘构成的树。这一格受到了攻击。<b>它的分支里还可能有解吗？</b>
lesson-recipe-3-a =
    可能
    后放的皇后不会消除已有的攻击。
lesson-recipe-3-b =
    不可能
    所以整个分支都可以跳过，这叫剪枝。
lesson-recipe-4 = 标出的第 2 行全都受到攻击。<b>搜索现在该怎么办？</b>
lesson-recipe-4-a =
    撤回最后一个皇后
    然后让它试下一格。这就是回溯。
lesson-recipe-4-b =
    两个都撤回
    第二个皇后还有一格没试，那里也许有解。
lesson-recipe-4-c =
    跳过这一行
    每行都必须有一个皇后。
lesson-recipe-5 = 搜索已撤回最近放置的皇后。<b>请预测从这里到一个解的每个操作。</b>
lesson-recipe-6 = 整个搜索只放置 16 次皇后，就从 256 个棋盘中找出了 2 个解。<b>列出选择，按深度优先逐个尝试，及时剪枝。</b>同样的方法也能解数独。

lesson-diagonals-title = 一条对角线就是一个数
lesson-diagonals-about = 不看皇后，也能判断方格是否安全。
lesson-diagonals-1 = 这种搜索把方格与已放置的皇后逐个比较，直到发现攻击为止。<b>标出的方格最多要比较几次？</b>
lesson-diagonals-1-a =
    1
    只有第一个皇后就攻击这一格时才够。
lesson-diagonals-1-b =
    4
    每个皇后一次，越往下越多。
lesson-diagonals-1-c =
    8
    只与已放置的皇后比较。数数有几个。
lesson-diagonals-2 = 判断方格其实有更快的办法。<b>把标出的各格的行号与列号相加，你发现了什么？</b>
lesson-diagonals-2-a =
    和不变
    和总是 6，所以“行号 + 列号”能确定一条 / 方向的对角线。
lesson-diagonals-2-b =
    和越来越大
    行号在增大，列号却减小了同样多。
lesson-diagonals-3 = 这条对角线是另一个方向的。<b>沿着它，什么保持不变？</b>
lesson-diagonals-3-a =
    行号 + 列号
    沿这条线两者都在增大，和也随之增大。
lesson-diagonals-3-b =
    列号 − 行号
    这里是 2。加上 7 就不会出现负数，可用作数组下标。
lesson-diagonals-4 = 每个皇后为所在的列和两条对角线各设一个标记。<b>标出的方格在哪个数组中已有标记？</b>
lesson-diagonals-4-a =
    cols
    第 6 列没有皇后。
lesson-diagonals-4-b =
    rising
    它的下标是 4 + 6 = 10，那个标记没有设置。
lesson-diagonals-4-c =
    falling
    它的下标是 6 − 4 + 7 = 9，是第 2 行的皇后设置的。
lesson-diagonals-5 = <b>棋盘再大，判断一格也最多只读 3 个标记。</b>在“变量”中选中标记，可高亮对应的线。

lesson-costs-title = 每步更快，还是步数更少
lesson-costs-about = 比较加速搜索的两种方法。
lesson-costs-1 = 为找到这第一个解，朴素搜索放置了 113 次皇后，比较了 2,438 次。<b>改用标记记录各条线，放置次数会减少吗？</b>
lesson-costs-1-a =
    会
    标记对每一格的判断都一样，所以搜索的步骤完全相同。
lesson-costs-1-b =
    不会
    放置的皇后完全相同，只是判断变快了。
lesson-costs-2 = 改用标记后仍放置 113 次皇后，共读取 1,452 次标记。<b>怎样才能减少放置次数？</b>
lesson-costs-2-a =
    向前看
    提前看出死路，就不必再放置它下面的皇后。
lesson-costs-2-b =
    换更快的语言
    那只会让每步更快，步骤并没有变。
lesson-costs-3 = 这种搜索排除受攻击的方格，先放剩余方格最少的行。<b>这样省下了什么？</b>
lesson-costs-3-a =
    每一步的时间
    每一步反而更费事，因为要更新其他所有行。
lesson-costs-3-b =
    整个分支
    剩余方格最少的行最先失败，所以搜索树变小了。
lesson-costs-4 = 它只需放置 75 次，检查 249 次。<b>换成 16 行的棋盘，优势会扩大还是缩小？</b>
lesson-costs-4-a =
    扩大
    棋盘越大，跳过的每个分支也大得多。
lesson-costs-4-b =
    缩小
    每步多出的工作增长得很慢，跳过的分支却按指数增长。
lesson-costs-5 = 这里它只放置 44 次，而朴素搜索要 10,052 次。<b>每步更快，只能提速若干倍；步数更少，却可能省去几乎整个搜索。</b>

lesson-symmetry-title = 为什么是 92 而不是 96
lesson-symmetry-about = 对解进行旋转和镜像。
lesson-symmetry-1 = 8 皇后问题有 92 个解，这是第一个。<b>它的镜像也是解吗？</b>
lesson-symmetry-1-a =
    是
    镜像或旋转棋盘不会产生新的攻击。
lesson-symmetry-1-b =
    不是
    镜像之后，列还是列，对角线还是对角线，不会出现攻击。
lesson-symmetry-2 = 这就是它的镜像，恰好排在最后。<b>通过镜像和旋转，一个解最多能变出多少个棋盘？</b>
lesson-symmetry-2-a =
    2
    那只是棋盘和它的镜像。两者都还可以旋转。
lesson-symmetry-2-b =
    4
    那只是各种旋转。每一种还各有一个镜像。
lesson-symmetry-2-c =
    8
    4 种旋转，各有一个镜像。
lesson-symmetry-3 = 这 8 个棋盘构成一个等价类，所有的解共分为 12 类。<b>如果每类都像这样，应该有多少个解？</b>
lesson-symmetry-3-a =
    92
    那是实际的数量，但它不等于 12 × 8。
lesson-symmetry-3-b =
    96
    比实际多了 4 个，所以一定有一类比较小。
lesson-symmetry-4 = 这里从 12 类中各取一个解。逐个看看。<b>哪一类的解比较少？</b>
lesson-symmetry-4-a =
    第 3 类
    它的 8 个像各不相同。找找哪个棋盘的像有重复。
lesson-symmetry-4-b =
    第 7 类
    它的 8 个像各不相同。找找哪个棋盘的像有重复。
lesson-symmetry-4-c =
    第 10 类
    它只有 4 个不同的像。
lesson-symmetry-5 = 这是第 10 类。想象把棋盘旋转半圈。<b>最上面一行的皇后会落在哪一格？</b>
lesson-symmetry-5-a = 那里正好已有一个皇后。这个棋盘上的每个皇后都是如此。
lesson-symmetry-5-b = 那只是左右互换。旋转半圈还要上下互换。
lesson-symmetry-5-c = 那只是上下互换。旋转半圈还要左右互换。
lesson-symmetry-5-d = 旋转半圈既要上下互换，也要左右互换。
lesson-symmetry-6 = 旋转半圈后和原来一模一样，所以这一类只有 4 个解。<b>11 × 8 + 4 = 92。</b>

lesson-find-the-bug-title = 找出错误
lesson-find-the-bug-about = 从错误的输出倒推原因。
lesson-find-the-bug-1 = 4 皇后问题应有 2 个解，某程序却输出了 7 个棋盘，两个正确的都在其中。<b>它的判断是太严，还是太松？</b>
lesson-find-the-bug-1-a =
    太严
    那样就会漏掉正确的棋盘，可两个都在。
lesson-find-the-bug-1-b =
    太松
    多出了棋盘，说明缺少某项判断，或者判断不够严。
lesson-find-the-bug-2 = 它放过了这 5 个错误的棋盘。逐个看看。<b>其中的攻击都出现在哪里？</b>
lesson-find-the-bug-2-a =
    同一列
    没有竖直的红线，说明列的判断没有问题。
lesson-find-the-bug-2-b =
    \ 对角线
    再看看：没有一条红线斜向右下方。
lesson-find-the-bug-2-c =
    / 对角线
    每条红线都斜向右上方。
lesson-find-the-bug-3 = 这些皇后都在同一条斜向右上的对角线上。<b>它们的哪个数是相同的？</b>
lesson-find-the-bug-3-a =
    行号 + 列号
    每个皇后都是 3。
lesson-find-the-bug-3-b =
    列号 − 行号
    这些皇后的差各不相同。它确定的是另一个方向的对角线。
lesson-find-the-bug-4 = 这个正确的程序用三个数组判断方格。<b>出错的程序漏了哪一项？</b>
lesson-find-the-bug-4-a =
    cols
    漏了它就会有皇后同列，可是并没有。
lesson-find-the-bug-4-b =
    rising
    它的下标是 row + col，正是互相攻击的皇后相同的那个数。
lesson-find-the-bug-4-c =
    falling
    它管的是另一个方向的对角线，那里没有攻击。
lesson-find-the-bug-5 = “判定”也像你刚才那样推理，并指出原因。<b>课后可把自己程序的输出粘贴到“检查我的代码”中。</b>

lesson-call-stack-title = 调用结束后回到哪里？
lesson-call-stack-about = 逐行看懂递归与调用栈。
lesson-call-stack-1 = search 的每次调用负责一行，再调用 search 处理下一行。现在已有 2 个皇后。<b>放置它们的调用结束了吗？</b>
lesson-call-stack-1-a =
    结束了
    它们都还在各自的循环里，等着自己发起的调用返回。
lesson-call-stack-1-b =
    没有
    它们在栈中等待，而下一行的调用正在逐格尝试。
lesson-call-stack-2 = 第 2 行的调用正在运行，所以有 3 个调用尚未结束。<b>它们能共用一个变量 col 吗？</b>
lesson-call-stack-2-a =
    不能
    每个调用都要有自己的 col，才能从停下的地方继续。
lesson-call-stack-2-b =
    能
    更深的调用会覆盖它。等待中的调用就会撤错皇后，还会跳过一些列。
lesson-call-stack-3 = 第 2 行的最后一格刚被拒绝。<b>接下来运行哪个调用？</b>可以用棋盘的按钮单步执行来验证。
lesson-call-stack-3-a =
    第 0 行
    调用只会返回到直接调用它的那一层。
lesson-call-stack-3-b =
    第 1 行
    它从调用 search 之后的那行代码继续，撤回自己的皇后。
lesson-call-stack-3-c =
    第 3 行
    只有放下皇后才会发起更深的调用，而这里没有放。
lesson-call-stack-4 = 第 1 行的调用已撤回自己的皇后，它的 col 仍是 2。<b>接下来它会试哪一格？</b>
lesson-call-stack-4-a = 循环从下一列继续。
lesson-call-stack-4-b = 这一格已经试过了。循环是接着往下走，不是从头开始。
lesson-call-stack-4-c = 这个调用只尝试自己那一行的方格。
lesson-call-stack-5 = 现在棋盘已放满，最深层的调用返回 true。<b>逐层返回时，会撤回几个皇后？</b>单步执行看看。
lesson-call-stack-5-a =
    一个也不撤
    每层调用都得到 true，在撤回皇后的那行代码之前就返回了。
lesson-call-stack-5-b =
    最后一个
    放置它的调用还没执行到撤回的那行，就返回了 true。
lesson-call-stack-5-c =
    全部
    寻找所有解时才会那样。这个程序找到第一个解就停止。
lesson-call-stack-6 = 每层调用都返回了 true，4 个皇后都留在原位。<b>调用结束后，总是回到发起它的地方继续执行。</b>

lesson-propagation-title = 提前看出死路
lesson-propagation-about = 前向检查与弧相容。
lesson-propagation-1 = 皇后放在这个角上，朴素搜索要再走 20 步才会撤回它。<b>其他各行中，你能立刻排除多少个方格？</b>用铅笔打叉试试。
lesson-propagation-1-a =
    3
    那只是它所在的列。它还沿一条对角线攻击。
lesson-propagation-1-b =
    6
    一列加一条对角线。立即排除它们，就是前向检查。
lesson-propagation-1-c =
    9
    那把它自己的行也算进去了。只数其他各行。
lesson-propagation-2 = 前向检查已排除 6 格。每行都还有格可选，于是搜索继续。<b>若在标出的方格放皇后，第 2 行还剩什么？</b>
lesson-propagation-2-a =
    一格也不剩
    它的两条对角线正好盖住剩下的两格。
lesson-propagation-2-b =
    剩一格
    它沿左右两条对角线都能攻击。
lesson-propagation-3 = 前向检查要放下皇后才能发现那一行无格可选。<b>能不能不经尝试，就排除这一格？</b>
lesson-propagation-3-a =
    能
    它攻击另一行剩下的所有方格，所以不可能出现在解中。
lesson-propagation-3-b =
    不能
    两行剩下的方格事先都已知道，比较一下就够了。
lesson-propagation-4 = 一格若会攻击另一行剩下的所有方格，就排除它，如此反复，这就是弧相容。<b>哪一行会无格可选？</b>可以用棋盘的按钮单步执行来验证。
lesson-propagation-4-a =
    第 1 行
    它保留了最后一格，而这一格又排除了其他行的方格。
lesson-propagation-4-b =
    第 2 行
    所以还没放第二个皇后，就知道这个角是死路。
lesson-propagation-4-c =
    第 3 行
    另一行会先用完。单步执行，留意打叉的位置。
lesson-propagation-5 = 使用弧相容，找到第一个解只需放置 5 次，而前向检查要 8 次。<b>代价是什么？</b>
lesson-propagation-5-a =
    可能漏掉解
    它只排除不可能出现在任何解中的方格。
lesson-propagation-5-b =
    每个皇后的工作量更大
    各行要反复地两两比较。
lesson-propagation-6 = 正因为有这个代价，往往只用前向检查就够了。<b>请预测它的每个操作。</b>

lesson-local-search-title = 先摆满，再修补
lesson-local-search-about = 爬山法、高原与最小冲突。
lesson-local-search-1 = 先把 8 个皇后全放上，有 9 对互相攻击。把一个皇后沿着它所在的行拖动。<b>移动一次，最少能剩下几对？</b>
lesson-local-search-1-a =
    0
    一次移动只会改变包含这个皇后的那几对。
lesson-local-search-1-b =
    6
    每次都选最佳移动，就叫爬山法。
lesson-local-search-1-c =
    8
    还有更好的移动。试试连着好几条红线的皇后。
lesson-local-search-2 = 每格的数字是移到该格后剩下的对数。爬山法选最少的，也就是 6。<b>这样一定能得到解吗？</b>
lesson-local-search-2-a =
    一定
    它可能走到仍有攻击、却没有更好移动的棋盘。按“播放”看看。
lesson-local-search-2-b =
    不一定
    只要没有哪一步能变得更好，它就停下了。
lesson-local-search-3 = 移动 4 次后还剩 2 对，却再没有更好的移动。1,000 个随机起点中，只有 160 个能解出。<b>怎样摆脱困境？</b>
lesson-local-search-3-a =
    接受同样好的移动
    这种侧向移动能横穿高原，到达还能改进的棋盘。
lesson-local-search-3-b =
    多运行一会儿
    棋盘已经不再变化，再久也没用。
lesson-local-search-4 = 现在允许连续侧向移动 100 次。按“播放”看看。<b>对数是怎样变化的？</b>
lesson-local-search-4-a =
    每步都下降
    这些移动大多是侧向的，对数不变。
lesson-local-search-4-b =
    大多持平
    搜索在高原上徘徊，直到找到下去的路。
lesson-local-search-5 = 它移动 47 次找到了解，1,000 个起点中有 946 个能解出。但每次移动都要评估所有方格。<b>棋盘非常大时怎么办？</b>
lesson-local-search-5-a =
    更多侧向移动
    每一次仍要评估整个棋盘。
lesson-local-search-5-b =
    只评估一行
    挑一个受攻击的皇后，把它移到本行最好的方格。
lesson-local-search-6 = 最小冲突法先贪心地放好皇后，再每次挑一个受攻击的，只评估它所在的行。<b>1,000 个皇后需要多少步？</b>按“播放”验证。
lesson-local-search-6-a =
    几十步
    贪心的起点只留下很少的攻击需要修补。
lesson-local-search-6-b =
    几千步
    多数皇后根本不用动，贪心的起点已把它们放在安全的位置。
lesson-local-search-6-c =
    几百万步
    局部搜索不遍历树，只修补剩下的少数攻击。
lesson-local-search-7 = 只用了 33 步。<b>但局部搜索只找一个解：既不能列出全部解，也不能证明无解。</b>这些还得靠回溯。

lesson-debugging-title = 调试求解程序
lesson-debugging-about = 运行有错的代码，直达出错的第一步。
lesson-debugging-1 = 4 皇后问题应有 2 个解，这个程序却一个也没找到。<b>这说明什么？</b>
lesson-debugging-1-a =
    它接受了受攻击的方格
    那样找到的棋盘只会多，不会少。
lesson-debugging-1-b =
    它拒绝了安全的方格
    比较一下循环在调用前设置了什么，调用后又清除了什么。
lesson-debugging-2 = 按“运行”，页面会转到出错的第一步。<b>是哪个变量导致了错误？</b>
lesson-debugging-2-a =
    cols
    它在调用前设置，调用后清除，没有问题。
lesson-debugging-2-b =
    rising
    皇后撤回了，对角线的标记却还在。
lesson-debugging-2-c =
    queens
    每个 push 都有对应的 pop。
lesson-debugging-3 = 改好代码第 11 行，再运行一次。<b>这一行还必须做什么？</b>
lesson-debugging-3-a =
    清除 rising[up]
    撤销必须恰好抵消选择时所做的改动。
lesson-debugging-3-b =
    清空整个 rising
    那会把仍在棋盘上的皇后的对角线也清除掉。
lesson-debugging-4 = 现在这个程序搜索无误，返回了 2 个棋盘，却都是空的。<b>问题出在哪行代码？</b>
lesson-debugging-4-a =
    第 4 行
    它保存的是数组 queens 本身，而搜索还会继续修改这个数组。
lesson-debugging-4-b =
    第 8 行
    它加入的列没有错。棋盘在保存的那一刻是正确的。
lesson-debugging-4-c =
    第 12 行
    搜索需要这一步撤销。问题在于它不该影响已保存的棋盘。
lesson-debugging-5 = 按“运行”，看看搜索怎样清空代码第 4 行保存的数组。<b>这一行应该保存什么才对？</b>
lesson-debugging-5-a =
    赋值为 queens 的新变量
    赋值不会复制数组，两个名字指向的仍是同一个数组。
lesson-debugging-5-b =
    { "[...queens]" }
    这是副本，之后的撤销改不了它。
lesson-debugging-6 = 这两个错误都是过了很久才显现，所以<b>要找到最先出错的那一步。</b>课后可在“检查我的代码”中试试自己的程序。
