// See event_stream.h.
#include "tests/simulator/event_stream.h"

#include "tests/simulator/truth_counts.h"

namespace simulator {

Lane::Lane(std::int64_t pid, std::int64_t tid)
    : json(R"("pid": )" + std::to_string(pid) + R"(, "tid": )" + std::to_string(tid)) {}

Lane::Lane(const std::string& pid, const std::string& tid)
    : json(R"("pid": ")" + pid + R"(", "tid": ")" + tid + '"') {}

EventStream::EventStream(OutputFile& file, Dialect dialect, RankTruth& truth)
    : m_file(file), m_dialect(dialect), m_truth(truth) {}

void EventStream::slice(const Lane& lane, std::string_view category, std::string_view name, Span time,
                        Arguments arguments, std::span<const Argument> moreArguments) {
    begin("X", lane, category, name);
    writeTime(time.startNs);
    m_file << R"(, "dur": )" << Thousandths{time.durationNs()};
    end(arguments, moreArguments);
    countSlice(m_truth, time);
}

void EventStream::instant(const Lane& lane, std::string_view category, std::string_view name,
                          std::string_view scope, std::int64_t timeNs, Arguments arguments) {
    begin("i", lane, category, name);
    writeTime(timeNs);
    m_file << R"(, "s": ")" << scope << "\"";
    end(arguments);
    ++m_truth.instants;
}

void EventStream::counter(const Lane& lane, std::string_view name, std::int64_t timeNs,
                          const Argument& value) {
    begin("C", lane, {}, name);
    writeTime(timeNs);
    end({value});
    ++m_truth.counterSamples;
}

void EventStream::beginFlowPoint(std::string_view phase, const Flow& flow, const Lane& lane,
                                 std::int64_t timeNs) {
    begin(phase, lane, flow.category, flow.name);
    writeTime(timeNs);
    m_file << R"(, "id": )";
    writeValue(flow.id);
}

void EventStream::flowStart(const Flow& flow, const Lane& lane, std::int64_t timeNs) {
    beginFlowPoint("s", flow, lane, timeNs);
    m_file << "}";
}

void EventStream::flowEnd(const Flow& flow, const Lane& lane, std::int64_t timeNs) {
    loneFlowEnd(flow, lane, timeNs);
    ++m_truth.flows;
}

void EventStream::loneFlowEnd(const Flow& flow, const Lane& lane, std::int64_t timeNs) {
    beginFlowPoint("f", flow, lane, timeNs);
    m_file << R"(, "bp": "e"})";
}

void EventStream::describeProcess(const Lane& lane, std::string_view name, std::string_view label,
                                  std::int64_t order) {
    metadata(lane, "process_name", {"name", name});
    metadata(lane, "process_labels", {"labels", label});
    metadata(lane, "process_sort_index", {"sort_index", order});
}

void EventStream::describeThread(const Lane& lane, std::string_view name, std::int64_t order) {
    metadata(lane, "thread_name", {"name", name});
    metadata(lane, "thread_sort_index", {"sort_index", order});
}

void EventStream::metadata(const Lane& lane, std::string_view name, const Argument& value) {
    begin("M", lane, {}, name);
    if (m_metadataTimeNs != 0)
        writeTime(m_metadataTimeNs);
    end({value});
}

void EventStream::begin(std::string_view phase, const Lane& lane, std::string_view category,
                        std::string_view name) {
    if (!m_empty)
        m_file << m_dialect.separator;
    m_empty = false;
    m_file << R"({"ph": ")" << phase;
    if (!category.empty())
        m_file << R"(", "cat": ")" << category;
    m_file << R"(", "name": ")" << name << R"(", )" << lane.json;
}

void EventStream::writeTime(std::int64_t timeNs) {
    const Thousandths time{timeNs - m_dialect.baseTimeNs};
    if (m_dialect.quotedTimes)
        m_file << R"(, "ts": ")" << time << "\"";
    else
        m_file << R"(, "ts": )" << time;
}

void EventStream::writeValue(const JsonValue& value) {
    if (const auto* integer = std::get_if<std::int64_t>(&value))
        m_file << *integer;
    else if (const auto* text = std::get_if<std::string_view>(&value))
        m_file << "\"" << *text << "\"";
    else if (const auto* raw = std::get_if<RawJson>(&value))
        m_file << raw->text;
    else
        m_file << std::get<Thousandths>(value);
}

void EventStream::end(Arguments arguments, std::span<const Argument> moreArguments) {
    bool first = true;
    for (const auto list : {std::span<const Argument>(arguments), moreArguments}) {
        for (const Argument& argument : list) {
            m_file << (first ? R"(, "args": {")" : R"(, ")") << argument.key << R"(": )";
            writeValue(argument.value);
            first = false;
        }
    }
    m_file << (first ? "}" : "}}");
}

} // namespace simulator
