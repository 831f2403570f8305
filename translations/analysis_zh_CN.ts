<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>analysis</name>
    <message>
        <source>%1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of step %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 of the capture)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (backward)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (forward)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 arrives in %2 from another rank, or the reduction overflows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 arrives in %2 from rank %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at step %2 on rank %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 blocks on %2 cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 call that differs as a consequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls are not supported on the NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls ran on the AI CPU, for %2, or %3 of kernel time. %4 takes the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls that differ as a consequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 calls that it spreads to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 changed most: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differences change numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 differences may change numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 first appears in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to communication that overlaps no compute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes to copies that overlap no compute.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 grows by %2 a step, and peaks at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has NaN or Inf where the golden has none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has another dtype or shape on the GPU. The sides may be of different dumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has blank metrics, which msprobe takes for no error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 have shapes that do not suit the cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2 gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in one gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in stage %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2 against %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in %2 already, from the data, an earlier step, or a call that was not dumped, such as a cast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in its weights (%2) already, from an earlier step or a checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in its weights (%2) already. Step %3 is clean, so look at the update after it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is listed more than once. The last of its parents counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is named as a parent, but is no node. It is shown at the top level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is off by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the first to explode, at step %2 on rank %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the first to go dead, at step %2 on rank %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the first to hold NaN or Inf, at step %2 on rank %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the first to vanish, at step %2 on rank %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lacks the golden&apos;s NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later call differs as a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 later calls differ as a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leave the cores partly idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 link is slow: %2 → %3 (%4) moves %5 GB/s where its peers move %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 link is slow: %2 → %3 moves %4 GB/s over %5, and its peers %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links are slow. The worst, %2 → %3 (%4), moves %5 GB/s where its peers move %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 links are slow. The worst, %2 → %3, moves %4 GB/s over %5, and its peers %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mostly run at a limit of the cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 collectives carry less than 1 MB. They take %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 collectives overlap matrix products and reach only %3 over SDMA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 collectives send SDMA packets of an unaligned size. The main one is %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 rules ran; the others lack data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of it is compute, led by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of it is on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 hosts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 other arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 over %2 at %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 passes outside operators, led by %2 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks hold the job back. Rank %2 is the worst and costs %3 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ranks on host %2 hold the job back and cost %3 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 the GPU&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 unset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was skipped, as its name has another form or a number that its standard needs is unusable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 of %3 calls matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2, %3, step %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 only in the golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, aligned ones at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, all on host %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as %2 (as given).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as %2 (from the groups).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as %2 (from the metadata).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, as from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, bus %2 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, byte %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, in a parallel layout that the captures do not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, on host %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, outside any module</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Of the ranks captured, %2 arrives last; the longest wait is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Only one of its ranks was captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. Rank %2 arrives last; the longest wait is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2; must be %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: algorithm %2 GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this could save %2 of a step of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 is nested more than %1 levels deep. It is shown at the deepest level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Python between operators)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(blocks not recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(launch not recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no host code in particular)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(no operator)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not accounted for)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(not recorded)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(older than the capture)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(outside any module)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(outside any operator)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 call is not supported on the NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 difference changes numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 difference may change numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A baseline to compare with: mark one in the window, or give it with -bp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A batch that was prefetched arrives within 10 ms, and leaves the device idle for less than 2% of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A checksum of the elements. It differs if one bit does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collection of less than 1 ms goes unnoticed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A duration filter needs a time, such as dur&gt;1.5ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file has one of its outputs more than once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A group does not list its ranks. Those that were not captured are named by the spacing of those that were.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A healthy step is at least 90% compute, and loses less than 2% to any one cause.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host, path or name, which differs between any two jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link is left out: it leads to a rank that was not captured, and nothing says which rank that is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A link is slower than its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A package that is not known to take part in training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A packet is sent again after about 4 s. A sound link moves more than 1 GB/s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pause of more than 200 ms with hardly a call to the runtime is typical of Python&apos;s collector, which this capture does not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pipeline stage holds the job back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A product at its limit gets faster only with less work or a narrower type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A product is at its limit with aic_mac 80% or aic_mte2 95% busy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A run counts if it comes more than 5 times, and the device is busy for under 40% of it or moves data for over 80%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search path. The packages show what it finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow link of rank %1 costs %2 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slow rank holds the job back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step takes %1, and %2 in the baseline. Rank %3&apos;s own work changed most: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step takes %1, and no finding is known to save 5% of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step takes %1, and no rule finds anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A step that the capture cut short is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tensor cannot be read, so its row goes by the statistics. The first: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A vector kernel is at its limit with one of aiv_mte2, aiv_mte3 and aiv_vec 70% busy, or the three together 90%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A well-tiled kernel keeps one unit busy for more than 80% of its time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI CPU fallback</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AI CPU kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>API</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute error too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Absolute threshold standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accumulative error standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy is first lost at %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy is lost here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add expandable_segments:True to %1, so that memory fragments less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the other side&apos;s pack to see what differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Affects speed, memory or logging, not results.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 of %2 launches, the host waits for the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the backward pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first step, %1 of the calls have shapes that no earlier step had, in %2 of %3 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the first step, each step should end at the same level. Growth counts from 1 MB a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the baseline, for each step: transfer %1, waiting %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alignment of packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All %1 rules ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All compute takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cores work to the end only if the number of blocks is a multiple of theirs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All operator time has a partner in the other run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocated by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allocations on the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An older msprobe wrote this file, for standards that go by the API&apos;s name. Their verdicts stand beside those of 26.0.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output fails, but the last one is float64 or complex, which makes msprobe skip the call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An output has an error, which the result file does not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another number of ranks splits batches and sums differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another path. The inputs and weights show if it holds the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another rank is late each time, which costs %1 a step. Rank %2 costs the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another seed gives other weights, batches and dropout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrives last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AscendCL&apos;s calls are in trace_view.json or the database. To record them, set profiler_level=ProfilerLevel.Level1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At its limit: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least %1 is expected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1 its %2 is %3, where its peers have %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the step&apos;s end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the step&apos;s start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempt %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attempts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention at its limit gets faster with less to read, such as a sparse_mode in place of a full mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention is at its limit with aic_mte2 80% busy, or 75% for aiv_vec forward and aic_fixpipe backward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backward thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline&apos;s GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline&apos;s algorithm GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baseline&apos;s start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch normalisation is synchronised across ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Benchmark standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking sync</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking syncs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocking syncs let the device run dry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both have this value. msprobe loses one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides are configured alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides start alike, but their weights part later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brings fused kernels, which are used where it is installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bubble</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bus GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busiest: %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By CP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By DP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By TP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By module and shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call gc.freeze() after setting up, and raise gc.set_threshold(); or call gc.disable() and collect by hand every few hundred steps. Avoid reference cycles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call or value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call torch_npu.npu.set_compile_mode(jit_compile=False), and set torch_npu.npu.config.allow_internal_format = False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Calls now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured more than once: rank %1. The newest capture of each is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captures that do not name their rank are shown as rank %1.</source>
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
        <source>Change numerics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes how the optimiser updates the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes numerics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the order in which collectives add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the order of sums on the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes the size of every update.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes what each step averages over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes which activations are dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changing shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check in fusion_result.json why these passes did not apply, and turn them on in the fusion switch file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its storage, its share of the data and its loader&apos;s workers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that %1 is 4 times the network&apos;s DSCP value; the default is 132.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that %1 is the network card&apos;s PFC priority; the default is 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that link&apos;s cable, port and error counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the switch and the network card agree on priority flow control (HCCL_RDMA_TC, HCCL_RDMA_SL), and read their counters of dropped packets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the device&apos;s cooling and power limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the device&apos;s health, and whether another process uses it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the device&apos;s temperature, cooling and power limit with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose batch and layer sizes that divide among the cores, or tune the tiling with AOE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose that step to see what it loses its time to. Checkpoints, evaluation and logging are the usual causes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clock, MHz</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cmp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code is compiled or loaded during the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collective</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives and matrix products compete for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives send packets that are not aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives wait for other ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collectives with no compute beside them take %1, any waiting for other ranks included.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication is mostly transfer: %1 of a rank&apos;s %2 a step. The rest is waiting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication is mostly waiting for other ranks: %1 of a rank&apos;s %2 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication is mostly waiting, chiefly between pipeline stages: %1 of a rank&apos;s %2 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication is not hidden behind compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Communication takes %1 a step. Telling waiting from transfer needs a second rank of the same group.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its batch sizes with a peer&apos;s, then check the device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its operators with a peer&apos;s to find the extra work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare its timeline with a peer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compilation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compilation at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compiled at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Component</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute is the largest part, led by: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compute overlaps %1 of the communication.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contention for memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Convolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies are not hidden behind compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies with nothing beside them take %1.</source>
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
        <source>Cost a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could be shorter by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Critical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves that are zero throughout, as those of frozen layers are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves that follow it: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curves that were only checked for NaN and Inf: %1. Add &quot;norm&quot; to the monitor&apos;s ops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides whether an overflow gives Inf or saturates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decides whether sums keep their order from run to run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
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
        <source>Device self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from peers</source>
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
        <source>Dump with the task statistics or tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dumps that are cut short or have no statistics: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dynamic shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EP must divide CP × DP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EP must divide DP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EP must divide TP × DP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each call needs a collective in each pass, and plain batch normalisation needs none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each saving is for that change alone; they do not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each takes at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements within 0.01%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements within 0.1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elements within 1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End to end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variables are in profiler_metadata.json or the database, where newer versions of torch_npu write them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Environment variables could be set better</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error imbalance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Even out batch sizes and sequence lengths between the ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every later random number shifts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed comm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed communication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposed copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few elements of an output are within a thousandth, though most of the inputs&apos; are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fewer kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find what keeps these tensors: a list of losses or outputs needs detach() or item(), and a cache needs a limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First: %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First: %1 is %2 in bench and %3 in cmp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First: %1, %2 in cmp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further anomalies: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse each run with torch.compile, or replay it from a CUDA graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse small kernels, or replay them as a graph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fused calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fused calls could replace several operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuses %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fusible runs of kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fusion in the graph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps between kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Garbage collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the attention with room more heads or a larger batch in each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the products with room larger batches, or tune them with AOE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give them types that the AI Cores take, such as float32 and int32 for 64-bit ones, or express them with other operators. The details have a hint for each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give those with room more work in each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through the calls that grew. If all grew alike, look at the host&apos;s load, the binding to cores and the profiler&apos;s options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go through the kinds that grew. More calls or other shapes come from the program; slower calls from the device, its clock or its libraries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Golden only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growth a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HCCL&apos;s transfers are recorded with profiler_level at Level1 or above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has room: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Holds model or training code, and its defaults.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host calls against a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host calls take longer than in the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Host calls take longer than on a peer</source>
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
        <source>How</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle Tensor Cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Idle cores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a fused subgraph took as long as its longest kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a run kept its longest call, its matrix products and its longest other kernel, and an optimiser made each call once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a run that waits for the host were launched once, and one that waits for memory wrote only its last result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all had been compiled beforehand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each batch were ready when it is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each call took as long as the median call of a prebuilt kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each call took as long as the quickest of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each kernel that is at no limit sped up until it reached one, which is the best case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each of these ranks took as long as its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each rank&apos;s batch is large enough for the accuracy, leave out convert_sync_batchnorm(), or synchronise fewer layers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If each sped up until its busiest unit was 80% busy, which is the best case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every copy were hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every transfer were hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If launches returned at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no collection ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no packet were lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If no step took much longer than the median.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If none took longer than there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If on the AI Cores they took a tenth of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If on the Tensor Cores they took half the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If shapes vary, set %1=20 to cache them, at some cost in host memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the device waits for the host, set %1=100000 to keep more prepared operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the gaps were closed. Only those on the critical path count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the host kept up with the device, its long pauses aside. Recording stacks and shapes slows the host, so the job may gain less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the host never waited for the device, and so stayed ahead of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the other ranks were always there in time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the slow links were as fast as their peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the steps with new shapes compiled nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the work were spread evenly over all cores, but reading memory got no faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the worst link were as fast as its peers, and no compute hid its transfers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If these calls launched no collectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If those kernels sped up in proportion to the clock.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If those of one kind were merged within a step, and each saved the time that the quickest takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If those packets moved as fast as the aligned ones of the same collective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If, merged, their data moved as fast as that of this rank&apos;s large collectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In graph mode, run with DUMP_GE_GRAPH=2 and put the *Build.txt files into the rank&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In kernels that take %1, the units of the core wait for each other. The main one is %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In place of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the baseline they take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the steps with new shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Index</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inherited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instants</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It affects %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It changes the dtype: %1. So %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It collects garbage for %1 a step while its peers do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes with that side&apos;s device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It computes for %1 a step, against %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It differs from the start: another seed or checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does not recover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It draws random numbers, so check the seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It fails the older standard that its numbers were written for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1, of steps %2 and ranks %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds NaN at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds NaN or Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds NaN.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is called differently: %1. So %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is on none of the tool&apos;s lists. Try it on the NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It keeps to the baseline &quot;%1&quot;. Curves compared: %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It looks like a secret, so its value is masked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It overlooks %1 of the differences that count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It parts at step %1, after an earlier cause or rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It parts from the baseline &quot;%1&quot; at step %2 on rank %3, first in %4 (%5): %6 against %7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns %1 in %2 from inputs that have none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It returns %1 in %2, and reads memory that may never have been written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs as many kernels, and their shapes were not recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs more kernels: %1 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs more operators: %1 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It spends %1 a step on the host with nothing computed, against %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes %1 (%2 of a step), as the mean over all ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes longer than its peers, in no one kind of work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes two ranks or more. Open the folder that holds the whole job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It then reaches %1 other ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It then reaches rank %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It waits for data for %1 a step, against %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 drifts from %2 to %3 (%4) by step %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 falls from %2 to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 jumps from %2 to %3 (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its device is idle for %1 a step, against %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its device runs at %1 MHz instead of %2 MHz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its dtype or shape differs between the sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its effect is not known here. Check what reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its error is NaN or Inf on both sides, which passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its last output is float64 or complex, so the whole call is skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its metrics are blank on the NPU, and count as no error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shapes are larger: the inputs hold %1 times as many elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its shapes vary: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size is unknown. Sizes need profiler_level Level1 or higher.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its size is unknown. Sizes need record_shapes=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its standard needs a number that is blank or unusable: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Judged: steps %1 to %2; ranks: %3; curves: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the mask, and use torch.where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep values on the device: call item(), cpu() and print() on tensors only every few steps, and copy with non_blocking=True from pinned memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps others waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels against a baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels keep no unit of the core busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels leave cores idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels run on the AI CPU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels take longer than in the baseline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels take longer than on a peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels with %1 of kernel time leave cores without a block. The main one is %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels with %1 of kernel time ran 5% or more below the full clock. %2 ran at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kernels without a busy unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest ULP error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest absolute error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last to arrive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late launch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Late launches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch delay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch fewer and larger kernels: a larger batch, fused operators or graph mode. Set TASK_QUEUE_ENABLE=2, and bind the process to cores with CPU_AFFINITY_CONF=1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch fewer and larger kernels: a larger batch, fused optimisers, torch.compile or CUDA graphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launched work waits on an idle device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launches are meant to return at once. Waiting after more than half of them is a setting for debugging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leading up to it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the profiler skip more steps before it records.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lets float32 matmuls drop precision, or forbids it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifetime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Links of the same transport, with messages of the same size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at its data loading and at what else runs on its host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for events that it waits for, for other processes on the device, and for work that the profiler does not show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for logging, checkpoints, locks or other processes on its cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost packets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Main thread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the head size and the sequence length multiples of 128.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes it another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many collectives are small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matmul</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix products</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrix products and convolutions ran for %1, or %2 of kernel time, on the CUDA cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matters only if the number of devices differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Max</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May change numerics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean ULP error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean relative error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory grows from step to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory growth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is asked of the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Memory is given back to the driver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Metric</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micro-batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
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
        <source>More blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most calls have no partner, so this says little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most of the time lies in operators that only one run calls. These may be different models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move layers from this stage to lighter ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move less data through those at a limit: fuse them, use narrower types, and avoid casts and changes of layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move what that code does, such as preparing data, logging or saving, to another thread or process, or do it less often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves data for over 80% of its time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much of a step is exposed communication</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Must be</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or Inf</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or Inf follows at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>NaN or Inf is at other places, or has another sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly all such links of rank %1 are slow: check its device or port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has collectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has device work, so operators are compared by host time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has steps, operators or device work, so there is no step time to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither run has steps, so the whole captures are compared. Call prof.step() after each to mark them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never freed</source>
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
        <source>New run only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newer versions of CANN run it on AI Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No AI Core kernel was used for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NaN or Inf in %1 calls, apart from masks and unwritten buffers in %2 of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NaN or Inf in %1 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No NaN or Inf. Nothing else can be judged from these statistics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anomaly at the chosen ranks and steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anomaly in this run, but it cannot be compared with the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No anomaly in this run, but it parts from the baseline at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call fails, but msprobe warns of %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call fails, but the verdict overlooks something in %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call fails: %1 of %2 pass acc_check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call fails: %1 of %2 pass the comparison with the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call of the target matches one of the golden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No call was judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collective is of this step, group and type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No communication was recorded, so waiting cannot be seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No difference changes numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link is slower than its peers of the same transport and message size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No link is slower than its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No output here is also in %1, so nothing was compared. Run acc_check on both devices with the same dump.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No parent is recorded for %1, so it is placed by its name and by when it ran.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No random call was recorded. They are counted only after ConfigChecker.apply_patches() has run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank has a peer in its stage, so only large differences show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank holds the job back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No root cause: the runs differ only by rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single call stands out, but the runs drift apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No single collective was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No time of transfer was recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unsupported call was found, but not everything was checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unsupported call was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Node</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None keeps the others waiting by more than noise explains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Norm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not captured: rank %1. The links that only those recorded are blank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not captured: rank %1. Time spent waiting for those may count as transfer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing but waiting fills %1. The longest wait is %2, in %3, whose transfer takes %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing stands out; minor advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing, as it is not on the critical path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1 calls, the longest takes %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of anomaly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of it copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of it idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the APIs with advice on speed, %1 takes the most time in the profile: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the job&apos;s %1 ranks, these are not among the captures: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Older</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On its peer, rank %1, they take %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the CUDA cores</source>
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
        <source>On the host, %1 changed most: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once it is warm, the allocator serves all from its cache. These calls then take less than 10 ms a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One call takes %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the two files has an output of %1 more than once. The GPU&apos;s first row is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side stopped sooner, or takes more forward calls a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only gradients overflow and step %1 is clean, which is normal for float16 with loss scaling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one pack has it, so it was not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one run has recorded the runtime&apos;s calls, so those are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one side has a checksum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one side&apos;s model gets this input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one side&apos;s model has this parameter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the baseline has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the extremes of its integer input are known, so the data may differ instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the golden has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the new run has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the ranks that both recorded were compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the target has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open both packs to see what its workbook leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the captures of a few ranks: their timelines tell the cause, and what removing it saves.</source>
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
        <source>Operators are compiled at run time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or stop compiling for each shape: torch_npu.npu.set_compile_mode(jit_compile=False) and torch_npu.npu.config.allow_internal_format = False.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or stop tuning and compiling for each shape: torch.backends.cudnn.benchmark = False, and dynamic=True for torch.compile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other ranks show the same, and only unreduced gradients can tell which made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other threads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other values are usually faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlives its step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over %3, %1 of %2 collectives move less than %4 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Over RDMA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overflows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlap it: reduce gradients during the backward pass, and prefetch parameters. Or send less: accumulate gradients, use 16-bit types, and keep tensor parallelism within a host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlooked by msprobe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Packets of %1 bytes at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad the batches to a few fixed sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad the buffers so that each rank&apos;s part is a multiple of 512 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pad the inner sizes to a multiple of 512 bytes, which is 256 half-precision elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pairs of ranks: %1. Steps: %2 of the baseline, %3 of the new run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass: %1. Warning: %2. Error: %3. Skipped: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pauses of the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak allocated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak in the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak memory: %1 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak reserved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peers&apos; GB/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peers&apos; median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Performance advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks other kernels, which round differently.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline stage %1 computes %2 longer than the median stage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline stage %1 holds the job back and costs %2 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pipeline stages wait for each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port it, or replace it with torch&apos;s own operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepares the data. The inputs show whether it did so alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profile after a longer warm-up. If it stays, shapes keep changing: pad them to a few sizes, or turn off compilation at run time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PyTorch records no environment variables by itself. Pass those that start with CUDA_, NCCL_ or PYTORCH_ to the profiler&apos;s add_metadata().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python GC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python collects garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python takes microseconds from one operator to the next. A pause counts from 2 ms and 2% of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Python&apos;s collections are recorded with gc_detect_threshold in the experimental config.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RDMA packets were lost and sent again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise num_workers and set pin_memory=True. Keep the data unpacked, on a local disk, and give the workers cores of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 arrives last in %2 of its collectives and costs %3 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 keeps others waiting and costs %2 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %1 takes %2 to send %3 in %4, and its whole group waits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank %3 parts from its peers at step %2, first in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks that are missing or incomplete, and were not judged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks that behave alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks that keep pace wait for less than 2% of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the tensor was stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason and concern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Received</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record the host&apos;s operators and the runtime&apos;s calls too, and outside graph mode, to see what the device waits for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record with with_stack=True to see the code. Move preparing data, logging and saving to another thread or process.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relative error too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Released</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove calls of empty_cache(). If there are none, memory is full and the allocator has to make room: use a smaller batch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated runs that mostly wait for the host or for memory span %1. The run %2 comes %3 times (%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace each run with one fused operator, or rewrite the code that makes so many small kernels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserved at its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding does that between two devices. So does what a pack cannot see, such as dropout. Compare dumps to tell which.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounding explains %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows and columns must be two different axes of the shape %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that fail a check all the same: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows that pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run once with gc.disable(). If the pause goes, call gc.freeze() after setting up and collect by hand. If not, look for checkpoints and logging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs of kernels could be fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runtime calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SDMA is fastest with multiples of 512 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen in the %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self %</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Self change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send fewer and larger messages: raise DDP&apos;s bucket_cap_mb, wrap larger units in FSDP, or join small tensors before a collective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send fewer and larger messages: use larger batches or gradient buckets, accumulate gradients, prefer ZeRO-1 or ZeRO-2 to ZeRO-3, or use a fused optimiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separate operators that could be fused take %1 on the host. The main one is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1=3, so that only errors are logged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set %1=expandable_segments:True, and keep shapes steady.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set on neither side. msprobe always warns of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the precision in which the model computes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several of bench&apos;s hyperparameters match %1. msprobe stops at that without a result; here the closest name counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes are compared between steps. Record two or more, with the profiler&apos;s schedule(active=...) and step().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes change from step to step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes that no earlier step had</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short gaps between kernels add up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silences of the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow in steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow pipeline stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So few steps show little but NaN and Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some steps are much slower than the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some steps lack a rank on one side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits the work otherwise, so sums take another order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with its largest operators: fuse them, and avoid casts and changes of layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with its largest operators: use 16-bit types and aligned shapes, and recompute less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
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
        <source>Step %1 takes %2 (%3: +%4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step-to-step noise: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straggler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stragglers cannot be judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such calls take up to %1 a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supplies the kernels, whose rounding changes with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspect rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SyncBatchNorm was called %1 times, for %2 on the host.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synchronised batch normalisation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TP must divide EP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes float64; use float32</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tensor/cube</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That passes after step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 agree at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 differ from the start: in %2, %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The AI Cores are far faster, and a call of 20 µs or more is worth moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has no numbers for %1, which was held to the least error of its dtype instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU has no numbers for it, so it is held to the least error of its dtype.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s file lacks outputs of %1, which were not compared. It may be cut short, or be of another dump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The GPU&apos;s file lacks outputs of it, which msprobe drops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU fails the comparison with the GPU in %1 of %2 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU skipped an output that the GPU computed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU&apos;s file lacks outputs of %1, which were not compared. It may be cut short, or be of another dump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The NPU&apos;s file lacks outputs that the GPU&apos;s has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Tensor Cores are idle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The argument has another value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline &quot;%1&quot; shares no curve with this run: their ranks, layers, statistics or steps differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no device work, so the step is not split, and operators are compared by host time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no figures for these ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no links, so the matrix is this job&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no steps, operators or device work, so there is no step time to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no steps, so its whole capture counts as one. Call prof.step() after each to mark them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s %1 already, and no dumped call made that. Look at the data, and at casts and reshapes, which are not dumped by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s %1, because the target lacks the golden&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree on every dumped rank, but %1. Look at the other ranks, the group and the link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree to %1, but %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s inputs agree, but %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s inputs are the same to the bit, but the checksum of %1 is not, and the statistics part soon after.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s weights differ: %1. Look at the checkpoint and the seeds, not at the operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call&apos;s weights differ: %1. The steps before agree, so look at the optimiser and at what averages the gradients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls to CANN are recorded with profiler_level at Level1 or above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The calls to the runtime are recorded with ProfilerActivity.CUDA.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capture has no steps, and takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The captures of two ranks or more: open the folder that holds the whole job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change is within the noise of %3: the step takes %1 against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checksums differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checksums first differ in %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The checksums first differ in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clock is the counter AI Core Freq in trace_view.json or the database. To record it, use a newer version of CANN and ProfilerActivity.NPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code that sets the seed differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine of the angle between the two tensors. 1 is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosine similarity falls sharply in this call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critical path of %1 steps takes %2 a step: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critical path of step %1 takes %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The critical path takes %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device has one call for each of these runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device idles %1 times while the host runs no operator, for up to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device idles for %1 while the host runs no operator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device idles for a reason that was not recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device is idle for %1, led by %2 at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device is rated at %1 MHz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The device runs below its rated clock</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The devices are idle for much of a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dtypes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump lacks the gradients that it computed, but in %1 soon after, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dumps hold no numbers to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dumps hold no statistics, so NaN and Inf cannot be seen. Dump with the task statistics or tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error of the norm grows sharply in this call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extremes agree, and the sums differ only by rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files&apos; shapes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first stage&apos;s ranks all wait for data, for %1 of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step is slow, perhaps as warm-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given sizes (%1) are not used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The given sizes (%1) are used, but the job&apos;s groups do not run along them. Check the sizes and their order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden calls %1 in its place, and the results are %2 apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden has no such call, and it changes a value by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden has no such value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden lacks this step or rank, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden&apos;s %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph has operators that could be fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head size %1 and the sequence length %2 are no multiples of 128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The head size %1 is no multiple of 128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest recorded is %1 MHz.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host falls silent, perhaps to collect garbage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host is in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host launches too slowly for the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host pauses between operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host ran</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The host waits for every kernel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The index %1 is outside the shape %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The inner size %1 is no multiple of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job has %1 ranks or more. These are not among the captures: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job ran with %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest difference between two elements, divided by the golden&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest difference between two elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest error of any output is %1, and no call adds more than rounding explains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest part: %1, %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest share comes from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The largest share, %1, is at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length of training may shape the learning rate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link from rank %1 to rank %2 moves %3 GB/s, against %4 GB/s on links like it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loader runs in the training process: set num_workers above 0. Keep the data unpacked, on a local disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main one is %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median of the ranks in its pipeline stage, beyond what noise explains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The median step takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The micro-batch number of %1 is too large, and is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model gets other data at step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monitor has recorded nothing that can be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is taken, so the graph adds a number to this call&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name is not of the form type.api.number.direction.output.number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is not at fault: another rank arrives late. Open the captures of all ranks to find it, and start the profiler on all of them after a barrier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The network is not at fault: other ranks arrive later. The Cluster view shows which. If it is another each time, even out their batches and quieten their hosts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new run has no %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new run has no device work, so the step is not split, and operators are compared by host time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new run has no steps, operators or device work, so there is no step time to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new run has no steps, so its whole capture counts as one. Call prof.step() after each to mark them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node has no partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s values pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s worst value has a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The node&apos;s worst value has an error.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of cores is in PROF_*/device_*/info.json.*. Keep that folder in the rank&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of subgraphs that fit one of CANN&apos;s fusion passes is %1. The main one is %2 (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other stages, allowing for what only the first and the last do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The output&apos;s norm is far off, though the inputs&apos; norms are close.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outputs agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packs share no step and rank, so the check %1 passes without comparing anything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parents of %1 form a cycle that leads back to it. It is shown at the top level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parts of a summarised step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile shows none of the APIs with advice on speed. It needs the host&apos;s operators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project has CUDA operators of its own, which must be ported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks all wait for data, for %1 of a step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks have neither timelines nor a table of steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks&apos; own captures: these files hold only summaries.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The regular expression is not valid: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs are given different inputs, first at %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs are numbered differently, so %1 is compared with the golden&apos;s %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs have different weights, first at %1 (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The runs have no operator or kernel in common, so only the step and its parts can be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same release, built for another device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same value, written in another way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same work on the same shapes takes longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sequence length %1 is no multiple of 128</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes %1 and %2 differ, so elements have no partners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shapes differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of elements within 0.1% of the golden&apos;s. 1 is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of elements within 0.5% of the golden&apos;s. 1 is best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sizes in the metadata (%1) do not fit the job&apos;s ranks and groups, and are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is %1 faster (%2): %3 against %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step is %1 slower (%2): %3 against %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step takes %1 in both runs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step times cannot be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step times cannot be compared: a step takes %1, and the baseline&apos;s whole capture %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step times cannot be compared: the whole capture takes %1, and a step of the baseline %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step waits for data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step would still take %1: that does not shorten the critical path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step would still take about %1: that changes it by only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step would take %1 instead of %2, which is %3 (%4) less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step would take %1 instead of %2, which is %3 (%4) more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target has NaN or Inf, and the golden does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target holds %1 and the golden %2, so they are compared by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target lacks this step or rank, so it is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s L2 norm less the golden&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s largest element less the golden&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s mean less the golden&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target&apos;s smallest element less the golden&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor has no elements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool skipped %1 files, which may hide more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tool skipped %1, which may hide more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two jobs have no such collectives to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two packs have nothing in common to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two sides differ in requires_grad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdict overlooks something in %1 more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdicts are those of msprobe 26.0.0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The verdicts are those that api_precision_compare wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole column of %1 is slow on %2: check that device or its port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole row and column of %1 are slow on %2: check that device or its port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole row of %1 is slow on %2: check that device or its port.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The workbook has no verdict.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worst is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too many unlike names or stacks to pair by similarity, so the rest count as being on one side only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no golden tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no link matrix. On Ascend, record with profiler_level Level1 or higher to get one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no link matrix: traces of NCCL and gloo record collectives, and no figures for single links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step to measure, so no saving can be estimated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is only the profiler&apos;s table of steps: who arrives last takes a capture at Level1 or above, and the exact cause takes the timelines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are acc_check&apos;s own verdicts, of one device against the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These reports do not say whether every call is supported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They take %1 a step. %2 grew the most, by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This GPU&apos;s Tensor Cores are several times as fast; the limit is 5% of kernel time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be estimated from the capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This class takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is one pack, and a check needs two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the pack of a GPU or CPU job, and a check needs two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is the pack of an NPU job, and a check needs two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This leaves the device idle for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This link moved no data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This output could not be judged, and counts towards no call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This pack lacks %1, which the other has, so that was not compared. Collect both packs in the same way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rank drives several devices. Only one of them is compared with other ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This rests on the profiler&apos;s table of steps: the exact cause takes the timelines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has no time of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that keep a unit as busy as it gets take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that keep no unit busy enough take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those that run alone reach %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those with unaligned sizes take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thousandth standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time a step with the overlap turned off. It speeds both up but hides nothing, so only a trial tells which is better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time passes outside operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timelines inspected: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To record the sizes of NCCL&apos;s messages, use a newer version of PyTorch and set record_shapes=True.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To tell growth from warm-up takes three steps or more: raise active in the profiler&apos;s schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To tell waiting from transfer takes the other ranks&apos; captures, or profiler_level at Level1 or above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To tell waiting from transfer takes the other ranks&apos; captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training looks healthy: nothing explodes, vanishes, dies, turns NaN or parts from its peers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfer takes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transfers with no compute beside them take %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transport</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another way of matching, or a mapping file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tune the tiling of the longest with AOE, or try other shapes and layouts for them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned replacements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn automatic collection off, and collect on all ranks in the same step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Typical rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ULP error too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ULP standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unequal elements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexplained gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexplained wait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched by operator, module and shape: %1 of the baseline&apos;s operator time, and %2 of the new run&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1 if the accuracy allows: it keeps float32 products off the Tensor Cores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1 if the hardware allows: it sends NCCL&apos;s traffic over a slower path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1, and remove calls of synchronize() from the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1, so that HCCL picks the algorithm for each size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1, so that NCCL picks the algorithm for each size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and asks the driver for every tensor&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and checks every collective across the ranks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1: it is for debugging, and makes the host wait for every kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset %1: it makes the host wait for every collective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unset, which msprobe counts as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsupported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Until step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unused at the peak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to a fifth may be that small.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upload the next batch on a stream of its own, from pinned memory. Make tensors on the device, and avoid clone() and contiguous().</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1, after checking that the operators feed each other and that the results agree.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use index_select, or multiply by a mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use more micro-batches or an interleaved schedule, and give the stages equal work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use torch.autocast with bfloat16, or allow TF32 with torch.set_float32_matmul_precision(&quot;high&quot;) and torch.backends.cudnn.allow_tf32. Keep sizes and channels multiples of 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use torch.autocast with float16 and a GradScaler. Keep sizes and channels multiples of 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vector kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait on another stream</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting in collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits for the host: busy for %1 of its time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waits of launched work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warm-up is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What collectives moved is in communication.json or analysis.db. To record it, set profiler_level=ProfilerLevel.Level1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What could be read is configured alike, but a part is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to fix, over all ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a pass applies, the built graph has one operator in place of its pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole rows or columns are slow: those of ranks %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why it matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With fixed shapes there are none; the limit is 10%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one step and few ranks, only large differences show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With one step each, the noise is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With prebuilt kernels it is seldom called; the limit is 20 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With sorted=False the NPU still sorts and the CPU does not, which may be all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without communication.json, only the first %1 collectives were read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without the tool&apos;s log, it is unknown whether files were skipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without these calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without these pauses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work after the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work on whole batches in place of Python loops, or compile the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>World size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst stretch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong Inf and NaN</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong small values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a size is too small or too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>above %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acc_check finds an error in %1 of %2 calls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acc_check found an error against the CPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acc_check wrote no numbers for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acc_check&apos;s own rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>aclopCompileAndExecute was called %1 times, for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activation gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>activations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>allocations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at a low clock frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>below %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>checksums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>collectives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>device %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dtypes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exactly 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>exploding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first moments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float64 and complex outputs are not compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>framework operators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>going by the other stages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host calls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layout conversion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe fails %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe pairs two settings that are not the same one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe passes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe takes these two names for one setting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe warns of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>msprobe&apos;s verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not finite on both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on a slow link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on its peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>other tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameter gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parts from peers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused by garbage collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rank %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recorded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reduced gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>second moments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>several transports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow for no clear cause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow in compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow in data loading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slow on the host</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1, rank %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tensors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>they make %1 ranks, and the job has %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this order has no context parallelism</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unknown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unreduced gradients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vanishing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights after the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>weights before the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with less compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with less host time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with more compute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with more host time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ transfer a call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Δ waiting a call</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
