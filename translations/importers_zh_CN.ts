<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>importers</name>
    <message>
        <source>&quot;%1&quot; is mapped to nothing, and is left out</source>
        <translation>“%1”没有映射目标，已略过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no key of an API mapping, and is left out</source>
        <translation>“%1”不是 API 映射的键，已略过</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no scope of the monitor. Its rows are listed as other tensors, and only checked for NaN and Inf.</source>
        <translation>“%1”不是已知的监测对象。其各行列为其他张量，只检查 NaN 和 Inf。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no usable value for column &quot;%2&quot;</source>
        <translation>“%1”不是“%2”列的有效值</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <comment>two sentences</comment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1 cannot be read at byte %2: %3.</source>
        <translation>无法在字节 %2 处读取 %1：%3。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>%1 cannot be unpacked into %2: %3.</source>
        <translation>无法将 %1 解压到 %2：%3。</translation>
    </message>
    <message>
        <source>%1 could not be read. %2</source>
        <translation>无法读取 %1。%2</translation>
    </message>
    <message>
        <source>%1 files were joined into one rank, as successive parts of its capture.</source>
        <translation>%1 个文件作为同一次采集的连续片段，已合并为一张卡。</translation>
    </message>
    <message>
        <source>%1 is damaged or cut short (%2). What could be read of it is used.</source>
        <translation>%1 已损坏或被截断（%2）。已使用其中能读取的部分。</translation>
    </message>
    <message>
        <source>%1 is in the archive twice. The later one is used.</source>
        <translation>%1 在压缩包中出现了两次，采用后一个。</translation>
    </message>
    <message>
        <source>%1 was left out: %2.</source>
        <translation>已略过 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was left out: Windows reserves that name for a device.</source>
        <translation>已略过 %1：该名称是 Windows 保留的设备名。</translation>
    </message>
    <message>
        <source>%1 was left out: it is a device or a pipe.</source>
        <translation>已略过 %1：它是设备或管道。</translation>
    </message>
    <message>
        <source>%1 was left out: it is a link. Pack the file that it leads to.</source>
        <translation>已略过 %1：它是链接。请打包它所指向的文件。</translation>
    </message>
    <message>
        <source>%1 was left out: it is encrypted. Unpack the archive with its password and open the folder.</source>
        <translation>已略过 %1：它已加密。请用密码解压后打开该文件夹。</translation>
    </message>
    <message>
        <source>%1 was left out: its path leads outside the archive.</source>
        <translation>已略过 %1：其路径指向压缩包之外。</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; in column &quot;%3&quot; is no verdict, and counts as unknown.</source>
        <translation>%1：“%3”列中的“%2”不是有效的结论，按未知处理。</translation>
    </message>
    <message>
        <source>A bare word such as inf or nan was kept as text.</source>
        <translation>inf、nan 等不带引号的词已按文本保留。</translation>
    </message>
    <message>
        <source>A begin event was dropped because it never ends.</source>
        <translation>有开始事件始终没有结束，已丢弃。</translation>
    </message>
    <message>
        <source>A collective from before the first step is left out of the comparison of ranks.</source>
        <translation>第一个迭代之前的集合通信不参与卡间对比。</translation>
    </message>
    <message>
        <source>A collective or link was left out because its time, size or rank is missing or not valid.</source>
        <translation>有集合通信或链路的时间、大小或卡号缺失或无效，已略过。</translation>
    </message>
    <message>
        <source>A comma inside a number was read as its decimal point.</source>
        <translation>数字中的逗号已按小数点读取。</translation>
    </message>
    <message>
        <source>A counter event holds no finite number to draw.</source>
        <translation>有计数器事件不含可绘制的有限数值。</translation>
    </message>
    <message>
        <source>A data_name holds a folder, so that tensor is not read.</source>
        <translation>有 data_name 含有文件夹路径，因此不读取该张量。</translation>
    </message>
    <message>
        <source>A digest holds no timeline. This one was made from %1 on %2, which is not here or has changed since.</source>
        <translation>摘要不含时间线。这份摘要由 %2 上的 %1 生成，该数据不在本机，或此后已被改动。</translation>
    </message>
    <message>
        <source>A digest holds steps, collectives and links, but no timeline. For that, open %1 on %2.</source>
        <translation>摘要包含迭代、集合通信和链路，但没有时间线。如需时间线，请打开 %2 上的 %1。</translation>
    </message>
    <message>
        <source>A flow was dropped because one of its points lies on no slice.</source>
        <translation>有连线的端点不在任何色块上，已丢弃。</translation>
    </message>
    <message>
        <source>A kernel is not counted, because the trace does not have it. The two may be from different captures.</source>
        <translation>有 Kernel 不在 trace 中，未计入。两者可能来自不同的采集。</translation>
    </message>
    <message>
        <source>A kernel of the timeline has no row here, and so no type or shapes. The file may be cut short or filtered.</source>
        <translation>时间线中有 Kernel 在此没有对应的行，因而没有类型和 Shape。文件可能被截断或筛选过。</translation>
    </message>
    <message>
        <source>A missing comma between events was supplied.</source>
        <translation>已补上事件之间缺少的逗号。</translation>
    </message>
    <message>
        <source>A missing value was read as null.</source>
        <translation>缺失的值已按 null 读取。</translation>
    </message>
    <message>
        <source>A raw control character in a string was kept.</source>
        <translation>字符串中有未转义的控制字符，已保留。</translation>
    </message>
    <message>
        <source>A row is not counted, because the timeline has no such kernel. One of the two may be cut short, or from another capture.</source>
        <translation>有一行在时间线中没有对应的 Kernel，未计入。两者之一可能被截断，或来自另一次采集。</translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because a time in it is missing or not valid.</source>
        <translation>表 %1 中有一行的时间缺失或无效，已丢弃。</translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because its start or end is missing or not valid, first row %2.</source>
        <translation>表 %1 中有行的开始或结束时间缺失或无效，已丢弃，最早在第 %2 行。</translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because its time, size or component is missing or not valid.</source>
        <translation>表 %1 中有一行的时间、大小或组件缺失或无效，已丢弃。</translation>
    </message>
    <message>
        <source>A row of table COMMUNICATION_TASK_INFO was dropped because table TASK has no times for it.</source>
        <translation>表 COMMUNICATION_TASK_INFO 中有一行在表 TASK 中没有对应的时间，已丢弃。</translation>
    </message>
    <message>
        <source>A row of table ClusterStepTraceTime was dropped because it names no rank.</source>
        <translation>表 ClusterStepTraceTime 中有一行没有卡号，已丢弃。</translation>
    </message>
    <message>
        <source>A row was left out because &quot;%1&quot; in column &quot;%2&quot; names no value of a call.</source>
        <translation>“%2”列中的“%1”不对应任何调用的数值，已略过该行。</translation>
    </message>
    <message>
        <source>A sample of %1.%2 was dropped because its time or value is missing.</source>
        <translation>%1.%2 中有一个采样点缺少时间或数值，已丢弃。</translation>
    </message>
    <message>
        <source>A second node is called %1, and is left out.</source>
        <translation>又有一个节点名为 %1，已略过。</translation>
    </message>
    <message>
        <source>A step is only in its table, because it lies outside the timeline. MindSpore stops writing a timeline at its size limit.</source>
        <translation>有迭代位于时间线范围之外，只出现在表中。时间线达到大小上限后，MindSpore 会停止写入。</translation>
    </message>
    <message>
        <source>A string was written without escaping. Its backslashes were kept as they are.</source>
        <translation>有字符串写入时未转义，其中的反斜杠已原样保留。</translation>
    </message>
    <message>
        <source>A surplus comma was ignored.</source>
        <translation>已忽略多余的逗号。</translation>
    </message>
    <message>
        <source>A tensor is only in the table memory_tensors, because no kernel on the timeline ran during its lifetime.</source>
        <translation>有张量只出现在表 memory_tensors 中，因为在它存活期间时间线上没有 Kernel 运行。</translation>
    </message>
    <message>
        <source>A tensor was left out, because its size or its lifetime is impossible.</source>
        <translation>有张量的大小或存活区间不合理，已略过。</translation>
    </message>
    <message>
        <source>An end event was dropped because nothing had begun.</source>
        <translation>有结束事件没有对应的开始事件，已丢弃。</translation>
    </message>
    <message>
        <source>An entry that cannot be understood was dropped. Reading went on at the next event.</source>
        <translation>已丢弃无法理解的条目，并从下一个事件继续读取。</translation>
    </message>
    <message>
        <source>An entry was left out because it is not a JSON object.</source>
        <translation>有一个条目不是 JSON 对象，已略过。</translation>
    </message>
    <message>
        <source>An event of a kind that is not shown (an object, sample, mark or async step) was skipped.</source>
        <translation>已跳过不予显示的事件类型（对象、采样、标记或异步步骤）。</translation>
    </message>
    <message>
        <source>An event or field is longer than %1 MB. It and all that follows were left out.</source>
        <translation>某个事件或字段超过 %1 MB。该项及其后的全部内容已略去。</translation>
    </message>
    <message>
        <source>An event was dropped because it was never timed: its time and duration are 0.</source>
        <translation>有事件从未计时（时间和耗时均为 0），已丢弃。</translation>
    </message>
    <message>
        <source>An event was dropped because its phase (ph) is missing or unknown.</source>
        <translation>有事件的类型（ph）缺失或未知，已丢弃。</translation>
    </message>
    <message>
        <source>An event was dropped because its time or duration is missing or not a valid number.</source>
        <translation>有事件的时间或耗时缺失或不是有效数字，已丢弃。</translation>
    </message>
    <message>
        <source>Another folder of this step has the same rank, so this one counts as the next. If it is of another run, open each by itself.</source>
        <translation>该迭代的另一个文件夹有相同的卡号，因此这个文件夹按下一张卡计。若它来自另一次运行，请分别打开。</translation>
    </message>
    <message>
        <source>Both sides are this one file, so no ratio can fail.</source>
        <translation>两侧是同一个文件，因此各比值不可能不通过。</translation>
    </message>
    <message>
        <source>Bytes that are not UTF-8 were replaced by U+FFFD.</source>
        <translation>非 UTF-8 的字节已替换为 U+FFFD。</translation>
    </message>
    <message>
        <source>Device %1 (%2)</source>
        <translation>Device %1（%2）</translation>
    </message>
    <message>
        <source>Golden, step %1, rank %2: </source>
        <translation>标杆，迭代 %1，卡 %2：</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>图</translation>
    </message>
    <message>
        <source>Hardware counters are in kernel_details.csv or the database. To record them, set profiler_level=ProfilerLevel.Level1 and aic_metrics=AiCMetrics.PipeUtilization.</source>
        <translation>硬件计数器记录在 kernel_details.csv 或数据库中。如需采集，请设置 profiler_level=ProfilerLevel.Level1 和 aic_metrics=AiCMetrics.PipeUtilization。</translation>
    </message>
    <message>
        <source>Host operators are in trace_view.json or the database. To record them, add ProfilerActivity.CPU to the profiler&apos;s activities.</source>
        <translation>Host 算子记录在 trace_view.json 或数据库中。如需采集，请在 Profiler 的 activities 中加入 ProfilerActivity.CPU。</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Its node is left out.</source>
        <translation>其节点已略过。</translation>
    </message>
    <message>
        <source>Kernels are in ascend_timeline_display_N.json or gpu_timeline_display_N.json, which Profiler.analyse() writes.</source>
        <translation>Kernel 记录在 Profiler.analyse() 写出的 ascend_timeline_display_N.json 或 gpu_timeline_display_N.json 中。</translation>
    </message>
    <message>
        <source>Kernels are in trace_view.json, kernel_details.csv or the database. To record them, add ProfilerActivity.NPU to the profiler&apos;s activities.</source>
        <translation>Kernel 记录在 trace_view.json、kernel_details.csv 或数据库中。如需采集，请在 Profiler 的 activities 中加入 ProfilerActivity.NPU。</translation>
    </message>
    <message>
        <source>Later calls have no module.</source>
        <translation>之后的调用没有所属模块。</translation>
    </message>
    <message>
        <source>Later calls have no stack.</source>
        <translation>之后的调用没有调用栈。</translation>
    </message>
    <message>
        <source>Left out, because %1 holds the same rank.</source>
        <translation>已略过，因为 %1 包含同一张卡。</translation>
    </message>
    <message>
        <source>Left out, because %1 is a newer export.</source>
        <translation>已略过，因为 %1 是更新的导出结果。</translation>
    </message>
    <message>
        <source>Left out, because %1 is the same table.</source>
        <translation>已略过，因为 %1 是同一张表。</translation>
    </message>
    <message>
        <source>Left out, because %1 is the same trace unpacked.</source>
        <translation>已略过，因为 %1 是同一个 trace 解压后的文件。</translation>
    </message>
    <message>
        <source>Left out, because the rank has this file twice.</source>
        <translation>已略过，因为这张卡有两份该文件。</translation>
    </message>
    <message>
        <source>Line %1 was left out, because it is not &quot;%2&quot;.</source>
        <translation>第 %1 行不符合“%2”的格式，已略过。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; in column &quot;%3&quot; is no usable number, and counts as unknown.</source>
        <translation>第 %1 行：“%3”列中的“%2”不是有效的数字，按未知处理。</translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; was read as bytes, because column &quot;%3&quot; has no unit. Put (KB) or (MB) back after its title.</source>
        <translation>第 %1 行：“%3”列没有单位，因此“%2”按字节读取。请在列名后补回 (KB) 或 (MB)。</translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation>第 %1 行：%2。</translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because &quot;%2&quot; is no usable value for column &quot;%3&quot;.</source>
        <translation>第 %1 行：“%2”不是“%3”列的有效值，已丢弃该行。</translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because a quote in it is never closed.</source>
        <translation>第 %1 行：引号没有闭合，已丢弃该行。</translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because it has more cells than the header.</source>
        <translation>第 %1 行：单元格比表头多，已丢弃该行。</translation>
    </message>
    <message>
        <source>Line %1: the file ends in the middle of a row, which is left out until it has been written in full.</source>
        <translation>第 %1 行：文件在行中间结束，该行在写完整之前暂不读取。</translation>
    </message>
    <message>
        <source>Line %1: the file ends in the middle of a row, which was dropped.</source>
        <translation>第 %1 行：文件在行中间结束，已丢弃该行。</translation>
    </message>
    <message>
        <source>Line %1: the file ends without a line end, so &quot;%2&quot; in column &quot;%3&quot; may be cut short.</source>
        <translation>第 %1 行：文件末尾没有换行符，“%3”列中的“%2”可能被截断。</translation>
    </message>
    <message>
        <source>Line %1: the mark in &quot;%2&quot; in column &quot;%3&quot; may be a decimal one or group thousands. It was read as %4. To be sure, save the file with one decimal mark and no grouping.</source>
        <translation>第 %1 行：“%3”列中“%2”的分隔符可能是小数点，也可能是千位分隔符，已按 %4 读取。为避免歧义，保存文件时请只用一种小数点，且不要使用千位分隔符。</translation>
    </message>
    <message>
        <source>Line %1: the migration tool reports an error: %2</source>
        <translation>第 %1 行：迁移工具报告了错误：%2</translation>
    </message>
    <message>
        <source>Memory is in memory_record.csv and operator_memory.csv, or in the database. To record it, set profile_memory=True, or give msprof --task-memory=on.</source>
        <translation>内存记录在 memory_record.csv 和 operator_memory.csv 或数据库中。如需采集，请设置 profile_memory=True，或为 msprof 加上 --task-memory=on。</translation>
    </message>
    <message>
        <source>Memory is in memory_usage_N.pb or operator_memory_N.csv. To record it, use Profiler(profile_memory=True).</source>
        <translation>内存记录在 memory_usage_N.pb 或 operator_memory_N.csv 中。如需采集，请使用 Profiler(profile_memory=True)。</translation>
    </message>
    <message>
        <source>Memory is shown only for the first runs of the graphs. The later ones follow the same plan.</source>
        <translation>只显示各图最初几次执行的内存。之后的执行遵循相同的内存规划。</translation>
    </message>
    <message>
        <source>MindSpore&apos;s older profiler/ folder holds neither Python frames nor hardware counters. Newer versions write them into *_ascend_ms.</source>
        <translation>MindSpore 旧版的 profiler/ 文件夹中没有 Python 栈帧和硬件计数器。较新版本会将它们写入 *_ascend_ms。</translation>
    </message>
    <message>
        <source>More text follows the end of the trace. Only the events in it were kept.</source>
        <translation>trace 结束后还有多余的文本，只保留了其中的事件。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No call could be read from this file.</source>
        <translation>未能从该文件读取任何调用。</translation>
    </message>
    <message>
        <source>No member of this pack could be read.</source>
        <translation>该配置包中没有可读取的成员。</translation>
    </message>
    <message>
        <source>No node is lost.</source>
        <translation>没有丢失节点。</translation>
    </message>
    <message>
        <source>No row with the expected column names was found among the file&apos;s first lines.</source>
        <translation>文件的前几行中没有找到含有预期列名的行。</translation>
    </message>
    <message>
        <source>No trace was found in this archive. %1</source>
        <translation>该压缩包中没有找到 trace。%1</translation>
    </message>
    <message>
        <source>No trace was found in this folder or below it. %1</source>
        <translation>该文件夹及其子文件夹中没有找到 trace。%1</translation>
    </message>
    <message>
        <source>Node %1 is named as a child but is not in the file.</source>
        <translation>节点 %1 被指定为子节点，但不在文件中。</translation>
    </message>
    <message>
        <source>Node %1 is named as a parent but is not in the file, so it has no values.</source>
        <translation>节点 %1 被指定为父节点，但不在文件中，因此没有数值。</translation>
    </message>
    <message>
        <source>Node %1 lies inside itself, by a cycle of parents, so it is put at the top.</source>
        <translation>节点 %1 的父节点构成环，使它包含了自身，已放在顶层。</translation>
    </message>
    <message>
        <source>Node number %1 has no name, and is left out.</source>
        <translation>第 %1 个节点没有名称，已略过。</translation>
    </message>
    <message>
        <source>None of the migration reports here could be read.</source>
        <translation>这里的迁移报告均无法读取。</translation>
    </message>
    <message>
        <source>Only the first 8 MB of the file were read.</source>
        <translation>只读取了文件的前 8 MB。</translation>
    </message>
    <message>
        <source>Only the first gigabyte was read.</source>
        <translation>只读取了前 1 GB。</translation>
    </message>
    <message>
        <source>PyTorch&apos;s trace has Tensor Core use and occupancy, but no further hardware counters.</source>
        <translation>PyTorch 的 trace 含有 Tensor Core 使用情况和占用率，但没有其他硬件计数器。</translation>
    </message>
    <message>
        <source>Python frames and modules are in trace_view.json or the database. To record them, set with_stack=True and with_modules=True.</source>
        <translation>Python 栈帧和模块记录在 trace_view.json 或数据库中。如需采集，请设置 with_stack=True 和 with_modules=True。</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>卡 %1</translation>
    </message>
    <message>
        <source>Rank %1 (%2)</source>
        <translation>卡 %1（%2）</translation>
    </message>
    <message>
        <source>Rank %1 comes %2 times, probably from different runs or cycles. Each is shown on its own.</source>
        <translation>卡 %1 出现了 %2 次，可能来自不同的运行或采集周期。已分别显示。</translation>
    </message>
    <message>
        <source>Row %1 of tb_nodes is left out, as its data_source is neither NPU nor Bench.</source>
        <translation>tb_nodes 第 %1 行的 data_source 既不是 NPU 也不是 Bench，已略过。</translation>
    </message>
    <message>
        <source>Row %1: &quot;%2&quot; in column &quot;%3&quot; is not understood, and counts as unknown.</source>
        <translation>第 %1 行：无法理解“%3”列中的“%2”，按未知处理。</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>配置项</translation>
    </message>
    <message>
        <source>Sheet %1, row %2: a row was dropped because %3.</source>
        <translation>工作表 %1 第 %2 行已丢弃：%3。</translation>
    </message>
    <message>
        <source>Sheet %1, row %2: the workbook is damaged (%3).</source>
        <translation>工作表 %1 第 %2 行：工作簿已损坏（%3）。</translation>
    </message>
    <message>
        <source>Some nodes have no stack.</source>
        <translation>部分节点没有调用栈。</translation>
    </message>
    <message>
        <source>Static memory of graph %1</source>
        <translation>图 %1 的静态内存</translation>
    </message>
    <message>
        <source>Step %1 is only in the table, because its start_point and end_point are no span of time.</source>
        <translation>迭代 %1 只出现在表中，因为其 start_point 和 end_point 不构成时间区间。</translation>
    </message>
    <message>
        <source>Step %1, rank %2 has no node of the golden in tb_nodes, so the target is shown alone.</source>
        <translation>tb_nodes 中没有迭代 %1、卡 %2 的标杆节点，因此只显示调试侧。</translation>
    </message>
    <message>
        <source>Step %1, rank %2 has no node of the target in tb_nodes.</source>
        <translation>tb_nodes 中没有迭代 %1、卡 %2 的调试侧节点。</translation>
    </message>
    <message>
        <source>Steps repeat, because the job was started %1 times with this folder. Each attempt is judged by itself.</source>
        <translation>迭代编号有重复，因为任务使用该文件夹启动了 %1 次。每次启动分别判断。</translation>
    </message>
    <message>
        <source>Stepscope opens profiler folders, traces, Ascend&apos;s databases and CSV files, msprobe&apos;s dumps, results, graphs, monitor folders, configuration packs and pre-check files, migration reports, and archives of them.</source>
        <translation>Stepscope 可以打开 Profiler 文件夹、trace、昇腾的数据库和 CSV 文件，msprobe 的 dump 数据、比对结果、模型图、监测文件夹、配置包和预检文件，迁移报告，以及它们的压缩包。</translation>
    </message>
    <message>
        <source>Table %1 could not be read beyond row %2: %3.</source>
        <translation>表 %1 在第 %2 行之后无法读取：%3。</translation>
    </message>
    <message>
        <source>Target, step %1, rank %2: </source>
        <translation>调试侧，迭代 %1，卡 %2：</translation>
    </message>
    <message>
        <source>The JSON in %1 of node %2 is damaged, so only what stands before the damage is read.</source>
        <translation>节点 %2 的 %1 中的 JSON 已损坏，只读取了损坏处之前的内容。</translation>
    </message>
    <message>
        <source>The JSON is cut short or damaged. The entry with the damage and all later ones are missing.</source>
        <translation>JSON 被截断或已损坏。损坏的条目及其后的所有条目均缺失。</translation>
    </message>
    <message>
        <source>The JSON is damaged after this place, so a node or a setting was left out.</source>
        <translation>JSON 在此位置之后损坏，已略过一个节点或配置项。</translation>
    </message>
    <message>
        <source>The JSON of the table of colours is damaged, so verdicts may be wrong.</source>
        <translation>颜色表的 JSON 已损坏，结论可能有误。</translation>
    </message>
    <message>
        <source>The archive cannot be unpacked, because %1 cannot be written.</source>
        <translation>无法解压该压缩包，因为 %1 无法写入。</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short after %1 (%2). Files may be missing.</source>
        <translation>压缩包在 %1 之后损坏或被截断（%2）。可能缺少部分文件。</translation>
    </message>
    <message>
        <source>The archive was not unpacked, because the disk of %1 would be full. Make room there, or unpack it elsewhere and open the folder.</source>
        <translation>压缩包未解压，因为 %1 所在的磁盘空间不足。请腾出空间，或将其解压到别处后打开该文件夹。</translation>
    </message>
    <message>
        <source>The arguments cannot be read: %1 is damaged, has changed or is gone since it was opened.</source>
        <translation>无法读取参数：%1 已损坏，或在打开之后被改动或删除。</translation>
    </message>
    <message>
        <source>The calls are sorted by name or shuffled, so the order in which they ran is lost and the first fault cannot be told. Use the file as msprobe wrote it.</source>
        <translation>调用已按名称排序或被打乱，执行顺序丢失，无法判断最早出错的位置。请使用 msprobe 写出的原始文件。</translation>
    </message>
    <message>
        <source>The database cannot be opened: %1.</source>
        <translation>无法打开数据库：%1。</translation>
    </message>
    <message>
        <source>The database cannot be read: %1.</source>
        <translation>无法读取数据库：%1。</translation>
    </message>
    <message>
        <source>The database holds no tasks, calls or counters. The export may not have finished.</source>
        <translation>数据库中没有任务、调用或计数器。导出可能没有完成。</translation>
    </message>
    <message>
        <source>The database is damaged or cut short in %1: %2. %3</source>
        <translation>数据库已损坏或被截断（%1）：%2。%3</translation>
    </message>
    <message>
        <source>The database is no graph of msprobe&apos;s: it lacks the table tb_nodes, or its column node_name.</source>
        <translation>该数据库不是 msprobe 的模型图：缺少表 tb_nodes 或其 node_name 列。</translation>
    </message>
    <message>
        <source>The database lacks these tables or columns, and is read without them: %1.</source>
        <translation>数据库缺少以下表或列，读取时已跳过：%1。</translation>
    </message>
    <message>
        <source>The digest cannot be written: %1.</source>
        <translation>无法写入摘要：%1。</translation>
    </message>
    <message>
        <source>The digest is damaged or cut short. Copy it again, or run &quot;stepscope digest&quot; again.</source>
        <translation>摘要已损坏或被截断。请重新拷贝，或重新运行“stepscope digest”。</translation>
    </message>
    <message>
        <source>The digest is of version %1, and this Stepscope reads up to version %2. Open it with a newer Stepscope.</source>
        <translation>摘要的版本为 %1，而此 Stepscope 最高只能读取版本 %2。请用更新的 Stepscope 打开。</translation>
    </message>
    <message>
        <source>The dump holds no calls.</source>
        <translation>dump 数据中没有调用。</translation>
    </message>
    <message>
        <source>The dumper met errors, so calls may be missing. This file lists them.</source>
        <translation>采集过程中出现了错误，可能缺少部分调用。该文件列出了这些错误。</translation>
    </message>
    <message>
        <source>The entry of %1 is neither a parent&apos;s name nor a name and a micro-batch number. What cannot be read of it is ignored.</source>
        <translation>%1 的条目既不是父节点名称，也不是名称加微批次编号。无法读取的部分已忽略。</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>该文件</translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation>无法打开文件：%1。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The file goes on after the end of the dump. The rest was not read.</source>
        <translation>dump 数据结束后文件还有内容，其余部分未读取。</translation>
    </message>
    <message>
        <source>The file has a header but no rows.</source>
        <translation>文件只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>The file holds binary data, not CSV.</source>
        <translation>该文件是二进制数据，不是 CSV。</translation>
    </message>
    <message>
        <source>The file holds binary data, not trace-event JSON.</source>
        <translation>该文件是二进制数据，不是 trace 事件 JSON。</translation>
    </message>
    <message>
        <source>The file holds no graph of msprobe&apos;s: no node was found under &quot;node&quot; or &quot;NPU&quot;.</source>
        <translation>文件中没有 msprobe 的模型图：在 &quot;node&quot; 或 &quot;NPU&quot; 下没有找到节点。</translation>
    </message>
    <message>
        <source>The file holds no graph. The profiler may not have finished writing it.</source>
        <translation>文件中没有图。Profiler 可能还没有写完。</translation>
    </message>
    <message>
        <source>The file holds no operator of a Graph Engine graph.</source>
        <translation>文件中没有 Graph Engine 图的算子。</translation>
    </message>
    <message>
        <source>The file holds nothing to show.</source>
        <translation>文件中没有可显示的内容。</translation>
    </message>
    <message>
        <source>The file is HTML or XML, not trace-event JSON. A download may have failed.</source>
        <translation>该文件是 HTML 或 XML，不是 trace 事件 JSON。可能是下载失败了。</translation>
    </message>
    <message>
        <source>The file is JSON, but holds no trace events.</source>
        <translation>该文件是 JSON，但不含 trace 事件。</translation>
    </message>
    <message>
        <source>The file is a Git LFS pointer. Run &quot;git lfs pull&quot; to get its content.</source>
        <translation>该文件是 Git LFS 指针。请运行“git lfs pull”获取其内容。</translation>
    </message>
    <message>
        <source>The file is a picture, not a trace.</source>
        <translation>该文件是图片，不是 trace。</translation>
    </message>
    <message>
        <source>The file is a workbook or an archive, not CSV. Save it as CSV.</source>
        <translation>该文件是工作簿或压缩包，不是 CSV。请另存为 CSV。</translation>
    </message>
    <message>
        <source>The file is an SQLite database, but not an Ascend profiler&apos;s timeline.</source>
        <translation>该文件是 SQLite 数据库，但不是昇腾 Profiler 的时间线。</translation>
    </message>
    <message>
        <source>The file is an archive. Unpack it and open the folder.</source>
        <translation>该文件是压缩包。请解压后打开文件夹。</translation>
    </message>
    <message>
        <source>The file is cut short or is no memory plan, and was read only up to here.</source>
        <translation>文件被截断或不是内存规划文件，只读取到此处。</translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation>文件被截断。</translation>
    </message>
    <message>
        <source>The file is cut short. The %1 calls before this place were read.</source>
        <translation>文件被截断。已读取此位置之前的 %1 次调用。</translation>
    </message>
    <message>
        <source>The file is cut short. The %1 nodes before this place were read.</source>
        <translation>文件被截断。已读取此位置之前的 %1 个节点。</translation>
    </message>
    <message>
        <source>The file is damaged at this place.</source>
        <translation>文件在此处损坏。</translation>
    </message>
    <message>
        <source>The file is damaged here. A call that cannot be read is left out.</source>
        <translation>文件在此处损坏。无法读取的调用已略过。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>The file is empty. Its tool may not have finished writing it.</source>
        <translation>文件为空。生成它的工具可能还没有写完。</translation>
    </message>
    <message>
        <source>The file is empty. The profiler may not have finished writing it.</source>
        <translation>文件为空。Profiler 可能还没有写完。</translation>
    </message>
    <message>
        <source>The file is larger than a mapping may be (128 MB).</source>
        <translation>文件超过了映射文件的大小上限（128 MB）。</translation>
    </message>
    <message>
        <source>The file is no JSON object: it does not start with {.</source>
        <translation>该文件不是 JSON 对象：没有以 { 开头。</translation>
    </message>
    <message>
        <source>The file is no msprobe dump: it has no object &quot;data&quot;.</source>
        <translation>该文件不是 msprobe 的 dump 数据：没有 &quot;data&quot; 对象。</translation>
    </message>
    <message>
        <source>The file is no result of msprobe compare: it lacks the column &quot;NPU Name&quot; or &quot;Bench Name&quot;.</source>
        <translation>该文件不是 msprobe compare 的结果：缺少“NPU Name”或“Bench Name”列。</translation>
    </message>
    <message>
        <source>The file is text, but not trace-event JSON: it starts with neither [ nor {.</source>
        <translation>该文件是文本，但不是 trace 事件 JSON：它既不以 [ 也不以 { 开头。</translation>
    </message>
    <message>
        <source>The file lacks these columns, whose cells count as blank: %1.</source>
        <translation>文件缺少以下列，其单元格按空值处理：%1。</translation>
    </message>
    <message>
        <source>The file was left out because it does not start with {, as a JSON object does.</source>
        <translation>该文件没有像 JSON 对象那样以 { 开头，已略过。</translation>
    </message>
    <message>
        <source>The file was left out because it has no &quot;%1&quot;.</source>
        <translation>该文件没有“%1”，已略过。</translation>
    </message>
    <message>
        <source>The file was left out because it has no column &quot;%1&quot;.</source>
        <translation>该文件没有“%1”列，已略过。</translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation>无法读取该文件夹。</translation>
    </message>
    <message>
        <source>The graph is cut short, or its brackets do not pair. Later operators are missing.</source>
        <translation>图被截断，或其括号不配对。后面的算子缺失。</translation>
    </message>
    <message>
        <source>The gzip data ends early, as after an interrupted copy.</source>
        <translation>gzip 数据提前结束，可能是拷贝中断所致。</translation>
    </message>
    <message>
        <source>The gzip data is damaged (%1). Nothing after this place could be read.</source>
        <translation>gzip 数据已损坏（%1）。此位置之后的内容均无法读取。</translation>
    </message>
    <message>
        <source>The log does not say that the run succeeded, so the reports may be incomplete.</source>
        <translation>日志中没有运行成功的记录，报告可能不完整。</translation>
    </message>
    <message>
        <source>The monitor&apos;s files hold no usable row.</source>
        <translation>监测文件中没有可用的行。</translation>
    </message>
    <message>
        <source>The pack has this member more than once, because several runs wrote to one zip. The last counts, as in msprobe, so steps of different runs may be mixed. Delete the zip before each run.</source>
        <translation>该成员在配置包中出现了多次，因为多次运行写入了同一个 zip。与 msprobe 一样以最后一个为准，因此可能混有不同运行的迭代。请在每次运行前删除该 zip。</translation>
    </message>
    <message>
        <source>The pack is larger than the %1 that are read of one, so its later members were left out. The first steps tell the most: record fewer.</source>
        <translation>配置包超过了 %1 的读取上限，靠后的成员已略过。最初的几个迭代最有价值：请少采集一些。</translation>
    </message>
    <message>
        <source>The partner of node %1 is not in the file.</source>
        <translation>与节点 %1 匹配的节点不在文件中。</translation>
    </message>
    <message>
        <source>The project is damaged at %1: the value is missing or of the wrong kind.</source>
        <translation>工程在 %1 处损坏：值缺失或类型有误。</translation>
    </message>
    <message>
        <source>The project is damaged in line %1: %2.</source>
        <translation>工程在第 %1 行损坏：%2。</translation>
    </message>
    <message>
        <source>The rank cannot be opened: %1.</source>
        <translation>无法打开这张卡：%1。</translation>
    </message>
    <message>
        <source>The report has no column &quot;%1&quot;, so that is unknown in every row.</source>
        <translation>报告没有“%1”列，因此每一行的该项均未知。</translation>
    </message>
    <message>
        <source>The reports name a line beyond the end of this file, so it has changed since. Its other lines may be off too.</source>
        <translation>报告提到的行号超出了该文件的末尾，说明文件此后被改动过。其他行也可能对不上。</translation>
    </message>
    <message>
        <source>The result file has no row that names a value of a call.</source>
        <translation>结果文件中没有任何一行对应某个调用的数值。</translation>
    </message>
    <message>
        <source>The rows have been sorted or joined, so the order in which the calls ran is lost and the first fault cannot be told. Use the file as msprobe wrote it.</source>
        <translation>各行经过排序或合并，调用的执行顺序丢失，无法判断最早出错的位置。请使用 msprobe 写出的原始文件。</translation>
    </message>
    <message>
        <source>The rows that remain are read.</source>
        <translation>已读取剩余的行。</translation>
    </message>
    <message>
        <source>The sides seem to be swapped: this file is judged as the NPU&apos;s, but by their names it is the GPU&apos;s and %1 is the NPU&apos;s.</source>
        <translation>两侧似乎放反了：该文件被当作 NPU 的文件，但从名称看它是 GPU 的，%1 才是 NPU 的。</translation>
    </message>
    <message>
        <source>The sides were not compared, because this is the output of a comparison. It takes the accuracy_checking_details file of each side.</source>
        <translation>两侧未比对，因为这是比对的输出文件。需要两侧各自的 accuracy_checking_details 文件。</translation>
    </message>
    <message>
        <source>The sides were not compared, because this one has only verdicts. The numbers are in the accuracy_checking_details file of the same time stamp.</source>
        <translation>两侧未比对，因为这一侧只有结论。数值在时间戳相同的 accuracy_checking_details 文件中。</translation>
    </message>
    <message>
        <source>The start of the archive cannot be read (%1).</source>
        <translation>无法读取压缩包的开头（%1）。</translation>
    </message>
    <message>
        <source>The steps are only in their table. To put them on the timeline, output_timeline_data_%1.txt or aicpu_intermediate_%1.csv of the same run is needed.</source>
        <translation>迭代只出现在表中。要显示在时间线上，需要同一次运行的 output_timeline_data_%1.txt 或 aicpu_intermediate_%1.csv。</translation>
    </message>
    <message>
        <source>The summary lists the check %1, but no sheet has that check&apos;s columns.</source>
        <translation>汇总表列出了检查项 %1，但没有工作表含有该检查项的列。</translation>
    </message>
    <message>
        <source>The summary sheet has no verdict for the check %1.</source>
        <translation>汇总表中没有检查项 %1 的结论。</translation>
    </message>
    <message>
        <source>The table tb_nodes has no row that can be read.</source>
        <translation>表 tb_nodes 中没有可读取的行。</translation>
    </message>
    <message>
        <source>The task is told from the values, and the colours are the usual ones.</source>
        <translation>task 类型根据数值推断，并使用默认颜色。</translation>
    </message>
    <message>
        <source>The timeline has host operators only where a part of the network ran on the CPU. Newer versions of MindSpore write the framework&apos;s own work into *_ascend_ms.</source>
        <translation>只有网络的某一部分在 CPU 上运行时，时间线中才有 Host 算子。较新版本的 MindSpore 会将框架自身的耗时写入 *_ascend_ms。</translation>
    </message>
    <message>
        <source>The timeline is taken from this database, because the trace is cut short.</source>
        <translation>trace 被截断，因此时间线取自该数据库。</translation>
    </message>
    <message>
        <source>The timestamps have been rounded to %1, probably by a spreadsheet. Durations and sizes still count; for exact times, use the file as the profiler wrote it.</source>
        <translation>时间戳已被舍入到 %1，可能是电子表格软件所致。耗时和大小仍然有效；如需精确时间，请使用 Profiler 写出的原始文件。</translation>
    </message>
    <message>
        <source>The tool cannot parse it, so no report covers it.</source>
        <translation>迁移工具无法解析它，因此所有报告都不涵盖它。</translation>
    </message>
    <message>
        <source>The trace ends early. Every complete event was kept; later ones are missing.</source>
        <translation>trace 提前结束。完整的事件均已保留，之后的事件缺失。</translation>
    </message>
    <message>
        <source>The workbook is damaged: %1.</source>
        <translation>工作簿已损坏：%1。</translation>
    </message>
    <message>
        <source>The workbook is too large to read whole, so its later rows were left out.</source>
        <translation>工作簿过大，无法完整读取，靠后的行已略过。</translation>
    </message>
    <message>
        <source>The zip is damaged or cut short (%1), so members may be missing.</source>
        <translation>zip 已损坏或被截断（%1），可能缺少部分成员。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>There is not enough memory to open this rank.</source>
        <translation>内存不足，无法打开这张卡。</translation>
    </message>
    <message>
        <source>This archive inside an archive was left closed. To see it, unpack the outer one and open it by itself.</source>
        <translation>压缩包内的这个压缩包未打开。如需查看，请先解压外层压缩包，再单独打开它。</translation>
    </message>
    <message>
        <source>This archive was left closed, because its folder holds other things to open. To see it, open it by itself.</source>
        <translation>该压缩包未打开，因为其所在文件夹中还有其他可打开的内容。如需查看，请单独打开它。</translation>
    </message>
    <message>
        <source>This capture was collected but not exported. On a machine with CANN, run: %1</source>
        <translation>这份性能数据已采集但尚未解析导出。请在装有 CANN 的机器上运行：%1</translation>
    </message>
    <message>
        <source>This capture was collected but not exported. Unpack the archive on a machine with CANN, and in that folder run: %1</source>
        <translation>这份性能数据已采集但尚未解析导出。请在装有 CANN 的机器上解压，并在该文件夹中运行：%1</translation>
    </message>
    <message>
        <source>This covers %1 of the job&apos;s %2 ranks.</source>
        <translation>任务共 %2 张卡，这里包含其中 %1 张。</translation>
    </message>
    <message>
        <source>This data of the project is missing. In the window, choose File &gt; Locate Missing Data.</source>
        <translation>工程的这份数据缺失。请在窗口中选择“文件 &gt; 定位缺失的数据”。</translation>
    </message>
    <message>
        <source>This folder has none of the files that the reports name, such as %1. Choose the one that the tool was given.</source>
        <translation>该文件夹中没有报告提到的任何文件（如 %1）。请选择当初交给迁移工具的文件夹。</translation>
    </message>
    <message>
        <source>This graph file was left closed, because dumps or results lie beside it. To see it, open it by itself.</source>
        <translation>该模型图文件未打开，因为它旁边还有 dump 数据或比对结果。如需查看，请单独打开它。</translation>
    </message>
    <message>
        <source>This has the migration tool&apos;s log, but no report. With -m dynamic_shape, the report appears once the instrumented copy has run.</source>
        <translation>这里有迁移工具的日志，但没有报告。使用 -m dynamic_shape 时，要先运行插桩后的副本才会生成报告。</translation>
    </message>
    <message>
        <source>This holds a summary of the rank, and no timeline.</source>
        <translation>这里只有这张卡的汇总信息，没有时间线。</translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the trace as a file first.</source>
        <translation>这是管道或设备。请先将 trace 保存为文件。</translation>
    </message>
    <message>
        <source>This is no member of a configuration pack, and was passed over.</source>
        <translation>这不是配置包的成员，已跳过。</translation>
    </message>
    <message>
        <source>This is not a Stepscope project.</source>
        <translation>这不是 Stepscope 工程。</translation>
    </message>
    <message>
        <source>This member was left out because %1.</source>
        <translation>已略过该成员：%1。</translation>
    </message>
    <message>
        <source>This output has no step figures for rank %1.</source>
        <translation>该输出中没有卡 %1 的迭代数据。</translation>
    </message>
    <message>
        <source>This output lists no single collectives. Each group&apos;s total for a step stands in for them.</source>
        <translation>该输出没有列出单次集合通信，改用每个通信域在各迭代的合计。</translation>
    </message>
    <message>
        <source>This output of msprof-analyze holds no rank&apos;s steps, collectives or links.</source>
        <translation>这份 msprof-analyze 的输出中没有任何卡的迭代、集合通信或链路。</translation>
    </message>
    <message>
        <source>This project has no data to open.</source>
        <translation>此工程没有可打开的数据。</translation>
    </message>
    <message>
        <source>This project is from a newer Stepscope (version %1 of the format), and was left untouched. Update Stepscope to open it.</source>
        <translation>此工程来自更新的 Stepscope（格式版本 %1），文件未作改动。请升级 Stepscope 后再打开。</translation>
    </message>
    <message>
        <source>This rank has no *_timeline_display_%1.json, so only its tables are shown.</source>
        <translation>这张卡没有 *_timeline_display_%1.json，因此只显示它的表。</translation>
    </message>
    <message>
        <source>This rank has no trace, database or table in ASCEND_PROFILER_OUTPUT. They may not have been copied.</source>
        <translation>这张卡的 ASCEND_PROFILER_OUTPUT 中没有 trace、数据库或表。它们可能没有被拷贝过来。</translation>
    </message>
    <message>
        <source>This rank has recorded nothing. The monitor&apos;s configuration may not select it.</source>
        <translation>这张卡没有任何记录。监测配置可能没有选中它。</translation>
    </message>
    <message>
        <source>To record Python frames and modules in the trace, set with_stack=True.</source>
        <translation>如需在 trace 中记录 Python 栈帧和模块，请设置 with_stack=True。</translation>
    </message>
    <message>
        <source>To record host operators in the trace, add ProfilerActivity.CPU to the profiler&apos;s activities.</source>
        <translation>如需在 trace 中记录 Host 算子，请在 Profiler 的 activities 中加入 ProfilerActivity.CPU。</translation>
    </message>
    <message>
        <source>To record kernels in the trace, add ProfilerActivity.CUDA to the profiler&apos;s activities.</source>
        <translation>如需在 trace 中记录 Kernel，请在 Profiler 的 activities 中加入 ProfilerActivity.CUDA。</translation>
    </message>
    <message>
        <source>To record memory in the trace, set profile_memory=True.</source>
        <translation>如需在 trace 中记录内存，请设置 profile_memory=True。</translation>
    </message>
    <message>
        <source>To record shapes in the trace, set record_shapes=True.</source>
        <translation>如需在 trace 中记录 Shape，请设置 record_shapes=True。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Types and shapes are in framework_raw_N.csv, which Profiler.analyse() writes.</source>
        <translation>类型和 Shape 记录在 Profiler.analyse() 写出的 framework_raw_N.csv 中。</translation>
    </message>
    <message>
        <source>Types, cores and shapes are in kernel_details.csv or the database. To record them, set profiler_level=ProfilerLevel.Level1 and record_shapes=True.</source>
        <translation>类型、加速核和 Shape 记录在 kernel_details.csv 或数据库中。如需采集，请设置 profiler_level=ProfilerLevel.Level1 和 record_shapes=True。</translation>
    </message>
    <message>
        <source>Unescaped quotes in a name were kept as part of it.</source>
        <translation>名称中有未转义的引号，已作为名称的一部分保留。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>With their starts lost, the kernels are laid end to end in the order of the rows. Their overlaps and gaps are not real.</source>
        <translation>开始时间已丢失，各 Kernel 按行的顺序首尾相接排列。它们的重叠和间隙并不真实。</translation>
    </message>
    <message>
        <source>YAML is indented with spaces, not tabs.</source>
        <translation>YAML 应使用空格缩进，不能用制表符。</translation>
    </message>
    <message>
        <source>a call of %1 lacks its count or its stack</source>
        <translation>%1 的某次调用缺少次数或调用栈</translation>
    </message>
    <message>
        <source>a cell lies beyond the last column</source>
        <translation>有单元格超出了最后一列</translation>
    </message>
    <message>
        <source>a single name is expected here</source>
        <translation>此处应为单个名称</translation>
    </message>
    <message>
        <source>aliases repeat too much of the file</source>
        <translation>别名重复引用的内容过多</translation>
    </message>
    <message>
        <source>an API mapping is a list of entries with ms_api and pt_api</source>
        <translation>API 映射应是由含 ms_api 和 pt_api 的条目组成的列表</translation>
    </message>
    <message>
        <source>an entry needs one ms_api and one pt_api</source>
        <translation>每个条目需要一个 ms_api 和一个 pt_api</translation>
    </message>
    <message>
        <source>an index of tb_nodes</source>
        <translation>tb_nodes 的索引</translation>
    </message>
    <message>
        <source>baseTimeNanoseconds was ignored because it is no usable time.</source>
        <translation>baseTimeNanoseconds 不是有效的时间，已忽略。</translation>
    </message>
    <message>
        <source>en</source>
        <comment>this language&apos;s code</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation>无法读取（%1）</translation>
    </message>
    <message>
        <source>it does not start with {, as a JSON object does</source>
        <translation>没有像 JSON 对象那样以 { 开头</translation>
    </message>
    <message>
        <source>it has a single value where a list belongs</source>
        <translation>应为列表的位置却是单个值</translation>
    </message>
    <message>
        <source>it has a write-ahead log, and could not be copied to the temporary folder</source>
        <translation>它带有预写日志，且无法拷贝到临时文件夹</translation>
    </message>
    <message>
        <source>it has changed or is gone since it was opened</source>
        <translation>它在打开之后被改动或删除</translation>
    </message>
    <message>
        <source>it has far more members than a file of one tensor</source>
        <translation>其成员数远多于单个张量的文件</translation>
    </message>
    <message>
        <source>it has only %1 elements</source>
        <translation>它只有 %1 个元素</translation>
    </message>
    <message>
        <source>it has the format of PyTorch before 1.6. Load it in a newer PyTorch and save it again</source>
        <translation>它是 PyTorch 1.6 之前的格式。请用较新的 PyTorch 加载后重新保存</translation>
    </message>
    <message>
        <source>it holds Python objects, which only running its code could restore</source>
        <translation>其中是 Python 对象，只有执行其代码才能还原</translation>
    </message>
    <message>
        <source>it holds a state dict, a list or another object, not one plain tensor. Save the tensor by itself, with torch.save(tensor.detach(), path)</source>
        <translation>其中是 state dict、列表或其他对象，而不是单个普通张量。请用 torch.save(tensor.detach(), path) 单独保存该张量</translation>
    </message>
    <message>
        <source>it holds records with fields, not numbers</source>
        <translation>其中是带字段的记录，不是数值</translation>
    </message>
    <message>
        <source>it holds strings, not numbers</source>
        <translation>其中是字符串，不是数值</translation>
    </message>
    <message>
        <source>it is a ZIP file without the member %1 that torch.save writes</source>
        <translation>它是 ZIP 文件，但没有 torch.save 会写入的成员 %1</translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation>内容为空</translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation>大小超过 %1</translation>
    </message>
    <message>
        <source>it is neither a .npy file nor one of torch.save</source>
        <translation>它既不是 .npy 文件，也不是 torch.save 保存的文件</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation>嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation>它不是文件</translation>
    </message>
    <message>
        <source>it repeats %1 stored elements to more than 2^32</source>
        <translation>它将存储的 %1 个元素重复到了 2^32 个以上</translation>
    </message>
    <message>
        <source>its JSON is cut short or damaged</source>
        <translation>其 JSON 被截断或已损坏</translation>
    </message>
    <message>
        <source>its ZIP structure is damaged</source>
        <translation>其 ZIP 结构已损坏</translation>
    </message>
    <message>
        <source>its elements are raw bytes (&apos;%1&apos;), and no dump.json gives them a type of that size</source>
        <translation>其元素是原始字节（&apos;%1&apos;），且没有 dump.json 给出同样大小的类型</translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation>无法创建其文件夹</translation>
    </message>
    <message>
        <source>its member %1 is compressed or encrypted, which torch.save never does. Load the file in PyTorch and save it again</source>
        <translation>其成员 %1 被压缩或加密，而 torch.save 不会这样做。请在 PyTorch 中加载该文件后重新保存</translation>
    </message>
    <message>
        <source>its name cannot be read</source>
        <translation>无法读取其名称</translation>
    </message>
    <message>
        <source>its pickle asks for %1, which does not make a plain tensor</source>
        <translation>其 pickle 需要 %1，而这不会生成普通张量</translation>
    </message>
    <message>
        <source>its pickle has no valid storage, shape and strides</source>
        <translation>其 pickle 中没有有效的 storage、Shape 和步长</translation>
    </message>
    <message>
        <source>its pickle has the instruction 0x%1, which a plain tensor does not need</source>
        <translation>其 pickle 含有指令 0x%1，而普通张量不需要该指令</translation>
    </message>
    <message>
        <source>its pickle is damaged</source>
        <translation>其 pickle 已损坏</translation>
    </message>
    <message>
        <source>its shape and strides reach past the %1 elements that it stores</source>
        <translation>其 Shape 和步长超出了所存储的 %1 个元素</translation>
    </message>
    <message>
        <source>lines of the form &quot;name: value&quot; are expected here</source>
        <translation>此处应为形如“name: value”的行</translation>
    </message>
    <message>
        <source>more text follows its JSON object</source>
        <translation>其 JSON 对象之后还有多余的文本</translation>
    </message>
    <message>
        <source>ms_%1 and pt_%1 differ in length, so the entry is left out</source>
        <translation>ms_%1 与 pt_%1 的长度不同，已略过该条目</translation>
    </message>
    <message>
        <source>msprobe could not compare the tensor files of this row.</source>
        <translation>msprobe 未能比对该行的张量文件。</translation>
    </message>
    <message>
        <source>msprof-analyze&apos;s output holds only summaries. Open the ranks&apos; own folders to see this.</source>
        <translation>msprof-analyze 的输出只有汇总信息。要查看此项，请打开各卡自己的文件夹。</translation>
    </message>
    <message>
        <source>name start end size</source>
        <translation>名称 开始 结束 大小</translation>
    </message>
    <message>
        <source>only the document that starts here is read, and a second one follows</source>
        <translation>只读取从此处开始的文档，其后还有第二个文档</translation>
    </message>
    <message>
        <source>row %1 of tb_nodes</source>
        <translation>tb_nodes 第 %1 行</translation>
    </message>
    <message>
        <source>the data ends early</source>
        <translation>数据提前结束</translation>
    </message>
    <message>
        <source>the element type &apos;%1&apos; is not supported</source>
        <translation>不支持元素类型 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation>文件提前结束</translation>
    </message>
    <message>
        <source>the file ends early, after %1 of %2 bytes of elements</source>
        <translation>文件提前结束，%2 字节的元素只有 %1 字节</translation>
    </message>
    <message>
        <source>the file ends early, before its ZIP directory</source>
        <translation>文件在 ZIP 目录之前就已结束</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>the header claims a length of %1 bytes</source>
        <translation>文件头声称其长度为 %1 字节</translation>
    </message>
    <message>
        <source>the header has no valid &apos;%1&apos;</source>
        <translation>文件头中没有有效的 &apos;%1&apos;</translation>
    </message>
    <message>
        <source>the parameter %1 lacks one of max, min, mean and norm</source>
        <translation>参数 %1 的 max、min、mean、norm 不全</translation>
    </message>
    <message>
        <source>the sheet has no column &quot;%1&quot;</source>
        <translation>工作表没有“%1”列</translation>
    </message>
    <message>
        <source>the text of a cell is missing</source>
        <translation>有单元格的文本缺失</translation>
    </message>
    <message>
        <source>the values are nested too deeply</source>
        <translation>值的嵌套层数过多</translation>
    </message>
    <message>
        <source>type kind batch value</source>
        <translation>类型 种类 批次 值</translation>
    </message>
    <message>
        <source>version %1 of the .npy format is not supported</source>
        <translation>不支持版本为 %1 的 .npy 格式</translation>
    </message>
</context>
</TS>
