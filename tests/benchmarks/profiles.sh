# The part of ./run that measures the work on open profiles.
echo "== the real Kineto trace, grown to 5 million slices"
grow "$kineto" kineto 1850
"$bin/stepscope-benchmark" timeline "$work/kineto-1850.json"
"$bin/stepscope-benchmark" analyses "$work/kineto-1850.json"
"$bin/stepscope-benchmark" advice "$work/kineto-1850.json"
"$bin/stepscope-benchmark" queries "$work/kineto-1850.json"

# simulate NAME OPTIONS...
simulate() {
    [[ -d $work/$1 ]] && return
    rm -rf "$work/simulating"
    "$bin/stepscope-simulate" --vendor ascend --ranks 1 --layers 32 "${@:2}" "$work/simulating" >/dev/null
    mv "$work/simulating" "$work/$1"
}

echo "== the window's longest stalls, on 1 GB of each trace"
grow "$ascend" ascend 1000
grow "$kineto" kineto 1000
"$bin/stepscope-benchmark" stalls "$work/ascend-1000.json"
"$bin/stepscope-benchmark" stalls "$work/kineto-1000.json"

echo "== a simulated Ascend rank of 5 million slices"
simulate simulated --steps 270 --form text --memory --leak 1048576
"$bin/stepscope-benchmark" timeline "$work/simulated"
"$bin/stepscope-benchmark" analyses "$work/simulated"
"$bin/stepscope-benchmark" advice "$work/simulated"
"$bin/stepscope-benchmark" queries "$work/simulated"

echo "== run against run: that rank against itself, and against the grown Kineto trace"
"$bin/stepscope-benchmark" compare "$work/simulated" "$work/simulated"
"$bin/stepscope-benchmark" compare "$work/kineto-1850.json" "$work/simulated"

echo "== a simulated memory curve"
"$bin/stepscope-benchmark" memory

echo "== a simulated job of 5 million device tasks, best of 2"
simulate tasks-text --steps 2840 --form text --device-only --no-counters
simulate tasks-db --steps 2840 --form db --device-only --no-counters
output=$(echo "$work"/tasks-text/*/ASCEND_PROFILER_OUTPUT)
ln -f "$output/trace_view.json" "$work/tasks.json" # away from its CSV files, which would be read with it
rm -f "$work"/{json,db,csv}.log
for _ in 0 1 2; do
    sample json "$bin/stepscope" info --no-cache "$work/tasks.json"
    sample db "$bin/stepscope" info --no-cache "$work/tasks-db"
    sample csv "$bin/stepscope" info --no-cache "$output/kernel_details.csv"
done
ratio "database against the trace" "$(best_seconds db)" "$(best_seconds json)" 1 s 1
ratio "CSV against the trace" "$(best_seconds csv)" "$(best_seconds json)" 1 s 1
