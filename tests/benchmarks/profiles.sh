# The part of ./run that measures traces and profiles.
g++ -std=c++17 -O2 -DNDEBUG -march=native "$shared/tools/yardstick.cpp" -o "$work/yardstick" -lsimdjson

# grow SOURCE NAME MEGABYTES
grow() {
    [[ -f $work/$2-$3.json ]] && return
    python3 "$shared/tools/grow_trace.py" "$1" "$work/growing" --megabytes "$3" >/dev/null
    mv "$work/growing" "$work/$2-$3.json"
}

measure() {
    local name=$1 source=$2 large=$work/$1-1000.json
    grow "$source" "$name" 100
    grow "$source" "$name" 1000
    [[ -f $large.gz ]] || { gzip -c "$large" >"$work/growing" && mv "$work/growing" "$large.gz"; }
    rm -f "$work"/{yardstick,large,small,gzip,gzipped}.log
    local shot=("$bin/stepscope" screenshot --view timeline --no-cache -o "$work/$name.png")
    for ((round = 0; round <= rounds; round++)); do # in turns, so that all see the same machine
        for _ in 1 2 3; do # it allocates gigabytes, which a virtual machine serves quickly only right after a run
            sample yardstick "$work/yardstick" "$large"
        done
        sample large "${shot[@]}" "$large"
        sample small "${shot[@]}" "$work/$name-100.json"
        sample gzip gzip -t "$large.gz"
        sample gzipped "${shot[@]}" "$large.gz"
    done
    echo "== $name, 1 GB, best of $rounds"
    ratio "time against the yardstick" "$(best_seconds large)" "$(best_seconds yardstick)" 1.5 s 1
    ratio "peak memory against the file" "$(peak_bytes large)" "$(wc -c <"$large")" 0.35 MB 1e6
    ratio "gzipped, against gzip -t" "$(best_seconds gzipped)" "$(best_seconds gzip)" 1.5 s 1
    ratio "time, 1 GB against 100 MB" "$(best_seconds large)" "$(best_seconds small)" 11 s 1
    ratio "memory, 1 GB against 100 MB" "$(peak_bytes large)" "$(peak_bytes small)" 11 MB 1e6
}

kineto=$shared/data/kineto/nccl/nccl_data.json.gz
measure ascend "$shared/data/ascend/text-level2/rank0_ascend_pt/ASCEND_PROFILER_OUTPUT/trace_view.json"
measure kineto "$kineto"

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
    sample json "$bin/stepscope" info "$work/tasks.json"
    sample db "$bin/stepscope" info "$work/tasks-db"
    sample csv "$bin/stepscope" info "$output/kernel_details.csv"
done
ratio "database against the trace" "$(best_seconds db)" "$(best_seconds json)" 1 s 1
ratio "CSV against the trace" "$(best_seconds csv)" "$(best_seconds json)" 1 s 1
