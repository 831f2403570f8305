# The part of ./run that measures msprobe dumps.

# grow_dump NAME CALLS
grow_dump() {
    [[ -d $work/$1 ]] && return
    rm -rf "$work/growing-dump"
    python3 "$shared/tools/grow_dump.py" "$shared/data/msprobe/stats_drift" "$work/growing-dump" --ops "$2" >/dev/null
    mv "$work/growing-dump" "$work/$1"
}

grow_dump dumps-100k 100000
grow_dump dumps-1m 1000000
rm -f "$work"/{python,dumps-100k,dumps-1m}.log
for ((round = 0; round <= rounds; round++)); do
    sample python python3 -c 'import json, sys; [json.load(open(path)) for path in sys.argv[1:]]' \
        "$work"/dumps-100k/{target,golden}/dump.json
    for pair in dumps-100k dumps-1m; do
        sample "$pair" "$bin/stepscope" compare -tp "$work/$pair/target" -gp "$work/$pair/golden"
    done
done
echo "== a real pair of dumps, grown to 100,000 calls a side, best of $rounds"
ratio "time against json.load" "$(best_seconds dumps-100k)" "$(best_seconds python)" 0.3 s 1
ratio "peak memory against 300 MB" "$(peak_bytes dumps-100k)" 300e6 1 MB 1e6
ratio "a million calls against 100,000" "$(best_seconds dumps-1m)" "$(best_seconds dumps-100k)" 12 s 1

echo "== their graphs"
"$bin/stepscope-benchmark" graph "$work"/dumps-100k/{target,golden}

echo "== a pair of simulated 2 GB tensors"
/usr/bin/time -f 'peak memory: %M kB (at most 200 MB)' "$bin/stepscope-benchmark" tensors "$work/tensors"
