#include "importers/cache/timeline_cache.h"

#include "importers/cache/memory_image.h"
#include "importers/digest/digest_origin.h"
#include "importers/job_sources.h"

#include <filesystem>
#include <mutex>
#include <utility>

namespace importers {
namespace {

TimelineCacheOptions timelineOptions(const TimelineCacheOptions* replacement = nullptr) {
    static std::mutex mutex;
    static TimelineCacheOptions options;
    const std::scoped_lock lock(mutex);
    return replacement ? std::exchange(options, *replacement) : options;
}

std::string originText(const Source& source) {
    const DigestOrigin origin = originOf(source);
    QStringList parts{origin.extraction, CacheEntries::buildStamp(),
                      QString::number(origin.device.value_or(-1))};
    for (const OriginFile& file : origin.files)
        parts << file.path << QString::number(file.bytes) << QString::number(file.modifiedMs);
    return parts.join('\n').toStdString();
}

template <typename Image>
void copyCounters(Image& image, std::vector<model::Counter>& counters) {
    const std::size_t count = image.length(counters.size(), 8);
    for (std::size_t i = 0; i < count && image.good(); ++i) {
        if constexpr (Image::reads)
            counters.emplace_back(std::vector<model::CounterSample>());
        image(counters[i]);
    }
}

// All that assembleRank() sets, and what it leaves in the records.
template <typename Image>
void copyAssembled(Image& image, model::Rank& rank, trace::TraceData& records) {
    image(records.keys, records.problems);
    image(rank.device, rank.strings, rank.labels, rank.slices, rank.launches, rank.launchesByCall, rank.steps,
          rank.wholeTime, rank.viewTime, rank.recordedCounterSamples, rank.recordedFlows);
    image.each(rank.processes, [&](model::Process& process) {
        image(process.name, process.device, process.derived, process.prominent);
    });
    image.each(rank.tracks, [&](model::Track& track) {
        image(track.name, track.process, track.thread, track.role, track.nests, track.irregular,
              track.derived, track.rowStarts);
    });
    image.each(rank.flows, [&](model::FlowSet& set) { image(set.name, set.bySource, set.byTarget); });
    copyCounters(image, rank.counters);
}

} // namespace

void TimelineCache::Outline::archive(auto& stream) {
    stream(records.keys, records.memoryEvents, records.metadata, records.header, records.problems, usedLanes);
    for (TextFile& file : files)
        stream(file);
}

TimelineCacheOptions setTimelineCache(const TimelineCacheOptions& options) {
    return timelineOptions(&options);
}

TimelineCache::TimelineCache(const Source& source, bool mayWrite)
    : m_options(timelineOptions()), m_entries(m_options.folder, "timelines"), m_mayWrite(mayWrite) {
    if (!m_options.keep || m_entries.folder().isEmpty() || likelyTextBytes(source) < m_options.leastTextBytes)
        return;
    m_entry = m_entries.entryOf(source.files.front());
    m_origin = originText(source);
}

bool TimelineCache::restoreReading(trace::TraceData& records, std::vector<TextFile>& files) {
    QFile file(m_entry);
    if (m_entry.isEmpty() || !file.open(QIODevice::ReadOnly))
        return false;
    ImageReader image(file);
    std::string origin;
    image(origin);
    if (origin != m_origin)
        return false;
    Outline outline{.files = files};
    auto rank = std::make_shared<model::Rank>();
    image(outline);
    copyAssembled(image, *rank, m_assembled);
    if (!image.finish())
        return false;
    file.close();
    CacheEntries::markUsed(m_entry);

    m_rank = std::move(rank);
    files = std::move(outline.files);
    records = std::move(outline.records);
    records.series.resize(records.keys.series.size());
    records.flowPoints.resize(records.keys.flowKinds.size());
    for (const char used : outline.usedLanes) {
        model::SliceDrafts& lane = records.lanes.emplace_back();
        if (used != 0)
            lane.add({});
    }
    return true;
}

std::shared_ptr<model::Rank> TimelineCache::restoreRank(trace::TraceData& records) {
    if (m_rank) {
        records.keys = std::move(m_assembled.keys);
        records.problems = m_assembled.problems;
    }
    return std::move(m_rank);
}

void TimelineCache::noteReading(const trace::TraceData& records, const std::vector<TextFile>& files) {
    if (m_entry.isEmpty() || !m_mayWrite)
        return;
    Outline& outline = m_noted.emplace(Outline{.files = files});
    outline.records.keys = records.keys;
    outline.records.memoryEvents = records.memoryEvents;
    outline.records.metadata = records.metadata;
    outline.records.header = records.header;
    outline.records.problems = records.problems;
    for (const model::SliceDrafts& lane : records.lanes)
        outline.usedLanes.push_back(lane.empty() ? 0 : 1);
}

void TimelineCache::keep(model::Rank& rank, trace::TraceData& records) {
    constexpr qint64 bytesForASlice = 40;
    constexpr qint64 bytesLeftFree = qint64{2} << 30; // a cache must not be what fills the disk
    const qint64 likelyBytes = bytesForASlice * rank.slices.size();
    if (!m_noted || likelyBytes > m_options.mostBytes)
        return;
    const bool kept = m_entries.replace(m_entry, [&](QFile& file) {
        std::error_code error;
        const std::uintmax_t free =
            std::filesystem::space(QDir(m_entries.folder()).filesystemPath(), error).available;
        if (std::cmp_less(free, likelyBytes + bytesLeftFree))
            return false;
        ImageWriter image(file);
        image(m_origin, *m_noted);
        copyAssembled(image, rank, records);
        return image.finish();
    });
    m_noted.reset();
    if (kept)
        m_entries.trim(m_options.mostBytes);
}

} // namespace importers
