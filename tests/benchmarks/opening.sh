# The part of ./run that measures how quickly a trace opens.
g++ -std=c++17 -O2 -DNDEBUG -march=native "$shared/tools/yardstick.cpp" -o "$work/yardstick" -lsimdjson

measure() {
    local name=$1 source=$2 large=$work/$1-1000.json
    grow "$source" "$name" 100
    grow "$source" "$name" 1000
    [[ -f $large.gz ]] || { gzip -c "$large" >"$work/growing" && mv "$work/growing" "$large.gz"; }
    rm -f "$work"/{yardstick,large,again,small,gzip,gzipped}.log
    for ((round = 0; round <= rounds; round++)); do # in turns, so that all see the same machine
        for _ in 1 2 3; do # it allocates gigabytes, which a virtual machine serves quickly only right after a run
            sample yardstick "$work/yardstick" "$large"
        done
        sample large "${shot[@]}" "$large"
        sample again "${cached_shot[@]}" "$large"
        sample small "${shot[@]}" "$work/$name-100.json"
        sample gzip gzip -t "$large.gz"
        sample gzipped "${shot[@]}" "$large.gz"
    done
    echo "== $name, 1 GB, best of $rounds"
    ratio "time against the yardstick" "$(best_seconds large)" "$(best_seconds yardstick)" 0.8 s 1
    ratio "peak memory against the file" "$(peak_bytes large)" "$(wc -c <"$large")" 0.2 MB 1e6
    ratio "again, against the yardstick" "$(best_seconds again)" "$(best_seconds yardstick)" 0.25 s 1
    ratio "gzipped, against gzip -t" "$(best_seconds gzipped)" "$(best_seconds gzip)" 1.5 s 1
    ratio "time, 1 GB against 100 MB" "$(best_seconds large)" "$(best_seconds small)" 11 s 1
    ratio "memory, 1 GB against 100 MB" "$(peak_bytes large)" "$(peak_bytes small)" 11 MB 1e6
}

measure ascend "$ascend"
measure kineto "$kineto"

echo "== an empty window, under Xvfb"
install_missing xvfb xauth xdotool
rm -f "$work/empty.log"
await_window='"$0" & until xdotool search --onlyvisible --pid $! >/dev/null; do sleep 0.005; done; kill $!'
for ((round = 0; round <= rounds; round++)); do
    XDG_CONFIG_HOME=$(mktemp -d -p "$work") xvfb-run -a -s "-screen 0 1366x768x24 -noreset" \
        /usr/bin/time -f '%e %M' -a -o "$work/empty.log" bash -c "$await_window" "$bin/stepscope"
done
ratio "until it shows, against 300 ms" "$(best_seconds empty)" 0.3 1 s 1

echo "== merely parsing the same files, once"
g++ -std=c++17 -O2 -DNDEBUG -x c++ - -o "$work/nlohmann" <<'PROGRAM'
#include <fstream>
#include <nlohmann/json.hpp>
int main(int, char** argv) { std::_Exit(nlohmann::json::parse(std::ifstream(argv[1])).empty()); }
PROGRAM
for name in ascend kineto; do
    /usr/bin/time -f "$name, nlohmann_json: %e s, %M kB" "$work/nlohmann" "$work/$name-1000.json"
    /usr/bin/time -f "$name, Python: %e s, %M kB" \
        python3 -c 'import json, os, sys; trace = json.load(open(sys.argv[1])); os._exit(0)' "$work/$name-1000.json"
done
