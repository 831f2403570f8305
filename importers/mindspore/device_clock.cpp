#include "importers/mindspore/device_clock.h"

#include "importers/mindspore/readers.h"
#include "importers/tables/csv_reader.h"
#include "model/units.h"

#include <set>

namespace importers::mindspore {
namespace {

using FirstStarts = std::map<std::string, model::Nanos, std::less<>>;

// A kernel's first start, on the timeline and as a file writes it.
struct Anchor {
    model::Nanos timelineNs;
    std::string written;
};

// By short name. The list of AI CPU operators knows them by type instead.
FirstStarts firstStarts(const model::Rank& rank) {
    std::vector<model::Nanos> byLabel(rank.labels.size(), model::Allocation::never);
    for (model::SliceId id = 0; id < rank.slices.size(); ++id) {
        if (model::Nanos& first = byLabel[rank.slices.label[id]];
            rank.slices.kind[id] == model::SliceKind::Kernel)
            first = std::min(first, rank.slices.startNs[id]);
    }
    FirstStarts starts;
    for (std::size_t id = 0; id < byLabel.size(); ++id) {
        if (byLabel[id] == model::Allocation::never)
            continue;
        const model::Label& label = rank.labels[id];
        for (const std::string_view name : {shortName(rank.strings[label.name]), rank.strings[label.type]}) {
            model::Nanos& first = starts.try_emplace(std::string(name), byLabel[id]).first->second;
            first = std::min(first, byLabel[id]);
        }
    }
    starts.erase("");
    return starts;
}

std::vector<Anchor> readAnchors(CsvReader& csv, const FirstStarts& starts) {
    constexpr int mostRows = 200;
    const CsvColumn name = csv.column({"op_name", "kernel_name", "kernel_type", "op_type"});
    const CsvColumn start = csv.column({"start_time", "run_start"});
    std::vector<Anchor> anchors;
    std::set<std::string> seen;
    for (int row = 0;
         row < mostRows && csv.require(name, "op_name") && csv.require(start, "start_time") && csv.next();
         ++row) {
        const auto found = starts.find(shortName(csv.text(name)));
        if (found != starts.end() && seen.insert(found->first).second)
            anchors.push_back({found->second, std::string(csv.numberText(start))});
    }
    return anchors;
}

// The offset that most anchors agree on. Some versions write milliseconds under a title that says
// microseconds, so both are tried, the likelier first.
std::optional<model::Nanos> agreedOffset(const std::vector<Anchor>& anchors, int likelyScale) {
    constexpr model::Nanos toleranceNs = 1000;
    std::optional<model::Nanos> best;
    std::ptrdiff_t most = std::ssize(anchors) / 2;
    for (const int scale : {likelyScale, likelyScale == 3 ? 6 : 3}) {
        std::vector<model::Nanos> offsets;
        for (const Anchor& anchor : anchors) {
            const std::optional<model::Nanos> deviceNs = model::parseScaledDecimal(anchor.written, scale);
            if (deviceNs && std::abs(anchor.timelineNs - *deviceNs) <= model::maxTimeNs)
                offsets.push_back(anchor.timelineNs - *deviceNs);
        }
        if (offsets.empty())
            continue;
        std::ranges::sort(offsets);
        const model::Nanos median = offsets[offsets.size() / 2];
        const std::ptrdiff_t agreeing = std::ranges::count_if(
            offsets, [median](model::Nanos offset) { return std::abs(offset - median) <= toleranceNs; });
        if (agreeing > most)
            std::tie(best, most) = std::tie(median, agreeing);
    }
    return best;
}

} // namespace

DeviceClock::DeviceClock(const RankFiles& files, const model::Rank& rank, Capture& capture)
    : m_timeline(rank.wholeTime) {
    constexpr model::Nanos hourNs = 3'600'000'000'000;
    if (rank.slices.size() == 0)
        return;
    if (rank.viewTime.startNs > hourNs) { // it was never moved to zero
        m_offsetNs = 0;
        return;
    }
    constexpr std::string_view expected[] = {"op_name",   "kernel_name", "stream_id", "start_time",
                                             "run_start", "run_end",     "total_time"};
    const FirstStarts starts = firstStarts(rank);
    if (const QString path = files[File::KernelTimes]; !path.isEmpty()) {
        CsvReader csv(path, expected, capture.context.stop);
        m_offsetNs = agreedOffset(readAnchors(csv, starts), 6);
        capture.report(csv.diagnostics());
    }
    if (const QString path = files[File::AiCpuOperators]; !m_offsetNs && !path.isEmpty()) {
        CsvReader csv(path, expected, capture.context.stop);
        m_offsetNs = agreedOffset(readAnchors(csv, starts), aiCpuClockUnit(path) == "us" ? 3 : 6);
    }
}

std::optional<model::TimeRange> DeviceClock::place(model::TimeRange deviceTime) const {
    if (!m_offsetNs)
        return std::nullopt;
    const model::TimeRange time = deviceTime.shifted(*m_offsetNs);
    const bool inside = time.startNs <= m_timeline.endNs && time.endNs >= m_timeline.startNs &&
                        time.startNs >= -model::maxTimeNs && time.endNs <= model::maxTimeNs;
    return inside ? std::optional(time) : std::nullopt;
}

} // namespace importers::mindspore
