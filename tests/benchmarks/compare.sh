# The part of ./run that measures run against run.

# simulate_rank NAME OPTIONS...
simulate_rank() {
    [[ -d $work/$1 ]] && return
    rm -rf "$work/simulating"
    "$bin/stepscope-simulate" --ranks 1 --memory "${@:2}" "$work/simulating" >/dev/null
    mv "$work/simulating" "$work/$1"
}

simulate_rank compare-npu --vendor ascend --layers 32 --steps 270 --form text --no-counters
simulate_rank compare-npu-deeper --vendor ascend --layers 36 --steps 240 --form text --no-counters --seed 2
simulate_rank compare-gpu --vendor kineto --layers 32 --steps 400

echo "== two simulated Ascend ranks of 5 million slices, compared"
"$bin/stepscope-benchmark" compare "$work/compare-npu" "$work/compare-npu-deeper"
echo "== a simulated GPU rank against the first of them"
"$bin/stepscope-benchmark" compare "$work/compare-gpu" "$work/compare-npu"
