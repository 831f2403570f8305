# The part of ./run that opens traces of odd shapes, and one of 10 GB.
grow "$kineto" kineto 1000

# against_usual FILE: times it and the usual trace beside it in turns, as the logs "other" and "usual".
against_usual() {
    rm -f "$work"/{usual,other}.log
    for _ in 0 1 2; do
        sample usual "${shot[@]}" "${1%/*}/kineto-1000.json"
        sample other "${shot[@]}" "$1"
    done
}

echo "== simulated traces of 1 GB against the real Kineto trace, best of 2"
for shape in names tracks deep shuffled; do
    [[ -f $work/$shape.json ]] || "$bin/stepscope-benchmark" write-odd "$shape" "$work/$shape.json"
    against_usual "$work/$shape.json"
    ratio "$shape: time" "$(best_seconds other)" "$(best_seconds usual)" 3 s 1
    ratio "$shape: memory" "$(peak_bytes other)" "$(peak_bytes usual)" 3 MB 1e6
done

echo "== the real Kineto trace, grown to 10 GB, best of 2"
grow "$kineto" kineto 10000
if [[ ${RAM_DISK:-} ]]; then
    copies=$(mktemp -d -p "$RAM_DISK")
    trap 'rm -rf "$copies"' EXIT
    cp "$work"/kineto-{1000,10000}.json "$copies"
    against_usual "$copies/kineto-10000.json"
    rm -r "$copies"
else
    against_usual "$work/kineto-10000.json"
fi
ratio "time against 1 GB" "$(best_seconds other)" "$(best_seconds usual)" 11 s 1
ratio "peak memory against 2 GB" "$(peak_bytes other)" 2e9 1 MB 1e6
"$bin/stepscope-benchmark" timeline "$work/kineto-10000.json"
