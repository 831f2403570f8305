// The units and ratios that both forms of cluster_analysis_output use.
#pragma once

#include "exporters/cluster_files.h"

#include <QCoreApplication>
#include <QDir>

#include <cmath>

namespace exporters {

// Milliseconds of nanoseconds, and megabytes of bytes.
inline double inMillions(std::int64_t value) {
    return static_cast<double>(value) / 1e6;
}

// Whole microseconds are taken apart first, as an epoch time in nanoseconds is beyond a double.
inline double inMicroseconds(model::Nanos timeNs) {
    const model::Nanos whole = timeNs / 1000;
    return std::abs(timeNs) < (1LL << 53)
               ? static_cast<double>(timeNs) / 1e3
               : static_cast<double>(whole) + static_cast<double>(timeNs % 1000) / 1e3;
}

inline double roundedRatio(double part, double whole) {
    return whole > 0 ? std::round(part / whole * 1e4) / 1e4 : 0;
}

inline double roundedBandwidth(std::int64_t bytes, model::Nanos timeNs) {
    return roundedRatio(inMillions(bytes), inMillions(timeNs));
}

inline double shareBesideTransit(model::Nanos timeNs, const CallRecord& call) {
    return roundedRatio(inMillions(timeNs), inMillions(timeNs) + inMillions(call.transitNs));
}

inline double idleMilliseconds(const CallRecord& call) {
    return std::round(static_cast<double>(call.elapsedNs) - static_cast<double>(call.transitNs) -
                      static_cast<double>(call.waitNs)) /
           1e6;
}

inline double largePacketShare(std::string_view transport, const TrafficRecord& traffic) {
    const std::int64_t largeBytes = transport == "RDMA" ? 500'000 : 32'000'000;
    double large = 0;
    double all = 0;
    for (const auto& [bytes, packets] : traffic.packets) {
        all += static_cast<double>(packets.first);
        large += bytes > largeBytes ? static_cast<double>(packets.first) : 0;
    }
    return roundedRatio(large, all);
}

inline std::string joinedRanks(std::span<const int> ranks, const char* between) {
    std::string text;
    for (const int rank : ranks)
        text += (text.empty() ? "" : between) + std::to_string(rank);
    return text;
}

inline std::string stepKey(std::optional<int> step) {
    return "step" + (step ? std::to_string(*step) : "");
}

inline QString clusterFileError(const QString& path, const QString& cause) {
    return QCoreApplication::translate("exporters", "%1 cannot be written: %2.")
        .arg(QDir::toNativeSeparators(path), cause);
}

} // namespace exporters
