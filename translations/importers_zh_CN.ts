<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>importers</name>
    <message>
        <source>&quot;%1&quot; is mapped to nothing, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no key of an API mapping, and is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no scope of the monitor. Its rows are listed as other tensors, and only checked for NaN and Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no usable value for column &quot;%2&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (async)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read at byte %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be unpacked into %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 files were joined into one rank, as successive parts of its capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged or cut short (%2). What could be read of it is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the archive twice. The later one is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: Windows reserves that name for a device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: it is a device or a pipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: it is a link. Pack the file that it leads to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: it is encrypted. Unpack the archive with its password and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was left out: its path leads outside the archive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; in column &quot;%3&quot; is no verdict, and counts as unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bare word such as inf or nan was kept as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A begin event was dropped because it never ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collective from before the first step is left out of the comparison of ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collective or link was left out because its time, size or rank is missing or not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma inside a number was read as its decimal point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter event holds no finite number to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A data_name holds a folder, so that tensor is not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digest holds no timeline. This one was made from %1 on %2, which is not here or has changed since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digest holds steps, collectives and links, but no timeline. For that, open %1 on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flow was dropped because one of its points lies on no slice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel is not counted, because the trace does not have it. The two may be from different captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kernel of the timeline has no row here, and so no type or shapes. The file may be cut short or filtered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A missing comma between events was supplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A missing value was read as null.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raw control character in a string was kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row is not counted, because the timeline has no such kernel. One of the two may be cut short, or from another capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because a time in it is missing or not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because its start or end is missing or not valid, first row %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of table %1 was dropped because its time, size or component is missing or not valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of table COMMUNICATION_TASK_INFO was dropped because table TASK has no times for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row of table ClusterStepTraceTime was dropped because it names no rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row was left out because &quot;%1&quot; in column &quot;%2&quot; names no value of a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sample of %1.%2 was dropped because its time or value is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second node is called %1, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step is only in its table, because it lies outside the timeline. MindSpore stops writing a timeline at its size limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string was written without escaping. Its backslashes were kept as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A surplus comma was ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor is only in the table memory_tensors, because no kernel on the timeline ran during its lifetime.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor was left out, because its size or its lifetime is impossible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An end event was dropped because nothing had begun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry that cannot be understood was dropped. Reading went on at the next event.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry was left out because it is not a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event of a kind that is not shown (an object, sample, mark or async step) was skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event was dropped because it was never timed: its time and duration are 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event was dropped because its phase (ph) is missing or unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An event was dropped because its time or duration is missing or not a valid number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another folder of this step has the same rank, so this one counts as the next. If it is of another run, open each by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Async</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides are this one file, so no ratio can fail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes that are not UTF-8 were replaced by U+FFFD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden, step %1, rank %2: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware counters are in kernel_details.csv or the database. To record them, set profiler_level=ProfilerLevel.Level1 and aic_metrics=AiCMetrics.PipeUtilization.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host operators are in trace_view.json or the database. To record them, add ProfilerActivity.CPU to the profiler&apos;s activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its node is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels are in ascend_timeline_display_N.json or gpu_timeline_display_N.json, which Profiler.analyse() writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels are in trace_view.json, kernel_details.csv or the database. To record them, add ProfilerActivity.NPU to the profiler&apos;s activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later calls have no module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later calls have no stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because %1 holds the same rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because %1 is a newer export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because %1 is the same table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because %1 is the same trace unpacked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because the rank has this file twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 was left out, because it is not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; in column &quot;%3&quot; is no usable number, and counts as unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: &quot;%2&quot; was read as bytes, because column &quot;%3&quot; has no unit. Put (KB) or (MB) back after its title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because &quot;%2&quot; is no usable value for column &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because a quote in it is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: a row was dropped because it has more cells than the header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the file ends in the middle of a row, which is left out until it has been written in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the file ends in the middle of a row, which was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the file ends without a line end, so &quot;%2&quot; in column &quot;%3&quot; may be cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the mark in &quot;%2&quot; in column &quot;%3&quot; may be a decimal one or group thousands. It was read as %4. To be sure, save the file with one decimal mark and no grouping.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: the migration tool reports an error: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is in memory_record.csv and operator_memory.csv, or in the database. To record it, set profile_memory=True, or give msprof --task-memory=on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is in memory_usage_N.pb or operator_memory_N.csv. To record it, use Profiler(profile_memory=True).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is shown only for the first runs of the graphs. The later ones follow the same plan.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore&apos;s older profiler/ folder holds neither Python frames nor hardware counters. Newer versions write them into *_ascend_ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More text follows the end of the trace. Only the events in it were kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call could be read from this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No member of this pack could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No row with the expected column names was found among the file&apos;s first lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trace was found in this archive. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trace was found in this folder or below it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is named as a child but is not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 is named as a parent but is not in the file, so it has no values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node %1 lies inside itself, by a cycle of parents, so it is put at the top.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node number %1 has no name, and is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the migration reports here could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first 8 MB of the file were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first gigabyte was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Process %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch&apos;s trace has Tensor Core use and occupancy, but no further hardware counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python frames and modules are in trace_view.json or the database. To record them, set with_stack=True and with_modules=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 comes %2 times, probably from different runs or cycles. Each is shown on its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 of tb_nodes is left out, as its data_source is neither NPU nor Bench.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1: &quot;%2&quot; in column &quot;%3&quot; is not understood, and counts as unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scopes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1, row %2: a row was dropped because %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheet %1, row %2: the workbook is damaged (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some nodes have no stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static memory of graph %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is only in the table, because its start_point and end_point are no span of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, rank %2 has no node of the golden in tb_nodes, so the target is shown alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1, rank %2 has no node of the target in tb_nodes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps repeat, because the job was started %1 times with this folder. Each attempt is judged by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope opens profiler folders, traces, Ascend&apos;s databases and CSV files, msprobe&apos;s dumps, results, graphs, monitor folders, configuration packs and pre-check files, migration reports, and archives of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stream %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1 could not be read beyond row %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target, step %1, rank %2: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON in %1 of node %2 is damaged, so only what stands before the damage is read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is cut short or damaged. The entry with the damage and all later ones are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is damaged after this place, so a node or a setting was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON of the table of colours is damaged, so verdicts may be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive cannot be unpacked, because %1 cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged or cut short after %1 (%2). Files may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive was not unpacked, because the disk of %1 would be full. Make room there, or unpack it elsewhere and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arguments cannot be read: %1 is damaged, has changed or is gone since it was opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls are sorted by name or shuffled, so the order in which they ran is lost and the first fault cannot be told. Use the file as msprobe wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database holds no tasks, calls or counters. The export may not have finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is damaged or cut short in %1: %2. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database is no graph of msprobe&apos;s: it lacks the table tb_nodes, or its column node_name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The database lacks these tables or columns, and is read without them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digest cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digest is damaged or cut short. Copy it again, or run &quot;stepscope digest&quot; again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digest is of version %1, and this Stepscope reads up to version %2. Open it with a newer Stepscope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump holds no calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dumper met errors, so calls may be missing. This file lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry of %1 is neither a parent&apos;s name nor a name and a micro-batch number. What cannot be read of it is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file goes on after the end of the dump. The rest was not read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has a header but no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds binary data, not CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds binary data, not trace-event JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no graph of msprobe&apos;s: no node was found under &quot;node&quot; or &quot;NPU&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no graph. The profiler may not have finished writing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no operator of a Graph Engine graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds nothing to show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is HTML or XML, not trace-event JSON. A download may have failed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is JSON, but holds no trace events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a Git LFS pointer. Run &quot;git lfs pull&quot; to get its content.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a picture, not a trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is a workbook or an archive, not CSV. Save it as CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is an SQLite database, but not an Ascend profiler&apos;s timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is an archive. Unpack it and open the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short or is no memory plan, and was read only up to here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short. The %1 calls before this place were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short. The %1 nodes before this place were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged at this place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged here. A call that cannot be read is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty. Its tool may not have finished writing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty. The profiler may not have finished writing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than a mapping may be (128 MB).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no JSON object: it does not start with {.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no msprobe dump: it has no object &quot;data&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is no result of msprobe compare: it lacks the column &quot;NPU Name&quot; or &quot;Bench Name&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is text, but not trace-event JSON: it starts with neither [ nor {.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file lacks these columns, whose cells count as blank: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was left out because it does not start with {, as a JSON object does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was left out because it has no &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was left out because it has no column &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph is cut short, or its brackets do not pair. Later operators are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gzip data ends early, as after an interrupted copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gzip data is damaged (%1). Nothing after this place could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The log does not say that the run succeeded, so the reports may be incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monitor&apos;s files hold no usable row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack has this member more than once, because several runs wrote to one zip. The last counts, as in msprobe, so steps of different runs may be mixed. Delete the zip before each run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack is larger than the %1 that are read of one, so its later members were left out. The first steps tell the most: record fewer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partner of node %1 is not in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank cannot be opened: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report has no column &quot;%1&quot;, so that is unknown in every row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reports name a line beyond the end of this file, so it has changed since. Its other lines may be off too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result file has no row that names a value of a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows have been sorted or joined, so the order in which the calls ran is lost and the first fault cannot be told. Use the file as msprobe wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rows that remain are read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides seem to be swapped: this file is judged as the NPU&apos;s, but by their names it is the GPU&apos;s and %1 is the NPU&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides were not compared, because this is the output of a comparison. It takes the accuracy_checking_details file of each side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sides were not compared, because this one has only verdicts. The numbers are in the accuracy_checking_details file of the same time stamp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start of the archive cannot be read (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steps are only in their table. To put them on the timeline, output_timeline_data_%1.txt or aicpu_intermediate_%1.csv of the same run is needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary lists the check %1, but no sheet has that check&apos;s columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The summary sheet has no verdict for the check %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table tb_nodes has no row that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task is told from the values, and the colours are the usual ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline has host operators only where a part of the network ran on the CPU. Newer versions of MindSpore write the framework&apos;s own work into *_ascend_ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timeline is taken from this database, because the trace is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The timestamps have been rounded to %1, probably by a spreadsheet. Durations and sizes still count; for exact times, use the file as the profiler wrote it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool cannot parse it, so no report covers it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trace ends early. Every complete event was kept; later ones are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook is too large to read whole, so its later rows were left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The zip is damaged or cut short (%1), so members may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to open this rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive inside an archive was left closed. To see it, unpack the outer one and open it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This archive was left closed, because its folder holds other things to open. To see it, open it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture was collected but not exported. On a machine with CANN, run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture was collected but not exported. Unpack the archive on a machine with CANN, and in that folder run: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This covers %1 of the job&apos;s %2 ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder has none of the files that the reports name, such as %1. Choose the one that the tool was given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graph file was left closed, because dumps or results lie beside it. To see it, open it by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has the migration tool&apos;s log, but no report. With -m dynamic_shape, the report appears once the instrumented copy has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds a summary of the rank, and no timeline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a pipe or a device. Save the trace as a file first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is no member of a configuration pack, and was passed over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This member was left out because %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output has no step figures for rank %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output lists no single collectives. Each group&apos;s total for a step stands in for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output of msprof-analyze holds no rank&apos;s steps, collectives or links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has no *_timeline_display_%1.json, so only its tables are shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has no trace, database or table in ASCEND_PROFILER_OUTPUT. They may not have been copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has recorded nothing. The monitor&apos;s configuration may not select it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thread %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record Python frames and modules in the trace, set with_stack=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record host operators in the trace, add ProfilerActivity.CPU to the profiler&apos;s activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record kernels in the trace, add ProfilerActivity.CUDA to the profiler&apos;s activities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record memory in the trace, set profile_memory=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record shapes in the trace, set record_shapes=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types and shapes are in framework_raw_N.csv, which Profiler.analyse() writes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types, cores and shapes are in kernel_details.csv or the database. To record them, set profiler_level=ProfilerLevel.Level1 and record_shapes=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unescaped quotes in a name were kept as part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With their starts lost, the kernels are laid end to end in the order of the rows. Their overlaps and gaps are not real.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML is indented with spaces, not tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a call of %1 lacks its count or its stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a cell lies beyond the last column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a single name is expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aliases repeat too much of the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an API mapping is a list of entries with ms_api and pt_api</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an entry needs one ms_api and one pt_api</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an index of tb_nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseTimeNanoseconds was ignored because it is no usable time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not start with {, as a JSON object does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a single value where a list belongs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a write-ahead log, and could not be copied to the temporary folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has changed or is gone since it was opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has far more members than a file of one tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has only %1 elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the format of PyTorch before 1.6. Load it in a newer PyTorch and save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds Python objects, which only running its code could restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a state dict, a list or another object, not one plain tensor. Save the tensor by itself, with torch.save(tensor.detach(), path)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds records with fields, not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds strings, not numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a ZIP file without the member %1 that torch.save writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is neither a .npy file nor one of torch.save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it repeats %1 stored elements to more than 2^32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its JSON is cut short or damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its ZIP structure is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its elements are raw bytes (&apos;%1&apos;), and no dump.json gives them a type of that size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its member %1 is compressed or encrypted, which torch.save never does. Load the file in PyTorch and save it again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its name cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pickle asks for %1, which does not make a plain tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pickle has no valid storage, shape and strides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pickle has the instruction 0x%1, which a plain tensor does not need</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its pickle is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its shape and strides reach past the %1 elements that it stores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines of the form &quot;name: value&quot; are expected here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more text follows its JSON object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms_%1 and pt_%1 differ in length, so the entry is left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe could not compare the tensor files of this row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprof-analyze&apos;s output holds only summaries. Open the ranks&apos; own folders to see this.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name start end size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the document that starts here is read, and a second one follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1 of tb_nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the data ends early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the element type &apos;%1&apos; is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends early, after %1 of %2 bytes of elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file ends early, before its ZIP directory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header claims a length of %1 bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the header has no valid &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter %1 lacks one of max, min, mean and norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the sheet has no column &quot;%1&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text of a cell is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>type kind batch value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 of the .npy format is not supported</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
