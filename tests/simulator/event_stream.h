// Writes the elements of a trace-event array, and counts them into a RankTruth on the way. Text is written as
// given, so it must already be fit for a JSON string.
#pragma once

#include "tests/simulator/output_file.h"
#include "tests/simulator/simulator.h"
#include "tests/simulator/step_schedule.h"

#include <initializer_list>
#include <span>

namespace simulator {

// Text that is a JSON value already.
struct RawJson {
    std::string_view text;
};

using JsonValue = std::variant<std::int64_t, std::string_view, Thousandths, RawJson>;

struct Argument {
    std::string_view key;
    JsonValue value;
};
using Arguments = std::initializer_list<Argument>;

// A pid and a tid, formatted once.
struct Lane {
    Lane(std::int64_t pid, std::int64_t tid);
    Lane(const std::string& pid, const std::string& tid);

    std::string json;
};

struct Flow {
    std::string_view category, name;
    JsonValue id;
};

class EventStream {
public:
    struct Dialect {
        bool quotedTimes;
        std::int64_t baseTimeNs;
        std::string_view separator;
    };

    EventStream(OutputFile& file, Dialect dialect, RankTruth& truth);

    // An empty category, and arguments that are all empty, are left out.
    void slice(const Lane& lane, std::string_view category, std::string_view name, Span time,
               Arguments arguments = {}, std::span<const Argument> moreArguments = {});
    void instant(const Lane& lane, std::string_view category, std::string_view name, std::string_view scope,
                 std::int64_t timeNs, Arguments arguments = {});
    void counter(const Lane& lane, std::string_view name, std::int64_t timeNs, const Argument& value);

    void flowStart(const Flow& flow, const Lane& lane, std::int64_t timeNs);
    void flowEnd(const Flow& flow, const Lane& lane, std::int64_t timeNs);
    // An end whose flow has no start, which therefore does not count.
    void loneFlowEnd(const Flow& flow, const Lane& lane, std::int64_t timeNs);

    // Metadata has a time only in some dialects.
    void timeMetadataAt(std::int64_t timeNs) { m_metadataTimeNs = timeNs; }
    void describeProcess(const Lane& lane, std::string_view name, std::string_view label, std::int64_t order);
    void describeThread(const Lane& lane, std::string_view name, std::int64_t order);

private:
    void begin(std::string_view phase, const Lane& lane, std::string_view category, std::string_view name);
    void beginFlowPoint(std::string_view phase, const Flow& flow, const Lane& lane, std::int64_t timeNs);
    void writeTime(std::int64_t timeNs);
    void writeValue(const JsonValue& value);
    void end(Arguments arguments, std::span<const Argument> moreArguments = {});
    void metadata(const Lane& lane, std::string_view name, const Argument& value);

    OutputFile& m_file;
    Dialect m_dialect;
    RankTruth& m_truth;
    std::int64_t m_metadataTimeNs = 0;
    bool m_empty = true;
};

} // namespace simulator
