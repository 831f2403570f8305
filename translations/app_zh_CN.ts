<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>app</name>
    <message>
        <source>
Exit status: 0 done; 1 nothing usable in the input, or the output could not be written; 2 wrong usage;
3 a --fail-on gate tripped.
</source>
        <translation>
退出状态：0 完成；1 输入中没有可用的内容，或无法写出结果；2 用法错误；
3 触发了 --fail-on 门禁。
</translation>
    </message>
    <message>
        <source>
Options:
</source>
        <translation>
选项：
</translation>
    </message>
    <message>
        <source>
There is no display, so this is a summary. For the window, run the same command on a desktop, or over &quot;ssh -X&quot;.
For a picture of it: stepscope screenshot PATH --view timeline -o timeline.png
</source>
        <translation>
当前没有图形界面，因此只显示概要。要打开窗口，请在桌面环境中或通过“ssh -X”运行同一条命令。
要生成窗口的图片：stepscope screenshot PATH --view timeline -o timeline.png
</translation>
    </message>
    <message>
        <source>
This build for servers needs no display and has no window, so this is a summary. &quot;stepscope --help&quot; lists the commands.
</source>
        <translation>
服务器版不需要显示器，也没有窗口，因此这里只给出摘要。“stepscope --help”可列出全部命令。
</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file or folder.</source>
        <translation>“%1”既不是命令，也不是文件或文件夹。</translation>
    </message>
    <message>
        <source>%1 cannot be written: the folder cannot be made.</source>
        <translation>无法写入 %1：无法创建文件夹。</translation>
    </message>
    <message>
        <source>%1 groups are called &quot;%2&quot;. --group needs one id, as --table groups lists them.</source>
        <translation>有 %1 个通信域名为“%2”。--group 需要唯一的 ID，可用 --table groups 列出。</translation>
    </message>
    <message>
        <source>%1 has %2 rows, more than a sheet holds, and goes on in &quot;%1 (2)&quot;. --base_step with --comparison_step compares one step, and --disable_details leaves the sheet out.</source>
        <translation>%1 有 %2 行，超出了单个工作表的容量，其余部分在“%1 (2)”中。用 --base_step 和 --comparison_step 可只对比一个迭代，用 --disable_details 可不输出该工作表。</translation>
    </message>
    <message>
        <source>--%1 is for dumps, and does not go with -bp and -d.</source>
        <translation>--%1 用于 dump 数据，不能与 -bp 和 -d 同时使用。</translation>
    </message>
    <message>
        <source>--%1 is for profiles, and needs -bp and -d.</source>
        <translation>--%1 用于性能数据，需要 -bp 和 -d。</translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 必须是 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 needs a number above 0, not &quot;%2&quot;.</source>
        <translation>--%1 需要大于 0 的数，而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 needs a time such as 1.5s or 20ms, not &quot;%2&quot;.</source>
        <translation>--%1 需要时间（如 1.5s 或 20ms），而不是“%2”。</translation>
    </message>
    <message>
        <source>--%1 needs a whole number of %2 or more, not &quot;%3&quot;.</source>
        <translation>--%1 需要不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>--base_step and --comparison_step go together.</source>
        <translation>--base_step 和 --comparison_step 必须同时使用。</translation>
    </message>
    <message>
        <source>--baseline compares steps, so it does not go with --from and --to.</source>
        <translation>--baseline 按迭代对比，不能与 --from 和 --to 同时使用。</translation>
    </message>
    <message>
        <source>--curves takes one run. Name one, such as %1.</source>
        <translation>--curves 只能用于一次运行。请指定其中一次，例如 %1。</translation>
    </message>
    <message>
        <source>--export names one of the input files, which is never overwritten.</source>
        <translation>--export 指向了一个输入文件，而输入文件不会被覆盖。</translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .csv, .xlsx, .json or .html.</source>
        <translation>--export 需要以 .csv、.xlsx、.json 或 .html 结尾的文件名。</translation>
    </message>
    <message>
        <source>--faster needs a name and a factor, such as aten::mm=2, not &quot;%1&quot;.</source>
        <translation>--faster 需要名称和倍数（如 aten::mm=2），而不是“%1”。</translation>
    </message>
    <message>
        <source>--like-peers needs a rank&apos;s number, not &quot;%1&quot;.</source>
        <translation>--like-peers 需要卡号，而不是“%1”。</translation>
    </message>
    <message>
        <source>--like-peers needs rank %1 and another of its pipeline stage to be open.</source>
        <translation>--like-peers 需要同时打开卡 %1 和同一流水线 Stage 中的另一张卡。</translation>
    </message>
    <message>
        <source>--op_name_map needs names in the form {&apos;baseline_name&apos;: &apos;new_name&apos;}, not &quot;%1&quot;.</source>
        <translation>--op_name_map 需要形如 {&apos;baseline_name&apos;: &apos;new_name&apos;} 的名称，而不是“%1”。</translation>
    </message>
    <message>
        <source>--order needs sizes, such as --tp 2 --pp 4.</source>
        <translation>--order 需要同时给出并行度，例如 --tp 2 --pp 4。</translation>
    </message>
    <message>
        <source>--pair %1 changes nothing, as no dump has such a call.</source>
        <translation>--pair %1 不起作用，因为 dump 数据中没有这样的调用。</translation>
    </message>
    <message>
        <source>--pair needs TARGET=GOLDEN, the names of two calls, or TARGET= for no partner.</source>
        <translation>--pair 需要 TARGET=GOLDEN（两个调用的名称），或用 TARGET= 表示不匹配。</translation>
    </message>
    <message>
        <source>--rank and --step need the packs, as a result&apos;s verdicts cover all of it.</source>
        <translation>--rank 和 --step 需要配置包，因为结果文件中的结论针对的是整体。</translation>
    </message>
    <message>
        <source>--size needs a width and a height of 100 to 9999, such as 1366x768.</source>
        <translation>--size 需要 100 到 9999 之间的宽和高，例如 1366x768。</translation>
    </message>
    <message>
        <source>--table must be one of %1, not &quot;%2&quot;.</source>
        <translation>--table 必须是 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>--to lies before --from.</source>
        <translation>--to 早于 --from。</translation>
    </message>
    <message>
        <source>--tolerance takes a share above zero, such as 0.01.</source>
        <translation>--tolerance 需要大于零的比例，例如 0.01。</translation>
    </message>
    <message>
        <source>-fm is --match fuzzy. Give only one of them.</source>
        <translation>-fm 等同于 --match fuzzy，请只给出其中一个。</translation>
    </message>
    <message>
        <source>-l must be cn or en, not &quot;%1&quot;.</source>
        <translation>-l 必须是 cn 或 en，而不是“%1”。</translation>
    </message>
    <message>
        <source>-o leads into %1, and an input folder is never written to.</source>
        <translation>-o 指向 %1 内部，而输入文件夹不会被写入。</translation>
    </message>
    <message>
        <source>-o names one of the input files, which is never overwritten.</source>
        <translation>-o 指向了一个输入文件，而输入文件不会被覆盖。</translation>
    </message>
    <message>
        <source>-o needs a folder.</source>
        <translation>-o 需要一个文件夹。</translation>
    </message>
    <message>
        <source>-o would overwrite the input file. Name another folder.</source>
        <translation>-o 会覆盖输入文件。请指定其他文件夹。</translation>
    </message>
    <message>
        <source>A baseline, whose kernels and host calls to compare with.</source>
        <translation>基线，用于对比 Kernel 和 Host 调用。</translation>
    </message>
    <message>
        <source>A digest holds all steps. Give --step to the command that reads it.</source>
        <translation>摘要包含所有迭代。请将 --step 传给读取摘要的命令。</translation>
    </message>
    <message>
        <source>A profile against its baseline, or an msprobe dump against its golden.</source>
        <translation>将性能数据与基线对比，或将 msprobe 的 dump 数据与标杆比对。</translation>
    </message>
    <message>
        <source>A result file holds both sides. Name it with -tp, and leave out -gp.</source>
        <translation>结果文件已包含两侧。请用 -tp 指定它，不要给出 -gp。</translation>
    </message>
    <message>
        <source>A result file keeps its own pairs. To match anew, name the dumps.</source>
        <translation>结果文件沿用其自身的匹配关系。如需重新匹配，请指定 dump 数据。</translation>
    </message>
    <message>
        <source>A side has no steps, so the times are of the whole captures.</source>
        <translation>有一侧没有迭代标记，因此耗时按整个采集区间计。</translation>
    </message>
    <message>
        <source>Accepted for msprof-analyze&apos;s sake, and changes nothing.</source>
        <translation>仅为兼容 msprof-analyze 而接受，不起作用。</translation>
    </message>
    <message>
        <source>Add the hardware counters.</source>
        <translation>加上硬件计数器。</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>参照</translation>
    </message>
    <message>
        <source>Allow an error to grow this many times in one call. The default is 4.</source>
        <translation>允许误差在一次调用中增大多少倍。默认为 4。</translation>
    </message>
    <message>
        <source>Allow this many times the usual rounding noise. The default is 1.</source>
        <translation>允许的误差是正常舍入噪声的多少倍。默认为 1。</translation>
    </message>
    <message>
        <source>Also list each anomaly&apos;s consequences, and every curve that parts from the baseline.</source>
        <translation>同时列出每处异常的连带影响，以及所有偏离基线的曲线。</translation>
    </message>
    <message>
        <source>Also list every block.</source>
        <translation>同时列出每个内存块。</translation>
    </message>
    <message>
        <source>Also list msprobe&apos;s rows, in a table for each check.</source>
        <translation>同时列出 msprobe 的各行，每个检查项一张表。</translation>
    </message>
    <message>
        <source>Also list the recorded values of the layers whose names hold these words.</source>
        <translation>同时列出名称中含有这些词的层的记录值。</translation>
    </message>
    <message>
        <source>Also list what is alive at this time of the timeline, such as 1.5s.</source>
        <translation>同时列出时间线上该时刻（如 1.5s）存活的内存块。</translation>
    </message>
    <message>
        <source>Also that profile&apos;s times and the change, all for a mean step.</source>
        <translation>同时给出该性能数据的耗时及变化，均按迭代平均。</translation>
    </message>
    <message>
        <source>Also write msprobe&apos;s result.xlsx into this folder.</source>
        <translation>同时将 msprobe 的 result.xlsx 写入该文件夹。</translation>
    </message>
    <message>
        <source>Also write the reports into this folder, under the tool&apos;s names and columns.</source>
        <translation>同时将报告写入该文件夹，沿用迁移工具的文件名和列。</translation>
    </message>
    <message>
        <source>Also write the tables to a .csv, .xlsx, .json or .html file.</source>
        <translation>同时将各表写入 .csv、.xlsx、.json 或 .html 文件。</translation>
    </message>
    <message>
        <source>Another job, to compare with by rank and by link.</source>
        <translation>另一个任务，用于按卡和按链路对比。</translation>
    </message>
    <message>
        <source>Another run of the monitor: also say where this one parts from it.</source>
        <translation>另一次运行的监测数据：同时指出本次运行从何处开始偏离它。</translation>
    </message>
    <message>
        <source>Bench is %1, and cmp is %2.</source>
        <translation>标杆（bench）为 %1，调试侧（cmp）为 %2。</translation>
    </message>
    <message>
        <source>Change</source>
        <comment>what to do</comment>
        <translation>优化建议</translation>
    </message>
    <message>
        <source>Changes nothing.</source>
        <translation>不起作用。</translation>
    </message>
    <message>
        <source>Digest</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Do all ranks, even in the environment of mpirun, srun or torchrun.</source>
        <translation>即使处于 mpirun、srun 或 torchrun 的环境中，也处理所有卡。</translation>
    </message>
    <message>
        <source>Draw the window off screen, once loading is done.</source>
        <translation>加载完成后，离屏绘制窗口。</translation>
    </message>
    <message>
        <source>Each table shows its ten largest changes; --rows shows all.</source>
        <translation>每张表只显示变化最大的十项；用 --rows 可显示全部。</translation>
    </message>
    <message>
        <source>Exit with 3 if nothing could be compared, or else: for profiles, given a share such as 5%, if the step is slower by more than that and the noise; for dumps, given warning or error, if a row or a diagnostic is that or worse.</source>
        <translation>没有可比较的内容，或满足以下条件时以 3 退出。性能数据：给出比例（如 5%），迭代变慢的幅度超过该比例和噪声；dump 数据：给出 warning 或 error，有行或诊断信息达到该级别。</translation>
    </message>
    <message>
        <source>For profiles, --fail-on needs a percentage such as 5%, not &quot;%1&quot;.</source>
        <translation>对于性能数据，--fail-on 需要百分比（如 5%），而不是“%1”。</translation>
    </message>
    <message>
        <source>Give either --step, or --base_step and --comparison_step.</source>
        <translation>请只给出 --step，或只给出 --base_step 和 --comparison_step。</translation>
    </message>
    <message>
        <source>Give either a PATH, or -npu and -gpu.</source>
        <translation>请只给出 PATH，或只给出 -npu 和 -gpu。</translation>
    </message>
    <message>
        <source>Give the nodes msprobe&apos;s overflow levels.</source>
        <translation>为节点标注 msprobe 的溢出等级。</translation>
    </message>
    <message>
        <source>Group blocks by operator (the default) or module.</source>
        <translation>内存块按 operator（默认）或 module 分组。</translation>
    </message>
    <message>
        <source>How many megabytes the query and its result may take. The default is 1024.</source>
        <translation>查询及其结果最多可占用的内存（MB）。默认为 1024。</translation>
    </message>
    <message>
        <source>How many threads to use. The default is one for each core.</source>
        <translation>使用的线程数。默认每个 CPU 核一个。</translation>
    </message>
    <message>
        <source>How these sizes are arranged: %1.</source>
        <translation>各并行维度的排布顺序：%1。</translation>
    </message>
    <message>
        <source>Left out for the newer %1. Name the file to read it.</source>
        <translation>已略过，改用较新的 %1。如需读取，请直接指定该文件。</translation>
    </message>
    <message>
        <source>Left out, because it is a summary already.</source>
        <translation>已略过，因为它本身就是汇总数据。</translation>
    </message>
    <message>
        <source>List the ranks, and what each one holds.</source>
        <translation>列出各卡及其包含的数据。</translation>
    </message>
    <message>
        <source>More with --table: %1.</source>
        <translation>可用 --table 查看更多：%1。</translation>
    </message>
    <message>
        <source>Name a folder for the digests with -o.</source>
        <translation>请用 -o 指定存放摘要的文件夹。</translation>
    </message>
    <message>
        <source>Name a trace file, a profiler folder or a dump.</source>
        <translation>请指定 trace 文件、Profiler 文件夹或 dump 数据。</translation>
    </message>
    <message>
        <source>Name one baseline with -bp, and one profile to compare with it with -d.</source>
        <translation>请用 -bp 指定一个基线，并用 -d 指定一份与之对比的性能数据。</translation>
    </message>
    <message>
        <source>Name the data and then the SQL, as in: stepscope query PATH &quot;SELECT * FROM schema&quot;</source>
        <translation>请先指定数据，再给出 SQL，例如：stepscope query PATH &quot;SELECT * FROM schema&quot;</translation>
    </message>
    <message>
        <source>Name the folder into which the migration tool wrote its reports.</source>
        <translation>请指定迁移工具写入报告的文件夹。</translation>
    </message>
    <message>
        <source>Name the golden dump with -gp.</source>
        <translation>请用 -gp 指定标杆的 dump 数据。</translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation>请用 -o FILE.png 指定图片文件。</translation>
    </message>
    <message>
        <source>Name the profile, as in &quot;stepscope advisor %1 -d PATH&quot;.</source>
        <translation>请指定性能数据，例如“stepscope advisor %1 -d PATH”。</translation>
    </message>
    <message>
        <source>Name the report with -o FILE.html.</source>
        <translation>请用 -o FILE.html 指定报告文件。</translation>
    </message>
    <message>
        <source>Name the target dump with -tp.</source>
        <translation>请用 -tp 指定调试侧的 dump 数据。</translation>
    </message>
    <message>
        <source>Name two packs with -c BENCH CMP, or one pack, folder or result.xlsx without -c.</source>
        <translation>请用 -c BENCH CMP 指定两个配置包，或不带 -c 指定一个配置包、文件夹或 result.xlsx。</translation>
    </message>
    <message>
        <source>Needs the desktop program, as it draws.</source>
        <translation>此命令需要绘图，请使用桌面版。</translation>
    </message>
    <message>
        <source>Neither read nor write a cache. Archives are unpacked into a temporary folder.</source>
        <translation>不读写缓存。压缩包会解压到临时文件夹。</translation>
    </message>
    <message>
        <source>No operator or kernel is called &quot;%1&quot;.</source>
        <translation>没有名为“%1”的算子或 Kernel。</translation>
    </message>
    <message>
        <source>No pair of ranks could be compared.</source>
        <translation>没有可对比的卡。</translation>
    </message>
    <message>
        <source>No rank here has step %1.</source>
        <translation>没有哪张卡含有迭代 %1。</translation>
    </message>
    <message>
        <source>No rank here matches --rank and --step.</source>
        <translation>没有符合 --rank 和 --step 的卡。</translation>
    </message>
    <message>
        <source>No rank here matches --rank.</source>
        <translation>没有符合 --rank 的卡。</translation>
    </message>
    <message>
        <source>No result was written, as that takes two packs.</source>
        <translation>未写出结果，因为这需要两个配置包。</translation>
    </message>
    <message>
        <source>No workbook was written, because the profiles have nothing for its sheets.</source>
        <translation>未写出工作簿，因为性能数据中没有其工作表所需的内容。</translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation>未检查：</translation>
    </message>
    <message>
        <source>Nothing was written: msprobe&apos;s files need the details of both sides.</source>
        <translation>未写出任何文件：msprobe 的文件需要两侧的 details 文件。</translation>
    </message>
    <message>
        <source>One HTML page with the findings and their pictures, for any data.</source>
        <translation>为任意数据生成一个包含发现和图表的 HTML 页面。</translation>
    </message>
    <message>
        <source>Only forward, backward or optimiser.</source>
        <translation>只看 forward、backward 或 optimiser。</translation>
    </message>
    <message>
        <source>Only matmul, attention, convolution, vector or other.</source>
        <translation>只看 matmul、attention、convolution、vector 或 other。</translation>
    </message>
    <message>
        <source>Only the first N rows of each table.</source>
        <translation>每张表只输出前 N 行。</translation>
    </message>
    <message>
        <source>Only these ranks, such as 0 or 0,3.</source>
        <translation>只看这些卡，例如 0 或 0,3。</translation>
    </message>
    <message>
        <source>Only these tables: %1.</source>
        <translation>只输出这些表：%1。</translation>
    </message>
    <message>
        <source>Only this call, such as Torch.matmul.0, with each metric against its limit.</source>
        <translation>只看该调用（如 Torch.matmul.0），并列出每项指标及其阈值。</translation>
    </message>
    <message>
        <source>Only this communication group: its id, the id&apos;s last digits, or its role.</source>
        <translation>只看该通信域：其 ID、ID 的末几位或其用途。</translation>
    </message>
    <message>
        <source>Only this step. Device work belongs to the step that launched it.</source>
        <translation>只看该迭代。Device 任务归属于下发它的迭代。</translation>
    </message>
    <message>
        <source>Only what starts at or after this time of the timeline, such as 1.5s or 20ms.</source>
        <translation>只看在时间线上该时刻（如 1.5s 或 20ms）及之后开始的内容。</translation>
    </message>
    <message>
        <source>Only what starts up to this time.</source>
        <translation>只看在该时刻及之前开始的内容。</translation>
    </message>
    <message>
        <source>Pair by the place in the model, also by this file.</source>
        <translation>按在模型中的位置匹配，可附加该映射文件。</translation>
    </message>
    <message>
        <source>Pair the rows that this file names.</source>
        <translation>匹配该文件中列出的行。</translation>
    </message>
    <message>
        <source>Pair these two calls, or with nothing after = leave one unpaired. May be repeated.</source>
        <translation>匹配这两个调用；= 之后留空则使该调用不匹配。可多次给出。</translation>
    </message>
    <message>
        <source>Print every row, as --json and --export always do.</source>
        <translation>输出所有行；--json 和 --export 始终如此。</translation>
    </message>
    <message>
        <source>Print one JSON object, with exact numbers and all columns.</source>
        <translation>输出一个 JSON 对象，包含精确数值和所有列。</translation>
    </message>
    <message>
        <source>Profiles: choose %1. With no such option, all are chosen.</source>
        <translation>性能数据：选择 %1。不给出此类选项时全部选择。</translation>
    </message>
    <message>
        <source>Profiles: compare kernels by type, where both have types.</source>
        <translation>性能数据：两侧都有类型信息时，按类型对比 Kernel。</translation>
    </message>
    <message>
        <source>Profiles: only this step of the baseline.</source>
        <translation>性能数据：只取基线的该迭代。</translation>
    </message>
    <message>
        <source>Profiles: only this step of the other.</source>
        <translation>性能数据：只取本次运行的该迭代。</translation>
    </message>
    <message>
        <source>Profiles: operators that pair, as {&apos;baseline_name&apos;: &apos;new_name&apos;}.</source>
        <translation>性能数据：相互匹配的算子，形如 {&apos;baseline_name&apos;: &apos;new_name&apos;}。</translation>
    </message>
    <message>
        <source>Profiles: sums over the whole captures, as msprof-analyze gives them, in place of one step.</source>
        <translation>性能数据：像 msprof-analyze 那样给出整个采集区间的合计，而不是单个迭代。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Rank the advice by the time that its API takes in this profile&apos;s first rank.</source>
        <translation>按各 API 在该性能数据第一张卡上的耗时对建议排序。</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>Ranks that have no partner, and are left out: %1 of %2.</source>
        <translation>%2 张卡中有 %1 张没有对应的卡，已略过。</translation>
    </message>
    <message>
        <source>Run SQL, given after PATH, on the slices and on the tables of every command.</source>
        <translation>对色块和各命令的表运行 SQL，SQL 写在 PATH 之后。</translation>
    </message>
    <message>
        <source>Saves</source>
        <translation>预计收益</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>现象</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>显示版本。</translation>
    </message>
    <message>
        <source>Show this, or after a command, its options.</source>
        <translation>显示本帮助；跟在命令之后时显示该命令的选项。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Split each step&apos;s device time into computing, communication and free.</source>
        <translation>将每个迭代的 Device 时间拆解为计算、通信和空闲。</translation>
    </message>
    <message>
        <source>Start from where the time is spent.</source>
        <translation>自底向上，从实际耗时的位置开始。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stepscope does not merge the graphs of ranks, so it takes none of --rank_size, --tp, --pp, --vpp, --order and --file_type json. Without them, each rank is compared with the golden&apos;s of the same number.</source>
        <translation>Stepscope 不合并各卡的模型图，因此不接受 --rank_size、--tp、--pp、--vpp、--order 和 --file_type json。不带这些选项时，每张卡与标杆中卡号相同的卡比对。</translation>
    </message>
    <message>
        <source>Stepscope shows where an Ascend NPU or GPU training job loses time and accuracy.

Usage: stepscope [PATH...]               open the window, with these paths imported
       stepscope COMMAND PATH [OPTIONS]  needs no display

A PATH is a profiler&apos;s folder or a dump at any level, one of its files, or an archive.

Commands:
</source>
        <translation>Stepscope 帮助定位昇腾 NPU 或 GPU 训练任务的性能和精度问题。

用法：stepscope [PATH...]               打开窗口并导入这些路径
      stepscope COMMAND PATH [OPTIONS]  无需图形界面

PATH 可以是任意层级的 Profiler 文件夹或 dump 数据、其中的某个文件，或压缩包。

命令：
</translation>
    </message>
    <message>
        <source>The %1 processes of %2 share the ranks, and each lists its own.</source>
        <translation>%2 的 %1 个进程分担各卡，每个进程只列出自己处理的卡。</translation>
    </message>
    <message>
        <source>The API calls that err more on the NPU than on the GPU.</source>
        <translation>在 NPU 上误差大于 GPU 的 API 调用。</translation>
    </message>
    <message>
        <source>The HTML file to write.</source>
        <translation>要写出的 HTML 文件。</translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation>要写出的 PNG 文件。</translation>
    </message>
    <message>
        <source>The baseline has no rank to compare with.</source>
        <translation>基线中没有可对比的卡。</translation>
    </message>
    <message>
        <source>The bundled sample, a simulated job:

</source>
        <translation>内置示例（模拟的任务）：

</translation>
    </message>
    <message>
        <source>The call in an msprobe dump that first makes NaN or Inf.</source>
        <translation>msprobe 的 dump 数据中最先产生 NaN 或 Inf 的调用。</translation>
    </message>
    <message>
        <source>The context-parallel size.</source>
        <translation>上下文并行度。</translation>
    </message>
    <message>
        <source>The data-parallel size. The default is what the other sizes leave.</source>
        <translation>数据并行度。默认由其他并行度推算。</translation>
    </message>
    <message>
        <source>The dump has no maxima or minima to judge by. Dump with the task statistics or tensor.</source>
        <translation>dump 数据中没有可供判断的最大值或最小值。请将 task 设为 statistics 或 tensor 后重新采集。</translation>
    </message>
    <message>
        <source>The dump that is right, if there is one.</source>
        <translation>标杆的 dump 数据（如有）。</translation>
    </message>
    <message>
        <source>The dump that is right.</source>
        <translation>标杆的 dump 数据。</translation>
    </message>
    <message>
        <source>The dump to check, in place of PATH. Or a graph file of msprobe&apos;s.</source>
        <translation>调试侧的 dump 数据，可代替 PATH。也可以是 msprobe 的模型图文件。</translation>
    </message>
    <message>
        <source>The dump to check, in place of PATH. Or a result file of msprobe&apos;s.</source>
        <translation>调试侧的 dump 数据，可代替 PATH。也可以是 msprobe 的结果文件。</translation>
    </message>
    <message>
        <source>The dump, in place of PATH.</source>
        <translation>dump 数据，可代替 PATH。</translation>
    </message>
    <message>
        <source>The expert-parallel size.</source>
        <translation>专家并行度。</translation>
    </message>
    <message>
        <source>The first step, rank and layer at which monitored training goes wrong.</source>
        <translation>被监测的训练最早在哪个迭代、哪张卡、哪一层出现异常。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>The folder for the digests. It then opens like the job.</source>
        <translation>存放摘要的文件夹。之后可以像任务本身一样打开它。</translation>
    </message>
    <message>
        <source>The frames of the flame graph, depth first.</source>
        <translation>火焰图的栈帧，按深度优先排列。</translation>
    </message>
    <message>
        <source>The golden dump, or the job to compare with.</source>
        <translation>标杆的 dump 数据，或用于对比的任务。</translation>
    </message>
    <message>
        <source>The golden dump, or the run to compare with.</source>
        <translation>标杆的 dump 数据，或用于对比的运行。</translation>
    </message>
    <message>
        <source>The job, in place of PATH. With -d or -o, msprof-analyze&apos;s files are written.</source>
        <translation>任务的数据，可代替 PATH。使用 -d 或 -o 时会写出 msprof-analyze 格式的文件。</translation>
    </message>
    <message>
        <source>The job, in place of PATH. With -d, -m or -o, msprof-analyze&apos;s files are written.</source>
        <translation>任务的数据，可代替 PATH。使用 -d、-m 或 -o 时会写出 msprof-analyze 格式的文件。</translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; is not offered: -m takes all, communication_time or communication_matrix. Without -m, &quot;stepscope cluster PATH&quot; names slow ranks and slow links.</source>
        <translation>不支持模式“%1”：-m 可取 all、communication_time 或 communication_matrix。不带 -m 时，“stepscope cluster PATH”会指出慢卡和慢链路。</translation>
    </message>
    <message>
        <source>The modules and calls of a dump, or of two, and msprobe&apos;s graph file.</source>
        <translation>一份或两份 dump 数据的模块和调用，以及 msprobe 的模型图文件。</translation>
    </message>
    <message>
        <source>The peak, what is alive at it, and growth from step to step.</source>
        <translation>内存峰值、峰值时存活的内存，以及迭代间的增长。</translation>
    </message>
    <message>
        <source>The pipeline-parallel size.</source>
        <translation>流水线并行度。</translation>
    </message>
    <message>
        <source>The profile that is the baseline.</source>
        <translation>作为基线的性能数据。</translation>
    </message>
    <message>
        <source>The profile to compare with it, in place of PATH.</source>
        <translation>与基线对比的性能数据，可代替 PATH。</translation>
    </message>
    <message>
        <source>The profiler&apos;s own tables and settings.</source>
        <translation>Profiler 自带的表和配置。</translation>
    </message>
    <message>
        <source>The project that the tool was given, if it is not beside the reports.</source>
        <translation>交给迁移工具的项目，用于它不在报告旁边的情况。</translation>
    </message>
    <message>
        <source>The rank that holds a job back and why, slow links, groups and collectives.</source>
        <translation>拖慢任务的卡及其原因，以及慢链路、通信域和集合通信。</translation>
    </message>
    <message>
        <source>The rank whose steps the paths end on. Without it, the first.</source>
        <translation>关键路径终止于哪张卡的迭代。默认为第一张。</translation>
    </message>
    <message>
        <source>The ranks that the baseline lacks are left out.</source>
        <translation>基线中缺少的卡已略过。</translation>
    </message>
    <message>
        <source>The results would go to %1, within the input folder %2, which is never written to. Name another folder with -o.</source>
        <translation>结果将写入 %1，它位于输入文件夹 %2 之内，而输入文件夹不会被写入。请用 -o 指定其他文件夹。</translation>
    </message>
    <message>
        <source>The same as --json.</source>
        <translation>同 --json。</translation>
    </message>
    <message>
        <source>The same as --match fuzzy.</source>
        <translation>同 --match fuzzy。</translation>
    </message>
    <message>
        <source>The same of the GPU. One side alone shows acc_check&apos;s own verdicts.</source>
        <translation>GPU 上的对应文件。只给出一侧时，显示 acc_check 自身的结论。</translation>
    </message>
    <message>
        <source>The same, with msprobe&apos;s options and result file.</source>
        <translation>功能相同，但使用 msprobe 的选项和结果文件。</translation>
    </message>
    <message>
        <source>The share by which a curve may differ from the baseline&apos;s. The default is 0.05.</source>
        <translation>曲线与基线之间允许的相对差异。默认为 0.05。</translation>
    </message>
    <message>
        <source>The source lines are from the rewritten project. Name the original with --source.</source>
        <translation>源码行取自改写后的项目。请用 --source 指定原始项目。</translation>
    </message>
    <message>
        <source>The table %1 needs --baseline.</source>
        <translation>表 %1 需要 --baseline。</translation>
    </message>
    <message>
        <source>The tables hold sums over the whole captures, with their warm-up.</source>
        <translation>表中是整个采集区间的合计，包含预热。</translation>
    </message>
    <message>
        <source>The tables to print, such as api_statistic. Without it, they are listed.</source>
        <translation>要输出的表，例如 api_statistic。不给出时列出所有表。</translation>
    </message>
    <message>
        <source>The tensor-parallel size, where the captures do not show the layout.</source>
        <translation>张量并行度，用于从性能数据中看不出并行策略的情况。</translation>
    </message>
    <message>
        <source>The two packs: first the side that is right, then the side under test.</source>
        <translation>两个配置包：先标杆，后调试侧。</translation>
    </message>
    <message>
        <source>The two runs have no step and rank in common.</source>
        <translation>两次运行没有相同的迭代和卡。</translation>
    </message>
    <message>
        <source>The view in front: %1.</source>
        <translation>显示在最前的视图：%1。</translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1366x768.</source>
        <translation>窗口大小。默认为 1366x768。</translation>
    </message>
    <message>
        <source>There are %1 sets of results here, such as %2 and %3. Name one with -npu and one with -gpu.</source>
        <translation>这里有 %1 组结果，例如 %2 和 %3。请用 -npu 和 -gpu 各指定一组。</translation>
    </message>
    <message>
        <source>There is no call named %1.</source>
        <translation>没有名为 %1 的调用。</translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; here. Leave out --name for a list.</source>
        <translation>这里没有表“%1”。不带 --name 可列出所有表。</translation>
    </message>
    <message>
        <source>These files name no rank or step, so --rank and --step change nothing.</source>
        <translation>这些文件不含卡号和迭代，因此 --rank 和 --step 不起作用。</translation>
    </message>
    <message>
        <source>This capture does not tell a collective&apos;s waiting from its transfer. Open the other ranks with it.</source>
        <translation>这份性能数据无法区分集合通信的等待和传输。请同时打开其他卡。</translation>
    </message>
    <message>
        <source>This capture records no launches, so there are no launch gaps to take out.</source>
        <translation>这份性能数据没有记录下发，因此没有可消除的下发间隙。</translation>
    </message>
    <message>
        <source>This holds %1 jobs, and only %2 is analysed. Name another&apos;s folder to see that one.</source>
        <translation>这里有 %1 个任务，只分析了 %2。要查看其他任务，请指定其文件夹。</translation>
    </message>
    <message>
        <source>This holds %1 jobs, and the tables cover them all.</source>
        <translation>这里有 %1 个任务，表中涵盖了全部任务。</translation>
    </message>
    <message>
        <source>This holds %1 packs and results. Name two packs with -c BENCH CMP, or one result.</source>
        <translation>这里有 %1 个配置包和结果文件。请用 -c BENCH CMP 指定两个配置包，或指定一个结果文件。</translation>
    </message>
    <message>
        <source>This holds %1 runs, such as %2 and %3. Name one.</source>
        <translation>这里有 %1 次运行，例如 %2 和 %3。请指定其中一次。</translation>
    </message>
    <message>
        <source>This holds no profile to digest.</source>
        <translation>这里没有可生成摘要的性能数据。</translation>
    </message>
    <message>
        <source>This is a check&apos;s result, and no pack. Name it alone.</source>
        <translation>这是配置检查的结果，不是配置包。请单独指定它。</translation>
    </message>
    <message>
        <source>This is a migration report. The command for it is migration.</source>
        <translation>这是迁移报告。请使用 migration 命令。</translation>
    </message>
    <message>
        <source>This is a profile. The commands for it include overview, advisor and cluster.</source>
        <translation>这是性能数据。可使用 overview、advisor、cluster 等命令。</translation>
    </message>
    <message>
        <source>This is from a configuration check. The command for it is config_check.</source>
        <translation>这是配置检查的数据。请使用 config_check 命令。</translation>
    </message>
    <message>
        <source>This is from a training monitor. The command for it is monitor.</source>
        <translation>这是训练状态监测的数据。请使用 monitor 命令。</translation>
    </message>
    <message>
        <source>This is from an API pre-check. The command for it is api_precision_compare.</source>
        <translation>这是精度预检的数据。请使用 api_precision_compare 命令。</translation>
    </message>
    <message>
        <source>This is from msprobe, and no profile. The commands for it are compare and overflow.</source>
        <translation>这是 msprobe 的数据，不是性能数据。请使用 compare 或 overflow 命令。</translation>
    </message>
    <message>
        <source>Time by name, type, shape, core or module, largest first.</source>
        <translation>按名称、类型、Shape、加速核或模块统计耗时，从大到小排列。</translation>
    </message>
    <message>
        <source>Translate MindSpore&apos;s APIs, also by this file.</source>
        <translation>映射 MindSpore 的 API，可附加该映射文件。</translation>
    </message>
    <message>
        <source>Translate MindSpore&apos;s cells, also by this file.</source>
        <translation>映射 MindSpore 的 Cell，可附加该映射文件。</translation>
    </message>
    <message>
        <source>Under a launcher: shared if every node sees all ranks, local if each sees only its own. The default, auto, is right for both, but may do a rank twice.</source>
        <translation>通过启动器运行时：每个节点都能看到所有卡用 shared，只能看到自己的卡用 local。默认的 auto 两种情况都适用，但可能重复处理某张卡。</translation>
    </message>
    <message>
        <source>Usage: stepscope %1 PATH... [OPTIONS]

%2

Options:
</source>
        <translation>用法：stepscope %1 PATH... [OPTIONS]

%2

选项：
</translation>
    </message>
    <message>
        <source>What differs between the configurations of two jobs.</source>
        <translation>两个任务的配置有哪些差异。</translation>
    </message>
    <message>
        <source>What each step waited for from start to end, and what a change would save.</source>
        <translation>每个迭代从头到尾在等待什么，以及某项改动能节省多少。</translation>
    </message>
    <message>
        <source>What if no collective had to wait for another rank?</source>
        <translation>假设集合通信从不需要等待其他卡。</translation>
    </message>
    <message>
        <source>What if the device never had to wait for a launch?</source>
        <translation>假设 Device 从不需要等待下发。</translation>
    </message>
    <message>
        <source>What if this operator or kernel were N times as fast? May be given again.</source>
        <translation>假设该算子或 Kernel 的速度是现在的 N 倍。可多次给出。</translation>
    </message>
    <message>
        <source>What if this rank&apos;s work took as long as that of its peers?</source>
        <translation>假设该卡的耗时与同组卡相同。</translation>
    </message>
    <message>
        <source>What the migration tool says must change in a script.</source>
        <translation>迁移工具指出的脚本中必须修改的内容。</translation>
    </message>
    <message>
        <source>What to fix, and how much of a step it saves. Before PATH may stand all, computation or schedule.</source>
        <translation>该优化什么，以及每个迭代能节省多少。PATH 之前可加 all、computation 或 schedule。</translation>
    </message>
    <message>
        <source>Where cluster_analysis_output goes. The default is ./output.</source>
        <translation>cluster_analysis_output 的输出位置。默认为 ./output。</translation>
    </message>
    <message>
        <source>Where msprobe&apos;s anomaly_analyze file goes. The default is ./output.</source>
        <translation>msprobe 的 anomaly_analyze 文件的输出位置。默认为 ./output。</translation>
    </message>
    <message>
        <source>Where those files go. The default is the current folder.</source>
        <translation>这些文件的输出位置。默认为当前文件夹。</translation>
    </message>
    <message>
        <source>Which files: all, communication_time or communication_matrix.</source>
        <translation>写出哪些文件：all、communication_time 或 communication_matrix。</translation>
    </message>
    <message>
        <source>Which names the workbook&apos;s sheets have: cn or en.</source>
        <translation>工作簿中各工作表名称的语言：cn 或 en。</translation>
    </message>
    <message>
        <source>Why a typical step, or the one that --step names, takes as long as it does.</source>
        <translation>典型迭代（或 --step 指定的迭代）的时间耗在哪里。</translation>
    </message>
    <message>
        <source>With --baseline, each side must be one job.</source>
        <translation>使用 --baseline 时，每一侧只能是一个任务。</translation>
    </message>
    <message>
        <source>Workbook: compare operators, even where both profiles have modules.</source>
        <translation>工作簿：即使两份性能数据都有模块信息，也对比算子。</translation>
    </message>
    <message>
        <source>Workbook: leave out the sheets that have a row for each call.</source>
        <translation>工作簿：不输出逐调用列出明细的工作表。</translation>
    </message>
    <message>
        <source>Workbook: pair only calls whose inputs have the same shapes.</source>
        <translation>工作簿：只匹配输入 Shape 相同的调用。</translation>
    </message>
    <message>
        <source>Workbook: replace a call that has more kernels by the calls inside it. At least 4.</source>
        <translation>工作簿：Kernel 数超过该值的调用，改用其内部的调用。最小为 4。</translation>
    </message>
    <message>
        <source>Workbook: the category of the flows from a call to its kernel.</source>
        <translation>工作簿：从调用到其 Kernel 的连线的类别。</translation>
    </message>
    <message>
        <source>Write a .vis.db for msprobe&apos;s TensorBoard plug-in into this folder.</source>
        <translation>将供 msprobe 的 TensorBoard 插件使用的 .vis.db 写入该文件夹。</translation>
    </message>
    <message>
        <source>Write a small summary of each rank, to analyse a large job elsewhere.</source>
        <translation>为每张卡写出一份小体积的摘要，以便在别处分析大规模任务。</translation>
    </message>
    <message>
        <source>Write msprobe&apos;s first-difference files in their place.</source>
        <translation>改为写出 msprobe 的首差异分析文件。</translation>
    </message>
    <message>
        <source>Write msprobe&apos;s result and details files into this folder.</source>
        <translation>将 msprobe 的 result 和 details 文件写入该文件夹。</translation>
    </message>
    <message>
        <source>Write msprobe&apos;s result files as workbooks, by default into ./output.</source>
        <translation>以工作簿形式写出 msprobe 的结果文件，默认写入 ./output。</translation>
    </message>
    <message>
        <source>Write msprof-analyze&apos;s workbook or msprobe&apos;s result files into this folder, or into ./output.</source>
        <translation>将 msprof-analyze 的工作簿或 msprobe 的结果文件写入该文件夹，未给出时写入 ./output。</translation>
    </message>
    <message>
        <source>Write the findings there as msprobe&apos;s anomaly files.</source>
        <translation>将发现以 msprobe 异常文件的格式写入该位置。</translation>
    </message>
    <message>
        <source>Written.</source>
        <translation>已写出。</translation>
    </message>
    <message>
        <source>acc_check&apos;s details file of the NPU, or its folder, in place of PATH.</source>
        <translation>NPU 上 acc_check 的 details 文件或其文件夹，可代替 PATH。</translation>
    </message>
    <message>
        <source>align (the default), or as msprobe does: name or fuzzy.</source>
        <translation>align（默认），或与 msprobe 相同的 name、fuzzy。</translation>
    </message>
    <message>
        <source>auto, the only one of msprobe&apos;s modes that is for dumps.</source>
        <translation>auto，msprobe 各模式中唯一用于 dump 数据的模式。</translation>
    </message>
    <message>
        <source>en or zh_CN. The default is the system&apos;s language.</source>
        <translation>en 或 zh_CN，默认跟随系统语言。</translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>error: %1 cannot be written: %2.</source>
        <translation>错误：无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>error: No rank here matches --rank and --step.</source>
        <translation>错误：没有符合 --rank 和 --step 的卡。</translation>
    </message>
    <message>
        <source>error: The display cannot be opened. The commands of &quot;stepscope --help&quot; need none.</source>
        <translation>错误：无法打开图形显示。“stepscope --help”列出的命令不需要图形界面。</translation>
    </message>
    <message>
        <source>error: The output could not be written.</source>
        <translation>错误：无法写出结果。</translation>
    </message>
    <message>
        <source>error: The view %1 is for another kind of data.</source>
        <translation>错误：视图 %1 用于另一类数据。</translation>
    </message>
    <message>
        <source>error: There is not enough memory.</source>
        <translation>错误：内存不足。</translation>
    </message>
    <message>
        <source>error: There is nothing here to report on.</source>
        <translation>错误：这里没有可写入报告的内容。</translation>
    </message>
    <message>
        <source>error: exit with 3 if there is an unsupported call, a CUDA operator or a damaged report. warning: also if there is an unknown call or a skipped file.</source>
        <translation>error：存在不支持的调用、CUDA 算子或损坏的报告时以 3 退出。warning：存在未知调用或被跳过的文件时也如此。</translation>
    </message>
    <message>
        <source>host (the default) or device.</source>
        <translation>host（默认）或 device。</translation>
    </message>
    <message>
        <source>kernels (with collectives; the default where there are any), compute, collectives, copies, host, runtime or slices.</source>
        <translation>kernels（含集合通信；有 Kernel 时为默认值）、compute、collectives、copies、host、runtime 或 slices。</translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation>light（默认）或 dark。</translation>
    </message>
    <message>
        <source>name (the default), type, shape, core, module, operator or stack.</source>
        <translation>name（默认）、type、shape、core、module、operator 或 stack。</translation>
    </message>
    <message>
        <source>own (the default: without the framework&apos;s Python frames), all or modules.</source>
        <translation>own（默认，不含框架的 Python 栈帧）、all 或 modules。</translation>
    </message>
    <message>
        <source>stepscope: %1
See &quot;stepscope --help&quot;.</source>
        <translation>stepscope：%1
参见“stepscope --help”。</translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if a verdict or a diagnostic has that level. A concern is a warning.</source>
        <translation>warning 或 error：有结论或诊断信息达到该级别时以 3 退出。疑点算作警告。</translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if msprobe gives that verdict, or a pack is damaged. With warning, also if it overlooks a change of numerics.</source>
        <translation>warning 或 error：msprobe 给出该结论或配置包损坏时以 3 退出。取 warning 时，它遗漏了影响数值的差异也会如此。</translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if there is an anomaly, or a diagnostic of that level. To part from the baseline is a warning.</source>
        <translation>warning 或 error：存在异常或该级别的诊断信息时以 3 退出。偏离基线算作警告。</translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if there is an origin, or a diagnostic of that level.</source>
        <translation>warning 或 error：找到源头或存在该级别的诊断信息时以 3 退出。</translation>
    </message>
</context>
</TS>
