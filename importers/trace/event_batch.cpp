#include "importers/trace/event_batch.h"

#include "importers/labels/label_details.h"
#include "model/digit_words.h"
#include "model/units.h"

namespace importers::trace {
namespace {

std::optional<model::Nanos> unusualMicrosecondsToNs(const JsonToken& token, std::string& scratch) {
    std::string_view text = token.text(scratch);
    while (!text.empty() && isJsonSpace(text.back()))
        text.remove_suffix(1);
    while (!text.empty() && isJsonSpace(text.front()))
        text.remove_prefix(1);
    return model::parseScaledDecimal(text, 3);
}

[[gnu::always_inline]] inline std::optional<model::Nanos> microsecondsToNs(const JsonToken& token,
                                                                           std::string& scratch) {
    if (const model::Nanos plainNs = model::parsePlainDecimal(token.raw, 3); plainNs >= 0)
        return plainNs;
    return unusualMicrosecondsToNs(token, scratch);
}

bool isShown(char phase) {
    return phase == 'X' || phase == 'f' || phase == 's' ||
           std::string_view("CBEbeiIt").find(phase) != std::string_view::npos;
}

std::string_view sublaneOf(std::string_view category) {
    if (spells(category, "python_function"))
        return sublane::python;
    return spells(category, "gpu_user_annotation") ? sublane::annotations : sublane::main;
}

std::optional<Detail> detailIn(std::string_view key, bool ascendCollective) {
    if (spells(key, "Input Dims") || spells(key, "Input dims"))
        return Detail::Shapes;
    if (spells(key, "Input type"))
        return Detail::Dtypes;
    if (spells(key, "est. achieved occupancy %"))
        return Detail::OccupancyPercent;
    if (spells(key, "Collective name"))
        return Detail::Type;
    if (spells(key, "In msg nelems") || (ascendCollective && spells(key, "count")))
        return Detail::Elements;
    if (spells(key, "dtype") || (ascendCollective && spells(key, "data_type")))
        return Detail::ElementType;
    if (spells(key, "Process Group Name"))
        return Detail::Group;
    return std::nullopt;
}

// True for digits that no other text would give the same numbers for.
bool packDecimalId(std::string_view id, FlowPoint& point) {
    constexpr std::size_t lowDigits = 19;
    if (id.empty() || id.size() > lowDigits + 9 || (id.size() > 1 && id.front() == '0'))
        return false;
    std::uint32_t high = 0;
    std::uint64_t low = 0;
    for (std::size_t i = 0; i < id.size(); ++i) {
        if (!isJsonDigit(id[i]))
            return false;
        const auto digit = static_cast<std::uint32_t>(id[i] - '0');
        if (id.size() - i > lowDigits)
            high = high * 10 + digit;
        else
            low = low * 10 + digit;
    }
    point.idHigh = high;
    point.idLow = low;
    return true;
}

} // namespace

void EventBatch::clear() {
    keys.labels.clear();
    keys.lanes.clear();
    keys.series.clear();
    keys.pairs.clear();
    keys.flowKinds.clear();
    keys.flowIds.clear();
    slices.clear();
    zeroSlices.clear();
    samples.clear();
    flowPoints.clear();
    edges.clear();
    memoryEvents.clear();
    metadata.clear();
    header.clear();
    problems.clear();
    counterEvents = 0;
    nonZeroTimes.reset();
}

void EventBatch::add(const TraceEvent& event, Place place) {
    if (!event.fields.any)
        return;
    const std::string_view ph = event.fields.ph.text(m_scratch.value);
    const char phase = ph.size() == 1 ? ph.front() : '?';
    if (phase == 'M') {
        addMetadata(event);
    } else if (!isShown(phase)) {
        const bool known = std::string_view("nNODPRcvVSTpF()=").find(phase) != std::string_view::npos;
        problems.add(known ? Problem::UnshownPhase : Problem::UnknownPhase, place);
    } else if (const std::optional<model::Nanos> timeNs =
                   microsecondsToNs(event.fields.ts, m_scratch.value)) {
        if (*timeNs != 0)
            nonZeroTimes =
                nonZeroTimes.value_or(model::TimeRange{*timeNs, *timeNs}).united({*timeNs, *timeNs});
        addTimed(phase, event, *timeNs, place);
    } else {
        problems.add(Problem::BadTime, place);
    }
}

void EventBatch::addTimed(char phase, const TraceEvent& event, model::Nanos timeNs, Place place) {
    switch (phase) {
    case 'X': addSlice(event, timeNs, place); break;
    case 'C': addCounter(event, timeNs, place); break;
    case 's':
    case 't':
    case 'f': addFlowPoint(phase, event, timeNs, place); break;
    case 'i':
    case 'I':
        slices.push_back({laneOf(event, sublane::instants), {timeNs, 0, place}});
        describe(event, slices.back().record);
        if (spells(event.fields.name.raw, "[memory]"))
            addMemoryEvent(event, timeNs, slices.back().key);
        break;
    default: addEdge(phase, event, timeNs, place);
    }
}

std::string_view EventBatch::pidOf(const TraceEvent& event) {
    return event.fields.pid ? event.fields.pid.text(m_scratch.pid) : "0";
}

std::string_view EventBatch::tidOf(const TraceEvent& event) {
    return event.fields.tid ? event.fields.tid.text(m_scratch.tid) : "0";
}

std::uint32_t EventBatch::laneOf(const TraceEvent& event, std::string_view sub) {
    return keys.lanes.intern({pidOf(event), tidOf(event), sub});
}

void EventBatch::describe(const TraceEvent& event, model::SliceDraft& slice) {
    const bool ascendCollective = event.fields.name.raw.starts_with("hcom_");
    std::string_view taskType;
    m_scratch.details.clear();
    for (const JsonMember& arg : event.args) {
        if (spells(arg.key.raw, "correlation") || spells(arg.key.raw, "connection_id")) {
            if (const std::optional<std::int64_t> id = arg.value.integer(); id && *id >= 0)
                slice.link = linkOf(static_cast<std::uint64_t>(*id));
        } else if (spells(arg.key.raw, "Task Type")) {
            taskType = arg.value.text(m_scratch.value);
        } else if (const std::optional<Detail> detail = detailIn(arg.key.raw, ascendCollective);
                   detail && arg.value.type != JsonType::Object &&
                   (arg.value.type != JsonType::Array || holdsWantedArray(arg.key.raw))) {
            // Lists are tidied once for each label, which is cheaper than decoding them for each event.
            addDetail(m_scratch.details, *detail,
                      holdsWantedArray(arg.key.raw) ? arg.value.raw : arg.value.text(m_scratch.key));
        }
    }
    slice.label = keys.labels.intern({event.fields.name.text(m_scratch.name),
                                      event.fields.cat.text(m_scratch.cat), taskType, m_scratch.details});
}

void EventBatch::addMemoryEvent(const TraceEvent& event, model::Nanos timeNs, std::uint32_t lane) {
    const auto integer = [&](std::string_view key) { return memberOf(event.args, key).integer(); };
    const auto total = [&](std::string_view key) {
        return integer(key) <= model::maxBytes ? integer(key).value_or(-1) : -1;
    };
    if (const std::optional<std::int64_t> bytes = integer("Bytes");
        bytes && *bytes != 0 && -model::maxBytes <= *bytes && *bytes <= model::maxBytes)
        memoryEvents.push_back({timeNs, *bytes, integer("Addr").value_or(0), total("Total Allocated"),
                                total("Total Reserved"), lane,
                                static_cast<std::int16_t>(integer("Device Type").value_or(0)),
                                static_cast<std::int16_t>(integer("Device Id").value_or(-1))});
}

void EventBatch::addSlice(const TraceEvent& event, model::Nanos timeNs, Place place) {
    const std::optional<model::Nanos> durationNs = microsecondsToNs(event.fields.dur, m_scratch.value);
    const bool roundedUpToZero = durationNs == 0 && event.fields.dur.finiteNumber().value_or(0) < 0;
    if (!durationNs || *durationNs < 0 || *durationNs > model::maxDurationNs || roundedUpToZero) {
        problems.add(Problem::BadTime, place);
        return;
    }
    auto& list = timeNs == 0 && *durationNs == 0 ? zeroSlices : slices;
    auto& [lane, slice] = list.emplace_back();
    lane = laneOf(event, sublaneOf(event.fields.cat.raw));
    slice = {timeNs, *durationNs, place};
    describe(event, slice);
}

std::array<std::string_view, 2> EventBatch::scopedId(const TraceEvent& event) {
    if (!event.fields.id) {
        if (const JsonToken local = memberOf(event.id2, "local")) {
            m_scratch.key.assign("process ").append(pidOf(event));
            return {m_scratch.key, local.text(m_scratch.id)};
        }
        return {"", memberOf(event.id2, "global").text(m_scratch.id)};
    }
    return {"", event.fields.id.text(m_scratch.id)};
}

void EventBatch::addEdge(char phase, const TraceEvent& event, model::Nanos timeNs, Place place) {
    Edge edge{.timeNs = timeNs, .place = place, .begins = phase == 'B' || phase == 'b'};
    const std::string_view category = event.fields.cat.text(m_scratch.cat);
    if (phase == 'B' || phase == 'E') {
        edge.pair = keys.pairs.intern({pidOf(event), "thread", tidOf(event)});
        edge.lane = laneOf(event, sublaneOf(category));
    } else {
        const auto [scope, id] = scopedId(event);
        edge.pair = keys.pairs.intern({category, scope, id});
        edge.lane = keys.lanes.intern({pidOf(event), category, sublane::async});
    }
    if (edge.begins) {
        model::SliceDraft slice;
        describe(event, slice);
        edge.label = slice.label;
        edge.link = slice.link;
    }
    edges.push_back(edge);
}

void EventBatch::addCounter(const TraceEvent& event, model::Nanos timeNs, Place place) {
    ++counterEvents;
    // Ascend's "Acc PMU" picks one of its series with acc_id, which is no measurement.
    const JsonToken accelerator = memberOf(event.args, "acc_id");
    const std::string_view instance = (accelerator ? accelerator : event.fields.id).text(m_scratch.id);
    const std::size_t before = samples.size();
    for (const JsonMember& arg : event.args) {
        const std::string_view key = arg.key.text(m_scratch.key);
        if (const std::optional<double> value =
                !spells(key, "acc_id") ? arg.value.finiteNumber() : std::nullopt) {
            const std::string_view name = event.fields.name.text(m_scratch.name);
            samples.push_back({keys.series.intern({pidOf(event), name, key, instance}), {timeNs, *value}});
        }
    }
    if (samples.size() == before)
        problems.add(Problem::CounterWithoutValue, place);
}

void EventBatch::addFlowPoint(char phase, const TraceEvent& event, model::Nanos timeNs, Place place) {
    const FlowPoint::Phase end = spells(event.fields.bp.raw, "e") ? FlowPoint::End : FlowPoint::EndOnNext;
    const FlowPoint::Phase role = phase == 's' ? FlowPoint::Start : phase == 't' ? FlowPoint::Through : end;
    auto& [kind, point] = flowPoints.emplace_back();
    kind = keys.flowKinds.intern({event.fields.cat.text(m_scratch.cat)});
    point = {timeNs, 0, 0, laneOf(event, sublane::main), place, role};
    const auto [scope, id] = scopedId(event);
    if (!scope.empty() || !packDecimalId(id, point)) {
        point.idHigh = FlowPoint::pooledId;
        point.idLow = keys.flowIds.intern({scope, id});
    }
}

void EventBatch::addMetadata(const TraceEvent& event) {
    std::string name = event.fields.name.text();
    const std::string_view key = name.ends_with("_sort_index") ? "sort_index"
                                 : name.ends_with("_labels")   ? "labels"
                                                               : "name";
    if (const JsonToken value = memberOf(event.args, key))
        metadata.push_back(
            {std::string(pidOf(event)), std::string(tidOf(event)), std::move(name), value.text()});
}

} // namespace importers::trace
