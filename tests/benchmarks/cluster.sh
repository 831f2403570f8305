# The part of ./run that measures simulated jobs of many ranks. CLUSTER_RANKS, a multiple of 64, makes them smaller.
g++ -std=c++17 -O2 -DNDEBUG -march=native "$shared/tools/yardstick.cpp" -o "$work/yardstick" -lsimdjson
ranks=${CLUSTER_RANKS:-1024}
export XDG_CACHE_HOME=$work/cluster-cache

# simulate_cluster NAME RANKS OPTIONS...
simulate_cluster() {
    [[ -d $work/$1 ]] && return
    rm -rf "$work/simulating"
    "$bin/stepscope-simulate" --vendor ascend --form text --ranks "$2" --tp 8 --pp 4 --steps 3 --skew-ns 2000000 \
        --fault slower-kernels --fault-target 13 "${@:3}" "$work/simulating" >/dev/null
    mv "$work/simulating" "$work/$1"
}

# small_digests RANKS: only the digests are kept.
small_digests() {
    [[ -d $work/small-$1-digests ]] && return
    simulate_cluster "small-$1" "$1" --layers 1 --micro-batches 2 --brief --no-stacks --no-counters
    "$bin/stepscope" digest "$work/small-$1" -o "$work/small-$1-digesting" >/dev/null
    mv "$work/small-$1-digesting" "$work/small-$1-digests"
    rm -rf "$work/small-$1"
}

bytes_in() { find "$1" -type f -printf '%s\n' | awk '{ sum += $1 } END { printf "%.0f", sum }'; }

small_digests "$ranks"
small_digests $((8 * ranks))
job=$work/cluster-$ranks
simulate_cluster "cluster-$ranks" "$ranks" --layers 3 --micro-batches 4
rm -rf "$job-digests" "$work"/{yardstick,first,verdict,reopen,digests,few,many}.log
"$bin/stepscope" digest "$job" -o "$job-digests" >/dev/null
for ((round = 0; round <= rounds; round++)); do
    # By its own clock, so without the time to start it for each trace.
    find "$job" -name trace_view.json -exec "$work/yardstick" {} \; |
        awk -F'"seconds": ' '{ sum += $2 } END { print sum, 0 }' >>"$work/yardstick.log"
    "$bin/stepscope-benchmark" first-ranks "$job" >>"$work/first.log"
    rm -rf "$XDG_CACHE_HOME"
    sample verdict "$bin/stepscope" cluster "$job"
    sample reopen "$bin/stepscope" cluster "$job"
    sample digests "$bin/stepscope" cluster "$job-digests"
    for _ in 1 2 3; do # a virtual machine serves memory quickly only right after a run that took as much
        sample few "$bin/stepscope" cluster "$work/small-$ranks-digests"
        sample many "$bin/stepscope" cluster "$work/small-$((8 * ranks))-digests"
    done
done
echo "== a simulated job of $ranks ranks and $(($(bytes_in "$job") / 1000000)) MB with a slow rank 13, best of $rounds"
"$bin/stepscope" cluster "$job-digests" --top 0 | sed -n 1p
ratio "first ranks against 2 s" "$(best_seconds first)" 2 1 s 1
ratio "verdict against the yardstick" "$(best_seconds verdict)" "$(best_seconds yardstick)" 1.5 s 1
ratio "peak memory against 1.5 GB" "$(peak_bytes verdict)" 1.5e9 1 MB 1e6
ratio "reopening against 3 s" "$(best_seconds reopen)" 3 1 s 1
ratio "its digests against 3 s" "$(best_seconds digests)" 3 1 s 1
ratio "digests against 1% of the data" "$(bytes_in "$job-digests")" $(($(bytes_in "$job") / 100)) 1 MB 1e6
echo "== digests of simulated jobs of small ranks"
ratio "$((8 * ranks)) ranks against $ranks" "$(best_seconds many)" "$(best_seconds few)" 10 s 1
