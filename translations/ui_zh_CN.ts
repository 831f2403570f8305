<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui</name>
    <message>
        <source> (%1 of %2)</source>
        <translation>（第 %1 个，共 %2 个）</translation>
    </message>
    <message>
        <source> (golden %1)</source>
        <translation>（标杆 %1）</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>%1
Baseline: %2
New run: %3</source>
        <translation>%1
基线：%2
本次运行：%3</translation>
    </message>
    <message>
        <source>%1  (and %2 more)</source>
        <translation>%1（另有 %2 条）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (a total)</source>
        <translation>%1（总量）</translation>
    </message>
    <message>
        <source>%1 (an allocator)</source>
        <translation>%1（分配器）</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1（模拟）</translation>
    </message>
    <message>
        <source>%1 +Inf</source>
        <translation>%1 个 +Inf</translation>
    </message>
    <message>
        <source>%1 - Stepscope</source>
        <translation>%1 - Stepscope</translation>
    </message>
    <message>
        <source>%1 -Inf</source>
        <translation>%1 个 -Inf</translation>
    </message>
    <message>
        <source>%1 Its data has problems: see Messages.</source>
        <translation>%1其数据存在问题，详见“消息”。</translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation>%1 个 NaN</translation>
    </message>
    <message>
        <source>%1 Their median in this rank is %2.</source>
        <translation>%1它们在本卡的中位数为 %2。</translation>
    </message>
    <message>
        <source>%1 a step: %2, from %3 in the baseline to %4.</source>
        <translation>每个迭代的 %1：%2，从基线的 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation>%1，对比 %2（%3）</translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation>已分配 %1</translation>
    </message>
    <message>
        <source>%1 applies: %2</source>
        <translation>适用%1：%2</translation>
    </message>
    <message>
        <source>%1 by message size</source>
        <translation>%1，按消息大小</translation>
    </message>
    <message>
        <source>%1 by size</source>
        <translation>%1，按数据量</translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation>%1，按迭代</translation>
    </message>
    <message>
        <source>%1 calls pair; %2 are new and %3 gone. A red band (+) takes longer, and a green one (-) less.</source>
        <translation>%1 个调用已匹配，新增 %2 个，消失 %3 个。红色带（+）表示耗时增加，绿色带（-）表示减少。</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation>无法保存 %1：%2。</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>找到 %1 个</translation>
    </message>
    <message>
        <source>%1 go from %2 to %3.</source>
        <translation>%1从 %2 变为 %3。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 in this group by step</source>
        <translation>本通信域的 %1，按迭代</translation>
    </message>
    <message>
        <source>%1 is from a newer Stepscope, so changes are not saved.</source>
        <translation>%1 来自更新版本的 Stepscope，因此不会保存更改。</translation>
    </message>
    <message>
        <source>%1 like its peers</source>
        <translation>%1 与同组卡一致</translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation>缺少 %1 张</translation>
    </message>
    <message>
        <source>%1 more could not be opened.</source>
        <translation>另有 %1 项无法打开。</translation>
    </message>
    <message>
        <source>%1 more. Ctrl+[ and Ctrl+] list them all.</source>
        <translation>另有 %1 项。按 Ctrl+[ 和 Ctrl+] 可全部列出。</translation>
    </message>
    <message>
        <source>%1 not read yet</source>
        <translation>%1 张尚未读取</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <comment>a part of a whole</comment>
        <translation>%1（共 %2）</translation>
    </message>
    <message>
        <source>%1 of %2 ranks are in.</source>
        <translation>已读取 %1 张卡，共 %2 张。</translation>
    </message>
    <message>
        <source>%1 of its early level</source>
        <translation>初期水平的 %1</translation>
    </message>
    <message>
        <source>%1 of the whole capture: %2, from %3 in the baseline to %4.</source>
        <translation>整个采集过程的 %1：%2，从基线的 %3 变为 %4。</translation>
    </message>
    <message>
        <source>%1 on the host</source>
        <translation>Host 侧 %1</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>其他 %1 项</translation>
    </message>
    <message>
        <source>%1 overlapped</source>
        <translation>已掩盖 %1</translation>
    </message>
    <message>
        <source>%1 peaks at %2, in step %3.</source>
        <translation>%1 的峰值出现在迭代 %3：%2。</translation>
    </message>
    <message>
        <source>%1 peaks at %2.</source>
        <translation>%1 的峰值：%2。</translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation>保留 %1</translation>
    </message>
    <message>
        <source>%1 takes %2, and has no partner in the baseline&apos;s step.</source>
        <translation>%1 耗时 %2，在基线的迭代中没有对应项。</translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation>%1 次</translation>
    </message>
    <message>
        <source>%1 took %2 in the baseline, and has no partner in the new step.</source>
        <translation>%1 在基线中耗时 %2，在本次迭代中没有对应项。</translation>
    </message>
    <message>
        <source>%1 under the frames that match</source>
        <translation>匹配的栈帧共 %1</translation>
    </message>
    <message>
        <source>%1 unmatched</source>
        <translation>%1 个未匹配</translation>
    </message>
    <message>
        <source>%1 wide · busy %2 · sum %3 · %4 slices</source>
        <translation>宽度 %1 · 忙碌 %2 · 总和 %3 · %4 个色块</translation>
    </message>
    <message>
        <source>%1 zero</source>
        <translation>%1 个零</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 → %2 (%3)</source>
        <translation>%1 → %2（%3）</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>%1, %2 times: %3</source>
        <translation>%1，共 %2 次：%3</translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation>%1，对比 %2</translation>
    </message>
    <message>
        <source>%1, and %2 more under Project</source>
        <translation>%1，“工程”中另有 %2 项</translation>
    </message>
    <message>
        <source>%1, back</source>
        <translation>%1，反向</translation>
    </message>
    <message>
        <source>%1, change</source>
        <translation>%1的变化</translation>
    </message>
    <message>
        <source>%1, first in %2</source>
        <translation>%1，首次出现于 %2</translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation>%1 个，从 %2 到 %3</translation>
    </message>
    <message>
        <source>%1, like rank %2</source>
        <translation>%1，如卡 %2</translation>
    </message>
    <message>
        <source>%1, of older versions: %2</source>
        <translation>%1（旧版本）：%2</translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation>%1，卡 %2</translation>
    </message>
    <message>
        <source>%1, rank %2, step %3</source>
        <translation>%1，卡 %2，迭代 %3</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1，迭代 %2</translation>
    </message>
    <message>
        <source>%1, with the timelines of %2</source>
        <translation>%1 张，其中 %2 张已加载时间线</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation>%1：%3为 %2</translation>
    </message>
    <message>
        <source>%1: %2 against the baseline</source>
        <translation>%1：相对基线 %2</translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>%1: %2 on the host, and %3 on the device.</source>
        <translation>%1：Host 侧 %2，Device 侧 %3。</translation>
    </message>
    <message>
        <source>%1: %2 ranks</source>
        <translation>%1：%2 张卡</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1：%2 → %3</translation>
    </message>
    <message>
        <source>%1: %2, change against the baseline</source>
        <translation>%1：%2，相对基线的变化</translation>
    </message>
    <message>
        <source>%1: %2, with every metric blank</source>
        <translation>%1：%2，所有指标均为空</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>%1: bus bandwidth by size</source>
        <translation>%1：不同数据量下的总线带宽</translation>
    </message>
    <message>
        <source>%1: rank %2</source>
        <translation>%1：卡 %2</translation>
    </message>
    <message>
        <source>%2, in %1 groups</source>
        <translation>%2，共 %1 组</translation>
    </message>
    <message>
        <source>&amp;About Stepscope</source>
        <translation>关于 Stepscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Accuracy</source>
        <translation>精度(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Close the Job</source>
        <translation>关闭任务(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Data (DP)</source>
        <translation>数据并行 DP(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Expert (EP)</source>
        <translation>专家并行 EP(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation>导出报告(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Find Calls</source>
        <translation>查找调用(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Go to the Same Collective on Another Rank…</source>
        <translation>转到其他卡上的同一集合通信(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import Data…</source>
        <translation>导入数据(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>快捷键与手势(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Memory budget</source>
        <translation>内存预算(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New Project</source>
        <translation>新建工程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation>下一个问题(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open Project…</source>
        <translation>打开工程(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Pair This Call With…</source>
        <translation>匹配此调用(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation>关键路径(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Pipeline (PP)</source>
        <translation>流水线并行 PP(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Preferences…</source>
        <translation>首选项(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Swap Target and Golden</source>
        <translation>交换调试侧与标杆(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tensor (TP)</source>
        <translation>张量并行 TP(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation>阈值(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation>时间线(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Unpair This Call</source>
        <translation>取消匹配此调用(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>, a consequence of an earlier call</source>
        <translation>，由前面的调用引起</translation>
    </message>
    <message>
        <source>, change against the baseline</source>
        <translation>，相对基线的变化</translation>
    </message>
    <message>
        <source>, step %1</source>
        <translation>，迭代 %1</translation>
    </message>
    <message>
        <source>/</source>
        <translation>/</translation>
    </message>
    <message>
        <source>?</source>
        <translation>?</translation>
    </message>
    <message>
        <source>A difference is shown here in full, where there is one.</source>
        <translation>如有差异，将在此处显示完整内容。</translation>
    </message>
    <message>
        <source>A result file holds no tensors. Open the two dumps to see their elements.</source>
        <translation>结果文件不含张量。要查看元素，请打开两侧的 dump。</translation>
    </message>
    <message>
        <source>A side has no steps, so the baseline is drawn from the start of the capture.</source>
        <translation>有一侧没有迭代，因此基线从采集起点开始绘制。</translation>
    </message>
    <message>
        <source>A step</source>
        <translation>每个迭代</translation>
    </message>
    <message>
        <source>A step&apos;s wall time runs until the device has finished its work, so it can differ from its length on the host. Overlapped communication runs beside compute, and is part of that.</source>
        <translation>迭代的实际耗时一直算到 Device 侧完成其任务为止，因此可能与 Host 侧的时长不同。已掩盖的通信与计算并行执行，计入计算时间。</translation>
    </message>
    <message>
        <source>A, D</source>
        <translation>A、D</translation>
    </message>
    <message>
        <source>A, D, Shift+wheel</source>
        <translation>A、D、Shift+滚轮</translation>
    </message>
    <message>
        <source>API Pre-check</source>
        <translation>精度预检</translation>
    </message>
    <message>
        <source>API pre-check</source>
        <translation>精度预检</translation>
    </message>
    <message>
        <source>About Stepscope</source>
        <translation>关于 Stepscope</translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>精度比对</translation>
    </message>
    <message>
        <source>Across: axis %1</source>
        <translation>横向：轴 %1</translation>
    </message>
    <message>
        <source>Add Data…</source>
        <translation>添加数据…</translation>
    </message>
    <message>
        <source>Add a flag; drag for a range</source>
        <translation>添加旗标；拖动可添加区间</translation>
    </message>
    <message>
        <source>Add the Other Pack…</source>
        <translation>添加另一个配置包…</translation>
    </message>
    <message>
        <source>Add the hardware counters as columns</source>
        <translation>将硬件计数器添加为列</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>专家建议</translation>
    </message>
    <message>
        <source>Advice for step %1</source>
        <translation>迭代 %1 的建议</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation>对比 %1</translation>
    </message>
    <message>
        <source>Against the Baseline</source>
        <translation>对比基线</translation>
    </message>
    <message>
        <source>Against the CPU, the NPU has %1 and the GPU %2.</source>
        <translation>与 CPU 相比，NPU 为 %1，GPU 为 %2。</translation>
    </message>
    <message>
        <source>Against the baseline, the largest loss first</source>
        <translation>相对基线，劣化最多的在前</translation>
    </message>
    <message>
        <source>Align the calls</source>
        <translation>按调用序列对齐</translation>
    </message>
    <message>
        <source>Align the selection</source>
        <translation>按选中项对齐</translation>
    </message>
    <message>
        <source>Align the steps</source>
        <translation>按迭代对齐</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>未释放</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>全部内存块</translation>
    </message>
    <message>
        <source>All but warm-up</source>
        <translation>全部（不含预热）</translation>
    </message>
    <message>
        <source>All calls</source>
        <translation>全部调用</translation>
    </message>
    <message>
        <source>All causes</source>
        <translation>全部原因</translation>
    </message>
    <message>
        <source>All elements are equal.</source>
        <translation>所有元素均相等。</translation>
    </message>
    <message>
        <source>All frames</source>
        <translation>全部栈帧</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>全部通信域</translation>
    </message>
    <message>
        <source>All its calls in %1</source>
        <translation>它在 %1 中的全部调用</translation>
    </message>
    <message>
        <source>All keys</source>
        <translation>全部快捷键</translation>
    </message>
    <message>
        <source>All links</source>
        <translation>全部链路</translation>
    </message>
    <message>
        <source>All loaded</source>
        <translation>全部已加载的卡</translation>
    </message>
    <message>
        <source>All micro-batches</source>
        <translation>全部微批次</translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation>全部节点</translation>
    </message>
    <message>
        <source>All nodes of the graph: %1</source>
        <translation>模型图的全部节点：%1</translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation>全部卡</translation>
    </message>
    <message>
        <source>All ranks by host or by parallel layout</source>
        <translation>按节点或并行策略排列全部卡</translation>
    </message>
    <message>
        <source>All slices</source>
        <translation>全部色块</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>全部迭代</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>全部类型</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>内存分配</translation>
    </message>
    <message>
        <source>Also in</source>
        <translation>还出现于</translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation>Alt+拖动</translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Any class</source>
        <translation>全部类别</translation>
    </message>
    <message>
        <source>Any overflow</source>
        <translation>任意溢出</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Arguments of the operator</source>
        <translation>算子的参数</translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation>与文件一致</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Ascend profiler</source>
        <translation>昇腾 Profiler</translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation>带宽</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>条形图</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation>基线：%1</translation>
    </message>
    <message>
        <source>Baseline: %1, %2
New: %3, %4 (%5)</source>
        <translation>基线：%1，%2
本次：%3，%4（%5）</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>标杆</translation>
    </message>
    <message>
        <source>Bench: %1</source>
        <translation>标杆：%1</translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation>自底向上</translation>
    </message>
    <message>
        <source>Busy is the time in which any slice runs. The sum counts nested and parallel slices each.</source>
        <translation>“忙碌”是至少有一个色块在运行的时间。“总和”对嵌套和并行的色块分别计数。</translation>
    </message>
    <message>
        <source>By API</source>
        <translation>按 API</translation>
    </message>
    <message>
        <source>By NaN and Inf</source>
        <translation>按 NaN 和 Inf</translation>
    </message>
    <message>
        <source>By core</source>
        <translation>按加速核</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By layer and step</source>
        <translation>按层和迭代</translation>
    </message>
    <message>
        <source>By magnitude</source>
        <translation>按量级</translation>
    </message>
    <message>
        <source>By module</source>
        <translation>按模块</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>按名称</translation>
    </message>
    <message>
        <source>By operator</source>
        <translation>按算子</translation>
    </message>
    <message>
        <source>By rank and step</source>
        <translation>按卡和迭代</translation>
    </message>
    <message>
        <source>By shape</source>
        <translation>按 Shape</translation>
    </message>
    <message>
        <source>By stack</source>
        <translation>按调用栈</translation>
    </message>
    <message>
        <source>By topic</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>按类型</translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation>按结论</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>数据量</translation>
    </message>
    <message>
        <source>C&amp;lear the Cache</source>
        <translation>清除缓存(&amp;L)</translation>
    </message>
    <message>
        <source>CRC-32</source>
        <translation>CRC-32</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>缓存</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>调用栈</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用列表</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancel Loading</source>
        <translation>取消加载</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>what to do about a finding</comment>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Check that both sides are configured alike</source>
        <translation>检查两侧配置是否一致</translation>
    </message>
    <message>
        <source>Checked Calls</source>
        <translation>已预检的调用</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Choose F&amp;iles…</source>
        <translation>选择文件(&amp;I)…</translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation>选择文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Choose a baseline: in the box above, or with a right click on a job under Project.</source>
        <translation>请选择基线：使用上方的下拉框，或在“工程”中右键单击某个任务。</translation>
    </message>
    <message>
        <source>Choose a part or a row</source>
        <translation>选择一部分或一行</translation>
    </message>
    <message>
        <source>Choose a row that has a name.</source>
        <translation>请选择有名称的行。</translation>
    </message>
    <message>
        <source>Chrome trace</source>
        <translation>Chrome trace</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Clear the search and the filter</source>
        <translation>清除搜索和筛选条件</translation>
    </message>
    <message>
        <source>Click</source>
        <translation>单击</translation>
    </message>
    <message>
        <source>Click a curve.</source>
        <translation>请单击一条曲线。</translation>
    </message>
    <message>
        <source>Click a frame to zoom; double-click for its longest call.</source>
        <translation>单击栈帧可放大，双击可查看其耗时最长的调用。</translation>
    </message>
    <message>
        <source>Click under the ruler</source>
        <translation>在标尺下方单击</translation>
    </message>
    <message>
        <source>Clipped to the area</source>
        <translation>裁剪到选区</translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>Close the Instances</source>
        <translation>关闭实例列表</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>集群</translation>
    </message>
    <message>
        <source>Cmp</source>
        <translation>调试侧</translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation>全部折叠</translation>
    </message>
    <message>
        <source>Collapse All Inside	Shift+Left</source>
        <translation>折叠内部全部节点	Shift+Left</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Collectives by group and type</source>
        <translation>按通信域和类型汇总的集合通信</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Communication group</source>
        <translation>通信域</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Compare All Ranks</source>
        <translation>对比全部卡</translation>
    </message>
    <message>
        <source>Compare dumps</source>
        <translation>比对 dump 数据</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在对比…</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Compute by class</source>
        <translation>计算（按类别）</translation>
    </message>
    <message>
        <source>Compute by phase</source>
        <translation>计算（按阶段）</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置检查</translation>
    </message>
    <message>
        <source>Conte&amp;xt (CP)</source>
        <translation>上下文并行 CP(&amp;X)</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Copy Rows</source>
        <translation>复制行</translation>
    </message>
    <message>
        <source>Copy These Lines</source>
        <translation>复制这些代码</translation>
    </message>
    <message>
        <source>Copy the Details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Copy with Hosts and Devices</source>
        <translation>复制（含节点和设备）</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>加速核</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦相似度</translation>
    </message>
    <message>
        <source>Count only the part of a slice that lies inside the area.</source>
        <translation>只统计色块位于选区内的部分。</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Critical Path</source>
        <translation>关键路径</translation>
    </message>
    <message>
        <source>Critical overflow</source>
        <translation>严重溢出</translation>
    </message>
    <message>
        <source>Ctrl+Enter runs the query.</source>
        <translation>按 Ctrl+Enter 运行查询。</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Details of the call</source>
        <translation>调用详情</translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation>选中项的详情</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device %1</source>
        <translation>设备 %1</translation>
    </message>
    <message>
        <source>Device and component</source>
        <translation>设备和组件</translation>
    </message>
    <message>
        <source>Device time</source>
        <translation>Device 耗时</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Dispatch</source>
        <translation>算子下发</translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Double-click a group to narrow to it, and again to undo that</source>
        <translation>双击通信域可只看该通信域，再次双击可恢复</translation>
    </message>
    <message>
        <source>Double-click a row to see it in the timeline.</source>
        <translation>双击某行可在时间线中查看。</translation>
    </message>
    <message>
        <source>Double-click to insert %1</source>
        <translation>双击插入 %1</translation>
    </message>
    <message>
        <source>Double-click, Enter, Space</source>
        <translation>双击、Enter、空格</translation>
    </message>
    <message>
        <source>Down: axis %1</source>
        <translation>纵向：轴 %1</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖动</translation>
    </message>
    <message>
        <source>Drag a track&apos;s name</source>
        <translation>拖动泳道名称</translation>
    </message>
    <message>
        <source>Drag across the timeline to select an area, or press Ctrl+A there.</source>
        <translation>在时间线上拖动即可框选，也可在时间线中按 Ctrl+A。</translation>
    </message>
    <message>
        <source>Drag an edge to adjust it, and tick tracks to add them. Shift+Z zooms to it, Shift+M keeps it as a range, and Shift+L limits search and flows to it.</source>
        <translation>拖动边缘可调整选区，勾选泳道可将其加入。Shift+Z 缩放到选区，Shift+M 将其保存为区间，Shift+L 将搜索和连线限定在选区内。</translation>
    </message>
    <message>
        <source>Drag on the ruler</source>
        <translation>在标尺上拖动</translation>
    </message>
    <message>
        <source>Drag, wheel, A, D</source>
        <translation>拖动、滚轮、A、D</translation>
    </message>
    <message>
        <source>Draw sizes, without their sign, on a logarithmic scale</source>
        <translation>以对数刻度绘制绝对值</translation>
    </message>
    <message>
        <source>Drop a folder or files here</source>
        <translation>将文件夹或文件拖到此处</translation>
    </message>
    <message>
        <source>Drop a golden dump here to compare with it.</source>
        <translation>将标杆 dump 拖到此处即可比对。</translation>
    </message>
    <message>
        <source>Drop acc_check&apos;s CSV files, from the NPU and from the GPU.</source>
        <translation>拖入 acc_check 在 NPU 和 GPU 上生成的 CSV 文件。</translation>
    </message>
    <message>
        <source>Drop an Ascend profiler folder or PyTorch traces, of any ranks.</source>
        <translation>拖入昇腾 Profiler 文件夹或 PyTorch trace，卡数不限。</translation>
    </message>
    <message>
        <source>Drop another run&apos;s monitor folder on the window to compare with it.</source>
        <translation>将另一次运行的监测文件夹拖到窗口中即可对比。</translation>
    </message>
    <message>
        <source>Drop one msprobe dump, two to compare, a result or a tensor.</source>
        <translation>拖入一份 msprobe dump、待比对的两份 dump、比对结果或张量。</translation>
    </message>
    <message>
        <source>Drop the migration tool&apos;s *_analysis or *_msft folder.</source>
        <translation>拖入迁移工具生成的 *_analysis 或 *_msft 文件夹。</translation>
    </message>
    <message>
        <source>Drop the monitor&apos;s output folder, even while it is written.</source>
        <translation>拖入监测工具的输出文件夹，写入过程中也可以。</translation>
    </message>
    <message>
        <source>Drop the other device&apos;s details file to compare with it.</source>
        <translation>拖入另一设备的 details 文件即可比对。</translation>
    </message>
    <message>
        <source>Drop the two config_check packs, or their result.xlsx.</source>
        <translation>拖入两个 config_check 配置包，或它们的 result.xlsx。</translation>
    </message>
    <message>
        <source>Dtype</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Dtypes</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation>dump 数据</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Each layer against its early level</source>
        <translation>各层相对其初期水平</translation>
    </message>
    <message>
        <source>Each metric against its limit</source>
        <translation>各指标与其阈值的对比</translation>
    </message>
    <message>
        <source>Each metric of %1 against its limit</source>
        <translation>%1 的各指标与其阈值的对比</translation>
    </message>
    <message>
        <source>Each rank in each step</source>
        <translation>各卡在各迭代中的情况</translation>
    </message>
    <message>
        <source>Earliest first, each with what followed from it</source>
        <translation>最早的在前，并列出各自的后续影响</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Enter, Shift+Enter</source>
        <translation>Enter、Shift+Enter</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Error in [%1]</source>
        <translation>[%1] 的误差</translation>
    </message>
    <message>
        <source>Error of each call&apos;s outputs, %1</source>
        <translation>各调用输出的误差，%1</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>误差：%1</translation>
    </message>
    <message>
        <source>Error: the outputs&apos; norm is off by more than</source>
        <translation>错误：输出范数的偏差大于</translation>
    </message>
    <message>
        <source>Error: the outputs&apos; share within 0.1% is below</source>
        <translation>错误：输出的双千指标低于</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>按 Esc 取消。</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件数</translation>
    </message>
    <message>
        <source>Every collective takes only the time of its transfer.</source>
        <translation>每次集合通信只花费传输时间。</translation>
    </message>
    <message>
        <source>Every rule ran.</source>
        <translation>所有规则均已检查。</translation>
    </message>
    <message>
        <source>Everything was read as it was written.</source>
        <translation>所有数据均已原样读取。</translation>
    </message>
    <message>
        <source>Evidence (%1)</source>
        <translation>证据（%1）</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation>全部展开</translation>
    </message>
    <message>
        <source>Expand All Inside	Shift+Right</source>
        <translation>展开内部全部节点	Shift+Right</translation>
    </message>
    <message>
        <source>Expand or collapse</source>
        <translation>展开或折叠</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Export the Numbers…</source>
        <translation>导出数据…</translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Export the Table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>F</source>
        <translation>F</translation>
    </message>
    <message>
        <source>F, 0</source>
        <translation>F、0</translation>
    </message>
    <message>
        <source>Failures by API and dtype</source>
        <translation>按 API 和数据类型统计的未通过项</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Filter layers</source>
        <translation>筛选层</translation>
    </message>
    <message>
        <source>Filter operators</source>
        <translation>筛选算子</translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Find  ( / )</source>
        <translation>查找（/）</translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation>查找命令(&amp;C)…</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Find a key or a command</source>
        <translation>查找快捷键或命令</translation>
    </message>
    <message>
        <source>Find calls  ( / )</source>
        <translation>查找调用（/）</translation>
    </message>
    <message>
        <source>Find frames</source>
        <translation>查找栈帧</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Finding the critical path…</source>
        <translation>正在查找关键路径…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>First at</source>
        <translation>首次出现</translation>
    </message>
    <message>
        <source>First at byte</source>
        <translation>首次出现的字节位置</translation>
    </message>
    <message>
        <source>Fit, or Back to Life Size (F)</source>
        <translation>适应窗口或恢复原始大小（F）</translation>
    </message>
    <message>
        <source>Fit; life size</source>
        <translation>适应窗口；原始大小</translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Flows from</source>
        <translation>连线来源</translation>
    </message>
    <message>
        <source>Flows to</source>
        <translation>连线去向</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>For each step, against the baseline</source>
        <translation>每个迭代，相对基线</translation>
    </message>
    <message>
        <source>For each step, against the median of its pipeline stage. The worst stretch is its work from the previous collective to the one at which it is latest, against one peer&apos;s.</source>
        <translation>每个迭代的耗时，与同一流水线 Stage 的中位数相比。最差区段指该卡从上一次集合通信到它迟到最多的那次集合通信之间的工作，与一张同组卡相比。</translation>
    </message>
    <message>
        <source>Forget the Mapping Files</source>
        <translation>清除映射文件</translation>
    </message>
    <message>
        <source>Forget the Pairs Made by &amp;Hand</source>
        <translation>清除手动匹配(&amp;H)</translation>
    </message>
    <message>
        <source>Forget the Pairs Made by Hand</source>
        <translation>清除手动匹配</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Found by the graph&apos;s filter and search: %1</source>
        <translation>符合模型图筛选和搜索条件的节点：%1</translation>
    </message>
    <message>
        <source>Frame a slice</source>
        <translation>聚焦色块</translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation>聚焦选中项</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>本软件是自由软件，遵循 GNU 通用公共许可证第 3 版或更高版本，不提供任何担保。</translation>
    </message>
    <message>
        <source>From GPU to NPU, stage by stage. Start wherever you are.</source>
        <translation>从 GPU 到 NPU，逐个阶段推进。可从任一阶段开始。</translation>
    </message>
    <message>
        <source>From the operator to the device</source>
        <translation>从算子到 Device 侧</translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation>GPU：%1</translation>
    </message>
    <message>
        <source>Give the sizes and the order of the parallel layout</source>
        <translation>指定并行策略各维度的大小和顺序</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>转到 %1</translation>
    </message>
    <message>
        <source>Go to Its Partner	O</source>
        <translation>转到匹配的节点	O</translation>
    </message>
    <message>
        <source>Go to its evidence</source>
        <translation>转到其证据</translation>
    </message>
    <message>
        <source>Go to the &amp;Root Cause</source>
        <translation>转到根因(&amp;R)</translation>
    </message>
    <message>
        <source>Go to the other side</source>
        <translation>转到另一侧</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>标杆</translation>
    </message>
    <message>
        <source>Golden [%1]</source>
        <translation>标杆 [%1]</translation>
    </message>
    <message>
        <source>Golden: %1</source>
        <translation>标杆：%1</translation>
    </message>
    <message>
        <source>Golden: in the file</source>
        <translation>标杆：文件自带</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>模型图</translation>
    </message>
    <message>
        <source>Graph Nodes</source>
        <translation>模型图节点</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>通信域</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Growth of an error within one call</source>
        <translation>误差在单次调用中的增长</translation>
    </message>
    <message>
        <source>Hardware counters</source>
        <translation>硬件计数器</translation>
    </message>
    <message>
        <source>High overflow</source>
        <translation>高级别溢出</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>Host operators</source>
        <translation>Host 算子</translation>
    </message>
    <message>
        <source>Host time</source>
        <translation>Host 耗时</translation>
    </message>
    <message>
        <source>Host time is a sum; the other times are means</source>
        <translation>Host 耗时为总和，其余为平均值</translation>
    </message>
    <message>
        <source>How calls are matched</source>
        <translation>调用的匹配方式</translation>
    </message>
    <message>
        <source>How many times as fast</source>
        <translation>加速倍数</translation>
    </message>
    <message>
        <source>How to Collect</source>
        <translation>如何采集</translation>
    </message>
    <message>
        <source>How to arrange the ranks</source>
        <translation>卡的排列方式</translation>
    </message>
    <message>
        <source>How to sort the ranks</source>
        <translation>卡的排序方式</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Idle before it</source>
        <translation>此前空闲</translation>
    </message>
    <message>
        <source>Idle by cause</source>
        <translation>空闲（按原因）</translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation>空闲 %1</translation>
    </message>
    <message>
        <source>Idle time by code</source>
        <translation>按代码统计的空闲时间</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import Data</source>
        <translation>导入数据</translation>
    </message>
    <message>
        <source>Import Data…</source>
        <translation>导入数据…</translation>
    </message>
    <message>
        <source>In charts and tables</source>
        <translation>在图表和表格中</translation>
    </message>
    <message>
        <source>In no known file</source>
        <translation>所在文件未知</translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation>基线中</translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation>模型图操作</translation>
    </message>
    <message>
        <source>In the new run</source>
        <translation>本次运行中</translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation>时间线操作</translation>
    </message>
    <message>
        <source>In the timeline: %1</source>
        <translation>时间线：%1</translation>
    </message>
    <message>
        <source>Index on axis %1</source>
        <translation>轴 %1 上的索引</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs, parameters and outputs</source>
        <translation>输入、参数和输出</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>上级</translation>
    </message>
    <message>
        <source>It does not decide the verdict.</source>
        <translation>此项不影响结论。</translation>
    </message>
    <message>
        <source>It grows by %1 a step.</source>
        <translation>每个迭代增长 %1。</translation>
    </message>
    <message>
        <source>It seems to start before its launch, as the host and device clocks differ.</source>
        <translation>由于 Host 与 Device 的时钟不一致，它看起来在下发之前就已开始。</translation>
    </message>
    <message>
        <source>It uses these libraries. Every package includes the texts of their licences.</source>
        <translation>本软件使用以下库。每个软件包都附有其许可证全文。</translation>
    </message>
    <message>
        <source>Its name in the project; the files keep theirs:</source>
        <translation>在工程中的名称（文件名不变）：</translation>
    </message>
    <message>
        <source>Its name in this project:</source>
        <translation>在本工程中的名称：</translation>
    </message>
    <message>
        <source>Its steps are missing or incomplete.</source>
        <translation>它的迭代缺失或不完整。</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>JSON is never translated, and this table holds Chinese text. Export it in another format, or switch to English first.</source>
        <translation>JSON 从不翻译，而此表格含有中文文本。请导出为其他格式，或先将语言切换为 English。</translation>
    </message>
    <message>
        <source>Jobs and ranks</source>
        <translation>任务和卡</translation>
    </message>
    <message>
        <source>Keep reading what the running job adds to the folder</source>
        <translation>持续读取运行中的任务写入该文件夹的新数据</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>快捷键与手势</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Largest elements</source>
        <translation>最大的元素</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Largest magnitude by layer and step</source>
        <translation>各层、各迭代的最大绝对值</translation>
    </message>
    <message>
        <source>Largest magnitude of each call&apos;s outputs, %1</source>
        <translation>各调用输出的最大绝对值，%1</translation>
    </message>
    <message>
        <source>Largest magnitude: %1</source>
        <translation>最大绝对值：%1</translation>
    </message>
    <message>
        <source>Largest, relative</source>
        <translation>最大相对误差</translation>
    </message>
    <message>
        <source>Late Collective</source>
        <translation>迟到的集合通信</translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation>下发自</translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation>正在布局模型图…</translation>
    </message>
    <message>
        <source>Layout…</source>
        <translation>并行策略…</translation>
    </message>
    <message>
        <source>Leave Unpaired</source>
        <translation>保持未匹配</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Link kernels</source>
        <translation>连接 Kernel</translation>
    </message>
    <message>
        <source>Link operators</source>
        <translation>连接算子</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Links between paired operators</source>
        <translation>已匹配算子之间的连线</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Loading was cancelled. Press F5 to start it again.</source>
        <translation>加载已取消。按 F5 重新加载。</translation>
    </message>
    <message>
        <source>Loading: %1 of %2 ranks ready</source>
        <translation>正在加载：已就绪 %1 张卡，共 %2 张</translation>
    </message>
    <message>
        <source>Locate</source>
        <translation>定位</translation>
    </message>
    <message>
        <source>Locate &amp;Missing Data…</source>
        <translation>定位缺失的数据(&amp;M)…</translation>
    </message>
    <message>
        <source>Locate Missing Data</source>
        <translation>定位缺失的数据</translation>
    </message>
    <message>
        <source>Locate…</source>
        <translation>定位…</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>Longer than %1% of %2 with this name.</source>
        <translation>耗时超过 %2 个同名色块中的 %1%。</translation>
    </message>
    <message>
        <source>Looking for data…</source>
        <translation>正在查找数据…</translation>
    </message>
    <message>
        <source>Looking for the call…</source>
        <translation>正在查找该调用…</translation>
    </message>
    <message>
        <source>Looking for the source…</source>
        <translation>正在查找源码…</translation>
    </message>
    <message>
        <source>Magnitudes that led up to it, %1</source>
        <translation>溢出前的数值量级，%1</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>分布图</translation>
    </message>
    <message>
        <source>Markers</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation>按名称匹配</translation>
    </message>
    <message>
        <source>Match fuzzily</source>
        <translation>模糊匹配</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation>平均迭代</translation>
    </message>
    <message>
        <source>Measure an area</source>
        <translation>框选并测量</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Menu key</source>
        <translation>菜单键</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Messages says why the sides were not compared.</source>
        <translation>两侧未比对的原因见“消息”。</translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>Micro-batch %1</source>
        <translation>微批次 %1</translation>
    </message>
    <message>
        <source>Migration</source>
        <translation>迁移分析</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>MindSpore profiler</source>
        <translation>MindSpore Profiler</translation>
    </message>
    <message>
        <source>Missing: %1</source>
        <translation>缺失：%1</translation>
    </message>
    <message>
        <source>Missing: %1, and %2 more</source>
        <translation>缺失：%1，另有 %2 项</translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation>缺少：%1。</translation>
    </message>
    <message>
        <source>Module</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Modules, %1</source>
        <translation>模块，%1</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>训练监测</translation>
    </message>
    <message>
        <source>More commands</source>
        <translation>更多命令</translation>
    </message>
    <message>
        <source>Mouse and held keys</source>
        <translation>鼠标与长按键</translation>
    </message>
    <message>
        <source>NPU: %1</source>
        <translation>NPU：%1</translation>
    </message>
    <message>
        <source>NaN and Inf</source>
        <translation>NaN 和 Inf</translation>
    </message>
    <message>
        <source>NaN and Inf by rank and step</source>
        <translation>各卡、各迭代的 NaN 和 Inf</translation>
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
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New</source>
        <translation>本次</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Next and previous control</source>
        <translation>下一个、上一个控件</translation>
    </message>
    <message>
        <source>Next and previous search hit</source>
        <translation>下一个、上一个搜索结果</translation>
    </message>
    <message>
        <source>Next of This Group (Right)</source>
        <translation>本通信域的下一个（→）</translation>
    </message>
    <message>
        <source>Next on the Critical Path</source>
        <translation>关键路径上的下一项</translation>
    </message>
    <message>
        <source>No GPU side</source>
        <translation>无 GPU 侧</translation>
    </message>
    <message>
        <source>No anomaly.</source>
        <translation>没有异常。</translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation>无基线</translation>
    </message>
    <message>
        <source>No bench</source>
        <translation>无标杆</translation>
    </message>
    <message>
        <source>No block is recorded here.</source>
        <translation>此处未记录内存块。</translation>
    </message>
    <message>
        <source>No call adds more error than rounding explains.</source>
        <translation>各调用引入的误差均未超出舍入误差的范围。</translation>
    </message>
    <message>
        <source>No call has an error, a warning or a concern.</source>
        <translation>各调用均没有错误、警告或疑点。</translation>
    </message>
    <message>
        <source>No call of this step and rank matches.</source>
        <translation>此迭代和卡没有符合条件的调用。</translation>
    </message>
    <message>
        <source>No collective is of this step, group and type.</source>
        <translation>没有符合此迭代、通信域和类型的集合通信。</translation>
    </message>
    <message>
        <source>No communication group was recorded. On Ascend, record with profiler_level Level1 or higher.</source>
        <translation>未记录到通信域。在昇腾上，请将 profiler_level 设为 Level1 或更高后采集。</translation>
    </message>
    <message>
        <source>No counter lies in the area. Tick a counter&apos;s track.</source>
        <translation>选区内没有计数器。请勾选计数器所在的泳道。</translation>
    </message>
    <message>
        <source>No curve parts from the baseline&apos;s.</source>
        <translation>没有曲线偏离基线。</translation>
    </message>
    <message>
        <source>No dump is open. Drop the one that acc_check replayed.</source>
        <translation>没有已打开的 dump。请拖入 acc_check 回放的那份 dump。</translation>
    </message>
    <message>
        <source>No golden</source>
        <translation>无标杆</translation>
    </message>
    <message>
        <source>No launch gaps</source>
        <translation>无下发间隙</translation>
    </message>
    <message>
        <source>No launch of device work is recorded in this step.</source>
        <translation>该迭代中没有记录到 Device 任务的下发。</translation>
    </message>
    <message>
        <source>No layer matches. Clear the filter, or choose all ranks.</source>
        <translation>没有符合条件的层。请清除筛选条件，或选择全部卡。</translation>
    </message>
    <message>
        <source>No link is of this step, group and type.</source>
        <translation>没有符合此迭代、通信域和类型的链路。</translation>
    </message>
    <message>
        <source>No link is slower than its peers of the same transport and message size.</source>
        <translation>在传输方式和消息大小相同的链路中，没有偏慢的链路。</translation>
    </message>
    <message>
        <source>No member of %1 could be read. Messages says why.</source>
        <translation>%1 中没有可读取的文件，原因见“消息”。</translation>
    </message>
    <message>
        <source>No node of this step and rank matches.</source>
        <translation>此迭代和卡没有符合条件的节点。</translation>
    </message>
    <message>
        <source>No open dump has %1.</source>
        <translation>已打开的 dump 中都没有 %1。</translation>
    </message>
    <message>
        <source>No operators pair, so nothing is linked.</source>
        <translation>没有可匹配的算子，因此没有连线。</translation>
    </message>
    <message>
        <source>No other call of this step and rank has a problem.</source>
        <translation>此迭代和卡的其他调用都没有问题。</translation>
    </message>
    <message>
        <source>No other rank is in its stage.</source>
        <translation>它所在的 Stage 中没有其他卡。</translation>
    </message>
    <message>
        <source>No pair of ranks could be read.</source>
        <translation>没有可读取的成对的卡。</translation>
    </message>
    <message>
        <source>No partner in this step.</source>
        <translation>此迭代中没有与之匹配的项。</translation>
    </message>
    <message>
        <source>No pipeline stages were found in this job. If it has some, give its sizes under Layout.</source>
        <translation>此任务中未发现流水线 Stage。如果使用了流水线并行，请在“并行策略”中填写各维度的大小。</translation>
    </message>
    <message>
        <source>No profile</source>
        <translation>无性能数据</translation>
    </message>
    <message>
        <source>No query has been run yet</source>
        <translation>尚未运行任何查询</translation>
    </message>
    <message>
        <source>No rank could be read. Messages says why.</source>
        <translation>没有可读取的卡，原因见“消息”。</translation>
    </message>
    <message>
        <source>No rank has figures for this step and group.</source>
        <translation>各卡均没有此迭代和通信域的数据。</translation>
    </message>
    <message>
        <source>No recorded block outlives its step.</source>
        <translation>已记录的内存块均在其所在迭代内释放。</translation>
    </message>
    <message>
        <source>No rule finds anything.</source>
        <translation>各规则均未发现问题。</translation>
    </message>
    <message>
        <source>No sends or receives of this pipeline were recorded in this step. On Ascend, record with profiler_level Level1 or higher; on a GPU, with the CUDA activity.</source>
        <translation>此迭代未记录到该流水线的发送或接收。在昇腾上，请将 profiler_level 设为 Level1 或更高后采集；在 GPU 上，请采集 CUDA 活动。</translation>
    </message>
    <message>
        <source>No slice lies in the area. Tick more tracks, or widen it.</source>
        <translation>选区内没有色块。请勾选更多泳道，或扩大选区。</translation>
    </message>
    <message>
        <source>No slice matches.</source>
        <translation>没有符合条件的色块。</translation>
    </message>
    <message>
        <source>No steps</source>
        <translation>无迭代</translation>
    </message>
    <message>
        <source>No waiting for peers</source>
        <translation>不等待同组卡</translation>
    </message>
    <message>
        <source>None of those that were recorded.</source>
        <translation>已记录的设置均相同。</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Not checked (%1)</source>
        <translation>未检查（%1）</translation>
    </message>
    <message>
        <source>Not in this data</source>
        <translation>这份数据中没有</translation>
    </message>
    <message>
        <source>Not read yet.</source>
        <translation>尚未读取。</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Nothing differs in what was compared.</source>
        <translation>已比对的内容没有差异。</translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation>尚未读取任何数据。</translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation>没有记录。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
    <message>
        <source>Nothing so far, but not every rank has been read.</source>
        <translation>暂无消息，但还有卡尚未读取。</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>未发现明显问题。</translation>
    </message>
    <message>
        <source>O</source>
        <translation>O</translation>
    </message>
    <message>
        <source>O&amp;rder</source>
        <translation>顺序(&amp;R)</translation>
    </message>
    <message>
        <source>Of %1, the largest share is from %2: %3.</source>
        <translation>在%1中，%2 占比最大：%3。</translation>
    </message>
    <message>
        <source>Of all steps and ranks, most likely first</source>
        <translation>涵盖全部迭代和卡，可能性最大的在前</translation>
    </message>
    <message>
        <source>Of single frames, %1 changed most: %2.</source>
        <translation>单个栈帧中，%1 的变化最大：%2。</translation>
    </message>
    <message>
        <source>Of the %1 reserved then, %2 (%3%) is unused: cached or fragmented.</source>
        <translation>当时保留的 %1 中，有 %2（%3%）未使用，属于缓存或碎片。</translation>
    </message>
    <message>
        <source>Of the chosen curve</source>
        <translation>所选曲线的数值</translation>
    </message>
    <message>
        <source>On the device</source>
        <translation>Device 侧</translation>
    </message>
    <message>
        <source>On the host</source>
        <translation>Host 侧</translation>
    </message>
    <message>
        <source>One column</source>
        <translation>单列</translation>
    </message>
    <message>
        <source>One rank or a whole job, at any folder level, also in a .zip or .tar.gz</source>
        <translation>单卡或整个任务，文件夹层级不限，也可以是 .zip 或 .tar.gz</translation>
    </message>
    <message>
        <source>One row</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>One step cannot show a leak; record three or more.</source>
        <translation>仅凭一个迭代无法判断泄漏，请采集三个或更多迭代。</translation>
    </message>
    <message>
        <source>Only a class or a phase</source>
        <translation>只看某个类别或阶段</translation>
    </message>
    <message>
        <source>Only one side counts what was allocated before its capture, so compare the shapes and not the levels.</source>
        <translation>只有一侧计入了采集前已分配的内存，因此请对比曲线形状，而非绝对水平。</translation>
    </message>
    <message>
        <source>Only the first %1 rows are shown. The query command gives all.</source>
        <translation>仅显示前 %1 行。query 命令可给出全部结果。</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Every Stage, Simulated</source>
        <translation>打开全部阶段的模拟示例</translation>
    </message>
    <message>
        <source>Open Project</source>
        <translation>打开工程</translation>
    </message>
    <message>
        <source>Open a profile to rank the advice by time.</source>
        <translation>打开性能数据后，可按耗时为建议排序。</translation>
    </message>
    <message>
        <source>Open a second profile to compare this one with. Either may be from an NPU or a GPU.</source>
        <translation>请再打开一份性能数据进行对比。两份数据均可来自 NPU 或 GPU。</translation>
    </message>
    <message>
        <source>Open the Simulated &amp;Dumps</source>
        <translation>打开模拟的 dump 示例(&amp;D)</translation>
    </message>
    <message>
        <source>Open the Simulated &amp;Sample</source>
        <translation>打开模拟的性能数据示例(&amp;S)</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation>输出：%1</translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Outside operators</source>
        <translation>算子之外</translation>
    </message>
    <message>
        <source>Overflow: %1</source>
        <translation>溢出：%1</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概览</translation>
    </message>
    <message>
        <source>Own code</source>
        <translation>用户代码</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation>PNG 图片 (*.png)</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Pair Operators</source>
        <translation>匹配算子</translation>
    </message>
    <message>
        <source>Pair This Module and Its &amp;Contents With…</source>
        <translation>匹配此模块及其内容(&amp;C)…</translation>
    </message>
    <message>
        <source>Pair With %1</source>
        <translation>与 %1 匹配</translation>
    </message>
    <message>
        <source>Pair With %1, and Their Contents</source>
        <translation>与 %1 匹配（含其内容）</translation>
    </message>
    <message>
        <source>Pair by Hand…</source>
        <translation>手动匹配…</translation>
    </message>
    <message>
        <source>Pair with the selection</source>
        <translation>与所选节点匹配</translation>
    </message>
    <message>
        <source>Pairing the operators…</source>
        <translation>正在匹配算子…</translation>
    </message>
    <message>
        <source>Pairs of ranks that are not open, and so left out: %1.</source>
        <translation>未打开、因而未参与对比的卡：%1 对。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Parallel Layout</source>
        <translation>并行策略</translation>
    </message>
    <message>
        <source>Parts of the chosen row</source>
        <translation>所选行的组成部分</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Peaks of all ranks</source>
        <translation>各卡峰值</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>同组卡</translation>
    </message>
    <message>
        <source>Pin rank %1 and rank %2 in the timeline (T)</source>
        <translation>在时间线中置顶卡 %1 和卡 %2（T）</translation>
    </message>
    <message>
        <source>Pin rank %1 in the timeline (T)</source>
        <translation>在时间线中置顶卡 %1（T）</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>流水线</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Point to the project that the migration tool was given</source>
        <translation>指定提供给迁移工具的工程</translation>
    </message>
    <message>
        <source>Port the script</source>
        <translation>迁移脚本</translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation>上一个问题(&amp;V)</translation>
    </message>
    <message>
        <source>Pre-check the operators</source>
        <translation>预检算子精度</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Press / to search all ranks by name. Add filters such as dur&gt;1ms or arg:float16.</source>
        <translation>按 / 可按名称搜索全部卡，还可添加 dur&gt;1ms 或 arg:float16 等筛选条件。</translation>
    </message>
    <message>
        <source>Press K for a flag, or Shift+M to keep the selection as a range.</source>
        <translation>按 K 添加旗标，或按 Shift+M 将选区保存为区间。</translation>
    </message>
    <message>
        <source>Previous of This Group (Left)</source>
        <translation>本通信域的上一个（←）</translation>
    </message>
    <message>
        <source>Previous on the Critical Path</source>
        <translation>关键路径上的上一项</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>有问题的</translation>
    </message>
    <message>
        <source>Profiler Tables</source>
        <translation>Profiler 表格</translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation>性能数据</translation>
    </message>
    <message>
        <source>Profiles, traces, dumps and the data of every other stage</source>
        <translation>性能数据、trace、dump 以及其他各阶段的数据</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>PyTorch Kineto</source>
        <translation>PyTorch Kineto</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python frames</source>
        <translation>Python 栈帧</translation>
    </message>
    <message>
        <source>Python stack</source>
        <translation>Python 调用栈</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>R&amp;edo the Pairing</source>
        <translation>重做匹配(&amp;E)</translation>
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
        <source>Rank %1 has not been read yet.</source>
        <translation>卡 %1 尚未读取。</translation>
    </message>
    <message>
        <source>Rank %1 is missing.</source>
        <translation>缺少卡 %1。</translation>
    </message>
    <message>
        <source>Rank %1, a straggler</source>
        <translation>卡 %1（慢卡）</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>Ranks</source>
        <comment>how many</comment>
        <translation>卡数</translation>
    </message>
    <message>
        <source>Ranks as they are</source>
        <translation>各卡保持现状</translation>
    </message>
    <message>
        <source>Ranks that behave alike</source>
        <translation>表现相近的卡</translation>
    </message>
    <message>
        <source>Ranks: %1</source>
        <translation>卡：%1</translation>
    </message>
    <message>
        <source>Raw start, ns</source>
        <translation>原始时间（ns）</translation>
    </message>
    <message>
        <source>Re&amp;load the Job</source>
        <translation>重新加载任务(&amp;L)</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>Reading the Ranks…</source>
        <translation>正在读取各卡…</translation>
    </message>
    <message>
        <source>Reading the baseline, %1…</source>
        <translation>正在读取基线 %1…</translation>
    </message>
    <message>
        <source>Reading the hardware counters…</source>
        <translation>正在读取硬件计数器…</translation>
    </message>
    <message>
        <source>Reading the tensor…</source>
        <translation>正在读取张量…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Red (+) takes longer, green (-) less, and hatched is gone.</source>
        <translation>红色（+）表示耗时增加，绿色（-）表示减少，斜纹表示已消失。</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Relative error in [%1]</source>
        <translation>[%1] 的相对误差</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove from the Project</source>
        <translation>从工程中移除</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename the &amp;Job…</source>
        <translation>重命名作业(&amp;J)…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Reorder it</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Rewritten source</source>
        <translation>改写后的源码</translation>
    </message>
    <message>
        <source>Right-click on the other side</source>
        <translation>在另一侧右键单击</translation>
    </message>
    <message>
        <source>Root Causes</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Root causes need a golden dump. Drop one on the window.</source>
        <translation>分析根因需要标杆 dump，请将其拖到窗口中。</translation>
    </message>
    <message>
        <source>Rounding noise, against the usual for the dtype</source>
        <translation>舍入噪声（相对于该数据类型的常规水平）</translation>
    </message>
    <message>
        <source>Rows: %1, in %2 ms.</source>
        <translation>共 %1 行，用时 %2 ms。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Run Query</source>
        <translation>运行查询</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>运行时调用</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>Sa&amp;ve Project</source>
        <translation>保存工程(&amp;V)</translation>
    </message>
    <message>
        <source>Sample (simulated)</source>
        <translation>示例（模拟）</translation>
    </message>
    <message>
        <source>Save Bandwidth by Size…</source>
        <translation>保存按数据量的带宽图…</translation>
    </message>
    <message>
        <source>Save Bandwidth by Step…</source>
        <translation>保存按迭代的带宽图…</translation>
    </message>
    <message>
        <source>Save Project</source>
        <translation>保存工程</translation>
    </message>
    <message>
        <source>Save Project &amp;As…</source>
        <translation>工程另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Save Target Against Golden…</source>
        <translation>保存调试侧与标杆的散点图…</translation>
    </message>
    <message>
        <source>Save This Query…</source>
        <translation>保存此查询…</translation>
    </message>
    <message>
        <source>Save the Bars…</source>
        <translation>保存条形图…</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>Save the Chart of Calls…</source>
        <translation>保存调用图表…</translation>
    </message>
    <message>
        <source>Save the Chart of Metrics…</source>
        <translation>保存指标图…</translation>
    </message>
    <message>
        <source>Save the Chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Save the Class Chart…</source>
        <translation>保存类别图…</translation>
    </message>
    <message>
        <source>Save the Collective…</source>
        <translation>保存集合通信图…</translation>
    </message>
    <message>
        <source>Save the Curves…</source>
        <translation>保存曲线…</translation>
    </message>
    <message>
        <source>Save the Graph…</source>
        <translation>保存模型图…</translation>
    </message>
    <message>
        <source>Save the Grid…</source>
        <translation>保存网格图…</translation>
    </message>
    <message>
        <source>Save the Heat Map…</source>
        <translation>保存热力图…</translation>
    </message>
    <message>
        <source>Save the Histograms…</source>
        <translation>保存直方图…</translation>
    </message>
    <message>
        <source>Save the Idle Chart…</source>
        <translation>保存空闲图…</translation>
    </message>
    <message>
        <source>Save the Map of Layers…</source>
        <translation>保存各层热力图…</translation>
    </message>
    <message>
        <source>Save the Map…</source>
        <translation>保存分布图…</translation>
    </message>
    <message>
        <source>Save the Matrix…</source>
        <translation>保存通信矩阵…</translation>
    </message>
    <message>
        <source>Save the Phase Chart…</source>
        <translation>保存阶段图…</translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the Pipeline…</source>
        <translation>保存流水线图…</translation>
    </message>
    <message>
        <source>Save the Query</source>
        <translation>保存查询</translation>
    </message>
    <message>
        <source>Save the Savings Chart…</source>
        <translation>保存收益图…</translation>
    </message>
    <message>
        <source>Save the Slice…</source>
        <translation>保存切片…</translation>
    </message>
    <message>
        <source>Save the Steps Chart…</source>
        <translation>保存迭代图…</translation>
    </message>
    <message>
        <source>Save the Wall Time Chart…</source>
        <translation>保存耗时构成图…</translation>
    </message>
    <message>
        <source>Save the Waterfall…</source>
        <translation>保存瀑布图…</translation>
    </message>
    <message>
        <source>Saved Queries</source>
        <translation>已保存的查询</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>已保存为 %1</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>预计收益</translation>
    </message>
    <message>
        <source>Savings in a step of %1</source>
        <translation>预计收益（迭代耗时 %1）</translation>
    </message>
    <message>
        <source>Say which operators of the baseline and of the new run do the same work</source>
        <translation>指定基线与本次运行中哪些算子完成相同的工作</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>See a slice here</source>
        <translation>在此查看色块</translation>
    </message>
    <message>
        <source>See where a training job loses time, memory and accuracy, on Ascend NPUs and on GPUs.</source>
        <translation>看清训练任务在昇腾 NPU 和 GPU 上的时间、内存和精度损失在哪里。</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Seen</source>
        <comment>how often</comment>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Select an area of all tracks</source>
        <translation>框选全部泳道</translation>
    </message>
    <message>
        <source>Select an area; Alt stops the snapping</source>
        <translation>框选；按住 Alt 可关闭吸附</translation>
    </message>
    <message>
        <source>Selected range</source>
        <translation>所选区间</translation>
    </message>
    <message>
        <source>Self time</source>
        <translation>自用时间</translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation>不同的设置</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Shift, Ctrl or middle drag</source>
        <translation>按住 Shift、Ctrl 或中键拖动</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Show All Calls</source>
        <translation>显示全部调用</translation>
    </message>
    <message>
        <source>Show All Ranks (Home)</source>
        <translation>显示全部卡（Home）</translation>
    </message>
    <message>
        <source>Show It in Both Timelines</source>
        <translation>在双时间线中显示</translation>
    </message>
    <message>
        <source>Show in Timeline</source>
        <translation>在时间线中显示</translation>
    </message>
    <message>
        <source>Show in the Dump</source>
        <translation>在 dump 中显示</translation>
    </message>
    <message>
        <source>Show in the File Manager</source>
        <translation>在文件管理器中显示</translation>
    </message>
    <message>
        <source>Show in the Graph</source>
        <translation>在模型图中显示</translation>
    </message>
    <message>
        <source>Show in the timeline</source>
        <translation>在时间线中显示</translation>
    </message>
    <message>
        <source>Show its slow link (C)</source>
        <translation>显示它的慢链路（C）</translation>
    </message>
    <message>
        <source>Show on the Timeline</source>
        <translation>在时间线中显示</translation>
    </message>
    <message>
        <source>Show or Hide the Tables</source>
        <translation>显示或隐藏表格</translation>
    </message>
    <message>
        <source>Show the Critical Path</source>
        <translation>显示关键路径</translation>
    </message>
    <message>
        <source>Show the Elements</source>
        <translation>显示元素</translation>
    </message>
    <message>
        <source>Show the List</source>
        <translation>显示列表</translation>
    </message>
    <message>
        <source>Show the Whole Steps</source>
        <translation>显示完整迭代</translation>
    </message>
    <message>
        <source>Show the collective at which it is latest, on all its ranks (C)</source>
        <translation>显示它迟到最多的那次集合通信及参与的全部卡（C）</translation>
    </message>
    <message>
        <source>Show the difference from the baseline, %1</source>
        <translation>显示与基线 %1 的差异</translation>
    </message>
    <message>
        <source>Show the longest on the timeline</source>
        <translation>在时间线中显示耗时最长的一次</translation>
    </message>
    <message>
        <source>Single collectives</source>
        <translation>单次集合通信</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>色块</translation>
    </message>
    <message>
        <source>Slices, and the tables made from them, cover the %1 of %2 ranks whose timelines are loaded.</source>
        <translation>色块及由其得出的表只涵盖 %2 张卡中已加载时间线的 %1 张。</translation>
    </message>
    <message>
        <source>Slow Link</source>
        <translation>慢链路</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>慢链路</translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation>目前的结果：%1</translation>
    </message>
    <message>
        <source>Some links are slow: see Communication.</source>
        <translation>存在慢链路，详见“通信”。</translation>
    </message>
    <message>
        <source>Some links are slower than their peers</source>
        <translation>部分链路比同类链路慢</translation>
    </message>
    <message>
        <source>Some ranks have not been read yet.</source>
        <translation>部分卡尚未读取。</translation>
    </message>
    <message>
        <source>Sort by rank</source>
        <translation>按卡号排序</translation>
    </message>
    <message>
        <source>Sort: %1</source>
        <translation>排序：%1</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>源码</translation>
    </message>
    <message>
        <source>Source Folder…</source>
        <translation>源码文件夹…</translation>
    </message>
    <message>
        <source>Source line or advice</source>
        <translation>源码行或建议</translation>
    </message>
    <message>
        <source>Stack, innermost first</source>
        <translation>调用栈（由内向外）</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Start Page and &amp;Stages</source>
        <translation>起始页与各阶段(&amp;S)</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>Step %1 is idle for %2</source>
        <translation>迭代 %1 空闲 %2</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>迭代 %1：%2</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Stepscope</source>
        <translation>Stepscope</translation>
    </message>
    <message>
        <source>Stepscope ended unexpectedly last time. Your work is restored.</source>
        <translation>Stepscope 上次意外退出，已恢复之前的工作。</translation>
    </message>
    <message>
        <source>Stepscope ended unexpectedly while %1 was open.</source>
        <translation>Stepscope 意外退出，当时打开的是 %1。</translation>
    </message>
    <message>
        <source>Stepscope projects (*.stepscope)</source>
        <translation>Stepscope 工程 (*.stepscope)</translation>
    </message>
    <message>
        <source>Stop Using as the Baseline</source>
        <translation>不再用作基线</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>慢卡</translation>
    </message>
    <message>
        <source>Summaries of ranks, large timelines and unpacked archives. Clearing keeps the archives that are open.</source>
        <translation>各卡的摘要、大型时间线和已解压的压缩包。清除时保留当前打开的压缩包。</translation>
    </message>
    <message>
        <source>Sums over %1 steps</source>
        <translation>%1 个迭代的总和</translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation>交换两侧</translation>
    </message>
    <message>
        <source>T&amp;ables</source>
        <translation>表格(&amp;A)</translation>
    </message>
    <message>
        <source>T, C (under Cluster)</source>
        <translation>T、C（在“集群”中）</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables and columns</source>
        <translation>表和列</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>调试侧</translation>
    </message>
    <message>
        <source>Target [%1]</source>
        <translation>调试侧 [%1]</translation>
    </message>
    <message>
        <source>Target against golden</source>
        <translation>调试侧对比标杆</translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation>调试侧：%1</translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>That is %1 against the baseline&apos;s %2.</source>
        <translation>与基线的 %2 相比为 %1。</translation>
    </message>
    <message>
        <source>That is one of the open files, which is never overwritten.</source>
        <translation>这是已打开的文件之一，不能覆盖。</translation>
    </message>
    <message>
        <source>The %1 of the %2, by step</source>
        <translation>%2：%1，按迭代</translation>
    </message>
    <message>
        <source>The Project That the Migration Tool Was Given</source>
        <translation>提供给迁移工具的工程</translation>
    </message>
    <message>
        <source>The axis that runs across</source>
        <translation>横向的轴</translation>
    </message>
    <message>
        <source>The axis that runs down</source>
        <translation>纵向的轴</translation>
    </message>
    <message>
        <source>The baseline has no record of this memory.</source>
        <translation>基线中没有此内存的记录。</translation>
    </message>
    <message>
        <source>The baseline&apos;s is %1.</source>
        <translation>基线中对应的是 %1。</translation>
    </message>
    <message>
        <source>The baseline&apos;s peak is the same.</source>
        <translation>基线的峰值与此相同。</translation>
    </message>
    <message>
        <source>The baseline&apos;s step %1 is drawn from the start of step %2.</source>
        <translation>基线的迭代 %1 从迭代 %2 的起点开始绘制。</translation>
    </message>
    <message>
        <source>The baseline&apos;s timeline</source>
        <translation>基线的时间线</translation>
    </message>
    <message>
        <source>The baseline, %1, has no open timeline that pairs with this rank.</source>
        <translation>基线 %1 中没有与本卡对应且已打开的时间线。</translation>
    </message>
    <message>
        <source>The call that changed most, in the baseline and in the new run</source>
        <translation>在基线和本次运行中查看变化最大的调用</translation>
    </message>
    <message>
        <source>The capture has no steps.</source>
        <translation>此性能数据中没有迭代。</translation>
    </message>
    <message>
        <source>The checks need both sides&apos; packs.</source>
        <translation>检查需要两侧的配置包。</translation>
    </message>
    <message>
        <source>The chosen finding</source>
        <translation>所选发现</translation>
    </message>
    <message>
        <source>The chosen operator</source>
        <translation>所选算子</translation>
    </message>
    <message>
        <source>The data of any stage: a folder at any level, or files.</source>
        <translation>任意阶段的数据：任意层级的文件夹，或文件。</translation>
    </message>
    <message>
        <source>The device never has to wait for the host to launch its work.</source>
        <translation>Device 侧从不等待 Host 侧下发任务。</translation>
    </message>
    <message>
        <source>The dump names this in its structure, but holds no values for it.</source>
        <translation>dump 的结构中有此节点，但没有它的数据。</translation>
    </message>
    <message>
        <source>The dump of rank %1 does not have this collective.</source>
        <translation>卡 %1 的 dump 中没有此集合通信。</translation>
    </message>
    <message>
        <source>The file&apos;s index: %1</source>
        <translation>文件中的指标：%1</translation>
    </message>
    <message>
        <source>The file&apos;s verdict</source>
        <translation>文件中的结论</translation>
    </message>
    <message>
        <source>The golden dump</source>
        <translation>标杆 dump</translation>
    </message>
    <message>
        <source>The golden dump is not there, so the target is shown alone.</source>
        <translation>找不到标杆 dump，因此只显示调试侧。</translation>
    </message>
    <message>
        <source>The golden&apos;s stack</source>
        <translation>标杆的调用栈</translation>
    </message>
    <message>
        <source>The heights are the square roots of the counts.</source>
        <translation>柱高为元素个数的平方根。</translation>
    </message>
    <message>
        <source>The job to compare with</source>
        <translation>要对比的任务</translation>
    </message>
    <message>
        <source>The largest entries by self time</source>
        <translation>自用时间最长的条目</translation>
    </message>
    <message>
        <source>The levels at the steps&apos; ends</source>
        <translation>各迭代结束时的用量</translation>
    </message>
    <message>
        <source>The links</source>
        <translation>相关链路</translation>
    </message>
    <message>
        <source>The longest of %1 with this name.</source>
        <translation>在 %1 个同名色块中耗时最长。</translation>
    </message>
    <message>
        <source>The metrics are in the accuracy_checking_details file.</source>
        <translation>各项指标位于 accuracy_checking_details 文件中。</translation>
    </message>
    <message>
        <source>The missing data is not here.</source>
        <translation>缺失的数据不在此处。</translation>
    </message>
    <message>
        <source>The modules around the selection</source>
        <translation>所选节点的上级模块</translation>
    </message>
    <message>
        <source>The monitor&apos;s files hold no row that can be read yet. The Messages view says why. With Follow, the curves appear as soon as the job writes some.</source>
        <translation>监测文件中暂无可读取的行，原因见“消息”。勾选“跟踪”后，任务一写入数据就会显示曲线。</translation>
    </message>
    <message>
        <source>The name of a chart must end in one of these: %1</source>
        <translation>图表的文件名必须以下列之一结尾：%1</translation>
    </message>
    <message>
        <source>The names do not confirm which side is the NPU: swap them above if need be.</source>
        <translation>无法从名称确认哪一侧是 NPU，如有需要请在上方交换。</translation>
    </message>
    <message>
        <source>The new timeline</source>
        <translation>本次运行的时间线</translation>
    </message>
    <message>
        <source>The output of the call</source>
        <translation>调用的输出</translation>
    </message>
    <message>
        <source>The pack&apos;s members are empty.</source>
        <translation>配置包中的文件为空。</translation>
    </message>
    <message>
        <source>The partner of %1</source>
        <translation>%1 的匹配对象</translation>
    </message>
    <message>
        <source>The profile that ranks the advice</source>
        <translation>用于为建议排序的性能数据</translation>
    </message>
    <message>
        <source>The profiler counted only what was allocated while it ran, so the real levels are higher.</source>
        <translation>Profiler 只统计了采集期间分配的内存，实际用量更高。</translation>
    </message>
    <message>
        <source>The profiler wrote no tables beside this trace.</source>
        <translation>Profiler 未在此 trace 旁生成表格。</translation>
    </message>
    <message>
        <source>The project has changes that are not saved. Save them?</source>
        <translation>工程有未保存的更改。是否保存？</translation>
    </message>
    <message>
        <source>The project is damaged at %1, which is left out: %2.</source>
        <translation>工程在 %1 处损坏，已略过该部分：%2。</translation>
    </message>
    <message>
        <source>The rank among its peers</source>
        <translation>该卡与同组卡的对比</translation>
    </message>
    <message>
        <source>The rank in the timeline; its late collective</source>
        <translation>在时间线中查看该卡；查看它迟到的集合通信</translation>
    </message>
    <message>
        <source>The rank that works like its peers</source>
        <translation>假设与同组卡表现一致的卡</translation>
    </message>
    <message>
        <source>The rank to go to</source>
        <translation>要转到的卡</translation>
    </message>
    <message>
        <source>The reports have no rows.</source>
        <translation>报告中没有内容。</translation>
    </message>
    <message>
        <source>The rest</source>
        <translation>其余</translation>
    </message>
    <message>
        <source>The selected box has no values. Its worst call, or its first:</source>
        <translation>所选节点没有数据。以下是其中误差最大的调用，或第一个调用：</translation>
    </message>
    <message>
        <source>The shortest of %1 with this name.</source>
        <translation>在 %1 个同名色块中耗时最短。</translation>
    </message>
    <message>
        <source>The size of the %1 of the %2, by step</source>
        <translation>%2：%1（绝对值），按迭代</translation>
    </message>
    <message>
        <source>The source lines are from the rewritten project. Source Folder takes the original.</source>
        <translation>源码行来自改写后的工程。可通过“源码文件夹”指定原始工程。</translation>
    </message>
    <message>
        <source>The stages of the chosen rank&apos;s pipeline against time</source>
        <translation>所选卡所在流水线的各 Stage 随时间的情况</translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation>表格中没有数据。</translation>
    </message>
    <message>
        <source>The table to show</source>
        <translation>要显示的表</translation>
    </message>
    <message>
        <source>The tensor is empty.</source>
        <translation>张量为空。</translation>
    </message>
    <message>
        <source>The tool found nothing of this kind.</source>
        <translation>工具未发现此类问题。</translation>
    </message>
    <message>
        <source>The two runs share no curve.</source>
        <translation>两次运行没有共同的曲线。</translation>
    </message>
    <message>
        <source>The whole step</source>
        <translation>整个迭代</translation>
    </message>
    <message>
        <source>There are no metrics for this call, only a verdict: %1</source>
        <translation>此调用没有指标，只有结论：%1</translation>
    </message>
    <message>
        <source>There are none here.</source>
        <translation>此处没有这类内容。</translation>
    </message>
    <message>
        <source>There is no such idle time in this step.</source>
        <translation>此迭代中没有这类空闲时间。</translation>
    </message>
    <message>
        <source>There is no such time here.</source>
        <translation>此处没有这类耗时。</translation>
    </message>
    <message>
        <source>There is not enough memory, so a view may be unfinished. Close a job or another program, and reload.</source>
        <translation>内存不足，部分视图可能不完整。请关闭某个任务或其他程序，然后重新加载。</translation>
    </message>
    <message>
        <source>These captures hold no collective, send or receive. On Ascend, record a job of several ranks with profiler_level Level1 or higher, and keep communication.json and communication_matrix.json, or analysis.db.</source>
        <translation>这些性能数据中没有集合通信、发送或接收。在昇腾上，请将 profiler_level 设为 Level1 或更高后采集多卡任务，并保留 communication.json 和 communication_matrix.json，或保留 analysis.db。</translation>
    </message>
    <message>
        <source>These files hold summaries, and no timeline. Open the ranks&apos; own captures to see one.</source>
        <translation>这些文件只含摘要，不含时间线。要查看时间线，请打开各卡的原始性能数据。</translation>
    </message>
    <message>
        <source>These ranks have no figures for their steps. Those come from a timeline with kernels or operators, or from step_trace_time.csv.</source>
        <translation>这些卡没有迭代数据。迭代数据来自含 Kernel 或算子的时间线，或来自 step_trace_time.csv。</translation>
    </message>
    <message>
        <source>These sizes do not fit: %1.</source>
        <translation>并行大小不匹配：%1。</translation>
    </message>
    <message>
        <source>This capture does not tell waiting from transfer. Open the other ranks with it.</source>
        <translation>此性能数据无法区分等待与传输。请同时打开其他卡。</translation>
    </message>
    <message>
        <source>This capture records no launches.</source>
        <translation>此性能数据未记录下发。</translation>
    </message>
    <message>
        <source>This capture takes %1.</source>
        <translation>本次采集耗时 %1。</translation>
    </message>
    <message>
        <source>This data is simulated.</source>
        <translation>此数据为模拟数据。</translation>
    </message>
    <message>
        <source>This dump holds statistics, and no elements.

For those, dump with &quot;task&quot;: &quot;tensor&quot;. A &quot;list&quot; of the calls that matter keeps it small.</source>
        <translation>此 dump 只含统计量，不含元素。

要查看元素，请使用 &quot;task&quot;: &quot;tensor&quot; 采集。用 &quot;list&quot; 指定关注的调用可减小数据量。</translation>
    </message>
    <message>
        <source>This finding has no list.</source>
        <translation>此发现没有明细列表。</translation>
    </message>
    <message>
        <source>This holds several runs, so none is taken for the golden.</source>
        <translation>其中包含多次运行，因此未将任何一次用作标杆。</translation>
    </message>
    <message>
        <source>This job is simulated. No device ran it.</source>
        <translation>此任务为模拟数据，并未在任何设备上运行。</translation>
    </message>
    <message>
        <source>This needs a baseline. Open a second profile, and choose it on the Compare page.</source>
        <translation>此功能需要基线。请再打开一份性能数据，并在“对比”页中选择它。</translation>
    </message>
    <message>
        <source>This rank</source>
        <translation>本卡</translation>
    </message>
    <message>
        <source>This rank has neither kernels nor operators, so there is no critical path.</source>
        <translation>此卡既没有 Kernel 也没有算子，因此没有关键路径。</translation>
    </message>
    <message>
        <source>This rank has neither kernels nor operators, so there is no step to explain.</source>
        <translation>此卡既没有 Kernel 也没有算子，因此没有可分析的迭代。</translation>
    </message>
    <message>
        <source>This rank has no record of memory.</source>
        <translation>此卡没有内存记录。</translation>
    </message>
    <message>
        <source>This step and rank has no NaN or Inf, apart from any masks.</source>
        <translation>除掩码外，此迭代和卡没有 NaN 或 Inf。</translation>
    </message>
    <message>
        <source>This step and rank has no calls.</source>
        <translation>此迭代和卡没有调用。</translation>
    </message>
    <message>
        <source>This step has no time of its own.</source>
        <translation>此迭代没有自身的耗时。</translation>
    </message>
    <message>
        <source>This step takes %1.</source>
        <translation>本迭代耗时 %1。</translation>
    </message>
    <message>
        <source>This value has no file. Choose a tensor among the calls below.</source>
        <translation>此值没有对应的文件。请在下方的调用中选择一个张量。</translation>
    </message>
    <message>
        <source>This view needs a rank&apos;s timeline. Click a rank under Project to load one, if its capture is at hand.</source>
        <translation>此视图需要某张卡的时间线。如果有该卡的性能数据，请在“工程”中单击该卡以加载。</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Tick several operators…</source>
        <translation>勾选多个算子…</translation>
    </message>
    <message>
        <source>Tick the operators that do the same work. Either side may have several.</source>
        <translation>勾选完成相同工作的算子，两侧均可多选。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Time for each step</source>
        <translation>每个迭代的耗时</translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation>%1 中的耗时</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间线</translation>
    </message>
    <message>
        <source>Timelines and compared dumps beyond it are let go, and read again when you need them.</source>
        <translation>超出预算的时间线和已比对的 dump 数据会被释放，需要时重新读取。</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Times are sums, on the mean rank</source>
        <translation>耗时为总和，取各卡的平均值</translation>
    </message>
    <message>
        <source>To see the source lines, choose the Source Folder.</source>
        <translation>要查看源码行，请选择“源码文件夹”。</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>自顶向下</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Totals and What-Ifs of the Critical Path</source>
        <translation>关键路径的汇总与假设分析</translation>
    </message>
    <message>
        <source>Traces, dumps and archives (*.json *.gz *.db *.csv *.xlsx *.vis *.pt *.npy *.zip);;All files (*)</source>
        <translation>trace、dump 和压缩包 (*.json *.gz *.db *.csv *.xlsx *.vis *.pt *.npy *.zip);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>Try Every Stage</source>
        <translation>试用全部阶段</translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Try a Simulated Profile</source>
        <translation>试用模拟的性能数据</translation>
    </message>
    <message>
        <source>Tune the speed</source>
        <translation>调优性能</translation>
    </message>
    <message>
        <source>Two Timelines</source>
        <translation>双时间线</translation>
    </message>
    <message>
        <source>Two timelines</source>
        <translation>双时间线</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type of collective</source>
        <translation>集合通信类型</translation>
    </message>
    <message>
        <source>Type or paste a path</source>
        <translation>输入或粘贴路径</translation>
    </message>
    <message>
        <source>Type parts of the operators&apos; names</source>
        <translation>输入算子名称的一部分</translation>
    </message>
    <message>
        <source>Typical step</source>
        <translation>典型迭代</translation>
    </message>
    <message>
        <source>Un&amp;do the Pairing</source>
        <translation>撤销匹配(&amp;D)</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>Unpair This Module and Its Contents</source>
        <translation>取消匹配此模块及其内容</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Use a &amp;Mapping File…</source>
        <translation>使用映射文件(&amp;M)…</translation>
    </message>
    <message>
        <source>Use a Mapping File</source>
        <translation>使用映射文件</translation>
    </message>
    <message>
        <source>Use as the Baseline</source>
        <translation>用作基线</translation>
    </message>
    <message>
        <source>Use the Capture&apos;s</source>
        <translation>使用性能数据中的配置</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Verdicts from the file</source>
        <translation>结论来自文件</translation>
    </message>
    <message>
        <source>Verdicts on statistics</source>
        <translation>统计量的判定</translation>
    </message>
    <message>
        <source>Verdicts on tensors</source>
        <translation>张量的判定</translation>
    </message>
    <message>
        <source>W, S</source>
        <translation>W、S</translation>
    </message>
    <message>
        <source>W, S, Ctrl+wheel</source>
        <translation>W、S、Ctrl+滚轮</translation>
    </message>
    <message>
        <source>W, S, Ctrl+wheel, pinch</source>
        <translation>W、S、Ctrl+滚轮、双指捏合</translation>
    </message>
    <message>
        <source>Walk the tree; Shift takes in all inside</source>
        <translation>在树中移动；按住 Shift 作用于内部全部节点</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warning: the cosine falls by more than</source>
        <translation>警告：余弦相似度的降幅大于</translation>
    </message>
    <message>
        <source>Warning: the norm&apos;s error grows more than</source>
        <translation>警告：范数误差的增长大于</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Watch training</source>
        <translation>监测训练状态</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>What next</source>
        <translation>后续操作</translation>
    </message>
    <message>
        <source>What the bands link</source>
        <translation>色带连接的对象</translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation>颜色的含义</translation>
    </message>
    <message>
        <source>What the matrix shows</source>
        <translation>矩阵显示的指标</translation>
    </message>
    <message>
        <source>What the slice shows</source>
        <translation>切片显示的内容</translation>
    </message>
    <message>
        <source>What to colour by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation>对比的内容</translation>
    </message>
    <message>
        <source>What to group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>What to list</source>
        <translation>列出的内容</translation>
    </message>
    <message>
        <source>What to stack</source>
        <translation>堆叠的内容</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>所在</translation>
    </message>
    <message>
        <source>Where each curve parts from the baseline&apos;s, cause before effect</source>
        <translation>各曲线偏离基线的位置，先因后果</translation>
    </message>
    <message>
        <source>Where each rank&apos;s step goes</source>
        <translation>各卡的迭代耗时构成</translation>
    </message>
    <message>
        <source>Where is %1 now?</source>
        <translation>%1 现在位于何处？</translation>
    </message>
    <message>
        <source>Where the timelines are aligned</source>
        <translation>时间线的对齐位置</translation>
    </message>
    <message>
        <source>Which calls to list</source>
        <translation>要列出的调用</translation>
    </message>
    <message>
        <source>Which nodes to find</source>
        <translation>要查找的节点</translation>
    </message>
    <message>
        <source>Who keeps them waiting?</source>
        <translation>在等哪张卡？</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>整个采集过程</translation>
    </message>
    <message>
        <source>Whole capture: %1</source>
        <translation>整个采集过程：%1</translation>
    </message>
    <message>
        <source>Whose time</source>
        <translation>统计哪一侧的耗时</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Within 0.1%, 0.5%</source>
        <translation>双千、双千分之五</translation>
    </message>
    <message>
        <source>Words that a layer&apos;s name must hold</source>
        <translation>层名称须包含的词</translation>
    </message>
    <message>
        <source>Words that a row must hold, and limits such as size&gt;10MB or total&gt;=2ms</source>
        <translation>行中须包含的词，以及 size&gt;10MB 或 total&gt;=2ms 等条件</translation>
    </message>
    <message>
        <source>Working out what to fix…</source>
        <translation>正在分析可优化之处…</translation>
    </message>
    <message>
        <source>Worst elements</source>
        <translation>误差最大的元素</translation>
    </message>
    <message>
        <source>Worst error by layer and step</source>
        <translation>各层、各迭代的最大误差</translation>
    </message>
    <message>
        <source>Worst error inside: %1</source>
        <translation>内部最大误差：%1</translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation>正在生成报告…</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Zoom In (W)</source>
        <translation>放大（W）</translation>
    </message>
    <message>
        <source>Zoom Out (S)</source>
        <translation>缩小（S）</translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation>以指针为中心缩放</translation>
    </message>
    <message>
        <source>Zoom to a range</source>
        <translation>缩放到区间</translation>
    </message>
    <message>
        <source>and %1 shorter</source>
        <translation>另有 %1 个耗时更短的</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>%1 时</translation>
    </message>
    <message>
        <source>at the peak</source>
        <translation>峰值时</translation>
    </message>
    <message>
        <source>attempt %1: %2</source>
        <translation>第 %1 次启动：%2</translation>
    </message>
    <message>
        <source>axis %1 = </source>
        <translation>轴 %1 = </translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空</translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>clean</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>golden</source>
        <translation>标杆</translation>
    </message>
    <message>
        <source>host operators</source>
        <translation>Host 算子</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>loading</source>
        <translation>加载中</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>msprobe lists nothing here.</source>
        <translation>msprobe 在此项中未列出内容。</translation>
    </message>
    <message>
        <source>msprobe&apos;s mappings (*.yaml *.yml);;All files (*)</source>
        <translation>msprobe 映射文件 (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>msprobe&apos;s result beside them has no chapter of its own: %1</source>
        <translation>旁边的 msprobe 结果不另立章节：%1</translation>
    </message>
    <message>
        <source>none marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>overlooks it</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>parts from the baseline</source>
        <translation>偏离基线</translation>
    </message>
    <message>
        <source>range of all %1</source>
        <translation>全部 %1 条的范围</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>starts on the device</source>
        <translation>在 Device 侧开始</translation>
    </message>
    <message>
        <source>step %1</source>
        <translation>迭代 %1</translation>
    </message>
    <message>
        <source>step %1 only</source>
        <translation>仅迭代 %1</translation>
    </message>
    <message>
        <source>summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>target</source>
        <translation>调试侧</translation>
    </message>
    <message>
        <source>that growth</source>
        <translation>这部分增长</translation>
    </message>
    <message>
        <source>the baseline&apos;s</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>the golden is %1, so elements cannot be paired</source>
        <translation>标杆为 %1，无法逐元素比对</translation>
    </message>
    <message>
        <source>they make %1 ranks, and the job has %2</source>
        <translation>共需 %1 张卡，而任务有 %2 张</translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>× as fast</source>
        <translation> 倍速度</translation>
    </message>
    <message>
        <source>… %1 in libraries</source>
        <translation>…库中的 %1 帧</translation>
    </message>
    <message>
        <source>… and %1 more in the table of calls</source>
        <translation>…另有 %1 项，见调用表</translation>
    </message>
    <message>
        <source>… from inputs whose cosine is above</source>
        <translation>…且输入的余弦相似度高于</translation>
    </message>
    <message>
        <source>… or, after exact inputs, is more than</source>
        <translation>…或输入完全一致时，误差大于</translation>
    </message>
    <message>
        <source>… while the inputs&apos; is off by less than</source>
        <translation>…且输入范数的偏差小于</translation>
    </message>
    <message>
        <source>… while the inputs&apos; share is above</source>
        <translation>…且输入的双千指标高于</translation>
    </message>
</context>
</TS>
