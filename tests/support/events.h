// Kineto's events in a word each. Times are in microseconds.
#pragma once

#include "tests/support/fixtures.h"

namespace tests::events {

inline std::string host(std::string_view category, std::string_view name, double ts, double dur,
                        int thread = 1, const std::string& arguments = {}) {
    return slice(name, ts, dur,
                 R"("pid":1,"cat":")" + std::string(category) + R"(","tid":)" + std::to_string(thread) +
                     R"(,"args":{)" + arguments + '}');
}

inline std::string step(int number, double ts, double dur) {
    return host("user_annotation", "ProfilerStep#" + std::to_string(number), ts, dur);
}

inline std::string op(std::string_view name, double ts, double dur, int thread = 1,
                      const std::string& arguments = {}) {
    return host("cpu_op", name, ts, dur, thread, arguments);
}

inline std::string frame(std::string_view name, double ts, double dur) {
    return host("python_function", name, ts, dur);
}

inline std::string launch(int id, double ts, int thread = 1) {
    return host("cuda_runtime", "cudaLaunchKernel", ts, 2, thread, R"("correlation":)" + std::to_string(id));
}

inline std::string kernel(std::string_view name, int id, double ts, double dur, int stream = 7,
                          std::string_view category = "kernel") {
    return slice(name, ts, dur,
                 R"("pid":2,"cat":")" + std::string(category) + R"(","tid":)" + std::to_string(stream) +
                     R"(,"args":{"correlation":)" + std::to_string(id) + '}');
}

// From the forward operator on thread 1 to the backward one on thread 2.
inline std::string forwardToBackward(int id, double fromTs, double toTs) {
    const auto end = [id](const char* phase, double ts, int thread) {
        return QString(R"({"ph":"%1","cat":"fwdbwd","id":%2,"bp":"e","ts":%3,"pid":1,"tid":%4})")
            .arg(phase)
            .arg(id)
            .arg(ts)
            .arg(thread)
            .toStdString();
    };
    return end("s", fromTs, 1) + ',' + end("f", toTs, 2);
}

// Negative bytes for a free.
inline std::string memory(double ts, std::int64_t bytes, std::int64_t address, std::int64_t allocated,
                          std::int64_t reserved) {
    return QString(
               R"({"ph":"i","name":"[memory]","pid":1,"tid":1,"ts":%1,"args":{"Bytes":%2,"Addr":%3,"Total Allocated":%4,"Total Reserved":%5,"Device Type":1,"Device Id":0}})")
        .arg(ts, 0, 'f', 3)
        .arg(bytes)
        .arg(address)
        .arg(allocated)
        .arg(reserved)
        .toStdString();
}

inline model::RankPtr rankOf(const std::vector<std::string>& events) {
    return loadText(traceOf(events)).rank;
}

} // namespace tests::events
