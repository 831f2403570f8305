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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
Options:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>
There is no display, so this is a summary. For the window, run the same command on a desktop, or over &quot;ssh -X&quot;.
For a picture of it: stepscope screenshot PATH --view timeline -o timeline.png
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a command nor a file or folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: the folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 groups are called &quot;%2&quot;. --group needs one id, as --table groups lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has %2 rows, more than a sheet holds, and goes on in &quot;%1 (2)&quot;. --base_step with --comparison_step compares one step, and --disable_details leaves the sheet out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for dumps, and does not go with -bp and -d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 is for profiles, and needs -bp and -d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 must be one of %2, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a number above 0, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a time such as 1.5s or 20ms, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 needs a whole number of %2 or more, not &quot;%3&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--base_step and --comparison_step go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--baseline compares steps, so it does not go with --from and --to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--curves takes one run. Name one, such as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export names one of the input files, which is never overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export needs a file name that ends in .csv, .xlsx, .json or .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--faster needs a name and a factor, such as aten::mm=2, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--like-peers needs a rank&apos;s number, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--like-peers needs rank %1 and another of its pipeline stage to be open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--op_name_map needs names in the form {&apos;baseline_name&apos;: &apos;new_name&apos;}, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--order needs sizes, such as --tp 2 --pp 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pair %1 changes nothing, as no dump has such a call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--pair needs TARGET=GOLDEN, the names of two calls, or TARGET= for no partner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--rank and --step need the packs, as a result&apos;s verdicts cover all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size needs a width and a height of 100 to 9999, such as 1366x768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--table must be one of %1, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--to lies before --from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--tolerance takes a share above zero, such as 0.01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-fm is --match fuzzy. Give only one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-l must be cn or en, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o leads into %1, and an input folder is never written to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o names one of the input files, which is never overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o needs a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-o would overwrite the input file. Name another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A baseline, whose kernels and host calls to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digest holds all steps. Give --step to the command that reads it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A profile against its baseline, or an msprobe dump against its golden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result file holds both sides. Name it with -tp, and leave out -gp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A result file keeps its own pairs. To match anew, name the dumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side has no steps, so the times are of the whole captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accepted for msprof-analyze&apos;s sake, and changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the hardware counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow an error to grow this many times in one call. The default is 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow this many times the usual rounding noise. The default is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list each anomaly&apos;s consequences, and every curve that parts from the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list every block.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list msprobe&apos;s rows, in a table for each check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list the recorded values of the layers whose names hold these words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also list what is alive at this time of the timeline, such as 1.5s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also that profile&apos;s times and the change, all for a mean step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write msprobe&apos;s result.xlsx into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the reports into this folder, under the tool&apos;s names and columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also write the tables to a .csv, .xlsx, .json or .html file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another job, to compare with by rank and by link.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another run of the monitor: also say where this one parts from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bench is %1, and cmp is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do all ranks, even in the environment of mpirun, srun or torchrun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the window off screen, once loading is done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each table shows its ten largest changes; --rows shows all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit with 3 if nothing could be compared, or else: for profiles, given a share such as 5%, if the step is slower by more than that and the noise; for dumps, given warning or error, if a row or a diagnostic is that or worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For profiles, --fail-on needs a percentage such as 5%, not &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --step, or --base_step and --comparison_step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either a PATH, or -npu and -gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the nodes msprobe&apos;s overflow levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group blocks by operator (the default) or module.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many threads to use. The default is one for each core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How these sizes are arranged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for the newer %1. Name the file to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out, because it is a summary already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the ranks, and what each one holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More with --table: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a folder for the digests with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a trace file, a profiler folder or a dump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one baseline with -bp, and one profile to compare with it with -d.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the folder into which the migration tool wrote its reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the golden dump with -gp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the picture with -o FILE.png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the profile, as in &quot;stepscope advisor %1 -d PATH&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the report with -o FILE.html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name the target dump with -tp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name two packs with -c BENCH CMP, or one pack, folder or result.xlsx without -c.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither read nor write a cache. Archives are unpacked into a temporary folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No operator or kernel is called &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No pair of ranks could be compared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank here has step %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank here matches --end-rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank here matches --rank and --step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rank here matches --rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No result was written, as that takes two packs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No workbook was written, because the profiles have nothing for its sheets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was written: msprobe&apos;s files need the details of both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One HTML page with the findings and their pictures, for any data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only forward, backward or optimiser.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only matmul, attention, convolution, vector or other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first N rows of each table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these ranks, such as 0 or 0,3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these tables: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this call, such as Torch.matmul.0, with each metric against its limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this communication group: its id, the id&apos;s last digits, or its role.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only this step. Device work belongs to the step that launched it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what starts at or after this time of the timeline, such as 1.5s or 20ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what starts up to this time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair by the place in the model, also by this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair the rows that this file names.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pair these two calls, or with nothing after = leave one unpaired. May be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print every row, as --json and --export always do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print one JSON object, with exact numbers and all columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: choose %1. With no such option, all are chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: compare kernels by type, where both have types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: only this step of the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: only this step of the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: operators that pair, as {&apos;baseline_name&apos;: &apos;new_name&apos;}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Profiles: sums over the whole captures, as msprof-analyze gives them, in place of one step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rank the advice by the time that its API takes in this profile&apos;s first rank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ranks that have no partner, and are left out: %1 of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this, or after a command, its options.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split each step&apos;s device time into computing, communication and free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from where the time is spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope does not merge the graphs of ranks, so it takes none of --rank_size, --tp, --pp, --vpp, --order and --file_type json. Without them, each rank is compared with the golden&apos;s of the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope shows where an Ascend NPU or GPU training job loses time and accuracy.

Usage: stepscope [PATH...]               open the window, with these paths imported
       stepscope COMMAND PATH [OPTIONS]  needs no display

A PATH is a profiler&apos;s folder or a dump at any level, one of its files, or an archive.

Commands:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 processes of %2 share the ranks, and each lists its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The API calls that err more on the NPU than on the GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The HTML file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The baseline has no rank to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bundled sample, a simulated job:

</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The call in an msprobe dump that first makes NaN or Inf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The context-parallel size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data-parallel size. The default is what the other sizes leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump has no maxima or minima to judge by. Dump with the task statistics or tensor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump that is right, if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump that is right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump to check, in place of PATH. Or a graph file of msprobe&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump to check, in place of PATH. Or a result file of msprobe&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dump, in place of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expert-parallel size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first step, rank and layer at which monitored training goes wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder for the digests. It then opens like the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frames of the flame graph, depth first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden dump, or the job to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The golden dump, or the run to compare with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job, in place of PATH. With -d or -o, msprof-analyze&apos;s files are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The job, in place of PATH. With -d, -m or -o, msprof-analyze&apos;s files are written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mode &quot;%1&quot; is not offered: -m takes all, communication_time or communication_matrix. Without -m, &quot;stepscope cluster PATH&quot; names slow ranks and slow links.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The modules and calls of a dump, or of two, and msprobe&apos;s graph file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peak, what is alive at it, and growth from step to step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pipeline-parallel size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile that is the baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profile to compare with it, in place of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The profiler&apos;s own tables and settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project that the tool was given, if it is not beside the reports.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank that holds a job back and why, slow links, groups and collectives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rank whose steps the paths end on. Without it, the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ranks that the baseline lacks are left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results would go to %1, within the input folder %2, which is never written to. Name another folder with -o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same as --match fuzzy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same of the GPU. One side alone shows acc_check&apos;s own verdicts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same, with msprobe&apos;s options and result file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share by which a curve may differ from the baseline&apos;s. The default is 0.05.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The source lines are from the rewritten project. Name the original with --source.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table %1 needs --baseline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables hold sums over the whole captures, with their warm-up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tables to print, such as api_statistic. Without it, they are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tensor-parallel size, where the captures do not show the layout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two packs: first the side that is right, then the side under test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two runs have no step and rank in common.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view in front: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s language: en.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size. The default is 1366x768.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 sets of results here, such as %2 and %3. Name one with -npu and one with -gpu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no call named %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no table &quot;%1&quot; here. Leave out --name for a list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These files name no rank or step, so --rank and --step change nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture does not tell a collective&apos;s waiting from its transfer. Open the other ranks with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This capture records no launches, so there are no launch gaps to take out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This has neither kernels nor operators, so there is no critical path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds %1 jobs, and only %2 is analysed. Name another&apos;s folder to see that one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds %1 jobs, and the tables cover them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds %1 packs and results. Name two packs with -c BENCH CMP, or one result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds %1 runs, such as %2 and %3. Name one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This holds no profile to digest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a check&apos;s result, and no pack. Name it alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a migration report. The command for it is migration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a profile. The commands for it include overview, advisor and cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from a configuration check. The command for it is config_check.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from a training monitor. The command for it is monitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from an API pre-check. The command for it is api_precision_compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is from msprobe, and no profile. The commands for it are compare and overflow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time by name, type, shape, core or module, largest first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate MindSpore&apos;s APIs, also by this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translate MindSpore&apos;s cells, also by this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under a launcher: shared if every node sees all ranks, local if each sees only its own. The default, auto, is right for both, but may do a rank twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: stepscope %1 PATH... [OPTIONS]

%2

Options:
</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What differs between the configurations of two jobs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each step waited for from start to end, and what a change would save.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if no collective had to wait for another rank?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if the device never had to wait for a launch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if this operator or kernel were N times as fast? May be given again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What if this rank&apos;s work took as long as that of its peers?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the migration tool says must change in a script.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to fix, and how much of a step it saves. Before PATH may stand all, computation or schedule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where cluster_analysis_output goes. The default is ./output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where msprobe&apos;s anomaly_analyze file goes. The default is ./output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where those files go. The default is the current folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which files: all, communication_time or communication_matrix.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which names the workbook&apos;s sheets have: cn or en.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why a typical step, or the one that --step names, takes as long as it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With --baseline, each side must be one job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook: compare operators, even where both profiles have modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook: leave out the sheets that have a row for each call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook: pair only calls whose inputs have the same shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook: replace a call that has more kernels by the calls inside it. At least 4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook: the category of the flows from a call to its kernel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a .vis.db for msprobe&apos;s TensorBoard plug-in into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a small summary of each rank, to analyse a large job elsewhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write msprobe&apos;s first-difference files in their place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write msprobe&apos;s result and details files into this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write msprobe&apos;s result files as workbooks, by default into ./output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write msprof-analyze&apos;s workbook or msprobe&apos;s result files into this folder, or into ./output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the findings there as msprobe&apos;s anomaly files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>acc_check&apos;s details file of the NPU, or its folder, in place of PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>align (the default), or as msprobe does: name or fuzzy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto, the only one of msprobe&apos;s modes that is for dumps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: %1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: No rank here matches --rank and --step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: The display cannot be opened. The commands of &quot;stepscope --help&quot; need none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: The output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: The view %1 is for another kind of data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: There is nothing here to report on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error: exit with 3 if there is an unsupported call, a CUDA operator or a damaged report. warning: also if there is an unknown call or a skipped file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>host (the default) or device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kernels (with collectives; the default where there are any), compute, collectives, copies, host, runtime or slices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light (the default) or dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>name (the default), type, shape, core, module, operator or stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own (the default: without the framework&apos;s Python frames), all or modules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stepscope: %1
See &quot;stepscope --help&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if a verdict or a diagnostic has that level. A concern is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if msprobe gives that verdict, or a pack is damaged. With warning, also if it overlooks a change of numerics.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if there is an anomaly, or a diagnostic of that level. To part from the baseline is a warning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning or error: exit with 3 if there is an origin, or a diagnostic of that level.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
