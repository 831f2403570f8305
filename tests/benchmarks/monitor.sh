# The part of ./run that measures the training monitor.

if [[ ! -d $work/monitor ]]; then
    rm -rf "$work/growing-monitor"
    "$bin/stepscope-benchmark" write-monitor "$work/growing-monitor"
    mv "$work/growing-monitor" "$work/monitor"
fi
rm -f "$work/monitor.log"
for ((round = 0; round <= rounds; round++)); do
    sample monitor "$bin/stepscope" monitor "$work/monitor" --jobs 2
done
echo "== 10 million simulated monitor rows in 10,000 files, read and judged on 2 threads, best of $rounds"
ratio "time against 10 s" "$(best_seconds monitor)" 10 1 s 1
ratio "peak memory against 1 GB" "$(peak_bytes monitor)" 1e9 1 MB 1e6

echo "== their charts"
"$bin/stepscope-benchmark" monitor "$work/monitor"

echo "== the monitor's rules on simulated runs"
"$bin/stepscope-benchmark" monitor-rules
