// HCCL's analysis as JSON and as a database, and a digest's parts as lines of text.
#pragma once

#include "model/digest.h"
#include "tests/support/fixtures.h"

#include <QDir>

#include <sqlite3.h>

namespace tests::hccl {

// The hash of "group_name_tp_0".
inline const std::string tensorGroup = "12792599481263458861";

// It waits 0.5 ms and moves two packets of 2 MB over HCCS in 0.25 ms, which SDMA repeats.
inline std::string call(int startUs, int elapsedMs) {
    return R"x({"Communication Time Info": {"Start Timestamp(us)": )x" + std::to_string(startUs) +
           R"x(, "Elapse Time(ms)": )x" + std::to_string(elapsedMs) +
           R"x(, "Transit Time(ms)": 0.25, "Wait Time(ms)": 0.5, "Synchronization Time(ms)": 1e-05},
 "Communication Bandwidth Info": {"RDMA": {"Transit Size(MB)": 0, "Transit Time(ms)": 0, "Size Distribution": {}},
  "HCCS": {"Transit Size(MB)": 4.0, "Transit Time(ms)": 0.25, "Bandwidth(GB/s)": NaN, "Size Distribution": {"2.0": [2, 0.25]}},
  "SDMA": {"Transit Size(MB)": 4.0, "Transit Time(ms)": 0.25, "Size Distribution": {}}}})x";
}

// It takes 0.25 ms.
inline std::string link(const std::string& ends, const std::string& transport, int megabytes,
                        const std::string& name = {}) {
    return '"' + ends + R"(": {"Transport Type": ")" + transport + R"x(", "Transit Size(MB)": )x" +
           std::to_string(megabytes) + R"x(, "Transit Time(ms)": 0.25, "Op Name": ")x" + name + "\"}";
}

inline std::string object(const std::vector<std::pair<std::string, std::string>>& members) {
    std::string text;
    for (const auto& [key, value] : members)
        text.append(text.empty() ? "\"" : ",\n\"").append(key).append("\": ").append(value);
    return '{' + text + '}';
}

inline void writeDatabase(const QString& path, const std::string& sql) {
    QDir().mkpath(QFileInfo(path).path());
    sqlite3* database = nullptr;
    sqlite3_open(path.toUtf8().constData(), &database);
    if (sqlite3_exec(database, ("PRAGMA synchronous = OFF;" + sql).c_str(), nullptr, nullptr, nullptr) !=
        SQLITE_OK)
        qFatal("%s", sqlite3_errmsg(database));
    sqlite3_close(database);
}

template <typename... Parts>
QString line(const Parts&... parts) {
    const auto word = [](const auto& part) {
        if constexpr (requires { part.has_value(); })
            return part ? QString::number(*part) : QString("-");
        else if constexpr (requires { part.empty(); })
            return part.empty() ? QString("-") : QString::fromStdString(std::string(part));
        else
            return QString::number(static_cast<qint64>(part));
    };
    return QStringList{word(parts)...}.join(' ');
}

// Id, role, ranks and own place.
inline QStringList groupLines(const model::RankDigest& digest) {
    QStringList lines;
    for (const model::DigestGroup& group : digest.groups) {
        std::string ranks;
        for (const int rank : group.ranks)
            ranks += (ranks.empty() ? "" : ",") + std::to_string(rank);
        lines << line(group.id, group.role, ranks, group.ownPlace);
    }
    return lines;
}

// Step, group, type, start and duration in microseconds, sequence, peer and bytes.
inline QStringList exchangeLines(const model::RankDigest& digest) {
    QStringList lines;
    for (const model::DigestExchange& one : digest.exchanges)
        lines << line(digest.steps.at(one.step).number, digest.groups.at(one.group).id,
                      digest.strings[one.type], one.startNs / 1000, one.durationNs / 1000, one.sequence,
                      one.peer, one.bytes);
    return lines;
}

// Exchange, transport, packet size, count, bytes and time.
inline QStringList packetLines(const model::RankDigest& digest) {
    QStringList lines;
    for (const model::DigestPackets& one : digest.packets)
        lines << line(one.exchange, one.transport, one.packetBytes, one.count, one.bytes, one.timeNs);
    return lines;
}

// Step, group, type, call, ends, transport, figure and bytes.
inline QStringList linkLines(const model::RankDigest& digest) {
    QStringList lines;
    for (const model::DigestLink& one : digest.links)
        lines << line(digest.steps.at(one.step).number, digest.groups.at(one.group).id,
                      digest.strings[one.type], digest.strings[one.call], one.source, one.destination,
                      one.transport, one.figure, one.bytes);
    return lines;
}

} // namespace tests::hccl
