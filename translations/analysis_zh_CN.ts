<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>analysis</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>so many ranks of a kind</comment>
        <translation>%1 张卡%2</translation>
    </message>
    <message>
        <source>%1 (%2 of step %3)</source>
        <translation>%1（占迭代 %3 的 %2）</translation>
    </message>
    <message>
        <source>%1 (%2 of the capture)</source>
        <translation>%1（占采集时长的 %2）</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>%1 (backward)</source>
        <translation>%1（反向）</translation>
    </message>
    <message>
        <source>%1 (forward)</source>
        <translation>%1（前向）</translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation>%1 GB/s</translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation>%1 MHz</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <comment>a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1 arrives in %2 from another rank, or the reduction overflows.</source>
        <translation>%2 中的 %1 来自其他卡，或是归约时发生了溢出。</translation>
    </message>
    <message>
        <source>%1 arrives in %2 from rank %3.</source>
        <translation>%2 中的 %1 来自卡 %3。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1，带宽 %2</translation>
    </message>
    <message>
        <source>%1 at step %2 on rank %3</source>
        <translation>%1（迭代 %2，卡 %3）</translation>
    </message>
    <message>
        <source>%1 blocks on %2 cores</source>
        <translation>%1 个 Block，%2 个核</translation>
    </message>
    <message>
        <source>%1 call that differs as a consequence</source>
        <translation>%1 次连带出现差异的调用</translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation>%1 次调用</translation>
    </message>
    <message>
        <source>%1 calls are not supported on the NPU.</source>
        <translation>有 %1 处调用在 NPU 上不受支持。</translation>
    </message>
    <message>
        <source>%1 calls from %2</source>
        <translation>自 %2 起的 %1 次调用</translation>
    </message>
    <message>
        <source>%1 calls ran on the AI CPU, for %2, or %3 of kernel time. %4 takes the most.</source>
        <translation>%1 次调用运行在 AI CPU 上，耗时 %2，占 Kernel 总耗时的 %3。其中 %4 耗时最多。</translation>
    </message>
    <message>
        <source>%1 calls that differ as a consequence</source>
        <translation>%1 次连带出现差异的调用</translation>
    </message>
    <message>
        <source>%1 calls that it spreads to</source>
        <translation>扩散到的 %1 次调用</translation>
    </message>
    <message>
        <source>%1 changed most: %2.</source>
        <translation>%1 变化最大：%2。</translation>
    </message>
    <message>
        <source>%1 differences change numerics.</source>
        <translation>有 %1 处差异会影响数值。</translation>
    </message>
    <message>
        <source>%1 differences may change numerics.</source>
        <translation>有 %1 处差异可能影响数值。</translation>
    </message>
    <message>
        <source>%1 first appears in %2.</source>
        <translation>%1 最早出现在 %2。</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>自 %2 起的 %1 个</translation>
    </message>
    <message>
        <source>%1 goes to communication that overlaps no compute.</source>
        <translation>未被计算掩盖的通信耗时 %1。</translation>
    </message>
    <message>
        <source>%1 goes to copies that overlap no compute.</source>
        <translation>未被计算掩盖的拷贝耗时 %1。</translation>
    </message>
    <message>
        <source>%1 grows by %2 a step, and peaks at %3.</source>
        <translation>%1 每个迭代增长 %2，峰值为 %3。</translation>
    </message>
    <message>
        <source>%1 has NaN or Inf where the golden has none</source>
        <translation>%1 含有标杆中没有的 NaN 或 Inf</translation>
    </message>
    <message>
        <source>%1 has another dtype or shape on the GPU. The sides may be of different dumps.</source>
        <translation>%1 在 GPU 上的数据类型或 Shape 不同。两侧可能来自不同的 dump 数据。</translation>
    </message>
    <message>
        <source>%1 has blank metrics, which msprobe takes for no error.</source>
        <translation>%1 的指标为空，msprobe 将其视为没有误差。</translation>
    </message>
    <message>
        <source>%1 have shapes that do not suit the cores</source>
        <translation>%1 的 Shape 对硬件不亲和</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1 in %2 gaps</source>
        <translation>%2 个间隙，共 %1</translation>
    </message>
    <message>
        <source>%1 in one gap</source>
        <translation>1 个间隙，共 %1</translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation>%1（Stage %2）</translation>
    </message>
    <message>
        <source>%1 is %2 against %3</source>
        <translation>%1 为 %2，标杆为 %3</translation>
    </message>
    <message>
        <source>%1 is in %2 already, from the data, an earlier step, or a call that was not dumped, such as a cast.</source>
        <translation>%2 中已有 %1，来自数据、更早的迭代，或类型转换等未采集的调用。</translation>
    </message>
    <message>
        <source>%1 is in its weights (%2) already, from an earlier step or a checkpoint.</source>
        <translation>它的权重（%2）中已有 %1，来自更早的迭代或 checkpoint。</translation>
    </message>
    <message>
        <source>%1 is in its weights (%2) already. Step %3 is clean, so look at the update after it.</source>
        <translation>它的权重（%2）中已有 %1。迭代 %3 正常，请检查其后的参数更新。</translation>
    </message>
    <message>
        <source>%1 is listed more than once. The last of its parents counts.</source>
        <translation>%1 被列出了多次，以最后一个父节点为准。</translation>
    </message>
    <message>
        <source>%1 is named as a parent, but is no node. It is shown at the top level.</source>
        <translation>%1 被指定为父节点，但它不是节点。已显示在顶层。</translation>
    </message>
    <message>
        <source>%1 is off by %2</source>
        <translation>%1 的误差为 %2</translation>
    </message>
    <message>
        <source>%1 is the first to explode, at step %2 on rank %3.</source>
        <translation>%1 最先出现数值爆炸（迭代 %2，卡 %3）。</translation>
    </message>
    <message>
        <source>%1 is the first to go dead, at step %2 on rank %3.</source>
        <translation>%1 最先归零（迭代 %2，卡 %3）。</translation>
    </message>
    <message>
        <source>%1 is the first to hold NaN or Inf, at step %2 on rank %3.</source>
        <translation>%1 最先出现 NaN 或 Inf（迭代 %2，卡 %3）。</translation>
    </message>
    <message>
        <source>%1 is the first to vanish, at step %2 on rank %3.</source>
        <translation>%1 最先出现数值消失（迭代 %2，卡 %3）。</translation>
    </message>
    <message>
        <source>%1 lacks the golden&apos;s NaN or Inf</source>
        <translation>%1 没有标杆中的 NaN 或 Inf</translation>
    </message>
    <message>
        <source>%1 later call differs as a result.</source>
        <translation>后续 %1 次调用因此出现差异。</translation>
    </message>
    <message>
        <source>%1 later calls differ as a result.</source>
        <translation>后续 %1 次调用因此出现差异。</translation>
    </message>
    <message>
        <source>%1 leave the cores partly idle</source>
        <translation>%1 未充分利用 AI Core</translation>
    </message>
    <message>
        <source>%1 link is slow: %2 → %3 (%4) moves %5 GB/s where its peers move %6.</source>
        <translation>有 %1 条慢链路：%2 → %3（%4）的带宽为 %5 GB/s，同类链路为 %6 GB/s。</translation>
    </message>
    <message>
        <source>%1 link is slow: %2 → %3 moves %4 GB/s over %5, and its peers %6.</source>
        <translation>有 %1 条慢链路：%2 → %3 的 %5 带宽为 %4 GB/s，同类链路为 %6 GB/s。</translation>
    </message>
    <message>
        <source>%1 links are slow. The worst, %2 → %3 (%4), moves %5 GB/s where its peers move %6.</source>
        <translation>有 %1 条慢链路。最慢的是 %2 → %3（%4），带宽为 %5 GB/s，同类链路为 %6 GB/s。</translation>
    </message>
    <message>
        <source>%1 links are slow. The worst, %2 → %3, moves %4 GB/s over %5, and its peers %6.</source>
        <translation>有 %1 条慢链路。最慢的是 %2 → %3，其 %5 带宽为 %4 GB/s，同类链路为 %6 GB/s。</translation>
    </message>
    <message>
        <source>%1 mostly run at a limit of the cores</source>
        <translation>%1 大多已达到 AI Core 的瓶颈</translation>
    </message>
    <message>
        <source>%1 of %2 collectives carry less than 1 MB. They take %3.</source>
        <translation>%2 次集合通信中，有 %1 次的数据量不到 1 MB，共耗时 %3。</translation>
    </message>
    <message>
        <source>%1 of %2 collectives overlap matrix products and reach only %3 over SDMA.</source>
        <translation>%2 次集合通信中，有 %1 次与矩阵乘并行，SDMA 带宽仅为 %3。</translation>
    </message>
    <message>
        <source>%1 of %2 collectives send SDMA packets of an unaligned size. The main one is %3 (%4).</source>
        <translation>%2 次集合通信中，有 %1 次发送了大小未对齐的 SDMA 包，其中最主要的是 %3（%4）。</translation>
    </message>
    <message>
        <source>%1 of %2 ranks</source>
        <translation>%2 张卡中的 %1 张</translation>
    </message>
    <message>
        <source>%1 of %2 rules ran; the others lack data.</source>
        <translation>%2 条规则中运行了 %1 条，其余缺少数据。</translation>
    </message>
    <message>
        <source>%1 of it is compute, led by %2.</source>
        <translation>其中计算占 %1，最多的是“%2”。</translation>
    </message>
    <message>
        <source>%1 of it is on %2.</source>
        <translation>其中 %1 位于“%2”。</translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation>%1 相差 %2</translation>
    </message>
    <message>
        <source>%1 on %2 hosts</source>
        <translation>%1，分布在 %2 个节点上</translation>
    </message>
    <message>
        <source>%1 on rank %2</source>
        <translation>%1（卡 %2）</translation>
    </message>
    <message>
        <source>%1 other arguments</source>
        <translation>其他 %1 个参数</translation>
    </message>
    <message>
        <source>%1 over %2 at %3</source>
        <translation>经 %2 传输 %1，带宽 %3</translation>
    </message>
    <message>
        <source>%1 passes outside operators, led by %2 at %3.</source>
        <translation>算子之外耗时 %1，其中最多的是“%2”，共 %3。</translation>
    </message>
    <message>
        <source>%1 ranks</source>
        <translation>%1 张卡</translation>
    </message>
    <message>
        <source>%1 ranks hold the job back. Rank %2 is the worst and costs %3 a step.</source>
        <translation>%1 张卡拖慢了任务。卡 %2 最严重，每个迭代损失 %3。</translation>
    </message>
    <message>
        <source>%1 ranks on host %2 hold the job back and cost %3 a step.</source>
        <translation>节点 %2 上的 %1 张卡拖慢了任务，每个迭代损失 %3。</translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation>%1 个迭代</translation>
    </message>
    <message>
        <source>%1 the GPU&apos;s</source>
        <translation>GPU 的 %1</translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation>%1 未设置</translation>
    </message>
    <message>
        <source>%1 was skipped, as its name has another form or a number that its standard needs is unusable.</source>
        <translation>已跳过 %1：其名称格式不符，或其比对标准所需的数值不可用。</translation>
    </message>
    <message>
        <source>%1 · %2 calls</source>
        <translation>%1 · %2 次调用</translation>
    </message>
    <message>
        <source>%1 · %2 of %3 calls matched</source>
        <translation>%1 · %3 次调用中匹配了 %2 次</translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation>%1 · %2 · %3</translation>
    </message>
    <message>
        <source>%1 → %2, %3, step %4</source>
        <translation>%1 → %2，%3，迭代 %4</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <comment>a list</comment>
        <translation>%1、%2</translation>
    </message>
    <message>
        <source>%1, %2 only in the golden</source>
        <translation>%1，另有 %2 次仅标杆有</translation>
    </message>
    <message>
        <source>%1, aligned ones at %2</source>
        <translation>%1，对齐的包为 %2</translation>
    </message>
    <message>
        <source>%1, all on host %2</source>
        <translation>%1，都在节点 %2 上</translation>
    </message>
    <message>
        <source>%1, as %2 (as given).</source>
        <translation>%1，并行策略为 %2（手动指定）。</translation>
    </message>
    <message>
        <source>%1, as %2 (from the groups).</source>
        <translation>%1，并行策略为 %2（由通信域推断）。</translation>
    </message>
    <message>
        <source>%1, as %2 (from the metadata).</source>
        <translation>%1，并行策略为 %2（来自元数据）。</translation>
    </message>
    <message>
        <source>%1, as from %2</source>
        <translation>%1，例如从 %2 开始</translation>
    </message>
    <message>
        <source>%1, bus %2 GB/s</source>
        <translation>%1，总线带宽 %2 GB/s</translation>
    </message>
    <message>
        <source>%1, byte %2: %3</source>
        <translation>%1，字节 %2：%3</translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation>%1（调用自 %2）</translation>
    </message>
    <message>
        <source>%1, in a parallel layout that the captures do not show.</source>
        <translation>%1，从性能数据中看不出并行策略。</translation>
    </message>
    <message>
        <source>%1, on host %2</source>
        <translation>%1，在节点 %2 上</translation>
    </message>
    <message>
        <source>%1, outside any module</source>
        <translation>%1（不属于任何模块）</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1. Of the ranks captured, %2 arrives last; the longest wait is %3.</source>
        <translation>%1。已采集的卡中，卡 %2 最晚到达；最长等待 %3。</translation>
    </message>
    <message>
        <source>%1. Only one of its ranks was captured.</source>
        <translation>%1。参与的卡中只采集了一张。</translation>
    </message>
    <message>
        <source>%1. Rank %2 arrives last; the longest wait is %3.</source>
        <translation>%1。卡 %2 最晚到达；最长等待 %3。</translation>
    </message>
    <message>
        <source>%1: %2; must be %3.</source>
        <translation>%1：%2；要求%3。</translation>
    </message>
    <message>
        <source>%1: add %2</source>
        <translation>%1：加入 %2</translation>
    </message>
    <message>
        <source>%1: algorithm %2 GB/s</source>
        <translation>%1：算法带宽 %2 GB/s</translation>
    </message>
    <message>
        <source>%1: leave unpaired</source>
        <translation>%1：不匹配</translation>
    </message>
    <message>
        <source>%1: pair with %2</source>
        <translation>%1：与 %2 匹配</translation>
    </message>
    <message>
        <source>%1: take out %2</source>
        <translation>%1：移除 %2</translation>
    </message>
    <message>
        <source>%1: this could save %2 of a step of %3.</source>
        <translation>%1：每个迭代耗时 %3，预计可节省 %2。</translation>
    </message>
    <message>
        <source>%2 is nested more than %1 levels deep. It is shown at the deepest level.</source>
        <translation>%2 的嵌套超过 %1 层。已显示在最深一层。</translation>
    </message>
    <message>
        <source>(Python between operators)</source>
        <translation>（算子之间的 Python 代码）</translation>
    </message>
    <message>
        <source>(blocks not recorded)</source>
        <translation>（未记录内存块）</translation>
    </message>
    <message>
        <source>(launch not recorded)</source>
        <translation>（未记录下发）</translation>
    </message>
    <message>
        <source>(no host code in particular)</source>
        <translation>（无特定的 Host 代码）</translation>
    </message>
    <message>
        <source>(no operator)</source>
        <translation>（无算子）</translation>
    </message>
    <message>
        <source>(not accounted for)</source>
        <translation>（来源不明）</translation>
    </message>
    <message>
        <source>(not recorded)</source>
        <translation>（未记录）</translation>
    </message>
    <message>
        <source>(older than the capture)</source>
        <translation>（采集开始前已分配）</translation>
    </message>
    <message>
        <source>(outside any module)</source>
        <translation>（不属于任何模块）</translation>
    </message>
    <message>
        <source>(outside any operator)</source>
        <translation>（不属于任何算子）</translation>
    </message>
    <message>
        <source>, %1 %2</source>
        <translation>，%1 %2</translation>
    </message>
    <message>
        <source>1 call</source>
        <translation>1 次调用</translation>
    </message>
    <message>
        <source>1 call is not supported on the NPU.</source>
        <translation>有 1 处调用在 NPU 上不受支持。</translation>
    </message>
    <message>
        <source>1 difference changes numerics.</source>
        <translation>有 1 处差异会影响数值。</translation>
    </message>
    <message>
        <source>1 difference may change numerics.</source>
        <translation>有 1 处差异可能影响数值。</translation>
    </message>
    <message>
        <source>1 rank</source>
        <translation>1 张卡</translation>
    </message>
    <message>
        <source>1 step</source>
        <translation>1 个迭代</translation>
    </message>
    <message>
        <source>A baseline to compare with: mark one in the window, or give it with -bp.</source>
        <translation>需要用于对比的基线：在窗口中设置，或用 -bp 指定。</translation>
    </message>
    <message>
        <source>A batch that was prefetched arrives within 10 ms, and leaves the device idle for less than 2% of a step.</source>
        <translation>已预取的 batch 应在 10 ms 内到达，造成的 Device 空闲不到迭代的 2%。</translation>
    </message>
    <message>
        <source>A checksum of the elements. It differs if one bit does.</source>
        <translation>所有元素的校验值。只要有一位不同，它就不同。</translation>
    </message>
    <message>
        <source>A collection of less than 1 ms goes unnoticed.</source>
        <translation>短于 1 ms 的回收可以忽略。</translation>
    </message>
    <message>
        <source>A duration filter needs a time, such as dur&gt;1.5ms.</source>
        <translation>按耗时过滤需要给出时间，例如 dur&gt;1.5ms。</translation>
    </message>
    <message>
        <source>A file has one of its outputs more than once.</source>
        <translation>它的某个输出在文件中出现了多次。</translation>
    </message>
    <message>
        <source>A group does not list its ranks. Those that were not captured are named by the spacing of those that were.</source>
        <translation>某个通信域未列出其成员。未采集的卡的卡号按已采集卡的间隔推算。</translation>
    </message>
    <message>
        <source>A healthy step is at least 90% compute, and loses less than 2% to any one cause.</source>
        <translation>健康的迭代中计算至少占 90%，任何单一原因造成的损失都不到 2%。</translation>
    </message>
    <message>
        <source>A host, path or name, which differs between any two jobs.</source>
        <translation>主机名、路径或名称，任意两个任务之间都会不同。</translation>
    </message>
    <message>
        <source>A link is left out: it leads to a rank that was not captured, and nothing says which rank that is.</source>
        <translation>已略过一条链路：它通向一张未采集的卡，且无法确定是哪一张。</translation>
    </message>
    <message>
        <source>A link is slower than its peers</source>
        <translation>某条链路比同类链路慢</translation>
    </message>
    <message>
        <source>A package that is not known to take part in training.</source>
        <translation>据目前所知，该库不参与训练。</translation>
    </message>
    <message>
        <source>A packet is sent again after about 4 s. A sound link moves more than 1 GB/s.</source>
        <translation>丢包约 4 s 后才会重传。正常链路的带宽应高于 1 GB/s。</translation>
    </message>
    <message>
        <source>A pause of more than 200 ms with hardly a call to the runtime is typical of Python&apos;s collector, which this capture does not show.</source>
        <translation>停顿超过 200 ms 且几乎没有运行时调用，是 Python 垃圾回收的典型表现，但这份性能数据没有记录垃圾回收。</translation>
    </message>
    <message>
        <source>A pipeline stage holds the job back</source>
        <translation>某个流水线 Stage 拖慢了任务</translation>
    </message>
    <message>
        <source>A product at its limit gets faster only with less work or a narrower type.</source>
        <translation>已达瓶颈的矩阵乘只能靠减少计算量或降低位宽来加速。</translation>
    </message>
    <message>
        <source>A product is at its limit with aic_mac 80% or aic_mte2 95% busy.</source>
        <translation>aic_mac 利用率达到 80% 或 aic_mte2 达到 95% 时，矩阵乘即达到瓶颈。</translation>
    </message>
    <message>
        <source>A query can only read, with SELECT or PRAGMA table_info. It changes no table and opens no file.</source>
        <translation>查询只能用 SELECT 或 PRAGMA table_info 读取，不能修改表，也不能打开文件。</translation>
    </message>
    <message>
        <source>A run counts if it comes more than 5 times, and the device is busy for under 40% of it or moves data for over 80%.</source>
        <translation>序列出现超过 5 次，且 Device 的工作时间不到 40% 或搬运数据的时间超过 80%，才会计入。</translation>
    </message>
    <message>
        <source>A search path. The packages show what it finds.</source>
        <translation>搜索路径。实际找到的内容见三方库。</translation>
    </message>
    <message>
        <source>A slow link of rank %1 costs %2 a step.</source>
        <translation>卡 %1 的一条慢链路使每个迭代损失 %2。</translation>
    </message>
    <message>
        <source>A slow rank holds the job back</source>
        <translation>慢卡拖慢了任务</translation>
    </message>
    <message>
        <source>A step takes %1, and %2 in the baseline. Rank %3&apos;s own work changed most: %4.</source>
        <translation>每个迭代耗时 %1，基线为 %2。卡 %3 的自身耗时变化最大：%4。</translation>
    </message>
    <message>
        <source>A step takes %1, and no finding is known to save 5% of it.</source>
        <translation>每个迭代耗时 %1，没有哪项发现的已知收益达到其 5%。</translation>
    </message>
    <message>
        <source>A step takes %1, and no rule finds anything.</source>
        <translation>每个迭代耗时 %1，所有规则均未发现问题。</translation>
    </message>
    <message>
        <source>A step that the capture cut short is left out.</source>
        <translation>已排除未采集完整的迭代。</translation>
    </message>
    <message>
        <source>A tensor cannot be read, so its row goes by the statistics. The first: %1</source>
        <translation>有张量无法读取，对应的行改按统计量判断。第一个：%1</translation>
    </message>
    <message>
        <source>A vector kernel is at its limit with one of aiv_mte2, aiv_mte3 and aiv_vec 70% busy, or the three together 90%.</source>
        <translation>aiv_mte2、aiv_mte3、aiv_vec 之一的利用率达到 70%，或三者合计达到 90% 时，Vector Kernel 即达到瓶颈。</translation>
    </message>
    <message>
        <source>A well-tiled kernel keeps one unit busy for more than 80% of its time.</source>
        <translation>Tiling 合理的 Kernel 能使某个单元的利用率超过 80%。</translation>
    </message>
    <message>
        <source>AI CPU fallback</source>
        <translation>回退到 AI CPU</translation>
    </message>
    <message>
        <source>AI CPU kernels</source>
        <translation>AI CPU Kernel</translation>
    </message>
    <message>
        <source>API</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Absolute error too large</source>
        <translation>绝对误差错误率</translation>
    </message>
    <message>
        <source>Absolute threshold standard</source>
        <translation>绝对阈值法</translation>
    </message>
    <message>
        <source>Accumulative error standard</source>
        <translation>累积误差比对法</translation>
    </message>
    <message>
        <source>Accuracy is first lost at %1 (%2).</source>
        <translation>精度问题最早出现在 %1（%2）。</translation>
    </message>
    <message>
        <source>Accuracy is lost here.</source>
        <translation>精度问题始于此处。</translation>
    </message>
    <message>
        <source>Add expandable_segments:True to %1, so that memory fragments less.</source>
        <translation>在 %1 中加入 expandable_segments:True，以减少内存碎片。</translation>
    </message>
    <message>
        <source>Add the other side&apos;s pack to see what differs.</source>
        <translation>添加另一侧的配置包即可查看差异。</translation>
    </message>
    <message>
        <source>Advice with a saving</source>
        <translation>有预计收益的建议</translation>
    </message>
    <message>
        <source>Affects speed, memory or logging, not results.</source>
        <translation>影响速度、内存或日志，不影响结果。</translation>
    </message>
    <message>
        <source>After %1 of %2 launches, the host waits for the device.</source>
        <translation>%2 次下发中，有 %1 次下发后 Host 会等待 Device。</translation>
    </message>
    <message>
        <source>After the backward pass</source>
        <translation>反向之后</translation>
    </message>
    <message>
        <source>After the first step, %1 of the calls have shapes that no earlier step had, in %2 of %3 steps.</source>
        <translation>第一个迭代之后，%1 的调用使用了此前未出现过的 Shape，涉及 %3 个迭代中的 %2 个。</translation>
    </message>
    <message>
        <source>After the first step, each step should end at the same level. Growth counts from 1 MB a step.</source>
        <translation>第一个迭代之后，每个迭代结束时的内存占用应当相同。每个迭代增加 1 MB 及以上才算增长。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Against the baseline, for each step: transfer %1, waiting %2.</source>
        <translation>与基线相比，每个迭代：传输 %1，等待 %2。</translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation>算法带宽</translation>
    </message>
    <message>
        <source>Algorithm GB/s</source>
        <translation>算法带宽 GB/s</translation>
    </message>
    <message>
        <source>Alignment of packets</source>
        <translation>通信包字节对齐</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All %1 rules ran.</source>
        <translation>%1 条规则已全部运行。</translation>
    </message>
    <message>
        <source>All compute takes %1.</source>
        <translation>全部计算耗时 %1。</translation>
    </message>
    <message>
        <source>All cores work to the end only if the number of blocks is a multiple of theirs.</source>
        <translation>只有 Block 数是核数的整数倍，所有核才能一直工作到结束。</translation>
    </message>
    <message>
        <source>All operator time has a partner in the other run.</source>
        <translation>所有算子耗时都已在另一次运行中找到匹配。</translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation>所有卡</translation>
    </message>
    <message>
        <source>All tables</source>
        <translation>所有表</translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation>分配时间</translation>
    </message>
    <message>
        <source>Allocated by</source>
        <translation>申请者</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>分配次数</translation>
    </message>
    <message>
        <source>Allocations on the device</source>
        <translation>Device 上的内存分配</translation>
    </message>
    <message>
        <source>An older msprobe wrote this file, for standards that go by the API&apos;s name. Their verdicts stand beside those of 26.0.0.</source>
        <translation>该文件由旧版 msprobe 生成，旧版按 API 名称选择比对标准。其结论与 26.0.0 的结论并列显示。</translation>
    </message>
    <message>
        <source>An output fails, but the last one is float64 or complex, which makes msprobe skip the call.</source>
        <translation>有输出未通过，但最后一个输出为 float64 或复数类型，msprobe 因此跳过了该调用。</translation>
    </message>
    <message>
        <source>An output has an error, which the result file does not show.</source>
        <translation>有输出的结论为错误，但结果文件中没有体现。</translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Another number of ranks splits batches and sums differently.</source>
        <translation>卡数不同，batch 的切分和累加方式就不同。</translation>
    </message>
    <message>
        <source>Another path. The inputs and weights show if it holds the same.</source>
        <translation>路径不同。内容是否相同见输入和权重。</translation>
    </message>
    <message>
        <source>Another rank is late each time, which costs %1 a step. Rank %2 costs the most.</source>
        <translation>每次迟到的卡都不同，每个迭代损失 %1，其中卡 %2 造成的损失最大。</translation>
    </message>
    <message>
        <source>Another seed gives other weights, batches and dropout.</source>
        <translation>随机种子不同，权重、batch 和 dropout 都会不同。</translation>
    </message>
    <message>
        <source>Arrives last</source>
        <translation>最晚到达占比</translation>
    </message>
    <message>
        <source>AscendCL&apos;s calls are in trace_view.json or the database. To record them, set profiler_level=ProfilerLevel.Level1.</source>
        <translation>AscendCL 调用记录在 trace_view.json 或数据库中。如需采集，请设置 profiler_level=ProfilerLevel.Level1。</translation>
    </message>
    <message>
        <source>Assumes</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>At its end</source>
        <translation>结束时</translation>
    </message>
    <message>
        <source>At its limit: %1</source>
        <translation>已达瓶颈：%1</translation>
    </message>
    <message>
        <source>At least %1 is expected.</source>
        <translation>预期至少为 %1。</translation>
    </message>
    <message>
        <source>At step %1 its %2 is %3, where its peers have %4.</source>
        <translation>在迭代 %1，其 %2 为 %3，而同组卡为 %4。</translation>
    </message>
    <message>
        <source>At the step&apos;s end</source>
        <translation>迭代结束时</translation>
    </message>
    <message>
        <source>At the step&apos;s start</source>
        <translation>迭代开始时</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>启动序次</translation>
    </message>
    <message>
        <source>Attempt %1 of %2: %3</source>
        <translation>第 %1 次启动（共 %2 次）：%3</translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation>启动次数</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Attention at its limit gets faster with less to read, such as a sparse_mode in place of a full mask.</source>
        <translation>已达瓶颈的 Attention 可通过减少读取量来加速，例如用 sparse_mode 代替完整的掩码。</translation>
    </message>
    <message>
        <source>Attention is at its limit with aic_mte2 80% busy, or 75% for aiv_vec forward and aic_fixpipe backward.</source>
        <translation>aic_mte2 利用率达到 80%，或前向的 aiv_vec、反向的 aic_fixpipe 达到 75% 时，Attention 即达到瓶颈。</translation>
    </message>
    <message>
        <source>Attention kernels</source>
        <translation>Attention Kernel</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Backward thread</source>
        <translation>反向线程</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline only</source>
        <translation>仅基线有</translation>
    </message>
    <message>
        <source>Baseline rank</source>
        <translation>基线卡号</translation>
    </message>
    <message>
        <source>Baseline self</source>
        <translation>基线自用时间</translation>
    </message>
    <message>
        <source>Baseline total</source>
        <translation>基线总耗时</translation>
    </message>
    <message>
        <source>Baseline&apos;s GB/s</source>
        <translation>基线 GB/s</translation>
    </message>
    <message>
        <source>Baseline&apos;s algorithm GB/s</source>
        <translation>基线算法带宽 GB/s</translation>
    </message>
    <message>
        <source>Baseline&apos;s start</source>
        <translation>基线开始时间</translation>
    </message>
    <message>
        <source>Batch normalisation is synchronised across ranks</source>
        <translation>BatchNorm 在卡间同步</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>标杆（bench）</translation>
    </message>
    <message>
        <source>Benchmark standard</source>
        <translation>标杆比对法</translation>
    </message>
    <message>
        <source>Between kernels</source>
        <translation>Kernel 间隙</translation>
    </message>
    <message>
        <source>Between operators</source>
        <translation>算子之间</translation>
    </message>
    <message>
        <source>Binary standard</source>
        <translation>二进制一致法</translation>
    </message>
    <message>
        <source>Blame</source>
        <translation>归因</translation>
    </message>
    <message>
        <source>Blocking launches</source>
        <translation>阻塞式下发</translation>
    </message>
    <message>
        <source>Blocking sync</source>
        <translation>阻塞式同步</translation>
    </message>
    <message>
        <source>Blocking syncs</source>
        <translation>阻塞式同步</translation>
    </message>
    <message>
        <source>Blocking syncs let the device run dry</source>
        <translation>阻塞式同步使 Device 无任务可做</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>块数</translation>
    </message>
    <message>
        <source>Blocks before</source>
        <translation>基线块数</translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation>本次块数</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两侧</translation>
    </message>
    <message>
        <source>Both have this value. msprobe loses one of them.</source>
        <translation>两侧都有该值，是 msprobe 丢掉了其中一个。</translation>
    </message>
    <message>
        <source>Both sides are configured alike.</source>
        <translation>两侧配置一致。</translation>
    </message>
    <message>
        <source>Both sides start alike, but their weights part later.</source>
        <translation>两侧起点一致，但权重随后出现差异。</translation>
    </message>
    <message>
        <source>Brings fused kernels, which are used where it is installed.</source>
        <translation>提供融合 Kernel，安装后即会被使用。</translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation>空泡</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>总线带宽</translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation>总线带宽 GB/s</translation>
    </message>
    <message>
        <source>Busiest: %1 %2</source>
        <translation>利用率最高：%1 %2</translation>
    </message>
    <message>
        <source>Busy</source>
        <translation>忙碌时间</translation>
    </message>
    <message>
        <source>By CP</source>
        <translation>按 CP</translation>
    </message>
    <message>
        <source>By DP</source>
        <translation>按 DP</translation>
    </message>
    <message>
        <source>By EP</source>
        <translation>按 EP</translation>
    </message>
    <message>
        <source>By TP</source>
        <translation>按 TP</translation>
    </message>
    <message>
        <source>By host</source>
        <translation>按节点</translation>
    </message>
    <message>
        <source>By module and shape</source>
        <translation>按模块和 Shape</translation>
    </message>
    <message>
        <source>By stage</source>
        <translation>按 Stage</translation>
    </message>
    <message>
        <source>CUDA operators</source>
        <translation>CUDA 算子</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Call gc.freeze() after setting up, and raise gc.set_threshold(); or call gc.disable() and collect by hand every few hundred steps. Avoid reference cycles.</source>
        <translation>在初始化后调用 gc.freeze()，并用 gc.set_threshold() 调高阈值；或调用 gc.disable()，每隔几百个迭代手动回收一次。避免循环引用。</translation>
    </message>
    <message>
        <source>Call or value</source>
        <translation>调用或数值</translation>
    </message>
    <message>
        <source>Call torch_npu.npu.set_compile_mode(jit_compile=False), and set torch_npu.npu.config.allow_internal_format = False.</source>
        <translation>调用 torch_npu.npu.set_compile_mode(jit_compile=False)，并设置 torch_npu.npu.config.allow_internal_format = False。</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Calls before</source>
        <translation>基线次数</translation>
    </message>
    <message>
        <source>Calls for memory</source>
        <translation>内存申请与释放</translation>
    </message>
    <message>
        <source>Calls now</source>
        <translation>本次次数</translation>
    </message>
    <message>
        <source>Captured more than once: rank %1. The newest capture of each is used.</source>
        <translation>卡 %1 被采集了多次，各取最新的一份。</translation>
    </message>
    <message>
        <source>Captures that do not name their rank are shown as rank %1.</source>
        <translation>未注明卡号的性能数据显示为卡 %1。</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>what to do</comment>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>Change numerics</source>
        <translation>影响数值</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>已做的修改</translation>
    </message>
    <message>
        <source>Changes how the optimiser updates the weights.</source>
        <translation>改变优化器更新权重的方式。</translation>
    </message>
    <message>
        <source>Changes numerics</source>
        <translation>影响数值</translation>
    </message>
    <message>
        <source>Changes the order in which collectives add up.</source>
        <translation>改变集合通信的累加顺序。</translation>
    </message>
    <message>
        <source>Changes the order of sums on the CPU.</source>
        <translation>改变 CPU 上的累加顺序。</translation>
    </message>
    <message>
        <source>Changes the size of every update.</source>
        <translation>改变每次参数更新的幅度。</translation>
    </message>
    <message>
        <source>Changes what each step averages over.</source>
        <translation>改变每个迭代求平均的样本范围。</translation>
    </message>
    <message>
        <source>Changes which activations are dropped.</source>
        <translation>改变哪些激活值被丢弃。</translation>
    </message>
    <message>
        <source>Changing shapes</source>
        <translation>动态 Shape</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Check in fusion_result.json why these passes did not apply, and turn them on in the fusion switch file.</source>
        <translation>在 fusion_result.json 中查看这些规则未生效的原因，并在融合开关配置文件中开启它们。</translation>
    </message>
    <message>
        <source>Check its storage, its share of the data and its loader&apos;s workers.</source>
        <translation>请检查它的存储、分到的数据和数据加载的 worker。</translation>
    </message>
    <message>
        <source>Check that %1 is 4 times the network&apos;s DSCP value; the default is 132.</source>
        <translation>确认 %1 是网络 DSCP 值的 4 倍；默认值为 132。</translation>
    </message>
    <message>
        <source>Check that %1 is the network card&apos;s PFC priority; the default is 4.</source>
        <translation>确认 %1 与网卡的 PFC 优先级一致；默认值为 4。</translation>
    </message>
    <message>
        <source>Check that link&apos;s cable, port and error counters.</source>
        <translation>请检查该链路的线缆、端口和错误计数。</translation>
    </message>
    <message>
        <source>Check that the switch and the network card agree on priority flow control (HCCL_RDMA_TC, HCCL_RDMA_SL), and read their counters of dropped packets.</source>
        <translation>检查交换机与网卡的 PFC 配置是否一致（HCCL_RDMA_TC、HCCL_RDMA_SL），并查看两者的丢包计数。</translation>
    </message>
    <message>
        <source>Check the device&apos;s cooling and power limit.</source>
        <translation>请检查该 Device 的散热和功耗限制。</translation>
    </message>
    <message>
        <source>Check the device&apos;s health, and whether another process uses it.</source>
        <translation>请检查该 Device 的健康状态，以及是否有其他进程在占用它。</translation>
    </message>
    <message>
        <source>Check the device&apos;s temperature, cooling and power limit with %1.</source>
        <translation>用 %1 检查 Device 的温度、散热和功耗限制。</translation>
    </message>
    <message>
        <source>Choose batch and layer sizes that divide among the cores, or tune the tiling with AOE.</source>
        <translation>选择能被核数整除的 batch 和层大小，或用 AOE 调优 Tiling。</translation>
    </message>
    <message>
        <source>Choose that step to see what it loses its time to. Checkpoints, evaluation and logging are the usual causes.</source>
        <translation>选择该迭代，查看时间耗在哪里。常见原因是保存 checkpoint、评估和写日志。</translation>
    </message>
    <message>
        <source>Clock ahead</source>
        <translation>时钟超前</translation>
    </message>
    <message>
        <source>Clock error</source>
        <translation>时钟误差</translation>
    </message>
    <message>
        <source>Clock frequency</source>
        <translation>时钟频率</translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation>频率（MHz）</translation>
    </message>
    <message>
        <source>Cmp</source>
        <translation>调试侧（cmp）</translation>
    </message>
    <message>
        <source>Code is compiled or loaded during the step</source>
        <translation>迭代过程中在编译或加载代码</translation>
    </message>
    <message>
        <source>Collective</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Collectives and matrix products compete for memory</source>
        <translation>集合通信与矩阵乘抢占内存带宽</translation>
    </message>
    <message>
        <source>Collectives send packets that are not aligned</source>
        <translation>集合通信的数据包未按字节对齐</translation>
    </message>
    <message>
        <source>Collectives wait for other ranks</source>
        <translation>集合通信在等待其他卡</translation>
    </message>
    <message>
        <source>Collectives with no compute beside them take %1, any waiting for other ranks included.</source>
        <translation>未被计算掩盖的集合通信耗时 %1，其中包含等待其他卡的时间。</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Communication is mostly transfer: %1 of a rank&apos;s %2 a step. The rest is waiting.</source>
        <translation>通信时间主要是传输：单卡每个迭代通信 %2，传输占 %1，其余为等待。</translation>
    </message>
    <message>
        <source>Communication is mostly waiting for other ranks: %1 of a rank&apos;s %2 a step.</source>
        <translation>通信时间主要是在等待其他卡：单卡每个迭代通信 %2，等待占 %1。</translation>
    </message>
    <message>
        <source>Communication is mostly waiting, chiefly between pipeline stages: %1 of a rank&apos;s %2 a step.</source>
        <translation>通信时间主要是等待，且多在流水线 Stage 之间：单卡每个迭代通信 %2，等待占 %1。</translation>
    </message>
    <message>
        <source>Communication is not hidden behind compute</source>
        <translation>通信未被计算掩盖</translation>
    </message>
    <message>
        <source>Communication takes %1 a step. Telling waiting from transfer needs a second rank of the same group.</source>
        <translation>通信每个迭代耗时 %1。要区分等待和传输，还需要同一通信域中另一张卡的数据。</translation>
    </message>
    <message>
        <source>Compare its batch sizes with a peer&apos;s, then check the device.</source>
        <translation>请先与同组卡对比 batch 大小，再检查该 Device。</translation>
    </message>
    <message>
        <source>Compare its operators with a peer&apos;s to find the extra work.</source>
        <translation>请将它的算子与同组卡对比，找出多出的计算。</translation>
    </message>
    <message>
        <source>Compare its timeline with a peer&apos;s.</source>
        <translation>请将它的时间线与同组卡对比。</translation>
    </message>
    <message>
        <source>Compilation</source>
        <translation>编译</translation>
    </message>
    <message>
        <source>Compilation at run time</source>
        <translation>在线编译</translation>
    </message>
    <message>
        <source>Compiled at run time</source>
        <translation>在线编译</translation>
    </message>
    <message>
        <source>Component</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Compute is the largest part, led by: %1</source>
        <translation>计算占比最大，其中最多的是“%1”</translation>
    </message>
    <message>
        <source>Compute overlaps %1 of the communication.</source>
        <translation>%1 的通信被计算掩盖。</translation>
    </message>
    <message>
        <source>Computing</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Computing a step</source>
        <translation>每迭代计算</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>疑点</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>连带影响</translation>
    </message>
    <message>
        <source>Contention for memory</source>
        <translation>内存带宽抢占</translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation>卷积</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>Copies and idle</source>
        <translation>拷贝与空闲</translation>
    </message>
    <message>
        <source>Copies are not hidden behind compute</source>
        <translation>拷贝未被计算掩盖</translation>
    </message>
    <message>
        <source>Copies with nothing beside them take %1.</source>
        <translation>未被掩盖的拷贝耗时 %1。</translation>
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
        <source>Cost a step</source>
        <translation>每迭代损失</translation>
    </message>
    <message>
        <source>Could be shorter by</source>
        <translation>可缩短</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Covers</source>
        <translation>涵盖范围</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线数</translation>
    </message>
    <message>
        <source>Curves that are zero throughout, as those of frozen layers are: %1.</source>
        <translation>有 %1 条曲线始终为零，冻结层的曲线就是如此。</translation>
    </message>
    <message>
        <source>Curves that follow it: %1.</source>
        <translation>有 %1 条曲线随之异常。</translation>
    </message>
    <message>
        <source>Curves that were only checked for NaN and Inf: %1. Add &quot;norm&quot; to the monitor&apos;s ops.</source>
        <translation>有 %1 条曲线只检查了 NaN 和 Inf。请在监测配置的 ops 中加入 &quot;norm&quot;。</translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation>数据加载</translation>
    </message>
    <message>
        <source>Decides whether an overflow gives Inf or saturates.</source>
        <translation>决定溢出时得到 Inf 还是饱和值。</translation>
    </message>
    <message>
        <source>Decides whether sums keep their order from run to run.</source>
        <translation>决定每次运行的累加顺序是否固定。</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>深度</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Device</translation>
    </message>
    <message>
        <source>Device %1</source>
        <translation>Device %1</translation>
    </message>
    <message>
        <source>Device self</source>
        <translation>Device 自用时间</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异数</translation>
    </message>
    <message>
        <source>Differences by their impact</source>
        <translation>按影响列出差异</translation>
    </message>
    <message>
        <source>Distance from peers</source>
        <translation>与同组卡的差距</translation>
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
        <source>Dump with the task statistics or tensor.</source>
        <translation>请将 task 设为 statistics 或 tensor 后重新采集。</translation>
    </message>
    <message>
        <source>Dumps that are cut short or have no statistics: %1.</source>
        <translation>有 %1 份 dump 数据被截断或没有统计量。</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Dynamic shapes</source>
        <translation>动态 Shape</translation>
    </message>
    <message>
        <source>EP must divide CP × DP</source>
        <translation>EP 必须整除 CP × DP</translation>
    </message>
    <message>
        <source>EP must divide DP</source>
        <translation>EP 必须整除 DP</translation>
    </message>
    <message>
        <source>EP must divide TP × DP</source>
        <translation>EP 必须整除 TP × DP</translation>
    </message>
    <message>
        <source>Each call needs a collective in each pass, and plain batch normalisation needs none.</source>
        <translation>每次调用的前向和反向都需要集合通信，而普通的 BatchNorm 不需要。</translation>
    </message>
    <message>
        <source>Each saving is for that change alone; they do not add up.</source>
        <translation>各项收益均按单独实施估算，不能相加。</translation>
    </message>
    <message>
        <source>Each takes at least %1</source>
        <translation>每次至少耗时 %1</translation>
    </message>
    <message>
        <source>Elements within 0.01%</source>
        <translation>双万指标</translation>
    </message>
    <message>
        <source>Elements within 0.1%</source>
        <translation>双千指标</translation>
    </message>
    <message>
        <source>Elements within 1%</source>
        <translation>双百指标</translation>
    </message>
    <message>
        <source>End to end</source>
        <translation>端到端</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Environment variables are in profiler_metadata.json or the database, where newer versions of torch_npu write them.</source>
        <translation>环境变量记录在 profiler_metadata.json 或数据库中，较新版本的 torch_npu 才会写入。</translation>
    </message>
    <message>
        <source>Environment variables could be set better</source>
        <translation>环境变量的设置可以优化</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error</source>
        <comment>a verdict</comment>
        <translation>错误</translation>
    </message>
    <message>
        <source>Error imbalance</source>
        <translation>误差均衡性</translation>
    </message>
    <message>
        <source>Error in</source>
        <translation>输入误差</translation>
    </message>
    <message>
        <source>Error out</source>
        <translation>输出误差</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Even out batch sizes and sequence lengths between the ranks.</source>
        <translation>请均衡各卡的 batch 大小和序列长度。</translation>
    </message>
    <message>
        <source>Every later random number shifts.</source>
        <translation>此后的所有随机数都会错位。</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation>未掩盖</translation>
    </message>
    <message>
        <source>Exposed comm.</source>
        <translation>未掩盖通信</translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation>未掩盖通信</translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation>未掩盖拷贝</translation>
    </message>
    <message>
        <source>Faster calls</source>
        <translation>调用变快</translation>
    </message>
    <message>
        <source>Few elements of an output are within a thousandth, though most of the inputs&apos; are.</source>
        <translation>输入的大部分元素满足双千指标，输出却只有少数满足。</translation>
    </message>
    <message>
        <source>Fewer blocks</source>
        <translation>内存块减少</translation>
    </message>
    <message>
        <source>Fewer calls</source>
        <translation>调用减少</translation>
    </message>
    <message>
        <source>Fewer kernels</source>
        <translation>Kernel 减少</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件数</translation>
    </message>
    <message>
        <source>Find what keeps these tensors: a list of losses or outputs needs detach() or item(), and a cache needs a limit.</source>
        <translation>找出是什么在持有这些张量：保存 loss 或输出的列表需要 detach() 或 item()，缓存需要设置上限。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>共 %1 项发现。</translation>
    </message>
    <message>
        <source>First NaN or Inf</source>
        <translation>首个 NaN 或 Inf</translation>
    </message>
    <message>
        <source>First: %1 in %2.</source>
        <translation>首先是 %2 中的 %1。</translation>
    </message>
    <message>
        <source>First: %1 is %2 in bench and %3 in cmp.</source>
        <translation>首先是 %1：bench 中为“%2”，cmp 中为“%3”。</translation>
    </message>
    <message>
        <source>First: %1, %2 in cmp.</source>
        <translation>首先是 %1：cmp 中为“%2”。</translation>
    </message>
    <message>
        <source>First: %1.</source>
        <translation>首先是 %1。</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>连线数</translation>
    </message>
    <message>
        <source>For each step</source>
        <translation>每个迭代</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation>前向</translation>
    </message>
    <message>
        <source>From</source>
        <translation>源卡</translation>
    </message>
    <message>
        <source>From device</source>
        <translation>源 Device</translation>
    </message>
    <message>
        <source>From host</source>
        <translation>源节点</translation>
    </message>
    <message>
        <source>Further anomalies: %1.</source>
        <translation>另有 %1 处异常。</translation>
    </message>
    <message>
        <source>Fuse each run with torch.compile, or replay it from a CUDA graph.</source>
        <translation>用 torch.compile 融合各个序列，或用 CUDA Graph 重放。</translation>
    </message>
    <message>
        <source>Fuse small kernels, or replay them as a graph.</source>
        <translation>融合小 Kernel，或以图的方式重放。</translation>
    </message>
    <message>
        <source>Fused calls</source>
        <translation>融合调用</translation>
    </message>
    <message>
        <source>Fused calls could replace several operators</source>
        <translation>多个算子可替换为融合的亲和 API</translation>
    </message>
    <message>
        <source>Fuses %1</source>
        <translation>融合了 %1</translation>
    </message>
    <message>
        <source>Fusible runs of kernels</source>
        <translation>可融合的 Kernel 序列</translation>
    </message>
    <message>
        <source>Fusion in the graph</source>
        <translation>图融合</translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation>GB/s</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隙数</translation>
    </message>
    <message>
        <source>Gaps between kernels</source>
        <translation>Kernel 间隙</translation>
    </message>
    <message>
        <source>Garbage collection</source>
        <translation>垃圾回收</translation>
    </message>
    <message>
        <source>Give the attention with room more heads or a larger batch in each call.</source>
        <translation>对尚有余量的 Attention，增加每次调用的 Head 数或 batch。</translation>
    </message>
    <message>
        <source>Give the products with room larger batches, or tune them with AOE.</source>
        <translation>对尚有余量的矩阵乘，增大 batch 或用 AOE 调优。</translation>
    </message>
    <message>
        <source>Give them types that the AI Cores take, such as float32 and int32 for 64-bit ones, or express them with other operators. The details have a hint for each.</source>
        <translation>改用 AI Core 支持的数据类型（如用 float32 和 int32 代替 64 位类型），或用其他算子等价实现。详情中有针对每个算子的提示。</translation>
    </message>
    <message>
        <source>Give those with room more work in each call.</source>
        <translation>对尚有余量的 Kernel，增加每次调用的计算量。</translation>
    </message>
    <message>
        <source>Go through the calls that grew. If all grew alike, look at the host&apos;s load, the binding to cores and the profiler&apos;s options.</source>
        <translation>逐一排查耗时增加的调用。若普遍增加，请检查 Host 负载、绑核情况和 Profiler 选项。</translation>
    </message>
    <message>
        <source>Go through the kinds that grew. More calls or other shapes come from the program; slower calls from the device, its clock or its libraries.</source>
        <translation>逐一排查耗时增加的类型。调用变多或 Shape 不同源于程序；单次调用变慢源于 Device、其频率或算子库。</translation>
    </message>
    <message>
        <source>Golden</source>
        <translation>标杆</translation>
    </message>
    <message>
        <source>Golden only</source>
        <translation>仅标杆有</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>通信域</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Growth a step</source>
        <translation>每迭代增长</translation>
    </message>
    <message>
        <source>HCCL&apos;s transfers are recorded with profiler_level at Level1 or above.</source>
        <translation>profiler_level 为 Level1 或更高时才会记录 HCCL 的传输。</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无影响</translation>
    </message>
    <message>
        <source>Has room: %1</source>
        <translation>尚有余量：%1</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Holds model or training code, and its defaults.</source>
        <translation>包含模型或训练代码及其默认值。</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Host call</source>
        <translation>Host 调用</translation>
    </message>
    <message>
        <source>Host calls against a baseline</source>
        <translation>Host 调用与基线对比</translation>
    </message>
    <message>
        <source>Host calls take longer than in the baseline</source>
        <translation>Host 调用耗时比基线长</translation>
    </message>
    <message>
        <source>Host calls take longer than on a peer</source>
        <translation>Host 调用耗时比同组卡长</translation>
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
        <source>How</source>
        <translation>产生方式</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>超参</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Idle %</source>
        <translation>空闲 %</translation>
    </message>
    <message>
        <source>Idle Tensor Cores</source>
        <translation>Tensor Core 空闲</translation>
    </message>
    <message>
        <source>Idle cores</source>
        <translation>空闲的核</translation>
    </message>
    <message>
        <source>Idle in span</source>
        <translation>跨度内空闲</translation>
    </message>
    <message>
        <source>If a fused subgraph took as long as its longest kernel.</source>
        <translation>假设融合后子图的耗时等于其中最长的 Kernel。</translation>
    </message>
    <message>
        <source>If a run kept its longest call, its matrix products and its longest other kernel, and an optimiser made each call once.</source>
        <translation>假设每个序列只保留最长的调用、矩阵乘和其余 Kernel 中最长的一个，且优化器的每种调用只执行一次。</translation>
    </message>
    <message>
        <source>If a run that waits for the host were launched once, and one that waits for memory wrote only its last result.</source>
        <translation>假设等待 Host 的序列只下发一次，等待访存的序列只写出最终结果。</translation>
    </message>
    <message>
        <source>If all had been compiled beforehand.</source>
        <translation>假设全部提前编译完成。</translation>
    </message>
    <message>
        <source>If each batch were ready when it is asked for.</source>
        <translation>假设每个 batch 在需要时都已就绪。</translation>
    </message>
    <message>
        <source>If each call took as long as the median call of a prebuilt kernel.</source>
        <translation>假设每次调用的耗时等于预编译 Kernel 调用耗时的中位数。</translation>
    </message>
    <message>
        <source>If each call took as long as the quickest of them.</source>
        <translation>假设每次调用都与其中最快的一次一样快。</translation>
    </message>
    <message>
        <source>If each kernel that is at no limit sped up until it reached one, which is the best case.</source>
        <translation>假设每个未达瓶颈的 Kernel 都加速到瓶颈为止，这是最理想的情况。</translation>
    </message>
    <message>
        <source>If each of these ranks took as long as its peers.</source>
        <translation>假设这些卡的耗时都与同组卡相同。</translation>
    </message>
    <message>
        <source>If each rank&apos;s batch is large enough for the accuracy, leave out convert_sync_batchnorm(), or synchronise fewer layers.</source>
        <translation>若每张卡的 batch 足以保证精度，请去掉 convert_sync_batchnorm()，或减少同步的层数。</translation>
    </message>
    <message>
        <source>If each sped up until its busiest unit was 80% busy, which is the best case.</source>
        <translation>假设每个 Kernel 都加速到最忙单元的利用率达到 80%，这是最理想的情况。</translation>
    </message>
    <message>
        <source>If every copy were hidden.</source>
        <translation>假设所有拷贝都被掩盖。</translation>
    </message>
    <message>
        <source>If every transfer were hidden.</source>
        <translation>假设所有传输都被掩盖。</translation>
    </message>
    <message>
        <source>If launches returned at once.</source>
        <translation>假设下发立即返回。</translation>
    </message>
    <message>
        <source>If no collection ran.</source>
        <translation>假设没有垃圾回收。</translation>
    </message>
    <message>
        <source>If no packet were lost.</source>
        <translation>假设没有丢包。</translation>
    </message>
    <message>
        <source>If no step took much longer than the median.</source>
        <translation>假设没有迭代明显慢于中位数。</translation>
    </message>
    <message>
        <source>If none took longer than there.</source>
        <translation>假设各项耗时都不超过参照。</translation>
    </message>
    <message>
        <source>If on the AI Cores they took a tenth of the time.</source>
        <translation>假设在 AI Core 上只需十分之一的时间。</translation>
    </message>
    <message>
        <source>If on the Tensor Cores they took half the time.</source>
        <translation>假设在 Tensor Core 上只需一半的时间。</translation>
    </message>
    <message>
        <source>If shapes vary, set %1=20 to cache them, at some cost in host memory.</source>
        <translation>若 Shape 会变化，可设置 %1=20 加以缓存，代价是多占用一些 Host 内存。</translation>
    </message>
    <message>
        <source>If the device waits for the host, set %1=100000 to keep more prepared operators.</source>
        <translation>若 Device 在等待 Host，可设置 %1=100000 以缓存更多已准备好的算子。</translation>
    </message>
    <message>
        <source>If the gaps were closed. Only those on the critical path count.</source>
        <translation>假设消除这些间隙。只计入关键路径上的部分。</translation>
    </message>
    <message>
        <source>If the host kept up with the device, its long pauses aside. Recording stacks and shapes slows the host, so the job may gain less.</source>
        <translation>假设除长停顿外，Host 能跟上 Device。采集调用栈和 Shape 会拖慢 Host，因此实际收益可能更小。</translation>
    </message>
    <message>
        <source>If the host never waited for the device, and so stayed ahead of it.</source>
        <translation>假设 Host 从不等待 Device，因而始终领先于它。</translation>
    </message>
    <message>
        <source>If the other ranks were always there in time.</source>
        <translation>假设其他卡总能按时到达。</translation>
    </message>
    <message>
        <source>If the slow links were as fast as their peers.</source>
        <translation>假设慢链路与同类链路一样快。</translation>
    </message>
    <message>
        <source>If the steps with new shapes compiled nothing.</source>
        <translation>假设出现新 Shape 的迭代无需编译。</translation>
    </message>
    <message>
        <source>If the work were spread evenly over all cores, but reading memory got no faster.</source>
        <translation>假设工作均匀分配到所有核，但访存不会变快。</translation>
    </message>
    <message>
        <source>If the worst link were as fast as its peers, and no compute hid its transfers.</source>
        <translation>假设最慢的链路与同类链路一样快，且其传输未被计算掩盖。</translation>
    </message>
    <message>
        <source>If these calls launched no collectives.</source>
        <translation>假设这些调用不下发集合通信。</translation>
    </message>
    <message>
        <source>If those kernels sped up in proportion to the clock.</source>
        <translation>假设这些 Kernel 随频率等比例加速。</translation>
    </message>
    <message>
        <source>If those of one kind were merged within a step, and each saved the time that the quickest takes.</source>
        <translation>假设同一迭代内的同类通信合并，且每合并一次就节省其中最快一次的耗时。</translation>
    </message>
    <message>
        <source>If those packets moved as fast as the aligned ones of the same collective.</source>
        <translation>假设这些包与同一次集合通信中对齐的包一样快。</translation>
    </message>
    <message>
        <source>If, merged, their data moved as fast as that of this rank&apos;s large collectives.</source>
        <translation>假设合并后的带宽与这张卡上的大包集合通信相同。</translation>
    </message>
    <message>
        <source>Impact</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>In collectives</source>
        <translation>集合通信中</translation>
    </message>
    <message>
        <source>In graph mode, run with DUMP_GE_GRAPH=2 and put the *Build.txt files into the rank&apos;s folder.</source>
        <translation>在图模式下设置 DUMP_GE_GRAPH=2 运行，并将 *Build.txt 文件放入这张卡的文件夹。</translation>
    </message>
    <message>
        <source>In kernels that take %1, the units of the core wait for each other. The main one is %2 (%3).</source>
        <translation>在共耗时 %1 的 Kernel 中，核内各单元互相等待，其中最主要的是 %2（%3）。</translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation>取代了 %1</translation>
    </message>
    <message>
        <source>In the area</source>
        <translation>选区内耗时</translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation>基线中</translation>
    </message>
    <message>
        <source>In the baseline they take %1.</source>
        <translation>在基线中耗时 %1。</translation>
    </message>
    <message>
        <source>In the queue</source>
        <translation>队列等待</translation>
    </message>
    <message>
        <source>In the steps with new shapes</source>
        <translation>在出现新 Shape 的迭代中</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>索引</translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation>来自上游</translation>
    </message>
    <message>
        <source>Input elements</source>
        <translation>输入元素数</translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation>输入 Shape</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>所属节点</translation>
    </message>
    <message>
        <source>Instants</source>
        <translation>瞬时事件数</translation>
    </message>
    <message>
        <source>Into the step</source>
        <translation>距迭代开始</translation>
    </message>
    <message>
        <source>It affects %1.</source>
        <translation>影响 %1。</translation>
    </message>
    <message>
        <source>It changes the dtype: %1. So %2.</source>
        <translation>它改变了数据类型：%1。因此 %2。</translation>
    </message>
    <message>
        <source>It collects garbage for %1 a step while its peers do not.</source>
        <translation>它每个迭代做垃圾回收 %1，而同组卡没有。</translation>
    </message>
    <message>
        <source>It comes with that side&apos;s device.</source>
        <translation>随该侧的设备一同提供。</translation>
    </message>
    <message>
        <source>It computes for %1 a step, against %2 %3.</source>
        <translation>它每个迭代计算 %1，而%3为 %2。</translation>
    </message>
    <message>
        <source>It differs from the start: another seed or checkpoint.</source>
        <translation>从一开始就不同：随机种子或 checkpoint 不同。</translation>
    </message>
    <message>
        <source>It does not recover.</source>
        <translation>此后没有恢复。</translation>
    </message>
    <message>
        <source>It draws random numbers, so check the seeds.</source>
        <translation>它会生成随机数，请检查随机种子。</translation>
    </message>
    <message>
        <source>It exceeds the time seen, as it also counts other gaps and waits that would close, on any rank, and is the mean over the steps in question.</source>
        <translation>它大于所见的时间，因为还计入了各卡上随之消失的其他间隙和等待，并且是相关迭代的平均值。</translation>
    </message>
    <message>
        <source>It fails the older standard that its numbers were written for.</source>
        <translation>它未通过生成这些数值时所用的旧版标准。</translation>
    </message>
    <message>
        <source>It holds %1, of steps %2 and ranks %3.</source>
        <translation>其中包含 %1，涵盖迭代 %2 和卡 %3。</translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation>其中包含 %1。</translation>
    </message>
    <message>
        <source>It holds Inf.</source>
        <translation>含有 Inf。</translation>
    </message>
    <message>
        <source>It holds NaN at step %1.</source>
        <translation>在迭代 %1 含有 NaN。</translation>
    </message>
    <message>
        <source>It holds NaN or Inf.</source>
        <translation>含有 NaN 或 Inf。</translation>
    </message>
    <message>
        <source>It holds NaN.</source>
        <translation>含有 NaN。</translation>
    </message>
    <message>
        <source>It is called differently: %1. So %2.</source>
        <translation>调用参数不同：%1。因此 %2。</translation>
    </message>
    <message>
        <source>It is on none of the tool&apos;s lists. Try it on the NPU.</source>
        <translation>它不在迁移工具的任何清单中。请在 NPU 上实测。</translation>
    </message>
    <message>
        <source>It keeps to the baseline &quot;%1&quot;. Curves compared: %2 of %3.</source>
        <translation>与基线“%1”保持一致。对比了 %3 条曲线中的 %2 条。</translation>
    </message>
    <message>
        <source>It looks like a secret, so its value is masked.</source>
        <translation>疑似敏感信息，其值已隐藏。</translation>
    </message>
    <message>
        <source>It overlooks %1 of the differences that count.</source>
        <translation>它遗漏了 %1 处有影响的差异。</translation>
    </message>
    <message>
        <source>It parts at step %1, after an earlier cause or rounding.</source>
        <translation>在迭代 %1 开始出现差异，源于更早的原因或舍入误差。</translation>
    </message>
    <message>
        <source>It parts from the baseline &quot;%1&quot; at step %2 on rank %3, first in %4 (%5): %6 against %7.</source>
        <translation>在迭代 %2、卡 %3 开始偏离基线“%1”，最早见于 %4（%5）：本次 %6，基线 %7。</translation>
    </message>
    <message>
        <source>It returns %1 in %2 from inputs that have none.</source>
        <translation>它的输入正常，却在 %2 中返回了 %1。</translation>
    </message>
    <message>
        <source>It returns %1 in %2, and reads memory that may never have been written.</source>
        <translation>它在 %2 中返回了 %1，且读取了可能从未写入过的内存。</translation>
    </message>
    <message>
        <source>It runs as many kernels, and their shapes were not recorded.</source>
        <translation>它执行的 Kernel 数量相同，而 Shape 未被记录。</translation>
    </message>
    <message>
        <source>It runs more kernels: %1 against %2.</source>
        <translation>它执行的 Kernel 更多：%1 个，其他卡为 %2 个。</translation>
    </message>
    <message>
        <source>It runs more operators: %1 against %2.</source>
        <translation>它执行的算子更多：%1 个，其他卡为 %2 个。</translation>
    </message>
    <message>
        <source>It spends %1 a step on the host with nothing computed, against %2 %3.</source>
        <translation>它每个迭代有 %1 耗在 Host 侧且没有任何计算，而%3为 %2。</translation>
    </message>
    <message>
        <source>It takes %1 (%2 of a step), as the mean over all ranks.</source>
        <translation>所有卡平均耗时 %1（占迭代的 %2）。</translation>
    </message>
    <message>
        <source>It takes longer than its peers, in no one kind of work.</source>
        <translation>它比同组卡耗时更长，但并不集中在某一类工作上。</translation>
    </message>
    <message>
        <source>It takes two ranks or more. Open the folder that holds the whole job.</source>
        <translation>至少需要两张卡。请打开包含整个任务的文件夹。</translation>
    </message>
    <message>
        <source>It then reaches %1 other ranks.</source>
        <translation>随后扩散到另外 %1 张卡。</translation>
    </message>
    <message>
        <source>It then reaches rank %1.</source>
        <translation>随后扩散到卡 %1。</translation>
    </message>
    <message>
        <source>It waits for data for %1 a step, against %2 %3.</source>
        <translation>它每个迭代等待数据 %1，而%3为 %2。</translation>
    </message>
    <message>
        <source>It waits for memory</source>
        <translation>是否等待内存</translation>
    </message>
    <message>
        <source>It waits for the host</source>
        <translation>是否等待 Host</translation>
    </message>
    <message>
        <source>Items by file and topic</source>
        <translation>按文件和主题统计条目</translation>
    </message>
    <message>
        <source>Its %1 drifts from %2 to %3 (%4) by step %5.</source>
        <translation>到迭代 %5，其 %1 从 %2 逐渐变为 %3（%4）。</translation>
    </message>
    <message>
        <source>Its %1 falls from %2 to zero.</source>
        <translation>其 %1 从 %2 降为零。</translation>
    </message>
    <message>
        <source>Its %1 jumps from %2 to %3 (%4).</source>
        <translation>其 %1 从 %2 突变为 %3（%4）。</translation>
    </message>
    <message>
        <source>Its device is idle for %1 a step, against %2 %3.</source>
        <translation>其 Device 每个迭代空闲 %1，而%3为 %2。</translation>
    </message>
    <message>
        <source>Its device runs at %1 MHz instead of %2 MHz.</source>
        <translation>其 Device 的频率为 %1 MHz，而非 %2 MHz。</translation>
    </message>
    <message>
        <source>Its dtype or shape differs between the sides.</source>
        <translation>其数据类型或 Shape 在两侧不同。</translation>
    </message>
    <message>
        <source>Its effect is not known here. Check what reads it.</source>
        <translation>其作用未知。请检查哪些代码会读取它。</translation>
    </message>
    <message>
        <source>Its error is NaN or Inf on both sides, which passes.</source>
        <translation>其误差在两侧均为 NaN 或 Inf，因而被判为通过。</translation>
    </message>
    <message>
        <source>Its last output is float64 or complex, so the whole call is skipped.</source>
        <translation>其最后一个输出为 float64 或复数类型，因此整个调用被跳过。</translation>
    </message>
    <message>
        <source>Its metrics are blank on the NPU, and count as no error.</source>
        <translation>其指标在 NPU 侧为空，被视为没有误差。</translation>
    </message>
    <message>
        <source>Its shapes are larger: the inputs hold %1 times as many elements.</source>
        <translation>它的 Shape 更大：输入的元素数是其他卡的 %1 倍。</translation>
    </message>
    <message>
        <source>Its shapes vary: %1</source>
        <translation>其 Shape 会变化：%1</translation>
    </message>
    <message>
        <source>Its size is unknown. Sizes need profiler_level Level1 or higher.</source>
        <translation>数据量未知。需要将 profiler_level 设为 Level1 或更高。</translation>
    </message>
    <message>
        <source>Its size is unknown. Sizes need record_shapes=True.</source>
        <translation>数据量未知。需要设置 record_shapes=True。</translation>
    </message>
    <message>
        <source>Its standard needs a number that is blank or unusable: %1.</source>
        <translation>其比对标准所需的数值为空或不可用：%1。</translation>
    </message>
    <message>
        <source>Its step</source>
        <translation>基线迭代</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Judged: steps %1 to %2; ranks: %3; curves: %4.</source>
        <translation>判断范围：迭代 %1 至 %2，%3 张卡，%4 条曲线。</translation>
    </message>
    <message>
        <source>Keep the mask, and use torch.where</source>
        <translation>保留掩码，改用 torch.where</translation>
    </message>
    <message>
        <source>Keep values on the device: call item(), cpu() and print() on tensors only every few steps, and copy with non_blocking=True from pinned memory.</source>
        <translation>让数值留在 Device 上：每隔若干迭代才对张量调用 item()、cpu() 和 print()，并用 non_blocking=True 从锁页内存拷贝。</translation>
    </message>
    <message>
        <source>Keeps others waiting</source>
        <translation>致他卡等待</translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kernels against a baseline</source>
        <translation>Kernel 与基线对比</translation>
    </message>
    <message>
        <source>Kernels keep no unit of the core busy</source>
        <translation>Kernel 未使核内任何单元满载</translation>
    </message>
    <message>
        <source>Kernels leave cores idle</source>
        <translation>Kernel 未用满所有核</translation>
    </message>
    <message>
        <source>Kernels run on the AI CPU</source>
        <translation>Kernel 运行在 AI CPU 上</translation>
    </message>
    <message>
        <source>Kernels take longer than in the baseline</source>
        <translation>Kernel 耗时比基线长</translation>
    </message>
    <message>
        <source>Kernels take longer than on a peer</source>
        <translation>Kernel 耗时比同组卡长</translation>
    </message>
    <message>
        <source>Kernels with %1 of kernel time leave cores without a block. The main one is %2 (%3).</source>
        <translation>占 Kernel 总耗时 %1 的 Kernel 使部分核分不到 Block，其中最主要的是 %2（%3）。</translation>
    </message>
    <message>
        <source>Kernels with %1 of kernel time ran 5% or more below the full clock. %2 ran at %3.</source>
        <translation>占 Kernel 总耗时 %1 的 Kernel 运行时降频 5% 或更多。%2 运行时的频率为 %3。</translation>
    </message>
    <message>
        <source>Kernels without a busy unit</source>
        <translation>各单元利用率都低的 Kernel</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Larger blocks</source>
        <translation>内存块变大</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>Largest ULP error</source>
        <translation>ULP 误差最大值</translation>
    </message>
    <message>
        <source>Largest absolute error</source>
        <translation>最大绝对误差</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>最大绝对值</translation>
    </message>
    <message>
        <source>Largest relative error</source>
        <translation>相对误差最大值</translation>
    </message>
    <message>
        <source>Last to arrive</source>
        <translation>最晚到达的卡</translation>
    </message>
    <message>
        <source>Late launch</source>
        <translation>下发不及时</translation>
    </message>
    <message>
        <source>Late launches</source>
        <translation>下发不及时</translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation>下发时延</translation>
    </message>
    <message>
        <source>Launch fewer and larger kernels: a larger batch, fused operators or graph mode. Set TASK_QUEUE_ENABLE=2, and bind the process to cores with CPU_AFFINITY_CONF=1.</source>
        <translation>下发更少、更大的 Kernel：增大 batch、使用融合算子或图模式。设置 TASK_QUEUE_ENABLE=2，并用 CPU_AFFINITY_CONF=1 绑核。</translation>
    </message>
    <message>
        <source>Launch fewer and larger kernels: a larger batch, fused optimisers, torch.compile or CUDA graphs.</source>
        <translation>下发更少、更大的 Kernel：增大 batch，使用融合优化器、torch.compile 或 CUDA Graph。</translation>
    </message>
    <message>
        <source>Launch not recorded</source>
        <translation>未记录下发</translation>
    </message>
    <message>
        <source>Launched work waits on an idle device</source>
        <translation>Device 空闲，已下发的任务却在等待</translation>
    </message>
    <message>
        <source>Launches</source>
        <translation>下发次数</translation>
    </message>
    <message>
        <source>Launches are meant to return at once. Waiting after more than half of them is a setting for debugging.</source>
        <translation>下发本应立即返回。超过半数的下发之后都要等待，说明开启了调试用的设置。</translation>
    </message>
    <message>
        <source>Launching</source>
        <translation>下发</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Leading up to it</source>
        <translation>此前的调用</translation>
    </message>
    <message>
        <source>Left out as</source>
        <translation>排除原因</translation>
    </message>
    <message>
        <source>Let the profiler skip more steps before it records.</source>
        <translation>让 Profiler 多跳过几个迭代再开始采集。</translation>
    </message>
    <message>
        <source>Lets float32 matmuls drop precision, or forbids it.</source>
        <translation>决定是否允许 float32 矩阵乘降低精度。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>内存水位</translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation>存活时长</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Line %1, column %2 of the SQL: %3</source>
        <translation>SQL 第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Links of the same transport, with messages of the same size.</source>
        <translation>传输方式和消息大小都相同的链路。</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation>最长等待</translation>
    </message>
    <message>
        <source>Look at %1 instead.</source>
        <translation>请改为排查 %1。</translation>
    </message>
    <message>
        <source>Look at its data loading and at what else runs on its host.</source>
        <translation>请检查它的数据加载，以及所在节点上还运行着什么。</translation>
    </message>
    <message>
        <source>Look for events that it waits for, for other processes on the device, and for work that the profiler does not show.</source>
        <translation>请排查它所等待的 Event、Device 上的其他进程，以及 Profiler 未记录的任务。</translation>
    </message>
    <message>
        <source>Look for logging, checkpoints, locks or other processes on its cores.</source>
        <translation>请排查日志、checkpoint 保存、锁，以及其 CPU 核上的其他进程。</translation>
    </message>
    <message>
        <source>Lost a step</source>
        <translation>每迭代损失</translation>
    </message>
    <message>
        <source>Lost packets</source>
        <translation>丢包</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>量级</translation>
    </message>
    <message>
        <source>Main thread</source>
        <translation>主线程</translation>
    </message>
    <message>
        <source>Make the head size and the sequence length multiples of 128.</source>
        <translation>将 Head 维度和序列长度设为 128 的倍数。</translation>
    </message>
    <message>
        <source>Makes it another model.</source>
        <translation>会使模型本身不同。</translation>
    </message>
    <message>
        <source>Many collectives are small</source>
        <translation>集合通信中小包过多</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>已匹配</translation>
    </message>
    <message>
        <source>Matmul</source>
        <translation>矩阵乘</translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation>矩阵乘</translation>
    </message>
    <message>
        <source>Matrix products and convolutions ran for %1, or %2 of kernel time, on the CUDA cores.</source>
        <translation>矩阵乘和卷积在 CUDA Core 上运行了 %1，占 Kernel 总耗时的 %2。</translation>
    </message>
    <message>
        <source>Matters only if the number of devices differs.</source>
        <translation>仅在设备数量不同时有影响。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>May change numerics</source>
        <translation>可能影响数值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Mean ULP error</source>
        <translation>ULP 误差平均值</translation>
    </message>
    <message>
        <source>Mean relative error</source>
        <translation>相对误差平均值</translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation>平均大小</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory grows from step to step</source>
        <translation>内存随迭代持续增长</translation>
    </message>
    <message>
        <source>Memory growth</source>
        <translation>内存增长</translation>
    </message>
    <message>
        <source>Memory is asked of the driver</source>
        <translation>在向驱动申请内存</translation>
    </message>
    <message>
        <source>Memory is given back to the driver</source>
        <translation>内存被归还给驱动</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Micro-batches</source>
        <translation>微批次</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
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
        <source>More blocks</source>
        <translation>内存块增多</translation>
    </message>
    <message>
        <source>More calls</source>
        <translation>调用增多</translation>
    </message>
    <message>
        <source>More kernels</source>
        <translation>Kernel 增多</translation>
    </message>
    <message>
        <source>Most calls have no partner, so this says little.</source>
        <translation>大部分调用未能匹配，因此该结论参考价值有限。</translation>
    </message>
    <message>
        <source>Most of the time lies in operators that only one run calls. These may be different models.</source>
        <translation>大部分耗时来自只有一次运行调用的算子。两者可能是不同的模型。</translation>
    </message>
    <message>
        <source>Move layers from this stage to lighter ones.</source>
        <translation>请将该 Stage 的部分层移到负载较轻的 Stage。</translation>
    </message>
    <message>
        <source>Move less data through those at a limit: fuse them, use narrower types, and avoid casts and changes of layout.</source>
        <translation>对已达瓶颈的 Kernel，减少数据搬运：进行融合、降低位宽，并避免类型转换和格式转换。</translation>
    </message>
    <message>
        <source>Move what that code does, such as preparing data, logging or saving, to another thread or process, or do it less often.</source>
        <translation>将这段代码的工作（如准备数据、写日志、保存）移到其他线程或进程，或降低其频率。</translation>
    </message>
    <message>
        <source>Moves data for over 80% of its time</source>
        <translation>超过 80% 的时间在搬运数据</translation>
    </message>
    <message>
        <source>Moving data</source>
        <translation>搬运数据</translation>
    </message>
    <message>
        <source>Much of a step is exposed communication</source>
        <translation>迭代中未掩盖通信占比高</translation>
    </message>
    <message>
        <source>Must be</source>
        <translation>要求</translation>
    </message>
    <message>
        <source>NaN or Inf</source>
        <translation>NaN 或 Inf</translation>
    </message>
    <message>
        <source>NaN or Inf follows at step %1.</source>
        <translation>随后在迭代 %1 出现 NaN 或 Inf。</translation>
    </message>
    <message>
        <source>NaN or Inf is at other places, or has another sign.</source>
        <translation>NaN 或 Inf 的位置或符号不同。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Nearly all such links of rank %1 are slow: check its device or port.</source>
        <translation>卡 %1 的此类链路几乎都慢：请检查其 Device 或端口。</translation>
    </message>
    <message>
        <source>Neither run has %1.</source>
        <translation>两次运行中都没有“%1”数据。</translation>
    </message>
    <message>
        <source>Neither run has collectives.</source>
        <translation>两次运行中都没有集合通信。</translation>
    </message>
    <message>
        <source>Neither run has device work, so operators are compared by host time.</source>
        <translation>两次运行都没有 Device 任务，因此算子按 Host 耗时对比。</translation>
    </message>
    <message>
        <source>Neither run has steps, operators or device work, so there is no step time to compare.</source>
        <translation>两次运行都没有迭代、算子或 Device 任务，因此没有可对比的迭代耗时。</translation>
    </message>
    <message>
        <source>Neither run has steps, so the whole captures are compared. Call prof.step() after each to mark them.</source>
        <translation>两次运行都没有迭代标记，因此对比整个采集区间。请在每个迭代后调用 prof.step() 来标记。</translation>
    </message>
    <message>
        <source>Never freed</source>
        <translation>从未释放</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>New</source>
        <comment>the new run</comment>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>New run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>New run only</source>
        <translation>仅本次运行有</translation>
    </message>
    <message>
        <source>New start</source>
        <translation>本次开始时间</translation>
    </message>
    <message>
        <source>Newer versions of CANN run it on AI Core</source>
        <translation>新版 CANN 可在 AI Core 上运行它</translation>
    </message>
    <message>
        <source>No AI Core kernel was used for %1</source>
        <translation>%1 未使用 AI Core Kernel</translation>
    </message>
    <message>
        <source>No NaN or Inf in %1 calls, apart from masks and unwritten buffers in %2 of them.</source>
        <translation>除 %2 次调用中的掩码和未写入的缓冲区外，%1 次调用中均没有 NaN 或 Inf。</translation>
    </message>
    <message>
        <source>No NaN or Inf in %1 calls.</source>
        <translation>%1 次调用中均没有 NaN 或 Inf。</translation>
    </message>
    <message>
        <source>No NaN or Inf. Nothing else can be judged from these statistics.</source>
        <translation>没有 NaN 或 Inf。仅凭这些统计量无法做出其他判断。</translation>
    </message>
    <message>
        <source>No anomaly at the chosen ranks and steps.</source>
        <translation>所选的卡和迭代中没有异常。</translation>
    </message>
    <message>
        <source>No anomaly in this run, but it cannot be compared with the baseline.</source>
        <translation>本次运行没有异常，但无法与基线对比。</translation>
    </message>
    <message>
        <source>No anomaly in this run, but it parts from the baseline at step %1.</source>
        <translation>本次运行没有异常，但在迭代 %1 开始偏离基线。</translation>
    </message>
    <message>
        <source>No call fails, but msprobe warns of %1 of %2.</source>
        <translation>没有调用不通过，但 msprobe 对 %2 次调用中的 %1 次给出了警告。</translation>
    </message>
    <message>
        <source>No call fails, but the verdict overlooks something in %1 of %2.</source>
        <translation>没有调用不通过，但 %2 次调用中有 %1 次的结论有所遗漏。</translation>
    </message>
    <message>
        <source>No call fails: %1 of %2 pass acc_check.</source>
        <translation>没有调用不通过：%2 次调用中有 %1 次通过了 acc_check。</translation>
    </message>
    <message>
        <source>No call fails: %1 of %2 pass the comparison with the GPU.</source>
        <translation>没有调用不通过：%2 次调用中有 %1 次通过了与 GPU 的比对。</translation>
    </message>
    <message>
        <source>No call of the target matches one of the golden.</source>
        <translation>调试侧没有任何调用能与标杆匹配。</translation>
    </message>
    <message>
        <source>No call was judged.</source>
        <translation>没有对任何调用做出判定。</translation>
    </message>
    <message>
        <source>No collective is of this step, group and type.</source>
        <translation>没有符合该迭代、通信域和类型的集合通信。</translation>
    </message>
    <message>
        <source>No communication was recorded, so waiting cannot be seen.</source>
        <translation>没有记录通信，因此看不到等待。</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>No difference changes numerics.</source>
        <translation>没有影响数值的差异。</translation>
    </message>
    <message>
        <source>No link is slower than its peers of the same transport and message size.</source>
        <translation>没有链路比传输方式和消息大小相同的同类链路慢。</translation>
    </message>
    <message>
        <source>No link is slower than its peers.</source>
        <translation>没有链路比同类链路慢。</translation>
    </message>
    <message>
        <source>No output here is also in %1, so nothing was compared. Run acc_check on both devices with the same dump.json.</source>
        <translation>这里的输出都不在 %1 中，因此未做任何比对。请在两种设备上用同一个 dump.json 运行 acc_check。</translation>
    </message>
    <message>
        <source>No parent is recorded for %1, so it is placed by its name and by when it ran.</source>
        <translation>%1 没有记录父节点，已按其名称和执行时间放置。</translation>
    </message>
    <message>
        <source>No random call was recorded. They are counted only after ConfigChecker.apply_patches() has run.</source>
        <translation>没有记录到随机操作。只有在 ConfigChecker.apply_patches() 执行之后才会统计。</translation>
    </message>
    <message>
        <source>No rank has a peer in its stage, so only large differences show.</source>
        <translation>每个 Stage 都只有一张卡，因此只能发现较大的差异。</translation>
    </message>
    <message>
        <source>No rank holds the job back.</source>
        <translation>没有卡拖慢任务。</translation>
    </message>
    <message>
        <source>No root cause: the runs differ only by rounding.</source>
        <translation>没有根因：两次运行只有舍入误差。</translation>
    </message>
    <message>
        <source>No single call stands out, but the runs drift apart.</source>
        <translation>没有哪个调用明显异常，但两次运行在逐渐偏离。</translation>
    </message>
    <message>
        <source>No single collective was recorded.</source>
        <translation>没有记录单次集合通信。</translation>
    </message>
    <message>
        <source>No standard</source>
        <translation>无比对标准</translation>
    </message>
    <message>
        <source>No time of transfer was recorded.</source>
        <translation>没有记录传输时间。</translation>
    </message>
    <message>
        <source>No unsupported call was found, but not everything was checked.</source>
        <translation>未发现不支持的调用，但并非所有内容都已检查。</translation>
    </message>
    <message>
        <source>No unsupported call was found.</source>
        <translation>未发现不支持的调用。</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>噪声</translation>
    </message>
    <message>
        <source>None keeps the others waiting by more than noise explains.</source>
        <translation>各卡造成的等待都在噪声范围内。</translation>
    </message>
    <message>
        <source>Norm</source>
        <translation>范数</translation>
    </message>
    <message>
        <source>Not captured: rank %1. The links that only those recorded are blank.</source>
        <translation>未采集卡 %1。只由这些卡记录的链路显示为空白。</translation>
    </message>
    <message>
        <source>Not captured: rank %1. Time spent waiting for those may count as transfer.</source>
        <translation>未采集卡 %1。等待这些卡的时间可能被计为传输。</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing but waiting fills %1. The longest wait is %2, in %3, whose transfer takes %4.</source>
        <translation>纯等待耗时 %1。最长的一次等待为 %2，发生在 %3，其传输耗时 %4。</translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation>没有明显问题。</translation>
    </message>
    <message>
        <source>Nothing stands out; minor advice</source>
        <translation>没有明显问题；次要建议</translation>
    </message>
    <message>
        <source>Nothing, as it is not on the critical path.</source>
        <translation>无，因为它不在关键路径上。</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>占用率</translation>
    </message>
    <message>
        <source>Of %1 calls, the longest takes %2: %3.</source>
        <translation>%1 次调用中，最长的耗时 %2：%3。</translation>
    </message>
    <message>
        <source>Of a step</source>
        <translation>占迭代比例</translation>
    </message>
    <message>
        <source>Of anomaly</source>
        <translation>所属异常</translation>
    </message>
    <message>
        <source>Of the APIs with advice on speed, %1 takes the most time in the profile: %2.</source>
        <translation>在有性能建议的 API 中，%1 在性能数据中耗时最多：%2。</translation>
    </message>
    <message>
        <source>Of the job&apos;s %1 ranks, these are not among the captures: %2.</source>
        <translation>任务共 %1 张卡，以下卡没有性能数据：%2。</translation>
    </message>
    <message>
        <source>Of the limit</source>
        <translation>占上限比例</translation>
    </message>
    <message>
        <source>Older</source>
        <translation>旧版结论</translation>
    </message>
    <message>
        <source>On its peer, rank %1, they take %2.</source>
        <translation>在同组的卡 %1 上耗时 %2。</translation>
    </message>
    <message>
        <source>On the CUDA cores</source>
        <translation>运行在 CUDA Core 上</translation>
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
        <source>On the host, %1 changed most: %2.</source>
        <translation>Host 侧变化最大的是 %1：%2。</translation>
    </message>
    <message>
        <source>On the path</source>
        <translation>路径上的耗时</translation>
    </message>
    <message>
        <source>Once it is warm, the allocator serves all from its cache. These calls then take less than 10 ms a step.</source>
        <translation>预热之后，分配器应完全从缓存中分配，此时这类调用每个迭代耗时不到 10 ms。</translation>
    </message>
    <message>
        <source>One call takes %1: %2.</source>
        <translation>一次调用耗时 %1：%2。</translation>
    </message>
    <message>
        <source>One of the two files has an output of %1 more than once. The GPU&apos;s first row is used.</source>
        <translation>%1 的某个输出在其中一个文件里出现了多次。采用 GPU 的第一行。</translation>
    </message>
    <message>
        <source>One side stopped sooner, or takes more forward calls a step.</source>
        <translation>有一侧更早停止，或每个迭代的前向调用次数更多。</translation>
    </message>
    <message>
        <source>Only gradients overflow and step %1 is clean, which is normal for float16 with loss scaling.</source>
        <translation>只有梯度溢出，且迭代 %1 正常，这在使用 float16 和 loss scaling 时属于正常现象。</translation>
    </message>
    <message>
        <source>Only one pack has it, so it was not compared.</source>
        <translation>只有一个配置包含有该项，因此未比对。</translation>
    </message>
    <message>
        <source>Only one run has recorded the runtime&apos;s calls, so those are left out.</source>
        <translation>只有一次运行记录了运行时调用，因此不对比这部分。</translation>
    </message>
    <message>
        <source>Only one side has a checksum.</source>
        <translation>只有一侧有校验值。</translation>
    </message>
    <message>
        <source>Only one side&apos;s model gets this input.</source>
        <translation>只有一侧的模型收到该输入。</translation>
    </message>
    <message>
        <source>Only one side&apos;s model has this parameter.</source>
        <translation>只有一侧的模型有该参数。</translation>
    </message>
    <message>
        <source>Only one statement can run at a time.</source>
        <translation>一次只能运行一条语句。</translation>
    </message>
    <message>
        <source>Only the baseline has it.</source>
        <translation>仅基线有。</translation>
    </message>
    <message>
        <source>Only the extremes of its integer input are known, so the data may differ instead.</source>
        <translation>其整数输入只记录了最值，因此也可能是数据本身不同。</translation>
    </message>
    <message>
        <source>Only the golden has it.</source>
        <translation>仅标杆有。</translation>
    </message>
    <message>
        <source>Only the new run has it.</source>
        <translation>仅本次运行有。</translation>
    </message>
    <message>
        <source>Only the ranks that both recorded were compared.</source>
        <translation>只比对了两侧都有记录的卡。</translation>
    </message>
    <message>
        <source>Only the target has it.</source>
        <translation>仅调试侧有。</translation>
    </message>
    <message>
        <source>Open both packs to see what its workbook leaves out.</source>
        <translation>打开两个配置包可查看其工作簿遗漏的内容。</translation>
    </message>
    <message>
        <source>Open the captures of a few ranks: their timelines tell the cause, and what removing it saves.</source>
        <translation>请打开其中几张卡的性能数据：从时间线可以看出原因，以及消除后的收益。</translation>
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
        <source>Operators are compiled at run time</source>
        <translation>算子在线编译</translation>
    </message>
    <message>
        <source>Operators that are slower than in the baseline</source>
        <translation>比基线慢的算子</translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation>优化器</translation>
    </message>
    <message>
        <source>Or stop compiling for each shape: torch_npu.npu.set_compile_mode(jit_compile=False) and torch_npu.npu.config.allow_internal_format = False.</source>
        <translation>或者不再为每种 Shape 编译：torch_npu.npu.set_compile_mode(jit_compile=False) 和 torch_npu.npu.config.allow_internal_format = False。</translation>
    </message>
    <message>
        <source>Or stop tuning and compiling for each shape: torch.backends.cudnn.benchmark = False, and dynamic=True for torch.compile.</source>
        <translation>或者不再为每种 Shape 调优和编译：torch.backends.cudnn.benchmark = False，并为 torch.compile 设置 dynamic=True。</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Other groups</source>
        <translation>其他通信域</translation>
    </message>
    <message>
        <source>Other operators</source>
        <translation>算子不同</translation>
    </message>
    <message>
        <source>Other ranks show the same, and only unreduced gradients can tell which made it.</source>
        <translation>其他卡也有同样的现象，只有聚合前的梯度才能判断源自哪张卡。</translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation>Shape 不同</translation>
    </message>
    <message>
        <source>Other sizes</source>
        <translation>大小不同</translation>
    </message>
    <message>
        <source>Other threads</source>
        <translation>其他线程</translation>
    </message>
    <message>
        <source>Other time</source>
        <translation>其他时间</translation>
    </message>
    <message>
        <source>Other values are usually faster.</source>
        <translation>使用其他取值通常更快。</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群</translation>
    </message>
    <message>
        <source>Outlives its step</source>
        <translation>跨迭代存活</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Outside operators</source>
        <translation>算子之外</translation>
    </message>
    <message>
        <source>Over %3, %1 of %2 collectives move less than %4 MB.</source>
        <translation>经 %3 的 %2 次集合通信中，有 %1 次的传输量不到 %4 MB。</translation>
    </message>
    <message>
        <source>Over RDMA</source>
        <translation>RDMA 传输量</translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation>溢出</translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation>溢出数</translation>
    </message>
    <message>
        <source>Overlap it: reduce gradients during the backward pass, and prefetch parameters. Or send less: accumulate gradients, use 16-bit types, and keep tensor parallelism within a host.</source>
        <translation>让通信与计算并行：在反向过程中归约梯度，并预取参数。或减少通信量：使用梯度累积和 16 位类型，并将张量并行限制在节点内。</translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation>已掩盖</translation>
    </message>
    <message>
        <source>Overlooked by msprobe</source>
        <translation>msprobe 遗漏</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>本卡</translation>
    </message>
    <message>
        <source>Own work</source>
        <translation>自身耗时</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>三方库</translation>
    </message>
    <message>
        <source>Packets of %1 bytes at %2</source>
        <translation>包大小 %1 字节，带宽 %2</translation>
    </message>
    <message>
        <source>Pad the batches to a few fixed sizes.</source>
        <translation>将 batch 填充到少数几种固定大小。</translation>
    </message>
    <message>
        <source>Pad the buffers so that each rank&apos;s part is a multiple of 512 bytes.</source>
        <translation>填充缓冲区，使每张卡分到的部分都是 512 字节的整数倍。</translation>
    </message>
    <message>
        <source>Pad the inner sizes to a multiple of 512 bytes, which is 256 half-precision elements.</source>
        <translation>将内轴填充到 512 字节（即 256 个半精度元素）的整数倍。</translation>
    </message>
    <message>
        <source>Pairs of ranks: %1. Steps: %2 of the baseline, %3 of the new run.</source>
        <translation>对比了 %1 对卡；基线 %2 个迭代，本次运行 %3 个迭代。</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Pass</source>
        <comment>a verdict</comment>
        <translation>通过</translation>
    </message>
    <message>
        <source>Pass: %1. Warning: %2. Error: %3. Skipped: %4.</source>
        <translation>通过 %1，警告 %2，错误 %3，跳过 %4。</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Pauses of the host</source>
        <translation>Host 停顿</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Peak allocated</source>
        <translation>已分配峰值</translation>
    </message>
    <message>
        <source>Peak in the step</source>
        <translation>迭代内峰值</translation>
    </message>
    <message>
        <source>Peak memory: %1 against %2.</source>
        <translation>内存峰值：本次 %1，基线 %2。</translation>
    </message>
    <message>
        <source>Peak reserved</source>
        <translation>保留峰值</translation>
    </message>
    <message>
        <source>Peer</source>
        <translation>同组卡</translation>
    </message>
    <message>
        <source>Peers</source>
        <translation>同类</translation>
    </message>
    <message>
        <source>Peers&apos; GB/s</source>
        <translation>同类链路 GB/s</translation>
    </message>
    <message>
        <source>Peers&apos; median</source>
        <translation>同类中位数</translation>
    </message>
    <message>
        <source>Performance advice</source>
        <translation>性能建议</translation>
    </message>
    <message>
        <source>Picks other kernels, which round differently.</source>
        <translation>会选用不同的 Kernel，其舍入方式不同。</translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation>片段数</translation>
    </message>
    <message>
        <source>Pipeline stage %1 computes %2 longer than the median stage.</source>
        <translation>流水线 Stage %1 的计算耗时比各 Stage 的中位数长 %2。</translation>
    </message>
    <message>
        <source>Pipeline stage %1 holds the job back and costs %2 a step.</source>
        <translation>流水线 Stage %1 拖慢了任务，每个迭代损失 %2。</translation>
    </message>
    <message>
        <source>Pipeline stages wait for each other</source>
        <translation>流水线 Stage 互相等待</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Port it, or replace it with torch&apos;s own operators.</source>
        <translation>请移植，或替换为 torch 自带的算子。</translation>
    </message>
    <message>
        <source>Precision advice</source>
        <translation>精度建议</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Prepares the data. The inputs show whether it did so alike.</source>
        <translation>负责数据预处理。处理结果是否一致见输入。</translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Preparing</source>
        <comment>a launch</comment>
        <translation>准备</translation>
    </message>
    <message>
        <source>Profile after a longer warm-up. If it stays, shapes keep changing: pad them to a few sizes, or turn off compilation at run time.</source>
        <translation>延长预热后再采集。若仍然存在，说明 Shape 在不断变化：请填充到少数几种大小，或关闭在线编译。</translation>
    </message>
    <message>
        <source>PyTorch records no environment variables by itself. Pass those that start with CUDA_, NCCL_ or PYTORCH_ to the profiler&apos;s add_metadata().</source>
        <translation>PyTorch 不会自动记录环境变量。请将以 CUDA_、NCCL_ 或 PYTORCH_ 开头的变量传给 Profiler 的 add_metadata()。</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Python GC</source>
        <translation>Python GC</translation>
    </message>
    <message>
        <source>Python code</source>
        <translation>Python 代码</translation>
    </message>
    <message>
        <source>Python collects garbage</source>
        <translation>Python 在做垃圾回收</translation>
    </message>
    <message>
        <source>Python takes microseconds from one operator to the next. A pause counts from 2 ms and 2% of a step.</source>
        <translation>Python 从一个算子到下一个算子通常只需几微秒。达到 2 ms 且占迭代 2% 的才算停顿。</translation>
    </message>
    <message>
        <source>Python&apos;s collections are recorded with gc_detect_threshold in the experimental config.</source>
        <translation>在 experimental_config 中设置 gc_detect_threshold 才会记录 Python 垃圾回收。</translation>
    </message>
    <message>
        <source>RDMA packets were lost and sent again</source>
        <translation>RDMA 发生丢包重传</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>Raise num_workers and set pin_memory=True. Keep the data unpacked, on a local disk, and give the workers cores of their own.</source>
        <translation>增大 num_workers 并设置 pin_memory=True。将数据解压后放在本地磁盘，并为 worker 分配专用的 CPU 核。</translation>
    </message>
    <message>
        <source>Random calls</source>
        <translation>随机操作</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Rank %1 arrives last in %2 of its collectives and costs %3 a step.</source>
        <translation>卡 %1 在其 %2 的集合通信中最晚到达，每个迭代损失 %3。</translation>
    </message>
    <message>
        <source>Rank %1 is %2.</source>
        <translation>卡 %1 %2。</translation>
    </message>
    <message>
        <source>Rank %1 keeps others waiting and costs %2 a step.</source>
        <translation>卡 %1 使其他卡等待，每个迭代损失 %2。</translation>
    </message>
    <message>
        <source>Rank %1 takes %2 to send %3 in %4, and its whole group waits.</source>
        <translation>卡 %1 在 %4 中发送 %3 耗时 %2，整个通信域都在等待。</translation>
    </message>
    <message>
        <source>Rank %3 parts from its peers at step %2, first in %1.</source>
        <translation>卡 %3 在迭代 %2 开始偏离同组卡，最早见于 %1。</translation>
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
        <source>Ranks that are missing or incomplete, and were not judged: %1.</source>
        <translation>有 %1 张卡数据缺失或不完整，未参与判断。</translation>
    </message>
    <message>
        <source>Ranks that behave alike</source>
        <translation>表现相近的卡</translation>
    </message>
    <message>
        <source>Ranks that keep pace wait for less than 2% of a step.</source>
        <translation>各卡步调一致时，等待时间不到迭代的 2%。</translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation>比值</translation>
    </message>
    <message>
        <source>Reading the tensor was stopped.</source>
        <translation>已停止读取张量。</translation>
    </message>
    <message>
        <source>Reason and concern</source>
        <translation>原因与疑点</translation>
    </message>
    <message>
        <source>Received</source>
        <translation>来自他卡</translation>
    </message>
    <message>
        <source>Record the host&apos;s operators and the runtime&apos;s calls too, and outside graph mode, to see what the device waits for.</source>
        <translation>在非图模式下同时采集 Host 算子和运行时调用，以查看 Device 在等待什么。</translation>
    </message>
    <message>
        <source>Record with with_stack=True to see the code. Move preparing data, logging and saving to another thread or process.</source>
        <translation>用 with_stack=True 采集可看到具体代码。将准备数据、写日志和保存移到其他线程或进程。</translation>
    </message>
    <message>
        <source>Relative</source>
        <translation>相对误差</translation>
    </message>
    <message>
        <source>Relative error too large</source>
        <translation>相对误差错误率</translation>
    </message>
    <message>
        <source>Released</source>
        <translation>释放时间</translation>
    </message>
    <message>
        <source>Remove calls of empty_cache(). If there are none, memory is full and the allocator has to make room: use a smaller batch.</source>
        <translation>删除 empty_cache() 调用。若没有该调用，说明内存已满，分配器不得不腾出空间：请减小 batch。</translation>
    </message>
    <message>
        <source>Repeated runs that mostly wait for the host or for memory span %1. The run %2 comes %3 times (%4).</source>
        <translation>主要在等待 Host 或访存的重复序列共耗时 %1。序列 %2 出现了 %3 次（%4）。</translation>
    </message>
    <message>
        <source>Replace each run with one fused operator, or rewrite the code that makes so many small kernels.</source>
        <translation>将每个序列替换为一个融合算子，或改写产生大量小 Kernel 的代码。</translation>
    </message>
    <message>
        <source>Replace it or remove it.</source>
        <translation>请替换或删除。</translation>
    </message>
    <message>
        <source>Reserved at its end</source>
        <translation>结束时保留</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Rounding does that between two devices. So does what a pack cannot see, such as dropout. Compare dumps to tell which.</source>
        <translation>不同设备间的舍入误差会造成这种现象，dropout 等配置包看不到的因素也会。请比对 dump 数据加以区分。</translation>
    </message>
    <message>
        <source>Rounding explains %1.</source>
        <translation>舍入误差只能解释 %1。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows and columns must be two different axes of the shape %1.</source>
        <translation>行和列必须是 Shape %1 中两个不同的轴。</translation>
    </message>
    <message>
        <source>Rows that fail a check all the same: %1.</source>
        <translation>仍有 %1 行未通过检查。</translation>
    </message>
    <message>
        <source>Rows that pass</source>
        <translation>通过的行</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run once with gc.disable(). If the pause goes, call gc.freeze() after setting up and collect by hand. If not, look for checkpoints and logging.</source>
        <translation>加上 gc.disable() 运行一次。若停顿消失，就在初始化后调用 gc.freeze() 并手动回收；否则请排查 checkpoint 保存和日志。</translation>
    </message>
    <message>
        <source>Runs of kernels could be fused</source>
        <translation>连续的 Kernel 可以融合</translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation>运行时调用</translation>
    </message>
    <message>
        <source>SDMA is fastest with multiples of 512 bytes.</source>
        <translation>数据量为 512 字节的整数倍时 SDMA 最快。</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>采样数</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>预计收益</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>收益</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>监测对象</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Seen in the %1. %2</source>
        <translation>见于%1。%2</translation>
    </message>
    <message>
        <source>Self</source>
        <translation>自用时间</translation>
    </message>
    <message>
        <source>Self %</source>
        <translation>自用时间 %</translation>
    </message>
    <message>
        <source>Self change</source>
        <translation>自用时间变化</translation>
    </message>
    <message>
        <source>Send fewer and larger messages: raise DDP&apos;s bucket_cap_mb, wrap larger units in FSDP, or join small tensors before a collective.</source>
        <translation>发送更少、更大的消息：增大 DDP 的 bucket_cap_mb、在 FSDP 中包装更大的单元，或在集合通信前拼接小张量。</translation>
    </message>
    <message>
        <source>Send fewer and larger messages: use larger batches or gradient buckets, accumulate gradients, prefer ZeRO-1 or ZeRO-2 to ZeRO-3, or use a fused optimiser.</source>
        <translation>发送更少、更大的消息：增大 batch 或梯度分桶、使用梯度累积、用 ZeRO-1 或 ZeRO-2 代替 ZeRO-3，或使用融合优化器。</translation>
    </message>
    <message>
        <source>Separate operators that could be fused take %1 on the host. The main one is %2.</source>
        <translation>可融合的零散算子在 Host 侧耗时 %1，其中最主要的是 %2。</translation>
    </message>
    <message>
        <source>Set %1=3, so that only errors are logged.</source>
        <translation>设置 %1=3，只记录错误日志。</translation>
    </message>
    <message>
        <source>Set %1=expandable_segments:True, and keep shapes steady.</source>
        <translation>设置 %1=expandable_segments:True，并保持 Shape 稳定。</translation>
    </message>
    <message>
        <source>Set on neither side. msprobe always warns of it.</source>
        <translation>两侧均未设置。msprobe 总会对此给出警告。</translation>
    </message>
    <message>
        <source>Sets the precision in which the model computes.</source>
        <translation>决定模型的计算精度。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Several of bench&apos;s hyperparameters match %1. msprobe stops at that without a result; here the closest name counts.</source>
        <translation>bench 中有多个超参与 %1 匹配。msprobe 遇到这种情况会中止且没有结果；这里取名称最接近的一个。</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>Shapes are compared between steps. Record two or more, with the profiler&apos;s schedule(active=...) and step().</source>
        <translation>Shape 需要在迭代之间对比。请用 Profiler 的 schedule(active=...) 和 step() 采集至少两个迭代。</translation>
    </message>
    <message>
        <source>Shapes change from step to step</source>
        <translation>Shape 随迭代变化</translation>
    </message>
    <message>
        <source>Shapes that no earlier step had</source>
        <translation>此前的迭代中未出现过的 Shape</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Short gaps between kernels add up</source>
        <translation>Kernel 之间的短间隙积少成多</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>所在侧</translation>
    </message>
    <message>
        <source>Silences of the host</source>
        <translation>Host 静默</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size a step</source>
        <translation>每迭代传输量</translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation>跳过的文件</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>色块数</translation>
    </message>
    <message>
        <source>Slices in a range of time</source>
        <translation>某段时间内的色块</translation>
    </message>
    <message>
        <source>Slow in steps</source>
        <translation>出现的迭代</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>慢链路</translation>
    </message>
    <message>
        <source>Slow pipeline stages</source>
        <translation>慢流水线 Stage</translation>
    </message>
    <message>
        <source>Slow ranks</source>
        <translation>慢卡</translation>
    </message>
    <message>
        <source>Slow steps</source>
        <translation>慢迭代</translation>
    </message>
    <message>
        <source>Slower calls</source>
        <translation>调用变慢</translation>
    </message>
    <message>
        <source>Small messages</source>
        <translation>通信小包</translation>
    </message>
    <message>
        <source>Smaller blocks</source>
        <translation>内存块变小</translation>
    </message>
    <message>
        <source>So few steps show little but NaN and Inf.</source>
        <translation>迭代太少，除 NaN 和 Inf 外很难看出其他问题。</translation>
    </message>
    <message>
        <source>Some steps are much slower than the rest</source>
        <translation>部分迭代明显慢于其他迭代</translation>
    </message>
    <message>
        <source>Some steps lack a rank on one side.</source>
        <translation>部分迭代在一侧缺少某张卡。</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source line</source>
        <translation>源码行</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>时间跨度</translation>
    </message>
    <message>
        <source>Splits the work otherwise, so sums take another order.</source>
        <translation>切分方式不同，因此累加顺序不同。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>Stage</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stage %1</translation>
    </message>
    <message>
        <source>Stage %1 is %2.</source>
        <translation>Stage %1 %2。</translation>
    </message>
    <message>
        <source>Stage %1 spends %2 a step on kernels for which stage %3 needs %4.</source>
        <translation>Stage %1 每次迭代在这些 Kernel 上耗时 %2，而 Stage %3 运行同类 Kernel 只需 %4。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>比对标准</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Start with its largest operators: fuse them, and avoid casts and changes of layout.</source>
        <translation>从其中耗时最多的算子入手：进行融合，并避免类型转换和格式转换。</translation>
    </message>
    <message>
        <source>Start with its largest operators: use 16-bit types and aligned shapes, and recompute less.</source>
        <translation>从其中耗时最多的算子入手：使用 16 位类型和对齐的 Shape，并减少重计算。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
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
        <source>Step %1 takes %2 (%3: +%4).</source>
        <translation>迭代 %1 耗时 %2（%3：+%4）。</translation>
    </message>
    <message>
        <source>Step %1 takes %2.</source>
        <translation>迭代 %1 耗时 %2。</translation>
    </message>
    <message>
        <source>Step-to-step noise: %1.</source>
        <translation>迭代间噪声：%1。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>迭代数</translation>
    </message>
    <message>
        <source>Straggler</source>
        <translation>慢卡</translation>
    </message>
    <message>
        <source>Stragglers cannot be judged.</source>
        <translation>无法判断是否有慢卡。</translation>
    </message>
    <message>
        <source>Such calls take up to %1 a step.</source>
        <translation>这类调用每个迭代最多耗时 %1。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Supplies the kernels, whose rounding changes with it.</source>
        <translation>提供 Kernel，舍入方式随其版本变化。</translation>
    </message>
    <message>
        <source>Suspect rank</source>
        <translation>可疑卡</translation>
    </message>
    <message>
        <source>SyncBatchNorm was called %1 times, for %2 on the host.</source>
        <translation>SyncBatchNorm 被调用 %1 次，Host 侧耗时 %2。</translation>
    </message>
    <message>
        <source>Synchronisation</source>
        <translation>同步</translation>
    </message>
    <message>
        <source>Synchronised batch normalisation</source>
        <translation>SyncBatchNorm</translation>
    </message>
    <message>
        <source>TP must divide EP</source>
        <translation>TP 必须整除 EP</translation>
    </message>
    <message>
        <source>Takes float64; use float32</source>
        <translation>输入为 float64；请改用 float32</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>调试侧</translation>
    </message>
    <message>
        <source>Tensor/cube</source>
        <translation>Tensor/Cube</translation>
    </message>
    <message>
        <source>That passes after step %1.</source>
        <translation>迭代 %1 之后恢复正常。</translation>
    </message>
    <message>
        <source>The %1 agree at the start.</source>
        <translation>开始时一致的有：%1。</translation>
    </message>
    <message>
        <source>The %1 differ from the start: in %2, %3.</source>
        <translation>从一开始就不同的是“%1”：在 %2 中，%3。</translation>
    </message>
    <message>
        <source>The AI Cores are far faster, and a call of 20 µs or more is worth moving.</source>
        <translation>AI Core 要快得多，耗时达到 20 µs 的调用就值得迁移。</translation>
    </message>
    <message>
        <source>The GPU has no numbers for %1, which was held to the least error of its dtype instead.</source>
        <translation>GPU 没有 %1 的数值，改以其数据类型的最小误差为准。</translation>
    </message>
    <message>
        <source>The GPU has no numbers for it, so it is held to the least error of its dtype.</source>
        <translation>GPU 没有它的数值，因此以其数据类型的最小误差为准。</translation>
    </message>
    <message>
        <source>The GPU&apos;s file lacks outputs of %1, which were not compared. It may be cut short, or be of another dump.</source>
        <translation>GPU 的文件缺少 %1 的部分输出，这些输出未比对。文件可能被截断，或来自另一份 dump 数据。</translation>
    </message>
    <message>
        <source>The GPU&apos;s file lacks outputs of it, which msprobe drops.</source>
        <translation>GPU 的文件缺少它的部分输出，msprobe 会丢弃这些输出。</translation>
    </message>
    <message>
        <source>The NPU fails the comparison with the GPU in %1 of %2 calls.</source>
        <translation>%2 次调用中，NPU 有 %1 次未通过与 GPU 的比对。</translation>
    </message>
    <message>
        <source>The NPU skipped an output that the GPU computed.</source>
        <translation>NPU 跳过了一个 GPU 已算出的输出。</translation>
    </message>
    <message>
        <source>The NPU&apos;s file lacks outputs of %1, which were not compared. It may be cut short, or be of another dump.</source>
        <translation>NPU 的文件缺少 %1 的部分输出，这些输出未比对。文件可能被截断，或来自另一份 dump 数据。</translation>
    </message>
    <message>
        <source>The NPU&apos;s file lacks outputs that the GPU&apos;s has.</source>
        <translation>NPU 的文件缺少 GPU 文件中的部分输出。</translation>
    </message>
    <message>
        <source>The Tensor Cores are idle</source>
        <translation>Tensor Core 未被使用</translation>
    </message>
    <message>
        <source>The argument has another value.</source>
        <translation>该参数的取值不同。</translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; shares no curve with this run: their ranks, layers, statistics or steps differ.</source>
        <translation>基线“%1”与本次运行没有共同的曲线：两者的卡、层、统计量或迭代不同。</translation>
    </message>
    <message>
        <source>The baseline has no %1.</source>
        <translation>基线中没有“%1”数据。</translation>
    </message>
    <message>
        <source>The baseline has no device work, so the step is not split, and operators are compared by host time.</source>
        <translation>基线没有 Device 任务，因此不拆解迭代，算子按 Host 耗时对比。</translation>
    </message>
    <message>
        <source>The baseline has no figures for these ranks.</source>
        <translation>基线中没有这些卡的数据。</translation>
    </message>
    <message>
        <source>The baseline has no links, so the matrix is this job&apos;s own.</source>
        <translation>基线没有链路数据，因此矩阵只显示本任务的数据。</translation>
    </message>
    <message>
        <source>The baseline has no steps, operators or device work, so there is no step time to compare.</source>
        <translation>基线没有迭代、算子或 Device 任务，因此没有可对比的迭代耗时。</translation>
    </message>
    <message>
        <source>The baseline has no steps, so its whole capture counts as one. Call prof.step() after each to mark them.</source>
        <translation>基线没有迭代标记，整个采集区间按一个迭代计。请在每个迭代后调用 prof.step() 来标记。</translation>
    </message>
    <message>
        <source>The call&apos;s %1 already, and no dumped call made that. Look at the data, and at casts and reshapes, which are not dumped by default.</source>
        <translation>进入该调用时 %1，且并非由已采集的调用造成。请检查数据，以及默认不采集的类型转换和 reshape。</translation>
    </message>
    <message>
        <source>The call&apos;s %1, because the target lacks the golden&apos;s %2.</source>
        <translation>该调用的 %1，原因是调试侧缺少标杆中的 %2。</translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree on every dumped rank, but %1. Look at the other ranks, the group and the link.</source>
        <translation>该调用的输入在所有已采集的卡上都一致，但 %1。请检查其他卡、通信域和链路。</translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree to %1, but %2.</source>
        <translation>该调用的输入误差在 %1 以内，但 %2。</translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree, but %1.</source>
        <translation>该调用的输入一致，但 %1。</translation>
    </message>
    <message>
        <source>The call&apos;s inputs are the same to the bit, but the checksum of %1 is not, and the statistics part soon after.</source>
        <translation>该调用的输入逐位一致，但 %1 的校验值不同，且统计量随后很快出现差异。</translation>
    </message>
    <message>
        <source>The call&apos;s weights differ: %1. Look at the checkpoint and the seeds, not at the operators.</source>
        <translation>该调用的权重不同：%1。请检查 checkpoint 和随机种子，问题不在算子。</translation>
    </message>
    <message>
        <source>The call&apos;s weights differ: %1. The steps before agree, so look at the optimiser and at what averages the gradients.</source>
        <translation>该调用的权重不同：%1。此前的迭代均一致，请检查优化器和梯度平均的环节。</translation>
    </message>
    <message>
        <source>The calls to CANN are recorded with profiler_level at Level1 or above.</source>
        <translation>profiler_level 为 Level1 或更高时才会记录 CANN 调用。</translation>
    </message>
    <message>
        <source>The calls to the runtime are recorded with ProfilerActivity.CUDA.</source>
        <translation>启用 ProfilerActivity.CUDA 才会记录运行时调用。</translation>
    </message>
    <message>
        <source>The capture has no steps, and takes %1.</source>
        <translation>这份性能数据没有迭代标记，总时长 %1。</translation>
    </message>
    <message>
        <source>The captures of two ranks or more: open the folder that holds the whole job.</source>
        <translation>需要至少两张卡的性能数据：请打开包含整个任务的文件夹。</translation>
    </message>
    <message>
        <source>The change is within the noise of %3: the step takes %1 against %2.</source>
        <translation>变化在 %3 的噪声范围内：迭代耗时 %1，基线为 %2。</translation>
    </message>
    <message>
        <source>The checksums differ.</source>
        <translation>校验值不同。</translation>
    </message>
    <message>
        <source>The checksums first differ in %1 (%2).</source>
        <translation>校验值的首差异出现在 %1（%2）。</translation>
    </message>
    <message>
        <source>The checksums first differ in %1.</source>
        <translation>校验值的首差异出现在 %1。</translation>
    </message>
    <message>
        <source>The clock is the counter AI Core Freq in trace_view.json or the database. To record it, use a newer version of CANN and ProfilerActivity.NPU.</source>
        <translation>频率来自 trace_view.json 或数据库中的计数器 AI Core Freq。如需采集，请使用较新版本的 CANN 并启用 ProfilerActivity.NPU。</translation>
    </message>
    <message>
        <source>The code that sets the seed differs.</source>
        <translation>设置随机种子的代码不同。</translation>
    </message>
    <message>
        <source>The cosine of the angle between the two tensors. 1 is best.</source>
        <translation>两个张量夹角的余弦。越接近 1 越好。</translation>
    </message>
    <message>
        <source>The cosine similarity falls sharply in this call.</source>
        <translation>余弦相似度在该调用中急剧下降。</translation>
    </message>
    <message>
        <source>The critical path by kind</source>
        <translation>按类别统计关键路径</translation>
    </message>
    <message>
        <source>The critical path of %1 steps takes %2 a step: %3.</source>
        <translation>%1 个迭代的关键路径平均耗时 %2：%3。</translation>
    </message>
    <message>
        <source>The critical path of step %1 takes %2: %3.</source>
        <translation>迭代 %1 的关键路径耗时 %2：%3。</translation>
    </message>
    <message>
        <source>The critical path takes %1: %2.</source>
        <translation>关键路径耗时 %1：%2。</translation>
    </message>
    <message>
        <source>The device has one call for each of these runs.</source>
        <translation>这些算子序列在该 Device 上都有对应的单个调用。</translation>
    </message>
    <message>
        <source>The device idles %1 times while the host runs no operator, for up to %2.</source>
        <translation>Host 未执行任何算子，Device 因此空闲 %1 次，最长 %2。</translation>
    </message>
    <message>
        <source>The device idles for %1 while the host runs no operator.</source>
        <translation>Host 未执行任何算子，Device 因此空闲 %1。</translation>
    </message>
    <message>
        <source>The device idles for a reason that was not recorded</source>
        <translation>Device 空闲，但原因未被记录</translation>
    </message>
    <message>
        <source>The device is idle for %1, led by %2 at %3.</source>
        <translation>Device 空闲 %1，其中最多的是“%2”，共 %3。</translation>
    </message>
    <message>
        <source>The device is rated at %1 MHz.</source>
        <translation>Device 的额定频率为 %1 MHz。</translation>
    </message>
    <message>
        <source>The device runs below its rated clock</source>
        <translation>Device 降频运行</translation>
    </message>
    <message>
        <source>The devices are idle for much of a step</source>
        <translation>迭代中 Device 空闲时间占比高</translation>
    </message>
    <message>
        <source>The dtypes differ.</source>
        <translation>数据类型不同。</translation>
    </message>
    <message>
        <source>The dump lacks the gradients that it computed, but in %1 soon after, %2.</source>
        <translation>dump 数据中没有它算出的梯度，但在紧随其后的 %1 中，%2。</translation>
    </message>
    <message>
        <source>The dumps hold no numbers to compare.</source>
        <translation>dump 数据中没有可比对的数值。</translation>
    </message>
    <message>
        <source>The dumps hold no statistics, so NaN and Inf cannot be seen. Dump with the task statistics or tensor.</source>
        <translation>dump 数据中没有统计量，无法发现 NaN 和 Inf。请将 task 设为 statistics 或 tensor 后重新采集。</translation>
    </message>
    <message>
        <source>The error of the norm grows sharply in this call.</source>
        <translation>范数的误差在该调用中急剧增大。</translation>
    </message>
    <message>
        <source>The extremes agree, and the sums differ only by rounding.</source>
        <translation>最值一致，求和结果只有舍入误差。</translation>
    </message>
    <message>
        <source>The files&apos; shapes differ.</source>
        <translation>两个文件的 Shape 不同。</translation>
    </message>
    <message>
        <source>The first stage&apos;s ranks all wait for data, for %1 of a step.</source>
        <translation>第一个 Stage 的卡都在等待数据，占迭代的 %1。</translation>
    </message>
    <message>
        <source>The first step is slow, perhaps as warm-up</source>
        <translation>第一个迭代较慢，可能是在预热</translation>
    </message>
    <message>
        <source>The given sizes (%1) are not used: %2.</source>
        <translation>指定的并行度（%1）未予采用：%2。</translation>
    </message>
    <message>
        <source>The given sizes (%1) are used, but the job&apos;s groups do not run along them. Check the sizes and their order.</source>
        <translation>已采用指定的并行度（%1），但任务的通信域与之不符。请检查各并行度及其顺序。</translation>
    </message>
    <message>
        <source>The golden calls %1 in its place, and the results are %2 apart.</source>
        <translation>标杆在此处调用的是 %1，两者的结果相差 %2。</translation>
    </message>
    <message>
        <source>The golden has no such call, and it changes a value by %1.</source>
        <translation>标杆中没有该调用，而它使数值改变了 %1。</translation>
    </message>
    <message>
        <source>The golden has no such value.</source>
        <translation>标杆中没有该值。</translation>
    </message>
    <message>
        <source>The golden lacks this step or rank, so it is left out.</source>
        <translation>标杆缺少该迭代或该卡，已略过。</translation>
    </message>
    <message>
        <source>The golden&apos;s %1</source>
        <translation>标杆的 %1</translation>
    </message>
    <message>
        <source>The graph has operators that could be fused</source>
        <translation>图中有可以融合的算子</translation>
    </message>
    <message>
        <source>The head size %1 and the sequence length %2 are no multiples of 128</source>
        <translation>Head 维度 %1 和序列长度 %2 都不是 128 的倍数</translation>
    </message>
    <message>
        <source>The head size %1 is no multiple of 128</source>
        <translation>Head 维度 %1 不是 128 的倍数</translation>
    </message>
    <message>
        <source>The highest recorded is %1 MHz.</source>
        <translation>记录到的最高频率为 %1 MHz。</translation>
    </message>
    <message>
        <source>The host falls silent, perhaps to collect garbage</source>
        <translation>Host 长时间静默，可能在做垃圾回收</translation>
    </message>
    <message>
        <source>The host is in %1.</source>
        <translation>此时 Host 正在执行 %1。</translation>
    </message>
    <message>
        <source>The host launches too slowly for the device</source>
        <translation>Host 下发太慢，跟不上 Device</translation>
    </message>
    <message>
        <source>The host pauses between operators</source>
        <translation>Host 在算子之间停顿</translation>
    </message>
    <message>
        <source>The host ran</source>
        <translation>Host 正在执行</translation>
    </message>
    <message>
        <source>The host waits for every kernel</source>
        <translation>Host 在等待每一个 Kernel</translation>
    </message>
    <message>
        <source>The index %1 is outside the shape %2.</source>
        <translation>索引 %1 超出了 Shape %2 的范围。</translation>
    </message>
    <message>
        <source>The inner size %1 is no multiple of %2</source>
        <translation>内轴大小 %1 不是 %2 的倍数</translation>
    </message>
    <message>
        <source>The job has %1 ranks or more. These are not among the captures: %2.</source>
        <translation>任务至少有 %1 张卡，以下卡没有性能数据：%2。</translation>
    </message>
    <message>
        <source>The job ran with %1.</source>
        <translation>任务运行时的设置：%1。</translation>
    </message>
    <message>
        <source>The largest difference between two elements, divided by the golden&apos;s.</source>
        <translation>对应元素之差除以标杆值后的最大值。</translation>
    </message>
    <message>
        <source>The largest difference between two elements.</source>
        <translation>对应元素之差的最大值。</translation>
    </message>
    <message>
        <source>The largest error of any output is %1, and no call adds more than rounding explains.</source>
        <translation>所有输出的最大误差为 %1，且没有调用引入超出舍入范围的误差。</translation>
    </message>
    <message>
        <source>The largest part</source>
        <translation>占比最大的部分</translation>
    </message>
    <message>
        <source>The largest part: %1, %2.</source>
        <translation>变化最大的部分：%1，%2。</translation>
    </message>
    <message>
        <source>The largest share comes from %1.</source>
        <translation>其中最多的来自 %1。</translation>
    </message>
    <message>
        <source>The largest share, %1, is at %2.</source>
        <translation>其中最多的发生在 %2：%1。</translation>
    </message>
    <message>
        <source>The largest values in a dump</source>
        <translation>dump 数据中最大的值</translation>
    </message>
    <message>
        <source>The length of training may shape the learning rate.</source>
        <translation>训练长度可能影响学习率曲线。</translation>
    </message>
    <message>
        <source>The link from rank %1 to rank %2 moves %3 GB/s, against %4 GB/s on links like it.</source>
        <translation>卡 %1 到卡 %2 的链路带宽为 %3 GB/s，而同类链路为 %4 GB/s。</translation>
    </message>
    <message>
        <source>The loader runs in the training process: set num_workers above 0. Keep the data unpacked, on a local disk.</source>
        <translation>数据加载在训练进程内执行：请将 num_workers 设为大于 0。将数据解压后放在本地磁盘。</translation>
    </message>
    <message>
        <source>The longest gaps between kernels</source>
        <translation>Kernel 之间最长的间隙</translation>
    </message>
    <message>
        <source>The longest kernels</source>
        <translation>耗时最长的 Kernel</translation>
    </message>
    <message>
        <source>The longest waits after a launch</source>
        <translation>下发后最长的等待</translation>
    </message>
    <message>
        <source>The main one is %1 (%2).</source>
        <translation>其中最主要的是 %1（%2）。</translation>
    </message>
    <message>
        <source>The median of the ranks in its pipeline stage, beyond what noise explains.</source>
        <translation>同一流水线 Stage 中各卡的中位数，只计超出噪声的部分。</translation>
    </message>
    <message>
        <source>The median step takes %1.</source>
        <translation>迭代耗时的中位数为 %1。</translation>
    </message>
    <message>
        <source>The micro-batch number of %1 is too large, and is ignored.</source>
        <translation>%1 的微批次编号过大，已忽略。</translation>
    </message>
    <message>
        <source>The model gets other data at step %1.</source>
        <translation>模型在迭代 %1 收到的数据不同。</translation>
    </message>
    <message>
        <source>The monitor has recorded nothing that can be read.</source>
        <translation>训练状态监测没有留下可读取的记录。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken, so the graph adds a number to this call&apos;s.</source>
        <translation>名称“%1”已被占用，模型图为该调用的名称加上了编号。</translation>
    </message>
    <message>
        <source>The name is not of the form type.api.number.direction.output.number.</source>
        <translation>名称不符合 type.api.number.direction.output.number 的格式。</translation>
    </message>
    <message>
        <source>The network is not at fault: another rank arrives late. Open the captures of all ranks to find it, and start the profiler on all of them after a barrier.</source>
        <translation>问题不在网络，而是有其他卡到得晚。请打开所有卡的性能数据来找出它，并让所有卡在 barrier 之后再启动 Profiler。</translation>
    </message>
    <message>
        <source>The network is not at fault: other ranks arrive later. The Cluster view shows which. If it is another each time, even out their batches and quieten their hosts.</source>
        <translation>问题不在网络，而是其他卡到得更晚，在“集群”视图中可以看到是哪些卡。若每次都是不同的卡，请均衡各卡的 batch，并减少 Host 上的干扰。</translation>
    </message>
    <message>
        <source>The new run has no %1.</source>
        <translation>本次运行中没有“%1”数据。</translation>
    </message>
    <message>
        <source>The new run has no device work, so the step is not split, and operators are compared by host time.</source>
        <translation>本次运行没有 Device 任务，因此不拆解迭代，算子按 Host 耗时对比。</translation>
    </message>
    <message>
        <source>The new run has no steps, operators or device work, so there is no step time to compare.</source>
        <translation>本次运行没有迭代、算子或 Device 任务，因此没有可对比的迭代耗时。</translation>
    </message>
    <message>
        <source>The new run has no steps, so its whole capture counts as one. Call prof.step() after each to mark them.</source>
        <translation>本次运行没有迭代标记，整个采集区间按一个迭代计。请在每个迭代后调用 prof.step() 来标记。</translation>
    </message>
    <message>
        <source>The node has no partner.</source>
        <translation>该节点未匹配。</translation>
    </message>
    <message>
        <source>The node&apos;s values pass.</source>
        <translation>该节点的数值通过比对。</translation>
    </message>
    <message>
        <source>The node&apos;s worst value has a warning.</source>
        <translation>该节点最差的数值结论为警告。</translation>
    </message>
    <message>
        <source>The node&apos;s worst value has an error.</source>
        <translation>该节点最差的数值结论为错误。</translation>
    </message>
    <message>
        <source>The number of cores is in PROF_*/device_*/info.json.*. Keep that folder in the rank&apos;s.</source>
        <translation>核数记录在 PROF_*/device_*/info.json.* 中。请将该文件夹保留在这张卡的文件夹内。</translation>
    </message>
    <message>
        <source>The number of subgraphs that fit one of CANN&apos;s fusion passes is %1. The main one is %2 (%3).</source>
        <translation>有 %1 个子图符合 CANN 的融合规则，其中最主要的是 %2（%3）。</translation>
    </message>
    <message>
        <source>The other stages, allowing for what only the first and the last do.</source>
        <translation>其他 Stage，并已考虑首尾 Stage 独有的工作。</translation>
    </message>
    <message>
        <source>The output&apos;s norm is far off, though the inputs&apos; norms are close.</source>
        <translation>输入的范数接近，输出的范数却相差很大。</translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation>输出一致。</translation>
    </message>
    <message>
        <source>The packs share no step and rank, so the check %1 passes without comparing anything.</source>
        <translation>两个配置包没有相同的迭代和卡，因此检查项 %1 未做任何比对就通过了。</translation>
    </message>
    <message>
        <source>The parents of %1 form a cycle that leads back to it. It is shown at the top level.</source>
        <translation>%1 的父节点构成了指回自身的环。已显示在顶层。</translation>
    </message>
    <message>
        <source>The parts of a summarised step</source>
        <translation>汇总数据中的迭代构成</translation>
    </message>
    <message>
        <source>The peak of each counter</source>
        <translation>各计数器的峰值</translation>
    </message>
    <message>
        <source>The profile shows none of the APIs with advice on speed. It needs the host&apos;s operators.</source>
        <translation>性能数据中没有出现任何有性能建议的 API。需要采集 Host 算子。</translation>
    </message>
    <message>
        <source>The project has CUDA operators of its own, which must be ported.</source>
        <translation>该项目含有自定义 CUDA 算子，必须移植。</translation>
    </message>
    <message>
        <source>The query needs more than %1 of memory. Ask for fewer rows with WHERE or LIMIT, or for fewer columns.</source>
        <translation>查询所需内存超过 %1。请用 WHERE 或 LIMIT 减少行数，或减少列数。</translation>
    </message>
    <message>
        <source>The query was cancelled.</source>
        <translation>查询已取消。</translation>
    </message>
    <message>
        <source>The ranks all wait for data, for %1 of a step.</source>
        <translation>所有卡都在等待数据，占迭代的 %1。</translation>
    </message>
    <message>
        <source>The ranks have neither timelines nor a table of steps.</source>
        <translation>这些卡既没有时间线，也没有迭代耗时表。</translation>
    </message>
    <message>
        <source>The ranks&apos; own captures: these files hold only summaries.</source>
        <translation>需要各卡自己的性能数据：这些文件只有汇总信息。</translation>
    </message>
    <message>
        <source>The regular expression is not valid: </source>
        <translation>正则表达式无效：</translation>
    </message>
    <message>
        <source>The row of its first kernel, from 0</source>
        <translation>首个 Kernel 的行号，从 0 起</translation>
    </message>
    <message>
        <source>The row of its last kernel</source>
        <translation>末个 Kernel 的行号</translation>
    </message>
    <message>
        <source>The runs agree.</source>
        <translation>两次运行一致。</translation>
    </message>
    <message>
        <source>The runs are given different inputs, first at %1 (%2).</source>
        <translation>两次运行的输入不同，最早见于 %1（%2）。</translation>
    </message>
    <message>
        <source>The runs are numbered differently, so %1 is compared with the golden&apos;s %2.</source>
        <translation>两次运行的编号不同，因此将“%1”与标杆的“%2”比对。</translation>
    </message>
    <message>
        <source>The runs have different weights, first at %1 (%2).</source>
        <translation>两次运行的权重不同，最早见于 %1（%2）。</translation>
    </message>
    <message>
        <source>The runs have no operator or kernel in common, so only the step and its parts can be compared.</source>
        <translation>两次运行没有相同的算子或 Kernel，只能对比迭代耗时及其构成。</translation>
    </message>
    <message>
        <source>The same release, built for another device.</source>
        <translation>同一版本，只是面向不同的设备构建。</translation>
    </message>
    <message>
        <source>The same value, written in another way.</source>
        <translation>取值相同，只是写法不同。</translation>
    </message>
    <message>
        <source>The same work on the same shapes takes longer.</source>
        <translation>计算内容和 Shape 都相同，耗时却更长。</translation>
    </message>
    <message>
        <source>The sequence length %1 is no multiple of 128</source>
        <translation>序列长度 %1 不是 128 的倍数</translation>
    </message>
    <message>
        <source>The shapes %1 and %2 differ, so elements have no partners.</source>
        <translation>Shape %1 与 %2 不同，元素无法一一对应。</translation>
    </message>
    <message>
        <source>The shapes differ.</source>
        <translation>Shape 不同。</translation>
    </message>
    <message>
        <source>The share of elements within 0.1% of the golden&apos;s. 1 is best.</source>
        <translation>与标杆相差在 0.1% 以内的元素占比。越接近 1 越好。</translation>
    </message>
    <message>
        <source>The share of elements within 0.5% of the golden&apos;s. 1 is best.</source>
        <translation>与标杆相差在 0.5% 以内的元素占比。越接近 1 越好。</translation>
    </message>
    <message>
        <source>The sheet of this name has the figures.</source>
        <translation>数据见同名工作表。</translation>
    </message>
    <message>
        <source>The sizes in the metadata (%1) do not fit the job&apos;s ranks and groups, and are not used.</source>
        <translation>元数据中的并行度（%1）与任务的卡和通信域不符，未予采用。</translation>
    </message>
    <message>
        <source>The spread between ranks in each step</source>
        <translation>各迭代中卡间的差异</translation>
    </message>
    <message>
        <source>The step is %1 faster (%2): %3 against %4.</source>
        <translation>迭代变快了 %1（%2）：本次 %3，基线 %4。</translation>
    </message>
    <message>
        <source>The step is %1 slower (%2): %3 against %4.</source>
        <translation>迭代变慢了 %1（%2）：本次 %3，基线 %4。</translation>
    </message>
    <message>
        <source>The step takes %1 in both runs.</source>
        <translation>两次运行的迭代耗时均为 %1。</translation>
    </message>
    <message>
        <source>The step times cannot be compared.</source>
        <translation>迭代耗时无法对比。</translation>
    </message>
    <message>
        <source>The step times cannot be compared: a step takes %1, and the baseline&apos;s whole capture %2.</source>
        <translation>迭代耗时无法对比：本次运行每个迭代耗时 %1，而基线整个采集区间为 %2。</translation>
    </message>
    <message>
        <source>The step times cannot be compared: the whole capture takes %1, and a step of the baseline %2.</source>
        <translation>迭代耗时无法对比：本次运行整个采集区间为 %1，而基线每个迭代耗时 %2。</translation>
    </message>
    <message>
        <source>The step waits for data</source>
        <translation>迭代在等待数据</translation>
    </message>
    <message>
        <source>The step would still take %1: that does not shorten the critical path.</source>
        <translation>迭代仍将耗时 %1：这不会缩短关键路径。</translation>
    </message>
    <message>
        <source>The step would still take about %1: that changes it by only %2.</source>
        <translation>迭代仍将耗时约 %1：变化仅为 %2。</translation>
    </message>
    <message>
        <source>The step would take %1 instead of %2, which is %3 (%4) less.</source>
        <translation>迭代耗时将从 %2 变为 %1，减少 %3（%4）。</translation>
    </message>
    <message>
        <source>The step would take %1 instead of %2, which is %3 (%4) more.</source>
        <translation>迭代耗时将从 %2 变为 %1，增加 %3（%4）。</translation>
    </message>
    <message>
        <source>The steps that each curve covers</source>
        <translation>各曲线覆盖的迭代</translation>
    </message>
    <message>
        <source>The target has NaN or Inf, and the golden does not.</source>
        <translation>调试侧含有 NaN 或 Inf，而标杆没有。</translation>
    </message>
    <message>
        <source>The target holds %1 and the golden %2, so they are compared by %3.</source>
        <translation>调试侧记录的是%1，标杆记录的是%2，因此按%3比对。</translation>
    </message>
    <message>
        <source>The target lacks this step or rank, so it is left out.</source>
        <translation>调试侧缺少该迭代或该卡，已略过。</translation>
    </message>
    <message>
        <source>The target&apos;s L2 norm less the golden&apos;s.</source>
        <translation>调试侧的 L2 范数减去标杆的 L2 范数。</translation>
    </message>
    <message>
        <source>The target&apos;s largest element less the golden&apos;s.</source>
        <translation>调试侧的最大值减去标杆的最大值。</translation>
    </message>
    <message>
        <source>The target&apos;s mean less the golden&apos;s.</source>
        <translation>调试侧的平均值减去标杆的平均值。</translation>
    </message>
    <message>
        <source>The target&apos;s smallest element less the golden&apos;s.</source>
        <translation>调试侧的最小值减去标杆的最小值。</translation>
    </message>
    <message>
        <source>The tensor has no elements.</source>
        <translation>该张量没有元素。</translation>
    </message>
    <message>
        <source>The tool skipped %1 files, which may hide more.</source>
        <translation>迁移工具跳过了 %1 个文件，其中可能还有问题。</translation>
    </message>
    <message>
        <source>The tool skipped %1, which may hide more.</source>
        <translation>迁移工具跳过了 %1，其中可能还有问题。</translation>
    </message>
    <message>
        <source>The two jobs have no such collectives to compare.</source>
        <translation>两个任务没有可对比的此类集合通信。</translation>
    </message>
    <message>
        <source>The two packs have nothing in common to compare.</source>
        <translation>两个配置包没有可比对的共同内容。</translation>
    </message>
    <message>
        <source>The two sides differ in requires_grad.</source>
        <translation>两侧的 requires_grad 不同。</translation>
    </message>
    <message>
        <source>The values with the largest errors</source>
        <translation>误差最大的值</translation>
    </message>
    <message>
        <source>The verdict overlooks something in %1 more.</source>
        <translation>另有 %1 次调用的结论有所遗漏。</translation>
    </message>
    <message>
        <source>The verdicts are those of msprobe 26.0.0.</source>
        <translation>结论按 msprobe 26.0.0 的规则得出。</translation>
    </message>
    <message>
        <source>The verdicts are those that api_precision_compare wrote.</source>
        <translation>结论取自 api_precision_compare 写出的文件。</translation>
    </message>
    <message>
        <source>The whole column of %1 is slow on %2: check that device or its port.</source>
        <translation>%1 所在的整列在 %2 上都慢：请检查该 Device 或其端口。</translation>
    </message>
    <message>
        <source>The whole row and column of %1 are slow on %2: check that device or its port.</source>
        <translation>%1 所在的整行和整列在 %2 上都慢：请检查该 Device 或其端口。</translation>
    </message>
    <message>
        <source>The whole row of %1 is slow on %2: check that device or its port.</source>
        <translation>%1 所在的整行在 %2 上都慢：请检查该 Device 或其端口。</translation>
    </message>
    <message>
        <source>The workbook has no verdict.</source>
        <translation>工作簿中没有结论。</translation>
    </message>
    <message>
        <source>The worst is %1.</source>
        <translation>最差的是 %1。</translation>
    </message>
    <message>
        <source>There are too many unlike names or stacks to pair by similarity, so the rest count as being on one side only.</source>
        <translation>不同的名称或调用栈过多，无法逐一按相似度匹配，其余的按仅一侧存在处理。</translation>
    </message>
    <message>
        <source>There is no SQL statement to run.</source>
        <translation>没有可运行的 SQL 语句。</translation>
    </message>
    <message>
        <source>There is no golden tensor.</source>
        <translation>没有标杆张量。</translation>
    </message>
    <message>
        <source>There is no link matrix. On Ascend, record with profiler_level Level1 or higher to get one.</source>
        <translation>没有通信矩阵。在昇腾上，将 profiler_level 设为 Level1 或更高后采集即可得到。</translation>
    </message>
    <message>
        <source>There is no link matrix: traces of NCCL and gloo record collectives, and no figures for single links.</source>
        <translation>没有通信矩阵：NCCL 和 gloo 的 trace 只记录集合通信，没有单条链路的数据。</translation>
    </message>
    <message>
        <source>There is no step to measure, so no saving can be estimated.</source>
        <translation>没有可供测量的迭代，无法估算收益。</translation>
    </message>
    <message>
        <source>There is no table %1. SELECT * FROM schema lists the tables, and a baseline adds those that compare.</source>
        <translation>没有表 %1。SELECT * FROM schema 可列出所有表；指定基线后还有用于对比的表。</translation>
    </message>
    <message>
        <source>There is not enough memory for this query.</source>
        <translation>内存不足，无法完成此查询。</translation>
    </message>
    <message>
        <source>There is only the profiler&apos;s table of steps: who arrives last takes a capture at Level1 or above, and the exact cause takes the timelines.</source>
        <translation>目前只有 Profiler 的迭代耗时表：要知道谁最晚到达，需要 Level1 或更高级别的性能数据；要确定具体原因，需要时间线。</translation>
    </message>
    <message>
        <source>These are acc_check&apos;s own verdicts, of one device against the CPU.</source>
        <translation>这些是 acc_check 自身的结论，即单个设备与 CPU 的比对。</translation>
    </message>
    <message>
        <source>These reports do not say whether every call is supported.</source>
        <translation>这些报告没有说明是否所有调用都受支持。</translation>
    </message>
    <message>
        <source>They take %1 a step. %2 grew the most, by %3.</source>
        <translation>它们每个迭代耗时 %1。%2 增加最多，增加了 %3。</translation>
    </message>
    <message>
        <source>This GPU&apos;s Tensor Cores are several times as fast; the limit is 5% of kernel time.</source>
        <translation>该 GPU 的 Tensor Core 要快数倍；阈值为 Kernel 总耗时的 5%。</translation>
    </message>
    <message>
        <source>This cannot be estimated from the capture.</source>
        <translation>无法根据这份性能数据估算。</translation>
    </message>
    <message>
        <source>This class takes %1.</source>
        <translation>该类耗时 %1。</translation>
    </message>
    <message>
        <source>This data does not give the table %1.</source>
        <translation>无法从这份数据得到表 %1。</translation>
    </message>
    <message>
        <source>This group</source>
        <translation>此通信域</translation>
    </message>
    <message>
        <source>This is one pack, and a check needs two.</source>
        <translation>这里只有一个配置包，而配置检查需要两个。</translation>
    </message>
    <message>
        <source>This is the pack of a GPU or CPU job, and a check needs two.</source>
        <translation>这是 GPU 或 CPU 任务的配置包，而配置检查需要两个。</translation>
    </message>
    <message>
        <source>This is the pack of an NPU job, and a check needs two.</source>
        <translation>这是 NPU 任务的配置包，而配置检查需要两个。</translation>
    </message>
    <message>
        <source>This leaves the device idle for %1.</source>
        <translation>这使 Device 空闲 %1。</translation>
    </message>
    <message>
        <source>This link</source>
        <translation>此链路</translation>
    </message>
    <message>
        <source>This link moved no data.</source>
        <translation>此链路没有传输数据。</translation>
    </message>
    <message>
        <source>This one</source>
        <translation>本次通信</translation>
    </message>
    <message>
        <source>This output could not be judged, and counts towards no call.</source>
        <translation>该输出无法判定，不计入任何调用。</translation>
    </message>
    <message>
        <source>This pack lacks %1, which the other has, so that was not compared. Collect both packs in the same way.</source>
        <translation>该配置包缺少另一个包中的 %1，因此未比对这部分。请用相同的方式采集两个配置包。</translation>
    </message>
    <message>
        <source>This rank drives several devices. Only one of them is compared with other ranks.</source>
        <translation>该卡号对应多个 Device，只有其中一个参与卡间对比。</translation>
    </message>
    <message>
        <source>This rests on the profiler&apos;s table of steps: the exact cause takes the timelines.</source>
        <translation>该结论基于 Profiler 的迭代耗时表：要确定具体原因，需要时间线。</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>This step has no time of its own.</source>
        <translation>该迭代没有属于自己的耗时。</translation>
    </message>
    <message>
        <source>This takes %1.</source>
        <translation>共耗时 %1。</translation>
    </message>
    <message>
        <source>Those that keep a unit as busy as it gets take %1.</source>
        <translation>已使某个单元满载的耗时 %1。</translation>
    </message>
    <message>
        <source>Those that keep no unit busy enough take %1.</source>
        <translation>各单元利用率都不足的耗时 %1。</translation>
    </message>
    <message>
        <source>Those that run alone reach %1.</source>
        <translation>单独运行的可达 %1。</translation>
    </message>
    <message>
        <source>Those with unaligned sizes take %1.</source>
        <translation>大小未对齐的耗时 %1。</translation>
    </message>
    <message>
        <source>Thousandth standard</source>
        <translation>双千指标法</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Time a step with the overlap turned off. It speeds both up but hides nothing, so only a trial tells which is better.</source>
        <translation>关闭计算通信并行后测一次迭代耗时。这样两者都会变快，但通信不再被掩盖，孰优孰劣只能实测。</translation>
    </message>
    <message>
        <source>Time by name</source>
        <translation>按名称统计耗时</translation>
    </message>
    <message>
        <source>Time passes outside operators</source>
        <translation>时间耗在算子之外</translation>
    </message>
    <message>
        <source>Timelines inspected: %1 of %2.</source>
        <translation>已检查 %2 条时间线中的 %1 条。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>目的卡</translation>
    </message>
    <message>
        <source>To device</source>
        <translation>目的 Device</translation>
    </message>
    <message>
        <source>To host</source>
        <translation>目的节点</translation>
    </message>
    <message>
        <source>To record the sizes of NCCL&apos;s messages, use a newer version of PyTorch and set record_shapes=True.</source>
        <translation>如需记录 NCCL 消息的大小，请使用较新版本的 PyTorch 并设置 record_shapes=True。</translation>
    </message>
    <message>
        <source>To tell growth from warm-up takes three steps or more: raise active in the profiler&apos;s schedule.</source>
        <translation>要区分内存增长和预热，至少需要三个迭代：请增大 Profiler 的 schedule 中的 active。</translation>
    </message>
    <message>
        <source>To tell waiting from transfer takes the other ranks&apos; captures, or profiler_level at Level1 or above.</source>
        <translation>要区分等待和传输，需要其他卡的性能数据，或将 profiler_level 设为 Level1 或更高。</translation>
    </message>
    <message>
        <source>To tell waiting from transfer takes the other ranks&apos; captures.</source>
        <translation>要区分等待和传输，需要其他卡的性能数据。</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>泳道</translation>
    </message>
    <message>
        <source>Training looks healthy: nothing explodes, vanishes, dies, turns NaN or parts from its peers.</source>
        <translation>训练状态正常：没有爆炸、消失、归零、NaN，也没有卡偏离同组卡。</translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation>传输</translation>
    </message>
    <message>
        <source>Transfer takes %1</source>
        <translation>传输耗时 %1</translation>
    </message>
    <message>
        <source>Transfers with no compute beside them take %1.</source>
        <translation>未被计算掩盖的传输耗时 %1。</translation>
    </message>
    <message>
        <source>Transport</source>
        <translation>传输方式</translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation>可尝试 %1。</translation>
    </message>
    <message>
        <source>Try another way of matching, or a mapping file.</source>
        <translation>请换一种匹配方式，或使用映射文件。</translation>
    </message>
    <message>
        <source>Tune the tiling of the longest with AOE, or try other shapes and layouts for them.</source>
        <translation>用 AOE 调优耗时最长者的 Tiling，或尝试其他 Shape 和格式。</translation>
    </message>
    <message>
        <source>Tuned replacements</source>
        <translation>亲和 API 替换</translation>
    </message>
    <message>
        <source>Turn automatic collection off, and collect on all ranks in the same step.</source>
        <translation>请关闭自动垃圾回收，改为所有卡在同一个迭代回收。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Typical rank</source>
        <translation>代表卡</translation>
    </message>
    <message>
        <source>ULP error too large</source>
        <translation>ULP 误差大于阈值占比</translation>
    </message>
    <message>
        <source>ULP standard</source>
        <translation>ULP 比对法</translation>
    </message>
    <message>
        <source>Unequal elements</source>
        <translation>二进制一致错误率</translation>
    </message>
    <message>
        <source>Unexplained gaps</source>
        <translation>原因不明的间隙</translation>
    </message>
    <message>
        <source>Unexplained wait</source>
        <translation>原因不明的等待</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>Unmatched by operator, module and shape: %1 of the baseline&apos;s operator time, and %2 of the new run&apos;s.</source>
        <translation>按算子、模块和 Shape 未能匹配的算子耗时：基线 %1，本次运行 %2。</translation>
    </message>
    <message>
        <source>Unset %1 if the accuracy allows: it keeps float32 products off the Tensor Cores.</source>
        <translation>若精度允许，请取消设置 %1：它会使 float32 矩阵乘无法使用 Tensor Core。</translation>
    </message>
    <message>
        <source>Unset %1 if the hardware allows: it sends NCCL&apos;s traffic over a slower path.</source>
        <translation>若硬件允许，请取消设置 %1：它会使 NCCL 走更慢的通路。</translation>
    </message>
    <message>
        <source>Unset %1, and remove calls of synchronize() from the model.</source>
        <translation>取消设置 %1，并删除模型中的 synchronize() 调用。</translation>
    </message>
    <message>
        <source>Unset %1, so that HCCL picks the algorithm for each size.</source>
        <translation>取消设置 %1，让 HCCL 按数据量自行选择算法。</translation>
    </message>
    <message>
        <source>Unset %1, so that NCCL picks the algorithm for each size.</source>
        <translation>取消设置 %1，让 NCCL 按数据量自行选择算法。</translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and asks the driver for every tensor&apos;s memory.</source>
        <translation>取消设置 %1：它用于调试，会使每个张量都向驱动申请内存。</translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and checks every collective across the ranks.</source>
        <translation>取消设置 %1：它用于调试，会在卡间校验每一次集合通信。</translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and makes the host wait for every kernel.</source>
        <translation>取消设置 %1：它用于调试，会使 Host 等待每一个 Kernel。</translation>
    </message>
    <message>
        <source>Unset %1: it makes the host wait for every collective.</source>
        <translation>取消设置 %1：它会使 Host 等待每一次集合通信。</translation>
    </message>
    <message>
        <source>Unset, which msprobe counts as %1.</source>
        <translation>未设置，msprobe 按 %1 处理。</translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation>不支持</translation>
    </message>
    <message>
        <source>Until it starts</source>
        <translation>等待执行</translation>
    </message>
    <message>
        <source>Until step</source>
        <translation>截至迭代</translation>
    </message>
    <message>
        <source>Unused at the peak</source>
        <translation>峰值时未使用</translation>
    </message>
    <message>
        <source>Up to a fifth may be that small.</source>
        <translation>这样的小包不应超过五分之一。</translation>
    </message>
    <message>
        <source>Upload the next batch on a stream of its own, from pinned memory. Make tensors on the device, and avoid clone() and contiguous().</source>
        <translation>用单独的 Stream 从锁页内存上传下一个 batch。直接在 Device 上创建张量，并避免 clone() 和 contiguous()。</translation>
    </message>
    <message>
        <source>Use %1, after checking that the operators feed each other and that the results agree.</source>
        <translation>先确认这些算子前后相连且结果一致，再改用 %1。</translation>
    </message>
    <message>
        <source>Use index_select, or multiply by a mask</source>
        <translation>改用 index_select，或乘以掩码</translation>
    </message>
    <message>
        <source>Use more micro-batches or an interleaved schedule, and give the stages equal work.</source>
        <translation>增加微批次数或使用交错式调度，并均衡各 Stage 的负载。</translation>
    </message>
    <message>
        <source>Use torch.autocast with bfloat16, or allow TF32 with torch.set_float32_matmul_precision(&quot;high&quot;) and torch.backends.cudnn.allow_tf32. Keep sizes and channels multiples of 8.</source>
        <translation>使用 bfloat16 的 torch.autocast，或通过 torch.set_float32_matmul_precision(&quot;high&quot;) 和 torch.backends.cudnn.allow_tf32 启用 TF32。各维大小和通道数应为 8 的倍数。</translation>
    </message>
    <message>
        <source>Use torch.autocast with float16 and a GradScaler. Keep sizes and channels multiples of 8.</source>
        <translation>使用 float16 的 torch.autocast 并配合 GradScaler。各维大小和通道数应为 8 的倍数。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>Vector</translation>
    </message>
    <message>
        <source>Vector kernels</source>
        <translation>Vector Kernel</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Verdicts by dtype</source>
        <translation>按数据类型统计结论</translation>
    </message>
    <message>
        <source>Wait on another stream</source>
        <translation>等待其他 Stream</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Waiting for peers</source>
        <translation>等待其他卡</translation>
    </message>
    <message>
        <source>Waiting in collectives</source>
        <translation>集合通信中的等待</translation>
    </message>
    <message>
        <source>Waits for the host: busy for %1 of its time</source>
        <translation>在等待 Host：仅 %1 的时间在工作</translation>
    </message>
    <message>
        <source>Waits of launched work</source>
        <translation>已下发任务的等待</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>总时长</translation>
    </message>
    <message>
        <source>Warm-up is left out.</source>
        <translation>已排除预热。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>What collectives moved is in communication.json or analysis.db. To record it, set profiler_level=ProfilerLevel.Level1.</source>
        <translation>集合通信的传输量记录在 communication.json 或 analysis.db 中。如需采集，请设置 profiler_level=ProfilerLevel.Level1。</translation>
    </message>
    <message>
        <source>What could be read is configured alike, but a part is damaged.</source>
        <translation>能读取的部分配置一致，但有一部分已损坏。</translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation>所需数据</translation>
    </message>
    <message>
        <source>What the pack holds</source>
        <translation>配置包的内容</translation>
    </message>
    <message>
        <source>What to change</source>
        <translation>修改建议</translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation>待优化项</translation>
    </message>
    <message>
        <source>What to fix, over all ranks</source>
        <translation>待优化项（所有卡）</translation>
    </message>
    <message>
        <source>Where a pass applies, the built graph has one operator in place of its pattern.</source>
        <translation>融合规则生效时，编译后的图中对应的结构会变成一个算子。</translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation>整个采集区间</translation>
    </message>
    <message>
        <source>Whole rows or columns are slow: those of ranks %1.</source>
        <translation>有整行或整列都慢，涉及卡 %1。</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation>影响说明</translation>
    </message>
    <message>
        <source>With fixed shapes there are none; the limit is 10%.</source>
        <translation>Shape 固定时不会有这种调用；阈值为 10%。</translation>
    </message>
    <message>
        <source>With one step and few ranks, only large differences show.</source>
        <translation>只有一个迭代且卡数较少，因此只能发现较大的差异。</translation>
    </message>
    <message>
        <source>With one step each, the noise is unknown.</source>
        <translation>两侧各只有一个迭代，噪声未知。</translation>
    </message>
    <message>
        <source>With prebuilt kernels it is seldom called; the limit is 20 calls.</source>
        <translation>使用预编译的 Kernel 时很少调用它；阈值为 20 次。</translation>
    </message>
    <message>
        <source>With rank %1</source>
        <translation>含卡 %1</translation>
    </message>
    <message>
        <source>With sorted=False the NPU still sorts and the CPU does not, which may be all.</source>
        <translation>sorted=False 时 NPU 仍会排序而 CPU 不会，差异可能仅源于此。</translation>
    </message>
    <message>
        <source>With the gaps</source>
        <translation>含间隙</translation>
    </message>
    <message>
        <source>Without communication.json, only the first %1 collectives were read.</source>
        <translation>由于缺少 communication.json，只读取了前 %1 次集合通信。</translation>
    </message>
    <message>
        <source>Without the gaps</source>
        <translation>不含间隙</translation>
    </message>
    <message>
        <source>Without the tool&apos;s log, it is unknown whether files were skipped.</source>
        <translation>缺少迁移工具的日志，无法得知是否有文件被跳过。</translation>
    </message>
    <message>
        <source>Without these calls.</source>
        <translation>假设没有这些调用。</translation>
    </message>
    <message>
        <source>Without these pauses.</source>
        <translation>假设没有这些停顿。</translation>
    </message>
    <message>
        <source>Work after the gap</source>
        <translation>间隙之后的任务</translation>
    </message>
    <message>
        <source>Work on whole batches in place of Python loops, or compile the model.</source>
        <translation>用整批运算代替 Python 循环，或编译模型。</translation>
    </message>
    <message>
        <source>World size</source>
        <translation>总卡数</translation>
    </message>
    <message>
        <source>Worst</source>
        <translation>最差</translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation>最大误差</translation>
    </message>
    <message>
        <source>Worst stretch</source>
        <translation>差距最大的区段</translation>
    </message>
    <message>
        <source>Wrong Inf and NaN</source>
        <translation>Inf/NaN 错误率</translation>
    </message>
    <message>
        <source>Wrong small values</source>
        <translation>小值域错误占比</translation>
    </message>
    <message>
        <source>a size is too small or too large</source>
        <translation>某个并行度过小或过大</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>大于 %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>无</translation>
    </message>
    <message>
        <source>acc_check finds an error in %1 of %2 calls.</source>
        <translation>%2 次调用中，acc_check 判定 %1 次为错误。</translation>
    </message>
    <message>
        <source>acc_check found an error against the CPU.</source>
        <translation>acc_check 与 CPU 比对时发现了错误。</translation>
    </message>
    <message>
        <source>acc_check wrote no numbers for it.</source>
        <translation>acc_check 没有为它写出数值。</translation>
    </message>
    <message>
        <source>acc_check&apos;s own rules</source>
        <translation>acc_check 自身的规则</translation>
    </message>
    <message>
        <source>aclopCompileAndExecute was called %1 times, for %2.</source>
        <translation>aclopCompileAndExecute 被调用 %1 次，耗时 %2。</translation>
    </message>
    <message>
        <source>activation gradients</source>
        <translation>激活值梯度</translation>
    </message>
    <message>
        <source>activations</source>
        <translation>激活值</translation>
    </message>
    <message>
        <source>added %1, %2</source>
        <translation>新增“%1”，%2</translation>
    </message>
    <message>
        <source>allocations</source>
        <translation>内存分配</translation>
    </message>
    <message>
        <source>at a low clock frequency</source>
        <translation>降频运行</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>不低于 %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>不超过 %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>小于 %1</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空</translation>
    </message>
    <message>
        <source>cast</source>
        <translation>类型转换</translation>
    </message>
    <message>
        <source>checksums</source>
        <translation>校验值</translation>
    </message>
    <message>
        <source>collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>copy</source>
        <translation>拷贝</translation>
    </message>
    <message>
        <source>dead</source>
        <translation>归零</translation>
    </message>
    <message>
        <source>device %1</source>
        <translation>Device %1</translation>
    </message>
    <message>
        <source>different</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>dtypes</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>exactly 0</source>
        <translation>等于 0</translation>
    </message>
    <message>
        <source>exploding</source>
        <translation>爆炸</translation>
    </message>
    <message>
        <source>first moments</source>
        <translation>一阶动量</translation>
    </message>
    <message>
        <source>float64 and complex outputs are not compared.</source>
        <translation>float64 和复数类型的输出不参与比对。</translation>
    </message>
    <message>
        <source>framework operators</source>
        <translation>框架算子</translation>
    </message>
    <message>
        <source>going by the other stages</source>
        <translation>按其他 Stage 推算</translation>
    </message>
    <message>
        <source>host calls</source>
        <translation>Host 调用</translation>
    </message>
    <message>
        <source>inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>layout conversion</source>
        <translation>格式转换</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>多种</translation>
    </message>
    <message>
        <source>modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>msprobe fails %1.</source>
        <translation>msprobe 判定不通过：%1。</translation>
    </message>
    <message>
        <source>msprobe pairs two settings that are not the same one.</source>
        <translation>msprobe 将两个不同的配置项匹配到了一起。</translation>
    </message>
    <message>
        <source>msprobe passes %1.</source>
        <translation>msprobe 判定通过：%1。</translation>
    </message>
    <message>
        <source>msprobe takes these two names for one setting.</source>
        <translation>msprobe 将这两个名称视为同一个配置项。</translation>
    </message>
    <message>
        <source>msprobe warns of %1.</source>
        <translation>msprobe 给出警告：%1。</translation>
    </message>
    <message>
        <source>msprobe&apos;s verdict</source>
        <translation>msprobe 的结论</translation>
    </message>
    <message>
        <source>not finite</source>
        <translation>非有限值</translation>
    </message>
    <message>
        <source>not finite on both</source>
        <translation>两侧均为非有限值</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>on a slow link</source>
        <translation>的链路慢</translation>
    </message>
    <message>
        <source>on its peers</source>
        <translation>同组卡</translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation>其他张量</translation>
    </message>
    <message>
        <source>parameter gradients</source>
        <translation>参数梯度</translation>
    </message>
    <message>
        <source>parts from peers</source>
        <translation>偏离同组卡</translation>
    </message>
    <message>
        <source>paused by garbage collection</source>
        <translation>因垃圾回收而停顿</translation>
    </message>
    <message>
        <source>present</source>
        <translation>有</translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>已记录</translation>
    </message>
    <message>
        <source>reduced gradients</source>
        <translation>聚合后的梯度</translation>
    </message>
    <message>
        <source>second moments</source>
        <translation>二阶动量</translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation>手动匹配</translation>
    </message>
    <message>
        <source>several transports</source>
        <translation>多种传输方式</translation>
    </message>
    <message>
        <source>shapes</source>
        <translation>Shape</translation>
    </message>
    <message>
        <source>slow for no clear cause</source>
        <translation>较慢，但原因不明</translation>
    </message>
    <message>
        <source>slow in compute</source>
        <translation>计算慢</translation>
    </message>
    <message>
        <source>slow in data loading</source>
        <translation>数据加载慢</translation>
    </message>
    <message>
        <source>slow on the host</source>
        <translation>在 Host 侧慢</translation>
    </message>
    <message>
        <source>statistics</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>step %1, rank %2</source>
        <translation>迭代 %1，卡 %2</translation>
    </message>
    <message>
        <source>structure</source>
        <translation>结构</translation>
    </message>
    <message>
        <source>tensors</source>
        <translation>张量</translation>
    </message>
    <message>
        <source>they make %1 ranks, and the job has %2</source>
        <translation>按此计算共 %1 张卡，而任务有 %2 张</translation>
    </message>
    <message>
        <source>this order has no context parallelism</source>
        <translation>该排布顺序不含上下文并行</translation>
    </message>
    <message>
        <source>typical</source>
        <translation>表现典型</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unreduced gradients</source>
        <translation>聚合前的梯度</translation>
    </message>
    <message>
        <source>vanishing</source>
        <translation>消失</translation>
    </message>
    <message>
        <source>weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>weights after the step</source>
        <translation>更新后的权重</translation>
    </message>
    <message>
        <source>weights before the step</source>
        <translation>更新前的权重</translation>
    </message>
    <message>
        <source>with less compute</source>
        <translation>计算较少</translation>
    </message>
    <message>
        <source>with less host time</source>
        <translation>的 Host 耗时较少</translation>
    </message>
    <message>
        <source>with more compute</source>
        <translation>计算较多</translation>
    </message>
    <message>
        <source>with more host time</source>
        <translation>的 Host 耗时较多</translation>
    </message>
    <message>
        <source>without figures</source>
        <translation>没有数据</translation>
    </message>
    <message>
        <source>Δ transfer a call</source>
        <translation>Δ 单次传输</translation>
    </message>
    <message>
        <source>Δ waiting a call</source>
        <translation>Δ 单次等待</translation>
    </message>
</context>
</TS>
