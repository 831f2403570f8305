<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>ui</name>
    <message>
        <source> (%1 of %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> (golden %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> or </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
Baseline: %2
New run: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1  (and %2 more)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (a total)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (an allocator)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 +Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 - Stepscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 -Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Its data has problems: see Messages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Their median in this rank is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 a step: %2, from %3 in the baseline to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 applies: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by message size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls pair; %2 are new and %3 gone. A red band (+) takes longer, and a green one (-) less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 go from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in this group by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer Stepscope, so changes are not saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 like its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 more. Ctrl+[ and Ctrl+] list them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 not read yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ranks are in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of its early level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the whole capture: %2, from %3 in the baseline to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 overlapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peaks at %2, in step %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 peaks at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2, and has no partner in the baseline&apos;s step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 took %2 in the baseline, and has no partner in the new step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 under the frames that match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unmatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wide · busy %2 · sum %3 · %4 slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 times: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, and %2 more under Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, first in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, like rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, of older versions: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, rank %2, step %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the timelines of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 in %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 on the host, and %3 on the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, change against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, with every metric blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: bus bandwidth by size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2, in %1 groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Stepscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close the Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Data (DP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Expert (EP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the Same Collective on Another Rank…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pair This Call With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pipeline (PP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap Target and Golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tensor (TP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Thresholds…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Unpair This Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, a consequence of an earlier call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, change against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>/</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A difference is shown here in full, where there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result file holds no tensors. Open the two dumps to see their elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side has no steps, so the baseline is drawn from the start of the capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step&apos;s wall time runs until the device has finished its work, so it can differ from its length on the host. Overlapped communication runs beside compute, and is part of that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A, D, Shift+wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API Pre-check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API pre-check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Stepscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Across: axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a flag; drag for a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the Other Pack…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the hardware counters as columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice for step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the CPU, the NPU has %1 and the GPU %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the baseline, the largest loss first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align the calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All but warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All elements are equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its calls in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All micro-batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All nodes of the graph: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks by host or by parallel layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arguments of the operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ascend profiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bandwidth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline: %1, %2
New: %3, %4 (%5)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy is the time in which any slice runs. The sum counts nested and parallel slices each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By NaN and Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By layer and step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By rank and step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRC-32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel Loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Category</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that both sides are configured alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checked Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose F&amp;iles…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a &amp;Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a baseline: in the box above, or with a right click on a job under Project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a row that has a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chrome trace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the search and the filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a frame to zoom; double-click for its longest call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click under the ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipped to the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Instances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cmp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collapse All Inside	Shift+Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives by group and type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare All Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare dumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute by class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute by phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conte&amp;xt (CP)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy These Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy with Hosts and Devices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count only the part of a slice that lies inside the area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details of the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device and component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a group to narrow to it, and again to undo that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click, Enter, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down: axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a track&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag across the timeline to select an area, or press Ctrl+A there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an edge to adjust it, and tick tracks to add them. Shift+Z zooms to it, Shift+M keeps it as a range, and Shift+L limits search and flows to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag on the ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, wheel, A, D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw sizes, without their sign, on a logarithmic scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a folder or files here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a golden dump here to compare with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop acc_check&apos;s CSV files, from the NPU and from the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop an Ascend profiler folder or PyTorch traces, of any ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop another run&apos;s monitor folder on the window to compare with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop one msprobe dump, two to compare, a result or a tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the migration tool&apos;s *_analysis or *_msft folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the monitor&apos;s output folder, even while it is written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the other device&apos;s details file to compare with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the two config_check packs, or their result.xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dtypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each layer against its early level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each metric against its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each metric of %1 against its limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each rank in each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earliest first, each with what followed from it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, Shift+Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error in [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error of each call&apos;s outputs, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: the outputs&apos; norm is off by more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error: the outputs&apos; share within 0.1% is below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Events</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every collective takes only the time of its transfer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every rule ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything was read as it was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand All Inside	Shift+Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expand or collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Numbers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the Table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F, 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failures by API and dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find  ( / )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a &amp;Command…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find calls  ( / )</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the critical path…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First at byte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit, or Back to Life Size (F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit; life size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flame Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each step, against the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each step, against the median of its pipeline stage. The worst stretch is its work from the previous collective to the one at which it is latest, against one peer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the Mapping Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the Pairs Made by &amp;Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the Pairs Made by Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found by the graph&apos;s filter and search: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From GPU to NPU, stage by stage. Start wherever you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the operator to the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the sizes and the order of the parallel layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to Its Partner	O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Root Cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden: in the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Graph Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth of an error within one call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hardware counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How calls are matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many times as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Collect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to arrange the ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to sort the ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle before it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle by cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle time by code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import Data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In no known file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the timeline: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index on axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs, parameters and outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not decide the verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows by %1 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It seems to start before its launch, as the host and device clocks differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps are missing or incomplete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jobs and ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep reading what the running job adds to the folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest magnitude by layer and step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest magnitude of each call&apos;s outputs, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest magnitude: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest, relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late Collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launched by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laying out the graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave Unpaired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links between paired operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading was cancelled. Press F5 to start it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading: %1 of %2 ranks ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longer than %1% of %2 with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the call…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the source…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitudes that led up to it, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match fuzzily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure an area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages says why the sides were not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro-batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro-batch %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Migration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>MindSpore profiler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modules, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mouse and held keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NPU: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN and Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN and Inf by rank and step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN, Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next and previous search hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next of This Group (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next on the Critical Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No GPU side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anomaly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No block is recorded here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call adds more error than rounding explains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call has an error, a warning or a concern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call of this step and rank matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collective is of this step, group and type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No communication group was recorded. On Ascend, record with profiler_level Level1 or higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No counter lies in the area. Tick a counter&apos;s track.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No curve parts from the baseline&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dump is open. Drop the one that acc_check replayed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No launch gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No layer matches. Clear the filter, or choose all ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link is of this step, group and type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link is slower than its peers of the same transport and message size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No member of %1 could be read. Messages says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No node of this step and rank matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No open dump has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operators pair, so nothing is linked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other call of this step and rank has a problem.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other rank is in its stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair of ranks could be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pipeline stages were found in this job. If it has some, give its sizes under Layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank could be read. Messages says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank has figures for this step and group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recorded block outlives its step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule finds anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sends or receives of this pipeline were recorded in this step. On Ascend, record with profiler_level Level1 or higher; on a GPU, with the CUDA activity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slice lies in the area. Tick more tracks, or widen it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No slice matches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No waiting for peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of those that were recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing differs in what was compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing so far, but not every rank has been read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;rder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1, the largest share is from %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of all steps and ranks, most likely first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of single frames, %1 changed most: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the %1 reserved then, %2 (%3%) is unused: cached or fragmented.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the chosen curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rank or a whole job, at any folder level, also in a .zip or .tar.gz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One step cannot show a leak; record three or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a class or a phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one side counts what was allocated before its capture, so compare the shapes and not the levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Every Stage, Simulated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a profile to rank the advice by time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a second profile to compare this one with. Either may be from an NPU or a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Simulated &amp;Dumps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the Simulated &amp;Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair Operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair This Module and Its &amp;Contents With…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair With %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair With %1, and Their Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair by Hand…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair with the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairing the operators…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of ranks that are not open, and so left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaks of all ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin rank %1 and rank %2 in the timeline (T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin rank %1 in the timeline (T)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point to the project that the migration tool was given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port the script</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre&amp;vious Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pre-check the operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press / to search all ranks by name. Add filters such as dur&gt;1ms or arg:float16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press K for a flag, or Shift+M to keep the selection as a range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous of This Group (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous on the Critical Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiler Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles, traces, dumps and the data of every other stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch Kineto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;edo the Pairing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 has not been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1, a straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks that behave alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raw start, ns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load the Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the Ranks…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the baseline, %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the hardware counters…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the tensor…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red (+) takes longer, green (-) less, and hatched is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error in [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewritten source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click on the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root Causes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root causes need a golden dump. Drop one on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding noise, against the usual for the dtype</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample (simulated)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Bandwidth by Size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Bandwidth by Step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Target Against Golden…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Bars…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Chart of Calls…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Chart of Metrics…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Class Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Collective…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Curves…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Graph…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Grid…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Heat Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Histograms…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Idle Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Map of Layers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Matrix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Phase Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Pipeline…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Savings Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Slice…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Steps Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Wall Time Chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Waterfall…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Savings in a step of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which operators of the baseline and of the new run do the same work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See a slice here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See where a training job loses time, memory and accuracy, on Ascend NPUs and on GPUs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an area of all tracks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an area; Alt stops the snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings that differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift, Ctrl or middle drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show All Ranks (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show It in Both Timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the Dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the File Manager</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the Graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show its slow link (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show on the Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or Hide the Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Critical Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the Whole Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the collective at which it is latest, on all its ranks (C)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the difference from the baseline, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the longest on the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some links are slow: see Communication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some links are slower than their peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some ranks have not been read yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source line or advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stack, innermost first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start Page and &amp;Stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 is idle for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope %1

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop Using as the Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sums over %1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap the Sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>T, C (under Cluster)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target [%1]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target against golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is %1 against the baseline&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is one of the open files, which is never overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 of the %2, by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Project That the Migration Tool Was Given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis that runs across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The axis that runs down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no record of this memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s step %1 is drawn from the start of step %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline&apos;s timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline, %1, has no open timeline that pairs with this rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call that changed most, in the baseline and in the new run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capture has no steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checks need both sides&apos; packs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen operator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data of any stage: a folder at any level, or files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device never has to wait for the host to launch its work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump names this in its structure, but holds no values for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump of rank %1 does not have this collective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s index: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden dump</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden dump is not there, so the target is shown alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden&apos;s stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heights are the square roots of the counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job to compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest entries by self time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The levels at the steps&apos; ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest of %1 with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The metrics are in the accuracy_checking_details file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The modules around the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monitor&apos;s files hold no row that can be read yet. The Messages view says why. With Follow, the curves appear as soon as the job writes some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a chart must end in .png, .svg or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The names do not confirm which side is the NPU: swap them above if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output of the call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pack&apos;s members are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The partner of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile that ranks the advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profiler counted only what was allocated while it ran, so the real levels are higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profiler wrote no tables beside this trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank among its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank in the timeline; its late collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank that works like its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank to go to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reports have no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The selected box has no values. Its worst call, or its first:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest of %1 with this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of the %1 of the %2, by step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source lines are from the rewritten project. Source Folder takes the original.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stages of the chosen rank&apos;s pipeline against time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table has no rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table to show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool found nothing of this kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs share no curve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no metrics for this call, only a verdict: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are none here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such idle time in this step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such time here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These captures hold no collective, send or receive. On Ascend, record a job of several ranks with profiler_level Level1 or higher, and keep communication.json and communication_matrix.json, or analysis.db.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files hold summaries, and no timeline. Open the ranks&apos; own captures to see one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These ranks have no figures for their steps. Those come from a timeline with kernels or operators, or from step_trace_time.csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These sizes do not fit: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture does not tell waiting from transfer. Open the other ranks with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture records no launches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This data is simulated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This dump holds statistics, and no elements.

For those, dump with &quot;task&quot;: &quot;tensor&quot;. A &quot;list&quot; of the calls that matter keeps it small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This finding has no list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds several runs, so none is taken for the golden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This job is simulated. No device ran it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs a baseline. Open a second profile, and choose it on the Compare page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has neither kernels nor operators, so there is no critical path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has neither kernels nor operators, so there is no step to explain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank has no record of memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step and rank has no NaN or Inf, apart from any masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step and rank has no calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no time of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This value has no file. Choose a tensor among the calls below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view needs a rank&apos;s timeline. Click a rank under Project to load one, if its capture is at hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick the operators that do the same work. Either side may have several.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time for each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times are sums, on the mean rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To see the source lines, choose the Source Folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals and What-Ifs of the Critical Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traces, dumps and archives (*.json *.gz *.db *.csv *.xlsx *.vis *.pt *.npy *.zip);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try Every Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a Simulated Profile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune the speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two Timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two timelines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type of collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or paste a path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Un&amp;do the Pairing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpair This Module and Its Contents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a &amp;Mapping File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a Mapping File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use as the Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the Capture&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts from the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts on statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdicts on tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, S</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, S, Ctrl+wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W, S, Ctrl+wheel, pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk the tree; Shift takes in all inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: the cosine falls by more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning: the norm&apos;s error grows more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the bands link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the colours show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the matrix shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the slice shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to colour by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to group by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each curve parts from the baseline&apos;s, cause before effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where each rank&apos;s step goes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the timelines are aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which calls to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which nodes to find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who keeps them waiting?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole capture: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within 0.1%, 0.5%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that a layer&apos;s name must hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words that a row must hold, and limits such as size&gt;10MB or total&gt;=2ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out what to fix…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst error by layer and step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst error inside: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In (W)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out (S)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom at the pointer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>attempt %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axis %1 = </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe lists nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe&apos;s mappings (*.yaml *.yml);;All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>overlooks it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts from the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range of all %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starts on the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>that growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the baseline&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the golden is %1, so elements cannot be paired</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they make %1 ranks, and the job has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unmatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>× as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… %1 in libraries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… and %1 more in the table of calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… from inputs whose cosine is above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… or, after exact inputs, is more than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… while the inputs&apos; is off by less than</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… while the inputs&apos; share is above</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
