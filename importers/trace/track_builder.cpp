#include "importers/trace/track_builder.h"

#include "importers/derived/overlap_tracks.h"
#include "importers/labels/label_details.h"
#include "importers/natural_order.h"
#include "importers/trace/slice_kinds.h"
#include "model/parallel.h"

#include <QString>

namespace importers::trace {
namespace {

// What the metadata says of a process or a thread. Of repeated entries the last wins.
struct LaneFacts {
    std::string name;
    std::string labels;
    std::optional<double> sortIndex;
};

std::string trimmedText(const std::string& text) {
    return QByteArray::fromStdString(text).trimmed().toStdString();
}

std::optional<std::int64_t> integerIn(std::string_view text) {
    return JsonToken{text, JsonType::Number}.integer();
}

// Not translated: pins are stored by these names, and they stand among the profilers' own.
std::string phrase(const QString& pattern, std::string_view text) {
    return pattern.arg(QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()))).toStdString();
}

// By sort index where there is one, then as people sort numbered names.
bool displayedBefore(const LaneFacts& a, std::string_view idA, const LaneFacts& b, std::string_view idB) {
    constexpr double unsorted = std::numeric_limits<double>::infinity();
    if (a.sortIndex != b.sortIndex)
        return a.sortIndex.value_or(unsorted) < b.sortIndex.value_or(unsorted);
    return naturallyBefore(idA, idB);
}

class TrackBuilder {
public:
    TrackBuilder(TraceData& data, model::Rank& rank) : m_data(data), m_rank(rank) {
        for (const Metadata& entry : data.metadata) {
            LaneFacts& facts = entry.name.starts_with("process_") ? m_processFacts[entry.pid]
                                                                  : m_threadFacts[{entry.pid, entry.tid}];
            if (entry.name == "process_name" || entry.name == "thread_name")
                facts.name = trimmedText(entry.value);
            else if (entry.name == "process_labels")
                facts.labels = trimmedText(entry.value);
            else if (entry.name.ends_with("_sort_index"))
                facts.sortIndex = JsonToken{entry.value, JsonType::Number}.finiteNumber();
        }
    }

    BuiltTracks build(int threads, const std::stop_token& stop) {
        for (std::uint32_t id = 0; id < m_data.keys.labels.size(); ++id) {
            const auto [name, category, taskType, details] = m_data.keys.labels[id];
            m_rank.labels.push_back(describeLabel(
                {m_rank.strings.intern(name), m_rank.strings.intern(category)}, details, m_rank.strings));
        }
        addProcesses();
        addCounters(threads);
        const std::vector<std::uint32_t> lanes = lanesInOrder();
        std::vector<model::TrackDraft> drafts;
        drafts.reserve(lanes.size());
        for (const std::uint32_t lane : lanes)
            drafts.push_back(draftOf(lane));
        mapThreads(lanes);
        const std::vector<model::SliceKind> derivedKinds = addOverlapTracks(m_rank, drafts);
        m_built.links = model::layOutSlices(m_rank, std::move(drafts), threads, stop);
        return std::move(m_built);
    }

private:
    // Kineto spreads its notes about the capture over three made-up processes.
    std::string processKey(std::string_view pid) const {
        const bool bookkeeping =
            m_data.headerField("schemaVersion") && (pid == "Spans" || pid == "Traces" || pid.empty());
        return std::string(bookkeeping ? "Spans" : pid);
    }

    void addProcesses() {
        for (std::uint32_t lane = 0; lane < m_data.lanes.size(); ++lane) {
            if (!m_data.lanes[lane].empty())
                m_processIndex[processKey(m_data.keys.lanes[lane][0])];
        }
        for (std::uint32_t series = 0; series < m_data.series.size(); ++series)
            m_processIndex[processKey(m_data.keys.series[series][0])];
        std::vector<std::string> pids;
        std::map<std::string, int> nameUses;
        for (const auto& [pid, index] : m_processIndex) {
            pids.push_back(pid);
            ++nameUses[processName(pid)];
        }
        std::ranges::sort(pids, [this](const std::string& a, const std::string& b) {
            return displayedBefore(m_processFacts[a], a, m_processFacts[b], b);
        });
        for (const std::string& pid : pids) {
            const std::string name = processName(pid);
            m_processIndex[pid] = static_cast<std::uint32_t>(m_rank.processes.size());
            m_rank.processes.push_back(
                {nameUses[name] > 1 ? std::string(name).append(" (" + pid + ")") : name});
            m_rank.processes.back().device = deviceOf(pid);
            m_rank.device = m_rank.device ? m_rank.device : m_rank.processes.back().device;
        }
    }

    std::string processName(const std::string& pid) {
        const LaneFacts& facts = m_processFacts[pid];
        if (facts.labels.starts_with("GPU")) // its name is that of the host process
            return facts.labels;
        if (pid == "Spans")
            return "Capture";
        if (!facts.name.empty())
            return facts.name;
        return integerIn(pid) || pid.empty() ? phrase("Process %1", pid) : pid;
    }

    std::optional<int> deviceOf(const std::string& pid) {
        const LaneFacts& facts = m_processFacts[pid];
        const bool onNpu =
            facts.name == "Ascend Hardware" || facts.name == "HCCL" || facts.name == "Communication";
        const std::int64_t packed = integerIn(pid).value_or(-1);
        if (facts.labels.starts_with("GPU ") || (onNpu && facts.labels.starts_with("NPU ")))
            return indexIn({std::string_view(facts.labels).substr(4), JsonType::Number});
        if (onNpu && packed >= 1024 && facts.sortIndex == static_cast<double>(packed >> 5 & 31))
            return packed & 31; // msprof packs os_pid << 10 | sort_index << 5 | device
        return std::nullopt;
    }

    void addCounters(int threads) {
        std::vector<std::optional<model::Counter>> counters(m_data.series.size());
        model::parallelFor(counters.size(), threads, [&](std::size_t i) {
            m_data.series[i].shrink_to_fit();
            counters[i].emplace(std::move(m_data.series[i]));
        });
        std::map<std::array<std::string_view, 3>, int> argumentCounts;
        for (std::uint32_t i = 0; i < counters.size(); ++i) {
            const auto [pid, name, argument, instance] = m_data.keys.series[i];
            ++argumentCounts[{pid, name, instance}];
        }
        for (std::uint32_t i = 0; i < counters.size(); ++i) {
            const auto [pid, name, argument, instance] = m_data.keys.series[i];
            model::Counter& counter = m_rank.counters.emplace_back(std::move(*counters[i]));
            counter.process = m_processIndex[processKey(pid)];
            counter.name = std::string(name).append(instance.empty() ? "" : " ").append(instance);
            counter.unit = unitIn(argument);
            if (argumentCounts[{pid, name, instance}] > 1)
                counter.name.append(" ").append(argument);
        }
        std::ranges::stable_sort(m_rank.counters, [](const model::Counter& a, const model::Counter& b) {
            return a.process != b.process ? a.process < b.process : naturallyBefore(a.name, b.name);
        });
    }

    // "Read(MB/s)" or "KB"
    static std::string_view unitIn(std::string_view argument) {
        if (const std::size_t open = argument.rfind('(');
            open != std::string_view::npos && argument.ends_with(')'))
            return argument.substr(open + 1, argument.size() - open - 2);
        constexpr std::string_view units[] = {"Hz", "kHz", "MHz",   "GHz", "B",  "KB",
                                              "MB", "GB",  "bytes", "%",   "mV", "W"};
        return std::ranges::find(units, argument) != std::end(units) ? argument : "";
    }

    std::vector<std::uint32_t> lanesInOrder() {
        struct Entry {
            std::uint32_t lane;
            std::uint32_t process;
            const LaneFacts* thread;
            KeyPool<3>::Parts key;
        };
        std::vector<Entry> entries;
        for (std::uint32_t lane = 0; lane < m_data.lanes.size(); ++lane) {
            const KeyPool<3>::Parts key = m_data.keys.lanes[lane];
            if (!m_data.lanes[lane].empty())
                entries.push_back({lane, m_processIndex[processKey(key[0])], &threadFacts(key), key});
        }
        std::ranges::stable_sort(entries, [](const Entry& a, const Entry& b) {
            if (a.process != b.process)
                return a.process < b.process;
            return a.thread == b.thread ? a.key[2] < b.key[2]
                                        : displayedBefore(*a.thread, a.key[1], *b.thread, b.key[1]);
        });
        std::vector<std::uint32_t> lanes(entries.size());
        std::ranges::transform(entries, lanes.begin(), &Entry::lane);
        return lanes;
    }

    const LaneFacts& threadFacts(const KeyPool<3>::Parts& lane) {
        return m_threadFacts[{std::string(lane[0]), std::string(lane[1])}];
    }

    std::string trackName(const KeyPool<3>::Parts& lane, model::TrackRole role) {
        const auto [pid, tid, sub] = lane;
        if (sub == sublane::async)
            return tid.empty() ? "Async" : phrase("%1 (async)", tid);
        std::string name = threadFacts(lane).name;
        if (name.empty() && !integerIn(tid))
            name = tid;
        else if (name.empty())
            name = phrase(model::isStream(role) ? "Stream %1" : "Thread %1", tid);
        if (sub == sublane::python)
            return phrase("%1 stack", name);
        if (sub == sublane::annotations)
            return phrase("%1 ranges", name);
        return sub == sublane::instants ? trimmedText(phrase("%1 events", name)) : name;
    }

    model::TrackDraft draftOf(std::uint32_t lane) {
        const KeyPool<3>::Parts key = m_data.keys.lanes[lane];
        const LaneClass laneClass =
            classifyLane(m_processFacts[std::string(key[0])].name, threadFacts(key).name, key[2]);
        model::TrackDraft draft{{}, std::move(m_data.lanes[lane]), kindsFor(laneClass)};
        KindMask kinds = 0;
        draft.slices.forEachInAnyOrder(
            [&](const model::SliceDraft& slice) { kinds |= maskOf(draft.kindByLabel[slice.label]); });
        model::Track& track = draft.track;
        track.role = classifyTrack(laneClass, kinds);
        track.name = trackName(key, track.role);
        track.process = m_processIndex[processKey(key[0])];
        track.thread = m_rank.strings.intern(threadKey(key));
        track.nests = !model::isStream(track.role) && laneClass != LaneClass::Async;
        return draft;
    }

    const std::vector<model::SliceKind>& kindsFor(LaneClass laneClass) {
        std::vector<model::SliceKind>& kinds = m_kinds[laneClass];
        for (auto id = static_cast<std::uint32_t>(kinds.size()); id < m_data.keys.labels.size(); ++id) {
            const auto [name, category, taskType, details] = m_data.keys.labels[id];
            kinds.push_back(classifySlice(laneClass, name, category, taskType));
        }
        return kinds;
    }

    void mapThreads(const std::vector<std::uint32_t>& lanesByTrack) {
        std::map<KeyPool<3>::Parts, std::uint32_t> trackOfLane;
        for (std::uint32_t track = 0; track < lanesByTrack.size(); ++track)
            trackOfLane[m_data.keys.lanes[lanesByTrack[track]]] = track;
        for (std::uint32_t lane = 0; lane < m_data.keys.lanes.size(); ++lane) {
            const KeyPool<3>::Parts key = m_data.keys.lanes[lane];
            const auto track = [&](std::string_view sub) {
                const auto found = trackOfLane.find({key[0], key[1], sub});
                return found != trackOfLane.end() ? found->second : noTrack;
            };
            m_built.threadTracks.push_back(
                {track(sublane::main), track(sublane::python), track(sublane::annotations)});
        }
    }

    TraceData& m_data;
    model::Rank& m_rank;
    BuiltTracks m_built;
    std::map<std::string, LaneFacts> m_processFacts;
    std::map<std::pair<std::string, std::string>, LaneFacts> m_threadFacts;
    std::map<std::string, std::uint32_t> m_processIndex;
    std::map<LaneClass, std::vector<model::SliceKind>> m_kinds;
};

} // namespace

BuiltTracks buildTracks(TraceData& data, model::Rank& rank, int threads, const std::stop_token& stop) {
    return TrackBuilder(data, rank).build(threads, stop);
}

} // namespace importers::trace
