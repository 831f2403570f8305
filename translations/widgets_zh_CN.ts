<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>widgets</name>
    <message>
        <source> Cannot search </source>
        <translation> 无法搜索 </translation>
    </message>
    <message>
        <source> No hits </source>
        <translation> 无结果 </translation>
    </message>
    <message>
        <source>%1
%2 (%3)</source>
        <translation>%1
%2（%3）</translation>
    </message>
    <message>
        <source>%1
From %2 to %3. Click to see what changed.</source>
        <translation>%1
从 %2 变为 %3。单击查看具体变化。</translation>
    </message>
    <message>
        <source>%1 (%2), self %3</source>
        <translation>%1（%2），自用 %3</translation>
    </message>
    <message>
        <source>%1 (a part)</source>
        <translation>%1（局部）</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1 deep, folded</source>
        <translation>%1 层，已折叠</translation>
    </message>
    <message>
        <source>%1 hidden, click to show</source>
        <translation>已隐藏 %1 条，单击显示</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>an amount and its time</comment>
        <translation>%1，耗时 %2</translation>
    </message>
    <message>
        <source>%1 in %2 a step</source>
        <translation>每个迭代 %1，耗时 %2</translation>
    </message>
    <message>
        <source>%1 more tracks</source>
        <translation>另有 %1 条泳道</translation>
    </message>
    <message>
        <source>%1 of %2 in view</source>
        <translation>可见 %1，共 %2</translation>
    </message>
    <message>
        <source>%1 streams, merged</source>
        <translation>%1 条 Stream，已合并</translation>
    </message>
    <message>
        <source>%1 to %2: %3 elements</source>
        <translation>%1 至 %2：%3 个元素</translation>
    </message>
    <message>
        <source>%1 to %2: %3 in the target, %4 in the golden</source>
        <translation>%1 至 %2：调试侧 %3 个，标杆 %4 个</translation>
    </message>
    <message>
        <source>%1 · spread %2</source>
        <translation>%1 · 偏差 %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1% idle</source>
        <translation>空闲 %1%</translation>
    </message>
    <message>
        <source>%1, against %2 in the baseline (%3)</source>
        <translation>%1，基线为 %2（%3）</translation>
    </message>
    <message>
        <source>%1, from %2 to %3; self from %4 to %5</source>
        <translation>%1，从 %2 变为 %3；自用时间从 %4 变为 %5</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1: %2 GB/s at %3</source>
        <translation>%1：%2 GB/s（%3）</translation>
    </message>
    <message>
        <source>%1: gone</source>
        <translation>%1：已消失</translation>
    </message>
    <message>
        <source>%1: new</source>
        <translation>%1：新增</translation>
    </message>
    <message>
        <source>%1; the frames gone from under it took %2</source>
        <translation>%1；其下已消失的栈帧曾耗时 %2</translation>
    </message>
    <message>
        <source>&amp;Align</source>
        <translation>对齐(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Flows</source>
        <translation>连线(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Mark</source>
        <translation>标记(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Navigate</source>
        <translation>导航(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tracks</source>
        <translation>泳道(&amp;T)</translation>
    </message>
    <message>
        <source>(outlier)</source>
        <translation>（离群）</translation>
    </message>
    <message>
        <source>+ More</source>
        <translation>+ 增加</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a caption</comment>
        <translation>，</translation>
    </message>
    <message>
        <source>, %1 GB/s</source>
        <translation>，%1 GB/s</translation>
    </message>
    <message>
        <source>, slower than its peers</source>
        <translation>，比同类链路慢</translation>
    </message>
    <message>
        <source>, the last to arrive</source>
        <translation>，最晚到达</translation>
    </message>
    <message>
        <source>- Less</source>
        <translation>- 减少</translation>
    </message>
    <message>
        <source>A dot for each step of each rank, from %1 to %2.</source>
        <translation>每个点代表一张卡的一个迭代，范围从 %1 到 %2。</translation>
    </message>
    <message>
        <source>A name, in all ranks. Filters: dur&gt;1ms, dur&lt;20us, arg:float16, arg:&quot;Task Id=12&quot;</source>
        <translation>在全部卡中按名称搜索。筛选条件：dur&gt;1ms、dur&lt;20us、arg:float16、arg:&quot;Task Id=12&quot;</translation>
    </message>
    <message>
        <source>A regular expression for &quot;rank / layer / track&quot;, such as Stream [27]$</source>
        <translation>用于匹配“卡 / 层级 / 泳道”的正则表达式，如 Stream [27]$</translation>
    </message>
    <message>
        <source>About the same</source>
        <translation>基本相同</translation>
    </message>
    <message>
        <source>Add a Flag</source>
        <translation>添加旗标</translation>
    </message>
    <message>
        <source>Align by Another Step&apos;s Start…</source>
        <translation>按其他迭代的起点对齐…</translation>
    </message>
    <message>
        <source>Align by First Step Start</source>
        <translation>按首个迭代的起点对齐</translation>
    </message>
    <message>
        <source>Align by Raw Clock</source>
        <translation>按原始时钟对齐</translation>
    </message>
    <message>
        <source>Align by the Ends of Collectives</source>
        <translation>按集合通信的结束时间对齐</translation>
    </message>
    <message>
        <source>Align by which step?</source>
        <translation>按哪个迭代对齐？</translation>
    </message>
    <message>
        <source>Align the Slice&apos;s Start to the Base</source>
        <translation>将色块起点对齐到基准</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>Allocated: %1</source>
        <translation>已分配：%1</translation>
    </message>
    <message>
        <source>At work</source>
        <translation>工作中</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline&apos;s reserved</source>
        <translation>基线的保留内存</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Bubble: in a send or receive</source>
        <translation>空泡：处于发送或接收中</translation>
    </message>
    <message>
        <source>Bubbles</source>
        <translation>空泡</translation>
    </message>
    <message>
        <source>Bubbles: %1 of %2</source>
        <translation>空泡：%1（共 %2）</translation>
    </message>
    <message>
        <source>By start</source>
        <translation>按起点</translation>
    </message>
    <message>
        <source>By step %1</source>
        <translation>按迭代 %1</translation>
    </message>
    <message>
        <source>Centre the Selection, Then Fit It</source>
        <translation>居中选中项，再按一次则适应窗口</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Child Slice</source>
        <translation>子色块</translation>
    </message>
    <message>
        <source>Clear the Filter</source>
        <translation>清除筛选</translation>
    </message>
    <message>
        <source>Clear the Search</source>
        <translation>清除搜索</translation>
    </message>
    <message>
        <source>Click a step to see it. Drag to choose what is in view.
The spread is what the alignment leaves between the ranks&apos; step starts.</source>
        <translation>单击迭代即可查看，拖动可选择可见范围。
“偏差”是对齐后各卡迭代起点之间仍存在的差距。</translation>
    </message>
    <message>
        <source>Collective; if thin, a transfer</source>
        <translation>集合通信；细条为传输</translation>
    </message>
    <message>
        <source>Collectives · error %1</source>
        <translation>按集合通信 · 误差 %1</translation>
    </message>
    <message>
        <source>Collectives · not for all ranks</source>
        <translation>按集合通信 · 未涵盖全部卡</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Copy Cell</source>
        <translation>复制单元格</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Copy the Name</source>
        <translation>复制名称</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Critical: makes NaN or Inf</source>
        <translation>严重：产生 NaN 或 Inf</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>数据加载</translation>
    </message>
    <message>
        <source>Delete All Markers</source>
        <translation>删除全部标记</translation>
    </message>
    <message>
        <source>Delete the Marker</source>
        <translation>删除标记</translation>
    </message>
    <message>
        <source>Double-click to see it in the timeline</source>
        <translation>双击可在时间线中查看</translation>
    </message>
    <message>
        <source>Dragging Pans</source>
        <translation>拖动时平移</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Everything as an Area</source>
        <translation>框选全部</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未掩盖通信</translation>
    </message>
    <message>
        <source>Filter tracks</source>
        <translation>筛选泳道</translation>
    </message>
    <message>
        <source>Find a Track…</source>
        <translation>查找泳道…</translation>
    </message>
    <message>
        <source>Find a track</source>
        <translation>查找泳道</translation>
    </message>
    <message>
        <source>Fit Track Heights to the View</source>
        <translation>泳道高度适应视图</translation>
    </message>
    <message>
        <source>Flag %1</source>
        <translation>旗标 %1</translation>
    </message>
    <message>
        <source>Flame graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Fold All Tracks</source>
        <translation>折叠全部泳道</translation>
    </message>
    <message>
        <source>Fold Everything Inside</source>
        <translation>折叠内部全部泳道</translation>
    </message>
    <message>
        <source>Follow the Flow Back</source>
        <translation>沿连线回溯</translation>
    </message>
    <message>
        <source>Follow the Flow On</source>
        <translation>沿连线前进</translation>
    </message>
    <message>
        <source>Follow which flow?</source>
        <translation>跟随哪条连线？</translation>
    </message>
    <message>
        <source>From rank</source>
        <translation>源卡</translation>
    </message>
    <message>
        <source>Go to the hit of this number</source>
        <translation>转到该序号的结果</translation>
    </message>
    <message>
        <source>Graph of modules</source>
        <translation>模块图</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Hide Python Stacks</source>
        <translation>隐藏 Python 调用栈</translation>
    </message>
    <message>
        <source>Hide the Selected Track</source>
        <translation>隐藏所选泳道</translation>
    </message>
    <message>
        <source>High: hands it on, or grows 100×</source>
        <translation>高：向后传递，或增长 100 倍</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Inferred flow</source>
        <translation>推断的数据流</translation>
    </message>
    <message>
        <source>Inherited, or no data</source>
        <translation>误差来自上游，或无数据</translation>
    </message>
    <message>
        <source>Keep the Selection as a Range</source>
        <translation>将选区保存为区间</translation>
    </message>
    <message>
        <source>Links by source and destination</source>
        <translation>按源卡和目的卡排列的链路</translation>
    </message>
    <message>
        <source>Lock the Area for Search and Flows</source>
        <translation>锁定选区以限定搜索和连线</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Longer than in the baseline</source>
        <translation>比基线长</translation>
    </message>
    <message>
        <source>Mark the Selection for Now</source>
        <translation>临时标记选中项</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Medium: takes it in</source>
        <translation>中：输入中含有</translation>
    </message>
    <message>
        <source>Memory over time</source>
        <translation>内存随时间的变化</translation>
    </message>
    <message>
        <source>Merge Streams</source>
        <translation>合并 Stream</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move the Selected Track Down</source>
        <translation>下移所选泳道</translation>
    </message>
    <message>
        <source>Move the Selected Track Up</source>
        <translation>上移所选泳道</translation>
    </message>
    <message>
        <source>Move which rank?</source>
        <translation>移动哪张卡？</translation>
    </message>
    <message>
        <source>NaN or Inf</source>
        <translation>NaN 或 Inf</translation>
    </message>
    <message>
        <source>NaN, Inf</source>
        <translation>NaN、Inf</translation>
    </message>
    <message>
        <source>Next Hit</source>
        <translation>下一个结果</translation>
    </message>
    <message>
        <source>Next Slice</source>
        <translation>下一个色块</translation>
    </message>
    <message>
        <source>Next of This Name</source>
        <translation>下一个同名色块</translation>
    </message>
    <message>
        <source>No row matches the filter. It takes words, and limits on a column such as total&gt;2ms or size&gt;10MB.</source>
        <translation>没有符合筛选条件的行。可输入关键词，或针对某列的条件，如 total&gt;2ms 或 size&gt;10MB。</translation>
    </message>
    <message>
        <source>No track matches the filter. Click here to clear it.</source>
        <translation>没有符合筛选条件的泳道。单击此处清除筛选。</translation>
    </message>
    <message>
        <source>No track matches.</source>
        <translation>没有符合条件的泳道。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Offset of %1, such as 1.5 ms. A positive offset moves it left.</source>
        <translation>%1 的偏移量，如 1.5 ms。正值表示向左移动。</translation>
    </message>
    <message>
        <source>Only the tracks that explain the selection are shown. Show all (Esc)</source>
        <translation>当前只显示与选中项相关的泳道。显示全部（Esc）</translation>
    </message>
    <message>
        <source>Open All Tracks</source>
        <translation>展开全部泳道</translation>
    </message>
    <message>
        <source>Open Everything Inside</source>
        <translation>展开内部全部泳道</translation>
    </message>
    <message>
        <source>Open or Fold the Selected Track</source>
        <translation>展开或折叠所选泳道</translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation>已掩盖</translation>
    </message>
    <message>
        <source>Overview of the whole trace</source>
        <translation>完整时间线的概览</translation>
    </message>
    <message>
        <source>Page Down</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page Up</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Pan Left</source>
        <translation>向左平移</translation>
    </message>
    <message>
        <source>Pan Right</source>
        <translation>向右平移</translation>
    </message>
    <message>
        <source>Parent Slice</source>
        <translation>父色块</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Peak %1</source>
        <translation>峰值 %1</translation>
    </message>
    <message>
        <source>Pick a Flow Back…</source>
        <translation>选择连线回溯…</translation>
    </message>
    <message>
        <source>Pick a Flow On…</source>
        <translation>选择连线前进…</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>置顶</translation>
    </message>
    <message>
        <source>Pin Tracks</source>
        <translation>置顶泳道</translation>
    </message>
    <message>
        <source>Pin Tracks That Match…</source>
        <translation>置顶符合条件的泳道…</translation>
    </message>
    <message>
        <source>Pin in Every Rank</source>
        <translation>在每张卡中置顶</translation>
    </message>
    <message>
        <source>Pin or Unpin the Selected Track</source>
        <translation>置顶或取消置顶所选泳道</translation>
    </message>
    <message>
        <source>Pin the Selected Track in Every Rank</source>
        <translation>在每张卡中置顶所选泳道</translation>
    </message>
    <message>
        <source>Previous Hit</source>
        <translation>上一个结果</translation>
    </message>
    <message>
        <source>Previous Slice</source>
        <translation>上一个色块</translation>
    </message>
    <message>
        <source>Previous of This Name</source>
        <translation>上一个同名色块</translation>
    </message>
    <message>
        <source>Range %1</source>
        <translation>区间 %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>Rank Offset</source>
        <translation>卡的偏移量</translation>
    </message>
    <message>
        <source>Raw clock</source>
        <translation>原始时钟</translation>
    </message>
    <message>
        <source>Red is worse</source>
        <translation>红色表示劣化</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Reserved</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Reserved: %1</source>
        <translation>保留：%1</translation>
    </message>
    <message>
        <source>Reset the Offsets</source>
        <translation>重置偏移量</translation>
    </message>
    <message>
        <source>Reset the Tracks</source>
        <translation>重置泳道</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Save as a Picture…</source>
        <translation>另存为图片…</translation>
    </message>
    <message>
        <source>Scroll Down</source>
        <translation>向下滚动</translation>
    </message>
    <message>
        <source>Scroll Up</source>
        <translation>向上滚动</translation>
    </message>
    <message>
        <source>Search  ( / )</source>
        <translation>搜索（/）</translation>
    </message>
    <message>
        <source>Search Slices</source>
        <translation>搜索色块</translation>
    </message>
    <message>
        <source>Search for This Name</source>
        <translation>搜索此名称</translation>
    </message>
    <message>
        <source>Select Areas by Depth</source>
        <translation>按深度框选</translation>
    </message>
    <message>
        <source>Set or Clear the Base Slice</source>
        <translation>设置或清除基准色块</translation>
    </message>
    <message>
        <source>Shorter; hatched if gone</source>
        <translation>比基线短；斜纹表示已消失</translation>
    </message>
    <message>
        <source>Show All %1 (%2)</source>
        <translation>显示全部 %1（%2）</translation>
    </message>
    <message>
        <source>Show All Steps</source>
        <translation>显示全部迭代</translation>
    </message>
    <message>
        <source>Show All Tracks, or Clear the Selection or the Search</source>
        <translation>显示全部泳道，或清除选中项或搜索</translation>
    </message>
    <message>
        <source>Show Hidden Tracks</source>
        <translation>显示已隐藏的泳道</translation>
    </message>
    <message>
        <source>Show the Change</source>
        <translation>显示变化量</translation>
    </message>
    <message>
        <source>Show the Rate</source>
        <translation>显示变化率</translation>
    </message>
    <message>
        <source>Show the Value</source>
        <translation>显示数值</translation>
    </message>
    <message>
        <source>Show the Whole Trace</source>
        <translation>显示完整时间线</translation>
    </message>
    <message>
        <source>Slice as an Area, or Align Its End to the Base</source>
        <translation>将色块设为选区，或将其终点对齐到基准</translation>
    </message>
    <message>
        <source>Slice in the Track Above</source>
        <translation>上方泳道的色块</translation>
    </message>
    <message>
        <source>Slice in the Track Below</source>
        <translation>下方泳道的色块</translation>
    </message>
    <message>
        <source>Slow link</source>
        <translation>慢链路</translation>
    </message>
    <message>
        <source>Sort by This Column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Stage %1, rank %2</source>
        <translation>Stage %1，卡 %2</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>Step %1 · %2</source>
        <translation>迭代 %1 · %2</translation>
    </message>
    <message>
        <source>Steps of the baseline</source>
        <translation>基线各迭代</translation>
    </message>
    <message>
        <source>Steps of the new run</source>
        <translation>本次各迭代</translation>
    </message>
    <message>
        <source>Straggler</source>
        <translation>慢卡</translation>
    </message>
    <message>
        <source>That is no valid regular expression: %1.</source>
        <translation>正则表达式无效：%1。</translation>
    </message>
    <message>
        <source>The change in step time, part by part</source>
        <translation>迭代耗时的变化，逐项分解</translation>
    </message>
    <message>
        <source>The grey band is the noise: by how much a step of one run differs from a step of the other by chance.</source>
        <translation>灰色带表示噪声，即两次运行的迭代之间因偶然因素产生的差异。</translation>
    </message>
    <message>
        <source>This Job Has No Flows</source>
        <translation>此任务没有连线</translation>
    </message>
    <message>
        <source>This one: %1, from %2</source>
        <translation>当前这段：%1，始于 %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>To rank</source>
        <translation>目的卡</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Type This Rank&apos;s Offset…</source>
        <translation>输入此卡的偏移量…</translation>
    </message>
    <message>
        <source>Type a Rank&apos;s Offset…</source>
        <translation>输入卡的偏移量…</translation>
    </message>
    <message>
        <source>Type a number and one of ns, us, ms or s.</source>
        <translation>请输入数字和单位（ns、us、ms 或 s）。</translation>
    </message>
    <message>
        <source>Typed offsets</source>
        <translation>手动偏移</translation>
    </message>
    <message>
        <source>Undo Zoom</source>
        <translation>撤销缩放</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消置顶</translation>
    </message>
    <message>
        <source>Unpin All Tracks</source>
        <translation>取消全部置顶</translation>
    </message>
    <message>
        <source>Use the Pins and Order of the Last Job</source>
        <translation>沿用上一个任务的置顶和顺序</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waiting %1, transfer %2</source>
        <translation>等待 %1，传输 %2</translation>
    </message>
    <message>
        <source>Waiting and transfer on each rank</source>
        <translation>各卡的等待与传输</translation>
    </message>
    <message>
        <source>Wall time of each step</source>
        <translation>各迭代的实际耗时</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>整个采集过程</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom to the Selection</source>
        <translation>缩放到选中项</translation>
    </message>
    <message>
        <source>backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>设备 %1</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>golden →</source>
        <translation>标杆 →</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>last</source>
        <translation>最晚</translation>
    </message>
    <message>
        <source>limit</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>max %1</source>
        <translation>最大 %1</translation>
    </message>
    <message>
        <source>median
%1</source>
        <translation>中位数
%1</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>no such link</source>
        <translation>无此链路</translation>
    </message>
    <message>
        <source>noise unknown</source>
        <translation>噪声未知</translation>
    </message>
    <message>
        <source>noise ±%1</source>
        <translation>噪声 ±%1</translation>
    </message>
    <message>
        <source>rounding</source>
        <translation>舍入误差</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>← %1</source>
        <translation>← %1</translation>
    </message>
    <message>
        <source>↑ target</source>
        <translation>↑ 调试侧</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>■ golden</source>
        <translation>■ 标杆</translation>
    </message>
    <message>
        <source>□ target</source>
        <translation>□ 调试侧</translation>
    </message>
    <message>
        <source>▲ slow</source>
        <translation>▲ 慢</translation>
    </message>
    <message>
        <source>▼ fast</source>
        <translation>▼ 快</translation>
    </message>
</context>
</TS>
